"""The player's own music: which files in the `music` folder play where."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from boardgames.engine.catalog import Catalog
from boardgames.storage.files import Stamp, stamp, write_new

HOME: Final = "home"
"""The place that is no game's. A game's place is its id."""
FORMATS: Final = "Ogg, MP3, FLAC, Opus or WAV"
_ENDINGS: Final = (
    *(".ogg", ".oga", ".mp3", ".flac", ".opus", ".wav", ".wv", ".aif", ".aiff", ".mod", ".xm", ".it", ".s3m"),
    *(".m4a", ".m4p", ".mp4", ".aac", ".wma", ".webm", ".ape", ".mid", ".midi"),  # Tried, so that a notice can say no.
)
_SETTLING: Final = 2
"""Seconds. A file newer than this may still be being copied."""
_READ_ME: Final = """\
Put {formats} files here, and they play in place of the built-in music.

A file whose name starts with one of these, or that is in a folder of that name, plays only there:

{names}

Any other file plays wherever none is named for. Several files play in turn, in the order of their names.
"""


def prepare_folder(folder: Path, catalog: Catalog) -> None:
    """Makes it, with a note that says how it works."""
    names = "\n".join(f"    {name}" for name in ("Home", *(game.title for game in catalog.values())))
    with suppress(OSError):  # It is there already, or the disk is read-only.
        write_new(folder / "Read me.txt", _READ_ME.format(formats=FORMATS, names=names).encode())


class OwnMusic:
    """Reads the folder again only when something in it has changed."""

    def __init__(self, folder: Path, catalog: Catalog) -> None:
        self._folder = folder
        self._places = {HOME: HOME} | {
            "".join(_words(name)): game.id for game in catalog.values() for name in (game.id, game.title)
        }
        self._files: dict[str, list[Path]] = {}
        self._watched: dict[Path, Stamp] = {folder: None}
        self._refused: dict[Path, Stamp] = {}

    def files_for(self, place: str) -> tuple[Path, ...]:
        if any(stamp(path) != known for path, known in self._watched.items()):
            self._read()
        for files in (self._files.get(place, ()), self._files.get("", ())):
            if playable := [file for file in files if file not in self._refused or self._refused[file] != stamp(file)]:
                return tuple(playable)
        return ()

    def refuse(self, path: Path) -> None:
        """Leaves a file out until it changes."""
        self._refused[path] = stamp(path)

    def _read(self) -> None:
        self._files, self._watched = {}, {self._folder: stamp(self._folder)}
        found, seen = [], set()
        for parent, folders, names in os.walk(self._folder, followlinks=True):
            if (real := os.path.realpath(parent)) in seen:
                folders.clear()
                continue
            seen.add(real)
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            self._watched |= {Path(parent, name): stamp(Path(parent, name)) for name in folders}
            found += [Path(parent, name) for name in names if name.lower().endswith(_ENDINGS) and name[0] != "."]
        for path in sorted(filter(os.path.isfile, found), key=_in_order):
            if (known := stamp(path)) and 0 <= time.time() - known[1] / 1e9 < _SETTLING:
                self._watched[path] = None  # Which it is not, so the next look reads again.
            else:
                self._files.setdefault(self._place_of(path), []).append(path)

    def _place_of(self, path: Path) -> str:
        for name in path.relative_to(self._folder).with_suffix("").parts:
            for words in (_words(name), re.findall(r"[^\W\d_]+", name.casefold())):
                for count in range(len(words), 0, -1):
                    if place := self._places.get("".join(words[:count])):
                        return place
        return ""


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", name.casefold())


def _in_order(path: Path) -> list[str]:
    """Track 2 comes before track 10."""
    return [re.sub(r"\d+", lambda number: number[0].zfill(9), name.casefold()) for name in path.parts]
