"""One store for every picture that is costly to make, bounded by memory rather than by count."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_SMALLEST_BUDGET = 8_000_000
_WINDOWS_WORTH = 6


class _Pictures:
    def __init__(self) -> None:
        self.by_key: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0
        self.budget = _SMALLEST_BUDGET

    def add(self, key: Hashable, picture: Surface) -> None:
        self.by_key[key] = picture
        self.pixels += _cost(picture)
        while self.pixels > self.budget and len(self.by_key) > 1:
            self.pixels -= _cost(self.by_key.popitem(last=False)[1])


def _cost(picture: Surface) -> int:
    return picture.width * picture.height + 200  # Even the smallest has a key and a header.


_pictures = _Pictures()


def cached_picture(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """For functions of hashable arguments. Callers share the result, so they must not draw on it."""

    @wraps(make)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (make, args, *kwargs.items())
        picture = _pictures.by_key.get(key)
        if picture is None:
            _pictures.add(key, picture := make(*args, **kwargs))
        else:
            _pictures.by_key.move_to_end(key)
        return picture

    return remembered


def forget_pictures(window_size: tuple[int, int]) -> None:
    """After a resize every picture is the wrong size."""
    _pictures.by_key.clear()
    _pictures.pixels = 0
    _pictures.budget = max(_SMALLEST_BUDGET, window_size[0] * window_size[1] * _WINDOWS_WORTH)
