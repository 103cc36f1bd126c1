"""The `saves` folder: one record for each match, rewritten after every move."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

import msgspec
from msgspec.structs import replace

from boardgames.engine.catalog import Catalog
from boardgames.engine.errors import BadContent, NewerFormat
from boardgames.engine.progress import Progress, unwatched
from boardgames.engine.wording import quoted
from boardgames.storage.files import (
    encode,
    is_within,
    previous_copy,
    remove,
    set_aside,
    stamp,
    write_safely,
)
from boardgames.storage.matches.save_list import SavedGame as SavedGame
from boardgames.storage.matches.save_list import SaveList
from boardgames.storage.reading import Missing, Unavailable
from boardgames.storage.writer import Writer

if TYPE_CHECKING:  # The home screen has no use for these.
    from boardgames.engine.match import Match
    from boardgames.engine.record import KeptPicture, Record
    from boardgames.storage.levels.library import Library

_FAR_FUTURE: Final = 2**33
"""Seconds since 1970. Not every system can show a later date."""


class _LevelHeading(msgspec.Struct):
    game: str
    name: str


class _Heading(msgspec.Struct):
    """The keys of a save that say what it is. Decoding just these loads no game's rules."""

    level: _LevelHeading
    players: tuple[str, ...]
    round: int
    winners: tuple[int, ...] | None
    options: dict[str, str] = msgspec.field(default_factory=dict)
    played: float = 0


class Slot:
    """The file of one match."""

    def __init__(self, saves: Saves, path: Path) -> None:
        self.path = path
        self._saves = saves
        self._stamp = stamp(path)
        self.is_used = self._stamp is not None
        self.record: Record | None = None
        """The latest, whether or not the disk has it."""
        self._pictures: tuple[KeptPicture, ...] = ()

    def save(self, record: Record) -> None:
        saves = self._saves
        saves.writer.catch_up()
        saves.latest = max(time.time(), saves.latest + 0.001)  # The clock may have been put back.
        self.record, self.is_used = replace(record, played=round(saves.latest, 4)), True
        saves.writer.submit(self, self._write)

    def keep_pictures(self, pictures: tuple[KeptPicture, ...]) -> None:
        """From any thread. They go in every save from now on."""
        self._pictures = pictures
        if self.record and self.record.pictures != pictures:
            self._saves.writer.submit(self, self._write)

    def content(self) -> bytes:
        assert self.record
        return encode(replace(self.record, pictures=self._pictures or self.record.pictures))

    def _write(self) -> None:
        record = self.record
        assert record
        self._saves.unwritten[self.path] = self
        self._saves.listing.note(path := self.path)
        if stamp(path) not in (self._stamp, None):
            # Another copy of the program has played on in this file. Both games are kept.
            path = _new_path(path.parent, record.level.game)
            self._saves.listing.note(path)
        write_safely(path, self.content(), keep_previous=True)
        del self._saves.unwritten[self.path]
        self.path, self._stamp = path, stamp(path)


class Saves:
    def __init__(self, data_folder: Path, catalog: Catalog, library: Callable[[], Library], writer: Writer) -> None:
        """Listing the saves needs no `library`, so it is fetched only when one is opened."""
        self.folder = data_folder / "saves"
        self.writer = writer
        self.latest = 0.0
        """When any game was last played."""
        self.unwritten: dict[Path, Slot] = {}
        """Games that the disk has refused. They are listed and continued like the rest."""
        self.listing = SaveList(self.folder, self._describe, self.unwritten, writer)
        self._catalog, self._library = catalog, library
        self._reported: set[str] = set()

    def new_slot(self, game_id: str) -> Slot:
        return Slot(self, _new_path(self.folder, game_id))

    def holds(self, path: Path) -> bool:
        return is_within(path, self.folder)

    def resume(self, path: Path, progress: Progress = unwatched) -> tuple[Match[Any], Slot]:
        """A record from anywhere else is never written to: play goes on in a new save. Raises `BadContent`."""
        from boardgames.storage.levels.pictures import own_files
        from boardgames.storage.matches.kept_pictures import is_its_source
        from boardgames.storage.matches.records import match_from, read_match

        self.writer.flush()
        if slot := self.unwritten.get(path):
            return match_from(json.loads(slot.content()), path, self._library(), progress=progress), slot
        if self.holds(path):
            return self._read_or_recover(path, progress), Slot(self, path)
        match = read_match(path, self._library(), progress=progress)
        if not match.pictures and own_files(match.level, self._library().folder_of(match.source)):
            match.source = match.source if is_its_source(match, self._library()) else ""
        return match, self.new_slot(match.game.id)

    def all(self) -> list[SavedGame]:
        """The one played last comes first."""
        return self.listing.all()

    def unfinished(self) -> list[SavedGame]:
        return [saved for saved in self.all() if saved.winners is None]

    def delete(self, path: Path) -> None:
        self.writer.flush()
        if slot := self.unwritten.pop(path, None):
            self.writer.drop(slot)
        self.listing.note(path)
        try:
            remove(path)
            remove(previous_copy(path))
        except OSError as error:
            self.writer.notices.append(f"Cannot delete {path.name}: {error.strerror}.")

    def _describe(self, path: Path) -> SavedGame | None:
        try:
            head = self._heading(path)
        except BadContent as error:
            self._report(str(error))
            return None
        if head.level.game not in self._catalog:
            self._report(f"Saves of {quoted(head.level.game)} are kept, but that game is not installed.")
            return None
        played = head.played if 0 < head.played < _FAR_FUTURE else (stamp(path) or (0, 0))[1] / 1e9
        self.latest = max(self.latest, played)
        what = (head.level.game, head.level.name, head.players, head.options, head.round, head.winners)
        return SavedGame(path, played, *what)

    def _heading(self, path: Path) -> _Heading:
        slot = self.unwritten.get(path)
        with suppress(OSError, ValueError, RecursionError, msgspec.MsgspecError):
            head = msgspec.json.decode(encode(slot.record) if slot else path.read_bytes(), type=_Heading)
            if head.level.game.islower():  # As the program writes it.
                return head
        return msgspec.json.decode(encode(self._read_or_recover(path).record()), type=_Heading)  # Edited, or damaged.

    def _report(self, notice: str) -> None:
        if notice not in self._reported:
            self._reported.add(notice)
            self.writer.notices.append(notice)

    def _read_or_recover(self, path: Path, progress: Progress = unwatched) -> Match[Any]:
        from boardgames.storage.matches.records import read_match

        try:
            return read_match(path, self._library(), progress=progress)
        except (NewerFormat, Missing, Unavailable):
            raise
        except BadContent as error:
            damage = error
        kept = path
        with suppress(OSError):
            kept = set_aside(path)
            damage.problem += f". The file is kept as {kept.name}"
        try:
            match = read_match(previous_copy(path), self._library())
        except BadContent:
            raise damage from None
        if kept != path:
            with suppress(OSError):
                write_safely(path, previous_copy(path).read_bytes())
        self.writer.notices.append(f"{damage}; the game goes on from its previous copy.")
        return match


def _new_path(folder: Path, game_id: str) -> Path:
    return folder / f"{game_id}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json"
