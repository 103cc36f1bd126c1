"""Boards written as rows of text, top row first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from msgspec import Meta

from boardgames.engine.errors import BadContent, Key, check_all
from boardgames.engine.grid import MAX_SIDE, Cell, Grid, grid_of
from boardgames.engine.wording import counted, quoted

ROW_KEYS: Final = ("board", "ground")
"""The keys of a level that hold rows of squares."""


def row_pattern(squares: str, fewest: int = 1, most: int = MAX_SIDE) -> Meta:
    """For a row's schema, given a character class. The reader has its own check, whose message names the square."""
    return Meta(extra_json_schema={"pattern": f"^ *([{squares}] *){{{fewest},{most}}}$"})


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


def read_board(rows: Sequence[str], allowed: str, size: tuple[int, int] | None = None, key: str = "board") -> Board:
    """Letters are read in any case. Without a `size` (width, height), any rectangle within the limit will do."""
    check_all(lambda: board_problems(rows, allowed, size, key))
    lines = [squares_in(row) for row in reversed(rows)]
    return Board(grid_of(len(lines[0]), len(lines)), "".join(lines).upper())


def squares_in(row: str) -> str:
    # A word processor turns three dots into one character.
    return "".join(row.replace("…", "...").split())


def board_problems(
    rows: Sequence[str], allowed: str | None, size: tuple[int, int] | None, key: str = "board"
) -> Iterator[BadContent]:
    """Of its shape alone, if the `allowed` letters are not known."""
    lines = [squares_in(row) for row in rows]
    widths = Counter(map(len, lines))
    if max(len(lines), *widths, 0) > MAX_SIDE:
        raise BadContent(f"{key} is too large; the limit is {MAX_SIDE}x{MAX_SIDE}", at=key)
    if not any(lines):
        raise BadContent(f"{key} is empty; write one text for each row", at=key)
    width, height = size or (next(width for width, _ in widths.most_common() if width), len(lines))
    if len(lines) != height:
        raise BadContent(f"{key} has {counted(len(lines), 'row')}, needs {height}", at=key)
    known = set((allowed or "").upper())
    for index, line in enumerate(lines):
        rank = height - index
        if len(line) != width:
            problem = f"{key} rank {rank} has {counted(len(line), 'square')}, needs {width}"
            yield BadContent(problem, at=Key(key, index))
        elif allowed:
            for file, letter in enumerate(line):
                if letter.upper() not in known:
                    name = grid_of(width, height).names[(rank - 1) * width + file]
                    yield BadContent(
                        f"{key} has {quoted(letter)} on {name}; use one of {' '.join(allowed)}", at=key, cell=name
                    )
