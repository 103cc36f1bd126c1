"""How a game describes its level generator. The `generate` command and the menu are both built from this."""

from collections.abc import Callable, Generator, Mapping
from typing import Any, NamedTuple

Choices = Mapping[str, Any]
"""A value for each of a recipe's ingredients, by key."""


class Ingredient(NamedTuple):
    key: str
    """Also its flag: `--key`."""
    label: str
    values: range | tuple[str, ...]
    default: int | str


class Progress(NamedTuple):
    share: float
    """From 0 to 1. An estimate will do, but it should not go back."""
    words: str


class Generated(NamedTuple):
    data: dict[str, Any]
    """The level as its file will read: plain JSON data, without the keys that have their defaults."""
    remark: str = ""
    """A sentence for the player, such as that no win was found."""


class Recipe(NamedTuple):
    """One way to ask for a level. A call may use the flags of only one; a game's first recipe is its default."""

    label: str
    ingredients: tuple[Ingredient, ...]
    make: Callable[[int, Choices], Generator[Progress, None, Generated]]
    """From a seed and the choices, always to the same level. A module-level function, to run in a worker process."""
    objection: Callable[[Choices], str] = lambda _choices: ""
    """Why these choices, each in its own range, do not go together; or nothing."""

    def defaults(self) -> dict[str, Any]:
        return {ingredient.key: ingredient.default for ingredient in self.ingredients}
