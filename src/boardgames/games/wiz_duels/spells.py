"""Spells: the traits that one can have, the standard ones, and each in words."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Final

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.kinds import overlay, tidy_sprite
from boardgames.engine.level import SpriteName
from boardgames.engine.wording import capitalised, counted, suggestion

NAME: Final = re.compile(r"[^\W_][\w-]{0,19}")


def _power(description: str, least: int = 0) -> Meta:
    return Meta(ge=least, le=9, description=description)


class Spell(Struct, frozen=True, kw_only=True):
    """A trait that is left out is `UNSET`, and does nothing."""

    attack: Annotated[int, _power("Added to the strength of each of the caster's attacks.", -9)] | UnsetType = UNSET
    defence: Annotated[int, _power("Added to the strength of each of the caster's defences.", -9)] | UnsetType = UNSET
    ward: Annotated[int, _power("A defence of this strength in each column without one.")] | UnsetType = UNSET
    pierce: Annotated[int, _power("Taken from the strength of each of the rival's defences.")] | UnsetType = UNSET
    reflect: Annotated[int, _power("Each defence sends back up to so much of what it stops.")] | UnsetType = UNSET
    heal: Annotated[int, _power("Health regained, up to the starting health.")] | UnsetType = UNSET
    price: Annotated[int, _power("Health that casting it costs.")] | UnsetType = UNSET
    shift: (
        Annotated[int, Meta(ge=-8, le=8, description="The caster's attacks land so many columns to the right.")]
        | UnsetType
    ) = UNSET
    counter: Annotated[bool, Meta(description="The rival's spell of this round does nothing.")] | UnsetType = UNSET
    sprite: SpriteName | UnsetType = UNSET


NO_SPELL: Final = Spell()
STANDARD: Final[Mapping[str, Spell]] = {
    "kindle": Spell(attack=1, price=3),
    "bulwark": Spell(defence=2),
    "mist": Spell(ward=1, attack=-1),
    "shatter": Spell(pierce=2, price=3),
    "mirror": Spell(reflect=3, price=4),
    "mend": Spell(heal=2, attack=-1),
    "swerve": Spell(shift=1, price=1),
    "hush": Spell(counter=True, defence=1),
}


def completed_spell(name: str, change: Spell) -> Spell:
    if not NAME.fullmatch(name):
        raise BadContent("a spell's name is one word of up to 20 letters, digits and hyphens", key=Key("spells", name))
    spell = overlay(STANDARD.get(name, NO_SPELL), change)
    if name not in STANDARD and not effect(spell):
        cure = f'a new spell needs a trait such as "attack" or "heal"; for a standard one, {suggestion(name, STANDARD)}'
        raise BadContent(cure, key=Key("spells", name))
    return replace(spell, sprite=tidy_sprite(spell.sprite or (name if name in STANDARD else "spell")))


def title(name: str) -> str:
    return capitalised(name.replace("-", " "))


def effect(spell: Spell) -> str:
    """As its caster reads it. Empty if it does nothing."""
    return " ".join(_sentences(spell))


def _changed(by: int) -> str:
    return f"{by} stronger" if by > 0 else f"{-by} weaker"


def _sentences(spell: Spell) -> Iterator[str]:
    if spell.counter:
        yield "Your rival's spell fails."
    if spell.heal:
        yield f"You regain {spell.heal} health."
    if spell.attack:
        yield f"Each of your attacks is {_changed(spell.attack)}."
    if spell.shift:
        way = "right" if spell.shift > 0 else "left"
        yield f"Your attacks land {counted(abs(spell.shift), 'column')} to the {way}, wrapping round."
    if spell.pierce:
        yield f"Each of your rival's defences is {spell.pierce} weaker."
    if spell.defence:
        yield f"Each of your defences is {_changed(spell.defence)}."
    if spell.ward:
        yield f"Each column that you leave open has a defence of {spell.ward}."
    if spell.reflect:
        yield f"Each attack that meets your defence costs your rival up to {spell.reflect}."
    if spell.price:
        yield f"It costs you {spell.price} health."
