"""Terrain as level data: the standard symbols, and a level's changes and additions."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from boardgames.engine.scenario.terrain import TerrainSpec, complete_terrain

WALL: Final = "#"

Shots = Literal["pass", "stop", "mirror-right", "mirror-left"]


class LaserTerrain(TerrainSpec, frozen=True, kw_only=True):
    shots: (
        Annotated[
            Shots, Meta(description="What a shot does here. mirror-right turns north to east, mirror-left to west.")
        ]
        | UnsetType
    ) = UNSET

    @property
    def is_mirror(self) -> bool:
        return self.shots in ("mirror-right", "mirror-left")


BARE: Final = LaserTerrain(name="", sprite="rubble", cost=1, blocks=False, deadly=False, health=0, shots="pass")
"""Plain deck, and so what a new terrain is until it says otherwise."""

STANDARD_TERRAIN: Final = {
    WALL: replace(BARE, name="wall", sprite="wall", blocks=True, shots="stop"),
    "o": replace(BARE, name="pit", sprite="pit", deadly=True),
    "/": replace(BARE, name="mirror", sprite="mirror-right", blocks=True, shots="mirror-right"),
    "`": replace(BARE, name="mirror", sprite="mirror-left", blocks=True, shots="mirror-left"),
    "x": replace(BARE, name="live grate", sprite="grate", health=-1),
    "+": replace(BARE, name="repair pad", sprite="repair-pad", health=1),
}


def complete_laser_terrain(changes: Mapping[str, LaserTerrain]) -> dict[str, LaserTerrain]:
    return complete_terrain(STANDARD_TERRAIN, changes, BARE)
