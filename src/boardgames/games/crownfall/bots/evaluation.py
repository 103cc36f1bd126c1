"""How good a board looks for one side, without playing on. Whole numbers only, so that no rounding decides a move."""

from functools import lru_cache
from typing import Final

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat, opponent
from boardgames.games.crownfall.state import Board
from boardgames.games.crownfall.terrain import Terrain
from boardgames.games.crownfall.tiles import CROWN, GUST, KINDS, SEATS, Kind

WIN: Final = 100_000

_WORTH: Final = {"sword": 100, "hammer": 110, "lance": 115, "bomb": 95, "wall": 25, "guard": 50, "tower": 55}
_THREAT_BY_STEPS: Final = (0, 130, 125, 85, 62, 40, 22, 8)
"""What an attacker adds by its king's steps from the opposing crown."""
_COVER_BY_STEPS: Final = {"wall": (0, 30, 12), "guard": (0, 30, 22, 10), "tower": (0, 55, 45, 15)}
"""What a defender adds by its steps from its own."""
_WORN: Final = 15
_ROAD: Final = 6
_SPARE_ATTACKER: Final = 45
"""Taken off for each attacker beyond two: they wait for movers, and keep their cards out of the deck."""


class Evaluation:
    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._steps = {seat: self._steps_from(terrain.crowns[seat]) for seat in SEATS}
        pieces = [CROWN, *(KINDS[name] for name in _WORTH)]
        self._values = {seat: {kind: self._by_square(seat, kind) for kind in pieces} for seat in SEATS}

    def _steps_from(self, crown: Cell) -> list[int]:
        grid, found = self._terrain.grid, self._terrain.steps_from(crown)
        # A Knight can jump into a place that is walled off.
        return [found.get(cell, grid.manhattan(cell, crown) + 1) for cell in grid.cells]

    def _by_square(self, seat: Seat, kind: Kind) -> list[int]:
        grid = self._terrain.grid
        if kind is CROWN:
            return [0] * len(grid.cells)
        guarded = opponent(seat) if kind.role == "attacker" else seat
        bonuses = _THREAT_BY_STEPS if kind.role == "attacker" else _COVER_BY_STEPS[kind.name]
        return [
            _WORTH[kind.name]
            + (bonuses[steps] if steps < len(bonuses) else 8 * (len(bonuses) - steps) - 8)
            - 2 * grid.manhattan(cell, self._terrain.crowns[guarded])
            for cell, steps in enumerate(self._steps[guarded])
        ]

    def score(self, board: Board, seat: Seat) -> int:
        """For the side that has just moved."""
        if board.crown_taken:
            return WIN
        values, fresh = self._values, self._terrain.durability
        totals, attackers = [0, 0, 0], [0, 0, 0]
        for cell, piece in board.pieces.items():
            totals[piece.seat] += values[piece.seat][piece.kind][cell] - (_WORN if piece.durability < fresh else 0)
            attackers[piece.seat] += piece.kind.role == "attacker"
        for mover in board.movers:
            if mover.path and mover.kind is not GUST:
                steps = self._steps[opponent(mover.seat)]
                totals[mover.seat] += _ROAD * (steps[mover.cell] - steps[mover.path[-1]])
        for side in SEATS:
            totals[side] -= _SPARE_ATTACKER * max(0, attackers[side] - 2)
        return totals[seat] - totals[opponent(seat)]


evaluation_of = lru_cache(maxsize=16)(Evaluation)
