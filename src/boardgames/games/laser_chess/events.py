"""What a move can cause, besides the engine's `SCENARIO_EVENTS`, which come after these.

An attack gives `Attacked`, a `Hit` for each target, then for each that is pushed or pulled `Pushed` and perhaps `Hurt`,
and last, for each explosive piece that fell, `Exploded` and a `Hurt` for each neighbour. A piece that terrain destroys
(`GroundActed`) can explode too. Each event's squares are as the events before it leave them.
"""

from typing import Literal

from boardgames.engine.grid import Cell, Direction
from boardgames.engine.turns import Event
from boardgames.games.laser_chess.pieces import Piece


class Moved(Event, frozen=True):
    piece: Piece
    start: Cell
    end: Cell


class Placed(Moved, frozen=True):
    """During deployment. A piece that stood on `end` takes its place on `start`."""


class Attacked(Event, frozen=True):
    piece: Piece
    cell: Cell
    targets: tuple[Cell, ...]
    paths: tuple[tuple[Cell, ...], ...] = ()
    """For each target, the corners of the beam: `cell`, each mirror that turns it, and the target."""


class Hit(Event, frozen=True):
    attacker: Piece
    victim: Piece
    """As it was before the hit."""
    cell: Cell

    @property
    def damage(self) -> int:
        return self.attacker.kind.damage_to(self.victim.kind)

    @property
    def destroys(self) -> bool:
        return self.damage >= self.victim.hp


class Pushed(Event, frozen=True):
    """`end` is `start` if it could not budge. `Hurt` follows if it ran into something, or `end` is a pit."""

    piece: Piece
    start: Cell
    end: Cell
    direction: Direction
    is_pull: bool = False
    """A pull that meets something just stops."""


class Exploded(Event, frozen=True):
    """An earlier event has already destroyed the piece."""

    piece: Piece
    cell: Cell


class Hurt(Event, frozen=True):
    """Like a `Hit`, but no shot did it."""

    victim: Piece
    """As it was before."""
    cell: Cell
    damage: int
    cause: Literal["collision", "fall", "blast"]

    @property
    def destroys(self) -> bool:
        return self.damage >= self.victim.hp
