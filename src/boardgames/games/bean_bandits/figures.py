"""What `simulate` measures in a finished game, for anyone balancing a deck."""

from collections import Counter
from typing import Final

from boardgames.engine.match import Match
from boardgames.games.bean_bandits.events import Cursed, ItemFound, ItemUsed, Placed, Quaked, TheftTried, Trapped
from boardgames.games.bean_bandits.level import BanditLevel
from boardgames.games.bean_bandits.rooms import TREASURE
from boardgames.games.bean_bandits.state import Position

_COUNTED: Final = frozenset((Placed, TheftTried, Trapped, ItemFound, ItemUsed, Quaked, Cursed))


def figures(match: Match[Position]) -> dict[str, float]:
    """A gem's round is left out when it was never found, so its mean is over the games that find it."""
    names = ("rooms_revealed", "theft_attempts", "thefts", "traps", "gems_lost_to_traps", "quakes", "cursed")
    counts = Counter(dict.fromkeys(names, 0))
    gem_rounds = []
    if isinstance(match.level, BanditLevel) and match.level.has_items:
        findable = [name for name, item in match.level.items.items() if item.weight]
        counts.update(dict.fromkeys(["items_found", *(f"used_{name}" for name in findable)], 0))
    for step in match.steps:
        for event in step.events:
            if type(event) not in _COUNTED:  # Most are not, and each case that fails takes time.
                continue
            match event:
                case Placed():
                    counts["rooms_revealed"] += 1
                    if event.tile.kind == TREASURE:
                        gem_rounds.append(step.before.round)
                case TheftTried():
                    counts.update(theft_attempts=1, thefts=int(event.succeeded))
                case Trapped():
                    counts.update(traps=1, gems_lost_to_traps=int(event.lost_to is not None))
                case ItemFound():
                    counts["items_found"] += 1
                case ItemUsed():
                    counts[f"used_{event.item}"] += 1
                case Quaked():
                    counts["quakes"] += 1
                case Cursed():
                    counts["cursed"] += 1
    all_found = not match.state.treasures_left
    return {
        **counts,
        "gems_found": len(gem_rounds),
        "all_gems_found": int(all_found),
        **{f"gem_{number}_round": found for number, found in enumerate(gem_rounds, start=1)},
        **({"last_gem_round": gem_rounds[-1]} if all_found and gem_rounds else {}),
    }
