"""What lies on a map's heights just now, as far as the picture is concerned."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from boardgames.engine.bitboards import Bits
from boardgames.engine.grid import Cell
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.view.floors import FLOORS, Floor
from boardgames.ui.drawing.theme import Colour

FORD: Final = "high-ground/ford"
ROAD: Final = "high-ground/road"
RIVER: Final = "high-ground/river"
CHASM: Final = "high-ground/chasm"
SAND: Final = "high-ground/sand"
JOINING: Final = (FORD, ROAD, RIVER, CHASM, SAND)
"""Terrain with these sprites is painted to join its neighbours."""


@dataclass(frozen=True)
class Scenery:
    floor: Floor
    water: bool
    """Whether height 0 is under water."""
    sprites: Mapping[str, str | Path] = field(compare=False)
    """By terrain symbol."""
    ground: str
    """A symbol for each cell."""
    shrine: Bits

    def sprite_on(self, cell: Cell) -> str | Path | None:
        return self.sprites.get(self.ground[cell])

    def is_flooded(self, height: int) -> bool:
        return self.water and height == 0

    def colour(self, height: int) -> Colour:
        return self.floor.water if self.is_flooded(height) else self.floor.colours[height]


def scenery_of(level: HighGroundLevel, sprite: Callable[[str], str | Path], shrine: Bits) -> Scenery:
    """At the start. `sprite` finds a picture by the level's name for it. Each floor grows its own trees."""
    floor = FLOORS[level.floor]
    local = {"forest": floor.forest, "rock": floor.rock}
    names = {symbol: str(spec.sprite) for symbol, spec in level.terrain_kinds.items()}
    sprites = {symbol: local.get(name) or sprite(name) for symbol, name in names.items()}
    return Scenery(floor, level.water, sprites, level.ground_symbols(), shrine)
