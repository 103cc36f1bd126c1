"""The lines that moves and shots follow over terrain, worked out once for every square."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, Slide, bits_of, cells_of
from boardgames.engine.grid import KNIGHT, ORTHOGONAL, Cell, Direction, Grid
from boardgames.engine.memo import Memo
from boardgames.games.laser_chess.terrain import BARE, LaserTerrain

_MOST_REMEMBERED: Final = 300_000

Ray = tuple[Cell, ...]
Squares = tuple[LaserTerrain, ...]
"""The terrain of each cell."""
Sight = Callable[[Cell, Bits], Bits]
Link = tuple[Bits, Bits]
"""One square, and the squares on the way to it."""
_Page = tuple[Bits, list[Link], dict[Bits, Bits]]
"""For one square: the squares that could block its lines, the lines, and the answers so far."""


class Lines(NamedTuple):
    """A move or an attack, on no board in particular."""

    directions: tuple[Direction, ...]
    reach: int
    is_shot: bool
    passes: int = 0
    """How many pieces it goes through, or over. A move that passes any also jumps terrain."""

    def squares_on(self, grid: Grid) -> int:
        """Roughly how many one piece covers, which is what its lines cost to follow."""
        return len(self.directions) * min(self.reach, max(grid.width, grid.height) // 2)


class Pattern:
    """Get one from `pattern_of`."""

    def __init__(self, lines: Lines, grid: Grid, squares: Squares) -> None:
        self._lines, self._grid, self._squares = lines, grid, squares
        follow = self._shot if lines.is_shot else self._jump if lines.passes else self._walk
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

    def _jump(self, start: Cell, direction: Direction) -> Ray:
        return tuple(c for c in self._grid.ray(start, direction, self._lines.reach) if self._squares[c].is_open)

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

    def _links_from(self, start: Cell) -> Iterator[Link]:
        for ray in self.rays[start]:
            between = 0
            for cell in ray:
                yield 1 << cell, between
                between |= 0 if self._lines.passes >= len(ray) else 1 << cell

    def _links_to(self, end: Cell) -> Iterator[Link]:
        for start in self._starts[end]:
            for ray in self.rays[start]:
                if end in ray:
                    yield 1 << start, 0 if self._lines.passes >= len(ray) else bits_of(ray[: ray.index(end)])

    @cached_property
    def _starts(self) -> list[bytearray]:
        """For each square, the open ones whose lines lead to it."""
        starts = [bytearray() for _ in self.rays]
        for start, rays in enumerate(self.rays):
            for cell in set().union(*rays) if self._squares[start].is_open else ():
                starts[cell].append(start)
        return starts

    @cached_property
    def reach(self) -> Sight:
        """From a square and the occupied squares: where its lines lead, with the piece that stops each."""
        return _line_of_sight(self._links_from, self._lines.passes)

    @cached_property
    def sources(self) -> Sight:
        """Likewise, the squares whose lines lead here."""
        return _line_of_sight(self._links_to, self._lines.passes)

    @cached_property
    def backwards(self) -> Callable[[Bits, Bits], Bits]:
        """From some squares and the free ones, which must be open ground: the free ones whose lines lead to any."""
        directions, reach, *_ = self._lines
        if self._slides:
            return Slide(self._grid, ((-files, -ranks) for files, ranks in directions), reach)
        sources, ground = self.sources, bits_of(cell for cell, terrain in enumerate(self._squares) if terrain.is_open)
        return lambda ends, free: union(sources(end, ground & ~free) for end in cells_of(ends)) & free

    @cached_property
    def _slides(self) -> bool:
        """Whether all its lines are straight and alike, so that many can be followed at once."""
        _, _, is_shot, passes = self._lines
        return not passes and all(terrain is BARE if is_shot else terrain.cost == 1 for terrain in self._squares)

    def work_back(self, calls: int, ends: Bits) -> int:
        """What that many calls of `backwards` take, from these squares in all."""
        covered = self._lines.squares_on(self._grid)
        return calls * (8 + 2 * covered) if self._slides else 12 * calls + ends.bit_count() * (6 + covered // 3)

    def path(self, start: Cell, end: Cell, occupied: Bits) -> Ray:
        """The shortest clear line, from the square after `start` up to `end`. Empty if there is none."""
        ways = (ray[: ray.index(end) + 1] for ray in self.rays[start] if end in ray)
        clear = (way for way in ways if (bits_of(way[:-1]) & occupied).bit_count() <= self._lines.passes)
        return min(clear, key=len, default=())

    def pieces_met(self, start: Cell, target: Cell, occupied: Bits) -> Ray:
        """All that a shot at `target` passes through or stops at, nearest first. The target may be any of them."""
        way = self.path(start, target, occupied)
        ray = next(ray for ray in self.rays[start] if ray[: len(way)] == way)
        return tuple(dict.fromkeys([cell for cell in ray if occupied >> cell & 1][: self._lines.passes + 1]))


@lru_cache(maxsize=64)
def pattern_of(lines: Lines, grid: Grid, squares: Squares = ()) -> Pattern:
    return Pattern(lines, grid, squares or (BARE,) * len(grid.cells))


def union(sets: Iterable[Bits]) -> Bits:
    total = 0
    for bits in sets:
        total |= bits
    return total


class _Shelf:
    """One limit on all that every pattern remembers, since a level may have hundreds of patterns."""

    def __init__(self) -> None:
        self._tables: dict[int, dict[Cell, _Page]] = {}
        self._entries = 0

    def note(self, table: dict[Cell, _Page], entries: int) -> None:
        if self._entries > _MOST_REMEMBERED:
            full, self._tables, self._entries = self._tables, {}, 0
            for old in list(full.values()):
                old.clear()
        self._tables[id(table)] = table
        self._entries += entries


_SHELF: Final = _Shelf()


def _line_of_sight(links_of: Callable[[Cell], Iterable[Link]], passes: int) -> Sight:
    """Bots ask this millions of times, so each answer is kept under the few squares that could change it."""

    def page_for(cell: Cell) -> _Page:
        links = list(links_of(cell))
        _SHELF.note(pages, 2 * len(links) + 3)
        return union(between for _, between in links), links, {}

    pages = Memo(page_for)

    def seen_from(cell: Cell, occupied: Bits) -> Bits:
        may_block, links, known = pages[cell]
        blockers = occupied & may_block
        if blockers in known:
            return known[blockers]
        seen = 0
        for square, between in links:
            if not between & blockers or (passes and (between & blockers).bit_count() <= passes):
                seen |= square
        _SHELF.note(pages, 1)
        known[blockers] = seen
        return seen

    return seen_from
