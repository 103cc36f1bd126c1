"""Where the bundled files and the player's own files are."""

import os
from pathlib import Path
from typing import Final

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries its data inside the package; a checkout keeps it at the top, where people can edit it.
_BUNDLED = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

BUNDLED_LEVELS: Final = _BUNDLED / "levels"
SPRITES: Final = _BUNDLED / "sprites"


def is_installed(path: Path) -> bool:
    """Whether the next upgrade would replace it. A checkout's levels are outside the package, and are there to edit."""
    return path.resolve().is_relative_to(_PACKAGE)


def data_folder() -> Path:
    if chosen := os.environ.get("BOARDGAMES_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("boardgames", appauthor=False)
