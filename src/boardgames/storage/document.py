"""One versioned JSON file in the data folder that the program keeps up to date, such as the settings."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Final, Generic, TypeVar

from boardgames.engine.errors import BadContent, NewerFormat
from boardgames.engine.reading.values import check_version, convert
from boardgames.storage.files import encode, previous_copy, set_aside, write_safely
from boardgames.storage.reading import Missing, Unavailable, blaming, read_json
from boardgames.storage.writer import Writer

T = TypeVar("T")

_LONGEST_WAIT: Final = 5
"""Seconds. The copy that has the lock may be suspended."""


class Document(Generic[T]):
    """`kind` is a frozen struct whose fields all have defaults, `format` among them. `check` may raise `BadContent`."""

    def __init__(
        self, path: Path, kind: type[T], writer: Writer, newest_format: int = 1, check: Callable[[T], T] | None = None
    ) -> None:
        self.path = path
        self._kind = kind
        self._writer = writer
        self._newest_format = newest_format
        self._check = check
        self._is_newer = False
        self._is_stand_in = False
        self._unwritten: list[Callable[[T], T]] = []
        self._editing = threading.Lock()
        try:
            self.value: T = self._load()
        except Unavailable:
            self.value, self._is_stand_in = self._previous() or kind(), True
            writer.submit(self, self._write)  # Which reads it, as soon as it can be read.

    def change(self, edit: Callable[[T], T]) -> None:
        """Applies `edit` here at once, and later to the file as it then is, which another copy may have changed."""
        with self._editing:
            self.value = edit(self.value)
            self._unwritten.append(edit)
        self._writer.submit(self, self._write)

    def _write(self) -> None:
        from filelock import FileLock

        edits = list(self._unwritten)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(".lock")).acquire(_LONGEST_WAIT, poll_interval=0.005):
            stored = _edited(self._load(), edits)
            if edits and not self._is_newer:
                write_safely(self.path, encode(stored), keep_previous=True)
        with self._editing:
            del self._unwritten[: len(edits)]
            if self._is_stand_in:
                self.value, self._is_stand_in = _edited(stored, self._unwritten), False

    def _read(self, path: Path) -> T:
        data = read_json(path, megabytes=20)
        with blaming(path):
            check_version(data, self._newest_format)
            return convert(data, self._kind, complete=self._check)

    def _previous(self) -> T | None:
        with suppress(BadContent):
            return self._read(previous_copy(self.path))
        return None

    def _load(self) -> T:
        """Raises `Unavailable`."""
        try:
            return self._read(self.path)
        except Missing:
            return self._kind()
        except Unavailable:
            raise
        except NewerFormat as error:
            if not self._is_newer:
                self._writer.notices.append(f"{error}. It stays as it is, so changes will not be kept.")
            self._is_newer = True
            return self._kind()
        except BadContent as error:
            return self._recover(error)

    def _recover(self, damage: BadContent) -> T:
        try:
            kept = set_aside(self.path)
        except OSError as error:
            raise Unavailable(f"{damage}, and it cannot be moved aside: {error.strerror}") from None
        previous = self._previous()
        cure = "its previous copy is in use" if previous else "the defaults are in use"
        self._writer.notices.append(f"{damage}. The file is kept as {kept.name}; {cure}.")
        with suppress(OSError):
            write_safely(self.path, encode(previous or self._kind()))
        return previous or self._kind()


def _edited(value: T, edits: list[Callable[[T], T]]) -> T:
    return reduce(lambda so_far, edit: edit(so_far), edits, value)
