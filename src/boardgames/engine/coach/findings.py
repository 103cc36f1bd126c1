"""What a review finds."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum
from typing import Any, Final, NamedTuple

from boardgames.engine.rules import Move, Seat
from boardgames.engine.wording import counted

MOMENTS: Final = 3

Chances = Sequence[float]
"""Each seat's chance of winning, from seat 1 on."""


@dataclass(frozen=True)
class Moment:
    """A mistake; or, with no `better` moves, a piece of bad luck."""

    index: int
    """How many moves came before it."""
    seat: Seat
    played: Sequence[Move]
    better: Sequence[Move]
    loss: float
    """Of the seat's chance of winning."""
    why: str
    chance: float | None = None
    """What the better moves would have kept."""

    @property
    def end(self) -> int:
        return self.index + len(self.played)

    def describe(self) -> dict[str, Any]:
        return {
            "index": self.index,
            "seat": self.seat,
            "played": self.played[0],
            "better": self.better[0] if self.better else None,
            "loss": round(self.loss, 3),
            "why": self.why,
            "played_moves": list(self.played),
            "better_moves": list(self.better),
        }


class Review(NamedTuple):
    points: Sequence[tuple[int, Chances]]
    """The chances after so many moves, in order, from the start to the last move."""
    mistakes: Sequence[Moment]
    bad_luck: Sequence[Moment]
    """Each list has the worst first."""
    decisions: int
    judged: int
    """Fewer than `decisions` in a very long game."""

    @property
    def moments(self) -> list[Moment]:
        """Those that mattered. Luck competes only for the last place, since there is nothing to learn from it."""
        rest = sorted([*self.mistakes[MOMENTS - 1 :], *self.bad_luck], key=lambda moment: -moment.loss)
        return [*self.mistakes[: MOMENTS - 1], *rest][:MOMENTS]

    @property
    def summary(self) -> str:
        among = counted(self.judged, "decision") + f" of {self.decisions}" * (self.judged < self.decisions)
        mistakes = counted(len(self.mistakes), "mistake") if self.mistakes else "No mistake found"
        luck = f", and {counted(len(self.bad_luck), 'stroke')} of bad luck" if self.bad_luck else ""
        return f"{mistakes} in {among}{luck}."

    def chances_at(self, index: int) -> Chances:
        """As they were last worked out."""
        return self.points[bisect_right(self.points, index, key=lambda point: point[0]) - 1][1]

    def describe(self, seat: Seat) -> dict[str, Any]:
        """As JSON data, with this seat's chances."""
        rows = [[round(float(chance), 3) for chance in self.chances_at(at)] for at in range(self.points[-1][0] + 1)]
        return {
            "moments": [mistake.describe() for mistake in self.mistakes[:MOMENTS]],
            "chances": [row[seat - 1] for row in rows],
            "seat": seat,
            "all_chances": rows,
            "mistakes": [mistake.describe() for mistake in self.mistakes],
            "bad_luck": [moment.describe() for moment in self.bad_luck],
            "decisions": self.decisions,
            "judged": self.judged,
        }


def percent(chance: float) -> str:
    return f"{round(chance * 100)}%"


def with_chance(chances: Chances, seat: Seat, chance: float) -> Chances:
    """The other seats share the rest as they did."""
    others = [each + 1e-9 for other, each in enumerate(chances, start=1) if other != seat]
    shared = [each * (1 - chance) / fsum(others) for each in others]
    return [*shared[: seat - 1], chance, *shared[seat - 1 :]]
