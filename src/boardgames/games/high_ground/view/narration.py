"""Events and sums in plain words."""

from collections.abc import Sequence

from boardgames.engine.turns import Event
from boardgames.games.high_ground.state import Blow, Deployed, Moved, RoundBegan, ShrineScored, Waited
from boardgames.games.high_ground.units import SIDE_NAMES


def narrate(event: Event, names: Sequence[str]) -> str | None:
    """`names` are the cells'."""
    match event:
        case Deployed(unit, cell):
            return f"{SIDE_NAMES[unit.seat]} {unit.kind.name} takes the field on {names[cell]}."
        case Moved(unit, start, end):
            return f"{SIDE_NAMES[unit.seat]} {unit.kind.name} moves {names[start]} to {names[end]}."
        case Waited(unit, cell, has_moved=False):
            return f"{SIDE_NAMES[unit.seat]} {unit.kind.name} waits on {names[cell]}."
        case Blow(striker, _, victim, _, damage, is_counter):
            deed = "counters" if is_counter else f"hits {SIDE_NAMES[victim.seat]} {victim.kind.name}"
            fall = f"; the {victim.kind.name} falls" if event.kills else ""
            return f"{SIDE_NAMES[striker.seat]} {striker.kind.name} {deed} for {damage}{fall}."
        case ShrineScored(None, _):
            return "Nobody scores at the shrine."
        case ShrineScored(int(seat), holders):
            return f"{SIDE_NAMES[seat]} holds the shrine {max(holders)} to {min(holders)}, and scores."
        case RoundBegan(number, first):
            return f"Round {number}: {SIDE_NAMES[first]} goes first."
    return None


def sum_of(blow: Blow, height: int) -> str:
    """How its damage comes about, given the height that it is struck from."""
    attack, armour = blow.striker.kind.attack, blow.victim.kind.armour
    total = attack + height - armour
    if blow.is_counter:
        words, total = f"({attack} + {height} − {armour}) ÷ 2", total // 2
    else:
        words = f"{attack} base + {height} height − {armour} armour"
    return f"{words} = {total}" if total == blow.damage else f"{words}, at least {blow.damage}"


def fate_of(blow: Blow) -> str:
    victim = blow.victim
    return (
        f"{victim.kind.title} falls" if blow.kills else f"{victim.kind.title} {victim.hp} → {victim.hp - blow.damage}"
    )
