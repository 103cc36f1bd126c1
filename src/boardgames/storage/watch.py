"""Noticing that files have changed, without reading them."""

from collections.abc import Callable
from typing import Final

_LOOK_EVERY: Final = 0.25


class Watch:
    """Reports a change once it has held for two looks, since an editor may empty a file before it fills it."""

    def __init__(self, look: Callable[[], object]) -> None:
        self._look = look
        self._reported = self._last_seen = look()
        self._waited = 0.0

    def changed(self, seconds: float) -> bool:
        """Call it every frame."""
        self._waited += seconds
        if self._waited < _LOOK_EVERY:
            return False
        before, self._last_seen, self._waited = self._last_seen, self._look(), 0.0
        if self._last_seen != before or self._last_seen == self._reported:
            return False
        self._reported = self._last_seen
        return True
