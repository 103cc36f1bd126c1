"""Players' names: `human`, a built-in bot, or a bot file of the player's own."""

import os
from pathlib import Path, PureWindowsPath
from typing import Final

from boardgames.engine.errors import WrongCall
from boardgames.engine.wording import printable

THINK_LIMIT: Final = 10.0
"""The seconds that a bot file has for a move, unless the player gives it others."""
_LONGEST_THINK_LIMIT: Final = 86_400
LADDER: Final = ("random", "easy", "normal", "hard", "expert")
"""The usual bots, weakest first."""
_BOT_LINES: Final = {
    "random": "Plays any move at all.",
    "easy": "Makes mistakes. Good for a first game.",
    "normal": "Plays soundly, and can be outwitted.",
    "hard": "Thinks ahead, and punishes a slip.",
    "expert": "Takes its time, and seldom errs.",
}


def is_bot_file(player: str) -> bool:
    return player.strip().lower().endswith(".py")


def player_name(player: str) -> str:
    """As a match and its record hold it. Of a path, from any system, that is only the file's name."""
    return PureWindowsPath(player.strip()).name if is_bot_file(player) else player.strip().lower()


def bot_label(name: str) -> str:
    return name if is_bot_file(name) else f"{name.capitalize()} bot"


def bot_line(name: str) -> str:
    """What it is like, in any game."""
    return "Your own, from the bots folder." if is_bot_file(name) else _BOT_LINES.get(name, "")


def find_bot_file(path: str | Path) -> Path:
    """The whole path, which holds in any process and working folder."""
    found = Path(os.path.expanduser(str(path).strip())).absolute()  # noqa: PTH111 (Path's raises for an unknown user)
    if not os.path.isfile(found):  # noqa: PTH113 (Path's raises on names that are too long)
        raise WrongCall(printable(f'there is no bot file "{path}"'))
    return found


def checked_think_limit(seconds: float) -> float:
    if not 0 < seconds <= _LONGEST_THINK_LIMIT:
        raise WrongCall(f"a think limit is above 0 and at most {_LONGEST_THINK_LIMIT} seconds, not {seconds:g}")
    return seconds
