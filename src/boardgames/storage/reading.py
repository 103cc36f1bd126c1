"""The one way from a file to JSON data."""

import errno
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Final

from boardgames.engine.errors import BadContent, raise_all
from boardgames.engine.reading.text import decode, parse
from boardgames.storage.files import patiently

MEGABYTE: Final = 1024 * 1024
MOST_MEGABYTES: Final = 20


class Missing(BadContent):
    """There is no such file."""


class Unavailable(BadContent):
    """A file that may well be sound: it is in use, or needs something that is not here. It must be left as it is."""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Puts the file's name, and each problem's place in it, on any `BadContent` raised inside."""
    try:
        yield
    except BadContent as error:
        if error.path:
            raise
        raise_all(placed(error.all, path))


def placed(problems: Sequence[BadContent], path: Path) -> list[BadContent]:
    """In the order of the file, which is read again: only a faulty one pays for positions."""
    with suppress(BadContent):
        if any(not problem.position for problem in problems) and os.path.isfile(path):  # noqa: PTH113 (never raises)
            from boardgames.engine.reading.scanner import locate

            locate(problems, read_text(path, MOST_MEGABYTES))
    for problem in problems:
        problem.path = path
    return sorted(problems, key=lambda problem: problem.position or (0, 0))


def read_text(path: Path, megabytes: int = 1) -> str:
    def read() -> bytes:
        if path.is_dir():
            os.scandir(path).close()  # One that cannot be opened says so.
            raise BadContent("this is a folder; name a file")
        with path.open("rb") as file:
            return file.read(megabytes * MEGABYTE + 1)

    try:
        try:
            raw = patiently(read)
        except (FileNotFoundError, NotADirectoryError, ValueError):  # The last is for a name that no file can have.
            raise Missing("there is no such file") from None
        except OSError as error:
            if error.errno == errno.EINVAL and set('*?"<>|') & set(path.name):  # As Windows refuses such a name.
                raise Missing("there is no such file") from None
            raise Unavailable(f"cannot be read just now: {error.strerror}") from None
        if len(raw) > megabytes * MEGABYTE:
            raise BadContent(f"the file is too large; the limit is {megabytes} MB")
        return decode(raw)
    except BadContent as error:
        error.path = path  # It is about the whole file, so has no place in it.
        raise


def read_json(path: Path, megabytes: int = 1) -> Any:
    with blaming(path):
        return parse(read_text(path, megabytes))
