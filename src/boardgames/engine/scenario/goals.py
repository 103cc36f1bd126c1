"""Conditions made ready to test, and how far a game has got with them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import Struct

from boardgames.engine.bitboards import Bits, bits_of
from boardgames.engine.grid import Grid
from boardgames.engine.rules import Seat, opponent
from boardgames.engine.scenario.keys import AnyCondition

Test = Literal["standard", "after_round", "gone", "fallen", "reach", "hold", "all", "not"]


class Progress(Struct, frozen=True, cache_hash=True):
    """The scenario's part of a position."""

    ground: str = ""
    """A terrain symbol for each cell."""
    rounds_ended: int = 0
    fired: Bits = 0
    """Of the level's events."""
    waiting: tuple[int, ...] = ()
    """The changes whose squares were taken when their events fired."""
    entered: tuple[int, ...] = ()
    """For each `fallen` goal, how many such pieces have ever been on the board."""
    held: tuple[int, ...] = ()
    """For each `hold` goal, the rounds so far."""


@dataclass(frozen=True, slots=True, eq=False)
class Goal:
    test: Test
    seat: Seat
    """Whose win "standard" means."""
    who: str = ""
    cells: Bits = 0
    count: int = 1
    """Of pieces or of rounds."""
    parts: tuple["Goal", ...] = ()
    text: str = ""
    slot: int = 0
    """Its place in `Progress.entered` or `Progress.held`."""

    def aims(self, seat: Seat) -> Iterator["Aim"]:
        """The simple goals inside this one, each with the seat that gains if it holds, given who gains by this."""
        if not self.parts:
            yield Aim(self, seat)
        for part in self.parts:
            yield from part.aims(opponent(seat) if self.test == "not" else seat)


class Aim(NamedTuple):
    goal: Goal
    seat: Seat


class GoalMaker:
    """Gives each goal that counts something a slot of its own."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.fallen: list[Goal] = []
        self.holds: list[Goal] = []

    def make(self, condition: AnyCondition, seat: Seat = 1) -> Goal:
        if isinstance(condition, str):
            return Goal("standard", seat)
        who, count, text = condition.who or "", condition.count or 1, (condition.text or "").strip()
        cells = bits_of(self._grid.by_name[square] for square in condition.reach or condition.hold or ())
        if condition.after_round:
            return Goal("after_round", seat, count=condition.after_round, text=text)
        if condition.gone:
            return Goal("gone", seat, condition.gone, text=text)
        if condition.reach:
            return Goal("reach", seat, who, cells, count, text=text)
        if condition.fallen:
            self.fallen.append(Goal("fallen", seat, condition.fallen, 0, count, text=text, slot=len(self.fallen)))
            return self.fallen[-1]
        if condition.hold:
            self.holds.append(Goal("hold", seat, who, cells, condition.rounds or 1, text=text, slot=len(self.holds)))
            return self.holds[-1]
        inner = condition.all or (condition.not_ or "standard",)
        return Goal("all" if condition.all else "not", seat, parts=tuple(self.make(c, seat) for c in inner), text=text)
