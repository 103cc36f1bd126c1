"""Who plays a minigame, and how they finished."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from boardgames.engine.level import HUMAN, REMOTE
from boardgames.engine.players import bot_label
from boardgames.engine.rules import Seat

Ranking = tuple[tuple[Seat, ...], ...]
"""Seats from first to last. Those who share a rank are grouped."""


class Entrant(NamedTuple):
    seat: Seat
    name: str
    player: str
    """`human`, `remote` for a person at another screen, or a bot's name."""

    @property
    def label(self) -> str:
        """For one who has no keys here."""
        return "Friend" if self.player == REMOTE else bot_label(self.player)

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN


def entrants_of(players: Sequence[str], name: Callable[[Seat], str]) -> list[Entrant]:
    return [Entrant(seat, name(seat), player) for seat, player in enumerate(players, start=1)]


def ranked(results: Mapping[Seat, int]) -> Ranking:
    """The highest result first."""
    return tuple(
        tuple(seat for seat in sorted(results) if results[seat] == result)
        for result in sorted(set(results.values()), reverse=True)
    )


def places(ranking: Ranking) -> dict[Seat, int]:
    """Each seat's place, best first, counted as in sport: two firsts are followed by a third."""
    found: dict[Seat, int] = {}
    for tied in ranking:
        found |= dict.fromkeys(tied, len(found) + 1)
    return found


def places_by_seat(ranking: Ranking) -> tuple[int, ...]:
    return tuple(place for _, place in sorted(places(ranking).items()))


def lantern_holders(ranking: Ranking) -> tuple[Seat, ...]:
    return ranking[0] if len(ranking) > 1 else ()
