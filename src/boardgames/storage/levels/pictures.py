"""The pictures that a level names."""

import os
from pathlib import Path

from boardgames.engine.errors import BadContent
from boardgames.engine.level import Level
from boardgames.engine.wording import quoted, suggestion
from boardgames.storage.folders import SPRITES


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


def check_sprites(level: Level, folder: Path) -> None:
    for key, name in level.sprites().items():
        if sprite_file(level.game, name, folder) is None:
            bundled = sorted(path.stem for path in (SPRITES / level.game).glob("*.svg"))
            is_file = "." in name
            cure = "put the SVG or PNG file beside the level" if is_file else suggestion(name, bundled)
            raise BadContent(f"there is no sprite {quoted(name)}; {cure}", key=key)
