"""Reading and writing single files so that nothing is ever half written or overwritten unread."""

import json
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Final

import msgspec

from boardgames.engine.errors import BadContent
from boardgames.engine.reading.text import decode, parse

MEGABYTE: Final = 1024 * 1024
_LONGEST_WAIT: Final = 5
"""Seconds. The copy that has the folder may be suspended."""

Stamp = tuple[int, int, int] | None


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Puts the file's name on any `BadContent` raised inside."""
    try:
        yield
    except BadContent as error:
        error.path = error.path or path
        raise


def read_text(path: Path, megabytes: int = 1) -> str:
    with blaming(path):
        try:
            if path.is_dir():
                raise BadContent("this is a folder; name a file")
            with path.open("rb") as file:
                raw = file.read(megabytes * MEGABYTE + 1)
        except FileNotFoundError:
            raise BadContent("there is no such file") from None
        except OSError as error:
            raise BadContent(f"cannot be read: {error.strerror}") from None
        if len(raw) > megabytes * MEGABYTE:
            raise BadContent(f"the file is too large; the limit is {megabytes} MB")
        return decode(raw)


def read_json(path: Path, megabytes: int = 1) -> Any:
    with blaming(path):
        return parse(read_text(path, megabytes))


def json_files(folder: Path) -> list[Path]:
    """Every `.json` at or below a folder, in any letter case, without the hidden files that editors leave."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in names if name.lower().endswith(".json") and name[0] != "."]
    return sorted(found)


def stamp(path: Path) -> Stamp:
    """Changes whenever the file does. None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def encode(value: object) -> bytes:
    return json.dumps(msgspec.to_builtins(value), ensure_ascii=False).encode(errors="replace") + b"\n"


def previous_copy(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def write_safely(path: Path, content: bytes, *, keep_previous: bool = False) -> None:
    """Whenever the program dies, the file holds either all of the old content or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        if keep_previous and path.exists():
            _link_or_copy(path, temporary)
            temporary.replace(previous_copy(path))
            # Renaming a link onto the same file leaves it in place; writing there would change the save itself.
            temporary.unlink(missing_ok=True)
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()


@contextmanager
def taking_turns(folder: Path) -> Iterator[None]:
    """Keeps other copies of the program waiting. Where that cannot be done, writing matters more than waiting."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, handle)  # This frees the lock, as dying would.
                deadline = time.monotonic() + _LONGEST_WAIT
                while time.monotonic() < deadline:
                    with suppress(BlockingIOError):
                        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        break
                    time.sleep(0.005)
        yield


def _link_or_copy(source: Path, target: Path) -> None:
    target.unlink(missing_ok=True)
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)


def set_aside(path: Path) -> Path:
    """Renames an unreadable file, so that nothing can overwrite what someone might still repair."""
    number = 1
    while (kept := path.with_name(f"{path.name}.unreadable-{number}")).exists():
        number += 1
    return path.rename(kept)
