"""The process in which a player's bot file runs. `bot` starts it and talks to it."""

import faulthandler
import json
import os
import pickle
import reprlib
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from importlib import invalidate_caches
from pathlib import Path
from queue import SimpleQueue
from types import ModuleType
from typing import IO, Any

from boardgames.engine.errors import BotError, MoveError
from boardgames.engine.own_bots.bot import OwnBot
from boardgames.engine.own_bots.turn import Turn
from boardgames.engine.rules import Move, Seat

_rules_from = lru_cache(maxsize=8)(pickle.loads)


@lru_cache(maxsize=64)
def _load(path: Path, _match_key: str, _seat: Seat) -> Callable[[Turn], object]:
    """Afresh for each seat and match, as are the modules beside it, so that no game depends on those before it."""
    for name, module in list(sys.modules.items()):
        if _is_beside(path, name, getattr(module, "__dict__", {}).get("__file__")):
            del sys.modules[name]
    if str(path.parent) not in sys.path:
        sys.path.insert(0, str(path.parent))
    invalidate_caches()
    # Not under the file's own name, which may be that of a module that it needs, as in random.py.
    module = sys.modules["__bot__"] = ModuleType("__bot__")
    module.__file__ = str(path)
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    choose: Callable[[Turn], object] | None = getattr(module, "choose", None)
    if not callable(choose):
        raise BotError("has no function choose(turn)")
    return choose


def _is_beside(path: Path, module_name: str, file: str | None) -> bool:
    """Not merely somewhere below its folder, where a virtual environment may be."""
    top = module_name.partition(".")[0]
    start = str(path.parent / top)
    return top != "boardgames" and str(file).endswith(".py") and str(file).startswith((f"{start}.py", start + os.sep))


def _cause(error: BaseException, path: Path) -> str:
    if isinstance(error, BotError):
        return str(error)
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        words = f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, SystemExit):
        words = f"called sys.exit({'' if error.code is None else repr(error.code)})"
    elif isinstance(error, MoveError):
        words = f"looked ahead with an illegal move: {error}"
    else:
        words = f"{type(error).__name__}: {error}".removesuffix(": ")
    own = {str(path)} | {
        file
        for name, module in list(sys.modules.items())
        if _is_beside(path, name, file := getattr(module, "__dict__", {}).get("__file__"))
    }
    lines = [(Path(file), line) for file, line in places if line and (file in own or Path(file).parent == path.parent)]
    return words[:500] + (f" ({lines[-1][0].name}, line {lines[-1][1]})" if lines else "")


def _choose(bot: OwnBot, turn: Turn, begin: Callable[[str, float], None]) -> Move:
    begin("loading", bot.load_limit)
    choose = _load(bot.path, bot.match_key, bot.seat)
    begin("thinking", bot.think_limit)
    move = choose(turn)
    if not isinstance(move, str):
        raise BotError(f"returned {reprlib.repr(move)}, but a move is text, one of turn.legal")
    return move


def _listen(pipe: IO[bytes], requests: SimpleQueue[Any]) -> None:
    """Ends the process once the pipe closes, even in mid-thought. An idle bot has a moment to close its files."""
    try:
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                requests.put(pickle.load(pipe))
        requests.put(None)
        time.sleep(0.5)
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


def _main() -> None:
    # The pipes move out of the bot's way: it reads nothing, and whatever it prints goes to standard error.
    nowhere = os.open(os.devnull, os.O_RDWR)
    pipe, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(nowhere, 0)
    os.dup2(2 if sys.stderr else nowhere, 1)
    sys.stdout = sys.stderr
    sys.dont_write_bytecode = True

    def say(kind: str, value: object) -> None:
        with suppress(OSError, ValueError, AttributeError):
            sys.stderr.flush()
        with suppress(OSError):  # Nobody is listening any more.
            answers.write(json.dumps([kind, value]).encode() + b"\n")

    def begin(stage: str, seconds: float) -> None:
        # If the asker is killed, only this can end a bot that is stuck in C code, where no Python thread gets to run.
        faulthandler.dump_traceback_later(seconds * 1.5 + 2, exit=True, file=nowhere)
        say(stage, seconds)

    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, requests), daemon=True).start()
    while request := requests.get():
        bot, rules, view, rng = request
        turn = Turn(_rules_from(rules), view, bot.seat, rng)
        try:
            say("move", _choose(bot, turn, begin)[:1000])
        except BaseException as error:
            say("failure", _cause(error, bot.path))
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    _main()
