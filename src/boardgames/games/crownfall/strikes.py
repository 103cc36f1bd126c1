"""What comes of one piece meeting another. Each function changes the pieces that it is given, and reports how."""

from boardgames.engine.grid import Cell
from boardgames.engine.turns import Event
from boardgames.games.crownfall.state import Advanced, Broke, Shielded, Shoved, Struck, Swapped, Worn
from boardgames.games.crownfall.terrain import Terrain, around
from boardgames.games.crownfall.tiles import CROWN, Kind, Mover, Piece

Pieces = dict[Cell, Piece]


def is_held(movers: tuple[Mover, ...], piece: Piece, cell: Cell) -> bool:
    """Whether the other side cannot move it."""
    if piece.kind.anchored or piece.kind is CROWN:
        return True
    return any(mover.kind.anchored and mover.cell == cell and mover.seat == piece.seat for mover in movers)


def swap(pieces: Pieces, cell: Cell, target: Cell, events: list[Event]) -> None:
    events.append(Swapped(pieces[cell], cell, pieces[target], target))
    pieces[cell], pieces[target] = pieces[target], pieces[cell]


def strike(
    terrain: Terrain,
    pieces: Pieces,
    movers: tuple[Mover, ...],
    cell: Cell,
    aimed_at: Cell,
    lent: Kind,
    events: list[Event],
) -> bool:
    """Says whether a crown fell. `lent` is the mover whose traits the striker has too."""
    striker, target = pieces[cell], _bearer(terrain, pieces, aimed_at, events)
    kind, victim = striker.kind, pieces[target]
    blast = 0 if victim.kind is CROWN else max(kind.blast, lent.blast)
    events.append(Struck(striker, cell, victim, target, blast))
    if victim.kind is CROWN:
        return True
    if blast:
        for square in (cell, target, *around(terrain.grid, target, blast)):
            if square in pieces and pieces[square].kind is not CROWN:
                events.append(Broke(pieces.pop(square), square))
        return False
    for square in (target, *terrain.grid.neighbours8[target]) if kind.cleaves or lent.cleaves else (target,):
        if square in pieces and pieces[square].seat == victim.seat and pieces[square].kind is not CROWN:
            _hit(pieces, square, max(kind.damage, lent.damage), events)
    wear(pieces, cell, 1, events)
    if (kind.shoves or lent.shoves) and target in pieces and not is_held(movers, victim, target):
        _shove(terrain, pieces, cell, target, max(kind.shoves, lent.shoves), events)
    if target == aimed_at and target not in pieces and cell in pieces:
        pieces[target] = pieces.pop(cell)
        events.append(Advanced(cell, target))
    return False


def shoot(terrain: Terrain, pieces: Pieces, cell: Cell, aimed_at: Cell, events: list[Event]) -> None:
    target = _bearer(terrain, pieces, aimed_at, events)
    events.append(Struck(pieces[cell], cell, pieces[target], target, is_shot=True))
    _hit(pieces, target, pieces[cell].kind.damage, events)
    wear(pieces, cell, 1, events)


def wear(pieces: Pieces, cell: Cell, loss: int, events: list[Event]) -> None:
    piece = pieces[cell]
    if piece.durability > loss:
        pieces[cell] = Piece(piece.seat, piece.kind, piece.durability - loss)
        events.append(Worn(pieces[cell], cell))
    else:
        events.append(Broke(pieces.pop(cell), cell))


def _hit(pieces: Pieces, cell: Cell, damage: int, events: list[Event]) -> None:
    victim = pieces[cell]
    wear(pieces, cell, victim.durability if victim.kind.role == "attacker" else damage, events)


def _bearer(terrain: Terrain, pieces: Pieces, target: Cell, events: list[Event]) -> Cell:
    """Where a strike at this square lands."""
    victim = pieces[target]
    for cell in terrain.grid.neighbours8[target] if terrain.has_shields and not victim.kind.shields else ():
        if cell in pieces and pieces[cell].kind.shields and pieces[cell].seat == victim.seat:
            events.append(Shielded(pieces[cell], cell, victim, target))
            return cell
    return target


def _shove(terrain: Terrain, pieces: Pieces, cell: Cell, target: Cell, squares: int, events: list[Event]) -> None:
    """Straight away from the striker; after a knight's jump, diagonally."""
    (x, y), (to_x, to_y) = terrain.grid.coordinates(cell), terrain.grid.coordinates(target)
    end = target
    for square in terrain.grid.ray(target, ((to_x > x) - (to_x < x), (to_y > y) - (to_y < y)), squares):
        if square in pieces or square in terrain.pillars:
            break
        end = square
    if end != target:
        pieces[end] = pieces.pop(target)
        events.append(Shoved(pieces[end], target, end))
