"""Kinds of room as level data: the standard seven, and a level's changes and additions."""

import re
from collections.abc import Mapping
from typing import Annotated, Final, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.kinds import complete_each, overlay, require_keys, tidy_sprite
from boardgames.engine.level import SpriteName
from boardgames.engine.reading.values import Word
from boardgames.engine.wording import quoted
from boardgames.games.bean_bandits.dungeon import doors_of, names_doors, spell

START: Final = "start"
TREASURE: Final = "treasure"
TRAP: Final = "trap"

RoomEffect = Literal["none", "chest", "portal", "steps", "toll"]


class RoomSpec(Struct, frozen=True):
    """A key that is left out keeps its standard value. In a completed level, none is."""

    doors: Annotated[str, Meta(description="Its doors before it is turned, out of N, E, S and W.")] | UnsetType = UNSET
    ends_turn: Annotated[bool, Meta(description="Whether revealing it ends the turn.")] | UnsetType = UNSET
    sprite: SpriteName | UnsetType = UNSET
    effect: Annotated[RoomEffect, Meta(description="What it does to a bandit who enters.")] | UnsetType = UNSET
    amount: Annotated[int, Meta(ge=1, le=9, description="The steps that it gives or takes.")] | UnsetType = UNSET


class PlacedRoom(Struct, frozen=True):
    kind: Annotated[Word, Meta(description='A standard kind of room, or one from "rooms".')]
    doors: Annotated[str, Meta(description="Out of N, E, S and W. Default: its kind's.")] | UnsetType = UNSET


STANDARD_ROOMS: Final = {
    "corner": RoomSpec("NE", False, "corner", "none", 2),
    "hall": RoomSpec("NS", False, "hall", "none", 2),
    "t": RoomSpec("NES", False, "t", "none", 2),
    "cross": RoomSpec("NESW", False, "cross", "none", 2),
    TREASURE: RoomSpec("N", True, TREASURE, "none", 2),
    TRAP: RoomSpec("NESW", True, TRAP, "none", 2),
    START: RoomSpec("NESW", False, START, "none", 2),
}
READY_MADE_ROOMS: Final = {
    "chest room": RoomSpec("NES", sprite="room-chest", effect="chest"),
    "portal": RoomSpec("NESW", sprite="room-portal", effect="portal"),
    "springboard": RoomSpec("NS", sprite="room-steps", effect="steps"),
    "toll gate": RoomSpec("NESW", sprite="room-toll", effect="toll"),
}
"""The editor offers these. They are not standard, since a level may have its own rooms of the same names."""


def complete_rooms(changes: Mapping[str, RoomSpec]) -> dict[str, RoomSpec]:
    return complete_each(STANDARD_ROOMS, changes, _complete)


def _complete(name: str, change: RoomSpec) -> RoomSpec:
    room = overlay(STANDARD_ROOMS.get(name) or _new_room_defaults(name, change), change)
    effect = str(room.effect)
    if effect != "none" and name in (START, TREASURE, TRAP):
        problem = f"a {name} has an effect of its own; give {quoted(effect)} to another kind of room"
        raise BadContent(problem, key=Key("rooms", name, "effect"))
    sprite = room.sprite if change.sprite is not UNSET or effect == "none" else f"room-{effect}"
    doors = tidy_doors(str(room.doors), Key("rooms", name, "doors"))
    return replace(room, doors=doors, sprite=tidy_sprite(str(sprite)))


def tidy_doors(written: str, key: str) -> str:
    letters = re.sub(r"[\s,]", "", written).upper()
    if not names_doors(letters):
        problem = f'needs one to four different letters out of N, E, S and W, as in "NE", not {quoted(letters)}'
        raise BadContent(problem, key=key)
    return spell(doors_of(letters))


def _new_room_defaults(name: str, change: RoomSpec) -> RoomSpec:
    # The name is part of a move, as in `draw dead-end`.
    if len(name) > 30 or not re.fullmatch(r"[\w-]+( [\w-]+)*", name):
        cure = "use up to 30 letters, digits or hyphens"
        raise BadContent(f"{quoted(name)} is no name for a room; {cure}", key="rooms", at=name)
    require_keys(name, change, ("doors",), noun="room", section="rooms", standard=STANDARD_ROOMS)
    return RoomSpec(ends_turn=False, sprite="corner", effect="none", amount=2)
