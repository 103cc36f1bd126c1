import pygame
import pytest

from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.games import CATALOG
from boardgames.screens.menus.replays import watch
from boardgames.screens.menus.saved_games import Replays
from boardgames.ui.match.game_director import GameDirector
from tests.support.matches import level_of, match_of

every_game = pytest.mark.parametrize("game_id", CATALOG)
DUEL = {"game": "wiz-duels", "name": "Short", "health": 2}
ROUND = ["roll 3 3 3 1 1", "place abc/de", "roll 3 3 3 1 1", "place cde/ab"]
LAST_ROUND = ["roll 4 4 4 2 2", "place cde/de", "roll 3 3 3 1 1", "place cde/ab"]


def opening(game_id, length=24):
    """Random moves, up to a choice for the person in seat 1."""
    match, rng = match_of(game_id, players=level_of(game_id).default_players(), seed=6), Rng(game_id)
    while len(match.steps) < length or match.to_move != 1:
        match.play_chance() if match.to_move == CHANCE else match.play(rng.choice(match.legal_moves()))
    return match


def watching(driver, match):
    watch(driver.app, match, None)
    driver.key("space")
    return driver.scene


def open_from_the_list(driver, players=("human", "normal")):
    store = driver.app.store
    slot = store.saves.new_slot("wiz-duels")
    slot.save(match_of(DUEL, ROUND + LAST_ROUND, players, seed=7).record())
    driver.open_your_games("Replays")
    driver.click("Watch")
    return slot.path


@every_game
def test_a_replay_plays_to_its_end_by_itself(driver, game_id):
    match = opening(game_id)
    watch(driver.app, match, None)
    scene = driver.scene
    assert scene.stage.shown_steps == 0
    driver.wait_until(lambda: not scene.director.playing, step=3)
    assert driver.scene is scene
    assert (scene.session.match.moves, scene.stage.shown) == (match.moves, match.view(1))
    assert not driver.app.store.saves.all()


@every_game
def test_stepping_and_scrubbing_show_the_recorded_positions(driver, game_id):
    match = opening(game_id)
    scene = watching(driver, match)

    def position():
        driver.settle(step=3)
        assert scene.stage.shown == match_of(game_id, match.moves[: scene.stage.shown_steps]).view(1)
        return scene.stage.shown_steps

    driver.key("right", "right", "right", "left")
    assert position() == 2
    driver.click("Step on")
    assert position() == 3
    driver.key("end", "right")
    assert position() == len(match.steps)
    bar = driver.control("Position").rect
    driver.drag_between(bar.move(-2, 0).midright, bar.center)
    assert position() == pytest.approx(len(match.steps) / 2, abs=1)
    driver.click("To the start")
    driver.key("left")
    assert position() == 0
    driver.key("right", mod=pygame.KMOD_LSHIFT)
    assert match.rules.round(match.steps[position() - 1].after) == 2


def test_a_finished_game_is_listed_and_watching_leaves_it_alone(driver):
    path = open_from_the_list(driver)
    saved = path.read_bytes()
    driver.key("end")
    driver.settle()
    assert driver.scene.stage.ending()
    assert "Take over" not in driver.labels()
    driver.key("escape")
    assert isinstance(driver.scene, Replays)
    assert driver.scene.progress(driver.scene.saves[0]) == "Won in round 2"
    assert path.read_bytes() == saved


def test_taking_over_is_a_new_game_with_a_fresh_seed(driver):
    path = open_from_the_list(driver)
    saved = path.read_bytes()
    driver.key("home")
    driver.key("right", mod=pygame.KMOD_LSHIFT)
    driver.click("Take over")
    scene = driver.scene
    assert isinstance(scene.director, GameDirector)
    assert (scene.session.match.moves, scene.session.match.players) == (ROUND, ("human", "normal"))
    assert scene.session.match.seed != 7
    driver.click("Roll")
    assert len(driver.app.store.saves.all()) == 1
    assert len(scene.session.match.moves) == len(ROUND) + 1
    driver.settle()
    driver.submit(scene.session.match.legal_moves()[0])
    assert len(driver.app.store.saves.all()) == 2
    assert path.read_bytes() == saved


def test_taking_over_from_bots_asks_for_a_seat(driver):
    open_from_the_list(driver, ["hard", "easy"])
    driver.click("Take over")
    driver.click("Moon")
    assert driver.match.players == ("hard", "human")


def test_taking_over_keeps_the_set_up_but_not_a_mission(driver):
    watching(driver, match_of("bean-bandits", options={"minigames": "skip", "mission": "3"}))
    driver.click("Take over")
    assert driver.match.options == {"minigames": "skip", "taken-over-at": "0"}


def test_the_result_leads_to_the_replay_and_back(driver):
    scene = driver.play(DUEL, ROUND + LAST_ROUND, ["human", "normal"])
    driver.click("Review")
    assert driver.scene.session.watching
    driver.click("Close")
    assert scene.session.match.moves == ROUND + LAST_ROUND
    assert "Again" in driver.labels()


@pytest.mark.parametrize("players", [("normal", "human"), ("human", "human"), ("normal", "normal")])
def test_a_replay_keeps_a_secret_until_its_reveal(driver, players):
    pictures = set()
    for secret in (ROUND[:2], ["roll 1 1 1 1 4", "place e/abcd"]):
        watching(driver, match_of(DUEL, secret + ROUND[2:], players))
        driver.key("right", "right")
        driver.settle()
        pictures.add(driver.pixels())
    assert len(pictures) == 1


@every_game
def test_one_key_shows_the_last_turn_again(driver, game_id):
    driver.app.change_settings(end_turn_automatically=False)
    match = opening(game_id)
    scene = driver.play(game_id, match.moves, match.players)
    driver.key("l")
    assert scene.stage.shown_steps < len(match.steps)
    assert any(step.seat > 1 for step in match.steps[scene.stage.shown_steps :])
    assert scene.stage.is_rerun
    assert not scene.stage.my_turn
    driver.settle(step=2)
    assert (scene.session.match.moves, scene.stage.shown, scene.stage.is_rerun) == (match.moves, match.view(1), False)


def test_a_click_cuts_the_last_turn_short_and_plays_nothing(driver):
    match = opening("laser-chess", length=8)
    scene = driver.play("laser-chess", match.moves, match.players)
    driver.click("Last turn again")
    driver.key("e")
    assert scene.stage.caught_up
    assert scene.session.match.moves == match.moves


def test_there_is_no_last_turn_at_the_start(driver):
    driver.play("laser-chess", players=["human", "classic"])
    assert "Last turn again" not in driver.labels()
