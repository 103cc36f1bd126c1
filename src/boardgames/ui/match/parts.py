"""The three parts that a game supplies for its scene. The scene calls them; they never call the scene."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from pygame import Rect

from boardgames.engine.errors import MoveError
from boardgames.engine.hosting.messages import Play, Redo, Throw, Undo
from boardgames.engine.rules import CHANCE, Move, Seat, Step
from boardgames.engine.turns import Event, S
from boardgames.ui.audio import sounds
from boardgames.ui.drag import Drag, DragTarget, Spot
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.drawing.tween import Script
from boardgames.ui.input import Input
from boardgames.ui.match.stage import Banner, Drop, R, Stage
from boardgames.ui.widgets.buttons import Action


class Alarm(NamedTuple):
    headline: str
    words: str


class Part(Generic[S, R]):
    def __init__(self, stage: Stage[S, R]) -> None:
        self.stage = stage
        self.client = stage.client
        self.rules = stage.rules

    @property
    def view(self) -> S:
        """The position that the host has reached, as the seat may know it. `stage.shown` may lag behind it."""
        return self.client.view

    @property
    def busy(self) -> bool:
        """Whether something of its own is in motion, and needs frames."""
        return False

    def update(self, seconds: float) -> None:
        """Called every frame, so it must be cheap while nothing happens."""


class BoardView(Part[S, R], ABC):
    """Draws a view, and animates a step."""

    has_two_sides = False
    """Whether `arrange` heeds `stage.flipped`. The toolbar then has the switch."""
    fills_width = False
    """Whether it needs the window's width more than its height. Goals then go above it, and not beside it."""

    @abstractmethod
    def arrange(self, canvas: Canvas, area: Rect) -> None:
        """Lays the board out in `area`. Called before the first `show`, and after every resize."""

    def show(self, view: S) -> None:
        """Makes the picture exactly this position, at rest, whatever an abandoned script left behind."""

    def animate(self, step: Step[S], drop: Drop | None) -> Script:
        """From `step.before` towards `step.after`, which `show` is then given. `drop` is for a move made here."""
        return iter(())

    def paint(self, canvas: Canvas) -> None:
        """What never moves."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def draw_hand(self, canvas: Canvas) -> None:
        """What floats above the panel too, such as `drag.airborne`."""

    def picture_of(self, piece: Any) -> Sprite:
        """For a speaker of dialogue, in a game with a scenario."""
        return self.stage.sprite(piece.kind.sprite)

    def last_turn(self) -> range:
        """The steps that "Last turn again" shows: the opponents' latest, from the seat's own move before them."""
        steps, seat, end = self.client.steps, self.client.seat, len(self.client.steps)
        while end and steps[end - 1].seat in (CHANCE, seat):
            end -= 1
        start = end
        while start and steps[start - 1].seat != seat:
            start -= 1
        return range(start, end)


class Controller(Part[S, R], DragTarget[Spot], Generic[S, R, Spot]):
    """Turns gestures into requests. None takes effect at once: what depends on one goes in its `then`."""

    def __init__(self, stage: Stage[S, R]) -> None:
        super().__init__(stage)
        self.drag: Drag[Spot] = Drag(self)

    @abstractmethod
    def prompt(self) -> str:
        """One sentence on what the person at the screen should do next."""

    def alarm(self) -> Alarm | None:
        """That the game is about to be lost. It takes the place of the banner and the prompt."""
        return None

    def arrows_of(self, view: S, move: Move) -> Sequence[Sequence[Spot]]:
        """For hints and tutorials, the spots of each drag that a move still needs. None means the main button."""
        return ()

    def pointed_out(self, move: Move) -> None:
        """Hears that a hint or a tutorial shows this as the next move."""

    def actions(self) -> Sequence[Action]:
        """The panel's buttons. A tutorial points at one by its `key`."""
        return ()

    def shortcuts(self) -> dict[str, str]:
        """The game's own keys and what they do, for the rules page."""
        return {a.shortcut.title(): f"{a.tip or a.label}." for a in self.actions() if a.shortcut}

    def practise(self, contest: str) -> None:
        """Opens one of the teacher's `contests` for a tutorial, with nothing at stake."""

    def automatic_move(self) -> Move | None:
        """A move to play for the person whose turn it is, because there is nothing to decide."""
        return None

    def handle(self, event: Input) -> bool:
        """Sees the input that no button took. Says whether it used it."""
        return self.drag.handle(event)

    @property
    def may_skip(self) -> bool:
        """Whether a click or a key cuts short the animation that is playing."""
        return True

    def skipped(self, event: Input) -> None:
        """This input has cut an animation short."""

    def leave(self) -> None:
        """The scene is closing."""

    def lifted(self, source: Spot) -> None:
        self.stage.refusal = ""
        self.stage.sound(sounds.LIFT)

    def play(self, *moves: Move, drop: Drop | None = None, then: Callable[[], object] | None = None) -> None:
        """Until the host answers, a dragged piece stays where it was let go."""
        self.drag.reset()
        if drop and drop.released_at:
            self.drag.hold(drop.source, drop.released_at)
        self.stage.ask(Play, self.client.seat, moves, drop=drop, then=then)

    def throw(self) -> None:
        self.stage.ask(Throw, self.client.seat)

    def explain(self, move: Move) -> None:
        """Says why the rules refuse a move."""
        try:
            self.rules.check(self.view, move)
        except MoveError as error:
            self.stage.say_why(str(error))

    @property
    def can_undo(self) -> bool:
        return self.client.status.can_undo

    @property
    def can_redo(self) -> bool:
        return self.client.status.can_redo

    def undo(self) -> None:
        self._travel(Undo, sounds.UNDO)

    def redo(self) -> None:
        self._travel(Redo, sounds.REDO)

    def _travel(self, way: type[Undo | Redo], sound: sounds.Sound) -> None:
        """Goes on past any move that would only be played again by itself."""

        def arrived() -> None:
            if (self.can_undo if way is Undo else self.can_redo) and self.stage.my_turn and self.automatic_move():
                self._travel(way, sound)
            else:
                self.stage.sound(sound)

        self.stage.ask(way, then=arrived)


class PanelCard(Part[S, R]):
    """The game's part of the panel: its card, and its words for the heading and the log."""

    height = 0
    """Units for `draw`. The log has what is left of about 420."""
    action_rows = 1

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        """For a card that holds spots. Called just before the board's `arrange`."""

    def draw(self, canvas: Canvas, rect: Rect) -> None: ...

    def narrate(self, event: Event, seat: Seat) -> str | None:
        """A line for the log about something that `seat`'s move caused, or None."""
        return None

    def actor(self, step: Step[S]) -> Seat:
        """Whose colour a step has in the log."""
        return step.seat

    def banner(self) -> Banner:
        seat, stage = self.rules.to_move(self.stage.shown), self.stage
        if seat is None:
            return Banner("Game over", "flag", stage.accent)
        return Banner(self.client.game.title, "dice", stage.accent) if seat == CHANCE else stage.banner_of(seat)

    def round_label(self) -> str:
        return f"Round {self.rules.round(self.stage.shown)}"


class Parts(NamedTuple):
    board: BoardView[Any, Any]
    controller: Controller[Any, Any, Any]
    card: PanelCard[Any, Any]
