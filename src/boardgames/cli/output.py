"""Standard output and standard error, which may be closed, on a full disk, or a pipe whose reader has left."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from boardgames.engine.errors import UserError


class ReaderLeft(Exception):
    """Nobody wants the rest of the output, as after `| head`."""


class _Stream:
    """Raises no OSError, which argparse would swallow and a command could take for trouble with a file."""

    def __init__(self, stream: TextIO | None, *, essential: bool) -> None:
        self._stream = stream
        self._essential = essential
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A level's name may be in any script.

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, text: str) -> int:
        if self._stream is not None:
            with self._watching(self._stream):
                self._stream.write(text)
        elif self._essential:
            raise UserError("cannot write the output: standard output is closed")
        return len(text)

    def flush(self) -> None:
        if self._stream is not None:
            with self._watching(self._stream):
                self._stream.flush()

    @contextmanager
    def _watching(self, stream: TextIO) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python would complain again while flushing on the way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            if not self._essential:
                return
            if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and sys.platform == "win32"):
                raise ReaderLeft from None
            raise UserError(f"cannot write the output: {error.strerror}") from None


@contextmanager
def guarded_output() -> Iterator[None]:
    """A result that cannot be written raises UserError or ReaderLeft. A problem that cannot be told is dropped."""
    results, problems = _Stream(sys.stdout, essential=True), _Stream(sys.stderr, essential=False)
    with redirect_stdout(cast(TextIO, results)), redirect_stderr(cast(TextIO, problems)):
        yield
