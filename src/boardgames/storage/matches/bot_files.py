"""The player's own bots in the `bots` folder, which the set-up offers. Listing them runs none."""

import os
from pathlib import Path
from typing import Any

from boardgames.engine.match import Match
from boardgames.engine.players import is_bot_file


def bot_files(data_folder: Path) -> dict[str, Path]:
    """By name. A name that begins with `_` is for a module that bots import."""
    folder, _, names = next(os.walk(data_folder / "bots"), ("", [], []))
    offered = [name for name in sorted(names, key=str.lower) if is_bot_file(name) and name[0] not in "._"]
    return {name: path for name in offered if os.path.isfile(path := Path(folder, name))}  # noqa: PTH113


def choose_set_up_bots(match: Match[Any], data_folder: Path) -> None:
    """Lets the folder's bots play the seats that name them. Only for players that the person has just chosen."""
    for name, path in bot_files(data_folder).items():
        if name in match.players:
            match.choose_bot_file(path)
