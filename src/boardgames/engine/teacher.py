"""What hints, tutorials and statistics need to know about one game. Each game's `hints.py` fills it in."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Generic, NamedTuple

from boardgames.engine.catalog import GameInfo
from boardgames.engine.grid import Cell, Grid
from boardgames.engine.rules import CHANCE, Move, Rules, Seat, Step
from boardgames.engine.turns import Event, S


class Roll(NamedTuple):
    seat: Seat
    sides: int
    face: int


class Teacher(Generic[S]):
    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules

    def foresee(self, view: S, plan: Sequence[Move]) -> list[Step[S]]:
        """What a plan would do. It is given a seat's view, so it cannot tell more than that seat may know."""
        steps = []
        for move in plan:
            after, events = self.rules.apply(view, move)
            steps.append(Step(self.rules.to_move(view) or CHANCE, move, view, after, events))
            view = after
        return steps

    def reason(self, steps: Sequence[Step[S]]) -> str:
        """What is good about a foreseen plan, as in "destroys the drone on c3"."""
        return "the strongest bot would play this"

    def subject(self, step: Step[S]) -> str:
        """The piece or card that a foreseen move is made with, which is all that a hint tells at first.

        Empty where that would be no help, as when the seat has only one piece.
        """
        return "the marked piece"

    def is_attack(self, step: Step[S]) -> bool:
        """Whether a foreseen move strikes at the last spot of its arrow, rather than going there."""
        return False

    def instruction(self, step: Step[S]) -> str | None:
        """A sentence for a foreseen move whose lines in the log would not say how to play it."""
        return None

    def spots_named(self, name: str) -> Sequence[Hashable]:
        """The scene's spots that a tutorial means by a name such as "d4". Empty if there is no such place."""
        return ()

    def contests(self) -> Sequence[str]:
        """The minigames that a tutorial may have the player practise."""
        return ()

    def rolls(self, events: Sequence[Event]) -> Iterable[Roll]:
        """The dice that these events show to everybody."""
        return ()


def teacher_of(game: GameInfo, rules: Rules[S]) -> Teacher[S]:
    teacher: Teacher[Any] = game.teacher.load()(rules) if game.teacher else Teacher(rules)
    return teacher


def cell_named(grid: Grid, name: str) -> list[Cell]:
    return [grid.by_name[name]] if name in grid.by_name else []
