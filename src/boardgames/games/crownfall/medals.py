"""A level's bonus goals, on the engine's scenario. Only the crowns decide who wins."""

from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from msgspec.structs import replace

from boardgames.engine.grid import Cell, Grid
from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.scenario.checks import ScenarioCheck
from boardgames.engine.scenario.keys import Conditions, ScenarioLevel
from boardgames.engine.scenario.scenario import Scenario
from boardgames.engine.scenario.terrain import PLAIN
from boardgames.engine.scenario.world import Figure, World
from boardgames.games.crownfall.state import Position
from boardgames.games.crownfall.tiles import CROWN, ENEMY, PLAYER, Kind, Piece

SIDES: Final = {"player": PLAYER, "enemy": ENEMY}
_SIDE_NAMES: Final = {seat: side for side, seat in SIDES.items()}


def names_for(seat: Seat, kind: Kind) -> Iterator[str]:
    """All that a goal may call such a piece: "enemy", "wall", "defender", "enemy wall" and "enemy defender"."""
    yield (side := _SIDE_NAMES[seat])
    for word in (kind.name, kind.role):
        yield from (word, f"{side} {word}")


def check_bonus(bonus: Conditions, grid: Grid, kinds: Mapping[str, Kind]) -> None:
    """Raises `BadContent`."""
    pieces = [kind for kind in kinds.values() if kind.role != "mover"]
    names = {name: "" for kind in pieces for seat in _SIDE_NAMES for name in names_for(seat, kind)}
    ScenarioCheck(_only(bonus), grid, names, SIDES, (), ()).run()


def _only(bonus: Conditions) -> ScenarioLevel:
    return ScenarioLevel(game="crownfall", win=(), lose=(), bonus=bonus)


class _Figure(NamedTuple):
    id: int
    seat: Seat
    kind: Kind
    hp: int


class _Field(World[Position]):
    sides = SIDES
    has_reserves = True

    def __init__(self, grid: Grid, kinds: Mapping[str, Kind]) -> None:
        self.grid, self.terrain, self._kinds = grid, {}, kinds

    def pieces(self, state: Position) -> Mapping[Cell, Figure]:
        pieces = state.board.pieces.items()
        return {cell: _Figure(cell, p.seat, p.kind, p.durability) for cell, p in pieces if p.kind is not CROWN}

    def standard_win(self, state: Position, seat: Seat) -> Outcome | None:
        return state.outcome if state.board.crown_taken and state.seat == seat else None

    def standard_words(self, seat: Seat) -> str:
        return "strike the crown" if seat == PLAYER else "the crown is struck"

    def title_of(self, kind: str) -> str:
        side, _, rest = kind.partition(" ")
        if kind not in self._kinds and side in SIDES:
            return f"{'friendly' if SIDES[side] == PLAYER else side} {self.title_of(rest)}"
        return self._kinds[kind].title if kind in self._kinds else kind


class Medals(Scenario[Position]):
    def __init__(self, bonus: Conditions, grid: Grid, kinds: Mapping[str, Kind]) -> None:
        super().__init__(_only(bonus), _Field(grid, kinds), PLAIN * len(grid.cells))

    def is_one(self, piece: Figure | Piece, who: str) -> bool:
        return who in names_for(piece.seat, piece.kind)

    def placing(self, state: Position, piece: Piece) -> Position:
        """Counts it among those that have entered, from which the fallen are told."""
        counts = zip(state.progress.entered, self._fallen, strict=True)
        entered = tuple(count + self.is_one(piece, goal.who) for count, goal in counts)
        return replace(state, progress=replace(state.progress, entered=entered))
