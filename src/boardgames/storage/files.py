"""Finding files, and writing them so that nothing is ever half written or overwritten unread."""

import json
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Final, TypeVar

import msgspec

from boardgames.engine.wording import numbered

T = TypeVar("T")
Stamp = tuple[int, int, int] | None

PATIENCE = 1.5 if sys.platform == "win32" else 0
"""Seconds. Windows refuses a file while anything else, such as a virus scanner, has it open."""
JSON_ENDINGS: Final = (".json", ".json.txt")
"""Notepad and TextEdit add an ending of their own, and the desktop then hides it."""


def patiently(operation: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return operation()
        time.sleep(0.02)
    return operation()


def json_files(folder: Path) -> list[Path]:
    """Every JSON file at or below a folder, through links too, without the hidden files that editors leave.

    A folder that cannot be opened is listed itself, so that reading it can say why.
    """
    return sorted(map(Path, each_json_file(folder)))


def each_json_file(folder: Path | str, seen: set[str] | None = None) -> Iterator[str]:
    """The same in any order, and reading no more of a folder than is asked for."""
    seen = set() if seen is None else seen
    if (real := os.path.realpath(folder)) in seen:
        return
    seen.add(real)
    folders = []
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                if os.path.isdir(entry) if entry.is_symlink() else entry.is_dir():  # noqa: PTH112 (never raises)
                    folders += [entry.path] * (entry.name[0] != ".")
                elif is_json_name(entry.name):
                    yield entry.path
    except OSError as error:
        if isinstance(error, PermissionError):
            yield str(folder)
    for below in sorted(folders):
        yield from each_json_file(below, seen)


def is_json_name(name: str) -> bool:
    return name.lower().endswith(JSON_ENDINGS) and name[0] != "."


def stem_of(path: Path) -> str:
    return Path(path.stem).stem if path.name.lower().endswith(".json.txt") else path.stem


def is_within(path: Path, folder: Path) -> bool:
    """As written or as it really is, since either may lead through a link."""
    return any(Path(form(path)).is_relative_to(form(folder)) for form in (os.path.abspath, os.path.realpath))


def stamp(path: Path | str) -> Stamp:
    """Changes whenever the file does. None if there is no such file."""
    try:
        status = os.stat(path)  # noqa: PTH116 (it may be text)
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def encode(value: object) -> bytes:
    return json.dumps(msgspec.to_builtins(value), ensure_ascii=False).encode(errors="replace") + b"\n"


def previous_copy(path: Path) -> Path:
    """Of a file that the program rewrites by itself. Each write replaces it."""
    return path.with_name(path.name + ".bak")


def unused_backup(path: Path) -> Path:
    """Where to keep a file that a person wrote, without touching what was kept before."""
    names = (f"{name}.bak" for name in numbered(path.name, "."))
    return next(path.with_name(name) for name in names if not os.path.lexists(path.with_name(name)))


def write_safely(path: Path, content: bytes, *, keep_previous: bool = False) -> None:
    """Whenever the program dies, the file holds either all of the old content or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = _temporary(path)
    try:
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        if keep_previous:
            with suppress(OSError):  # The new content matters more.
                _keep_previous(path)
        move(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def write_new(path: Path, content: bytes) -> None:
    """For a folder that is being filled out of sight. It never writes over a file, or through a link."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def move(source: Path, target: Path) -> Path:
    return patiently(lambda: source.replace(target))


def remove(path: Path) -> None:
    patiently(lambda: path.unlink(missing_ok=True))


def set_aside(path: Path) -> Path:
    """Renames a damaged file, so that nothing can overwrite what someone might still repair."""
    names = (path.with_name(f"{path.name}.unreadable-{number}") for number in count(1))
    return move(path, next(name for name in names if not name.exists()))


def _temporary(path: Path) -> Path:
    return path.with_name(f".{os.urandom(6).hex()}.tmp")


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":  # There, `fsync` leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _keep_previous(path: Path) -> None:
    temporary = _temporary(path)
    try:
        try:
            os.link(path, temporary)  # It shares what is already safe on the disk.
        except OSError:
            shutil.copyfile(path, temporary)
        temporary.replace(previous_copy(path))
    finally:
        temporary.unlink(missing_ok=True)
