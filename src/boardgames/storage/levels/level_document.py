"""The level that is open in the editor, and how it stands against its file."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from boardgames.engine.editing.fields import Patch
from boardgames.engine.editing.level_draft import History, LevelDraft
from boardgames.engine.errors import BadContent
from boardgames.engine.reading.text import has_comments, parse
from boardgames.storage.folders import is_installed
from boardgames.storage.levels.level_files import copy_pictures, text_for, write_level
from boardgames.storage.levels.library import Library
from boardgames.storage.levels.pictures import plan_move, with_renames
from boardgames.storage.portable import scratch_folder
from boardgames.storage.reading import blaming, read_text

Risk = Literal["taken", "changed", "comments"]
"""What saving would lose: another file of that name, changes made elsewhere, or the file's comments."""


class LevelDocument:
    def __init__(self, library: Library, draft: LevelDraft, path: Path | None = None, text: str | None = None) -> None:
        self.library = library
        self.game = draft.game
        self.history = History(draft)
        self.path = path
        self.saves_in_place = path is not None and library.owns(path) and not is_installed(path)
        """Any other file is written only once the player has asked for that."""
        self._saved = draft.data
        self._renames: dict[str, str] = {}
        self.workshop: Path | None = None
        """Holds its pictures from a paste until a save, if its own folder may not be written to."""
        self.text = text
        """The file as it was last read or written here."""

    @classmethod
    def open(cls, library: Library, path: Path) -> "LevelDocument":
        """A level that breaks a rule opens, to be mended. One that cannot be drawn raises `BadContent`."""
        text = read_text(path)
        with blaming(path):
            data = parse(text)
            return cls(library, LevelDraft.read(library.catalog.game_named_in(data), data), path, text)

    @property
    def draft(self) -> LevelDraft:
        return self.history.now

    @property
    def name(self) -> str:
        return self.draft.level.name.strip() or (self.path.stem if self.path else "Untitled")

    @property
    def folder(self) -> Path:
        """Where its own sprites are."""
        return self.workshop or (self.path.parent if self.path else self.library.own_folder / self.game.id)

    @property
    def is_unsaved(self) -> bool:
        return self.draft.data != self._saved

    def count_as_unsaved(self) -> None:
        """For a level that came from no file, but is worth keeping as it is."""
        self._saved = {}

    def changed_on_disk(self) -> bool:
        return self.path is not None and self.path.exists() and _text_of(self.path) != self.text

    def reload(self) -> None:
        """Can be undone. Raises `BadContent`."""
        assert self.path
        fresh = LevelDocument.open(self.library, self.path)
        if fresh.game is not self.game:
            raise BadContent(f"{self.path.name} is now a level of {fresh.game.title}")
        if fresh.draft.data != self.draft.data:
            self.history.record(fresh.draft)
        self._saved, self.text = fresh.draft.data, fresh.text

    def risk_of_saving(self, path: Path) -> Risk | None:
        if not path.exists():
            return None
        if not (self.path and self.path.exists() and path.samefile(self.path)):
            return "taken"
        if self.changed_on_disk():
            return "changed"
        return "comments" if has_comments(self.text or "") else None

    def _needs_backup(self, path: Path) -> bool:
        return self.risk_of_saving(path) is not None or (path.exists() and not self.saves_in_place)

    def saving(self, path: Path) -> Callable[[], None]:
        """The work of saving it as it is now, for another thread. Whatever is at risk is kept as a `.bak` file."""
        pictures, renames = plan_move(self.draft.level.sprites().values(), self.folder, path.parent)
        data, keep_previous = with_renames(self.draft.data, renames), self._needs_backup(path)
        text = text_for(self.library, path, data)

        def save() -> None:
            write_level(self.library, self.game.id, path, text, pictures, keep_previous=keep_previous)
            self.path, self.saves_in_place, self._saved, self.text = path, True, data, text
            self._renames, self.workshop = renames, None

        return save

    def adopt_pictures(self, kinds: Patch, source: Path) -> Patch:
        """Copies in the pictures of kinds from another folder, and gives the kinds their names here. Raises `OSError`.

        Nothing is put beside a file that the player has not asked to write.
        """
        names = [spec["sprite"] for spec in kinds.values() if isinstance(spec.get("sprite"), str)]
        if self.path and not (self.saves_in_place or self.workshop) and plan_move(names, source, self.folder).copies:
            versions = (*self.history.past, self.draft)
            used = {name for draft in versions for name in draft.level.sprites().values()}
            copy_pictures(plan_move(used, self.folder, workshop := scratch_folder()).copies)
            self.workshop = workshop
        pictures, renames = plan_move(names, source, self.folder)
        copy_pictures(pictures)
        return {key: with_renames(spec, renames) for key, spec in kinds.items()}

    def restore_pictures(self, folder: Path) -> None:
        """Those of a draft's workshop. Raises `OSError`."""
        self.workshop = shutil.copytree(folder, scratch_folder(), dirs_exist_ok=True)

    def follow_renames(self) -> dict[str, str]:
        """After a save, gives every version the names that its pictures had to take there. Returns old and new."""
        renames, self._renames, history = self._renames, {}, self.history
        if renames:
            history.past, (history.now,), history.future = (
                [LevelDraft(self.game, with_renames(draft.data, renames)) for draft in versions]
                for versions in (history.past, [history.now], history.future)
            )
        return renames


def _text_of(path: Path) -> str | None:
    try:
        return read_text(path)
    except BadContent:
        return None
