"""Upgrades that change how a kind works."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict, replace

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.reading.values import Word
from boardgames.games.laser_chess.kinds import Attack, KindSpec, Movement

_Part = TypeVar("_Part", Movement, Attack)


class Refit(Struct, frozen=True, kw_only=True):
    price: Annotated[int, Meta(ge=0, le=999, description="In salvage.")]
    text: Annotated[str, Meta(description="What it does, in a few words. Default: from its keys.")] = ""
    after: Annotated[Word, Meta(description="The mission that puts it on sale.")] = ""
    move: Annotated[Movement, Meta(description="The keys of the kind's move that it changes.")] = Movement()
    attack: Annotated[Attack, Meta(description="The keys of the kind's attack that it changes.")] = Attack()
    armour: Annotated[int, Meta(ge=0, le=99, description="The armour that it adds.")] = 0


def refitted(kind: KindSpec, refits: Iterable[Refit]) -> KindSpec:
    for refit in refits:
        move, attack = _changed(kind.move, refit.move), _changed(kind.attack, refit.attack)
        kind = replace(kind, move=move, attack=attack, armour=min(99, kind.armour + refit.armour))
    return kind


def _changed(part: _Part | UnsetType | None, change: _Part) -> _Part | None:
    return replace(part, **{key: v for key, v in asdict(change).items() if v and v is not UNSET}) if part else None


def refit_problems(kind: KindSpec, refits: Mapping[str, Refit], key: Key) -> Iterator[BadContent]:
    for name, refit in refits.items():
        if refitted(kind, [refit]) == kind:
            cure = 'give it "armour", or new keys for a "move" or an "attack" that the kind has'
            yield BadContent(f"changes nothing; {cure}", key=Key(key, name))
    if (attack := refitted(kind, refits.values()).attack) and attack.push and attack.pull:
        yield BadContent('with all of these it would both "push" and "pull"; remove one', key=key)
