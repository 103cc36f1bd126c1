"""Where the bundled files and the player's own files are."""

import os
from pathlib import Path
from typing import Final

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries its data inside the package; a checkout keeps it at the top, where people can edit it.
_BUNDLED = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

BUNDLED_LEVELS: Final = _BUNDLED / "levels"
SPRITES: Final = _BUNDLED / "sprites"


def data_folder() -> Path:
    if chosen := os.environ.get("BOARDGAMES_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("boardgames", appauthor=False)


def sprite_file(game_id: str, name: str, level_folder: Path | None = None) -> Path | None:
    """The picture that a level means by `name`. A name can never reach outside its folder."""
    if any(char in name for char in "/\\:") or not name.isprintable() or len(name) > 200:
        return None
    if not name.lower().endswith((".svg", ".png")):
        path = SPRITES / game_id / f"{name.strip().lower()}.svg"
    elif level_folder:
        path = level_folder / name
    else:
        return None
    return path if os.path.isfile(path) else None  # noqa: PTH113 (Path.is_file raises on names that are too long)
