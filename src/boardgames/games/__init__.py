"""The registry: the bundled games, and then those that other packages bring."""

from importlib import import_module

from boardgames.engine.catalog import Catalog
from boardgames.storage.plug_ins import find_plug_ins

_PACKAGES = [
    "laser_chess",
    "wiz_duels",
    "bean_bandits",
    "crownfall",
    "high_ground",
]

_BUNDLED = [import_module(f"{__name__}.{package}").GAME for package in _PACKAGES]
PLUG_INS, PLUG_IN_PROBLEMS = find_plug_ins(taken=[game.id for game in _BUNDLED])
CATALOG = Catalog(*_BUNDLED, *PLUG_INS)
