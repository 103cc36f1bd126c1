"""Kinds of room as level data: the standard seven, and a level's changes and additions."""

import re
from collections.abc import Mapping
from typing import Annotated, Final

from msgspec import UNSET, Meta, Struct, UnsetType

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.kinds import complete_each, overlay, require_keys, tidy_sprite
from boardgames.engine.level import SpriteName
from boardgames.engine.wording import quoted
from boardgames.games.bean_bandits.dungeon import doors_of, names_doors, spell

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
    return complete_each(STANDARD_ROOMS, changes, _complete)


def _complete(name: str, change: RoomSpec) -> RoomSpec:
    room = overlay(STANDARD_ROOMS.get(name) or _new_room_defaults(name, change), change)
    letters = re.sub(r"[\s,]", "", str(room.doors)).upper()
    if not names_doors(letters):
        problem = f'needs one to four different letters out of N, E, S and W, as in "NE", not {quoted(letters)}'
        raise BadContent(problem, key=Key("rooms", name, "doors"))
    return RoomSpec(spell(doors_of(letters)), room.ends_turn, tidy_sprite(str(room.sprite)))


def _new_room_defaults(name: str, change: RoomSpec) -> RoomSpec:
    # The name is part of a move, as in `draw dead-end`.
    if len(name) > 30 or not re.fullmatch(r"[\w-]+( [\w-]+)*", name):
        cure = "use up to 30 letters, digits or hyphens"
        raise BadContent(f"{quoted(name)} is no name for a room; {cure}", key="rooms", at=name)
    require_keys(name, change, ("doors",), noun="room", section="rooms", standard=STANDARD_ROOMS)
    return RoomSpec(ends_turn=False, sprite="corner")
