"""Where a level's goals and events name a kind, a tag or a terrain."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from boardgames.engine.editing.fields import Data
from boardgames.engine.editing.scenario.conditions import every_condition
from boardgames.engine.errors import KeyPath
from boardgames.engine.level import Level
from boardgames.engine.reading.values import is_note
from boardgames.engine.scenario.keys import ScenarioLevel
from boardgames.engine.scenario.terrain import standard_symbol

_ARRIVALS: Final = ("events", "*", "arrive", "*")


def found(value: Any, pattern: KeyPath, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """The values at a path in which a step "*" stands for every entry."""
    if not pattern:
        yield path, value
        return
    entries = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, entry in entries:
        if pattern[0] in ("*", step) and not is_note(str(step)):
            yield from found(entry, pattern[1:], (*path, step))


def tags_in(level: Level) -> set[str]:
    return level.tag_names() if isinstance(level, ScenarioLevel) else set()


def of_who(data: Data, own_keys: Sequence[KeyPath], name: str) -> list[KeyPath]:
    """The keys that take a tag or a kind alike. `own_keys` are the game's."""
    named = [
        ((*path, key), entry.get(key)) for path, entry in every_condition(data) for key in ("gone", "fallen", "who")
    ]
    return [path for path, value in named if value == name] + in_keys(
        data, [("events", "*", "speaker"), *own_keys], name
    )


def in_keys(data: Data, patterns: Sequence[KeyPath], name: str) -> list[KeyPath]:
    return [path for pattern in patterns for path, value in found(data, pattern) if value == name]


def of_name(data: Data, own_keys: Sequence[KeyPath], kind: str, kinds_only: bool = False) -> list[KeyPath]:
    arriving = in_keys(data, [_ARRIVALS, (*_ARRIVALS, "kind")], kind)
    return arriving if kinds_only else arriving + of_who(data, own_keys, kind)


def arrivals_of(data: Data, kind: str) -> list[KeyPath]:
    return [path[: len(_ARRIVALS)] for path in of_name(data, (), kind, kinds_only=True)]


def of_symbol(data: Data, symbol: str) -> list[KeyPath]:
    return [path for path, value in found(data, ("events", "*", "ground", "*")) if standard_symbol(value) == symbol]
