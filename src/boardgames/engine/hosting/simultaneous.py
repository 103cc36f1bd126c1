"""Two seats that play at the same time, in a game whose log has them take turns.

A run is the moves and rolls of one seat in a row. Where `Rules.is_simultaneous`, seat 2 need not wait for seat 1's
run. It plays its own in a copy of the match, where stand-ins finish seat 1's: all that it may see of them is their
number, which is always the same. Its moves join the real log once seat 1's are there.
"""

from collections.abc import Sequence
from typing import Any, Final

from boardgames.engine.match import Match
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Move, Rules, Seat
from boardgames.engine.turns import S

FIRST: Final[Seat] = 1
SECOND: Final[Seat] = 2


def owner(rules: Rules[S], state: S) -> Seat | None:
    seat = rules.to_move(state)
    return rules.thrower(state) if seat == CHANCE else seat


def due(match: Match[Any]) -> Seat | None:
    """Who must move or throw."""
    return None if match.to_move is None else owner(match.rules, match.state)


def run_start(match: Match[Any]) -> int:
    start, seat = len(match.steps), due(match)
    while start and owner(match.rules, match.steps[start - 1].before) == seat:
        start -= 1
    return start


def before_choosing(match: Match[S]) -> Match[S]:
    """The match up to the first choice of the run under way. The pace of the rest would hint at what was chosen."""
    end = run_start(match)
    while end < len(match.steps) and match.steps[end].seat == CHANCE:
        end += 1
    return match.fork(end)


def ahead(match: Match[S], early: Sequence[Move]) -> tuple[Match[S], bool]:
    """Seat 2's copy with its early moves, and whether the last is sealed: left out, since it would lift the divider."""
    copy = match.fork()
    while due(copy) == FIRST:
        copy.play(copy.legal_moves()[0] if copy.to_move else copy.rules.roll(copy.state, Rng("stand-in")))
    for move in early:
        if owner(copy.rules, copy.rules.apply(copy.state, copy.check(move))[0]) != SECOND:
            return copy, True
        copy.play(move)
    return copy, False
