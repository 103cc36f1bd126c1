"""Kinds of piece as level data: the standard six, and a level's changes and additions."""

import re
from collections.abc import Mapping
from typing import Annotated, Final, Literal, get_args

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key, raise_all
from boardgames.engine.kinds import complete_each, overlay, require_keys, tidy_sprite
from boardgames.engine.level import SpriteName
from boardgames.engine.reading.values import Word
from boardgames.engine.wording import quoted

Side = Literal["squad", "machine", "neutral"]
SIDES: Final = get_args(Side)
Behaviour = Literal["advance", "hunt", "evade"]
Directions = Literal["orthogonal", "diagonal", "any", "knight", "forward", "sideways"]
Hits = Literal["one", "all"]


class Reach(Struct, frozen=True):
    directions: Annotated[Directions, Meta(description="The lines that it follows.")] | UnsetType = UNSET
    range: Annotated[int, Meta(ge=1, le=15, description="How many squares, at most.")] | UnsetType = UNSET


class Movement(Reach, frozen=True):
    jumps: Annotated[bool, Meta(description="It passes over pieces and terrain, and needs only a place to land.")] = (
        False
    )


class Attack(Reach, frozen=True):
    hits: Annotated[Hits, Meta(description="One chosen enemy, or all in reach at once.")] | UnsetType = UNSET
    push: Annotated[int, Meta(ge=0, le=15, description="The squares that a survivor is moved on along the shot.")] = 0
    pull: Annotated[int, Meta(ge=0, le=15, description="The squares that a survivor is drawn back along the shot.")] = 0
    pierce: Annotated[int, Meta(ge=0, le=15, description="How many pieces, of any side, the shot passes through.")] = 0


class KindSpec(Struct, frozen=True):
    """A key that is left out keeps its standard value. In a completed level, none is."""

    letter: Annotated[str, Meta(description="Its letter on the board.")] | UnsetType = UNSET
    side: Annotated[Side, Meta(description="Whose it is. Either side may shoot a neutral one.")] | UnsetType = UNSET
    hp: Annotated[int, Meta(ge=1, le=99, description="Health at the start.")] | UnsetType = UNSET
    power: Annotated[int, Meta(ge=0, le=99, description="Damage that its attack does.")] | UnsetType = UNSET
    sprite: SpriteName | UnsetType = UNSET
    move: Annotated[Movement | None, Meta(description="How it moves; null if it cannot.")] | UnsetType = UNSET
    attack: Annotated[Attack | None, Meta(description="How it attacks; null if it cannot.")] | UnsetType = UNSET
    behaviour: (
        Annotated[
            Behaviour | None,
            Meta(description="How the machine plays it: as a drone, dreadnought or command unit."),
        ]
        | UnsetType
    ) = UNSET
    explodes: Annotated[int, Meta(ge=0, le=99, description="Damage to its eight neighbours when it falls.")] = 0
    hunt: Annotated[Word, Meta(description="The tag or kind that it goes for first, in place of the level's.")] = ""
    armour: Annotated[
        int, Meta(ge=0, le=99, description="Taken off each shot's damage, but not a crash's or a blast's.")
    ] = 0


STANDARD_KINDS: Final = {
    "grunt": KindSpec("G", "squad", 2, 1, "grunt", Movement("orthogonal", 1), Attack("diagonal", 7, "one"), None),
    "jumpship": KindSpec("J", "squad", 2, 2, "jumpship", Movement("knight", 1), Attack("orthogonal", 1, "all"), None),
    "tank": KindSpec("T", "squad", 4, 2, "tank", Movement("any", 3), Attack("orthogonal", 7, "one"), None),
    "drone": KindSpec("D", "machine", 2, 1, "drone", Movement("forward", 1), Attack("diagonal", 7, "one"), "advance"),
    "dreadnought": KindSpec("N", "machine", 5, 2, "dreadnought", Movement("any", 1), Attack("any", 1, "all"), "hunt"),
    "command": KindSpec("C", "machine", 5, 0, "command", Movement("sideways", 1), None, "evade"),
}  # fmt: skip

_LANCE: Final = Attack("orthogonal", 7, "one", pierce=7)
_BITE: Final = Attack("any", 1, "one")
EXTRA_KINDS: Final = {
    "sniper": KindSpec("S", "squad", 1, 3, "sniper", Movement("sideways", 1), Attack("any", 7, "one"), None),
    "bulwark": KindSpec("B", "squad", 8, 1, "bulwark", Movement("orthogonal", 2), Attack("any", 1, "all"), None),
    "ram": KindSpec("A", "squad", 3, 1, "ram", Movement("any", 2), Attack("orthogonal", 2, "one", push=1), None),
    "envoy": KindSpec("E", "squad", 3, 0, "envoy", Movement("any", 1), None, None),
    "lancer": KindSpec("L", "squad", 2, 1, "lancer", Movement("any", 2), _LANCE, None),
    "harpoon": KindSpec("H", "squad", 3, 1, "harpoon", Movement("any", 2), Attack("any", 4, "one", pull=2), None),
    "stalker": KindSpec("K", "machine", 3, 2, "stalker", Movement("knight", 1), Attack("diagonal", 1, "one"), "hunt"),
    "sentry": KindSpec("Y", "machine", 4, 2, "sentry", None, Attack("orthogonal", 7, "one"), "hunt"),
    "tortoise": KindSpec("U", "machine", 3, 2, "tortoise", Movement("any", 1), _BITE, "hunt", armour=2),
    "firefly": KindSpec("F", "machine", 1, 1, "firefly", Movement("any", 2, jumps=True), _BITE, "hunt", explodes=2),
    "reactor": KindSpec("R", "machine", 8, 0, "reactor", None, None, "evade", explodes=3),
    "crate": KindSpec("X", "neutral", 2, 0, "crate", None, None, None),
    "barrel": KindSpec("O", "neutral", 1, 0, "barrel", None, None, None, explodes=2),
}  # fmt: skip
"""Not standard: a level that wants one has its own copy, so their names and letters are free in any other."""

_SPRITE_BY_BEHAVIOUR: Final = {kind.behaviour: name for name, kind in reversed(STANDARD_KINDS.items())}


def complete_kinds(changes: Mapping[str, KindSpec]) -> dict[str, KindSpec]:
    kinds = complete_each(STANDARD_KINDS, changes, _complete)
    owners: dict[object, str] = {}
    raise_all(
        [
            BadContent(f"{kind.letter} is the {owner}'s letter; pick another", key=Key("pieces", name, "letter"))
            for name, kind in kinds.items()
            if (owner := owners.setdefault(kind.letter, name)) != name
        ]
    )
    return kinds


def _complete(name: str, change: KindSpec) -> KindSpec:
    key, found = Key("pieces", name), []
    standard = STANDARD_KINDS.get(name) or _new_kind_defaults(name, change)
    kind = overlay(standard, change)
    letter = str(kind.letter).strip()
    if not re.fullmatch("[A-Za-z]", letter):
        found.append(BadContent(f"needs one letter from A to Z, not {quoted(letter)}", key=Key(key, "letter")))
    if kind.side != "machine" and change.behaviour:
        found.append(BadContent("only machine pieces have a behaviour; remove it", key=Key(key, "behaviour")))
    if kind.side != "machine" and kind.hunt:
        found.append(BadContent("only machine pieces hunt; remove it", key=Key(key, "hunt")))
    if kind.side == "neutral" and (kind.move or kind.attack):
        found.append(BadContent('nobody plays a neutral piece; make its "move" and "attack" null', key=key))
    if kind.side == "machine" and not kind.behaviour:
        found.append(BadContent('a machine piece needs a "behaviour": advance, hunt or evade', key=key))
    kind = replace(
        kind,
        letter=letter.upper(),
        sprite=tidy_sprite(str(kind.sprite)),
        behaviour=kind.behaviour if kind.side == "machine" else None,
        move=overlay(standard.move or Movement(range=1), kind.move) if kind.move else None,
        attack=overlay(standard.attack or Attack(range=1, hits="one"), kind.attack) if kind.attack else None,
    )
    for part, pattern in (("move", kind.move), ("attack", kind.attack)):
        if pattern and not pattern.directions:
            found.append(BadContent('the key "directions" is missing', key=Key(key, part)))
    if kind.attack and kind.attack.push and kind.attack.pull:
        found.append(BadContent('cannot both "push" and "pull"; remove one', key=Key(key, "attack")))
    raise_all(found)
    return kind


def _new_kind_defaults(name: str, change: KindSpec) -> KindSpec:
    if not name or not name.isprintable():
        raise BadContent(f"{quoted(name)} is no name for a piece; use plain words", key="pieces", at=name)
    require_keys(name, change, ("letter", "side", "hp"), noun="kind", section="pieces", standard=STANDARD_KINDS)
    sprite = _SPRITE_BY_BEHAVIOUR[change.behaviour or None]
    if change.side == "neutral":
        sprite = "barrel" if change.explodes else "crate"
    return KindSpec(power=1 if change.attack else 0, sprite=sprite, move=None, attack=None, behaviour=None)
