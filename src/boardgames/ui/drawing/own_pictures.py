"""The players' own pictures, each read on a thread, so that a slow one never holds up the window."""

import time
from pathlib import Path
from threading import Semaphore, Thread
from typing import TYPE_CHECKING, Final

import pygame
from pygame import Surface

from boardgames.engine.wording import quoted
from boardgames.storage.files import Stamp, stamp
from boardgames.ui.drawing.shapes import Size

if TYPE_CHECKING:
    from boardgames.storage.levels.picture_reading import Picture, Swaps

_PATIENCE: Final = 0.3
"""Seconds for which a frame waits, so that an ordinary picture shows without a stand-in flashing up first."""
_MOST_IDLE: Final = 64
_turns: Final = Semaphore(2)

Named = tuple[str, Path | None]
"""A picture as its level names it, and where it should be. There is no such place once a save's level has gone."""


def _stamp_of(path: Path) -> Stamp:
    from boardgames.storage.levels.pictures import as_on_disk  # The home screen has no use for it.

    return stamp(as_on_disk(path))


class _Reading(Thread):
    def __init__(self, path: Path, swaps: "Swaps") -> None:
        super().__init__(name="picture", daemon=True)
        self._path, self._swaps = path, swaps
        self.picture: Picture | None = None
        self.start()

    def run(self) -> None:
        with _turns:
            from boardgames.storage.levels.picture_reading import read_picture

            self.picture = read_picture(self._path, self._swaps)


class OwnPictures:
    def __init__(self) -> None:
        self._named: set[Named] = set()
        self._readings: dict[tuple[Path, Swaps], _Reading] = {}
        self._stamps: dict[Path, Stamp] = {}
        self._late: list[_Reading] = []
        self._patience = _PATIENCE

    def note(self, name: str, path: Path | None) -> None:
        self._named.add((name, path))

    def take_named(self) -> set[Named]:
        """Those that levels have asked for since the last call."""
        named, self._named = self._named, set()
        return named

    def surface(self, path: Path, swaps: "Swaps", size: Size) -> Surface | None:
        """None if it cannot be shown, or not yet."""
        from boardgames.storage.levels.pictures import SVG_SUFFIXES

        key = (path, swaps if path.suffix.lower() in SVG_SUFFIXES else ())
        if key not in self._readings:
            self._stamps.setdefault(path, _stamp_of(path))
            self._readings[key], started = _Reading(*key), time.monotonic()
            self._readings[key].join(max(0, self._patience))
            self._patience -= time.monotonic() - started
        picture = self._readings[key].picture
        if picture is None:
            self._late.append(self._readings[key])
        if not (picture and picture.image):
            return None
        from boardgames.storage.levels.picture_reading import fitted

        image = fitted(picture.image, size)
        return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")

    def arrived(self) -> bool:
        """Call it every frame. Says whether a picture is now read that was drawn as a stand-in."""
        before, self._patience = len(self._late), _PATIENCE
        self._late = [reading for reading in self._late if reading.picture is None]
        return len(self._late) < before

    def changed_files(self) -> dict[Path, Stamp]:
        now = {path: _stamp_of(path) for path in self._stamps}
        return {path: new for path, new in now.items() if new != self._stamps[path]}

    def forget_changed(self) -> bool:
        changed = self.changed_files()
        self._readings = {key: reading for key, reading in self._readings.items() if key[0] not in changed}
        self._stamps = {path: old for path, old in self._stamps.items() if path not in changed}
        return bool(changed)

    def problems(self, named: set[Named]) -> set[str]:
        """A sentence for each bad picture in `named`."""
        read = ((path, reading.picture) for (path, _), reading in self._readings.items())
        bad: dict[Path | None, str] = {path: picture.problem for path, picture in read if picture and picture.problem}
        bad[None] = "cannot be found"
        return {f"The picture {quoted(name, 200)} {bad[path]}." for name, path in named if path in bad}

    def trim(self) -> bool:
        """Says whether it let the pictures go, as it does once there are many."""
        if is_full := len(self._readings) > _MOST_IDLE:
            self._readings, self._stamps = {}, {}
        return is_full


OWN_PICTURES: Final = OwnPictures()
