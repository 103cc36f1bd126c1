import pytest

from boardgames.games.wiz_duels.view.dice_arrangement import FAR_SIDE, TRAY, Spot
from boardgames.ui.match.session import Session
from tests.support.bad_line import LOST, BadLine
from tests.support.matches import match_of

AGAINST_BOT = ["human", "normal"]
ROLL = "roll 3 4 4 1 2"
RED, OTHER_RED, BLUE = Spot("loose", 0), Spot("loose", 1), Spot("loose", 3)
A, B, GUARD_A = Spot("attack", 0), Spot("attack", 1), Spot("defence", 0)
SECRETS = ([ROLL, "place abc/ae"], ["roll 1 1 2 2 3", "place e/abcd"])


@pytest.fixture
def scene(driver):
    return driver.play("wiz-duels", [ROLL], AGAINST_BOT)


def place_all(driver):
    arrangement = driver.scene.controller.arrangement
    for column, die in enumerate(arrangement.loose()):
        driver.drag(Spot("loose", die), Spot(arrangement.rows[die], column))


@pytest.mark.parametrize("players", [AGAINST_BOT, ["hard", "human"], ["human", "human"]])
def test_a_whole_duel_by_mouse(driver, players):
    scene = driver.play({"game": "wiz-duels", "health": 3}, players=players, seed=5)
    while scene.session.match.to_move is not None:
        if scene.controller.curtain.is_needed:
            driver.click("Open the curtain")
        driver.click_at(scene.board.layout.tray.center)
        driver.settle(step=2)
        roll = scene.client.view.hands[scene.client.seat - 1].roll
        assert tuple(die.number for die in scene.controller.tray.dice) == roll
        place_all(driver)
        placement = scene.controller.arrangement.placement()
        seat, played = scene.client.seat, len(scene.client.view.history)
        driver.click("Ready")
        if scene.controller.curtain.is_sealed:
            driver.click("Reveal")
        driver.settle(step=2)
        if scene.controller.curtain.is_lingering:
            driver.click("Next round")
        history = scene.client.view.history
        is_first_of_two = scene.controller.curtain.is_needed and seat == 1
        kept = scene.session.match.state.hands[0].placement if is_first_of_two else history[played].placements[seat - 1]
        assert kept == placement
    assert len(scene.client.view.history) > 1
    assert scene.stage.shown.health == scene.session.match.state.health
    assert driver.scene is not scene


def test_a_die_cannot_be_lifted_until_all_have_locked(driver):
    scene = driver.play("wiz-duels", players=AGAINST_BOT)
    driver.click("Roll")
    driver.wait(0.2)
    assert not scene.controller.can_lift(RED)
    driver.settle()
    assert scene.controller.can_lift(RED)


def test_no_way_of_throwing_changes_the_roll(driver):
    rolls = set()
    for flick in ((0, 0), (90, 10), (-40, -30)):
        scene = driver.play("wiz-duels", players=AGAINST_BOT, seed=8)
        hand = scene.controller.tray.rect_of(0)
        driver.drag_between(hand.center, hand.move(flick).center)
        rolls.add(*scene.session.match.moves)
    assert len(rolls) == 1


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [(RED, GUARD_A, "red die attacks"), (BLUE, A, "blue die defends"), (RED, FAR_SIDE, "other wizard's")],
)
def test_a_wrong_space_refuses_and_says_why(driver, scene, source, target, reason):
    driver.drag(source, target)
    assert reason in scene.stage.refusal
    driver.settle()
    driver.tap(source)
    driver.tap(target)
    assert reason in scene.stage.refusal
    assert len(scene.controller.arrangement.loose()) == 5


def test_dice_can_be_moved_swapped_and_taken_back_until_ready(driver, scene):
    driver.drag(RED, A)
    driver.drag(OTHER_RED, B)
    driver.drag(A, B)
    assert scene.controller.arrangement.spots[:2] == (B, A)
    driver.drag(Spot("loose", 2), A)
    assert scene.controller.arrangement.spots[:3] == (B, OTHER_RED, A)
    driver.drag(A, TRAY)
    driver.click_at(driver.at(B), button=3)
    assert len(scene.controller.arrangement.loose()) == 5
    assert "Ready" not in driver.labels()
    place_all(driver)
    driver.click("Take back")
    assert (len(scene.controller.arrangement.loose()), scene.session.match.moves) == (5, [ROLL])


def test_undo_steps_through_the_arrangement_and_stops_at_the_roll(driver, scene):
    driver.drag(RED, A)
    driver.drag(A, B)
    driver.ctrl("z")
    assert scene.controller.arrangement.spots[0] == A
    driver.ctrl("y")
    assert scene.controller.arrangement.spots[0] == B
    for _ in range(4):
        driver.ctrl("z")
    assert (scene.controller.arrangement.spots[0], scene.session.match.moves) == (RED, [ROLL])


def test_a_click_on_a_space_fetches_a_die(driver, scene):
    for space in (A, B, Spot("attack", 2), Spot("defence", 3), Spot("defence", 4)):
        driver.tap(space)
    driver.click("Ready")
    assert scene.session.match.moves[1] == "place abc/de"


def test_a_round_by_keyboard_alone(driver):
    scene = driver.play("wiz-duels", players=AGAINST_BOT)
    driver.key("space")
    driver.settle()
    for _ in range(40):
        if not scene.controller.arrangement.loose():
            break
        driver.key("n")
        drag, arrangement = scene.controller.drag, scene.controller.arrangement
        if arrangement.die_at(drag.cursor) is None if drag.selected else drag.cursor.kind == "loose":
            driver.key("return")
    driver.key("e")
    driver.settle(step=2)
    assert len(scene.stage.shown.history) == 1


def test_column_a_is_on_the_left_for_both_seats(driver):
    driver.play("wiz-duels", [ROLL], AGAINST_BOT)
    assert driver.at(A) < driver.at(B)
    driver.play("wiz-duels", [*SECRETS[0], ROLL], ["normal", "human"])
    assert driver.at(A) < driver.at(B)


def test_a_resize_keeps_the_arrangement_and_the_drag(driver, scene):
    driver.drag(RED, A)
    driver.drag(OTHER_RED, A, release=False)
    driver.resize((720, 1000))
    driver.release(driver.at(B))
    assert scene.controller.arrangement.spots[:2] == (A, B)


def test_the_curtain_closes_in_the_frame_that_the_table_turns(driver):
    scene = driver.play("wiz-duels", [ROLL])
    driver.click("Open the curtain")
    place_all(driver)
    driver.click("Ready")
    driver.wait_until(lambda: scene.board.layout.near == 2, step=1 / 30)
    assert scene.controller.curtain.is_closed
    assert not scene.controller.dice.on_table
    assert not scene.log.lines()
    driver.ctrl("z")
    assert len(scene.session.match.moves) == 2


@pytest.mark.parametrize("players", [["human", "human"], ["normal", "human"]])
def test_a_resumed_game_looks_the_same_whatever_the_other_side_holds(driver, players):
    pictures = []
    for secret in SECRETS:
        scene = driver.play("wiz-duels", [*secret, ROLL], players)
        driver.move((1, 1))
        pictures.append([driver.pixels()])
        if scene.controller.curtain.is_needed:
            driver.key("return")
        for key in ("l", "escape", "escape"):
            driver.key(key)
            driver.wait(0.6, step=0.3)
            pictures[-1].append(driver.pixels())
        driver.settle()
    assert pictures[0] == pictures[1]


def test_the_curtain_hides_even_the_roll_of_the_one_awaited(driver):
    pictures = set()
    for secret in SECRETS:
        driver.play("wiz-duels", secret[:1])
        pictures.add(driver.pixels())
    assert len(pictures) == 1


def test_watching_an_unfinished_round_shows_neither_side(driver):
    pictures = set()
    for secret in SECRETS:
        driver.app.navigator.play(Session(match_of("wiz-duels", [*secret, secret[0]]), watching=True))
        driver.settle()
        driver.scene.director.seek(3)
        driver.settle()
        assert driver.scene.stage.shown_steps == 3
        pictures.add(driver.pixels())
    assert len(pictures) == 1


def test_a_click_skips_the_reveal(driver, scene):
    place_all(driver)
    driver.click("Ready")
    driver.wait_until(lambda: scene.board.animation.column is not None)
    driver.click_at(scene.board.layout.tray.center)
    assert len(scene.session.match.moves) == 4
    assert (scene.stage.shown, scene.board.animation.raised) == (scene.client.view, 0)
    assert scene.controller.tray.is_offered


def test_a_hint_s_arrows_are_for_the_dice_still_astray(driver, scene):
    driver.drag(RED, B)
    arrows = scene.controller.arrows_of(scene.client.view, "place abc/ae")
    assert len(arrows) == 4
    for source, target in arrows:
        driver.drag(source, target)
    assert not scene.controller.arrows_of(scene.client.view, "place abc/ae")


def test_the_keyboard_s_cursor_does_not_show_where_the_other_person_placed(driver):
    scene = driver.play({"game": "wiz-duels", "dice": 1}, ["roll 4"], ["human", "human"])
    for key in ("return", "n", "return", "n", "return"):
        driver.key(key)
    assert scene.controller.space_in_focus in scene.controller.arrangement.spots
    for key in ("e", "return", "space"):
        driver.key(key)
        driver.settle()
    assert (scene.client.seat, scene.controller.arrangement.loose(), scene.controller.space_in_focus) == (2, [0], None)


def test_the_final_board_says_which_attacks_hit(driver, monkeypatch):
    moves = [*SECRETS[0], "roll 3 1 1 2 2", "place d/abde"]
    scene = driver.play({"game": "wiz-duels", "health": 1}, moves, AGAINST_BOT)
    canvas, written = driver.app.canvas, []
    monkeypatch.setattr(canvas, "mark", lambda words, *_: words.isdigit() or written.append(words))
    scene.board.draw(canvas)
    assert written == ["Blocked", "Blocked", "Hit!", "Hit!"]


def test_a_refused_ready_keeps_the_arrangement_and_its_undo(driver, scene):
    place_all(driver)
    spots = scene.controller.arrangement.spots
    BadLine(scene, refusals=1)
    driver.key_down("e")
    assert scene.client.pending and not scene.controller.can_lift(A) and not scene.controller.can_undo
    driver.wait_until(lambda: not scene.client.pending)
    assert LOST in scene.stage.refusal.lower()
    assert (scene.controller.arrangement.spots, driver.match.moves) == (spots, [ROLL])
    driver.ctrl("z")
    assert scene.controller.arrangement.loose() == [4]


@pytest.mark.parametrize("refusals", [0, 1])
def test_flicked_dice_fly_on_or_go_back_once_the_host_has_answered(driver, refusals):
    scene = driver.play({"game": "wiz-duels", "dice": 1}, players=AGAINST_BOT)
    tray, line = scene.controller.tray, BadLine(scene, refusals=refusals)
    hand = tray.rect_of(0)
    driver.drag_between(hand.center, hand.move(-60, 0).center)
    start = tray.centre(0)
    assert "Roll" not in driver.labels()
    driver.wait_until(lambda: not scene.client.pending, step=1 / 60)
    driver.tick(0.04)
    if refusals:
        assert (tray.rect_of(0), driver.match.moves) == (hand, []) and "Roll" in driver.labels()
    else:
        assert (tray.centre(0) - start).normalize().x < -0.9 and len(line.requests) == 1


def test_the_curtain_stays_closed_if_the_host_refuses_a_look(driver):
    scene = driver.play("wiz-duels", [ROLL])
    BadLine(scene, refusals=1)
    driver.click("open-the-curtain")
    driver.wait_until(lambda: not scene.client.pending)
    assert scene.controller.curtain.is_closed and not scene.controller.tray.dice


@pytest.mark.parametrize("later", [[], [ROLL], [*SECRETS[1], ROLL]])
def test_the_last_turn_is_the_latest_reveal(driver, later):
    players = ["normal", "human"] if len(later) == 3 else AGAINST_BOT
    assert not driver.play("wiz-duels", later, players).board.last_turn()
    scene = driver.play("wiz-duels", [*SECRETS[0], *SECRETS[1], *SECRETS[1], *SECRETS[0], *later], players)
    assert scene.board.last_turn() == range(7, 8)
