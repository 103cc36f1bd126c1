"""What is drawn over the map must explain it, not hide it."""

import pytest
from pygame import SRCALPHA, Rect, Surface

from boardgames.games.high_ground.view import markings
from boardgames.games.high_ground.view.forecast_card import clearest_place
from boardgames.games.high_ground.view.tokens import Figure
from boardgames.games.high_ground.view.zones import zones_for
from boardgames.ui.match.pointers import draw_ring
from tests.games.high_ground.maps import CELL, field, on_hollow

SKIRMISH = on_hollow({"f6": "scout", "c6": "archer", "a1": "guard"}, {"f7": "soldier", "l12": "guard"})


def look_of(driver, cell):
    return driver.pixels(driver.scene.controller.rect_of(cell))


def test_a_unit_just_put_down_shows_its_reach_only_when_pointed_at_anew(driver):
    driver.play(SKIRMISH)
    plain = look_of(driver, CELL["c2"])
    driver.drag(CELL["a1"], CELL["a2"])
    driver.settle()
    assert look_of(driver, CELL["c2"]) == plain
    driver.hover(CELL["l1"])
    driver.hover(CELL["a2"])
    assert look_of(driver, CELL["c2"]) != plain


def test_an_enemys_reach_does_not_look_like_an_invitation_to_move(driver):
    driver.play(field(["00000"], {"a1": "guard"}, {"e1": "guard"}))
    looks = {look_of(driver, 2)}
    for unit in (0, 4):
        driver.hover(unit)
        looks.add(look_of(driver, 2))
    assert len(looks) == 3


def test_threats_leave_the_grounds_colour_and_follow_the_position(driver):
    driver.play(field(["000000000"], {"i1": "guard"}, {"a1": "guard"}), players=["human", "easy"])
    colour, plain = driver.picture().get_at(driver.at(2)), look_of(driver, 6)
    driver.key("t")
    assert (driver.picture().get_at(driver.at(2)), look_of(driver, 6)) == (colour, plain)
    driver.submit("wait i1")
    driver.settle()
    assert look_of(driver, 6) != plain


def test_a_unit_that_would_strike_from_where_it_is_stays_there_in_the_preview(driver, monkeypatch):
    scene = driver.play(field(["200"], {"a1": "soldier"}, {"b1": "guard"}))
    drawn_at = {}
    monkeypatch.setattr(Figure, "draw_at", lambda figure, _, pose, __: drawn_at.update({figure.unit.seat: pose.centre}))
    driver.drag(0, 1, release=False)
    assert scene.controller.plan().path == [0]
    assert scene.board.relief.cell_at(drawn_at[1]) == 0


def test_the_forecast_keeps_off_other_units():
    board, fighters = Rect(0, 0, 700, 540), Rect(300, 250, 100, 50)
    others = [Rect(320, 200, 50, 50), Rect(320, 300, 50, 50), Rect(400, 250, 50, 50)]
    card = clearest_place((200, 80), fighters, others, board)
    assert board.contains(card)
    assert card.collidelist([fighters, *others]) == -1


@pytest.mark.parametrize(("unit", "warned"), [("f6", True), ("c6", False)])
def test_a_drop_that_would_give_up_the_shrine_says_so(driver, words_on, unit, warned):
    scene = driver.play(SKIRMISH)
    driver.drag(CELL[unit], CELL["e7"], release=False)
    driver.hover(CELL["f7"])
    assert ("Steps off the shrine to strike" in words_on()) == warned
    assert ("without moving" in scene.controller.prompt()) == warned


def test_the_card_counts_each_side_on_the_shrine(driver, words_on):
    driver.play(on_hollow({"f6": "scout", "g6": "guard"}, {"f7": "soldier"}))
    assert [words for words in words_on() if words.endswith("on shrine")] == ["2 on shrine", "1 on shrine"]


def test_the_card_gives_the_attack_from_the_cell_under_the_hand(driver, words_on):
    driver.play(SKIRMISH)
    driver.drag(CELL["c6"], CELL["a6"], release=False)
    words = words_on()
    assert words[words.index("Attack") + 1] == "5"


def test_the_legend_names_the_marks_that_are_on_the_map(driver, words_on):
    driver.play(SKIRMISH, ["wait a1", "wait l12"])
    meanings = {markings.THREAT_NOW.meaning, markings.THREAT_LATER.meaning}
    assert not meanings & set(words_on())
    driver.key("t")
    assert meanings <= set(words_on())


def test_a_units_reach_silences_threats_to_anywhere_else(driver):
    controller = driver.play(SKIRMISH).controller
    driver.key("t")
    driver.tap(CELL["c6"])
    zones = {zone.look: zone for zone in zones_for(controller, None)}
    threats = zones[markings.THREAT_NOW]
    assert threats.cells and not threats.cells & ~zones[markings.MOVE].cells and not threats.whole
    driver.key("escape")
    driver.hover(CELL["f7"])
    assert markings.THREAT_NOW not in {zone.look for zone in zones_for(controller, None)}


@pytest.mark.parametrize("size", [(960, 540), (1920, 1080)])
def test_a_ring_stays_on_its_own_cell(driver, size):
    driver.resize(size)
    scene = driver.play(SKIRMISH)
    canvas = driver.app.canvas.on(Surface(size, SRCALPHA))
    draw_ring(canvas, scene.controller.rect_of(CELL["f6"]))
    assert scene.board.relief.rect_of(CELL["f6"]).contains(canvas.surface.get_bounding_rect())
