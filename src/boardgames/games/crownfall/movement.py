"""What tiles do on the board. The rules, the preview and the bots all run this one implementation."""

from msgspec.structs import replace

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat, opponent
from boardgames.engine.turns import Event
from boardgames.games.crownfall import strikes
from boardgames.games.crownfall.state import Board, Broke, Fired, Jammed, Placed, Worn
from boardgames.games.crownfall.terrain import Terrain, around
from boardgames.games.crownfall.tiles import CROWN, Mover, Piece, Tile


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
    if piece.seat == mover.seat:
        return mover.kind.is_carrier and piece.kind is not CROWN
    return mover.kind.carries != "own" and not piece.kind.anchored and piece.kind is not CROWN


def path_for(mover: Mover, piece: Piece) -> tuple[Cell, ...]:
    return mover.long_path[: mover.kind.reach + piece.kind.charge] if piece.kind.charge else mover.path


def path_on(board: Board, mover: Mover) -> tuple[Cell, ...]:
    """For the piece that stands on the mover, if it would carry that piece; otherwise its usual path."""
    rider = board.pieces.get(mover.cell)
    return path_for(mover, rider) if rider and carries(mover, rider) else mover.path


def waypoints(fired: Fired) -> list[Cell]:
    """Each square on which the piece turns, and the one on which it stops."""
    path = (fired.mover.cell, *path_for(fired.mover, fired.piece))
    path = path[: path.index(fired.stop) + 1]
    threes = zip(path, path[1:], path[2:], strict=False)
    return [*(here for before, here, after in threes if here - before != after - here), fired.stop]


def _meets(board: Board, mover: Mover, piece: Piece, square: Cell) -> bool:
    """Whether the piece strikes the one in its way, or trades places with it."""
    obstacle = board.pieces[square]
    if piece.seat != mover.seat or obstacle.seat == piece.seat:
        return False
    if piece.kind.role == "attacker":
        return True
    strikes_it = (piece.kind.strikes or mover.kind.strikes) and obstacle.kind is not CROWN
    return strikes_it or _swaps(board, mover, piece, square)


def _swaps(board: Board, mover: Mover, piece: Piece, square: Cell) -> bool:
    return (piece.kind.swaps or mover.kind.swaps) and not strikes.is_held(board.movers, board.pieces[square], square)


def _until_snared(board: Board, piece: Piece, path: tuple[Cell, ...]) -> tuple[Cell, ...]:
    for mover in board.movers:
        if mover.kind.snares and mover.seat != piece.seat and mover.cell in path:
            path = path[: path.index(mover.cell) + 1]
    return path


def next_firing(terrain: Terrain, board: Board, seat: Seat) -> Fired | None:
    """What this side's oldest viable mover would do, unless it is jammed."""
    pieces = board.pieces
    for mover in board.movers:
        if mover.seat != seat or mover.cell not in pieces or not carries(mover, piece := pieces[mover.cell]):
            continue
        stop, path = mover.cell, path_for(mover, piece)
        if terrain.has_snares:
            path = _until_snared(board, piece, path)
        for square in path:
            if square not in pieces:
                stop = square
            elif (piece.kind.phases or mover.kind.phases) and square != path[-1] and pieces[square].kind is not CROWN:
                continue
            elif _meets(board, mover, piece, square):
                return Fired(mover, piece, stop, square)
            else:
                break
        if stop != mover.cell:
            return Fired(mover, piece, stop, None)
    return None


def fire(terrain: Terrain, board: Board, firing: Fired, events: list[Event]) -> Board:
    """Jam, travel, strike, wear."""
    mover, pieces = firing.mover, dict(board.pieces)
    towers = []
    for cell in terrain.jam_range[mover.cell]:
        if cell in pieces and pieces[cell].kind.jams and _jams(terrain, pieces[cell], cell, mover):
            towers.append(cell)
    plates = _jamming_movers(terrain, board, mover) if terrain.has_jamming_movers else ()
    if towers or plates:
        events.append(Jammed(mover, (*towers, *(plate.cell for plate in plates))))
        movers = board.movers
        for cell in towers:
            strikes.wear(pieces, cell, 1, events)
        for plate in plates:
            movers = _wear_mover(movers, plate, 1, events)
        return Board(pieces, _wear_mover(movers, mover, mover.durability, events))

    events.append(firing)
    pieces[firing.stop] = pieces.pop(mover.cell)
    if firing.target is not None:
        if _swaps(board, mover, firing.piece, firing.target):
            strikes.swap(pieces, firing.stop, firing.target, events)
        elif strikes.strike(terrain, pieces, board.movers, firing.stop, firing.target, mover.kind, events):
            return Board(pieces, board.movers, crown_taken=True)
    return Board(pieces, _wear_mover(board.movers, mover, 1, events))


def _jamming_movers(terrain: Terrain, board: Board, mover: Mover) -> list[Mover]:
    return [other for other in board.movers if _jams(terrain, other, other.cell, mover)]


def _jams(terrain: Terrain, tile: Tile, cell: Cell, mover: Mover) -> bool:
    return tile.seat != mover.seat and mover.cell in around(terrain.grid, cell, tile.kind.jams)


def next_shot(terrain: Terrain, board: Board, seat: Seat) -> tuple[Cell, Cell] | None:
    """The square of a piece that can shoot, and that of the nearest attacker in its sight."""
    pieces, shots = board.pieces, []
    for cell, piece in pieces.items():
        if piece.kind.shoots and piece.seat == seat:
            for line in terrain.sights[cell]:
                for distance, square in enumerate(line[: piece.kind.shoots]):
                    if square in pieces:
                        if pieces[square].seat != seat and pieces[square].kind.role == "attacker":
                            shots.append((distance, cell, square))
                        break
    return min(shots)[1:] if shots else None


def shoot(terrain: Terrain, board: Board, shot: tuple[Cell, Cell], events: list[Event]) -> Board:
    pieces = dict(board.pieces)
    strikes.shoot(terrain, pieces, *shot, events)
    return Board(pieces, board.movers)


def run_movement(terrain: Terrain, board: Board, seat: Seat, events: list[Event]) -> Board:
    """A whole movement at once, for searches that have no use for cards or turns."""
    while not board.crown_taken:
        if firing := next_firing(terrain, board, seat):
            board = fire(terrain, board, firing, events)
        elif terrain.has_shooters and (shot := next_shot(terrain, board, seat)):
            board = shoot(terrain, board, shot, events)
        else:
            break
    return board


def nearest_attacker(terrain: Terrain, board: Board, seat: Seat) -> float:
    """Files plus ranks to the opposing crown, for the tie-break. Infinite without an attacker."""
    crown = terrain.crowns[opponent(seat)]
    return min((terrain.grid.manhattan(cell, crown) for cell in board.attackers_of(seat)), default=float("inf"))


def _wear_mover(movers: tuple[Mover, ...], mover: Mover, loss: int, events: list[Event]) -> tuple[Mover, ...]:
    index = movers.index(mover)
    if mover.durability <= loss:
        events.append(Broke(mover, mover.cell))
        return movers[:index] + movers[index + 1 :]
    worn = replace(mover, durability=mover.durability - loss)
    events.append(Worn(worn, mover.cell))
    return (*movers[:index], worn, *movers[index + 1 :])
