"""One game's level files, read again whenever one of them changes."""

from pathlib import Path
from typing import NamedTuple

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BadContent
from boardgames.engine.level import Level
from boardgames.screens.library.excerpt import Excerpt
from boardgames.storage.files import Stamp
from boardgames.storage.levels.library import LevelFile, Library


class Listed(NamedTuple):
    file: LevelFile
    last_good: Level | None
    """Kept through a mistake, so that there is still a picture to show it over."""
    problem: Excerpt | None = None

    @property
    def is_unread(self) -> bool:
        """A pack may have two thousand levels, so each is read only once it is looked at."""
        return not (self.last_good or self.problem)

    @property
    def level(self) -> Level | None:
        return None if self.problem else self.last_good

    @property
    def title(self) -> str:
        return self.last_good.name if self.last_good else self.file.title or self.file.path.name


class LevelList:
    def __init__(self, library: Library, game: GameInfo) -> None:
        self._library = library
        self._game = game
        self._stamps: dict[Path, Stamp] = {}
        self.listed: list[Listed] = []
        self.refresh()

    def refresh(self) -> list[Listed]:
        """Returns those that are new or changed."""
        before = {item.file.path: item for item in self.listed}
        stamps, self._stamps = self._stamps, self._library.stamps(self._game.id)
        changed = {path for path, stamp in self._stamps.items() if stamps.get(path) != stamp}
        self.listed = []
        for file in self._library.files(self._game.id):
            old = before.get(file.path)
            watched = self._library.packs.folder if file.pack else file.path
            if old and old.level and old.file == file and watched not in changed:
                self.listed.append(old)
            elif file.pack:
                self.listed.append(Listed(file, None))
            else:
                self.listed.append(self._read(file, old.last_good if old else None))
        return [item for item in self.listed if item.file.path in changed or item.file.path not in before]

    def looked_at(self, item: Listed) -> Listed:
        if not item.is_unread:
            return item
        index = next(index for index, each in enumerate(self.listed) if each.file.path == item.file.path)
        if self.listed[index].is_unread:
            self.listed[index] = self._read(item.file, None)
        return self.listed[index]

    def _read(self, file: LevelFile, last_good: Level | None) -> Listed:
        try:
            level = self._library.read(file.path)
            if level.game != self._game.id:
                raise BadContent(f"this level is for {level.game}; move it to that game's folder", key="game")
        except BadContent as error:
            return Listed(file, last_good, Excerpt(file.path, error))
        return Listed(file, level)
