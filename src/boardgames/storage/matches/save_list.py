"""What is in the `saves` folder, without a wait however full it is.

The folder alone is the truth, and each `look` goes through all of it: at once if it holds few saves, and otherwise a
little in each frame. Until that is done, `latest-saves.json` says which few files to read first. It holds only their
names, so if it is stale, damaged or gone, a card's Continue is merely a moment late.
"""

import os
import time
from bisect import insort
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Struct

from boardgames.engine.errors import BadContent
from boardgames.engine.reading.values import check_version, convert
from boardgames.storage.files import each_json_file, encode, is_json_name, write_safely
from boardgames.storage.reading import read_json
from boardgames.storage.writer import Writer

FEW: Final = 40
"""So many saves are read between two frames."""
_SLICE: Final = 0.005
"""Seconds of each frame."""
_CLOCK_STEP: Final = 2
"""Seconds. On the coarsest disks, a file can change again within so long and keep its date."""
_LATEST_FORMAT: Final = 1


class SavedGame(NamedTuple):
    """What a list needs to know of a save."""

    path: Path
    played: float
    game_id: str
    level_name: str
    players: tuple[str, ...]
    options: Mapping[str, str]
    round: int
    winners: tuple[int, ...] | None
    """None while unfinished."""


class LatestSaves(Struct, frozen=True):
    format: Annotated[int, Meta(ge=1)] = _LATEST_FORMAT
    saves: tuple[str, ...] = ()
    """Each game's latest finished and unfinished save, and any that have been played since."""


class SaveList:
    def __init__(
        self, folder: Path, describe: Callable[[Path], SavedGame | None], unwritten: Collection[Path], writer: Writer
    ) -> None:
        self.known: list[SavedGame] = []
        """The one played last comes first. It is replaced when anything changes, and only then."""
        self._folder, self._describe, self._unwritten, self._writer = folder, describe, unwritten, writer
        self._latest_path = folder.with_name("latest-saves.json")
        self._latest: frozenset[str] | None = None
        """None until the folder is found to hold many."""
        self._listed: dict[str, SavedGame] = {}
        """`known`, by path."""
        self._read: dict[str, tuple[tuple[int, ...], SavedGame]] = {}
        self._touched: set[Path] = set()
        self._looking: Iterator[bool] | None = None

    @property
    def is_looking(self) -> bool:
        return self._looking is not None

    def all(self) -> list[SavedGame]:
        """As the folder is now, however long that takes."""
        self._writer.flush()
        self._looking = None
        for _ in self._go_through():
            pass
        return list(self.known)

    def look(self) -> None:
        """Brings `known` up to date. Of many saves, that is only the latest, and `look_on` does the rest."""
        if len(list(islice(each_json_file(self._folder), FEW + 1))) <= FEW:
            self.all()
            return
        self._writer.flush()
        if self._latest is None:
            self._latest = self._stored_latest()
        paths, self._touched = {*(self._folder / name for name in self._latest), *self._touched}, set()
        for name in map(str, paths):
            self._relist(name, self._saved_at(name))
        self._looking = self._after_a_frame()

    def look_on(self) -> None:
        """A frame's share."""
        deadline = time.perf_counter() + _SLICE
        for must_pause in self._looking or ():
            if must_pause or time.perf_counter() > deadline:
                return
        self._looking = None

    def note(self, path: Path) -> None:
        """The program is writing or deleting this save. From any thread."""
        self._touched.add(path)
        if self._latest is not None:
            self._keep_latest(self._latest | {path.name})

    def _after_a_frame(self) -> Iterator[bool]:
        yield True  # The screen that asked is drawn first.
        yield from self._go_through()

    def _go_through(self) -> Iterator[bool]:
        names = {*map(str, list(self._unwritten)), *list(self._listed)}  # A listing can miss a file being replaced.
        for name in each_json_file(self._folder):
            names.add(name)
            yield False
        found = {}
        for name in sorted(names):
            if saved := self._saved_at(name):
                found[name] = saved
            yield False
        if found != self._listed:
            self._listed, self.known = found, sorted(found.values(), key=_age)
        if len(found) > FEW:
            latest = {(saved.game_id, saved.winners is None): saved for saved in reversed(self.known)}
            self._keep_latest(frozenset(saved.path.name for saved in latest.values()))

    def _relist(self, name: str, saved: SavedGame | None) -> None:
        if saved != self._listed.get(name):
            known = list(self.known)
            if old := self._listed.pop(name, None):
                known.remove(old)
            if saved:
                self._listed[name] = saved
                insort(known, saved, key=_age)
            self.known = known

    def _saved_at(self, name: str) -> SavedGame | None:
        """A file is read again only if it has changed."""
        before = self._read.pop(name, None)
        if self._unwritten and Path(name) in self._unwritten:
            return self._describe(Path(name))
        try:
            status = os.stat(name)  # noqa: PTH116 (a `Path` for each would double the time)
        except OSError:
            return self._describe(Path(name)) if os.path.lexists(name) else None
        stamp = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        is_settled = time.time() - status.st_mtime > _CLOCK_STEP
        saved = before[1] if before and before[0] == stamp else self._describe(Path(name))
        if saved:
            self._read[name] = (stamp if is_settled else (), saved)
        return saved

    def _stored_latest(self) -> frozenset[str]:
        with suppress(BadContent):
            check_version(data := read_json(self._latest_path), _LATEST_FORMAT)
            names = convert(data, LatestSaves).saves
            plain = (name for name in names if is_json_name(name) and Path(name).name == name)
            return frozenset(name for name in plain if os.path.isfile(self._folder / name))  # noqa: PTH113 (never raises)
        return frozenset()

    def _keep_latest(self, names: frozenset[str]) -> None:
        def write() -> None:
            with suppress(OSError):  # Nothing is lost.
                write_safely(self._latest_path, encode(LatestSaves(saves=tuple(sorted(names)))))

        if names != self._latest:
            self._latest = names
            self._writer.submit(self, write)


def _age(saved: SavedGame) -> float:
    return -saved.played
