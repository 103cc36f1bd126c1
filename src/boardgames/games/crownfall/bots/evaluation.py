"""How good a board looks for one side, without playing on. Whole numbers only, so that no rounding decides a move."""

from functools import lru_cache, partial
from typing import Final

from boardgames.engine.grid import Cell
from boardgames.engine.memo import Memo
from boardgames.engine.rules import Seat, opponent
from boardgames.games.crownfall.kinds import DEFAULTS
from boardgames.games.crownfall.state import Board
from boardgames.games.crownfall.terrain import Terrain
from boardgames.games.crownfall.tiles import CROWN, SEATS, Kind, Tile

WIN: Final = 100_000
SURE_LEAD: Final = 900
"""The `lead` that wins 85% of games."""
THREAT: Final = 70
"""What it adds to a lead that the other side must guard its crown."""

_WORTH: Final = {"attacker": 100, "defender": 25}
_TRAIT_WORTH: Final = {
    "damage": 10, "charge": 15, "blast": -5, "strikes": 25, "jams": 30, "cleaves": 10, "shoves": 3, "swaps": 5,
    "phases": 20, "musters": 10, "shoots": 20, "shields": 25,
}  # fmt: skip
"""For each point of a trait beyond its default."""
_THREAT_BY_STEPS: Final = (0, 130, 125, 85, 62, 40, 22, 8)
"""What an attacker adds by its king's steps from the opposing crown."""
_OUTPOST_BY_STEPS: Final = (0, 90, 90, 75, 55, 38, 22, 8)
"""The same for a defender that musters."""
_COVER_BY_STEPS: Final = {
    "shields": (0, 75, 12),
    "jams": (0, 55, 45, 15),
    "shoots": (0, 40, 40, 25, 10),
    "strikes": (0, 30, 22, 10),
}
"""What another defender adds by its steps from its own crown, for the first of these traits that it has."""
_PLAIN_COVER: Final = (0, 30, 12)
_WORN: Final = 15
_ROAD: Final = 6
_SPARE_ATTACKER: Final = 45
"""Taken off for each attacker beyond two: they wait for movers, and keep their cards out of the deck."""
_LASTING: Final = {"attacker": 70, "defender": 100, "mover": 30, "crown": 0}
"""What each tile adds to a `lead`. Over a whole game, numbers tell more than a forward post does."""
_TEMPO: Final = 140


def trait_worth(kind: Kind) -> int:
    return sum(each * (getattr(kind, trait) - getattr(DEFAULTS, trait)) for trait, each in _TRAIT_WORTH.items())


class Evaluation:
    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._steps = {seat: self._steps_from(terrain.crowns[seat]) for seat in SEATS}
        self._to_go = {seat: self._steps[opponent(seat)] for seat in SEATS}
        self._values = {seat: Memo(partial(self._by_square, seat)) for seat in SEATS}

    def _steps_from(self, crown: Cell) -> list[int]:
        grid, found = self._terrain.grid, self._terrain.steps_from(crown)
        # A piece can jump into a place that is walled off.
        return [found.get(cell, grid.manhattan(cell, crown) + 1) for cell in grid.cells]

    def _by_square(self, seat: Seat, kind: Kind) -> list[int]:
        grid = self._terrain.grid
        bonuses: tuple[int, ...]
        if kind.role == "attacker" or kind.musters:
            guarded, bonuses = opponent(seat), _THREAT_BY_STEPS if kind.role == "attacker" else _OUTPOST_BY_STEPS
        else:
            guarded = seat
            bonuses = next((cover for trait, cover in _COVER_BY_STEPS.items() if getattr(kind, trait)), _PLAIN_COVER)
        traits = trait_worth(kind)
        return [
            _WORTH[kind.role]
            + traits
            + (bonuses[steps] if steps < len(bonuses) else 8 * (len(bonuses) - steps) - 8)
            - 2 * grid.manhattan(cell, self._terrain.crowns[guarded])
            for cell, steps in enumerate(self._steps[guarded])
        ]

    def score(self, board: Board, seat: Seat) -> int:
        """For the side that has just moved."""
        if board.crown_taken:
            return WIN
        values, fresh, to_go = self._values, self._terrain.durability, self._to_go
        totals, attackers = [0, 0, 0], [0, 0, 0]
        for cell, piece in board.pieces.items():
            if (kind := piece.kind) is CROWN:
                continue
            side = piece.seat
            totals[side] += values[side][kind][cell] - (_WORN if piece.durability < (kind.durability or fresh) else 0)
            if kind.role == "attacker":
                attackers[side] += 1
                if attackers[side] > 2:
                    totals[side] -= _SPARE_ATTACKER
        for mover in board.movers:
            if (path := mover.path) and mover.kind.is_carrier:
                steps = to_go[mover.seat]
                totals[mover.seat] += _ROAD * (steps[mover.cell] - steps[path[-1]])
        return totals[seat] - totals[opponent(seat)]

    def lead(self, board: Board, seat: Seat) -> int:
        """For the side that is about to move: what its chance of winning is read from."""
        tiles: list[Tile] = [*board.pieces.values(), *board.movers]
        numbers = sum(_LASTING[tile.kind.role] * (1 if tile.seat == seat else -1) for tile in tiles)
        return self.score(board, seat) * 3 // 5 + numbers + _TEMPO


evaluation_of = lru_cache(maxsize=16)(Evaluation)
