"""Boards written as rows of text, top row first."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from boardgames.engine.errors import BadContent
from boardgames.engine.grid import MAX_SIDE, Cell, Grid, grid_of
from boardgames.engine.wording import counted, quoted


class Board(NamedTuple):
    grid: Grid
    letters: str
    """One upper-case character for each cell, in cell order."""

    def find(self, letters: str) -> list[Cell]:
        return [cell for cell, letter in enumerate(self.letters) if letter in letters]

    def rows(self) -> tuple[str, ...]:
        """The standard spelling."""
        width = self.grid.width
        starts = reversed(range(0, len(self.letters), width))
        return tuple(" ".join(self.letters[start : start + width]) for start in starts)


def read_board(rows: Sequence[str], allowed: str, size: tuple[int, int] | None = None) -> Board:
    """`allowed` is in upper case. Without a `size` (width, height), any rectangle within the limit will do."""
    # A word processor turns three dots into one character.
    lines = ["".join(row.replace("…", "...").split()) for row in rows]
    widths = Counter(map(len, lines))
    if max(len(lines), *widths, 0) > MAX_SIDE:
        raise BadContent(f"board is too large; the limit is {MAX_SIDE}x{MAX_SIDE}")
    if not any(lines):
        raise BadContent("board is empty; write one text for each row")
    width, height = size or (next(width for width, _ in widths.most_common() if width), len(lines))
    if len(lines) != height:
        raise BadContent(f"board has {counted(len(lines), 'row')}, needs {height}")
    for number, line in enumerate(lines, start=1):
        if len(line) != width:
            raise BadContent(f"board row {number} has {counted(len(line), 'square')}, needs {width}")

    grid = grid_of(width, height)
    written = "".join(reversed(lines))
    known = set(allowed)
    for cell, letter in enumerate(written):
        if letter.upper() not in known:
            name, row = grid.names[cell], height - cell // width
            problem = f"board row {row} has {quoted(letter)} on {name}; use one of {' '.join(allowed)}"
            raise BadContent(problem, cell=name)
    return Board(grid, written.upper())
