"""The pictures that a campaign may name: its game's sprites, those in that game's `campaign` folder, and its own."""

from pathlib import Path

from boardgames.storage.folders import sprites_of
from boardgames.storage.levels.pictures import bundled_sprites, sprite_file


def campaign_art(game_id: str) -> list[str]:
    return sorted(path.stem for path in (sprites_of(game_id) / "campaign").glob("*.svg"))


def bundled_art(game_id: str) -> list[str]:
    return [*campaign_art(game_id), *bundled_sprites(game_id)]


def has_art(game_id: str, name: str, folder: Path) -> bool:
    return bool(sprite_file(game_id, name, folder)) or name.strip().lower() in campaign_art(game_id)
