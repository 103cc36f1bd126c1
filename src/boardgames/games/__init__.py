"""The registry. A new game is its folder, its levels, its sprites, and its name here."""

from importlib import import_module

from boardgames.engine.catalog import Catalog

_PACKAGES = [
    "laser_chess",
    "wiz_duels",
    "bean_bandits",
    "crownfall",
    "high_ground",
]

CATALOG = Catalog(*(import_module(f"{__name__}.{package}").GAME for package in _PACKAGES))
