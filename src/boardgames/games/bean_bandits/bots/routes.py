"""Ways through the dungeon for the bandit whose turn it is. Bots and the path preview share them."""

from collections.abc import Iterable
from typing import Final

from boardgames.engine.grid import Cell
from boardgames.engine.search import costs_from, distances, shortest_path
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.state import Position

TRAP_DETOUR: Final = 4
"""How many steps out of the way a walker goes to avoid a trap: about the rest of a turn."""
DIGGING: Final = 2
"""About how many steps it takes to get one cell further through the dark."""


class Steps(dict[Cell, int]):
    """A cell that nothing leads to counts as far away."""

    def __missing__(self, _cell: Cell) -> int:
        return 30


class Routes:
    def __init__(self, rules: BanditMoves, state: Position) -> None:
        self.start = state.bandit.at
        self.steps = state.steps
        self.exits = {cell: rules.exits(state, cell) for cell in state.tiles}
        self.traps = {cell for cell in state.tiles if rules.stops_at(state, cell)}
        changes = {cell: rules.step_changes.get(tile.kind, 0) for cell, tile in state.tiles.items()}
        self.tolls = {cell: -change for cell, change in changes.items() if change < 0}
        self._rules, self._tiles = rules, state.tiles

    def onward(self, cell: Cell) -> Iterable[Cell]:
        """A way may end in the dark, but cannot go on through it."""
        return self.exits.get(cell, ())

    def clear(self, cell: Cell) -> Iterable[Cell]:
        """Like `onward`, but a way also ends at a trap."""
        return () if cell in self.traps else self.exits.get(cell, ())

    def steps_from(self, *cells: Cell) -> dict[Cell, int]:
        """To every cell, counting a detour where there is no going round the traps."""
        if self._rules.is_scattered or self.tolls:
            return Steps(costs_from(cells, self._with_digging))
        clear = distances(cells, lambda cell: self.onward(cell) if cell in cells else self.clear(cell))
        if not self.traps:
            return clear
        direct = distances(cells, self.onward)
        return {cell: min(far + TRAP_DETOUR, clear.get(cell, far + TRAP_DETOUR)) for cell, far in direct.items()}

    def _with_digging(self, cell: Cell) -> Iterable[tuple[Cell, int]]:
        """Each way on with its cost, and a guess at the ways that are not dug yet."""
        if cell in self.exits:
            return [(to, 1 + TRAP_DETOUR * (to in self.traps) + self.tolls.get(to, 0)) for to in self.exits[cell]]
        links, tiles = self._rules.dungeon.links[cell], self._tiles
        return [(to, DIGGING) for _, to, back in links if to not in tiles or tiles[to].doors & back]

    def to(self, goal: Cell, trap_cost: int = TRAP_DETOUR) -> list[Cell] | None:
        """The cells to enter, on the shortest way when a trap counts as `trap_cost` more steps."""

        def cost(cell: Cell) -> int:
            return 1 + trap_cost * (cell in self.traps) + self.tolls.get(cell, 0)

        path = shortest_path(self.start, goal, self.onward, cost=cost)
        return path and path[1:]

    def this_turn(self, goal: Cell) -> list[Cell] | None:
        """A way within the steps left: round the traps if there is one, and otherwise the shortest."""
        for trap_cost in (self.steps, 0):
            path = self.to(goal, trap_cost)
            if path and len(path) + sum(self.tolls.get(cell, 0) for cell in path[:-1]) <= self.steps:
                return path
        return None
