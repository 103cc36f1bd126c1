import pytest

from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.notation import END
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD
from boardgames.games.laser_chess.view.portraits import portraits_of
from tests.games.laser_chess.positions import level_data, play_by_mouse
from tests.support.matches import level_of

SQUARE = GRID.by_name
AGAINST_CLASSIC = ["human", "classic"]


def danger(scene):
    return scene.controller.danger.reply(scene.controller.previewed_move)


def lights(scene, seat):
    return {
        portrait.title: (portrait.move_light, portrait.attack_light) for portrait in portraits_of(scene.stage, seat)
    }


def test_a_whole_game_is_won_with_the_mouse(driver):
    driver.app.change_settings(end_turn_automatically=False)
    driver.play("laser-chess/easy", players=AGAINST_CLASSIC)
    play_by_mouse(driver, level_of("laser-chess/easy").solution)
    assert driver.scene.headline == "You win!"
    assert driver.scene.outcome.reason == "The last command unit was destroyed."
    assert driver.app.store.saves.unfinished() == []
    driver.click("Next level")
    assert driver.match.source == "laser-chess/medium"


def test_a_lost_game_says_why_and_offers_another(driver):
    driver.play(level_data("Ga1 Dd2 Ch8"), players=AGAINST_CLASSIC)
    driver.click("End turn")
    driver.click("End turn anyway")
    driver.settle()
    assert (driver.scene.headline, driver.scene.outcome.reason) == ("Machine wins", "The drone broke through to d1.")
    driver.click("Again")
    assert driver.match.moves == []


def test_clicking_again_or_the_buttons_switch_between_moving_and_attacking(driver):
    scene = driver.play(level_data("Td1 Dd5 Ch8"))
    driver.tap(SQUARE["d1"])
    assert SQUARE["e2"] in scene.controller.targets(SQUARE["d1"])
    driver.tap(SQUARE["d1"])
    assert scene.controller.targets(SQUARE["d1"]) == [SQUARE["d5"]]
    driver.click("Move")
    assert not scene.controller.attacking
    driver.click("Attack")
    assert scene.controller.attacking
    driver.tap(SQUARE["d5"])
    assert scene.session.match.moves[0] == "d1xd5"


def test_a_piece_with_a_shot_stays_selected_after_its_move(driver):
    scene = driver.play(level_data("Tc1 Dd5 Ch8"))
    driver.drag(SQUARE["c1"], SQUARE["d1"])
    assert scene.controller.drag.selected == SQUARE["d1"]
    assert scene.controller.attacking


def test_dragging_a_jumpship_onto_a_neighbour_hits_them_all(driver):
    scene = driver.play(level_data("Jd4 Ga1 Dd5 De4 Ch8"))
    driver.drag(SQUARE["d4"], SQUARE["e4"])
    driver.settle()
    assert scene.session.match.moves == ["d4*"]
    assert list(lights(scene, MACHINE)) == ["Command unit on h8"]
    assert scene.log.lines()[0].words == "Jumpship destroys the drone on d5."


def test_the_attack_light_comes_on_when_a_line_opens(driver):
    scene = driver.play(level_data("Td1 Gd2 Dd5 Ch8"))
    assert lights(scene, SQUAD)["Tank on d1"] == (True, False)
    driver.drag(SQUARE["d2"], SQUARE["c2"])
    driver.settle()
    assert lights(scene, SQUAD) == {"Tank on d1": (True, True), "Grunt on c2": (False, False)}


def test_the_machines_lights_show_what_it_did(driver):
    scene = driver.play(level_data("Gb3 Tf3 Dd6 Dd7 Ch8"), players=AGAINST_CLASSIC)
    driver.click("End turn")
    driver.settle()
    expected = {"Drone on d5": (True, True), "Drone on d6": (True, False), "Command unit on g8": (True, False)}
    assert lights(scene, MACHINE) == expected


def test_clicking_a_portrait_highlights_its_piece(driver):
    scene = driver.play(level_data("Td1 Dd5 Ch8"))
    driver.click("Drone on d5")
    assert scene.controller.inspected == SQUARE["d5"]
    driver.click("Tank on d1")
    assert scene.controller.drag.selected == SQUARE["d1"]


@pytest.mark.parametrize("size", [(960, 540), (540, 960), (2560, 1080)])
def test_the_portraits_of_full_armies_fit(driver, size):
    driver.resize(size)
    scene = driver.play({"game": "laser-chess", "board": ["C" * 8, *["D" * 8] * 3, *["." * 8] * 2, *["G" * 8] * 2]})
    rects = [driver.control(title).rect for seat in (SQUAD, MACHINE) for title in lights(scene, seat)]
    assert len(rects) == 48
    for rect in rects:
        assert scene.panel.board_area.contains(rect)
        assert not rect.colliderect(scene.board.layout.rect)
        assert len(rect.collidelistall(rects)) == 1


def test_the_danger_overlay_is_what_the_machine_then_does(driver):
    scene = driver.play(level_data("Gb3 Tf3 Dd6 Dd7 Ch8"), players=AGAINST_CLASSIC)
    assert danger(scene).damage == {SQUARE["b3"]: 1}
    driver.drag(SQUARE["b3"], SQUARE["b2"], release=False)
    assert danger(scene).damage == {SQUARE["f3"]: 1}
    driver.release(driver.at(SQUARE["b2"]))
    driver.click("End turn")
    driver.settle()
    assert scene.session.match.state.pieces[SQUARE["f3"]].hp == 3
    driver.key("d")
    assert not scene.board.picture().shows_danger


@pytest.mark.parametrize("automatic", [True, False])
def test_the_turn_ends_by_itself_only_if_the_setting_says_so(driver, automatic):
    driver.app.change_settings(end_turn_automatically=automatic)
    scene = driver.play(level_data("Ga1 Ch7"), players=AGAINST_CLASSIC)
    driver.drag(SQUARE["a1"], SQUARE["a2"])
    driver.settle()
    assert (END in scene.session.match.moves) == automatic
    driver.ctrl("z")
    driver.settle()
    assert scene.session.match.moves == []


def test_a_bot_is_said_to_think_only_once_the_picture_has_caught_up(driver):
    scene = driver.play("laser-chess/easy", players=AGAINST_CLASSIC)
    driver.app.worker.holding = True
    driver.submit(scene.session.match.legal_moves()[1], END)
    assert not scene.stage.caught_up and scene.director.advice() == ""
    scene.playback.catch_up()
    assert scene.director.advice().startswith("Machine is thinking")
