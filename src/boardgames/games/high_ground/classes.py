"""Classes of unit as level data: the standard five, the extras, and a level's changes and additions."""

from collections.abc import Mapping
from typing import Annotated, Final

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.kinds import complete_each, overlay, require_keys, tidy_sprite
from boardgames.engine.level import SpriteName
from boardgames.engine.wording import printable, quoted

LONGEST_NAME: Final = 24
LONGEST_PERSON: Final = 12
TOP_RANK: Final = 3

Distance = Annotated[int, Meta(ge=1, le=50)]


class ClassSpec(Struct, frozen=True):
    """A key that is left out keeps its standard value. In a completed level, none is."""

    hp: Annotated[int, Meta(ge=1, le=999, description="Health at the start.")] | UnsetType = UNSET
    attack: Annotated[int, Meta(ge=0, le=999, description="Attack value at height 0.")] | UnsetType = UNSET
    armour: Annotated[int, Meta(ge=0, le=999, description="Taken off every blow that it gets.")] | UnsetType = UNSET
    move: Annotated[int, Meta(ge=0, le=50, description="Steps in one activation.")] | UnsetType = UNSET
    climb: Annotated[int, Meta(ge=0, le=9, description="The greatest rise of one step.")] | UnsetType = UNSET
    range: (
        Annotated[tuple[Distance, Distance], Meta(description="The nearest and the farthest that it attacks.")]
        | UnsetType
    ) = UNSET
    sprite: SpriteName | UnsetType = UNSET
    cost: Annotated[int, Meta(ge=1, le=999, description="Its price in a draft with a budget.")] = 2
    shove: Annotated[
        int, Meta(ge=0, le=999, description="Above 0, it pushes a neighbour back, who loses this per height fallen.")
    ] = 0
    heal: Annotated[int, Meta(ge=0, le=999, description="Given to a friend in range, in place of an attack.")] = 0
    range_per_height: Annotated[
        int, Meta(ge=0, le=9, description="Added to its farthest range for each height that it stands on.")
    ] = 0
    stops: Annotated[bool, Meta(description="An enemy that steps next to it must stop there.")] = False
    person: Annotated[
        str, Meta(max_length=LONGEST_PERSON, description="For a class of one: a name, shown on the board and the card.")
    ] = ""
    rank: Annotated[int, Meta(ge=0, le=TOP_RANK, description="The stripes that it wears. The rules ignore them.")] = 0


_NEW_CLASS: Final = ClassSpec(armour=0, move=4, climb=1, range=(1, 1), sprite="soldier")


def _bundled(**classes: ClassSpec) -> dict[str, ClassSpec]:
    return {name: replace(overlay(_NEW_CLASS, spec), sprite=name) for name, spec in classes.items()}


STANDARD_CLASSES: Final = _bundled(
    soldier=ClassSpec(hp=22, attack=4, armour=1, move=4),
    guard=ClassSpec(hp=24, attack=3, armour=2, move=3),
    scout=ClassSpec(hp=21, attack=5, move=5, climb=2),
    archer=ClassSpec(hp=16, attack=4, move=3, range=(2, 3)),
    slinger=ClassSpec(hp=22, attack=3, move=4, range=(1, 2)),
)

EXTRA_CLASSES: Final = _bundled(
    ram=ClassSpec(hp=19, attack=3, armour=1, move=4, shove=2),
    healer=ClassSpec(hp=22, attack=3, move=4, range=(1, 2), heal=6),
    longbow=ClassSpec(hp=20, attack=4, move=3, range=(2, 2), range_per_height=1),
    pikeman=ClassSpec(hp=24, attack=4, armour=1, move=3, stops=True),
    captain=ClassSpec(hp=32, attack=6, armour=2, move=4, cost=3),
    wagon=ClassSpec(hp=24, attack=0, armour=1, move=3),
)
"""A level has one only once it is copied into its "classes"."""


def complete_classes(changes: Mapping[str, ClassSpec]) -> dict[str, ClassSpec]:
    return complete_each(STANDARD_CLASSES, changes, _complete)


def _complete(name: str, change: ClassSpec) -> ClassSpec:
    if name not in STANDARD_CLASSES:
        _check_new(name, change)
    spec = overlay(STANDARD_CLASSES.get(name, _NEW_CLASS), change)
    nearest, farthest = spec.range or (1, 1)
    if nearest > farthest:
        raise BadContent(f"the nearest comes first; write [{farthest}, {nearest}]", key=Key("classes", name, "range"))
    return replace(spec, sprite=tidy_sprite(str(spec.sprite)), person=printable(spec.person).strip())


def _check_new(name: str, change: ClassSpec) -> None:
    # The name is spelled in `deploy` moves, which are single-spaced.
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable() or "  " in name:
        cure = f"use plain words, up to {LONGEST_NAME} letters"
        raise BadContent(f"{quoted(name)} is no name for a class; {cure}", key="classes", at=name)
    require_keys(name, change, ("hp", "attack"), noun="class", section="classes", standard=STANDARD_CLASSES)
