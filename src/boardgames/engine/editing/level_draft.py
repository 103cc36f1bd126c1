"""A level while it is being made: its JSON data, what is wrong with it, and the way back."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any, Final, Generic, TypeVar

from msgspec.structs import fields, replace

from boardgames.engine.catalog import GameInfo
from boardgames.engine.editing.arrangement import Arrangement, shift_by
from boardgames.engine.editing.fields import REMOVE, Data, Patch, patched, plain
from boardgames.engine.editing.kinds.stock import Stock, as_written
from boardgames.engine.editing.kit import Kit
from boardgames.engine.editing.scenario import mentions
from boardgames.engine.editing.scenario.squares import Squares, shifted
from boardgames.engine.editing.scenario.tags import with_tags, written_tags
from boardgames.engine.errors import BadContent, KeyPath
from boardgames.engine.grid import Direction
from boardgames.engine.level import LEVEL_FORMAT, Level
from boardgames.engine.reading.values import check_version, convert, is_note
from boardgames.engine.tutorial import check_tutorial

T = TypeVar("T")

_MOST_UNDOS: Final = 500


class LevelDraft:
    """One version, never changed in place. It can always be drawn, though perhaps not played.

    `data` has just the keys that the file had or the editor set, so whatever the editor has no control for survives.
    """

    def __init__(self, game: GameInfo, data: Data) -> None:
        self.game = game
        self.data = data
        self.kit: Kit[Any] = game.editing.load() if game.editing else Kit()
        self._as_written = convert(data, game.level_type.load())
        self.level: Level = self.kit.filled(self._as_written)
        self.arrangement = with_tags(self.kit, self.level, self.kit.read(self.level))

    @classmethod
    def read(cls, game: GameInfo, data: Any) -> "LevelDraft":
        """From a file's data, in any spelling. Raises `BadContent`."""
        check_version(data, LEVEL_FORMAT)
        return cls(game, _respelled(data, plain(convert(data, game.level_type.load()))))

    @classmethod
    def blank(cls, game: GameInfo) -> "LevelDraft":
        return cls(game, {"game": game.id, **(game.editing.load().blank() if game.editing else {})})

    def patched(self, patch: Patch) -> "LevelDraft":
        """Raises `BadContent` if the result could not be drawn."""
        return LevelDraft(self.game, self.written_with(patch))

    def with_squares(self, squares: Squares, names: list[str]) -> "LevelDraft":
        """An extra kind that is to arrive is copied into the level. Raises `BadContent`."""
        kind = squares.entry.get("kind") if isinstance(squares.entry, dict) else squares.entry
        extra = {path: spec for path, spec in self.extras.items() if path[1] == kind}
        return self.patched({**extra, **squares.set_to(self.data, names)})

    def written_with(self, patch: Patch) -> Data:
        return patched(self.data, patch, plain(self.level))

    def arranged(self, arrangement: Arrangement, patch: Patch | None = None) -> "LevelDraft":
        """`patch` is for what must change in the same step, such as the kinds that the board is written in."""
        patch = patch or self._without_spares(arrangement) | self._extras_for(arrangement)
        data = self.written_with(patch) if patch else self.data
        typed = convert(data, type(self.level)) if patch else self._as_written
        level, now = self.kit.filled(typed) if patch else self.level, plain(typed)
        written = self.kit.write(level, arrangement) | written_tags(level, arrangement)
        changes: Patch = {(key,): value or REMOVE for key, value in written.items() if value != now[key]}
        draft = LevelDraft(self.game, patched(data, changes, {}))
        if not patch and not any((table.key,) in changes for table in self.kit.tables):
            draft.extras, draft._stock = self.extras, self._stock  # The kinds are the same, and slow to work out.
        return draft

    def resized(self, edge: Direction, lines: int) -> "LevelDraft":
        after = self.arrangement.resized(edge, lines)
        return self.arranged(
            after, shifted(self.data, self.level, self.arrangement.grid, after.grid, shift_by(edge, lines))
        )

    @cached_property
    def extras(self) -> dict[KeyPath, Data]:
        """The bundled kinds that the level could gain, by table and name."""
        offers = ((table.key, Stock(table, self.level).admit_extras()) for table in self.kit.tables if table.extras)
        return {(key, name): spec for key, offered in offers for name, spec in offered.items()}

    @cached_property
    def stocked(self) -> Level:
        """The level as the palette and the painter get it: with every extra kind in it."""
        return replace(self.level, **self._stock)

    @cached_property
    def _stock(self) -> dict[str, Any]:
        """The level's tables of kinds, with the extras."""
        if not self.extras:
            return {}
        data = self.written_with(self.extras)
        for table in (table for table in self.kit.tables if table.key in data):
            # An extra keeps its place in the palette when it is first used.
            data[table.key] = {name: None for name in table.extras if name in data[table.key]} | data[table.key]
        level = self.kit.filled(convert(data, type(self.level)))
        tables = {table.key for table in self.kit.tables}
        return {key.name: getattr(level, key.name) for key in fields(level) if key.encode_name in tables}

    def _extras_for(self, arrangement: Arrangement) -> dict[KeyPath, Any]:
        keys = {layer: table.key for table in self.kit.tables for layer in table.layers}
        used = ((keys[item.layer], item.kind) for item in arrangement.items.values() if item.layer in keys)
        return {path: self.extras[path] for path in used if path in self.extras}

    def _without_spares(self, arrangement: Arrangement) -> dict[KeyPath, Any]:
        """An extra kind goes again with its last piece, unless it has been changed or something names it."""
        patch: dict[KeyPath, Any] = {}
        for table in self.kit.tables:
            had, has = (
                {item.kind for item in each.items.values() if item.layer in table.layers}
                for each in (self.arrangement, arrangement)
            )
            written = self.data.get(table.key, {})
            spare = [
                name
                for name in (had - has) & table.extras.keys() & written.keys()
                if written[name] | {"letter": ""} == as_written(table.extras[name]) | {"letter": ""}
                and not mentions.of_name(self.data, table.mentions, name)
                and not any(True for keyed in table.keyed for _ in mentions.found(self.data, (*keyed, name)))
            ]
            if spare:
                patch[table.key,] = {name: spec for name, spec in written.items() if name not in spare} or REMOVE
        return patch

    @cached_property
    def _verdict(self) -> Level | BadContent:
        try:
            level = replace(self._as_written, name=self._as_written.name.strip() or "Untitled").completed()
            check_tutorial(self.game, level)
        except BadContent as error:
            return error
        return level

    @property
    def playable(self) -> Level | None:
        return self._verdict if isinstance(self._verdict, Level) else None

    @property
    def errors(self) -> list[BadContent]:
        return self._verdict.all if isinstance(self._verdict, BadContent) else []

    @cached_property
    def warnings(self) -> list[BadContent]:
        found = self.game.warnings.load()(self.playable) if self.playable and self.game.warnings else ()
        return [*self._as_written.slips(), *found]


class History(Generic[T]):
    def __init__(self, sketch: T) -> None:
        self.now = sketch
        self.past: list[T] = []
        self.future: list[T] = []
        self._gesture: Hashable = None

    def record(self, sketch: T, gesture: Hashable = None) -> None:
        """Changes in a row with one `gesture`, such as a stroke or a typed word, are undone as one."""
        if gesture is None or gesture != self._gesture:
            self.past = [*self.past[1 - _MOST_UNDOS :], self.now]
        self.now, self.future, self._gesture = sketch, [], gesture

    def abandon(self, gesture: Hashable) -> None:
        """Takes back a gesture that is under way, leaving nothing to redo."""
        if gesture == self._gesture:
            self.now, self._gesture = self.past.pop(), None

    def undo(self) -> None:
        self.future.append(self.now)
        self.now, self._gesture = self.past.pop(), None

    def redo(self) -> None:
        self.past.append(self.now)
        self.now, self._gesture = self.future.pop(), None


def _respelled(written: Any, standard: Any) -> Any:
    """The standard spelling of just what was written, in the order in which it was written."""
    if isinstance(written, dict) and isinstance(standard, dict):
        by_key = {key if is_note(key) else key.strip().lower(): value for key, value in written.items()}
        if all(key in standard or is_note(key) for key in by_key):
            return {key: _respelled(value, standard.get(key, value)) for key, value in by_key.items()}
    if isinstance(written, list) and isinstance(standard, list):
        return [_respelled(*pair) for pair in zip(written, standard, strict=True)]
    return standard
