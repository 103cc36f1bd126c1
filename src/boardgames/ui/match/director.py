"""What decides the next move: a `GameDirector` in a game, a `TutorialDirector` in a tutorial, a `ReplayDirector` in a replay."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from pygame import Rect

from boardgames.engine.match import Step
from boardgames.engine.rules import Move
from boardgames.engine.turns import S
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.input import Input
from boardgames.ui.widgets.buttons import Action

if TYPE_CHECKING:
    from boardgames.ui.match.scene import MatchScene


class Director(ABC, Generic[S]):
    is_free_play: ClassVar[bool] = False
    """Whether people choose their own moves, and so may undo them or ask for a hint."""

    def __init__(self, scene: "MatchScene[S, Any]") -> None:
        self.scene = scene
        self.session = scene.session
        self.match = scene.match
        self.strip = Rect()
        """Its own part of the window."""

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def advice(self) -> str:
        """The panel's line on what to do next."""

    def actions(self) -> Sequence[Action]:
        return self.scene.actions()

    def play(self, moves: Sequence[Move]) -> None:
        """A person's moves. Raises `MoveError`."""
        for move in moves:
            self.scene.present([self.session.play(move)])

    def play_chance(self) -> Step[S]:
        """Raises `MoveError`."""
        return self.session.play_chance()

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        """Cuts `strip` off the area that the board would otherwise fill."""

    def draw(self, canvas: Canvas) -> None:
        """Over the board and the panel."""

    def handle(self, event: Input) -> bool:
        """Sees input first, and says whether it used it."""
        return False

    def shortcuts(self) -> dict[str, str]:
        return {}
