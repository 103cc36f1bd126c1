from contextlib import closing

import pytest

from boardgames.engine.hosting.messages import Connection
from boardgames.engine.rng import Rng
from boardgames.games.crownfall.bots import normal
from boardgames.games.crownfall.spots import Aim, DeckPile, Graveyard, Slot
from boardgames.games.crownfall.state import Reshuffled
from boardgames.games.crownfall.tiles import CROWN
from tests.games.crownfall.boards import staged
from tests.support.bad_line import BadLine
from tests.support.driver import Driver
from tests.support.matches import level_of

SWORD, DASH, KNIGHT, WALL = (Slot(1, index) for index in range(4))


@pytest.fixture
def scene(driver):
    return driver.play(staged("1 lance c3", "sword dash knight wall", "step", plays={"1": 2}))


def at(scene, square):
    return scene.controller.terrain.grid.by_name[square]


def assert_drawn_as_it_is(scene):
    state, animation = scene.session.match.state, scene.board.animation
    assert {cell: token.tile for cell, token in animation.pieces.items()} == state.board.pieces
    assert tuple(token.tile for token in animation.movers.values()) == state.board.movers
    assert not animation.flights
    for seat, tray in scene.board.layout.trays.items():
        cards = state.cards_of(seat)
        assert (sorted(filter(None, tray.slots)), tray.deck) == (sorted(cards.hand), len(cards.deck))
        assert tuple(tray.graveyard) == cards.graveyard


def play_by_mouse(driver, move):
    scene = driver.scene
    if move == "end":
        driver.click("End turn")
        return
    card, target, *aimed = scene.controller.arrows_of(scene.session.match.state, move)[0]
    driver.drag(card, target)
    if aimed:
        driver.tap(Aim(target, move.split()[2]))


def test_a_piece_is_dragged_into_the_zone_and_the_other_cards_stay_put(driver, scene):
    driver.drag(SWORD, at(scene, "b2"))
    driver.settle()
    assert scene.session.match.moves == ["sword b2"]
    assert scene.board.layout.trays[1].slots == [None, "dash", "knight", "wall"]


def test_the_zone_lights_up_for_a_piece_and_the_whole_board_for_a_mover(scene):
    assert len(scene.controller.targets(SWORD)) == 13 + 1
    assert len(scene.controller.targets(DASH)) == 56 + 1


def test_a_drop_outside_the_zone_says_why(driver, scene):
    driver.drag(SWORD, at(scene, "d5"))
    assert not scene.session.match.moves
    assert "outside your zone" in scene.stage.refusal


def test_a_dropped_mover_is_aimed_by_pointing_and_clicking(driver, scene):
    driver.drag(KNIGHT, at(scene, "c3"))
    assert not scene.session.match.moves
    assert len(list(scene.controller.spots())) == 8
    driver.tap(at(scene, "a4"))
    assert scene.session.match.moves == ["knight c3 wnw"]


def test_a_mover_can_be_aimed_off_the_board(driver, scene):
    driver.drag(DASH, at(scene, "a3"))
    driver.tap(Aim(at(scene, "a3"), "w"))
    assert scene.session.match.moves == ["dash a3 w"]


def test_the_wheel_turns_a_mover_in_mid_drag_and_the_drop_plays_it(driver, scene):
    square = at(scene, "c3")
    driver.drag(DASH, square, release=False)
    for _ in range(2):
        driver.wheel(-1, driver.at(square))
    assert not scene.session.match.moves
    driver.release(driver.at(square))
    assert scene.session.match.moves == ["dash c3 e"]


@pytest.mark.parametrize(
    "cancel",
    [lambda d: d.key("escape"), lambda d: d.click_at((400, 300), 3), lambda d: d.ctrl("z"), lambda d: d.tap(WALL)],
)
def test_aiming_can_be_called_off(driver, scene, cancel):
    driver.drag(SWORD, at(scene, "b2"))
    driver.drag(DASH, at(scene, "c3"))
    cancel(driver)
    assert driver.scene is scene
    assert (scene.controller.aiming, scene.session.match.moves) == (None, ["sword b2"])


def test_an_aimed_mover_stays_as_it_was_sent_until_the_host_answers(driver, scene):
    square = at(scene, "c3")
    driver.drag(DASH, square)
    driver.hover(Aim(square, "e"))
    scene.client.connection = Connection()  # Nobody is listening.
    driver.tap(Aim(square, "e"))
    driver.key("r")
    driver.tap(Aim(square, "w"))
    assert scene.controller.coming.placed.tile.aim == "e"
    scene.host.connection.to_host += scene.client.connection.to_host
    scene.client.connection = scene.host.connection
    driver.tick()
    assert (scene.controller.aiming, driver.match.moves) == (None, ["dash c3 e"])
    assert not scene.board.animation.flights, "it is on its square already"


@pytest.mark.parametrize("move", ["sword b2", "dash c3 e", "discard wall"])
def test_a_refused_card_goes_back_to_the_hand(driver, scene, move):
    line = BadLine(scene, refusals=1)
    play_by_mouse(driver, move)
    driver.wait(1)
    assert (line.lost, scene.stage.refusal) == (1, "The host is busy.")
    assert (scene.controller.aiming, scene.controller.drag.airborne, driver.match.moves) == (None, None, [])
    assert_drawn_as_it_is(scene)


def test_a_resize_while_aiming_keeps_the_mover(driver, scene):
    driver.drag(DASH, at(scene, "c3"))
    driver.resize((600, 1000))
    driver.tap(at(scene, "c1"))
    assert scene.session.match.moves == ["dash c3 s"]


def test_a_card_is_discarded_on_its_own_graveyard_only(driver, scene):
    for pile in (Graveyard(2), DeckPile(1)):
        driver.drag(WALL, pile)
        assert "your own graveyard" in scene.stage.refusal
    driver.drag(WALL, Graveyard(1))
    assert scene.session.match.moves == ["discard wall"]


def test_a_turn_by_keyboard(driver, scene):
    driver.hover(at(scene, "c2"))
    driver.key("2", "up", "return", "r", "return")
    driver.key("e")
    assert scene.session.match.moves[:2] == ["dash c3 e", "end"]


def test_plays_can_be_taken_back_until_the_turn_ends(driver, scene):
    driver.drag(SWORD, at(scene, "b2"))
    driver.drag(WALL, Graveyard(1))
    driver.drag(DASH, at(scene, "c3"))
    assert "no plays left" in scene.stage.refusal
    driver.ctrl("z")
    assert scene.session.match.moves == ["sword b2"]
    assert_drawn_as_it_is(scene)
    driver.click("End turn")
    driver.settle()
    assert not scene.controller.can_undo


def test_the_preview_follows_the_aim_before_anything_is_played(driver):
    scene = driver.play("crownfall/long-road", ["dash c3 n"])
    driver.drag(scene.controller.arrows_of(scene.stage.shown, "knight c6 nne")[0][0], at(scene, "c6"))
    driver.hover(at(scene, "b8"))
    assert not scene.controller.coming.winning_strike
    driver.hover(at(scene, "d8"))
    assert scene.controller.coming.winning_strike


def test_the_warning_follows_the_play_being_tried_and_can_be_turned_off(driver):
    scene = driver.play(staged("2 sword d3", "wall", "dash wall wall guard", plays={"1": 1}))
    assert scene.controller.prompt() == "Careful: Enemy can take your crown with Dash."
    driver.key("w")
    assert scene.controller.warning.threat is None
    driver.key("w")
    driver.drag(Slot(1, 0), at(scene, "d2"), release=False)
    driver.wait(0.1)
    assert scene.controller.warning.threat is None
    driver.hover(at(scene, "a2"))
    driver.wait(0.1)
    assert scene.controller.warning.threat.moves == ["dash d3 s"]


def test_the_warning_stays_off_after_a_restart(home):
    level = staged("2 sword d3", "wall", "dash wall wall guard", plays={"1": 1})
    with closing(Driver(home)) as driver:
        assert driver.play(level).controller.warning.threat
        driver.click("Warn me")
    with closing(Driver(home)) as driver:
        scene = driver.play(level)
        assert scene.controller.warning.threat is None
        driver.click("Warn me")
        driver.settle()
        assert scene.controller.warning.threat


def test_a_late_warning_about_a_position_that_is_gone_is_dropped(driver):
    driver.app.worker.holding = True
    scene = driver.play(staged("2 sword d3", "wall", "dash wall wall guard", plays={"1": 1}))
    driver.drag(Slot(1, 0), at(scene, "d2"))
    driver.settle()
    driver.app.worker.release()
    driver.tick()
    assert scene.controller.warning.threat is None


@pytest.mark.parametrize("name", ["overload", "breach", "battering-ram", "backstop"])
def test_a_puzzle_is_solved_by_mouse(driver, name):
    scene = driver.play(f"crownfall/{name}")
    for move in level_of(f"crownfall/{name}").solution:
        play_by_mouse(driver, move)
    driver.settle(step=0.15)
    assert scene.session.match.outcome.winners == (1,)
    assert_drawn_as_it_is(scene)


def test_clicking_through_a_movement_leaves_the_true_picture(driver):
    scene = driver.play(staged("1 bomb c5, 1 dash c5 n, 1 sword b6, 2 guard c7", "step"), players=["human", "normal"])
    driver.click("End turn")
    for _ in range(25):
        driver.tap(at(scene, "d4"))
    driver.settle()
    assert scene.session.match.moves.count("end") == 2
    assert_drawn_as_it_is(scene)


def test_the_reshuffle_is_seen(driver):
    rules = {"size": 4, "min_movers": 0, "min_attackers": 0}
    scene = driver.play({"game": "crownfall", "deck_rules": rules, "decks": [{"wall": 2, "step": 2}] * 2})
    driver.drag(Slot(1, 0), Graveyard(1))
    driver.click("End turn")
    assert Reshuffled(1, 1) in scene.session.match.steps[-1].events
    assert [(flight.start, flight.end) for flight in scene.board.animation.flights] == [(Graveyard(1), DeckPile(1))]


def test_a_whole_game_by_mouse_in_which_every_preview_comes_true(driver):
    scene = driver.play("crownfall", players=["human", "normal"], seed=5)
    match, foreseen = scene.session.match, 0
    while not match.outcome:
        *plays, end = normal(match.rules, match.state, Rng(len(match.steps)))
        for move in plays:
            play_by_mouse(driver, move)
            assert match.moves[-1] == move
        driver.settle()
        fates, number = scene.controller.coming.fates, len(match.steps)
        play_by_mouse(driver, end)
        expected = {f.route[-1]: (f.piece.kind, f.piece.durability - f.loses) for f in fates if not f.breaks}
        result = match.steps[number].after.board.pieces
        assert expected == {cell: (piece.kind, piece.durability) for cell, piece in result.items()}
        foreseen += sum(len(fate.route) > 1 for fate in fates if fate.piece.kind is not CROWN)
        driver.settle()
        assert_drawn_as_it_is(scene)
    assert foreseen > 2
    assert driver.scene is not scene, "the result is shown"


@pytest.mark.parametrize("size", [(540, 540), (600, 1100)])
def test_the_largest_level_fits(driver, size):
    driver.resize(size)
    board = ["2" + "." * 25, *["." * 26] * 24, "1" + "." * 25]
    scene = driver.play({"game": "crownfall", "board": board, "hand": 8, "durability": 9, "plays": {"1": 0}})
    places = [
        scene.board.layout.board.rect,
        scene.panel.rect,
        *(tray.rect for tray in scene.board.layout.trays.values()),
    ]
    assert all(driver.app.canvas.rect.contains(place) and len(place.collidelistall(places)) == 1 for place in places)
