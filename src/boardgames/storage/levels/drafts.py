"""The editor's unsaved work, kept in `drafts/` as it is done, in case the program ends without a chance to ask."""

import os
import shutil
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Final

from msgspec import Meta, Struct

from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.errors import BadContent, WrongCall
from boardgames.engine.reading.values import check_version, convert
from boardgames.storage.files import encode, remove, write_safely
from boardgames.storage.levels.level_document import LevelDocument
from boardgames.storage.levels.level_files import copy_pictures
from boardgames.storage.reading import blaming, read_json
from boardgames.storage.store import Store

DRAFT_FORMAT: Final = 1


class DraftFile(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = DRAFT_FORMAT
    level: Any
    source: str = ""
    """The level that was opened, as the command line would name it."""
    source_text: str | None = None
    """That file as it then was, so that saving can still tell if something else has changed it."""


class DraftKeeper:
    """Each keeper writes a file of its own, so two copies of the program never write over each other's work."""

    def __init__(self, store: Store, work: LevelDocument, replaces: Path | None = None) -> None:
        """`replaces` is the draft that the work came from, which goes once this one is safe."""
        self._store = store
        self._work = work
        self._path = store.drafts_folder / f"{work.game.id}-{os.urandom(4).hex()}.json"
        self._kept: LevelDraft | None = None
        self._source: tuple[Path | None, str] = (None, "")
        self._replaces = replaces

    def follow(self, *, again: bool = False) -> None:
        """Cheap while nothing has changed."""
        self._keep(self._work.draft if self._work.is_unsaved else None, again)

    def discard(self) -> None:
        self._keep(None, again=True)

    def _keep(self, draft: LevelDraft | None, again: bool) -> None:
        if again or draft is not self._kept:
            self._kept = draft
            kept = (
                DraftFile(level=draft.data, source=self._source_name(), source_text=self._work.text) if draft else None
            )
            self._store.writer.submit(self, partial(self._write, kept, self._work.workshop))

    def _source_name(self) -> str:
        if (path := self._work.path) and path != self._source[0]:
            self._source = path, self._store.library.name_of(path, self._work.game.id)
        return self._source[1]

    def _write(self, kept: DraftFile | None, workshop: Path | None) -> None:
        if kept:
            self._keep_pictures(workshop)
            write_safely(self._path, encode(kept))
        else:
            remove_draft(self._path)
        if self._replaces:
            remove_draft(self._replaces)

    def _keep_pictures(self, workshop: Path | None) -> None:
        """A workshop does not outlast the program. Its files are only ever added to."""
        folder = _pictures_of(self._path)
        if workshop:
            copies = {folder / file.relative_to(workshop): file for file in workshop.rglob("*") if file.is_file()}
            copy_pictures({copy: file for copy, file in copies.items() if not copy.exists()})
        else:
            shutil.rmtree(folder, ignore_errors=True)


def _pictures_of(draft: Path) -> Path:
    return draft.with_suffix(".pictures")


def remove_draft(path: Path) -> None:
    remove(path)
    shutil.rmtree(_pictures_of(path), ignore_errors=True)


def read_draft(store: Store, path: Path) -> LevelDocument:
    """The work as it was left. Undo goes back to its file. Raises `BadContent`."""
    data = read_json(path, megabytes=20)
    with blaming(path):
        check_version(data, DRAFT_FORMAT)
        kept = convert(data, DraftFile)
        draft = LevelDraft.read(store.catalog.game_named_in(kept.level), kept.level)
    try:
        work = LevelDocument.open(store.library, store.library.find(kept.source)) if kept.source else None
    except (WrongCall, BadContent):
        work = None
    if work is None or work.game is not draft.game:
        work = LevelDocument(store.library, draft)
        work.count_as_unsaved()
    else:
        work.history.record(draft)
        work.text = kept.source_text
    if _pictures_of(path).is_dir():
        try:
            work.restore_pictures(_pictures_of(path))
        except OSError as error:
            raise BadContent(f"the pictures of the unsaved level {path} cannot be copied: {error}") from None
    return work
