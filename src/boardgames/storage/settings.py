"""What the player has chosen, kept in `settings.json`."""

from typing import Annotated

from msgspec import Meta, Struct, field

from boardgames.engine.reading.values import Word


class Setup(Struct, frozen=True, kw_only=True):
    """How a game was last set up, so that Play can start at once."""

    level: str = ""
    players: tuple[Word, ...] = ()
    options: dict[str, str] = field(default_factory=dict)


class Settings(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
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
