"""A level's "tags" go by square. In the editor each rides on its piece, and so follows it about."""

from dataclasses import replace
from typing import Any

from boardgames.engine.editing.arrangement import Arrangement
from boardgames.engine.editing.fields import Data
from boardgames.engine.editing.kit import Kit
from boardgames.engine.level import Level
from boardgames.engine.scenario.keys import ScenarioLevel


def with_tags(kit: Kit[Any], level: Level, arrangement: Arrangement) -> Arrangement:
    for square, tag in level.tags.items() if isinstance(level, ScenarioLevel) else ():
        cell = arrangement.grid.by_name.get(square)
        if cell is not None and (piece := arrangement.at(kit.layers[-1].name, cell)):
            arrangement = arrangement.put(cell, replace(piece, tag=tag))
    return arrangement


def written_tags(level: Level, arrangement: Arrangement) -> Data:
    if not isinstance(level, ScenarioLevel):
        return {}
    return {
        "tags": {arrangement.grid.names[cell]: item.tag for (_, cell), item in arrangement.items.items() if item.tag}
    }
