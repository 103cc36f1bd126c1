"""Installs plug-ins for one test: their metadata goes in a folder on the path, as pip would put it."""

import tomllib

from boardgames.games import CATALOG
from boardgames.storage.plug_ins import GROUP, find_plug_ins
from tests.support.processes import ROOT

PACKAGES = {"breakthrough": ROOT / "examples" / "breakthrough", "stones": ROOT / "tests" / "plug_ins" / "bare"}


def write_metadata(site, entries):
    folder = site / f"plug_in_{len(list(site.glob('*.dist-info')))}-1.dist-info"
    folder.mkdir(parents=True)
    (folder / "METADATA").write_text(f"Name: {folder.name.partition('-')[0]}\nVersion: 1\n")
    (folder / "entry_points.txt").write_text("\n".join([f"[{GROUP}]", *map(" = ".join, entries.items())]))


def expose(site, *game_ids):
    """Gives the folders that must be on the path."""
    for game_id in game_ids:
        project = tomllib.loads((PACKAGES[game_id] / "pyproject.toml").read_text("utf-8"))["project"]
        write_metadata(site, project["entry-points"][GROUP])
    return [site, *PACKAGES.values()]


def register(monkeypatch, folders):
    """Finds them in this process, as a start would. Gives the problems."""
    for folder in folders:
        monkeypatch.syspath_prepend(folder)
    games, problems = find_plug_ins(CATALOG)
    for game in games:
        monkeypatch.setitem(CATALOG._games, game.id, game)
    return problems
