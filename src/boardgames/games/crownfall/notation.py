"""Moves as text: `sword d2`, `dash d2 n`, `discard wall`, `end`, and chance's `draw 1 sword`."""

from typing import Final

from boardgames.engine.errors import MalformedMove
from boardgames.engine.grid import CELL_NAME
from boardgames.engine.rules import Move
from boardgames.engine.wording import quoted, suggestion
from boardgames.games.crownfall.tiles import KINDS, Kind

END: Final = "end"
DISCARD: Final = "discard"
DRAW: Final = "draw"


def play_move(kind: Kind, square: str, aim: str = "") -> Move:
    return f"{kind.name} {square} {aim}" if aim else f"{kind.name} {square}"


def discard_move(kind: Kind) -> Move:
    return f"{DISCARD} {kind.name}"


def check_spelling(text: str) -> None:
    """Raises `MalformedMove` unless the text is a move on some board."""
    match text.split():
        case ["end"]:
            pass
        case ["discard", name] | ["draw", "1" | "2", name]:
            _kind_named(name)
        case [name, square, *aim] if CELL_NAME.fullmatch(square) and len(aim) <= 1:
            kind = _kind_named(name)
            if kind.role != "mover" and aim:
                raise MalformedMove(f"only movers are aimed; write {name} {square}")
            if kind.role == "mover" and "".join(aim) not in kind.aims:
                raise MalformedMove(f"a {name} needs one of the aims {', '.join(kind.aims)}")
        case _:
            raise MalformedMove("write a move as sword d2, dash d2 n, discard wall or end, and a draw as draw 1 sword")


def _kind_named(name: str) -> Kind:
    if name not in KINDS:
        raise MalformedMove(f"there is no tile {quoted(name)}; {suggestion(name, KINDS)}")
    return KINDS[name]
