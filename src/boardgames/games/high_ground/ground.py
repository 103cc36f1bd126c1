"""Kinds of terrain as level data: the standard five, and a level's changes and additions."""

from collections.abc import Mapping
from typing import Annotated, Final

from msgspec import UNSET, Meta, UnsetType

from boardgames.engine.scenario.terrain import TerrainSpec, complete_terrain


class GroundSpec(TerrainSpec, frozen=True, kw_only=True):
    """A key that is left out keeps its standard value. In a completed level, none is."""

    cover: (
        Annotated[int, Meta(ge=0, le=999, description="Taken off every blow that a unit on it gets.")] | UnsetType
    ) = UNSET


STANDARD_TERRAIN: Final = {
    "f": GroundSpec(name="forest", sprite="forest", cost=2, cover=1),
    "w": GroundSpec(name="ford", sprite="ford", cost=3),
    "=": GroundSpec(name="road", sprite="road"),
    "+": GroundSpec(name="spring", sprite="spring", health=3),
    "x": GroundSpec(name="fire", sprite="fire", health=-3),
}

_NEW_TERRAIN: Final = GroundSpec(sprite="mud", cost=1, blocks=False, deadly=False, health=0, cover=0)


def complete_ground(changes: Mapping[str, GroundSpec]) -> dict[str, GroundSpec]:
    return complete_terrain(STANDARD_TERRAIN, changes, _NEW_TERRAIN)
