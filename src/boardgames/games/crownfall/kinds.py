"""Kinds of tile as a level writes them. The bundled ones are such data too, and no other file knows them by name."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Annotated, Any, Final, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict

from boardgames.engine.errors import BadContent, Key, raise_all
from boardgames.engine.kinds import complete_each, overlay, require_keys, tidy_sprite
from boardgames.engine.level import SpriteName
from boardgames.engine.wording import quoted, unknown

Role = Literal["mover", "attacker", "defender"]
Directions = Literal["any", "orthogonal", "diagonal", "knight"]
Carries = Literal["own", "enemy", "both"]
TileSet = Literal["classic", "full"]

MOST_KINDS: Final = 60
RESERVED: Final = ("end", "discard", "draw", "mulligan", "crown", "pillar")
"""Words that moves and boards already use."""
_NAME: Final = re.compile(r"(?=.{1,24}$)[\w'-]+( [\w'-]+)*")


class KindSpec(Struct, frozen=True, kw_only=True):
    role: Annotated[Role, Meta(description="Movers carry pieces. Only attackers take a crown.")] | UnsetType = UNSET
    cost: Annotated[int, Meta(ge=0, le=99, description="What it costs in a deck.")] | UnsetType = UNSET
    durability: Annotated[int, Meta(ge=0, le=9, description="When new. 0 is the level's own.")] | UnsetType = UNSET
    sprite: SpriteName | UnsetType = UNSET
    starred: Annotated[bool, Meta(description="Its picture has a star, as an upgrade's does.")] | UnsetType = UNSET

    directions: Annotated[Directions, Meta(description="The ways that a mover can be aimed.")] | UnsetType = UNSET
    reach: Annotated[int, Meta(ge=1, le=25, description="How many squares a mover carries.")] | UnsetType = UNSET
    carries: Annotated[Carries, Meta(description="Whose pieces a mover carries.")] | UnsetType = UNSET
    jumps: Annotated[bool, Meta(description="A mover throws its piece to the path's end.")] | UnsetType = UNSET
    bounces: Annotated[bool, Meta(description="A mover's path bounces off the edges.")] | UnsetType = UNSET
    snares: Annotated[bool, Meta(description="Enemy pieces that enter this mover stop on it.")] | UnsetType = UNSET

    strikes: Annotated[bool, Meta(description="It strikes pieces without being an attacker.")] | UnsetType = UNSET
    damage: Annotated[int, Meta(ge=1, le=9, description="What its strike takes from a defender.")] | UnsetType = UNSET
    charge: Annotated[int, Meta(ge=0, le=9, description="Extra squares on an orthogonal mover.")] | UnsetType = UNSET
    blast: Annotated[int, Meta(ge=0, le=3, description="Its strike breaks all this near the target.")] | UnsetType = (
        UNSET
    )
    cleaves: Annotated[bool, Meta(description="Its strike also hits enemies beside the target.")] | UnsetType = UNSET
    shoves: Annotated[int, Meta(ge=0, le=9, description="How far it pushes a target that stands.")] | UnsetType = UNSET
    swaps: Annotated[bool, Meta(description="It trades places with an enemy piece in its way.")] | UnsetType = UNSET
    phases: Annotated[bool, Meta(description="It passes through pieces.")] | UnsetType = UNSET
    anchored: Annotated[bool, Meta(description="The enemy cannot move it.")] | UnsetType = UNSET
    jams: Annotated[int, Meta(ge=0, le=3, description="Enemy movers this near break when they fire.")] | UnsetType = (
        UNSET
    )

    ahead: Annotated[int, Meta(ge=0, le=25, description="Ranks past the zone that a piece may start.")] | UnsetType = (
        UNSET
    )
    musters: Annotated[bool, Meta(description="Its side may place pieces beside this piece.")] | UnsetType = UNSET
    shoots: Annotated[int, Meta(ge=0, le=9, description="How far a piece shoots enemy attackers.")] | UnsetType = UNSET
    shields: Annotated[bool, Meta(description="This piece takes its neighbours' strikes.")] | UnsetType = UNSET


DEFAULTS: Final = KindSpec(
    cost=2, durability=0, directions="any", reach=1, carries="own", jumps=False, bounces=False, snares=False,
    strikes=False, damage=1, charge=0, blast=0, cleaves=False, shoves=0, swaps=False, phases=False, anchored=False,
    jams=0, ahead=0, musters=False, shoots=0, shields=False, starred=False,
)  # fmt: skip
MOVER_KEYS: Final = ("directions", "reach", "carries", "jumps", "bounces", "snares")
PIECE_KEYS: Final = ("ahead", "musters", "shoots", "shields")


def _bundled(**kinds: KindSpec) -> Mapping[str, KindSpec]:
    return {name: overlay(spec, KindSpec(sprite=name)) for name, spec in kinds.items()}


STANDARD: Final = _bundled(
    step=KindSpec(role="mover", cost=1, directions="any", reach=1),
    dash=KindSpec(role="mover", cost=2, directions="orthogonal", reach=2),
    slant=KindSpec(role="mover", cost=2, directions="diagonal", reach=2),
    knight=KindSpec(role="mover", cost=3, directions="knight", reach=1),
    gust=KindSpec(role="mover", cost=1, directions="any", reach=3, carries="enemy"),
    sword=KindSpec(role="attacker", cost=2),
    hammer=KindSpec(role="attacker", cost=3, damage=2),
    lance=KindSpec(role="attacker", cost=3, charge=1),
    bomb=KindSpec(role="attacker", cost=2, blast=1),
    wall=KindSpec(role="defender", cost=1, anchored=True),
    guard=KindSpec(role="defender", cost=2, strikes=True),
    tower=KindSpec(role="defender", cost=3, jams=1),
)
EXTRAS: Final = _bundled(
    catapult=KindSpec(role="mover", cost=3, durability=1, directions="orthogonal", reach=3, jumps=True),
    rebound=KindSpec(role="mover", cost=3, directions="diagonal", reach=3, bounces=True),
    feint=KindSpec(role="mover", cost=1, directions="any", reach=1, swaps=True),
    tide=KindSpec(role="mover", cost=3, durability=1, directions="any", reach=2, carries="both"),
    bramble=KindSpec(role="mover", cost=1, directions="orthogonal", reach=1, snares=True),
    ram=KindSpec(role="attacker", cost=2, shoves=2),
    axe=KindSpec(role="attacker", cost=2, cleaves=True),
    wraith=KindSpec(role="attacker", cost=2, durability=1, phases=True),
    scout=KindSpec(role="attacker", cost=2, durability=1, ahead=1),
    banner=KindSpec(role="defender", cost=1, musters=True),
    archer=KindSpec(role="defender", cost=3, durability=1, shoots=2),
    squire=KindSpec(role="defender", cost=2, durability=1, shields=True),
)
"""A level has these only if it asks: all by `tile_set`, or one by naming it in `kinds`."""
BUNDLED: Final = {**STANDARD, **EXTRAS}


def misfits(role: object) -> tuple[str, ...]:
    """The keys that mean nothing for a role."""
    return PIECE_KEYS if role == "mover" else MOVER_KEYS


def complete_kinds(changes: Mapping[str, KindSpec], tile_set: TileSet) -> dict[str, KindSpec]:
    """Every kind that a level has, each with its role, cost and picture. Raises `BadContent`."""
    if len({**BUNDLED, **changes}) > MOST_KINDS:
        raise BadContent(f"a level may add at most {MOST_KINDS - len(BUNDLED)} tiles of its own", key="kinds")
    return complete_each(BUNDLED if tile_set == "full" else STANDARD, changes, complete_kind)


@lru_cache(maxsize=512)
def complete_kind(name: str, written: KindSpec, key: tuple[str, ...] | None = None) -> KindSpec:
    """`key` is where its problems are, if not under "kinds"."""
    # An extra's name with a role is a whole definition, so that no tile added later can change an author's own.
    base = STANDARD.get(name) or (EXTRAS.get(name) if written.role is UNSET else None)
    spec = overlay(base, written) if base else written
    require_keys(name, spec, ["role"], noun="tile", section="kinds", standard=BUNDLED)
    raise_all(list(_problems(name, written, spec.role, ("kinds", name) if key is None else key)))
    lookalike = name if name in BUNDLED else next(each for each in STANDARD if STANDARD[each].role == spec.role)
    keys: dict[str, Any] = asdict(overlay(KindSpec(cost=DEFAULTS.cost), spec))
    keys["sprite"] = tidy_sprite(spec.sprite or lookalike)
    return KindSpec(**{key: value for key, value in keys.items() if key not in misfits(spec.role)})


def _problems(name: str, written: KindSpec, role: object, path: tuple[str, ...]) -> Iterator[BadContent]:
    if not _NAME.fullmatch(name):
        cure = "use up to 24 letters, digits, hyphens and single spaces"
        yield BadContent(f"{quoted(name)} cannot be written in a move; {cure}", key=Key(*path))
    elif (word := name.split()[0]) in RESERVED:
        yield BadContent(f'"{word}" already has a meaning; pick another name', key=Key(*path))
    for key in misfits(role):
        if getattr(written, key) not in (UNSET, getattr(DEFAULTS, key)):
            owners = "attackers and defenders" if role == "mover" else "movers"
            yield BadContent(f'only {owners} have "{key}"; remove it, or change the role', key=Key(*path, key))


def unknown_tile(name: str, known: Mapping[str, object]) -> str:
    """What to tell the author who named it."""
    if name in EXTRAS:
        return f'the {name} is not in this level; add "tile_set": "full", or name it under "kinds"'
    return unknown("tile", name, known)
