"""Terrain, traits and events on the screen: what is previewed is what happens, and the picture keeps up."""

import pytest

from boardgames.engine.bitboards import cells_of
from boardgames.engine.rng import Rng
from boardgames.games.high_ground.view import sounds
from boardgames.games.high_ground.view.forecast import sum_of, threats_to
from tests.games.high_ground.maps import field, health
from tests.support.pupil import gesture_towards

CLASSES = {
    "ram": {"hp": 20, "attack": 3, "shove": 3},
    "healer": {"hp": 18, "attack": 2, "range": [1, 2], "heal": 5, "move": 2},
    "longbow": {"hp": 16, "attack": 4, "range": [2, 2], "range_per_height": 1, "move": 1},
    "pikeman": {"hp": 22, "attack": 4, "stops": True},
}


def level(board, blue, red, **keys):
    return field(board, blue, red, classes=CLASSES, **keys)


def log_of(driver):
    return [line.words for line in driver.scene.log.lines()]


@pytest.fixture
def heard(driver, monkeypatch):
    played = []
    monkeypatch.setattr(driver.app.audio, "play", lambda sound, *_: played.append(sound))
    return played


def test_a_shove_is_forecast_with_its_fall_and_then_happens(driver, words_on, heard):
    scene = driver.play(level(["2200"], {"a1": "ram"}, {"b1": "scout"}))
    driver.drag(0, 1, release=False)
    assert {"Damage 5", "Fall 6", "Scout 16 → 10", "No counter"} <= set(words_on())
    driver.release(driver.at(1))
    driver.wait_until(lambda: sounds.THUD in heard, step=0.05)
    assert scene.board.animation.figures[2].place == scene.board.relief.standing_place(2)
    driver.settle()
    assert health(driver.match) == {"a1": 20, "c1": 10}
    assert log_of(driver)[0] == "Red scout is shoved to c1, drops 2 and loses 6."


def test_clicks_choose_the_side_from_which_a_shove_falls_farthest(driver):
    driver.play(level(["0222", "2222"], {"b1": "ram"}, {"b2": "scout"}))
    driver.tap(1)
    driver.tap(5)
    assert driver.match.moves == ["b1-c2", "c2xb2"]


def test_a_healer_is_dropped_on_a_wounded_friend(driver, words_on, heard):
    driver.play(level(["000000"], {"a1": "healer", "d1": "guard"}, {"f1": "guard"}, hp={"d1": 21}))
    driver.drag(0, 3, release=False)
    assert {"Heal 3", "Guard 21 → 24"} <= set(words_on())
    driver.release(driver.at(3))
    driver.settle()
    assert driver.match.moves == ["a1-c1", "c1+d1"]
    assert sounds.MEND in heard and log_of(driver)[0] == "Blue healer heals the guard by 3."


@pytest.mark.parametrize(("friend", "words"), [(1, "is not wounded"), (6, "cannot get in range of that friend")])
def test_a_healing_that_cannot_be_says_why(driver, friend, words):
    army = {"a1": "healer", "b1": "guard", "g1": "guard"}
    scene = driver.play(level(["00000000"], army, {"h1": "guard"}, hp={"g1": 3}))
    driver.drag(0, friend)
    assert words in scene.stage.refusal


def test_cover_is_in_the_sum_and_fire_is_warned_of(driver, words_on):
    scene = driver.play(level(["000"], {"a1": "scout"}, {"c1": "soldier"}, ground=[".xf"]))
    driver.drag(0, 2, release=False)
    assert sum_of(scene.controller.plan().blows[0], 0) == "5 base + 0 height − 1 armour − 1 cover = 3"
    assert "Loses 3 to the fire as the round ends" in words_on()


def test_the_path_goes_round_dear_ground_and_pikes_are_marked(driver, words_on):
    keys = {"ground": ["....", "....", ".w.."], "terrain": {"w": {"cost": 4}}}
    scene = driver.play(level(["0000"] * 3, {"a1": "scout"}, {"d3": "pikeman"}, **keys))
    driver.drag(0, 2, release=False)
    assert scene.controller.plan().path == [0, 4, 5, 6, 2]
    assert "Must stop" in words_on()


def test_threats_follow_height_range_and_foresee_arrivals(driver):
    event = {"when": {"after_round": 1}, "arrive": {"p1": {"kind": "guard", "side": "red"}}}
    scene = driver.play(level(["3300000000000000"], {"i1": "guard"}, {"a1": "longbow"}, events=[event]))
    now, ever = threats_to(scene.client.rules, scene.client.view, 1)
    assert max(cells_of(now)) == 1 + 2 + 3
    assert list(cells_of(ever & ~now)) == [11, 12, 13, 14, 15]


def test_a_step_that_wins_is_not_followed_by_an_attack(driver):
    driver.play(level(["0000"], {"a1": "scout"}, {"d1": "guard"}, win=[{"reach": ["c1"], "who": "blue"}]))
    driver.drag(0, 3)
    assert driver.match.moves == ["a1-c1"] and driver.match.outcome.winners == (1,)


def test_a_rounds_end_is_animated_and_undone(driver, heard):
    arrival = {"e1": {"kind": "scout", "side": "red"}}
    event = {"when": {"after_round": 1}, "ground": {"c1": "f"}, "shrine": ["d1"], "arrive": arrival}
    armies = {"a1": "guard"}, {"g1": "guard", "h1": "guard"}
    scene = driver.play(level(["0" * 8], *armies, ground=["+......x"], hp={"a1": 9, "h1": 2}, events=[event]))
    relief, animation = scene.board.relief, scene.board.animation
    before = driver.pixels(relief.rect_of(2))
    driver.force("wait a1", "wait g1")
    heard.clear()
    driver.submit("wait h1")
    driver.wait_until(lambda: sounds.HORN in heard, step=0.1)
    assert not scene.stage.shows_latest
    assert {cell: figure.hp for cell, figure in animation.figures.items()} == {0: 12, 4: 21, 6: 24}
    assert {sounds.BUBBLE, sounds.CRACKLE, sounds.RUMBLE, sounds.DRUMS, sounds.CHIME} <= set(heard)
    driver.settle()
    assert "The shrine appears on d1." in log_of(driver)
    after = driver.picture().subsurface(relief.rect_of(2))
    driver.app.repaint()
    driver.tick()
    assert after.get_at(after.get_rect().center) == driver.picture().get_at(relief.rect_of(2).center)
    assert driver.pixels(relief.rect_of(2)) != before
    driver.ctrl("z")
    driver.settle()
    assert (animation.scenery.ground, animation.scenery.shrine) == ("+......x", 0)


def test_the_card_tells_of_terrain_and_traits(driver, words_on):
    fire = {"when": {"after_round": 1}, "ground": {"c1": "x"}}
    driver.play(level(["200"], {"a1": "longbow"}, {"c1": "guard"}, ground=["f.."], events=[fire]))
    driver.hover(2)
    assert "Soon fire" in words_on()
    driver.hover(0)
    words = words_on()
    assert {"a1: forest, height 2", "2 steps, cover 1", "Range +1 per height"} <= set(words)
    assert words[words.index("Range") + 1] == "2–4"
    assert "0/6" not in words, "with no shrine there are no points"


def test_any_of_many_classes_can_be_drafted_within_the_budget(driver, words_on):
    classes = {f"c{number}": {"hp": 5, "attack": 1, "cost": number} for number in range(1, 21)}
    scene = driver.play(field(["000"] * 4, {}, {}, classes=classes, draft={"units": 3, "budget": 25}))
    assert "c20" not in scene.controller.spots()
    driver.click("Earlier classes")
    driver.drag("c20", 0)
    driver.settle()
    gesture_towards(driver, "deploy c1 a4")
    driver.settle()
    assert driver.match.moves == ["deploy c20 a1", "deploy c1 a4"] and "5 of 25" in words_on()
    driver.tap("c6")
    assert "costs 6, and Blue has 5 left" in scene.stage.refusal


@pytest.mark.parametrize("flipped", [False, True])
def test_every_kind_of_move_can_be_made_by_following_its_arrow(driver, flipped):
    blue, red = {"a1": "healer", "c1": "longbow", "b2": "ram"}, {"b3": "pikeman", "c4": "archer"}
    scene = driver.play(level(["0000", "0000", "0110", "0120"], blue, red, hp={"c1": 4, "b2": 4}))
    driver.key(*["f"] * flipped)
    legal = driver.match.legal_moves()
    steps = [move for move in legal if "-" in move]
    assert {"a1+c1", "a1+b2", "c1xc4", "b2xb3"} <= set(legal)
    for move in [*(move for move in legal if move not in steps), *Rng("steps").shuffled(steps)[:3]]:
        gesture_towards(driver, move)
        assert driver.match.moves[0] == move
        driver.ctrl("z")
        assert scene.client.steps == []


def test_a_named_unit_goes_by_its_name_on_the_card_and_in_the_log(driver, words_on):
    classes = {"elite archer": {"hp": 20, "attack": 4, "range": [2, 3], "person": "Wren", "rank": 2}}
    driver.play(field(["0000"], {"a1": "elite archer"}, {"c1": "guard"}, classes=classes))
    driver.hover(0)
    assert {"Wren", "elite archer"} <= set(words_on())
    driver.submit("a1xc1")
    driver.settle()
    assert "Wren hits Red guard for 2." in log_of(driver)


@pytest.mark.parametrize("change", [{"person": "Wren"}, {"rank": 1}])
def test_a_name_and_a_rank_show_on_the_figure_and_stay_off_its_neighbours(driver, change):
    def pictures(soldier):
        scene = driver.play(field(["0000"] * 3, {"b2": "soldier"}, {"d3": "guard"}, classes={"soldier": soldier}))
        return [driver.pixels(scene.board.relief.rect_of(cell).inflate(-12, -12)) for cell in (5, 4, 6, 1)]

    assert [a == b for a, b in zip(pictures({}), pictures(change), strict=True)] == [False, True, True, True]
