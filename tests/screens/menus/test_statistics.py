import json

import pytest

from boardgames.engine.match import Match
from boardgames.games import CATALOG
from boardgames.storage.matches.statistics import Faces, Result, Tally, Thrown
from boardgames.storage.store import Store
from boardgames.ui.match.session import Session
from tests.support.editing import own_level
from tests.support.matches import level_of, script_of

EMPTY = "." * 8
# The tank wins by shooting up the file; ending the turn lets the drone through.
ONE_SHOT = {
    "game": "laser-chess",
    "deployment": "free",
    "board": ["C.......", *[EMPTY] * 5, ".......D", "T......."],
    "hp": {"a8": 1},
}
NAME = "laser-chess/one-shot"


@pytest.fixture
def statistics(driver):
    return driver.app.store.statistics


def begin(driver, machine="classic"):
    own_level(driver.folder, ONE_SHOT, "one-shot")
    driver.app.navigator.home()
    driver.app.navigator.start(level_of(ONE_SHOT), ["human", machine], source=NAME)
    driver.tick()
    return driver.scene


def win(driver):
    driver.drag(*(driver.scene.teacher.spots_named(name)[0] for name in ("a1", "a8")))
    driver.settle(step=2)


def lose(driver):
    driver.key("e")
    driver.click("End turn anyway")
    driver.settle(step=2)


def take_back(driver):
    driver.click("Look at the board")
    driver.ctrl("z")


def reopened(driver):
    driver.app.store.writer.flush()
    return Store(CATALOG, driver.folder).statistics


def test_results_and_streaks_are_kept_by_opponent(driver):
    for machine, ending in (("classic", win), ("classic", win), ("cunning", lose), ("classic", win)):
        begin(driver, machine)
        ending(driver)
    statistics = reopened(driver)
    assert statistics.tally("laser-chess") == Tally(played=4, won=3, lost=1, streak=1, best_streak=2)
    assert statistics.tallies_by_opponent("laser-chess") == {
        "classic": Tally(played=3, won=3, streak=3, best_streak=3),
        "cunning": Tally(played=1, lost=1),
    }
    assert statistics.tally("crownfall") == Tally()


def test_a_game_counts_once_however_often_it_ends(driver, statistics):
    path = begin(driver).session.slot.path
    lose(driver)
    take_back(driver)
    win(driver)
    driver.app.navigator.home()
    driver.app.navigator.open_file(path)
    driver.settle()
    take_back(driver)
    win(driver)
    assert statistics.tally("laser-chess") == Tally(played=1, won=1, streak=1, best_streak=1)
    assert statistics.mark(NAME) == "won"


def test_the_better_mark_is_for_no_hint_or_undo_and_is_never_lost(driver, statistics):
    marks = []
    for hinted, ending in ((False, lose), (True, win), (False, win), (True, win), (False, lose)):
        begin(driver)
        if hinted:
            driver.key("h")
        ending(driver)
        marks.append(statistics.mark(NAME))
    assert marks == ["none", "won", "flawless", "flawless", "flawless"]
    assert reopened(driver).mark(NAME) == "flawless"


def test_play_tests_bots_and_old_records_count_for_nothing(driver, statistics):
    level = level_of(ONE_SHOT)
    driver.app.navigator.play(Session(Match(CATALOG[level.game], level, ["human", "classic"], 0, source=NAME)))
    driver.tick()
    win(driver)
    assert driver.play(ONE_SHOT, players=["easy", "classic"]).session.match.outcome
    driver.play(ONE_SHOT, ["a1xa8"], ["human", "classic"])
    assert (statistics.tally("laser-chess"), statistics.mark(NAME)) == (Tally(), "none")


def test_two_people_have_played_but_neither_is_you(driver, statistics):
    begin(driver, "human")
    win(driver)
    assert statistics.tallies_by_opponent("laser-chess") == {"people": Tally(played=1)}
    assert statistics.mark(NAME) == "none"


def test_a_game_taken_over_earns_no_mark(driver, statistics):
    begin(driver)
    lose(driver)
    driver.app.worker.holding = True
    driver.click("Review")
    driver.app.worker.holding = False
    driver.key("home")
    driver.click("Try again from here")
    win(driver)
    assert (statistics.tally("laser-chess").played, statistics.mark(NAME)) == (2, "none")


def test_hidden_dice_count_at_their_reveal_and_only_once(driver, statistics):
    scene = driver.play("wiz-duels", players=["human", "normal"])
    for move in ("roll 1 1 2 4 4", "place ab/abc", "roll 3 3 3 3 2"):
        driver.force(move)
    assert statistics.dice("wiz-duels") == {}
    path = scene.session.slot.path
    for _ in range(2):  # The bot places the first time.
        driver.app.navigator.home()
        driver.app.navigator.open_file(path)
        driver.settle(step=3)
    assert reopened(driver).dice("wiz-duels") == {4: Faces(people={1: 2, 2: 1, 4: 2}, bots={3: 4, 2: 1})}


def test_every_bandits_roll_is_counted_for_its_thrower(driver):
    script = script_of(level_of("bean-bandits/tutorial"))
    level = {"game": "bean-bandits", "gems_to_win": 2, "board": list(level_of("bean-bandits/tutorial").board)}
    driver.play(level, script[:1], ["human", "easy"])
    driver.force(*script[1:])
    assert reopened(driver).dice("bean-bandits") == {6: Faces(people={2: 1, 3: 1, 6: 1, 5: 1}, bots={1: 1, 2: 1})}


def test_two_copies_of_the_program_add_up(home):
    first, second = stores = Store(CATALOG, home), Store(CATALOG, home)
    assert first.statistics.dice("wiz-duels") == second.statistics.dice("wiz-duels") == {}
    for store in stores:
        for _ in range(3):
            store.statistics.add_dice("wiz-duels", [Thrown(True, 4, 1)])
        store.writer.flush()
    assert Store(CATALOG, home).statistics.dice("wiz-duels")[4].people == {1: 6}


@pytest.mark.parametrize("content", ['{"format": 2, "medals": 3}', '{"results": [', '{"marks": {"a": "gold"}}'])
def test_an_unreadable_or_newer_file_is_kept_and_reported(home, content):
    home.mkdir()
    (home / "statistics.json").write_text(content)
    store = Store(CATALOG, home)
    store.statistics.award(NAME, "won")
    store.writer.flush()
    assert content in [path.read_text() for path in home.glob("statistics.json*")]
    assert "statistics.json" in store.writer.notices[0]


def test_the_files_carry_a_format(driver, statistics):
    statistics.add_dice("wiz-duels", [Thrown(True, 4, 1)])
    statistics.award(NAME, "won")
    driver.app.store.writer.flush()
    assert [json.loads((driver.folder / name).read_text())["format"] for name in ("statistics.json", "dice.json")] == [
        3,
        1,
    ]


def test_the_page_shows_each_game_and_each_kind_of_die(driver, statistics):
    statistics.set_result("one", Result("wiz-duels", "hard", "won"))
    statistics.award("wiz-duels/classic", "flawless")
    statistics.add_dice("wiz-duels", [Thrown(True, 4, 1), Thrown(True, 4, 2), Thrown(False, 20, 20)])
    driver.open_your_games("Statistics")
    page = driver.scene
    assert (page.game.id, page.total.won, page.levels[0].mark) == ("wiz-duels", 1, "flawless")
    assert driver.control("Face 1").tip == "People: 1 (50%); Bots: 0 (0%)"
    driver.click("Die: next")
    assert driver.control("Face 20").tip == "People: 0 (0%); Bots: 1 (100%)"
    driver.click("Crownfall")
    assert page.total == Tally()
    assert "Face 1" not in driver.labels()
