"""The JSON Schema of a game's levels, with which text editors complete and check them."""

from typing import Any

import msgspec

from boardgames.engine.catalog import GameInfo
from boardgames.engine.editing.fields import plain


def schema_of(game: GameInfo) -> dict[str, Any]:
    """It describes the standard spelling. The program itself forgives more."""
    level_type = game.level_type.load()
    definitions = plain(msgspec.json.schema(level_type)["$defs"])
    for definition in definitions.values():
        definition.pop("description", None)  # A docstring, which speaks to programmers.
        definition["additionalProperties"] = False
        for key in definition["properties"].values():
            _lift_description(key)
    level = definitions.pop(level_type.__name__)
    level["properties"]["game"]["enum"] = [game.id]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **level,
        "title": f"A level of {game.title}",
        # Visual Studio Code reads these two.
        "allowComments": True,
        "allowTrailingCommas": True,
        "$defs": definitions,
    }


def _lift_description(key: dict[str, Any]) -> None:
    """Editors show only the outermost description of a key that may have several types."""
    for member in key.get("anyOf", ()):
        if "description" in member:
            key.setdefault("description", member["description"])
