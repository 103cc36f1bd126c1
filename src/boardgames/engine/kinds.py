"""A game has standard kinds of piece, room or unit. A level may change some of their keys, and add kinds of its own."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key, check_each
from boardgames.engine.wording import listed, suggestion

Spec = TypeVar("Spec", bound=Struct)
"""A kind as a level writes it. A key that is left out is `UNSET`."""


def complete_each(
    standard: Mapping[str, Spec], changes: Mapping[str, Spec], complete: Callable[[str, Spec], Spec]
) -> dict[str, Spec]:
    """Every kind, the standard ones first. `complete` checks one, and fills in the keys that it leaves out."""
    kinds = {**standard, **changes}
    check_each(lambda name: kinds.update({name: complete(name, kinds[name])}), kinds)
    return kinds


def overlay(standard: Spec, change: Spec) -> Spec:
    """A standard kind with the keys that a level sets."""
    values = {key: getattr(change, key) for key in change.__struct_fields__}
    return replace(standard, **{key: value for key, value in values.items() if value is not UNSET})


def require_keys(
    name: str, spec: Struct, needed: Iterable[str], *, noun: str, section: str, standard: Iterable[str]
) -> None:
    """For a new kind. One that lacks a key is most often a standard kind's name, misspelled."""
    if missing := [f'"{key}"' for key in needed if getattr(spec, key) is UNSET]:
        cure = f"a new {noun} needs {listed(missing)}; to change a standard one, {suggestion(name, standard)}"
        raise BadContent(cure, key=Key(section, name))


def check_wound(
    square: str, hp: int, kind: str | None, full: int | UnsetType | None, *, noun: str, section: str
) -> None:
    """An entry of "hp", against the kind that stands on its square and that kind's full health."""
    if kind is None:
        raise BadContent(f"there is no {noun} on {square}; name an occupied square", key="hp", at=square, cell=square)
    if hp > (full or 0):
        problem = f'the {kind} has at most {full} HP; lower it, or raise its "hp" under "{section}"'
        raise BadContent(problem, key=Key("hp", square), cell=square)


def tidy_sprite(name: str) -> str:
    """A bundled sprite may be named in any case. A file's name is left as it is."""
    return name if "." in name else name.strip().lower()
