"""One game's level files. Each is read once it is looked at, and again whenever it changes."""

from dataclasses import dataclass
from functools import cached_property

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BadContent
from boardgames.engine.level import Level
from boardgames.screens.library.excerpt import Excerpt
from boardgames.storage.files import Stamp
from boardgames.storage.levels.library import LevelFile, Library, title_at


@dataclass(eq=False)
class Listed:
    file: LevelFile
    last_good: Level | None = None
    """Kept through a mistake, so that there is still a picture to show it over."""
    problem: Excerpt | None = None
    is_unread: bool = True

    @property
    def level(self) -> Level | None:
        return None if self.problem or self.is_unread else self.last_good

    @property
    def title(self) -> str:
        return self.last_good.name if self.last_good else self._written_title

    @cached_property
    def _written_title(self) -> str:
        return self.file.title or title_at(self.file.path) or self.file.path.name


class LevelList:
    def __init__(self, library: Library, game: GameInfo) -> None:
        self._library = library
        self._game = game
        self._stamps: dict[str, Stamp] = {}
        self.listed: list[Listed] = []
        self.refresh()

    def refresh(self) -> list[Listed]:
        """Returns those that are new or changed."""
        before = {item.file.path: item for item in self.listed}
        stamps, self._stamps = self._stamps, self._library.stamps(self._game.id)
        changed = {name for name, stamp in self._stamps.items() if stamps.get(name) != stamp}
        self.listed = []
        for file in self._library.files(self._game.id):
            old = before.get(file.path)
            watched = self._library.packs.folder if file.pack else file.path
            is_same = old and not old.problem and old.file == file and str(watched) not in changed
            self.listed.append(old if old and is_same else Listed(file, old.last_good if old else None))
        return [item for item in self.listed if str(item.file.path) in changed or item.file.path not in before]

    def read(self, item: Listed) -> Listed:
        if item.is_unread:
            item.is_unread = False
            try:
                level = self._library.read(item.file.path)
                if level.game != self._game.id:
                    raise BadContent(f"this level is for {level.game}; move it to that game's folder", key="game")
                item.last_good = level
            except BadContent as error:
                item.problem = Excerpt(item.file.path, error)
        return item
