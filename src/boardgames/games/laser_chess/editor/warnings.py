"""What would spoil a game of Laser Chess."""

from collections.abc import Iterator

from boardgames.engine.bitboards import Bits, bits_of
from boardgames.engine.errors import BadContent
from boardgames.engine.grid import Cell
from boardgames.engine.search import distances
from boardgames.games.laser_chess.level import GRID, LaserLevel
from boardgames.games.laser_chess.pieces import Kind, kind_of


def warnings(level: LaserLevel) -> Iterator[BadContent]:
    """Judged on an empty board, since any piece in the way may fall."""
    kinds = {cell: kind_of(name, level.pieces[name]) for cell, name in level.placement().items()}
    roams = {cell: _roaming(kind, cell) for cell, kind in kinds.items()}
    strikes = {cell: _striking(kind, roams[cell]) for cell, kind in kinds.items()}
    ground = {cell: bits_of(squares) for cell, squares in roams.items()}
    for cell, kind in kinds.items():
        enemies = [there for there, other in kinds.items() if other.seat != kind.seat]
        square, is_fighter = GRID.names[cell], kind.spec.attack and kind.behaviour != "advance"
        if kind.behaviour == "evade":
            if not any(kinds[enemy].power and strikes[enemy] & ground[cell] for enemy in enemies):
                cure = "add a piece that can, or the squad cannot win"
                yield BadContent(f"no squad piece can ever hurt the {kind.name} on {square}; {cure}", cell=square)
        elif is_fighter and not any(strikes[cell] & ground[enemy] for enemy in enemies):
            cure = "move it, or change how it moves or attacks"
            yield BadContent(f"the {kind.name} on {square} can never reach an enemy; {cure}", cell=square)


def _roaming(kind: Kind, start: Cell) -> list[Cell]:
    return list(distances([start], lambda cell: kind.destinations(cell, 0)))


def _striking(kind: Kind, squares: list[Cell]) -> Bits:
    struck = 0
    for cell in squares:
        struck |= kind.attack.reach(cell, 0)
    return struck
