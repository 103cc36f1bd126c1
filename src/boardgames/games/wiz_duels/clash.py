"""What happens when the divider lifts: every attack against the defence in its column, as the spells change them."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.games.wiz_duels.spells import NO_SPELL, Spell
from boardgames.games.wiz_duels.state import Spread


class Strike(NamedTuple):
    column: int
    """Where its die lies."""
    target: int
    """The column that it comes down."""
    stopped: int
    """How much of its strength a defence took."""
    damage: int


def working(first: Spell, second: Spell) -> tuple[Spell, Spell]:
    """The two spells, without any that the other counters."""
    return NO_SPELL if second.counter else first, NO_SPELL if first.counter else second


def strikes(
    costs: Sequence[int], attack: Sequence[int], defence: Sequence[int], own: Spell = NO_SPELL, other: Spell = NO_SPELL
) -> list[Strike]:
    """One wizard's attacks. `own` is that wizard's spell."""
    found = []
    for column, strength in enumerate(attack):
        if strength:
            target, power = (column + (own.shift or 0)) % len(costs), max(0, strength + (own.attack or 0))
            guard = defence[target] + (other.defence or 0) if defence[target] else other.ward or 0
            stopped = min(power, max(0, guard - (own.pierce or 0)))
            found.append(Strike(column, target, stopped, (power - stopped) * costs[target]))
    return found


def losses(costs: Sequence[int], spreads: Sequence[Spread], spells: Sequence[Spell]) -> tuple[int, int]:
    """The health that each wizard loses. Healing can make it less than 0."""
    cast, lost = working(*spells), [0, 0]
    for own, other in ((0, 1), (1, 0)):
        lost[own] += (cast[own].price or 0) - (cast[own].heal or 0)
        for strike in strikes(costs, spreads[own].attack, spreads[other].defence, cast[own], cast[other]):
            lost[other] += strike.damage
            lost[own] += min(strike.stopped, cast[other].reflect or 0)
    return lost[0], lost[1]
