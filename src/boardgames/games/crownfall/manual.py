"""The rules page. All of it is written from the level's own numbers."""

from typing import Final

from boardgames.engine.manual import Entry, Section
from boardgames.engine.wording import counted
from boardgames.games.crownfall.card_text import full_text
from boardgames.games.crownfall.kinds import Role
from boardgames.games.crownfall.level import CrownLevel
from boardgames.games.crownfall.tiles import CROWN


def manual(level: CrownLevel) -> list[Section]:
    return [
        Section("Goal", (_goal(level), Entry("crown", "Crown", full_text(CROWN)))),
        Section("Your turn", _turn(level)),
        Section("Movers", (_MOVERS.format(limit=counted(level.max_movers, "mover")), *_entries(level, "mover"))),
        Section("Attackers", (_ATTACKERS, *_entries(level, "attacker"))),
        Section("Defenders", (_DEFENDERS, *_entries(level, "defender"))),
        Section("Movement", _MOVEMENT),
        Section("Wear and cards", _cards(level)),
    ]


def _entries(level: CrownLevel, role: Role) -> list[Entry]:
    costs = level.tile_costs()
    kinds = [kind for kind in level.tile_kinds().values() if kind.role == role]
    return [Entry(kind.sprite, f"{kind.title} (deck cost {costs[kind.name]})", full_text(kind)) for kind in kinds]


def _goal(level: CrownLevel) -> str:
    goal, turns = "Run one of your attackers into the opposing crown.", counted(level.max_turns, "turn")
    if level.at_limit == "loss":
        return f"{goal} If it still stands after {turns}, Player loses."
    return (
        f"{goal} If both crowns stand after {turns}, the side with the attacker nearest its target wins, "
        "by files plus ranks. Player wins if that is level."
    )


def _turn(level: CrownLevel) -> tuple[str, ...]:
    schedule = ", ".join(f"{plays} from turn {turn}" for turn, plays in level.plays.items())
    return (
        f"Before every turn both sides draw up to {counted(level.hand, 'card')}. Hands are open, so read your "
        f"opponent's. You then make your plays, or fewer: {schedule}. Turns are counted for both sides together.",
        "A play puts an attacker or defender on a free square of your zone "
        f"(your nearest {counted(level.zone, 'rank')}), lays and aims a mover on any square, or discards a card. "
        "Pillars take no tile.",
        *([_MULLIGAN] if level.mulligan else []),
        "Nothing moves until you end the turn, and until then you can take plays back. "
        "Arrows and ghosts show exactly what will happen.",
    )


def _cards(level: CrownLevel) -> tuple[str, ...]:
    rules = level.deck_rules
    fewest = f"{rules.min_size} to " if 0 < rules.min_size < rules.size else ""
    return (
        f"A tile starts with {level.durability} durability, unless it says otherwise above, and cracks "
        "as it loses it. With none left it breaks and "
        "goes to its owner's graveyard, which is shuffled into a new deck when the old one runs out.",
        f"A deck is {fewest}{counted(rules.size, 'card')} that cost {rules.max_cost} or less together. It needs "
        f"{counted(rules.min_movers, 'mover')} and {counted(rules.min_attackers, 'attacker')}, and may hold "
        f"{counted(rules.max_copies, 'copy', 'copies')} of a tile. Cost matters only there: playing a card is free.",
    )


_MULLIGAN: Final = "Before your very first play you may, once, shuffle your whole hand back and draw a new one."
_MOVERS: Final = (
    "Movers lie flat, under pieces, and block nothing. Laying one breaks any mover on that square, whoever's it is. "
    "You may have {limit}; one more breaks your oldest."
)
_ATTACKERS: Final = (
    "An attacker strikes the opposing piece that stops it. A struck attacker breaks, a struck defender loses 1, and "
    "the striker loses 1. A striker that outlasts its target takes its square."
)
_DEFENDERS: Final = "Defenders stand in the way. Your movers carry them too."
_MOVEMENT: Final = (
    "When you end your turn, your oldest mover that can move a piece or make it strike must fire. Then the search "
    "starts again from the oldest, until none can. The numbers on the movers show their age.",
    "The piece follows the path until it ends or meets the edge, a pillar or another piece. It passes over other "
    "movers, but one that it stops on can carry it further. Each firing costs the mover 1.",
)
