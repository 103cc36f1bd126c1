"""Items as level data: the standard six, and a level's changes and additions."""

import re
from collections.abc import Mapping
from typing import Annotated, Final, Literal, NamedTuple

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict, replace

from boardgames.engine.errors import BadContent
from boardgames.engine.kinds import complete_each, overlay, require_keys, tidy_sprite
from boardgames.engine.level import SpriteName
from boardgames.engine.wording import quoted

ItemEffect = Literal["steps", "guard", "steal", "slow", "swap", "scare"]


class ItemSpec(Struct, frozen=True):
    """A key that is left out keeps its standard value. In a completed level, none is."""

    effect: Annotated[ItemEffect, Meta(description="What using it does.")] | UnsetType = UNSET
    amount: Annotated[int, Meta(ge=1, le=9, description="The steps that it gives or takes.")] | UnsetType = UNSET
    range: (
        Annotated[int, Meta(ge=0, le=99, description="How many steps away a rival may be; 0 is any number.")]
        | UnsetType
    ) = UNSET
    weight: (
        Annotated[int, Meta(ge=0, le=99, description="How often it is found, beside the others; 0 is never.")]
        | UnsetType
    ) = UNSET
    sprite: SpriteName | UnsetType = UNSET


class Item(NamedTuple):
    """A completed `ItemSpec`."""

    effect: ItemEffect
    amount: int
    range: int
    weight: int
    sprite: str

    @property
    def is_for_oneself(self) -> bool:
        return self.effect in ("steps", "guard")

    @property
    def needs_a_way(self) -> bool:
        """To its target. A swap always does, so that nobody is left where there is no way home."""
        return not self.is_for_oneself and (self.range > 0 or self.effect == "swap")


STANDARD_ITEMS: Final = {
    "boots": ItemSpec("steps", 3, 0, 2, "item-boots"),
    "shield": ItemSpec("guard", 1, 0, 2, "item-shield"),
    "magnet": ItemSpec("steal", 1, 3, 2, "item-magnet"),
    "glue": ItemSpec("slow", 3, 0, 2, "item-glue"),
    "mirror": ItemSpec("swap", 1, 6, 2, "item-mirror"),
    "ghost": ItemSpec("scare", 1, 0, 1, "item-ghost"),
}


def complete_items(changes: Mapping[str, ItemSpec]) -> dict[str, ItemSpec]:
    return complete_each(STANDARD_ITEMS, changes, _complete)


def items_of(completed: Mapping[str, ItemSpec]) -> dict[str, Item]:
    return {name: Item(**asdict(spec)) for name, spec in completed.items()}


def _complete(name: str, change: ItemSpec) -> ItemSpec:
    item = overlay(STANDARD_ITEMS.get(name) or _new_item_defaults(name, change), change)
    return replace(item, sprite=tidy_sprite(str(item.sprite)))


def _new_item_defaults(name: str, change: ItemSpec) -> ItemSpec:
    # The name is part of a move, as in `use big boots` and `use net on 2`.
    if len(name) > 30 or not re.fullmatch(r"[\w-]+( [\w-]+)*", name) or re.search(r" on \d$", name):
        cure = 'use up to 30 letters, digits or hyphens, and no ending such as "on 2"'
        raise BadContent(f"{quoted(name)} is no name for an item; {cure}", key="items", at=name)
    require_keys(name, change, ("effect",), noun="item", section="items", standard=STANDARD_ITEMS)
    return next(item for item in STANDARD_ITEMS.values() if item.effect == change.effect)
