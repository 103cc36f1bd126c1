import pytest

from boardgames.engine.editing.review import warnings_about
from boardgames.games.laser_chess import GAME
from tests.games.laser_chess.drawings import warned
from tests.support.matches import level_of

FIELD = ". . . C | . . . . | . . . . | T G . ."
WIDE = ". . . . . . . C |" + ". . . . . . . . |" * 2 + "T G . . . . . ."
SEALED = ". . # C | . . # # | . . . . | T . . ."
SOON = {"when": {"after_round": 1}}


@pytest.mark.parametrize("stem", GAME.levels)
def test_no_bundled_level_is_warned_of(stem):
    assert warnings_about(GAME, level_of(f"laser-chess/{stem}")) == []


@pytest.mark.parametrize(
    ("picture", "keys", "warning"),
    [
        (SEALED, {}, "no squad piece can ever hurt the command on d4"),
        (FIELD, {"pieces": {"tank": {"attack": None}, "grunt": {"power": 0}}}, "can ever hurt the command on d4"),
        (". C # N | . . # # | . . . . | T . . .", {}, "the dreadnought on d4 can never reach an enemy"),
        (FIELD, {"pieces": {"drone": {"hp": 3}}}, "pieces.drone: no piece is of this kind"),
        (FIELD, {"pieces": {"command": {"power": 2}}}, 'pieces.command.power: does nothing without an "attack"'),
        (FIELD, {"pieces": {"grunt": {"move": {"directions": "knight", "range": 2}}}}, "room for 1 leap in a line"),
        (WIDE, {"pieces": {"tank": {"move": {"directions": "knight"}}}}, "now means up to 3 leaps in a line"),
        (FIELD, {"terrain": {"m": {"name": "mud"}}}, "terrain.m: no square has this terrain"),
        (FIELD.replace(".", "m", 1), {"terrain": {"m": {"name": "mud", "cost": 4}}}, "none can walk onto it"),
        (FIELD.replace(".", "m", 1), {"terrain": {"m": {"name": "m", "blocks": True, "health": 1}}}, "do nothing"),
        (FIELD, {"hunt": "jumpship"}, 'hunt: the machine never has a "jumpship" to hunt'),
        (FIELD, {"events": [SOON | {"arrive": {"d1": "drone"}}]}, "arrives on rank 1 wins at once"),
        (FIELD.replace(".", "#", 1), {"events": [SOON | {"arrive": {"a4": "drone"}}]}, "the wall there never opens"),
    ],
)
def test_a_warning(picture, keys, warning):
    assert any(warning in words for words in warned(picture, **keys))


@pytest.mark.parametrize(
    ("picture", "keys"),
    [
        ("/ o o C | . # # # | . . . . | T . . .", {}),
        (". . # Cx | . . # # | . . . . | T . . .", {}),
        (". . O C | . . # # | . . . . | G . . .", {"pieces": {"command": {"move": None}}}),
        (SEALED, {"events": [SOON | {"ground": {"d3": "."}}]}),
        (SEALED, {"events": [SOON | {"ground": {"d4": "o"}}], "pieces": {"tank": {"attack": None}}}),
        (WIDE, {"pieces": {"grunt": {"move": {"directions": "knight", "range": 2}}}}),
    ],
)
def test_any_way_to_a_command_unit_will_do(picture, keys):
    assert [words for words in warned(picture, **keys) if "never reach an enemy" not in words] == []
