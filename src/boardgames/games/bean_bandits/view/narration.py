"""Events as lines of the log, and cells as captions."""

from collections.abc import Callable

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted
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
        case events.Rolled(seat, face, steps):
            return f"{name(seat)} rolls {face}: {steps} steps."
        case events.Drawn(seat, cell, kind, _):
            article = "an" if kind[0] in "aeiou" else "a"
            return f"{name(seat)} finds {article} {room_name(kind)} on {rules.grid.names[cell]}."
        case events.Quaked():
            return "A quake breaks new doors open."
        case events.Cursed():
            return "The curse of Skol falls."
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
            f"{name(seat)} on {square}: {bandit.bag} in the bag, {bandit.stash} stashed, count {bandit.count}, "
            f"{rules.special_chance(state, seat)}% for a special room."
            for seat, bandit in standing
        )
    if cell in rules.homes:
        return f"{square}, {name(rules.homes.index(cell) + 1)}'s home: gems stashed here are safe."
    kind = state.tiles[cell].kind
    return f"{square}, {room_name(kind)}. {room_effect(rules.level, kind)}"
