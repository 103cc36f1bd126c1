"""Kinds of room as level data: the standard seven, and a level's changes and additions."""

import re
from collections.abc import Mapping
from typing import Annotated, Final

from msgspec import UNSET, Meta, Struct, UnsetType

from boardgames.engine.errors import BadContent, quoted, suggestion
from boardgames.engine.level import SpriteName
from boardgames.games.bean_bandits.doors import doors_of, spell

START: Final = "start"
TREASURE: Final = "treasure"
TRAP: Final = "trap"


class RoomSpec(Struct, frozen=True):
    """A key that is left out keeps its standard value. In a completed level, none is."""

    doors: Annotated[str, Meta(description="Its doors before it is turned, out of N, E, S and W.")] | UnsetType = UNSET
    ends_turn: Annotated[bool, Meta(description="Whether revealing it ends the turn.")] | UnsetType = UNSET
    sprite: SpriteName | UnsetType = UNSET


STANDARD_ROOMS: Final = {
    "corner": RoomSpec("NE", False, "corner"),
    "hall": RoomSpec("NS", False, "hall"),
    "t": RoomSpec("NES", False, "t"),
    "cross": RoomSpec("NESW", False, "cross"),
    TREASURE: RoomSpec("N", True, TREASURE),
    TRAP: RoomSpec("NESW", True, TRAP),
    START: RoomSpec("NESW", False, START),
}


def complete_rooms(changes: Mapping[str, RoomSpec]) -> dict[str, RoomSpec]:
    return {name: _complete(name, changes.get(name, RoomSpec())) for name in {**STANDARD_ROOMS, **changes}}


def _complete(name: str, change: RoomSpec) -> RoomSpec:
    standard = STANDARD_ROOMS.get(name) or _new_room_defaults(name, change)
    letters = re.sub(r"[\s,]", "", str(standard.doors if change.doors is UNSET else change.doors)).upper()
    if not letters or sorted(letters) != sorted(spell(doors_of(letters))):
        problem = f'needs one to four different letters out of N, E, S and W, as in "NE", not {quoted(letters)}'
        raise BadContent(problem, key=f"rooms.{name}.doors")
    sprite = str(standard.sprite if change.sprite is UNSET else change.sprite)
    return RoomSpec(
        doors=spell(doors_of(letters)),
        ends_turn=standard.ends_turn if change.ends_turn is UNSET else change.ends_turn,
        sprite=sprite if "." in sprite else sprite.strip().lower(),
    )


def _new_room_defaults(name: str, change: RoomSpec) -> RoomSpec:
    # The name is part of a move, as in `draw dead-end`.
    if len(name) > 30 or not re.fullmatch(r"[\w-]+( [\w-]+)*", name):
        raise BadContent(f"{quoted(name)} is no name for a room; use up to 30 letters, digits or hyphens", key="rooms")
    if change.doors is UNSET:
        cure = f'a new room needs "doors"; to change a standard one, {suggestion(name, STANDARD_ROOMS)}'
        raise BadContent(cure, key=f"rooms.{name}")
    return RoomSpec(ends_turn=False, sprite="corner")
