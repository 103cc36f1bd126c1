"""Ranges and shortest paths. The caller says where a step may go, so any board will do."""

import heapq
from collections.abc import Callable, Iterable, Mapping

from boardgames.engine.grid import Cell

Steps = Callable[[Cell], Iterable[Cell]]


def distances(starts: Iterable[Cell], steps: Steps, limit: int | None = None) -> dict[Cell, int]:
    """Breadth-first: the fewest steps to every cell within `limit`, nearest first."""
    found = dict.fromkeys(starts, 0)
    frontier = list(found)
    depth = 0
    while frontier and (limit is None or depth < limit):
        depth += 1
        reached = []
        for cell in frontier:
            for onward in steps(cell):
                if onward not in found:
                    found[onward] = depth
                    reached.append(onward)
        frontier = reached
    return found


def costs_from(
    starts: Iterable[Cell], steps: Callable[[Cell], Iterable[tuple[Cell, int]]], limit: int | None = None
) -> dict[Cell, int]:
    """Dijkstra: as `distances`, where each step comes with its cost."""
    found: dict[Cell, int] = {}
    queue = sorted((0, cell) for cell in starts)
    while queue:
        spent, cell = heapq.heappop(queue)
        if cell not in found:
            found[cell] = spent
            for onward, cost in steps(cell):
                if onward not in found and (limit is None or spent + cost <= limit):
                    heapq.heappush(queue, (spent + cost, onward))
    return found


def shortest_path(
    start: Cell,
    goal: Cell,
    steps: Steps,
    estimate: Callable[[Cell, Cell], int] = lambda _cell, _goal: 0,
    cost: Callable[[Cell], int] = lambda _cell: 1,
) -> list[Cell] | None:
    """A*: the cheapest way, with both ends. `cost` is for entering a cell; `estimate` must never guess high."""
    spent = {start: 0}
    came_from: dict[Cell, Cell] = {}
    queue = [(0, start)]
    while queue:
        _, cell = heapq.heappop(queue)
        if cell == goal:
            return _walk_back(came_from, goal)
        for onward in steps(cell):
            total = spent[cell] + cost(onward)
            if onward not in spent or total < spent[onward]:
                spent[onward] = total
                came_from[onward] = cell
                heapq.heappush(queue, (total + estimate(onward, goal), onward))
    return None


def _walk_back(came_from: Mapping[Cell, Cell], end: Cell) -> list[Cell]:
    path = [end]
    while path[-1] in came_from:
        path.append(came_from[path[-1]])
    return path[::-1]
