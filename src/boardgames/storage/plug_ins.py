"""Games that other installed packages bring, through an entry point."""

import os
import re
import sys
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Final

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import UserError
from boardgames.engine.wording import printable, quoted
from boardgames.storage.folders import PLUG_IN_FOLDERS

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP: Final = "boardgames.games"
_RESERVED: Final = ("ui", "schema")
"""Folders that stand beside the games' own."""


def find_plug_ins(taken: Iterable[str]) -> tuple[list[GameInfo], list[str]]:
    """The games that can be played, and a sentence about each that cannot."""
    if not _is_any_installed():
        return [], []
    from importlib.metadata import entry_points

    games, problems, ids = [], [], {*taken, *_RESERVED}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value)):
        try:
            game = _load(entry, ids)
        except (Exception, SystemExit) as error:
            cause = str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
            problems.append(printable(f"The plug-in {quoted(entry.name)} ({entry.value}) is left out: {cause}"))
        else:
            games.append(game)
            ids.add(game.id)
    return games, problems


def _is_any_installed() -> bool:
    """Far quicker than importing `importlib.metadata`, which most players then never need."""
    for folder in sys.path:
        with suppress(OSError):
            for name in os.listdir(folder or "."):  # noqa: PTH208 (a `Path` for each entry would double the time)
                if name.endswith((".dist-info", ".egg-info")):
                    with suppress(OSError), open(f"{folder or '.'}/{name}/entry_points.txt", "rb", 0) as file:  # noqa: PTH123
                        if f"[{GROUP}]".encode() in file.read():
                            return True
    return False


def _load(entry: "EntryPoint", taken: Collection[str]) -> GameInfo:
    game = entry.load()
    if not isinstance(game, GameInfo):
        raise UserError("it is not a GameInfo")
    if not re.fullmatch("[a-z][a-z0-9-]*", game.id):
        raise UserError(f"its id {quoted(game.id)} must be lower-case letters, digits and hyphens, from a letter")
    if game.id in taken:
        raise UserError(f"the id {quoted(game.id)} is taken")
    folder = game.data_folder or Path(str(import_module(entry.module).__file__)).parent
    if not any((folder / "levels").glob("*.json")):
        raise UserError(f"it has no level in {folder / 'levels'}")

    # Now rather than on first use, where a fault would end a screen or a command that lists every game.
    game.level_type.load()
    game.rules.load()
    bots = game.bots.load()
    if game.bot_names == GameInfo.bot_names and not game.seat_bot_names:
        game = replace(game, bot_names=tuple(bots))
    if missing := [name for name in game.all_bots() if name not in bots]:
        raise UserError(f"it has no bot {quoted(missing[0])}")
    if not game.bot_names:
        raise UserError("it has no bots")
    PLUG_IN_FOLDERS[game.id] = folder.resolve()
    return game
