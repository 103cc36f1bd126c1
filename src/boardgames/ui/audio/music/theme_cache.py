"""Themes as WAV files, each synthesised once, in a process of its own so that no frame waits for it."""

import glob
import hashlib
import inspect
import pickle
import subprocess
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final

from boardgames import __version__
from boardgames.engine.processes import start_module
from boardgames.storage.files import Stamp, remove, stamp, write_safely
from boardgames.ui.audio.music import score as notation
from boardgames.ui.audio.music import synthesiser
from boardgames.ui.audio.music.score import Score

_FORMAT: Final = 1


class ThemeCache:
    """A file is `NAME.KEY.CHECKSUM.wav`, where the key changes with the score and the synthesiser."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._spare: tempfile.TemporaryDirectory[str] | None = None
        self._checked: dict[str, tuple[Path, Stamp]] = {}
        self._hopeless: set[str] = set()
        self._process: subprocess.Popen[bytes] | None = None
        self._is_closed = False

    def file_of(self, name: str, score: Score) -> Path | None:
        """May take seconds. None if it cannot be made or kept anywhere, which is tried once."""
        if name in self._hopeless:
            return None
        path, known = self._checked.get(name, (None, None))
        if not path or stamp(path) != known:
            stem = f"{name}.{hashlib.sha256(repr((score, _synthesiser())).encode()).hexdigest()[:16]}"
            if not (path := self._find(name, stem) or self._make(stem, score)):
                self._hopeless.add(name)
                return None
            self._checked[name] = (path, stamp(path))
        return path

    def interrupt(self) -> None:
        """From another thread: ends a `file_of` that is under way, and any to come."""
        self._is_closed = True
        if process := self._process:
            process.kill()

    def close(self) -> None:
        if self._spare:
            self._spare.cleanup()

    def _find(self, name: str, stem: str) -> Path | None:
        """Removes that theme's damaged files. Outdated ones go only once, since another version may be running."""
        found = None
        with suppress(OSError):
            for path in self._folder.glob(f"{glob.escape(name)}.*.wav"):
                with suppress(OSError):
                    if path.name.startswith(stem) and path.name == _file_name(stem, _checksum(path)):
                        found = path
                    elif path.name.startswith(stem) or name not in self._checked:
                        remove(path)
        return found

    def _make(self, stem: str, score: Score) -> Path | None:
        if content := self._synthesise(score):
            with suppress(OSError):
                for folder in self._folders():
                    with suppress(OSError):
                        write_safely(path := folder / _file_name(stem, zlib.crc32(content)), content)
                        return path
        return None

    def _folders(self) -> Iterator[Path]:
        """With a full or read-only disk, a theme lasts until the program ends."""
        yield self._folder
        self._spare = self._spare or tempfile.TemporaryDirectory(prefix="boardgames-", ignore_cleanup_errors=True)
        yield Path(self._spare.name)

    def _synthesise(self, score: Score) -> bytes:
        with suppress(OSError), start_module(synthesiser.__name__, stderr=subprocess.DEVNULL) as process:
            self._process = process
            if self._is_closed:
                process.kill()
            assert process.stdin and process.stdout
            pickle.dump(score, process.stdin)
            process.stdin.close()
            content = process.stdout.read()
            if process.wait() == 0:
                return content
        return b""


@cache
def _synthesiser() -> tuple[object, ...]:
    try:
        return _FORMAT, inspect.getsource(synthesiser), inspect.getsource(notation)
    except OSError:  # The download has no source.
        return _FORMAT, __version__


def _file_name(stem: str, checksum: int) -> str:
    return f"{stem}.{checksum:08x}.wav"


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum
