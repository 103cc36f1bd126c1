"""What the divider hides: a seat's view, and which moves it has not seen.

Every round has the same moves in the same order, whatever the wizards choose, so that their number tells nothing.
"""

from collections.abc import Container
from functools import cache
from typing import Final, TypeVar

from msgspec.structs import replace

from boardgames.engine.rules import Seat
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.state import (
    CHOOSES,
    DRAWS,
    LEADS,
    PLACES,
    REROLLS,
    ROLLS,
    SEATS,
    Duel,
    Hand,
    Phase,
    Plan,
)

T = TypeVar("T")
_NO_HAND: Final = Hand()
_NO_PLAN: Final = Plan()


def with_part(pair: tuple[T, T], seat: Seat, part: T) -> tuple[T, T]:
    return (part, pair[1]) if seat == 1 else (pair[0], part)


def view_of(state: Duel, seat: Seat, dealt: Container[Seat]) -> Duel:
    """`dealt` has the seats whose spells chance picks."""
    hands, plans, spells = state.hands, state.plans, state.spells
    for other in SEATS:
        if other != seat:
            lead = plans[other - 1].lead
            hands = with_part(hands, other, _NO_HAND)
            plans = with_part(plans, other, Plan(lead=lead) if lead and state.phase in PLACES else _NO_PLAN)
            if other in dealt and not state.outcome:
                spells = with_part(spells, other, None)
    return replace(state, hands=hands, plans=plans, spells=spells)


def hidden_moves(level: DuelLevel, state: Duel, seat: Seat) -> list[int]:
    """Counting back from the last as 1."""
    if state.phase in (Phase.REVEAL, Phase.OVER):
        return []
    first = _round(level.rerolls, level.lead, tuple(filter(level.is_dealt_to, SEATS)))
    later = _round(level.rerolls, level.lead, ())
    now = later if state.history else first
    played = [move[:2] for move in now].index((state.phase, state.rerolls_left))
    shown = LEADS if state.phase in PLACES else ()
    hidden = [played - at for at, (phase, _, owner) in enumerate(now[:played]) if owner != seat and phase not in shown]
    if state.history:
        total = len(first) + len(later) * (len(state.history) - 1) + played
        hidden += [total - at for at, (phase, _, owner) in enumerate(first) if owner != seat and phase in DRAWS]
    return sorted(hidden)


@cache
def _round(rerolls: int, lead: int, dealt: tuple[Seat, ...]) -> list[tuple[Phase, int, Seat]]:
    """Before each move of a round: the phase, the rerolls left, and whose secret the move is."""
    moves = []
    for index, seat in enumerate(SEATS):
        moves += [(DRAWS[index], 0, seat)] * (seat in dealt) + [(ROLLS[index], 0, seat)]
        moves += [(phases[index], left, seat) for left in range(rerolls, 0, -1) for phases in (CHOOSES, REROLLS)]
        moves.append(((LEADS if lead else PLACES)[index], 0, seat))
    return moves + [(phase, 0, seat) for phase, seat in zip(PLACES, SEATS, strict=True) if lead]
