"""Short ways to a level or a match."""

from pathlib import Path

from boardgames.engine.level import HUMAN
from boardgames.engine.match import Match
from boardgames.games import CATALOG
from boardgames.storage.levels.library import Library

BUNDLED = Library(CATALOG, Path(__file__).parent / "no-data-folder")


def level_of(level):
    """From a name such as "laser-chess/easy", or from JSON data."""
    return BUNDLED.read(BUNDLED.find(level)) if isinstance(level, str) else CATALOG.read_level(level)


def match_of(level, moves=(), players=None, seed=0, **details):
    source = level if isinstance(level, str) else ""
    level = level_of(level)
    players = players or [HUMAN] * len(level.default_players())
    match = Match(CATALOG[level.game], level, players, seed, source=source, **details)
    match.replay(moves)
    return match


def described(match):
    return match.rules.describe(match.state)


def script_of(level):
    """Every move of a level's tutorial."""
    return [move for lesson in level.tutorial for move in lesson.play + lesson.then]


def level_names(game_id=None):
    return [file.name for game in ([game_id] if game_id else CATALOG) for file in BUNDLED.files(game)]
