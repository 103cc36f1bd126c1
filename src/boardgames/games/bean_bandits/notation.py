"""Moves as text.

A seat: `step`, `pick`, `doors`, `use`, `end`. Chance: `order`, `roll`, `draw`, `item`, `minigame`, `rank`.
"""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Final

from boardgames.engine.errors import MalformedMove
from boardgames.engine.grid import CELL_NAME
from boardgames.engine.rules import Move, Seat
from boardgames.engine.wording import quoted
from boardgames.games.bean_bandits.dungeon import Doors, doors_of, names_doors, spell
from boardgames.games.bean_bandits.level import ALL_MINIGAMES
from boardgames.games.bean_bandits.minigames.entrants import Ranking

END: Final = "end"

_EXAMPLES: Final = {
    "step": "step f7",
    "doors": "doors ES",
    END: END,
    "order": "order 2 1 3",
    "roll": "roll 4",
    "draw": "draw corner",
    "minigame": "minigame sumo",
    "rank": "rank 2 1=3",
    "pick": "pick corner",
    "use": "use glue on 2",
    "item": "item boots",
}


def argument(move: Move) -> str:
    return move.partition(" ")[2]


def doors_move(doors: Doors) -> Move:
    return f"doors {spell(doors)}"


def use_move(item: str, rival: Seat | None = None) -> Move:
    return f"use {item} on {rival}" if rival else f"use {item}"


def use_of(move: Move) -> tuple[str, Seat | None]:
    """The item, and the rival that it is used on."""
    aimed = re.fullmatch("(.+) on ([1-9])", argument(move))
    return (aimed[1], int(aimed[2])) if aimed else (argument(move), None)


def order_move(order: Iterable[Seat]) -> Move:
    return f"order {' '.join(map(str, order))}"


def rank_move(ranking: Iterable[Iterable[Seat]]) -> Move:
    groups = ("=".join(map(str, sorted(tied))) for tied in ranking)
    return f"rank {' '.join(groups)}"


@lru_cache(maxsize=256)
def ranking_of(move: Move) -> Ranking:
    """Reads an `order` or a `rank`."""
    return tuple(tuple(map(int, group.split("="))) for group in argument(move).split())


def standard_spelling(text: str, rooms: Collection[str], items: Collection[str] = ()) -> Move:
    """Raises `MalformedMove`."""
    verb, _, rest = re.sub(" ?= ?", "=", text).partition(" ")
    match verb:
        case "end" if not rest:
            return END
        case "step" if CELL_NAME.fullmatch(rest):
            return text
        case "doors" if names_doors(rest):
            return doors_move(doors_of(rest))
        case "roll" if re.fullmatch("[0-9]{1,3}", rest):
            return f"roll {int(rest)}"
        case "order" if re.fullmatch("[0-9]( [0-9]){0,9}", rest):
            return text
        case "rank" if re.fullmatch("[0-9]([ =][0-9]){0,9}", rest):
            return rank_move(ranking_of(f"rank {rest}"))
        case "use" | "item" if rest:
            name = use_of(text)[0] if verb == "use" else rest
            if name not in items:
                raise MalformedMove(f"there is no item {quoted(name)}; use one of {', '.join(items)}")
            return text
        case "draw" | "pick" | "minigame" if rest:
            noun, known = ("minigame", ALL_MINIGAMES) if verb == "minigame" else ("room", rooms)
            if rest not in known:
                raise MalformedMove(f"there is no {noun} {quoted(rest)}; use one of {', '.join(known)}")
            return text
    examples = _EXAMPLES.get(verb) or ", ".join(_EXAMPLES.values())
    raise MalformedMove(f"write the move as in {examples}")
