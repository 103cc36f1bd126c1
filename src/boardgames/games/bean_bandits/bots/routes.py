"""Ways through the dungeon for the bandit whose turn it is. Bots and the path preview share them."""

from collections.abc import Iterable
from typing import Final

from boardgames.engine.grid import Cell
from boardgames.engine.search import distances, shortest_path
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.state import Position

TRAP_DETOUR: Final = 4
"""How many steps out of the way a walker goes to avoid a trap: about the rest of a turn."""


class Routes:
    def __init__(self, rules: BanditMoves, state: Position) -> None:
        self.start = state.bandit.at
        self.steps = state.steps
        self.exits = {cell: rules.exits(state, cell) for cell in state.tiles}
        self.traps = {cell for cell in state.tiles if rules.stops_at(state, cell)}

    def onward(self, cell: Cell) -> Iterable[Cell]:
        """A way may end in the dark, but cannot go on through it."""
        return self.exits.get(cell, ())

    def clear(self, cell: Cell) -> Iterable[Cell]:
        """Like `onward`, but a way also ends at a trap."""
        return () if cell in self.traps else self.exits.get(cell, ())

    def steps_from(self, *cells: Cell) -> dict[Cell, int]:
        """To every cell, counting a detour where there is no going round the traps."""
        clear = distances(cells, lambda cell: self.onward(cell) if cell in cells else self.clear(cell))
        if not self.traps:
            return clear
        direct = distances(cells, self.onward)
        return {cell: min(far + TRAP_DETOUR, clear.get(cell, far + TRAP_DETOUR)) for cell, far in direct.items()}

    def to(self, goal: Cell, trap_cost: int = TRAP_DETOUR) -> list[Cell] | None:
        """The cells to enter, on the shortest way when a trap counts as `trap_cost` more steps."""
        path = shortest_path(self.start, goal, self.onward, cost=lambda cell: 1 + trap_cost * (cell in self.traps))
        return path and path[1:]

    def this_turn(self, goal: Cell) -> list[Cell] | None:
        """A way within the steps left: round the traps if there is one, and otherwise the shortest."""
        for trap_cost in (self.steps, 0):
            path = self.to(goal, trap_cost)
            if path and len(path) <= self.steps:
                return path
        return None
