"""A level's briefing before the game, and its medals and par after it."""

import json

import pytest

from boardgames.games import CATALOG
from boardgames.screens.match.briefing import Briefing
from boardgames.screens.match.result import ResultScreen
from boardgames.screens.menus.replays import watch
from boardgames.storage.matches.statistics import Best
from boardgames.storage.reading import read_json
from boardgames.storage.store import Store
from boardgames.ui.match.scene import MatchScene
from tests.support.editing import own_level
from tests.support.matches import BUNDLED, level_of, match_of
from tests.support.scenarios import CROWDED, ERRAND, QUICK_WIN, SLOW_WIN

SOURCE = "high-ground/mine"


@pytest.mark.parametrize("game_id", CATALOG)
def test_nothing_moves_until_the_briefing_is_closed_and_it_can_be_read_again(driver, game_id):
    level = level_of({**read_json(BUNDLED.find(game_id)), "briefing": "Go.", "author": "Your name", "par": 3})
    driver.app.navigator.start(level, ["random"] * len(level.default_players()), seed=0)
    driver.wait(1, step=0.2)
    assert isinstance(driver.scene, Briefing) and not driver.match.steps
    driver.key("return")
    driver.wait_until(lambda: driver.match.steps)
    driver.key("b")
    assert driver.scene.paragraphs == ["Go."]
    driver.key("escape", "escape")
    driver.click("Briefing")
    assert isinstance(driver.scene, Briefing)


def test_a_long_briefing_is_whole(driver):
    driver.app.navigator.start(level_of(CROWDED), ["human", "normal"])
    assert " ".join(driver.scene.paragraphs) == CROWDED["briefing"].strip()


def test_no_briefing_on_resuming_watching_or_restarting(driver):
    watch(driver.app, match_of(ERRAND), None)
    assert isinstance(driver.scene, MatchScene)
    driver.app.navigator.open_match(match_of(ERRAND, SLOW_WIN[:2]))
    assert isinstance(driver.scene, MatchScene)
    driver.key("escape")
    driver.click("Restart")
    assert isinstance(driver.scene, MatchScene) and not driver.match.steps


def test_a_live_reload_shows_the_briefing_only_if_it_was_open(driver):
    path = own_level(driver.folder, ERRAND)
    driver.app.navigator.open_file(path)
    driver.tick()
    path.write_text(json.dumps({**ERRAND, "briefing": "Second."}))
    driver.wait_until(lambda: getattr(driver.scene, "paragraphs", None) == ["Second."])
    driver.key("return")
    path.write_text(json.dumps({**ERRAND, "briefing": "The third."}))
    driver.wait_until(lambda: driver.match.level.briefing == "The third.")
    assert isinstance(driver.scene, MatchScene)


def finish(driver, moves, players=("human", "normal"), level=ERRAND, **details):
    own_level(driver.folder, level)
    match = match_of(level, players=list(players), **details)
    match.source = SOURCE
    driver.app.navigator.open_match(match)
    if isinstance(driver.scene, Briefing):
        driver.scene.close()
    driver.force(*moves)
    driver.wait_until(lambda: isinstance(driver.scene, ResultScreen), step=0.5)
    return driver.scene


def best_in(store):
    return store.statistics.best_of(store.library.files("high-ground")[-1])


def test_the_fewest_rounds_and_every_medal_earned_are_kept(driver):
    result = finish(driver, QUICK_WIN)
    assert ([line.verdict for line in result.medals], result.par_line) == ([True, False], "1 round, 1 under par")
    assert best_in(driver.app.store) == Best(1, (1,))
    result = finish(driver, SLOW_WIN)
    assert ([line.verdict for line in result.medals], result.par_line) == ([False, True], "2 rounds, on par")
    driver.app.store.writer.flush()
    assert best_in(Store(CATALOG, driver.folder)) == Best(1, (1, 2))
    driver.app.navigator.home()
    driver.tick()
    driver.open_levels("high-ground")
    driver.tick()
    driver.click(SOURCE)
    assert [(words, is_lit) for _, words, is_lit in driver.scene.notes.lines] == [
        ("Par: 2 rounds", True),
        ("Your best: 1 round, 1 under par", True),
        ("Win before round 1 ends", True),
        ("Hold c1 for 1 round", True),
    ]


@pytest.mark.parametrize(
    ("players", "options"),
    [(("human", "human"), {}), (("normal", "normal"), {}), (("human", "normal"), {"taken-over-at": "0"})],
)
def test_only_one_person_s_win_from_the_start_is_kept(driver, players, options):
    finish(driver, QUICK_WIN, players, options=options)
    assert best_in(driver.app.store) is None


def test_a_win_in_seat_2_has_no_medals_and_no_best(driver):
    result = finish(
        driver, ["wait a1", "f5-f3"], ("normal", "human"), {**ERRAND, "lose": [{"reach": ["f3"], "who": "red"}]}
    )
    assert (result.headline, result.medals, result.par_line) == ("You win!", [], "")
    assert best_in(driver.app.store) is None
