"""The JSON Schema of a game's levels, with which text editors complete and check them."""

from typing import Any, Final

import msgspec

from boardgames.engine.campaign.journey import journey_type
from boardgames.engine.catalog import GameInfo
from boardgames.engine.editing.fields import plain
from boardgames.engine.scenario.checks import DETAILS
from boardgames.engine.scenario.keys import Condition

_NOTE: Final = "^_"
_CONDITION_SNIPPETS: Final = (
    {"after_round": 5},
    {"gone": "$1"},
    {"fallen": "$1", "count": 1},
    {"reach": ["$1"], "who": "$2"},
    {"hold": ["$1"], "who": "$2", "rounds": 3},
    {"all": ["^$1"]},
    {"not": "^$1"},
)
"""What Visual Studio Code offers for a new condition. The cursor stops at each $."""


def schema_of(game: GameInfo) -> dict[str, Any]:
    """It describes the standard spelling. The program itself forgives more."""
    return _schema(game.level_type.load(), game, "level")


def campaign_schema_of(game: GameInfo) -> dict[str, Any]:
    """An inline level's keys are held to the game's level schema, which lies beside this one. It needs no "game"."""
    schema, level = _schema(journey_type(game).campaign_type, game, "campaign"), schema_of(game)
    schema["$defs"]["InlineLevel"] = {
        **{key: level[key] for key in ("type", "additionalProperties", "patternProperties")},
        "properties": {key: {"$ref": f"{game.id}.schema.json#/properties/{key}"} for key in level["properties"]},
        "required": [key for key in level["required"] if key != "game"],
    }
    mission = schema["$defs"][schema["properties"]["missions"]["items"]["$ref"].rpartition("/")[2]]
    for entry in (mission["properties"]["level"], schema["properties"]["levels"]["additionalProperties"]):
        entry["anyOf"] = [{"type": "string"}, {"$ref": "#/$defs/InlineLevel"}]
    return schema


def _schema(level_type: type, game: GameInfo, noun: str) -> dict[str, Any]:
    definitions = plain(msgspec.json.schema(level_type)["$defs"])
    for definition in definitions.values():
        definition.pop("description", None)  # A docstring, which speaks to programmers.
        definition["additionalProperties"] = False
        for key in definition["properties"].values():
            _lift_description(key)
    if condition := definitions.get(Condition.__name__):
        condition |= _condition_rules()
    _allow_notes(definitions)
    level = definitions.pop(level_type.__name__)
    level["properties"]["game"]["enum"] = [game.id]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **level,
        "title": f"A {noun} of {game.title}",
        # Visual Studio Code reads these two.
        "allowComments": True,
        "allowTrailingCommas": True,
        "$defs": definitions,
    }


def _condition_rules() -> dict[str, Any]:
    """Exactly one test, with just the keys that go with it."""
    tests = {test.rstrip("_"): details for test, details in DETAILS.items()}
    all_details = dict.fromkeys(detail for details in tests.values() for detail in details)
    return {
        "oneOf": [{"required": [test]} for test in tests],
        "dependentRequired": {test: ["who"] for test, details in tests.items() if "who" in details},
        "dependentSchemas": {
            test: {"properties": {detail: False for detail in all_details if detail not in details}}
            for test, details in tests.items()
        },
        "defaultSnippets": [{"label": next(iter(body)), "body": body} for body in _CONDITION_SNIPPETS],
    }


def _allow_notes(part: Any) -> None:
    """In every object, at any depth."""
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        _allow_notes(inner)
    if isinstance(part, dict) and part.get("type") == "object":
        part["patternProperties"] = {_NOTE: {"description": "A note of your own, which is kept and not read."}}
        if "propertyNames" in part:
            part["propertyNames"] = {"anyOf": [part["propertyNames"], {"pattern": _NOTE}]}


def _lift_description(key: dict[str, Any]) -> None:
    """Editors show only the outermost description of a key that may have several types."""
    for member in key.get("anyOf", ()):
        if "description" in member:
            key.setdefault("description", member["description"])
