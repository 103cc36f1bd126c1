"""The `saves` folder: one record for each match, rewritten after every move."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from boardgames.engine.errors import BadContent, NewerFormat
from boardgames.engine.match import Match
from boardgames.engine.record import Record
from boardgames.storage.files import encode, json_files, previous_copy, set_aside, stamp, write_safely
from boardgames.storage.library import Library
from boardgames.storage.records import read_match
from boardgames.storage.writer import Writer


class SavedGame(NamedTuple):
    """What a list needs to know of a save."""

    path: Path
    modified: float
    game_id: str
    level_name: str
    players: tuple[str, ...]
    round: int
    winners: tuple[int, ...] | None
    """None while unfinished."""


class _LevelHeading(msgspec.Struct):
    game: str
    name: str


class _Heading(msgspec.Struct):
    """The keys of a save that say what it is. Decoding just these loads no game's rules."""

    level: _LevelHeading
    players: tuple[str, ...]
    round: int
    winners: tuple[int, ...] | None


class Slot:
    """The file of one match."""

    def __init__(self, path: Path, writer: Writer) -> None:
        self.path = path
        self._writer = writer
        self._stamp = stamp(path)

    def save(self, record: Record) -> None:
        self._writer.catch_up()
        self._writer.submit(self, lambda: self._write(record))

    def _write(self, record: Record) -> None:
        if stamp(self.path) not in (self._stamp, None):
            # Another copy of the program has played on in this file. Both games are kept.
            self.path = _new_path(self.path.parent, record.level.game)
        write_safely(self.path, encode(record), keep_previous=True)
        self._stamp = stamp(self.path)


class Saves:
    def __init__(self, data_folder: Path, library: Library, writer: Writer) -> None:
        self.folder = data_folder / "saves"
        self._library = library
        self._writer = writer
        self._reported: set[Path] = set()

    def new_slot(self, game_id: str) -> Slot:
        return Slot(_new_path(self.folder, game_id), self._writer)

    def holds(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.folder.resolve())

    def resume(self, path: Path) -> tuple[Match[Any], Slot]:
        """A record from anywhere else is never written to: play goes on in a new save. Raises `BadContent`."""
        self._writer.flush()
        if self.holds(path):
            return self._read_or_recover(path), Slot(path, self._writer)
        match = read_match(path, self._library)
        return match, self.new_slot(match.game.id)

    def all(self) -> list[SavedGame]:
        """Newest first."""
        self._writer.flush()
        found = [saved for path in json_files(self.folder) if (saved := self._describe(path))]
        return sorted(found, key=lambda saved: saved.modified, reverse=True)

    def unfinished(self) -> list[SavedGame]:
        return [saved for saved in self.all() if saved.winners is None]

    def delete(self, path: Path) -> None:
        self._writer.flush()
        try:
            path.unlink(missing_ok=True)
            previous_copy(path).unlink(missing_ok=True)
        except OSError as error:
            self._writer.notices.append(f"Cannot delete {path.name}: {error.strerror}.")

    def _describe(self, path: Path) -> SavedGame | None:
        with suppress(OSError, ValueError, RecursionError, msgspec.MsgspecError):
            head = msgspec.json.decode(path.read_bytes(), type=_Heading)
            if head.level.game in self._library.catalog:
                what = (head.level.game, head.level.name, head.players, head.round, head.winners)
                return SavedGame(path, path.stat().st_mtime, *what)
        try:
            record = self._read_or_recover(path).record()  # Edited by hand, or damaged.
        except BadContent as error:
            if path not in self._reported:
                self._reported.add(path)
                self._writer.notices.append(str(error))
            return None
        what = (record.level.game, record.level.name, record.players or (), record.round, record.winners)
        return SavedGame(path, time.time() if not path.exists() else path.stat().st_mtime, *what)

    def _read_or_recover(self, path: Path) -> Match[Any]:
        try:
            return read_match(path, self._library)
        except NewerFormat:
            raise
        except BadContent as error:
            damage = error
        kept = path
        with suppress(OSError):
            kept = set_aside(path)
            damage.problem += f". The file is kept as {kept.name}"
        try:
            match = read_match(previous_copy(path), self._library)
        except BadContent:
            raise damage from None
        if kept != path:
            with suppress(OSError):
                write_safely(path, encode(match.record()))
        self._writer.notices.append(f"{damage}; the game goes on from its previous copy.")
        return match


def _new_path(folder: Path, game_id: str) -> Path:
    return folder / f"{game_id}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json"
