"""The lines that moves and shots follow over terrain, worked out once for every square."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, Slide, bits_of, cells_of
from boardgames.engine.grid import KNIGHT, ORTHOGONAL, Cell, Direction, Grid
from boardgames.games.laser_chess.terrain import BARE, LaserTerrain

_MOST_REMEMBERED: Final = 2048

Ray = tuple[Cell, ...]
Squares = tuple[LaserTerrain, ...]
"""The terrain of each cell."""
Sight = Callable[[Cell, Bits], Bits]
Link = tuple[Bits, Bits]
"""One square, and the squares on the way to it."""


class Lines(NamedTuple):
    """A move or an attack, on no board in particular."""

    directions: tuple[Direction, ...]
    reach: int
    is_shot: bool


class Pattern:
    """Get one from `pattern_of`."""

    def __init__(self, lines: Lines, grid: Grid, squares: Squares) -> None:
        self._lines, self._grid, self._squares = lines, grid, squares
        follow = self._shot if lines.is_shot else self._walk
        self.rays = tuple(tuple(filter(None, (follow(cell, way) for way in lines.directions))) for cell in grid.cells)
        """From each square, the squares along each line if no piece is in the way. A shot's include its mirrors."""

    def _walk(self, start: Cell, direction: Direction) -> Ray:
        ray, steps_left = [], self._lines.reach
        for cell in self._grid.ray(start, direction, steps_left):
            steps_left -= 1 if direction in KNIGHT else self._squares[cell].cost or 1
            if steps_left < 0 or not self._squares[cell].is_open:
                break
            ray.append(cell)
        return tuple(ray)

    def _shot(self, start: Cell, direction: Direction) -> Ray:
        """Light can always be traced back, so the only loop that mirrors can make ends at the shooter."""
        ray: list[Cell] = []
        cell, range_left = start, self._lines.reach
        while range_left and (onward := self._grid.step(cell, direction)) is not None and onward != start:
            cell, range_left, terrain = onward, range_left - 1, self._squares[onward]
            if terrain.is_mirror and direction in ORTHOGONAL:
                sign = 1 if terrain.shots == "mirror-right" else -1
                direction, range_left = (sign * direction[1], sign * direction[0]), self._lines.reach
            elif terrain.shots != "pass":
                return (*ray, cell) if terrain.is_open else tuple(ray)
            ray.append(cell)
        return tuple(ray)

    @cached_property
    def _links(self) -> tuple[list[list[Link]], list[list[Link]]]:
        """For each square: where its lines lead, and whose lines lead to it."""
        outward: list[list[Link]] = [[] for _ in self.rays]
        inward: list[list[Link]] = [[] for _ in self.rays]
        for start, rays in enumerate(self.rays):
            for ray in rays:
                between = 0
                for cell in ray:
                    outward[start].append((1 << cell, between))
                    if self._squares[start].is_open:
                        inward[cell].append((1 << start, between))
                    between |= 1 << cell
        return outward, inward

    @cached_property
    def reach(self) -> Sight:
        """From a square and the occupied squares: where its lines lead, with the piece that stops each."""
        return _line_of_sight(self._links[0])

    @cached_property
    def sources(self) -> Sight:
        """Likewise, the squares whose lines lead here."""
        return _line_of_sight(self._links[1])

    @cached_property
    def backwards(self) -> Callable[[Bits, Bits], Bits]:
        """From some squares and the free ones, which must be open ground: the free ones whose lines lead to any."""
        directions, reach, is_shot = self._lines
        if all(terrain is BARE if is_shot else terrain.cost == 1 for terrain in self._squares):
            return Slide(self._grid, ((-files, -ranks) for files, ranks in directions), reach)
        sources, ground = self.sources, bits_of(cell for cell, terrain in enumerate(self._squares) if terrain.is_open)
        return lambda ends, free: union(sources(end, ground & ~free) for end in cells_of(ends)) & free

    def path(self, start: Cell, end: Cell, occupied: Bits) -> Ray:
        """The shortest clear line, from the square after `start` up to `end`. Empty if there is none."""
        ways = (ray[: ray.index(end) + 1] for ray in self.rays[start] if end in ray)
        return min((way for way in ways if not bits_of(way[:-1]) & occupied), key=len, default=())


@lru_cache(maxsize=128)
def pattern_of(lines: Lines, grid: Grid, squares: Squares = ()) -> Pattern:
    return Pattern(lines, grid, squares or (BARE,) * len(grid.cells))


def union(sets: Iterable[Bits]) -> Bits:
    total = 0
    for bits in sets:
        total |= bits
    return total


def _line_of_sight(links: list[list[Link]]) -> Sight:
    """Bots ask this millions of times, so each answer is kept under the few squares that could change it."""
    may_block = [union(between for _, between in own) for own in links]
    answers: list[dict[Bits, Bits]] = [{} for _ in links]

    def seen_from(cell: Cell, occupied: Bits) -> Bits:
        blockers, known = occupied & may_block[cell], answers[cell]
        if blockers in known:
            return known[blockers]
        seen = 0
        for square, between in links[cell]:
            if not between & blockers:
                seen |= square
        if len(known) < _MOST_REMEMBERED:
            known[blockers] = seen
        return seen

    return seen_from
