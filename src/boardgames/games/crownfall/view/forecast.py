"""What is about to happen: this turn's movement, and whether the opponent could then take the crown."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Final

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move
from boardgames.engine.turns import Event
from boardgames.engine.worker import Job
from boardgames.games.crownfall.bots.crown_search import Threat, crown_threat
from boardgames.games.crownfall.movement import waypoints
from boardgames.games.crownfall.notation import END
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.state import (
    Advanced,
    Broke,
    Fired,
    Jammed,
    Placed,
    Position,
    Shielded,
    Shoved,
    Struck,
    Swapped,
    Worn,
)
from boardgames.games.crownfall.tiles import CROWN, Mover, Piece
from boardgames.ui.match.stage import Stage
from boardgames.ui.match.switch import Switch
from boardgames.ui.widgets.buttons import Action


@dataclass
class Fate:
    """What becomes of one piece."""

    piece: Piece
    route: list[Cell]
    """Its square now, and then each on which it turns or stops."""
    loses: int = 0
    breaks: bool = False


@dataclass
class Forecast:
    """The coming movement, read from the rules' own events, so that it cannot differ from them."""

    placed: Placed | None = None
    """The play being tried, if any."""
    replaced: Mover | None = None
    """The mover on which it is laid."""
    fates: list[Fate] = field(default_factory=list)
    strikes: list[Struck] = field(default_factory=list)
    jammed: list[Cell] = field(default_factory=list)
    shielded: list[Cell] = field(default_factory=list)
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
                standing[mover.cell].route += waypoints(event)[:-1]
                move(mover.cell, stop)
            case Advanced(start, end) | Shoved(_, start, end):
                move(start, end)
            case Swapped(_, cell, _, target):
                other = standing.pop(target)
                move(cell, target)
                standing[cell] = other
                other.route.append(cell)
            case Shielded(target=target):
                coming.shielded.append(target)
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


_SWITCH: Final = Switch(
    "warning", "Warn me", "eye", "w", "Warn when the open hand opposite can take your crown next turn"
)


class CrownWarning:
    """Watches whether the opponent's open hand can take the crown. The search runs in the worker, off the frame."""

    def __init__(self, stage: Stage[Position, Crownfall]) -> None:
        self._stage = stage
        self._query: tuple[Position, Move | None] | None = None
        self._job: Job[Threat | None] | None = None
        self._answer: dict[Position, Threat | None] = {}

    @property
    def _is_due(self) -> bool:
        return _SWITCH.is_on(self._stage) and self._stage.my_turn and self._stage.caught_up

    @property
    def threat(self) -> Threat | None:
        """The latest answer about the position. It stands while another play is tried, so that nothing flickers."""
        return self._answer.get(self._stage.shown) if self._is_due else None

    def watch(self, play: Move | None) -> None:
        """A stale search is left to finish: that is quicker than a restart."""
        stage, state = self._stage, self._stage.shown
        if self._job and self._job.done and self._query:
            self._answer, self._job = {self._query[0]: self._job.result()}, None
            stage.redraw()
        elif self._is_due and not self._job and self._query != (state, play):
            tried = stage.rules.apply(state, play)[0] if play else state
            self._query, self._job = (state, play), stage.think(partial(crown_threat, stage.rules, tried))

    def switch(self) -> Action:
        return _SWITCH.button(self._stage, enabled=not self._stage.rules.level.is_puzzle)
