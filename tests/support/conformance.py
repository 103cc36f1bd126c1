"""Which games the conformance suite plays: the whole registry, or for `tools/dev.py conform` only its plug-ins."""

import os

import pytest

from boardgames.games import CATALOG, PLUG_IN_PROBLEMS, PLUG_INS
from tests.support.matches import level_names

GAMES = [game.id for game in PLUG_INS] if os.environ.get("BOARDGAMES_TEST_PLUG_INS") else list(CATALOG)
assert not PLUG_IN_PROBLEMS, PLUG_IN_PROBLEMS
assert GAMES, 'no package has an entry point in the group "boardgames.games"'

every_game = pytest.mark.parametrize("game_id", GAMES)
every_level = pytest.mark.parametrize("name", [name for game_id in GAMES for name in level_names(game_id)])


def is_bundled(game_id):
    """The bundled games must have every part that is optional for a plug-in."""
    return CATALOG[game_id] not in PLUG_INS


def weakest_bots(game_id, count):
    return [CATALOG[game_id].bots_for(seat)[0] for seat in range(1, count + 1)]
