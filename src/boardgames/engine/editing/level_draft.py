"""A level while it is being made: its JSON data, what is wrong with it, and the way back."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any, Final

from msgspec.structs import replace

from boardgames.engine.catalog import GameInfo
from boardgames.engine.editing.arrangement import Arrangement
from boardgames.engine.editing.fields import REMOVE, Data, Patch, patched, plain
from boardgames.engine.editing.kit import Kit
from boardgames.engine.errors import BadContent
from boardgames.engine.level import LEVEL_FORMAT, Level
from boardgames.engine.reading.values import check_version, convert, is_note
from boardgames.engine.tutorial import check_tutorial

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
        self.arrangement = self.kit.read(self.level)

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
        return LevelDraft(self.game, patched(self.data, patch, plain(self.level)))

    def arranged(self, arrangement: Arrangement) -> "LevelDraft":
        now, written = plain(self._as_written), self.kit.write(self.level, arrangement)
        return self.patched({(key,): value or REMOVE for key, value in written.items() if value != now[key]})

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
        return list(self.game.warnings.load()(self.playable)) if self.playable and self.game.warnings else []


class History:
    def __init__(self, sketch: LevelDraft) -> None:
        self.now = sketch
        self.past: list[LevelDraft] = []
        self.future: list[LevelDraft] = []
        self._gesture: Hashable = None

    def record(self, sketch: LevelDraft, gesture: Hashable = None) -> None:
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
