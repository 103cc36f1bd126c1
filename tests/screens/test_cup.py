import json
from contextlib import closing

import pytest

from boardgames.games import CATALOG
from boardgames.screens.cup.champion import ChampionScene
from boardgames.screens.cup.programme import all_files, levels_in, shelves_for
from boardgames.screens.cup.standings_page import StandingsPage
from boardgames.storage.matches.cup import Cup, Fixture, Player
from tests.support.driver import Driver

PAIR = (Player("Ada", "human"), Player("Bo", "human"))
DUEL = Fixture("wiz-duels", "Short", level="wiz-duels/short")
FIRST_SEAT_WINS = ["roll 3 3 3 3 1", "place abcd/a", "roll 1 1 1 1 3", "place a/abce"]


def click_each(driver, *labels):
    for label in labels:
        driver.click(label)


def begin(driver, *fixtures):
    path = driver.folder / "levels" / "wiz-duels" / "short.json"
    path.parent.mkdir(parents=True)
    path.write_text('{"game": "wiz-duels", "health": 1}')
    driver.app.store.cups.begin(Cup("one", PAIR, fixtures))
    driver.click("cup")


def points(driver):
    return {one.player.name: one.points for one in driver.app.store.cups.latest.standings()}


def test_points_are_for_each_player_beaten_or_tied_and_equal_scores_share_a_place():
    games = [Fixture("g", "", places=places) for places in ((1, 2, 2, 4), (2, 1, 4, 2), (), None)]
    cup = Cup("one", PAIR * 2, tuple(games))
    assert [(one.place, one.seat, one.points) for one in cup.standings()] == [
        (1, 1, 9),
        (1, 2, 9),
        (3, 3, 3),
        (3, 4, 3),
    ]
    assert (cup.played, cup.is_over) == (3, False)


def test_only_what_fits_the_table_is_offered_and_all_of_it_starts(driver):
    store = driver.app.store
    everything = levels_in(store, all_files(store))

    def offered(*players):
        return {shelf.title: shelf.fixtures for shelf in shelves_for(CATALOG, everything, players)}

    assert list(offered("human", "easy")) == ["Minigames", *(game.title for game in CATALOG.values())]
    assert "Laser Chess" not in offered("human", "human")
    assert list(offered(*["human"] * 4)) == ["Minigames", "Bean Bandits"]
    levels = {fixture.level for fixture in offered("human", "easy")["Crownfall"]}
    assert "crownfall/open-field" in levels
    assert levels.isdisjoint({"crownfall/tutorial", "crownfall/long-road"})

    click_each(driver, "cup", "Players: next", "One of each game", "Players: next")
    assert {fixture.game for fixture in driver.scene.fixtures} == {"bean-bandits"}
    click_each(driver, "Players: previous", "One of each game", "Start the cup")
    store.cups.score(store.cups.latest.next_mark, ())
    for game in CATALOG.values():
        driver.scene.resume()
        driver.key("return")
        assert (driver.match.game, driver.match.human_seats) == (game, [1])
        store.cups.score(store.cups.latest.next_mark, ())
        driver.app.remove(driver.app.stack[2])
    assert isinstance(driver.scene, ChampionScene)


def test_a_cup_of_minigames_runs_to_its_champion(driver):
    click_each(driver, "cup", "Players: next", *["Seat 1: next"] * 2, *["Remove"] * 4, "Add a game", "Start the cup")
    wins = dict.fromkeys(points(driver), 0)
    for _ in range(2):
        assert isinstance(driver.scene, StandingsPage)
        driver.key("return")
        scene = driver.scene
        driver.click("skip")
        first = scene.game.ranking()[0]
        for seat in first:
            wins[scene.entrants[seat - 1].name] += 2 // len(first)
        driver.key("escape")
    assert points(driver) == wins
    assert max(wins, key=wins.get) in driver.scene.headline
    click_each(driver, "Another cup", "Last champion", "Home")
    assert "Play a cup" in driver.labels()


@pytest.mark.parametrize(
    "way_back", [["Continue"], ["Continue cup", "Continue"]], ids=["from its card", "from the cup"]
)
def test_an_unfinished_game_continues_in_its_cup(home, way_back):
    with closing(Driver(home)) as driver:
        begin(driver, DUEL, DUEL)
        driver.click("Play")
        driver.force(*FIRST_SEAT_WINS[:2])
    with closing(Driver(home)) as driver:
        click_each(driver, *way_back)
        assert driver.match.moves == FIRST_SEAT_WINS[:2]
        driver.force(*FIRST_SEAT_WINS[2:])
        driver.settle()
        driver.key("return")
        assert isinstance(driver.scene, StandingsPage)
        assert points(driver) == {"Ada": 2, "Bo": 0}
        driver.click("Play")
        assert driver.match.moves == []


def test_a_result_counts_even_if_the_program_is_closed_on_it(home):
    with closing(Driver(home)) as driver:
        begin(driver, DUEL)
        driver.click("Play")
        driver.force(*FIRST_SEAT_WINS)
    with closing(Driver(home)) as driver:
        driver.click("Continue cup")
        assert driver.scene.headline == "Ada is the champion!"
        assert driver.scene.fact() == "Won 1 of 1 game, and finished 2 points ahead of Bo."


def test_a_game_that_has_gone_can_be_skipped(driver):
    begin(driver, Fixture("wiz-duels", "Gone", level="wiz-duels/gone"), Fixture("uninstalled", "Gone"), DUEL)
    for named in ("gone", "not installed"):
        driver.click("Play")
        assert named in driver.scene.message
        driver.click("Skip this game")
    assert (driver.scene.cup.played, points(driver)) == (2, {"Ada": 0, "Bo": 0})


def test_a_new_cup_asks_before_it_replaces_an_unfinished_one(driver):
    begin(driver, DUEL)
    click_each(driver, "New cup", "Start the cup", "Cancel")
    assert driver.app.store.cups.latest.id == "one"
    click_each(driver, "Start the cup", "Start the new cup")
    assert (driver.scene.cup.id != "one", len(driver.app.stack)) == (True, 2)


def test_a_damaged_cup_is_kept_and_its_previous_copy_goes_on(home):
    with closing(Driver(home)) as driver:
        begin(driver, DUEL, DUEL)
        driver.app.store.writer.flush()
        driver.app.store.cups.score("one/1", (1, 2))
    data = json.loads((home / "cup.json").read_text())
    data["cup"]["fixtures"][0]["places"] = [1]
    (home / "cup.json").write_text(json.dumps(data))
    with closing(Driver(home)) as driver:
        assert "one place for each player" in driver.app.notices.waiting[0][0]
        assert driver.app.store.cups.unfinished.players == PAIR
