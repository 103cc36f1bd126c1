"""Terrain in the editor: its brushes, its forms, and its layer of the board."""

from collections.abc import Callable, Mapping

from boardgames.engine.editing.arrangement import Item
from boardgames.engine.editing.fields import Group, Keys
from boardgames.engine.editing.kit import Brush
from boardgames.engine.grid import Cell
from boardgames.engine.scenario.keys import ScenarioLevel
from boardgames.engine.scenario.terrain import PLAIN, Spec, terrain_label


def terrain_brushes(layer: str, terrain: Mapping[str, Spec], describe: Callable[[Spec], str]) -> list[Brush]:
    return [
        Brush("Terrain", label, Item(layer, symbol), describe(terrain[symbol]))
        for symbol, label in _labels(terrain).items()
    ]


def terrain_groups(keys: Keys, terrain: Mapping[str, Spec], keys_by_label: Mapping[str, str]) -> list[Group]:
    groups = []
    for symbol, title in _labels(terrain).items():
        fields = [keys.field(label, "terrain", symbol, key) for label, key in keys_by_label.items()]
        groups.append(Group(title, fields, folded=True, defines=("terrain", symbol)))
    return groups


def terrain_items(layer: str, level: ScenarioLevel) -> dict[tuple[str, Cell], Item]:
    return {(layer, cell): Item(layer, symbol) for cell, symbol in enumerate(level.ground_symbols()) if symbol != PLAIN}


def _labels(terrain: Mapping[str, Spec]) -> dict[str, str]:
    names = {symbol: spec.name for symbol, spec in terrain.items()}
    return {symbol: terrain_label(symbol, names) for symbol in terrain}
