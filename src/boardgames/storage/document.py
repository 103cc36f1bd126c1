"""One versioned JSON file in the data folder that the program keeps up to date, such as the settings."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from boardgames.engine.errors import BadContent, NewerFormat
from boardgames.engine.reading.values import check_version, convert
from boardgames.storage.files import blaming, encode, previous_copy, read_json, set_aside, taking_turns, write_safely
from boardgames.storage.writer import Writer

T = TypeVar("T")


class Document(Generic[T]):
    """`kind` is a frozen struct whose fields all have defaults, `format` among them."""

    def __init__(self, path: Path, kind: type[T], writer: Writer, newest_format: int = 1) -> None:
        self.path = path
        self._kind = kind
        self._writer = writer
        self._newest_format = newest_format
        self._may_write = True
        self._unwritten: list[Callable[[T], T]] = []
        self.value: T = self._load()

    def change(self, edit: Callable[[T], T]) -> None:
        """Applies `edit` here at once, and later to the file as it then is, which another copy may have changed."""
        self.value = edit(self.value)
        if self._may_write:
            self._writer.submit(object(), lambda: self._write(edit))

    def _write(self, edit: Callable[[T], T]) -> None:
        self._unwritten.append(edit)  # It stays there if the disk fails, and goes with the next write.
        with taking_turns(self.path.parent):
            stored = self._load()
            for pending in self._unwritten:
                stored = pending(stored)
            if self._may_write:
                write_safely(self.path, encode(stored), keep_previous=True)
        self._unwritten.clear()

    def _read(self, path: Path) -> T:
        data = read_json(path, megabytes=20)
        with blaming(path):
            check_version(data, self._newest_format)
            return convert(data, self._kind)

    def _load(self) -> T:
        if os.path.exists(self.path):  # noqa: PTH110 (Path.exists raises in a folder that may not be read)
            try:
                return self._read(self.path)
            except NewerFormat as error:
                self._may_write = False
                self._writer.notices.append(f"{error}. It stays as it is, so changes will not be kept.")
                return self._kind()
            except BadContent as error:
                return self._recover(error)
        return self._kind()

    def _recover(self, error: BadContent) -> T:
        try:
            kept = set_aside(self.path)
        except OSError:
            self._may_write = False
            kept = self.path
        try:
            value, cure = self._read(previous_copy(self.path)), "its previous copy is in use"
        except BadContent:
            value, cure = self._kind(), "the defaults are in use"
        self._writer.notices.append(f"{error}. The file is kept as {kept.name}; {cure}.")
        if self._may_write:
            with suppress(OSError):
                write_safely(self.path, encode(value))
        return value
