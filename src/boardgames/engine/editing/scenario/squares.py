"""The squares that goals and events name: picking them, and keeping them in place when the board is resized."""

from collections.abc import Iterator
from typing import Any, Final, NamedTuple, get_args

import msgspec

from boardgames.engine.editing.fields import REMOVE, Data, Patch, description_of
from boardgames.engine.editing.scenario.conditions import PLACED, every_condition
from boardgames.engine.editing.scenario.mentions import found
from boardgames.engine.errors import BadContent, KeyPath
from boardgames.engine.grid import Direction, Grid
from boardgames.engine.level import Level
from boardgames.engine.reading.values import is_note
from boardgames.engine.scenario.keys import Happening

_SHARED: Final = Happening.__struct_fields__


class Squares(NamedTuple):
    """A list of squares in a level's data; or, with an `entry`, the keys that have it in an object of squares."""

    path: KeyPath
    entry: Any = None

    @property
    def may_be_empty(self) -> bool:
        return self.path[-1] not in PLACED

    def read(self, data: Data) -> list[str]:
        held = self._held(data)
        return list(held) if self.entry is None else [square for square in held if held[square] == self.entry]

    def set_to(self, data: Data, squares: list[str]) -> Patch:
        """Raises `BadContent`."""
        if not (squares or self.may_be_empty):
            raise BadContent("It needs a square. Pick another before you drop this one.")
        if self.entry is None:
            return {self.path: squares or REMOVE}
        kept = {key: entry for key, entry in self._held(data).items() if entry != self.entry or key in squares}
        return {self.path: kept | dict.fromkeys(squares, self.entry) or REMOVE}

    def _held(self, data: Data) -> Any:
        return next((value for _, value in found(data, self.path)), None) or {}


def own_event_keys(level: Level) -> dict[str, str]:
    """The lists of squares that only this game's events have, with their descriptions."""
    events = next((key.type for key in msgspec.structs.fields(type(level)) if key.name == "events"), None)
    if events is None:
        return {}
    happening = get_args(get_args(events)[0])[0]
    return {key: description_of(happening, key) for key in happening.__struct_fields__ if key not in _SHARED}


def every_list(data: Data, level: Level) -> Iterator[tuple[KeyPath, Any]]:
    """Each list or object of squares."""
    yield from (
        ((*path, test), entry[test]) for path, entry in every_condition(data) for test in PLACED if test in entry
    )
    for key in ("arrive", "ground", *own_event_keys(level)) if data.get("events") else ():
        yield from ((path, held) for path, held in found(data, ("events", "*", key)) if held)


def shifted(data: Data, level: Level, before: Grid, after: Grid, shift: Direction) -> Patch:
    """Squares that fall off the board are dropped, but a goal keeps the nearest rather than be left with none."""

    def moved(square: str, keeping: bool = False) -> str | None:
        if square not in before.by_name:
            return square  # A note, or a mistake that is still to be mended.
        file, rank = before.coordinates(before.by_name[square])
        file, rank = file + shift[0], rank + shift[1]
        if keeping:
            file, rank = max(0, min(after.width - 1, file)), max(0, min(after.height - 1, rank))
        return None if (cell := after.at(file, rank)) is None else after.names[cell]

    patch: dict[KeyPath, Any] = {}
    for path, held in every_list(data, level):
        kept = {there: square for square in held if (there := moved(square))}
        if not (kept or Squares(path).may_be_empty):
            kept = {there: square for square in held if (there := moved(square, keeping=True))}
        patch[path] = (
            {there: held[was] for there, was in kept.items()} if isinstance(held, dict) else [*kept]
        ) or REMOVE
    return patch


def entries_of(held: Data) -> list[Any]:
    """The different things that an object of squares holds."""
    entries = [entry for square, entry in held.items() if not is_note(square)]
    return [entry for index, entry in enumerate(entries) if entry not in entries[:index]]
