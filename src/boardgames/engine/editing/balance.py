"""A running count of how bots fare on a level."""

from collections import Counter
from collections.abc import Generator
from typing import NamedTuple

from boardgames.engine.rules import Seat
from boardgames.engine.simulation import Series


class Tally(NamedTuple):
    wins: Counter[Seat | None]
    """None counts the games that no seat won alone."""
    lengths: Counter[int]
    """Games by the round in which they ended."""

    @property
    def games(self) -> int:
        return self.wins.total()


def tallies(series: Series, games: int) -> Generator[Tally, None, Tally]:
    """Yields the count so far after each game."""
    tally = Tally(Counter(), Counter())
    for result in series.results(games):
        tally = Tally(tally.wins + Counter([result.winning_seat]), tally.lengths + Counter([result.rounds]))
        yield tally
    return tally
