import pytest

from tests.games.crownfall.boards import layer, played
from tests.support.matches import described

PILLAR_ON_D5 = ["...2...", ".......", ".......", "...#...", ".......", ".......", ".......", "...1..."]


def test_road():
    match = played("1 lance d2, 1 dash d2 n, 1 slant d5 ne")
    assert layer(match, "pieces") == {"f7": "1 lance 2"}
    assert layer(match, "movers") == {"d2": "1 dash 1", "d5": "1 slant 1"}


def test_battering_with_a_sword():
    match = played("1 sword d6, 1 step d6 n, 2 wall d7")
    assert layer(match, "pieces") == layer(match, "movers") == {}
    assert described(match)["graveyards"] == [["step", "sword"], ["wall"]]


def test_battering_with_a_hammer():
    match = played("1 hammer d6, 1 step d6 n, 2 wall d7")
    assert layer(match, "pieces") == {"d7": "1 hammer 1"}
    assert layer(match, "movers") == {"d6": "1 step 1"}


def test_overload():
    match = played("2 tower d7 1, 1 sword c6, 1 sword e6, 1 knight c6 nne, 1 knight e6 nnw")
    assert match.outcome.winners == (1,)
    assert described(match)["graveyards"] == [["knight"], ["tower"]]
    assert layer(match, "movers") == {"e6": "1 knight 2"}, "nothing wears once the crown is struck"


def test_blast():
    match = played("1 bomb c5, 1 dash c5 n, 1 sword b6, 2 guard c7, 2 wall d7")
    assert layer(match, "pieces") == {}
    assert layer(match, "movers") == {"c5": "1 dash 1"}
    assert match.outcome is None


@pytest.mark.parametrize(
    ("tiles", "pieces"),
    [
        ("1 sword d3, 1 dash d3 n", {"d5": "1 sword 2"}),
        ("1 lance b2, 1 slant b2 ne", {"d4": "1 lance 2"}),
        ("1 sword b3, 1 dash b3 w", {"a3": "1 sword 2"}),
        ("1 wall d3, 1 step d3 se", {"e2": "1 wall 2"}),
        ("1 sword d3, 1 dash d3 n, 1 step d4 e", {"d5": "1 sword 2"}),
        ("1 sword d3, 1 dash d3 n, 1 wall d5", {"d4": "1 sword 2", "d5": "1 wall 2"}),
        ("1 sword d3, 1 knight d3 nne, 2 wall d4", {"e5": "1 sword 2", "d4": "2 wall 2"}),
        ("1 sword d3, 1 dash d3 n, 2 lance d5", {"d5": "1 sword 1"}),
        ("1 sword d3 1, 1 dash d3 n, 2 lance d5", {}),
        ("1 sword d3, 1 dash d3 n, 2 guard d5", {"d4": "1 sword 1", "d5": "2 guard 1"}),
        ("1 lance d3, 1 dash d3 n, 2 sword d4", {"d4": "1 lance 1"}),
        ("1 sword d3, 1 knight d3 nne, 2 bomb e5, 2 wall e6", {"e5": "1 sword 1", "e6": "2 wall 2"}),
        ("1 guard d3, 1 step d3 n, 2 sword d4", {"d4": "1 guard 1"}),
        ("1 guard d6, 1 dash d6 n", {"d7": "1 guard 2"}),
        ("1 tower d3, 1 dash d3 n, 2 sword d5", {"d4": "1 tower 2", "d5": "2 sword 2"}),
        ("1 bomb d3, 1 knight d3 nne, 2 wall e5, 1 wall f6, 1 wall d2", {"d2": "1 wall 2"}),
        ("2 sword d3, 1 gust d3 ne", {"g6": "2 sword 2"}),
        ("2 sword d4, 1 gust d4 s", {"d2": "2 sword 2"}),
        ("2 tower d3, 1 gust d3 n, 2 sword d6", {"d5": "2 tower 2", "d6": "2 sword 2"}),
        ("1 sword d3, 1 step d3 n, 1 tower e3", {"d4": "1 sword 2", "e3": "1 tower 2"}),
        ("1 sword d3, 1 step d3 n, 2 tower e4, 2 tower c2", {"d3": "1 sword 2", "e4": "2 tower 1", "c2": "2 tower 1"}),
    ],
)
def test_where_pieces_end_up(tiles, pieces):
    match = played(tiles)
    assert layer(match, "pieces") == pieces
    assert match.outcome is None


@pytest.mark.parametrize(
    "tiles",
    [
        "1 sword a3, 1 step a3 w",
        "1 sword a3, 1 knight a3 nnw",
        "1 sword d3, 1 knight d3 nne, 1 wall e5",
        "1 sword d3, 1 gust d3 n",
        "2 wall d3, 1 gust d3 n",
        "2 sword d3, 1 step d3 n",
        "2 sword d3, 2 step d3 s",
        "1 step d1 n, 1 gust d8 s",
        "1 guard d7, 1 step d7 n",
        "1 sword a3, 1 step a3 w, 2 tower b3",
    ],
)
def test_a_mover_with_nothing_to_do_neither_fires_nor_wears(tiles):
    match = played(tiles)
    assert match.state.board == match.steps[0].before.board


def test_pillars_stop_pieces_and_knights_jump_them():
    assert layer(played("1 lance d3, 1 dash d3 n", board=PILLAR_ON_D5), "pieces") == {"d4": "1 lance 2"}
    assert layer(played("1 sword d4, 1 knight d4 nne", board=PILLAR_ON_D5), "pieces") == {"e6": "1 sword 2"}
    assert layer(played("1 bomb c3, 1 knight c3 nne", board=PILLAR_ON_D5), "movers") == {"c3": "1 knight 2"}


def test_a_bomb_that_strikes_the_crown_does_not_explode():
    match = played("1 bomb d7, 1 step d7 n, 2 wall c8")
    assert match.outcome == ((1,), "A Bomb struck the crown on d8.")
    assert set(layer(match, "pieces")) == {"d7", "c8"}


def test_the_oldest_viable_mover_fires_and_the_search_starts_again():
    # The Sword is carried back to the older Step, which takes d4 before the Dash can.
    match = played("1 step d3 n, 1 step c3 e, 1 dash f4 w, 1 sword c3, 1 hammer f4")
    assert layer(match, "pieces") == {"d4": "1 sword 2", "e4": "1 hammer 2"}


def test_a_loop_ends_when_its_movers_wear_out():
    match = played("1 sword d3, 1 step d3 n, 1 step d4 s")
    assert (layer(match, "pieces"), layer(match, "movers")) == ({"d3": "1 sword 2"}, {})


def test_a_hammer_costs_a_tougher_defender_two():
    assert layer(played("1 hammer d3, 1 dash d3 n, 2 wall d5", durability=3), "pieces")["d5"] == "2 wall 1"
