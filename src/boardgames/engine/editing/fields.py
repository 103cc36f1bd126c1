"""The rows of the editor's forms, and the changes to a level's JSON data that they make."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from operator import getitem
from typing import Any, Final, Generic, NamedTuple, TypeVar

import msgspec
from msgspec import inspect as types

from boardgames.engine.editing.notes import inheriting_notes, notes_left_by
from boardgames.engine.errors import Key, KeyPath
from boardgames.engine.level import Level

T = TypeVar("T")

Data = dict[str, Any]
Patch = Mapping[KeyPath, Any]
"""New values by their place in the data."""

REMOVE: Final = object()
"""In a patch, takes the key out of the file."""

Values = range | Mapping[Any, str] | None
"""A number's range, or labels by choice. None for text and switches."""


@dataclass(frozen=True)
class Field(Generic[T]):
    label: str
    value: Any
    values: Values
    change: Callable[[Any], T]
    """Gives what a new value means: a patch for a level's field, an item for an item's."""
    help: str = ""
    key: str = ""
    """As an error would name it."""

    def stepped(self, steps: int) -> Any:
        """The value so many places on. Numbers stop at their limits; choices go round."""
        if isinstance(self.values, range):
            return max(self.values[0], min(self.values[-1], self.value + steps * self.values.step))
        choices = list(self.values or [self.value])
        return choices[((choices.index(self.value) if self.value in choices else 0) + steps) % len(choices)]


class Group(NamedTuple):
    title: str
    fields: Sequence[Field[Patch]]
    folded: bool = False
    """At first."""
    defines: tuple[str, str] | None = None
    """The table and the kind whose numbers these are. The editor adds its name and its picture."""


_type_of = cache(types.type_info)


class Keys:
    """Makes fields whose limits, choices and help are those that the level's type declares."""

    def __init__(self, level: Level) -> None:
        self._type = _type_of(type(level))
        self._data = plain(level)

    def field(
        self, label: str, *path: str | int, values: Values = None, change: Callable[[Any], Patch] | None = None
    ) -> Field[Patch]:
        value: Any = self._data
        kind, description = self._type, ""
        for step in path:
            value = value[step]
            kind, described = _narrow(_part(kind, step), value)
            description = described or description
        key = Key(*(step for step in path if isinstance(step, str)))
        return Field(label, value, values or _values(kind), change or (lambda new: {path: new}), description, key)

    def simple_fields(self, *path: str) -> list[Field[Patch]]:
        """One for each number, switch and choice in the object there, labelled with its key."""
        entries = reduce(getitem, path, self._data)
        fields = (self.field(key.replace("_", " ").capitalize(), *path, key) for key in entries)
        return [field for field in fields if field.values or isinstance(field.value, bool)]


def description_of(struct: type, key: str) -> str:
    return _narrow(_part(_type_of(struct), key), [])[1]


def plain(value: object) -> Any:
    """As JSON would hold it: lists for tuples, and text for every key."""
    return msgspec.json.decode(msgspec.json.encode(value))


def labelled(*words: str) -> dict[Any, str]:
    return {word: word.capitalize() for word in words}


def patched(data: Data, patch: Patch, defaults: Data) -> Data:
    """Leaves `data` as it is. A list that is changed in part starts as in `defaults`."""
    for path, value in patch.items():
        data = _with(data, path, value, defaults, is_outermost=True)
    return data


def _with(container: Any, path: KeyPath, value: Any, defaults: Any, is_outermost: bool = False) -> Any:
    if not path:
        return inheriting_notes(container, value)
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        entries = list(container if isinstance(container, list) and step < len(container) else defaults)
        entries[step] = _with(entries[step], rest, value, defaults[step])
        return entries
    changed = dict(container) if isinstance(container, dict) else {}
    changed[step] = _with(changed.get(step), rest, value, defaults.get(step) if isinstance(defaults, dict) else None)
    if changed[step] is REMOVE and is_outermost:
        changed |= notes_left_by(step, container)
    return {key: entry for key, entry in changed.items() if entry is not REMOVE}


def _part(kind: types.Type, step: str | int) -> types.Type:
    match kind:
        case types.StructType():
            return next(field.type for field in kind.fields if field.encode_name == step)
        case types.DictType():
            return kind.value_type
        case types.TupleType():
            return kind.item_types[int(step)]
        case types.VarTupleType():
            return kind.item_type
    raise TypeError(f"{kind} has no part {step!r}")


def _narrow(kind: types.Type, value: Any) -> tuple[types.Type, str]:
    """The member of a union that has the value's shape, and the outermost description."""
    if isinstance(kind, types.Metadata):
        inner, description = _narrow(kind.type, value)
        return inner, (kind.extra_json_schema or {}).get("description", description)
    if isinstance(kind, types.UnionType):
        members = [_narrow(member, value) for member in kind.types if not isinstance(member, types.NoneType)]
        nested = (types.StructType, types.DictType, types.TupleType, types.VarTupleType)
        shaped = (found for found in members if isinstance(found[0], nested) == isinstance(value, dict | list))
        return next(shaped, members[0])
    return kind, ""


def _values(kind: types.Type) -> Values:
    if isinstance(kind, types.IntType):
        return range(kind.ge or 0, (kind.le or 9999) + 1, kind.multiple_of or 1)
    return labelled(*map(str, kind.values)) if isinstance(kind, types.LiteralType) else None
