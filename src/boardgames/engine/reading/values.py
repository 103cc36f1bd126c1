"""From plain JSON data to typed structs, forgiving spelling and naming the key of any mistake.

msgspec's own conversion is strict and speaks to programmers, so this walks msgspec's description of the type.
"""

import math
import re
from functools import cache
from typing import Annotated, Any, TypeVar, cast

from msgspec import Meta
from msgspec import inspect as types

from boardgames.engine.errors import BadContent, NewerFormat
from boardgames.engine.wording import counted, quoted, suggestion

T = TypeVar("T")

Word = Annotated[str, Meta(extra={"word": True})]
"""A name or a square: read in any letter case, kept in lower case."""

_NUMBER = re.compile(r"[+-]?[0-9]{1,30}(\.[0-9]{0,30})?")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_LISTS = (types.ListType, types.VarTupleType, types.TupleType)
_OBJECTS = (types.StructType, types.DictType)


def convert(data: Any, kind: type[T], key: str = "") -> T:
    """Raises `BadContent`."""
    return cast(T, _convert(data, _describe(cast(Any, kind)), key))


def lookup(data: Any, name: str) -> Any:
    """One key of a file's outermost object, in any letter case, before the rest can be read."""
    if not isinstance(data, dict):
        raise BadContent(f"needs an object in {{curly brackets}}, not {_show(data)}")
    return next((value for key, value in data.items() if _fold(key) == name), None)


def check_version(data: Any, newest: int, name: str = "format") -> None:
    """Call this first: a later version's new keys would otherwise look like typing mistakes."""
    version = lookup(data, name)
    if version is not None and convert(version, int, name) > newest:
        problem = f"this file has version {version}, newer than {newest}; upgrade boardgames to open it"
        raise NewerFormat(problem, key=name)


@cache
def _describe(kind: Any) -> types.Type:
    return types.type_info(kind)


def _convert(value: Any, kind: types.Type, key: str) -> Any:
    match kind:
        case types.Metadata():
            result = _convert(value, kind.type, key)
            return _fold(result) if kind.extra and kind.extra.get("word") else result
        case types.UnionType():
            return _convert(value, _member_for(value, kind, key), key)
        case types.AnyType():
            return value
        case types.StructType() if isinstance(value, dict):
            return _struct(value, kind, key)
        case types.DictType() if isinstance(value, dict):
            return _mapping(value, kind, key)
        case types.ListType() | types.VarTupleType() | types.TupleType() if isinstance(value, list):
            return _sequence(value, kind, key)
        case _:
            return _scalar(value, kind, key)


def _scalar(value: Any, kind: types.Type, key: str) -> Any:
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
                raise BadContent(f"unknown word {quoted(value)}; {suggestion(word, _words(kind))}", key=key)
            return word
        case types.IntType() | types.FloatType() if (number := _number(value, kind)) is not None:
            return number
    raise BadContent(f"needs {_wanted(kind)}, not {_show(value)}", key=key)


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


def _struct(value: dict[str, Any], kind: types.StructType, key: str) -> Any:
    fields = {field.encode_name: field for field in kind.fields}
    found = {}
    for name, item in _folded(value, key).items():
        if name not in fields:
            raise BadContent(f"unknown key {quoted(name)}; {suggestion(name, fields)}", key=key)
        found[fields[name].name] = _convert(item, fields[name].type, _join(key, name))
    for name, field in fields.items():
        if field.required and field.name not in found:
            raise BadContent(f'the key "{name}" is missing; it needs {_wanted(field.type)}', key=key)
    return kind.cls(**found)


def _mapping(value: dict[str, Any], kind: types.DictType, key: str) -> dict[Any, Any]:
    result = {}
    for name, item in _folded(value, key).items():
        converted = _convert(name, kind.key_type, key)
        if converted in result:
            raise _repeated(name, key)
        result[converted] = _convert(item, kind.value_type, _join(key, name))
    return result


def _sequence(
    value: list[Any], kind: types.ListType | types.VarTupleType | types.TupleType, key: str
) -> list[Any] | tuple[Any, ...]:
    if isinstance(kind, types.TupleType):
        item_kinds = kind.item_types
        fewest = most = len(item_kinds)
    else:
        item_kinds = (kind.item_type,) * len(value)
        fewest, most = kind.min_length or 0, kind.max_length or len(value)
    if not fewest <= len(value) <= most:
        bound = "" if isinstance(kind, types.TupleType) else "at least " if len(value) < fewest else "at most "
        needed = fewest if len(value) < fewest else most
        raise BadContent(f"has {counted(len(value), 'entry', 'entries')}, needs {bound}{needed}", key=key)
    pairs = enumerate(zip(value, item_kinds, strict=True), start=1)
    items = [_convert(item, item_kind, f"{key} entry {number}") for number, (item, item_kind) in pairs]
    return items if isinstance(kind, types.ListType) else tuple(items)


def _member_for(value: Any, union: types.UnionType, key: str) -> types.Type:
    """The one member of a union that has the value's shape, so that its own message is the one shown."""
    for member in union.types:
        bare = _bare(member)
        if isinstance(bare, types.NoneType):
            fits = value is None
        elif isinstance(bare, _LISTS):
            fits = isinstance(value, list)
        elif isinstance(bare, _OBJECTS):
            fits = isinstance(value, dict)
        else:
            fits = isinstance(value, str | int | float)
        if fits:
            return member
    raise BadContent(f"needs {_wanted(union)}, not {_show(value)}", key=key)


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
            return "a list in [square brackets]" if isinstance(kind, _LISTS) else "an object in {curly brackets}"


def _show(value: Any) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return "null" if value is None else str(value).lower()


def _folded(value: dict[str, Any], key: str) -> dict[str, Any]:
    result = {}
    for name, item in value.items():
        if _fold(name) in result:
            raise _repeated(name, key)
        result[_fold(name)] = item
    return result


def _repeated(name: str, key: str) -> BadContent:
    return BadContent(f"the key {quoted(name)} is repeated; keep one", key=key)


def _bare(kind: types.Type) -> types.Type:
    return _bare(kind.type) if isinstance(kind, types.Metadata) else kind


def _words(kind: types.LiteralType) -> list[str]:
    return [str(word) for word in kind.values]


def _fold(text: str) -> str:
    return text.strip().lower()


def _join(key: str, name: str) -> str:
    return f"{key}.{name[:40]}" if key else name[:40]
