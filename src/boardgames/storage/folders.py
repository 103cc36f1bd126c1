"""Where the bundled files and the player's own files are."""

import os
from pathlib import Path
from typing import Final

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries its data inside the package; a checkout keeps it at the top, where people can edit it.
_BUNDLED = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

BUNDLED_LEVELS: Final = _BUNDLED / "levels"
SPRITES: Final = _BUNDLED / "sprites"
PLUG_IN_FOLDERS: Final[dict[str, Path]] = {}
"""By game id. The registry fills it in."""


def levels_of(game_id: str) -> Path:
    return PLUG_IN_FOLDERS[game_id] / "levels" if game_id in PLUG_IN_FOLDERS else BUNDLED_LEVELS / game_id


def sprites_of(game_id: str) -> Path:
    return PLUG_IN_FOLDERS[game_id] / "sprites" if game_id in PLUG_IN_FOLDERS else SPRITES / game_id


def sprite_path(name: str) -> Path:
    """Of a sprite that comes with the program or a plug-in, named as "folder/name"."""
    folder, _, rest = name.partition("/")
    return sprites_of(folder) / f"{rest}.svg"


def is_installed(path: Path) -> bool:
    """Whether the next upgrade would replace it. A checkout's levels are outside the package, and are there to edit."""
    return any(map(path.resolve().is_relative_to, (_PACKAGE, *PLUG_IN_FOLDERS.values())))


def data_folder() -> Path:
    if chosen := os.environ.get("BOARDGAMES_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("boardgames", appauthor=False)
