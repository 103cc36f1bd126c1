import json
from contextlib import closing

import pytest

from boardgames.games import CATALOG
from boardgames.screens.menus.game_menu import GameMenu
from boardgames.storage.matches.statistics import Tally
from boardgames.storage.people import People
from tests.support.driver import Driver

DUEL = {"game": "wiz-duels", "health": 1}
FIRST_SEAT_WINS = ["roll 3 3 3 3 1", "place abcd/a", "roll 1 1 1 1 3", "place a/abce"]


def type_name(driver, seat, name):
    driver.click(("Name", seat))
    driver.type(name)
    driver.key("return")


def seat_names(driver):
    scene = next(scene for scene in driver.app.stack if hasattr(scene, "stage"))
    return [scene.stage.seat_name(seat) for seat in range(1, len(driver.match.players) + 1)]


def seat_rows(driver):
    rows = driver.scene.form.rows(driver.scene._level, ())
    return [row.draw.__self__ for row in rows if hasattr(row.draw, "__self__")]


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_play_then_enter_starts_and_every_bot_has_a_line(driver, game):
    driver.click(("Play", game.id))
    driver.key("return")
    assert driver.match.game is game
    assert driver.match.human_seats == [1]
    assert not driver.match.level.tutorial
    assert all(game.bot_line(bot) for bot in (*game.all_bots(), "mine.py"))


def test_the_table_is_remembered_for_the_next_run_and_for_practice(home):
    with closing(Driver(home)) as driver:
        for label in (("Play", "bean-bandits"), "Players: previous", *["Navy: next"] * 3, "Lima: next"):
            driver.click(label)
        type_name(driver, 1, " Ada ")
        type_name(driver, 2, "Zoë")
        assert isinstance(driver.scene, GameMenu)
        first, second, bot = (row.words for row in seat_rows(driver))
        assert "W A S D" in first
        assert second != first
        assert bot == CATALOG["bean-bandits"].bot_line("hard")
        driver.click("Start")
        assert seat_names(driver) == ["Ada", "Zoë", "Lima"]
    with closing(Driver(home)) as driver:
        for label in (("Play", "bean-bandits"), "Levels", "Practise minigames", "sumo"):
            driver.click(label)
        assert driver.scene.entrants == [(1, "Ada", "human"), (2, "Zoë", "human"), (3, "Lima", "hard")]
        driver.key("escape")
        for label in ("Seat 3: next", "Seat 3: next", "Back", "Play"):
            driver.click(label)
        assert driver.match.players == ("human", "human")


def test_names_are_picked_swapped_and_forgotten(driver):
    store = driver.app.store
    People(store).sit(2, "Bo")
    driver.click(("Play", "crownfall"))
    type_name(driver, 1, "Ada")
    type_name(driver, 1, "Cy")
    type_name(driver, 1, "BO")
    assert store.settings.player_names == ("Bo", "Cy")
    for label in (("Name", 1), ("Forget", "Cy"), ("Pick", "Ada")):
        driver.click(label)
    assert store.settings.player_names == ("Ada", "")
    assert People(store).known() == ["Ada", "Bo"]


def test_a_game_keeps_its_names_and_its_result_goes_to_them(home):
    with closing(Driver(home)) as driver:
        driver.app.change_settings(player_names=("Ada", "Bo"))
        driver.play(DUEL)
        driver.force(*FIRST_SEAT_WINS[:2])
        driver.app.change_settings(player_names=("Cy", "Dee"))
    with closing(Driver(home)) as driver:
        driver.click("Continue")
        assert seat_names(driver) == ["Ada", "Bo"]
        driver.force(*FIRST_SEAT_WINS[2:])
    with closing(Driver(home)) as driver:
        tallies = driver.app.store.statistics.tallies_by_name("wiz-duels")
        assert tallies == {"Ada": Tally(1, won=1, streak=1, best_streak=1), "Bo": Tally(1, lost=1)}
        for label in ("Your games", "Statistics", "By name"):
            driver.click(label)
        assert driver.control(("Name", "Ada")).rect.y < driver.control(("Name", "Bo")).rect.y
        for label in ("Replays", "Watch"):
            driver.click(label)
        assert seat_names(driver) == ["Ada", "Bo"]


def test_names_from_before_there_was_a_list_are_on_it(home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "player_names": ["Ada", "", "Cy"]}))
    with closing(Driver(home)) as driver:
        driver.click(("Play", "crownfall"))
        type_name(driver, 1, "Bo")
        assert People(driver.app.store).known() == ["Ada", "Bo", "Cy"]
