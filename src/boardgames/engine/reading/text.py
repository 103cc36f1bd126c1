"""From a file's bytes to plain JSON data."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Final

from boardgames.engine.errors import BadContent, KeyPath, check_all
from boardgames.engine.wording import quoted

if TYPE_CHECKING:  # Only a file that is not plain JSON needs the scanner, so the launch goes without.
    from boardgames.engine.reading.scanner import Token

MAX_NESTING: Final = 32
_TOO_DEEP: Final = f"brackets are nested too deeply; the limit is {MAX_NESTING}"

_CURES_BY_CHARACTER: Final = {
    **dict.fromkeys("“”„‟‘’«»", 'curly quote; use "'),
    "'": 'single quote; use "',
    "`": "remove the ``` lines that came with the pasted text",
    "#": "comments start with //",
    "=": "use : between a key and its value",
    ";": "use a comma between entries",
    "": "the file ends too early; a closing } or ] is missing",
}
_CURES_BY_COMPLAINT: Final = {
    "Expecting ',' delimiter": "a comma or a closing bracket is missing before this",
    "Expecting ':' delimiter": "a colon is missing after the key",
    "Expecting property name": 'a key in "double quotes" is needed here',
    "Expecting value": 'a value is needed here; text goes in "double quotes"',
    "Unterminated string": 'this text has no closing "',
    "Invalid control character": 'a closing " is missing, or the text holds a control character',
    "Invalid \\": "a backslash in text must be written twice",
    "Extra data": "there is more after the closing bracket; remove it",
}


def decode(raw: bytes) -> str:
    """Unicode with or without a byte-order mark, else Windows-1252; any line ends."""
    encoding = json.detect_encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError:
        if not encoding.startswith("utf-8"):
            raise BadContent("this is not readable text; save it as UTF-8") from None
        text = raw.removeprefix(b"\xef\xbb\xbf").decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def has_comments(text: str) -> bool:
    from boardgames.engine.reading.scanner import tokens

    return any(token.lastgroup == "comment" for token in tokens(text))


def parse(text: str) -> Any:
    """JSON, with comments and trailing commas allowed and repeated keys refused."""
    try:
        return _load(text)
    except json.JSONDecodeError:
        text = _blank_extras(text)
    if not text.strip():
        raise BadContent("the file is empty", position=(1, 1))
    try:
        return _load(text)
    except json.JSONDecodeError as error:
        raise BadContent(_cure(error), position=(error.lineno, error.colno)) from None


def _load(text: str) -> Any:
    """The standard library reads a sound file many times faster than the scanner, which only explains the rest."""
    repeats = False

    def as_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        nonlocal repeats
        repeats |= len({key.lower() for key, _ in pairs}) < len(pairs)
        return dict(pairs)

    def as_integer(digits: str) -> float:
        # Python refuses to convert thousands of digits; as a float they fail the usual range checks.
        return int(digits) if len(digits) < 100 else float(digits)

    try:
        data = json.loads(text, object_pairs_hook=as_object, parse_int=as_integer)
    except RecursionError:
        check_all(lambda: _layout_problems(text))
        raise
    if repeats or _is_too_deep(data):
        check_all(lambda: _layout_problems(text))
    return data


def _blank_extras(text: str) -> str:
    """Overwrites what JSON forbids with spaces, so that every line and column stays where it was."""
    from boardgames.engine.reading.scanner import tokens

    pieces, done, comma = [], 0, None
    for token in tokens(text):
        word = token[0]
        if word.startswith("/*") and not word[2:].endswith("*/"):
            raise _problem_at(token, "this comment has no closing */")
        pieces += [text[done : token.start()], word.replace("\t", " ")]
        done = token.end()
        if token.lastgroup in ("comment", "odd_space"):
            pieces[-1] = re.sub(r"[^\n]", " ", word)
            continue
        if comma and word in ("]", "}"):
            pieces[comma] = " "
        comma = len(pieces) - 1 if word == "," else None
    return "".join(pieces) + text[done:]


def _cure(error: json.JSONDecodeError) -> str:
    if cure := _CURES_BY_CHARACTER.get(error.doc[error.pos : error.pos + 1]):
        return cure
    line_so_far = error.doc[error.pos - error.colno + 1 : error.pos]
    if "”" in line_so_far and error.msg.startswith("Invalid control"):
        return _CURES_BY_CHARACTER["”"]
    return next((cure for start, cure in _CURES_BY_COMPLAINT.items() if error.msg.startswith(start)), error.msg)


def _layout_problems(text: str) -> Iterator[BadContent]:
    from boardgames.engine.reading.scanner import entries

    seen: set[KeyPath] = set()
    repeated: set[KeyPath] = set()
    for path, token in entries(text):
        if len(path) > MAX_NESTING or (len(path) == MAX_NESTING and token[0] in ("[", "{")):
            raise _problem_at(token, _TOO_DEEP)
        if path in seen:
            repeated.add(path)
            if path[:-1] not in repeated:
                yield _problem_at(token, f"the key {quoted(str(path[-1]))} is repeated; keep one")
        seen.add(path)
    if not repeated:
        raise BadContent(_TOO_DEEP)  # By one empty bracket, which has no entry to point at.


def _problem_at(token: Token, problem: str) -> BadContent:
    from boardgames.engine.reading.scanner import span_of

    return BadContent(problem, position=span_of(token.string, *token.span())[:2])


def _is_too_deep(data: Any) -> bool:
    layer = [data]
    for _ in range(MAX_NESTING + 1):
        containers = [item for item in layer if isinstance(item, dict | list)]
        layer = [child for item in containers for child in (item.values() if isinstance(item, dict) else item)]
    return bool(containers)
