"""Events as lines of the log, and cells as captions."""

from collections.abc import Callable

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted, listed
from boardgames.games.bean_bandits import events
from boardgames.games.bean_bandits.manual import room_effect, room_name
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.state import Position

Names = Callable[[Seat], str]


def about_the_dungeon(rules: BanditMoves, event: Event, name: Names) -> str | None:
    match event:
        case events.RoundBegan(number, order, _):
            return f"Round {number}: {', '.join(map(name, order))}."
        case events.Ranked(minigame, ranking) if len(ranking) > 1:
            wins = "wins" if len(ranking[0]) == 1 else "win"
            return f"{' and '.join(map(name, ranking[0]))} {wins} {KINDS[minigame].title}, and a lantern."
        case events.Ranked(minigame, _):
            return f"{KINDS[minigame].title} is a tie: no lantern."
        case events.Rolled():
            return _about_a_roll(rules, event, name)
        case events.Drawn(seat, cell, kind, _):
            article = "an" if kind[0] in "aeiou" else "a"
            return f"{name(seat)} finds {article} {room_name(kind)} on {rules.grid.names[cell]}."
        case events.Quaked():
            return "A quake breaks new doors open."
        case events.Cursed():
            return "The curse of Skol falls."
    return None


def _about_a_roll(rules: BanditMoves, roll: events.Rolled, name: Names) -> str:
    free = rules.level.free_steps
    gifts = [counted(free, "free step")] * bool(free) + [f"{roll.helped} for being last"] * bool(roll.helped)
    words = f"{name(roll.seat)} rolls {roll.face}" + f", gets {' and '.join(gifts)}" * bool(gifts)
    words += f", loses {roll.slowed} to an item" * bool(roll.slowed)
    return f"{words}{',' * bool(gifts or roll.slowed)} and may walk {counted(roll.steps, 'room')}."


def about_items(rules: BanditMoves, event: Event, name: Names) -> str | None:
    match event:
        case events.StepsChanged(seat, _, steps):
            return f"{name(seat)} {'gains' if steps > 0 else 'pays a toll of'} {counted(abs(steps), 'step')}."
        case events.ChestOpened(seat, cell):
            return f"{name(seat)} opens the chest on {rules.grid.names[cell]}."
        case events.ItemFound(seat, item):
            return f"{name(seat)} gets the {item}."
        case events.ItemUsed(seat, item, target, vault):
            result = {
                "steps": f" for {counted(rules.items[item].amount, 'more step')}",
                "guard": ", and is safe for a turn",
                "steal": f" to take {name(target)}'s gem",
                "slow": f" to slow {name(target)} down",
                "swap": f" to change places with {name(target)}",
                "scare": f", and {name(target)}'s gem flies to {rules.grid.names[vault or 0]}",
            }[rules.items[item].effect]
            return f"{name(seat)} uses the {item}{result}."
    return None


def about_gems(rules: BanditMoves, event: Event, name: Names) -> str | None:
    match event:
        case events.TheftTried(thief, victim, face, succeeded):
            return f"{name(thief)} rolls {face} and {'robs' if succeeded else 'fails to rob'} {name(victim)}."
        case events.GemReached(seat, _, taken):
            return f"{name(seat)} takes a gem." if taken else f"{name(seat)} has no room for the gem."
        case events.Trapped(seat, _, None):
            return f"{name(seat)} springs a trap."
        case events.Trapped(seat, _, int(vault)):
            return f"{name(seat)} springs a trap. A gem returns to {rules.grid.names[vault]}."
        case events.Stashed(seat, gems):
            return f"{name(seat)} stashes {counted(gems, 'gem')}."
        case events.Escaped(seat):
            return f"{name(seat)} escapes!"
    return None


def caption(rules: BanditMoves, state: Position, cell: Cell, name: Names) -> str:
    """The numbers of the bandits on a tile, or else what the room does."""
    square = rules.grid.names[cell]
    if standing := [(seat, bandit) for seat, bandit in enumerate(state.bandits, start=1) if bandit.at == cell]:
        return "\n".join(
            f"{name(seat)} on {square}: {bandit.bag} in the bag, {bandit.stash} stashed, "
            f"{counted(bandit.count, 'room')} walked, {rules.special_chance(state, seat)}% for a gem or trap."
            + (f" Holds the {listed(bandit.items)}." if bandit.items else "")
            + " Shielded." * bandit.guarded
            + f" Slowed by {counted(bandit.slowed, 'step')}." * bool(bandit.slowed)
            for seat, bandit in standing
        )
    if cell in rules.homes:
        return f"{square}, {name(rules.homes.index(cell) + 1)}'s home: gems stashed here are safe."
    kind = state.tiles[cell].kind
    return f"{square}, {room_name(kind)}. {room_effect(rules.level, kind)}"
