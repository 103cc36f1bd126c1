"""Moves as text: `sword d2`, `dash d2 n`, `discard wall`, `mulligan`, `end`, and chance's `draw 1 sword`."""

from collections.abc import Mapping
from typing import Final

from boardgames.engine.errors import MalformedMove
from boardgames.engine.grid import CELL_NAME
from boardgames.engine.rules import Move
from boardgames.engine.wording import quoted, suggestion
from boardgames.games.crownfall.tiles import Kind

END: Final = "end"
DISCARD: Final = "discard"
DRAW: Final = "draw"
MULLIGAN: Final = "mulligan"
PLACE: Final = "place"
"""The verb of a move that begins with a tile's name."""


def play_move(kind: Kind, square: str, aim: str = "") -> Move:
    return f"{kind.name} {square} {aim}" if aim else f"{kind.name} {square}"


def discard_move(kind: Kind) -> Move:
    return f"{DISCARD} {kind.name}"


def verb_of(move: Move) -> str:
    word = move.partition(" ")[0]
    return word if word in (END, DISCARD, DRAW, MULLIGAN) else PLACE


def read_play(move: Move) -> tuple[str, str, str]:
    """The tile's name, which may have spaces, and the square and the aim. What a play lacks is empty."""
    if move.startswith(f"{DISCARD} "):
        return move.partition(" ")[2], "", ""
    rest, _, last = move.rpartition(" ")
    if last[-1:].isdigit():
        return rest, last, ""
    name, _, square = rest.rpartition(" ")
    return name, square, last


def check_spelling(text: str, kinds: Mapping[str, Kind]) -> None:
    """Raises `MalformedMove` unless the text is a move on some board with these tiles."""
    name, square, aim = read_play(text)
    match text.split():
        case ["end" | "mulligan"]:
            pass
        case ["discard", _, *_]:
            _kind_named(name, kinds)
        case ["draw", "1" | "2", *words] if words:
            _kind_named(" ".join(words), kinds)
        case _ if name and CELL_NAME.fullmatch(square):
            kind = _kind_named(name, kinds)
            if kind.role != "mover" and aim:
                raise MalformedMove(f"only movers are aimed; write {name} {square}")
            if kind.role == "mover" and aim not in kind.aims:
                raise MalformedMove(f"a {name} needs one of the aims {', '.join(kind.aims)}")
        case _:
            raise MalformedMove("write a move as sword d2, dash d2 n, discard wall or end, and a draw as draw 1 sword")


def _kind_named(name: str, kinds: Mapping[str, Kind]) -> Kind:
    if name not in kinds:
        raise MalformedMove(f"there is no tile {quoted(name)}; {suggestion(name, kinds)}")
    return kinds[name]
