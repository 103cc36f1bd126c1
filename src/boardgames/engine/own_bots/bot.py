"""Asks a player's bot file for a move. The file runs in a process of its own, so that it can always be stopped."""

import atexit
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Final

from boardgames.engine.errors import BotError, MoveError
from boardgames.engine.processes import start_module
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, Rules, Seat
from boardgames.engine.wording import printable, quoted

_STARTING_SECONDS: Final = 60.0
_LOADING_SECONDS: Final = 5.0
"""However short the think limit, a file has this long for its imports."""
_MOST_PROCESSES: Final = 8


@dataclass(frozen=True)
class OwnBot:
    """A `Bot`, for one move. Raises `BotError`."""

    path: Path
    seat: Seat
    move_number: int
    think_limit: float
    match_key: str
    """Tells one match from another. Each seat of each match gets the file freshly loaded."""

    @property
    def load_limit(self) -> float:
        return max(self.think_limit, _LOADING_SECONDS)

    def __call__(self, rules: Rules[Any], view: Any, rng: Rng) -> list[Move]:
        try:
            move = _ask(self.path, (self, pickle.dumps(rules), view, rng))
            try:
                return [rules.check(view, move)]
            except MoveError as error:
                raise BotError(f"played {quoted(move)}, which is illegal: {error}") from None
        except BotError as cause:
            message = f"{self.path.name} (seat {self.seat}), at move {self.move_number}: {cause}"
            raise BotError(printable(message)) from None


class _Process:
    """Takes pickled requests, and answers in lines of JSON. It ends when this process does, and its pipe closes."""

    def __init__(self) -> None:
        self.popen = start_module(
            "boardgames.engine.own_bots.process",
            # Ctrl+C is for this process, which then stops that one.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, name="own bot", daemon=True).start()

    def ask(self, request: object) -> Move:
        assert self.popen.stdin
        with suppress(OSError):  # If it has ended, the answer says how.
            self.popen.stdin.write(pickle.dumps(request))
            self.popen.stdin.flush()
        seconds, lateness = _STARTING_SECONDS, "its process did not start"
        while True:
            match self._answer(seconds, lateness):
                case ["move", str(move)]:
                    return move
                case ["loading", seconds]:
                    lateness = f"took more than {seconds:g} s to load, and was stopped; --think-limit allows more"
                case ["thinking", seconds]:
                    lateness = f"passed the think limit of {seconds:g} s, and was stopped"
                case ["failure", cause]:
                    raise BotError(cause)

    def stop(self, patience: float = 0) -> None:
        assert self.popen.stdin
        with suppress(OSError):
            self.popen.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self.popen.wait(patience)
        self.popen.kill()
        self.popen.wait()

    def _listen(self) -> None:
        assert self.popen.stdout
        with suppress(OSError), self.popen.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(b"")

    def _answer(self, seconds: float, lateness: str) -> Any:
        while seconds > 0:
            try:
                return json.loads(self._lines.get(timeout=min(seconds, 0.2)))  # On Windows, Ctrl+C ends no wait.
            except Empty:
                seconds -= 0.2
            except ValueError:
                self.stop(patience=1)
                code = self.popen.returncode
                how = signal.strsignal(-code) if code < 0 else f"exit status {code}"
                raise BotError(f"its process ended without a move ({how})") from None
        raise BotError(lateness)


_idle: dict[Path, _Process] = {}
"""Kept between moves and games, the least recently used first."""
_idle_lock = threading.Lock()


def _ask(path: Path, request: object) -> Move:
    with _idle_lock:
        process = _idle.pop(path, None)
    try:
        process = process or _Process()
    except OSError as error:
        raise BotError(f"its process cannot be started: {error.strerror}") from None
    try:
        move = process.ask(request)
    except BaseException:
        process.stop()
        raise
    with _idle_lock:
        if _idle.setdefault(path, process) is not process:  # Another thread has asked the same file.
            process.stop(patience=1)
        if len(_idle) > _MOST_PROCESSES:
            _idle.pop(next(iter(_idle))).stop(patience=1)
    return move


@atexit.register
def _stop_all() -> None:
    while _idle:
        _idle.popitem()[1].stop(patience=1)


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_idle.clear)  # A script's forked workers must not share one pipe.
