"""What the player has chosen, kept in `settings.json`."""

from typing import Annotated, Final

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from boardgames.engine.reading.values import Word

SETTINGS_FORMAT: Final = 2


class Setup(Struct, frozen=True, kw_only=True):
    """How a game was last set up, so that Play can start at once."""

    level: str = ""
    players: tuple[Word, ...] = ()
    options: dict[str, str] = field(default_factory=dict)


class Settings(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = SETTINGS_FORMAT
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    """Of the sound effects."""
    music_volume: Annotated[int, Meta(ge=0, le=100)] = 40
    animation_speed: Annotated[int, Meta(ge=50, le=300)] = 100
    """Percent."""
    full_screen: bool = False
    end_turn_automatically: bool = True
    text_size: Annotated[int, Meta(ge=100, le=130)] = 100
    """Percent."""
    reduced_motion: bool = False
    high_contrast: bool = False
    player_names: tuple[str, ...] = ()
    """By seat. An empty name means the game's own for that seat."""
    setups: dict[str, Setup] = field(default_factory=dict)
    """By game."""
    toggles: dict[str, bool] = field(default_factory=dict)
    """The games' own overlays, by "game/name"."""
    tutorials_offered: tuple[Word, ...] = ()
    """The games that have asked whether to play their tutorial, which each does once."""


def upgraded(settings: Settings) -> Settings:
    """Version 1 had one volume. Whoever turned that down, or off, gets music turned down as far."""
    if settings.format > 1:
        return settings
    usual = Settings()
    music_volume = min(usual.music_volume, usual.music_volume * settings.volume // usual.volume // 5 * 5)
    return replace(settings, format=SETTINGS_FORMAT, music_volume=music_volume)
