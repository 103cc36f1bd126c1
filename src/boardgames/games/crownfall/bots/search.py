"""The part-turns that are worth trying. Most of a hand's thousand or so moves change nothing that matters."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Final

from msgspec import Struct

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move, Seat, opponent
from boardgames.engine.search.budget import Budget as Budget
from boardgames.engine.turns import Event
from boardgames.games.crownfall.movement import carries, path_for, place, run_movement
from boardgames.games.crownfall.notation import play_move
from boardgames.games.crownfall.state import Advanced, Board, Fired, Shoved, Swapped, without
from boardgames.games.crownfall.terrain import Terrain
from boardgames.games.crownfall.tiles import CROWN, Kind, Mover, Piece, Tile

Play = tuple[Tile, Cell]

_MOST_RIDERS: Final = 24
_MOST_SQUARES: Final = 48
"""On a crowded or a vast board, only so many pieces and squares are tried: those nearest a crown."""
_USUAL_WORK: Final = 150


@lru_cache(maxsize=4096)
def carriers(terrain: Terrain, hand: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in hand if name in terrain.carriers)


@lru_cache(maxsize=8192)
def _rides(terrain: Terrain, seat: Seat, kind: Kind, cell: Cell, piece: Piece) -> list[tuple[Mover, Piece]]:
    fan = terrain.fan(seat, kind, cell).values()
    return [(mover, piece) for mover in fan if carries(mover, piece) and path_for(mover, piece)]


class Line(Struct, frozen=True):
    """Some plays, and what would come of ending the turn after them."""

    plays: tuple[Play, ...]
    hand: tuple[str, ...]
    """What is left of it."""
    laid: Board
    """Before the movement."""
    result: Board
    events: list[Event]

    def key(self) -> Hashable:
        """Equal for lines that leave the same board and hand."""
        return frozenset(self.result.pieces.items()), frozenset(self.result.movers), self.hand

    def visits(self) -> list[tuple[Cell, Piece]]:
        """Every square on which a piece stands at some time in the turn: where a new mover could fire."""
        visits = [(cell, piece) for cell, piece in self.laid.pieces.items() if piece.kind is not CROWN]
        for event in self.events:
            if isinstance(event, Fired):
                rider = event.piece
                visits.append((event.stop, rider))
            elif isinstance(event, Advanced):
                visits.append((event.end, rider))
            elif isinstance(event, Swapped):
                visits += [(event.target, event.piece), (event.cell, event.other)]
            elif isinstance(event, Shoved):
                visits.append((event.end, event.piece))
        return visits


class Turn:
    """One side's placement, from which lines grow a play at a time.

    Its budget is in positions, and a crowded or eventful one counts as several.
    """

    def __init__(
        self, terrain: Terrain, board: Board, seat: Seat, hand: tuple[str, ...], plays: int, budget: Budget
    ) -> None:
        self.terrain = terrain
        self.seat = seat
        self.plays = min(plays, len(hand))
        self.budget = budget
        # Scoring a board visits every tile. Each event copies the pieces, and has the movers and shooters look again.
        pieces, movers = len(board.pieces), len(board.movers)
        sights = sum(piece.kind.shoots for piece in board.pieces.values()) if terrain.has_shooters else 0
        self._board_work = 5 * (pieces + movers) + 6 * sights
        self._event_work = 8 + pieces // 4 + movers * (1 + movers // 12) + 3 * sights
        self.weight = max(1, self._board_work // _USUAL_WORK)
        """What a position costs in which nothing happens."""
        self.root = self._line((), tuple(sorted(hand)), board)
        self.grown: dict[Hashable, list[Line]] = {}
        """What each beam has grown into, for a turn that is searched more than once."""

    @contextmanager
    def allowed(self, positions: int) -> Iterator[None]:
        """Within this the budget is so many, whatever was left. What is used of them is then charged to that."""
        before, self.budget.left = self.budget.left, positions
        yield
        self.budget.left += before - positions

    def _line(self, plays: tuple[Play, ...], hand: tuple[str, ...], laid: Board) -> Line:
        events: list[Event] = []
        result = run_movement(self.terrain, laid, self.seat, events)
        self.budget.left -= (self._board_work + self._event_work * len(events)) // _USUAL_WORK or 1
        return Line(plays, hand, laid, result, events)

    def extend(self, line: Line, play: Play) -> Line:
        tile, cell = play
        laid = place(self.terrain, line.laid, tile, cell, [])
        return self._line((*line.plays, play), without(line.hand, tile.kind.name), laid)

    def follow(self, plays: Iterable[Play]) -> Line | None:
        """These plays from the start of the turn, unless a piece's square is taken."""
        laid, hand, made = self.root.laid, self.root.hand, tuple(plays)
        self.budget.left -= len(made) // 3
        for tile, cell in made:
            if isinstance(tile, Piece) and cell in laid.pieces:
                return None
            laid, hand = place(self.terrain, laid, tile, cell, []), without(hand, tile.kind.name)
        return self._line(made, hand, laid)

    def moves(self, line: Line) -> list[Move]:
        names = self.terrain.grid.names
        return [
            play_move(tile.kind, names[cell], tile.aim if isinstance(tile, Mover) else "") for tile, cell in line.plays
        ]

    def placements(self, line: Line, kind: Kind) -> list[Play]:
        piece, pieces = Piece(self.seat, kind, self.terrain.fresh(kind)), line.laid.pieces
        cells = [cell for cell in self.terrain.entries(pieces, self.seat, kind) if cell not in pieces]
        return [(piece, cell) for cell in self._nearest(cells)]

    def _nearest(self, cells: list[Cell]) -> list[Cell]:
        if len(cells) <= _MOST_SQUARES:
            return cells
        self.budget.left -= len(cells) // 100
        return sorted(cells, key=self.terrain.remoteness.__getitem__)[:_MOST_SQUARES]

    def riders(self, line: Line) -> list[tuple[Cell, Piece]]:
        """The line's visits, or on a crowded board those that matter most."""
        visits, remoteness = line.visits(), self.terrain.remoteness
        if len(visits) <= _MOST_RIDERS:
            return visits
        self.budget.left -= len(visits) // 10
        visits.sort(key=lambda visit: (visit[1].kind.role != "attacker", remoteness[visit[0]]))
        return list(dict.fromkeys(visits))[:_MOST_RIDERS]

    def rides(self, kind: Kind, visits: Iterable[tuple[Cell, Piece]]) -> Iterator[tuple[Mover, Piece]]:
        """Each way to lay this mover where it would have a piece to carry and somewhere to carry it."""
        for cell, piece in visits:
            self.budget.left -= kind.reach // 4  # Long paths are slow to trace.
            yield from _rides(self.terrain, self.seat, kind, cell, piece)

    def cover(self, kind: Kind, cell: Cell) -> Mover:
        """A mover laid only to break another: aimed off the board if it can be, and else at the opposing crown."""
        grid, goal = self.terrain.grid, self.terrain.crowns[opponent(self.seat)]
        fan = self.terrain.fan(self.seat, kind, cell).values()
        return min(fan, key=lambda mover: grid.manhattan(mover.path[-1], goal) if mover.path else -1)

    def candidates(self, line: Line) -> list[Play]:
        """Pieces wherever they may go; movers under pieces, where pieces will stop, and where they hinder."""
        plays: list[Play] = []
        visits = self.riders(line)
        for name in dict.fromkeys(line.hand):
            kind = self.terrain.kinds[name]
            if kind.role != "mover":
                plays += self.placements(line, kind)
                continue
            movers = [mover for mover, _ in self.rides(kind, visits)]
            movers += [self.cover(kind, mover.cell) for mover in line.laid.movers if mover.seat != self.seat]
            if kind.snares or kind.jams:
                movers += [self.cover(kind, cell) for cell in self._nearest(sorted(self._approaches(line)))]
            plays += [(mover, mover.cell) for mover in dict.fromkeys(movers)]
        self.budget.left -= len(plays) // 100 * self.terrain.vastness
        return plays

    def _approaches(self, line: Line) -> set[Cell]:
        """The squares beside this side's crown, and beside the opposing attackers."""
        cells = (self.terrain.crowns[self.seat], *line.laid.attackers_of(opponent(self.seat)))
        return {near for cell in cells for near in self.terrain.grid.neighbours8[cell]} - self.terrain.pillars
