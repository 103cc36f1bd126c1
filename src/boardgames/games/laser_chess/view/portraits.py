"""What the portraits and the piece card say about each piece."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.laser_chess.notation import END
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD, Piece
from boardgames.games.laser_chess.state import Attacked, Moved, Phase, Position
from boardgames.ui.drawing.cache import latest
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.match.stage import Stage


class Portrait(NamedTuple):
    cell: Cell
    square: str
    piece: Piece
    sprite: Sprite
    move_light: bool
    attack_light: bool
    """For the squad, what it can still do. For the machine, what it did in its latest turn."""

    @property
    def title(self) -> str:
        return f"{self.piece.kind.title.capitalize()} on {self.square}"

    @property
    def status(self) -> tuple[str, str]:
        if self.piece.kind.seat == SQUAD:
            return "Can move" if self.move_light else "No move", "Can attack" if self.attack_light else "No attack"
        moved = "Has moved" if self.move_light else "Has not moved"
        return moved, "Has attacked" if self.attack_light else "Has not attacked"


def portraits_of(stage: Stage[Position, Any], seat: Seat) -> tuple[Portrait, ...]:
    if seat == SQUAD:
        return _squad_portraits(stage.shown, stage.sprite)
    latest_turn: list[Event] = []
    for step in reversed(stage.client.steps[: stage.shown_steps]):
        if step.seat == MACHINE:
            latest_turn += step.events
        elif step.move == END:
            break
    return _other_portraits(stage.shown, seat, tuple(latest_turn), stage.sprite)


@latest
def _squad_portraits(state: Position, sprite: Callable[[str], Sprite]) -> tuple[Portrait, ...]:
    its_turn = state.phase in (Phase.SQUAD, Phase.DEPLOY)
    return tuple(
        Portrait(
            cell,
            state.grid.names[cell],
            piece,
            sprite(piece.kind.sprite),
            its_turn and bool(state.destinations(cell)),
            its_turn and bool(state.targets(cell)),
        )
        for cell, piece in _army(state, SQUAD)
    )


@latest
def _other_portraits(
    state: Position, seat: Seat, latest_turn: Sequence[Event], sprite: Callable[[str], Sprite]
) -> tuple[Portrait, ...]:
    moved = {event.piece.id for event in latest_turn if isinstance(event, Moved)}
    attacked = {event.piece.id for event in latest_turn if isinstance(event, Attacked)}
    return tuple(
        Portrait(
            cell, state.grid.names[cell], piece, sprite(piece.kind.sprite), piece.id in moved, piece.id in attacked
        )
        for cell, piece in _army(state, seat)
    )


def _army(state: Position, seat: Seat) -> list[tuple[Cell, Piece]]:
    """In a fixed order, so that portraits never change places."""
    return sorted((item for item in state.pieces.items() if item[1].kind.seat == seat), key=lambda item: item[1].id)
