"""The tokens of a JSON text with comments, and the place of each key and entry in it."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from boardgames.engine.errors import BadContent, KeyPath
from boardgames.engine.grid import CELL_NAME
from boardgames.engine.reading.board import ROW_KEYS, squares_in

Token = re.Match[str]
"""Its kind is its `lastgroup`."""

_TOKEN: Final = re.compile(
    r"""(?P<text>    "(?:[^"\\\n]|\\.)*+"? )
      | (?P<comment> //[^\n]* | /\*[\s\S]*?(?:\*/|\Z) )
      | (?P<odd_space> [^\S \n] | [\ufeff\u200b] )
      | (?P<mark>    [{}\[\],:] )
      | (?P<word>    [^\s{}\[\],:"/\ufeff\u200b]+ | / )""",
    re.VERBOSE,
)
_CHARACTER: Final = re.compile(r'\\u....|\\.|[^"]')


class Span(NamedTuple):
    """Counted from 1, as text editors do."""

    line: int
    column: int
    length: int = 1


def tokens(text: str) -> Iterator[Token]:
    return _TOKEN.finditer(text)


def entries(text: str) -> Iterator[tuple[KeyPath, Token]]:
    """The start of the whole, the key of each member of an object, and the start of each entry of a list."""
    steps: list[str | int] = []
    starts_entry = True
    for token in tokens(text):
        if token.lastgroup in ("comment", "odd_space"):
            continue
        if token[0] in ("}", "]"):
            del steps[-1:]
        elif starts_entry:
            if steps:
                steps[-1] = steps[-1] + 1 if isinstance(steps[-1], int) else _name(token)
            yield tuple(steps), token
        if token[0] in ("{", "["):
            steps.append("" if token[0] == "{" else -1)
        starts_entry = token[0] in ("{", "[", ",")


def span_of(text: str, start: int, end: int) -> Span:
    return Span(text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start), end - start)


def locate(problems: Sequence[BadContent], text: str) -> None:
    """Gives each problem its position. What the text lacks is placed at the object that should hold it."""
    if unplaced := [problem for problem in problems if not problem.position]:
        for problem, span in zip(unplaced, places_of(unplaced, text), strict=True):
            if span:
                problem.position, problem.length = span[:2], span.length


def places_of(problems: Sequence[BadContent], text: str) -> list[Span | None]:
    wanted = {problem.key_path[:end] for problem in problems for end in range(len(problem.key_path) + 1)}
    found: dict[KeyPath, Token] = {}
    for path, token in entries(text):
        if path in wanted or (len(path) > 1 and path[-2] in ROW_KEYS):
            found.setdefault(path, token)
        is_entry = path and isinstance(path[-1], int) and path[:-1] in wanted
        if is_entry and (named := (*path[:-1], _name(token))) in wanted:  # Asked for by what it says.
            found.setdefault(named, token)
    return [span_of(text, *_extent(problem, found)) if found else None for problem in problems]


def _extent(problem: BadContent, found: dict[KeyPath, Token]) -> tuple[int, int]:
    path, cell = problem.key_path, problem.cell
    rows = [token for at, token in found.items() if at[:-1] == path] if path and path[-1] in ROW_KEYS else []
    if CELL_NAME.fullmatch(cell) and int(cell[1:]) <= len(rows):
        row, file = rows[-int(cell[1:])], ord(cell[0]) - ord("a")
        characters = _CHARACTER.finditer(row.string, *row.span())
        squares = [char.span() for char in characters for _ in squares_in(_unquoted(f'"{char[0]}"'))]
        return squares[file] if file < len(squares) else row.span()
    while path not in found:
        path = path[:-1]
    return found[path].span()


def _name(token: Token) -> str:
    return _unquoted(token[0]).strip().lower() if token.lastgroup == "text" else token[0]


def _unquoted(literal: str) -> str:
    try:
        return str(json.loads(literal, strict=False))
    except ValueError:
        return literal
