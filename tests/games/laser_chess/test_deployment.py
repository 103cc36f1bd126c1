"""Placing the squad before the first move."""

import pytest
from msgspec.structs import replace

from boardgames.engine.editing.arrangement import Item
from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.errors import BadContent, IllegalMove
from boardgames.engine.rng import Rng
from boardgames.games.laser_chess import GAME
from boardgames.games.laser_chess.bots import BOTS
from boardgames.games.laser_chess.state import MOST_PLACINGS, Phase
from tests.games.laser_chess.drawings import drawn, health, level_drawn, warned
from tests.support.matches import level_of

FIELD = "C . . # | . . . . | . . . J | G T . ."
ZONE = ["a1", "b1", "c1", "d1"]


def test_pieces_are_placed_and_swapped_freely_and_then_have_their_whole_turn():
    match = drawn(FIELD, "a1-d1 d1-c1 b1-c1", deploy=ZONE, tags={"a1": "scout"})
    described = match.rules.describe(match.state)
    assert health(match) == {"a4": 5, "d2": 2, "b1": 2, "c1": 4}
    assert (described["deploying"], described["tags"], described["moved"]) == (True, {"b1": "scout"}, [])
    match.play("end")
    assert (match.to_move, match.state.round, match.state.phase) == (1, 1, Phase.SQUAD)
    assert {"b1-a1", "c1-c4"} <= set(match.legal_moves())


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("a1-a2", "a2 is outside the landing zone"),
        ("d2-d1", "the jumpship on d2 has to start where it is"),
        ("b1xa4", "nobody fires until"),
        ("a1-a1", "is there already"),
        ("a4-b4", "belongs to the other side"),
    ],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        drawn(FIELD, deploy=ZONE).play(move)


def test_placing_a_piece_meets_no_goal_and_cannot_go_on_for_ever():
    match = drawn(FIELD, "a1-d1", deploy=ZONE, lose=[{"reach": ["d1"], "who": "grunt"}])
    weary = replace(match.state, placings=MOST_PLACINGS)
    assert match.outcome is None
    assert match.rules.legal_moves(weary) == BOTS["normal"](match.rules, weary, Rng(1)) == ["end"]


@pytest.mark.parametrize(("square", "why"), [("d4", "stand on the wall"), ("a4", "not the squad's"), ("e1", "e1")])
def test_a_zone_has_to_be_free_for_the_squad(square, why):
    with pytest.raises(BadContent, match=why) as error:
        level_of(level_drawn(FIELD, deploy=["a1", square]))
    assert "deploy" in str(error.value)


def test_a_zone_with_nothing_to_choose_is_skipped_and_warned_of():
    assert drawn(FIELD, deploy=["c1", "d1"]).state.phase is Phase.SQUAD
    assert "nothing to choose" in warned(FIELD, deploy=["c1", "d1"])[0]


CELLS = {"picture": "C # . # | . # . # | . # . # | . # T #", "deploy": ["a1", "c1"], "pieces": {"tank": {"power": 5}}}


@pytest.mark.parametrize("bot", ["normal", "hard", "expert"])
def test_a_bot_lands_where_it_can_win(bot):
    match = drawn(players=[bot, "classic"], **CELLS)
    match.advance()
    assert (match.moves[:2], match.outcome.winners) == (["c1-a1", "end"], (1,))


def test_check_knows_that_a_piece_may_start_elsewhere():
    assert warned(**CELLS) == []
    assert warned(**{**CELLS, "deploy": []}) != []


def test_the_editor_paints_a_zone_and_carries_it_through_a_resize():
    draft = LevelDraft.read(GAME, level_drawn(FIELD, deploy=["a1"]))
    draft = draft.arranged(draft.arrangement.put(2, Item("zone", "zone"))).resized((0, -1), 1)
    assert draft.playable.deploy == ("a2", "c2")


def test_the_squad_is_placed_by_drag_click_and_keys(driver):
    scene = driver.play(level_drawn(FIELD, deploy=ZONE), players=["human", "classic"])
    assert scene.controller.prompt().startswith("Place your squad")
    driver.drag(0, 1)
    driver.settle()
    driver.tap(1)
    driver.tap(3)
    driver.settle()
    for key in ("return", "left", "return"):
        driver.key(key)
    driver.settle()
    driver.drag(2, 6)
    assert "outside the landing zone" in scene.stage.refusal
    assert {cell: token.piece for cell, token in scene.board.animation.tokens.items()} == driver.match.state.pieces
    driver.click("Start battle")
    driver.settle()
    assert driver.match.moves == ["a1-b1", "b1-d1", "d1-c1", "end"]
    assert scene.controller.prompt().startswith("Drag a piece")
