"""From a file's bytes to plain JSON data."""

import json
import re
from typing import Any, Final

from boardgames.engine.errors import BadContent
from boardgames.engine.wording import quoted

MAX_NESTING: Final = 32

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = r"//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)"
_COMMENTS = re.compile(f"{_STRING}|{_COMMENT}")
_ODD_SPACES = re.compile(rf"{_STRING}|[^\S \n]|[\ufeff\u200b]")
_TRAILING_COMMAS = re.compile(rf"{_STRING}|,(?=\s*+[\]}}])")
_KEYS_AND_BRACES = re.compile(rf"({_STRING})(\s*+:)?|[{{}}]")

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
    return any(found[0].startswith("/") for found in _COMMENTS.finditer(text))


def parse(text: str) -> Any:
    """JSON, with comments and trailing commas allowed and repeated keys refused."""
    try:
        data = _load(text)
    except json.JSONDecodeError:
        text = _blank_extras(text)
        if not text.strip():
            raise BadContent("the file is empty") from None
        try:
            data = _load(text)
        except json.JSONDecodeError as error:
            raise BadContent(_cure(error), position=(error.lineno, error.colno)) from None
    _check_nesting(data)
    return data


def _load(text: str) -> Any:
    def as_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len({key.lower() for key, _ in pairs}) < len(pairs):
            raise _repeated_key(text)
        return dict(pairs)

    def as_integer(digits: str) -> float:
        # Python refuses to convert thousands of digits; as a float they fail the usual range checks.
        return int(digits) if len(digits) < 100 else float(digits)

    try:
        return json.loads(text, object_pairs_hook=as_object, parse_int=as_integer)
    except RecursionError:
        raise _too_deep() from None


def _blank_extras(text: str) -> str:
    """Overwrites what JSON forbids with spaces, so that every line and column stays where it was."""

    def blank(found: re.Match[str]) -> str:
        token = found[0]
        if token.startswith('"'):
            return token.replace("\t", " ")
        if token.startswith("/*") and not token[2:].endswith("*/"):
            raise BadContent("this comment has no closing */", position=_position(text, found.start()))
        return re.sub(r"[^\n]", " ", token)

    for extras in (_COMMENTS, _ODD_SPACES, _TRAILING_COMMAS):
        text = extras.sub(blank, text)
    return text


def _cure(error: json.JSONDecodeError) -> str:
    if cure := _CURES_BY_CHARACTER.get(error.doc[error.pos : error.pos + 1]):
        return cure
    line_so_far = error.doc[error.pos - error.colno + 1 : error.pos]
    if "”" in line_so_far and error.msg.startswith("Invalid control"):
        return _CURES_BY_CHARACTER["”"]
    return next((cure for start, cure in _CURES_BY_COMPLAINT.items() if error.msg.startswith(start)), error.msg)


def _repeated_key(text: str) -> BadContent:
    open_objects: list[set[str]] = []
    for found in _KEYS_AND_BRACES.finditer(text):
        if found[0] == "{":
            open_objects.append(set())
        elif found[0] == "}":
            open_objects.pop()
        elif found[2]:
            key = json.loads(found[1]).lower()
            if key in open_objects[-1]:
                place = _position(text, found.start())
                return BadContent(f"the key {quoted(key)} is repeated; keep one", position=place)
            open_objects[-1].add(key)
    raise AssertionError("the parser saw a repeated key")


def _position(text: str, index: int) -> tuple[int, int]:
    return text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)


def _check_nesting(data: Any) -> None:
    layer = [data]
    for _ in range(MAX_NESTING + 1):
        containers = [item for item in layer if isinstance(item, dict | list)]
        if not containers:
            return
        layer = [child for item in containers for child in (item.values() if isinstance(item, dict) else item)]
    raise _too_deep()


def _too_deep() -> BadContent:
    return BadContent(f"brackets are nested too deeply; the limit is {MAX_NESTING}")
