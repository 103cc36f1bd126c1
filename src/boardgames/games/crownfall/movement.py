"""What tiles do on the board. The rules, the preview and the bots all run this one implementation."""

from msgspec.structs import replace

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat, opponent
from boardgames.engine.turns import Event
from boardgames.games.crownfall.state import Advanced, Board, Broke, Fired, Jammed, Placed, Struck, Worn
from boardgames.games.crownfall.terrain import Terrain
from boardgames.games.crownfall.tiles import (
    BOMB,
    CROWN,
    GUARD,
    GUST,
    HAMMER,
    HAMMER_BLOW,
    LANCE,
    TOWER,
    WALL,
    Mover,
    Piece,
    Tile,
)


def place(terrain: Terrain, board: Board, tile: Tile, cell: Cell, events: list[Event]) -> Board:
    if isinstance(tile, Piece):
        events.append(Placed(tile, cell))
        return Board({**board.pieces, cell: tile}, board.movers)
    movers, own = [], []
    for mover in board.movers:
        if mover.cell == cell:
            events.append(Broke(mover, cell))
            continue
        movers.append(mover)
        if mover.seat == tile.seat:
            own.append(mover)
    events.append(Placed(tile, cell))
    if len(own) >= terrain.max_movers:
        movers.remove(own[0])
        events.append(Broke(own[0], own[0].cell))
    return Board(board.pieces, (*movers, tile))


def carries(mover: Mover, piece: Piece) -> bool:
    if piece.kind is CROWN:
        return False
    if mover.kind is GUST:
        return piece.seat != mover.seat and piece.kind is not WALL
    return piece.seat == mover.seat


def path_for(mover: Mover, piece: Piece) -> tuple[Cell, ...]:
    return mover.lance_path if piece.kind is LANCE else mover.path


def path_on(board: Board, mover: Mover) -> tuple[Cell, ...]:
    """For the piece that stands on the mover, if it would carry that piece; otherwise its usual path."""
    rider = board.pieces.get(mover.cell)
    return path_for(mover, rider) if rider and carries(mover, rider) else mover.path


def _strikes(mover: Mover, piece: Piece, obstacle: Piece) -> bool:
    if mover.kind is GUST or obstacle.seat == piece.seat:
        return False
    return piece.kind.role == "attacker" or (piece.kind is GUARD and obstacle.kind is not CROWN)


def next_firing(board: Board, seat: Seat) -> Fired | None:
    """What this side's oldest viable mover would do, unless it is jammed."""
    pieces = board.pieces
    for mover in board.movers:
        if mover.seat != seat or mover.cell not in pieces or not carries(mover, piece := pieces[mover.cell]):
            continue
        stop = mover.cell
        for square in path_for(mover, piece):
            if square in pieces:
                if _strikes(mover, piece, pieces[square]):
                    return Fired(mover, piece, stop, square)
                break
            stop = square
        if stop != mover.cell:
            return Fired(mover, piece, stop, None)
    return None


def fire(terrain: Terrain, board: Board, firing: Fired, events: list[Event]) -> Board:
    """Jam, travel, strike, wear."""
    mover, pieces = firing.mover, dict(board.pieces)
    towers = [
        cell
        for cell in terrain.grid.neighbours8[mover.cell]
        if cell in pieces and pieces[cell].kind is TOWER and pieces[cell].seat != mover.seat
    ]
    if towers:
        events.append(Jammed(mover, tuple(towers)))
        for cell in towers:
            _wear_piece(pieces, cell, 1, events)
        return Board(pieces, _wear_mover(board.movers, mover, mover.durability, events))

    events.append(firing)
    pieces[firing.stop] = pieces.pop(mover.cell)
    if firing.target is not None:
        victim = pieces[firing.target]
        events.append(Struck(firing.piece, firing.stop, victim, firing.target))
        if victim.kind is CROWN:
            return Board(pieces, board.movers, crown_taken=True)
        if firing.piece.kind is BOMB:
            _explode(terrain, pieces, firing.stop, firing.target, events)
        else:
            _strike(pieces, firing.stop, firing.target, events)
    return Board(pieces, _wear_mover(board.movers, mover, 1, events))


def run_movement(terrain: Terrain, board: Board, seat: Seat, events: list[Event]) -> Board:
    """A whole movement at once, for searches that have no use for cards or turns."""
    while not board.crown_taken and (firing := next_firing(board, seat)):
        board = fire(terrain, board, firing, events)
    return board


def nearest_attacker(terrain: Terrain, board: Board, seat: Seat) -> float:
    """Files plus ranks to the opposing crown, for the tie-break. Infinite without an attacker."""
    crown = terrain.crowns[opponent(seat)]
    return min((terrain.grid.manhattan(cell, crown) for cell in board.attackers_of(seat)), default=float("inf"))


def _strike(pieces: dict[Cell, Piece], cell: Cell, target: Cell, events: list[Event]) -> None:
    victim = pieces[target]
    blow = HAMMER_BLOW if pieces[cell].kind is HAMMER else 1
    _wear_piece(pieces, target, victim.durability if victim.kind.role == "attacker" else blow, events)
    _wear_piece(pieces, cell, 1, events)
    if target not in pieces and cell in pieces:
        pieces[target] = pieces.pop(cell)
        events.append(Advanced(cell, target))


def _explode(terrain: Terrain, pieces: dict[Cell, Piece], bomb: Cell, target: Cell, events: list[Event]) -> None:
    for cell in (bomb, target, *terrain.grid.neighbours8[target]):
        if cell in pieces and pieces[cell].kind is not CROWN:
            events.append(Broke(pieces.pop(cell), cell))


def _wear_piece(pieces: dict[Cell, Piece], cell: Cell, loss: int, events: list[Event]) -> None:
    piece = pieces[cell]
    if piece.durability > loss:
        pieces[cell] = Piece(piece.seat, piece.kind, piece.durability - loss)
        events.append(Worn(pieces[cell], cell))
    else:
        events.append(Broke(pieces.pop(cell), cell))


def _wear_mover(movers: tuple[Mover, ...], mover: Mover, loss: int, events: list[Event]) -> tuple[Mover, ...]:
    index = movers.index(mover)
    if mover.durability <= loss:
        events.append(Broke(mover, mover.cell))
        return movers[:index] + movers[index + 1 :]
    worn = replace(mover, durability=mover.durability - loss)
    events.append(Worn(worn, mover.cell))
    return (*movers[:index], worn, *movers[index + 1 :])
