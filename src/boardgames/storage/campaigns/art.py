"""The pictures that a campaign may name: its game's sprites, those in that game's `campaign` folder, and its own."""

from pathlib import Path

from boardgames.storage.folders import sprites_of
from boardgames.storage.levels.pictures import bundled_sprites, own_path, sprite_file


def campaign_art(game_id: str) -> list[str]:
    return sorted(path.stem for path in (sprites_of(game_id) / "campaign").glob("*.svg"))


def bundled_art(game_id: str) -> list[str]:
    return [*campaign_art(game_id), *bundled_sprites(game_id)]


def has_art(game_id: str, name: str, folder: Path) -> bool:
    """One of the player's that is missing counts: it shows as a stand-in."""
    return bool(own_path(name, folder) or sprite_file(game_id, name)) or name.strip().lower() in campaign_art(game_id)
