"""The end of one of a cup's games."""

from boardgames.screens.match.result import ResultScreen
from boardgames.ui.widgets.buttons import Action


class CupResult(ResultScreen):
    def _ways_on(self) -> list[Action]:
        """A rematch would not count, so there is only the way on."""
        return [Action(self._scene.session.returns_to, self._scene.close, "trophy")]
