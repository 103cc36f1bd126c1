import pytest

from boardgames.engine.errors import BadContent
from boardgames.games.high_ground.classes import ClassSpec
from tests.games.high_ground.maps import field
from tests.support.matches import level_of

SMALL = field(["000", "0#0", "012", "000"], {"a1": "soldier"}, {"c4": "archer"})
DRAFTED = {"blue": {}, "red": {}}


def test_defaults_are_filled_in():
    level = level_of({**SMALL, "blue": {"A1": "Soldier"}})
    assert (level.board[1], level.blue, level.shrine) == ("0 # 0", {"a1": "soldier"}, ())
    assert (level.points_to_win, level.max_rounds, level.draft) == (6, 20, None)


def test_a_level_can_change_a_class_and_add_one():
    classes = level_of({**SMALL, "classes": {"archer": {"hp": 9}, "ogre": {"hp": 40, "attack": 7}}}).classes
    assert classes["archer"] == ClassSpec(9, 4, 0, 3, 1, (2, 3), "archer")
    assert classes["ogre"] == ClassSpec(40, 7, 0, 4, 1, (1, 1), "soldier")


@pytest.mark.parametrize(
    ("change", "message", "cell"),
    [
        ({"board": ["00", "0x"]}, 'has "x" on b1', "b1"),
        ({"shrine": ["b3"]}, "shrine: b3 is rock", "b3"),
        ({"shrine": ["a2", "A2"]}, "a2 is listed twice", "a2"),
        ({"shrine": ["d1"]}, "use a1 to c4", ""),
        ({"blue": {"b3": "scout"}}, "blue: b3 is rock", "b3"),
        ({"blue": {"c4": "scout"}}, "both armies have a unit on c4", "c4"),
        ({"red": {}}, "Red has no units", ""),
        ({"red": {"c4": "archr"}}, 'red.c4: unknown class "archr"; did you mean "archer"', "c4"),
        ({"draft": {}}, "takes the place of", ""),
        ({**DRAFTED, "draft": {}}, "Red's home rows have 5 free squares", ""),
        ({**DRAFTED, "draft": {"per_class": 1}}, "only 5 units are on offer", ""),
        ({**DRAFTED, "draft": {"units": 1}, "board": ["0"] * 3}, "at least 4 rows", ""),
        ({"classes": {"solider": {"hp": 9}}}, 'needs "attack"; .* did you mean "soldier"', ""),
        ({"classes": {"archer": {"range": [3, 2]}}}, r"write \[2, 3\]", ""),
        ({"classes": {"archer": {"range": [0, 2]}}}, "from 1 up to 50", ""),
        ({"classes": {"a\nb": {"hp": 1, "attack": 1}}}, "no name for a class", ""),
        ({"points_to_win": 0}, "points_to_win: needs a whole number from 1", ""),
    ],
)
def test_a_mistake_is_named_with_its_place(change, message, cell):
    with pytest.raises(BadContent, match=message) as caught:
        level_of({**SMALL, **change})
    assert caught.value.cell == cell


EVEN = ["hollow", "muster", "river-valley", "mountain", "badlands", "great-field", "two-fords", "war-chest"]


@pytest.mark.parametrize("stem", EVEN)
def test_an_even_map_is_the_same_after_a_half_turn(stem):
    level = level_of(f"high-ground/{stem}")
    assert level.terrain.ground == level.terrain.ground[::-1]
    last = len(level.terrain.heights) - 1
    assert level.terrain.heights == level.terrain.heights[::-1]
    assert {last - cell for cell in level.shrine_cells()} == set(level.shrine_cells())
    assert {last - cell: kind for cell, kind in level.army(1).items()} == level.army(2)
