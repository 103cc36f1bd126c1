"""The coming movement, summed up for drawing. It is read from the rules' own events, so it cannot differ from them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move
from boardgames.engine.turns import Event
from boardgames.games.crownfall.notation import END
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.state import Advanced, Broke, Fired, Jammed, Placed, Position, Struck, Worn
from boardgames.games.crownfall.tiles import CROWN, Mover, Piece


@dataclass
class Fate:
    """What becomes of one piece."""

    piece: Piece
    route: list[Cell]
    """Its square now, and then each on which it stops."""
    loses: int = 0
    breaks: bool = False


@dataclass
class Forecast:
    placed: Placed | None = None
    """The play being tried, if any."""
    replaced: Mover | None = None
    """The mover on which it is laid."""
    fates: list[Fate] = field(default_factory=list)
    strikes: list[Struck] = field(default_factory=list)
    jammed: list[Cell] = field(default_factory=list)
    broken_movers: list[Mover] = field(default_factory=list)

    @property
    def winning_strike(self) -> Struck | None:
        return next((strike for strike in self.strikes if strike.victim.kind is CROWN), None)

    def sets_off_from(self, cell: Cell) -> bool:
        """Whether a piece will leave this square, or strike from it."""
        return any(cell in fate.route[:-1] for fate in self.fates) or any(s.cell == cell for s in self.strikes)


def forecast(rules: Crownfall, state: Position, play: Move | None = None) -> Forecast:
    """What would follow from making `play` and ending the turn."""
    state, placing = rules.apply(state, play) if play else (state, [])
    return read_events([*placing, *rules.apply(state, END)[1]], dict(state.board.pieces))


def read_events(events: Sequence[Event], pieces: dict[Cell, Piece]) -> Forecast:
    """`pieces` is as placement leaves them."""
    standing = {cell: Fate(piece, [cell]) for cell, piece in pieces.items()}
    coming = Forecast(fates=list(standing.values()))

    def move(start: Cell, end: Cell) -> None:
        if end != start:
            standing[end] = standing.pop(start)
            standing[end].route.append(end)

    for event in events:
        match event:
            case Placed():
                coming.placed = event
                coming.replaced = coming.broken_movers.pop() if coming.broken_movers else None
            case Fired(mover, _, stop):
                move(mover.cell, stop)
            case Advanced(start, end):
                move(start, end)
            case Struck():
                coming.strikes.append(event)
            case Jammed(mover):
                coming.jammed.append(mover.cell)
            case Worn(Piece() as piece, cell):
                standing[cell].loses = standing[cell].piece.durability - piece.durability
            case Broke(Piece(), cell):
                standing.pop(cell).breaks = True
            case Broke(Mover() as mover):
                coming.broken_movers.append(mover)
    return coming
