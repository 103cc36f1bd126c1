"""Finding the place in a file's text that an error is about."""

import re
from typing import Final, NamedTuple

from boardgames.engine.errors import BadContent
from boardgames.engine.grid import CELL_NAME

_TOKEN: Final = re.compile(r'//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|"(?:[^"\\\n]|\\.)*+"?|[{}\[\],:]|[^\s{}\[\],:"/]+')

_Path = tuple[str, ...]


class Span(NamedTuple):
    """Counted from 1, as text editors do."""

    line: int
    column: int
    length: int = 1


def place_of(error: BadContent, text: str) -> Span | None:
    if error.position:
        return Span(*error.position)
    tokens = _tokens_by_path(text)
    path = tuple(part for part in re.split(r"\.| entry ", error.key) if part)
    if unknown := re.match(r'unknown (?:key|word|room) "([^"]*)"', error.problem):
        path = (*path, unknown[1].lower())
    if not path:
        return _on_board(error, text, tokens)
    if error.cell and (*path, error.cell) in tokens:
        path = (*path, error.cell)
    while path and path not in tokens:
        path = path[:-1]
    return _span(text, *tokens[path].span()) if path else None


def _on_board(error: BadContent, text: str, tokens: dict[_Path, re.Match[str]]) -> Span | None:
    rows = [token for path, token in tokens.items() if len(path) == 2 and path[0] == "board"]
    if CELL_NAME.fullmatch(error.cell) and int(error.cell[1:]) <= len(rows):
        row, file = rows[-int(error.cell[1:])], ord(error.cell[0]) - ord("a")
        letters = [row.start() + found.start() for found in re.finditer(r'[^\s"]', row[0])]
        return _span(text, letters[file], letters[file] + 1) if file < len(letters) else _span(text, *row.span())
    numbered = re.match(r"board row (\d+)", error.problem)
    token = tokens.get(("board", numbered[1]) if numbered else ("board",))
    return _span(text, *token.span()) if token and error.problem.startswith("board") else None


def _tokens_by_path(text: str) -> dict[_Path, re.Match[str]]:
    """The key of each member of an object, and the start of each entry of a list."""
    found: dict[_Path, re.Match[str]] = {}
    steps: list[str] = []
    in_list: list[bool] = []
    starts_entry = False
    for token in _TOKEN.finditer(text):
        word = token[0]
        if word.startswith("/") or word == ":":
            continue
        if word in "}]":
            del steps[-1:], in_list[-1:]
        elif starts_entry and steps and word != ",":
            steps[-1] = str(int(steps[-1]) + 1) if in_list[-1] else word.strip('"').strip().lower()
            found.setdefault(tuple(steps), token)
        if word in "{[":
            steps.append("0")
            in_list.append(word == "[")
        starts_entry = word in "{[,"
    return found


def _span(text: str, start: int, end: int) -> Span:
    return Span(text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start), end - start)
