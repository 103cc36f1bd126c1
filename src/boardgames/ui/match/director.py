"""What a game, a tutorial and a replay each add to the scene that they share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from pygame import Rect

from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.input import Input
from boardgames.ui.match.panel import Panel
from boardgames.ui.match.parts import Controller
from boardgames.ui.match.stage import Banner
from boardgames.ui.widgets.buttons import Action


class Director(ABC):
    is_free_play: ClassVar[bool] = False
    """Whether people choose their own moves, and so may ask for a hint."""

    def __init__(self, controller: Controller[Any, Any, Any]) -> None:
        self.controller = controller
        self.stage = controller.stage
        self.client = controller.client
        self.strip = Rect()
        """Its own part of the window."""
        self.is_done = False
        """An ordinary game takes over."""

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def advice(self) -> str:
        """The panel's line on what to do next."""

    def banner(self) -> Banner | None:
        """In place of the game's own. No view shows a resignation."""
        is_conceded = self.stage.shows_latest and self.client.conceded
        return Banner("Game over", "flag", self.stage.accent) if is_conceded else None

    def actions(self) -> Sequence[Action]:
        return self.controller.actions()

    def arrange(self, canvas: Canvas, area: Rect) -> None:  # noqa: B027
        """Cuts `strip` off the area that the board would otherwise fill."""

    def draw(self, canvas: Canvas, panel: Panel) -> None:  # noqa: B027
        """Over the board and the panel."""

    def handle(self, event: Input) -> bool:
        """Sees input first, and says whether it used it."""
        return False

    def leave(self) -> None:  # noqa: B027
        """The scene is closing."""

    def shortcuts(self) -> dict[str, str]:
        return {}
