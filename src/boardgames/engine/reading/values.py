"""From plain JSON data to typed structs, forgiving spelling and naming the key of any mistake.

msgspec's own conversion is strict and speaks to programmers, so this walks msgspec's description of the type.
"""

import math
import re
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, NoReturn, TypeVar, cast

from msgspec import Meta
from msgspec import inspect as types

from boardgames.engine.errors import MOST_PROBLEMS, BadContent, Key, KeyPath, NewerFormat, problems_of, raise_all
from boardgames.engine.wording import counted, quoted, slip_for, suggestion, unknown

T = TypeVar("T")

Word = Annotated[str, Meta(extra={"word": True})]
"""A name or a square: read in any letter case, kept in lower case."""

_NUMBER = re.compile(r"[+-]?[0-9]{1,30}(\.[0-9]{0,30})?")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_List = types.ListType | types.VarTupleType | types.TupleType
_OBJECTS = (types.StructType, types.DictType)
_UNREAD = object()
"""In place of a value that has a problem."""


class _UnreadKey(BadContent):
    """Stops a check that asks for a key whose value could not be read: what it found would only follow from that."""


def convert(data: Any, kind: type[T], key: str = "", complete: Callable[[T], T] | None = None) -> T:
    """Raises `BadContent`, with every problem.

    `complete` checks the result and gives its final form. It is tried even on a struct with problems, to find more.
    """
    found: list[BadContent] = []
    value = _convert(data, _describe(cast(Any, kind)), Key(key).path, found)
    if found and complete and value is not _UNREAD:
        found += [problem for problem in problems_of(lambda: complete(value)) if not isinstance(problem, _UnreadKey)]
    raise_all(found)
    return complete(value) if complete else cast(T, value)


def lookup(data: Any, name: str) -> Any:
    """One key of a file's outermost object, in any letter case, before the rest can be read."""
    if not isinstance(data, dict):
        raise BadContent(f"needs an object in {{curly brackets}}, not {_show(data)}")
    return next((value for key, value in data.items() if _fold(key) == name), None)


def is_note(key: str) -> bool:
    """An author's own, which the program keeps and does not read."""
    return key.strip().startswith("_")


def check_version(data: Any, newest: int, name: str = "format") -> None:
    """Call this first: a later version's new keys would otherwise look like typing mistakes."""
    version = lookup(data, name)
    if version is not None and convert(version, int, name) > newest:
        problem = f"this file has version {version}, newer than {newest}; upgrade boardgames to open it"
        raise NewerFormat(problem, key=name)


@cache
def _describe(kind: Any) -> types.Type:
    return types.type_info(kind)


def _convert(value: Any, kind: types.Type, path: KeyPath, found: list[BadContent]) -> Any:
    if len(found) > MOST_PROBLEMS:
        return _UNREAD
    try:
        match kind:
            case types.Metadata():
                result = _convert(value, kind.type, path, found)
                return _fold(result) if kind.extra and kind.extra.get("word") and result is not _UNREAD else result
            case types.UnionType():
                return _convert(value, _member_for(value, kind, path), path, found)
            case types.AnyType():
                return value
            case types.StructType() if isinstance(value, dict):
                return _struct(value, kind, path, found)
            case types.DictType() if isinstance(value, dict):
                return _mapping(value, kind, path, found)
            case types.ListType() | types.VarTupleType() | types.TupleType() if isinstance(value, list):
                return _sequence(value, kind, path, found)
            case _:
                return _scalar(value, kind, path)
    except BadContent as problem:
        found.append(problem)
        return _UNREAD


def _scalar(value: Any, kind: types.Type, path: KeyPath) -> Any:
    word = _fold(value) if isinstance(value, str) else None
    match kind:
        case types.NoneType() if value is None:
            return None
        case types.BoolType() if isinstance(value, bool) or word in ("true", "false"):
            return value is True or word == "true"
        case types.StrType() if isinstance(value, str):
            return _LONE_SURROGATE.sub("\ufffd", value)
        case types.LiteralType() if word is not None:
            if word not in kind.values:
                raise BadContent(f"unknown word {quoted(value)}; {suggestion(word, _words(kind))}", key=Key(*path))
            return word
        case types.IntType() | types.FloatType() if (number := _number(value, kind)) is not None:
            return number
    raise BadContent(f"needs {_wanted(kind)}, not {_show(value)}", key=Key(*path))


def _number(value: Any, kind: types.IntType | types.FloatType) -> float | None:
    if isinstance(value, str) and (digits := _NUMBER.fullmatch(value.strip())):
        value = float(value) if digits[1] else int(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not math.isfinite(value):
        return None
    if (kind.ge is not None and value < kind.ge) or (kind.le is not None and value > kind.le):
        return None
    if isinstance(kind, types.FloatType):
        return float(value)
    return int(value) if value == int(value) and value % (kind.multiple_of or 1) == 0 else None


def _struct(value: dict[str, Any], kind: types.StructType, path: KeyPath, found: list[BadContent]) -> Any:
    fields = {field.encode_name: field for field in kind.fields}
    written, values = _folded(value, path), {}
    for name, item in written.items():
        if name in fields:
            values[fields[name].name] = _convert(item, fields[name].type, (*path, name), found)
        elif len(found) <= MOST_PROBLEMS and not is_note(name):
            found.append(BadContent(unknown("key", name, fields), key=Key(*path), at=name))
            if (meant := slip_for(name, list(fields))) and meant not in written:
                values[fields[meant].name] = _UNREAD
    for name, field in fields.items():
        if field.required and field.name not in values:
            found.append(BadContent(f'the key "{name}" is missing; it needs {_wanted(field.type)}', key=Key(*path)))
            values[field.name] = _UNREAD
    unread = tuple(name for name, item in values.items() if item is _UNREAD) if found else ()
    return (_lacking(kind.cls, unread) if unread else kind.cls)(**values)


@cache
def _lacking(struct: type, names: tuple[str, ...]) -> type:
    """The struct's type, but asking for one of these keys raises `_UnreadKey`."""

    def stop(_: object) -> NoReturn:
        raise _UnreadKey("")

    return type(struct.__name__, (struct,), dict.fromkeys(names, property(stop)))


def _mapping(value: dict[str, Any], kind: types.DictType, path: KeyPath, found: list[BadContent]) -> Any:
    result = {}
    for name, item in _folded(value, path).items():
        if is_note(name) and not (isinstance(item, dict) and isinstance(_bare(kind.value_type), types.StructType)):
            continue  # Otherwise it defines something, such as a kind, whose name begins like a note.
        known = len(found)
        converted = _convert(name, kind.key_type, path, found)
        for problem in found[known:]:
            problem.key_path = (*path, name)
        if converted in result and converted is not _UNREAD:
            raise _repeated(name, path)
        result[converted] = _convert(item, kind.value_type, (*path, name), found)
    return _UNREAD if found and (_UNREAD in result or _UNREAD in result.values()) else result


def _sequence(value: list[Any], kind: _List, path: KeyPath, found: list[BadContent]) -> Any:
    if isinstance(kind, types.TupleType):
        item_kinds = kind.item_types
        fewest = most = len(item_kinds)
    else:
        item_kinds = (kind.item_type,) * len(value)
        fewest, most = kind.min_length or 0, kind.max_length or len(value)
    if not fewest <= len(value) <= most:
        bound = "" if isinstance(kind, types.TupleType) else "at least " if len(value) < fewest else "at most "
        needed = fewest if len(value) < fewest else most
        raise BadContent(f"has {counted(len(value), 'entry', 'entries')}, needs {bound}{needed}", key=Key(*path))
    pairs = enumerate(zip(value, item_kinds, strict=True))
    items = [_convert(item, item_kind, (*path, index), found) for index, (item, item_kind) in pairs]
    if found and _UNREAD in items:
        return _UNREAD
    return items if isinstance(kind, types.ListType) else tuple(items)


def _member_for(value: Any, union: types.UnionType, path: KeyPath) -> types.Type:
    """The one member of a union that has the value's shape, so that its own message is the one shown."""
    for member in union.types:
        bare = _bare(member)
        if isinstance(bare, types.NoneType):
            fits = value is None
        elif isinstance(bare, _List):
            fits = isinstance(value, list)
        elif isinstance(bare, _OBJECTS):
            fits = isinstance(value, dict)
        else:
            fits = isinstance(value, str | int | float)
        if fits:
            return member
    raise BadContent(f"needs {_wanted(union)}, not {_show(value)}", key=Key(*path))


def _wanted(kind: types.Type) -> str:
    match kind := _bare(kind):
        case types.UnionType():
            return " or ".join(_wanted(member) for member in kind.types)
        case types.IntType() | types.FloatType():
            noun = "a number" if isinstance(kind, types.FloatType) else "a whole number"
            noun = "an even number" if kind.multiple_of == 2 else noun
            low = "" if kind.ge is None else f" from {kind.ge}"
            return noun + low + ("" if kind.le is None else f" up to {kind.le}")
        case types.LiteralType():
            return f"one of {', '.join(_words(kind))}"
        case types.StrType():
            return 'text in "double quotes"'
        case types.BoolType():
            return "true or false"
        case types.NoneType():
            return "null"
        case _:
            return "a list in [square brackets]" if isinstance(kind, _List) else "an object in {curly brackets}"


def _show(value: Any) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return "null" if value is None else str(value).lower()


def _folded(value: dict[str, Any], path: KeyPath) -> dict[str, Any]:
    result = {}
    for name, item in value.items():
        if _fold(name) in result:
            raise _repeated(name, path)
        result[_fold(name)] = item
    return result


def _repeated(name: str, path: KeyPath) -> BadContent:
    return BadContent(f"the key {quoted(name)} is repeated; keep one", key=Key(*path), at=_fold(name))


def _bare(kind: types.Type) -> types.Type:
    return _bare(kind.type) if isinstance(kind, types.Metadata) else kind


def _words(kind: types.LiteralType) -> list[str]:
    return [str(word) for word in kind.values]


def _fold(text: str) -> str:
    return text.strip().lower()
