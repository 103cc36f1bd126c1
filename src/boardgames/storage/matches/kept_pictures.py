"""The pictures that a record carries: taking them from the level's folder, and laying them out to be shown."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Thread
from typing import Any, Final

from boardgames.engine.errors import BadContent, UserError
from boardgames.engine.level import Level, plays_alike
from boardgames.engine.match import Match
from boardgames.engine.record import KeptPicture
from boardgames.storage.files import Stamp, stamp
from boardgames.storage.levels.library import Library
from boardgames.storage.levels.pictures import is_own, own_files
from boardgames.storage.levels.small_pictures import small_pictures
from boardgames.storage.portable import portable, scratch_folder

Pictures = tuple[KeptPicture, ...]

_PATIENCE: Final = 0.1
"""Seconds for which a frame waits. Only a picture that must be shrunk takes longer."""
_MOST_PICTURES: Final = 2000


def pictures_in(folder: Path | None, level: Level) -> Pictures:
    return tuple(KeptPicture(name, b64encode(data).decode()) for name, data in small_pictures(level, folder).items())


def pictures_for(match: Match[Any], library: Library) -> Pictures:
    """Its own, or for a new game or a record from before format 3, those of its level's folder."""
    return match.pictures or pictures_in(folder_for(match, library), match.level)


def folder_for(match: Match[Any], library: Library) -> Path | None:
    """Where a match's pictures can be read."""
    if match.pictures:
        with suppress(OSError):
            return _laid_out(match.pictures)
        return None
    return library.folder_of(match.source) if any(map(is_own, match.level.sprites().values())) else None


def is_its_source(match: Match[Any], library: Library) -> bool:
    """On another machine, the name that a record gives its level may be that of a different one."""
    try:
        path = library.find(match.source)
        return (
            match.level_id == library.id_of(match.source)
            if match.level_id
            else plays_alike(library.read(path), match.level)
        )
    except UserError:
        return False


@lru_cache(maxsize=64)
def _laid_out(pictures: Pictures) -> Path:
    folder = scratch_folder()
    for picture in pictures[:_MOST_PICTURES]:
        with suppress(BadContent, ValueError, FileExistsError, NotADirectoryError, IsADirectoryError):
            if is_own(name := portable(picture.name)):  # Anything amiss shows as a stand-in, with a warning.
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(b64decode(picture.data))
    return folder


class PictureKeeper:
    """Gives a save its level's pictures when the game opens and whenever they change, and not at every move."""

    def __init__(self, level: Level, folder: Path | None, keep: Callable[[Pictures], None]) -> None:
        self._level, self._folder, self._keep = level, folder, keep
        self._stamps: dict[str, Stamp] = {}
        self._kept: dict[str, KeptPicture] = {}
        self._thread: Thread | None = None

    def look(self) -> None:
        stamps = {name: stamp(path) for name, path in own_files(self._level, self._folder).items()}
        if stamps.items() <= self._stamps.items() or (self._thread and self._thread.is_alive()):
            return
        self._stamps = stamps
        self._thread = Thread(target=self._take, name="picture keeper", daemon=False)  # Leaving waits for it.
        self._thread.start()
        self._thread.join(_PATIENCE)

    def _take(self) -> None:
        self._kept |= {picture.name: picture for picture in pictures_in(self._folder, self._level)}
        self._keep(tuple(self._kept.values()))
