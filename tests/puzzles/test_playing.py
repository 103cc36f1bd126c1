import shutil
import time
from datetime import date
from pathlib import Path

import pytest

from boardgames.engine.puzzles.daily import ENDLESS
from boardgames.games import CATALOG
from boardgames.screens.puzzles import supply
from boardgames.screens.puzzles.result import PuzzleResult
from boardgames.storage.store import Store
from boardgames.ui.match.hint import Shown
from tests.support.pupil import ask_for_the_move, gesture_towards
from tests.support.puzzling import open_puzzles, puzzle_of

MONDAY = date(2025, 6, 2)
LASER = "laser-chess"


@pytest.fixture
def asked(monkeypatch):
    """The seed and rating of each puzzle that was set. Small ones stand in for them, to save time."""
    _asked.clear()
    monkeypatch.setattr(supply, "set_puzzle", small_puzzle)
    set_date(monkeypatch, MONDAY)
    return _asked


_asked = []


def small_puzzle(game, seed, rating):
    _asked.append((seed, rating))
    return puzzle_of(game.id, len(_asked) % 4, 650)


def set_date(monkeypatch, day):
    monkeypatch.setattr(time, "localtime", lambda _seconds=None: day.timetuple())


def play(driver, key):
    driver.click(key)
    driver.wait(0.1)
    driver.settle()
    return driver.scene


def solve(driver):
    driver.submit(*driver.match.level.solution)
    driver.settle()
    assert driver.scene.headline == "Solved!"


def reopened(driver):
    driver.app.store.writer.flush()
    return Store(CATALOG, driver.folder).puzzles


@pytest.mark.parametrize("game_id", [LASER, "crownfall", "high-ground"])
def test_following_the_hints_by_hand_solves_the_days_puzzle(driver, asked, game_id):
    open_puzzles(driver)
    scene = play(driver, ("Daily", game_id))
    while not driver.match.outcome:
        ask_for_the_move(driver)
        gesture_towards(driver, scene.hint.steps[0].move)
        driver.settle()
    assert isinstance(driver.scene, PuzzleResult) and driver.scene.notes == ["1 day in a row"]
    assert reopened(driver).track(game_id).days == {"2025-06-02": "won"}
    assert asked == [("2025-06-02", 800)] * 3


def test_home_shows_the_streak_and_a_new_day_brings_new_puzzles(driver, asked, monkeypatch):
    for day, label in ((2, "Puzzles · 1 day"), (3, "Puzzles · 2 days"), (5, "Puzzles · 1 day")):
        set_date(monkeypatch, date(2025, 6, day))
        open_puzzles(driver)
        play(driver, ("Daily", LASER))
        solve(driver)
        driver.app.navigator.home()
        driver.settle()
        assert label in driver.labels()
    track = reopened(driver).track(LASER)
    assert (set(track.days.values()), list(track.open), track.rating) == ({"flawless"}, ["2025-06-05"], 800)
    assert asked[-1] == ("2025-06-05", 1100)


def test_the_endless_mode_follows_the_players_level(driver, asked):
    open_puzzles(driver)
    play(driver, ("Endless", LASER))
    solve(driver)
    play(driver, "Next puzzle")
    assert driver.match.level.name == "Endless puzzle 2"
    for way_on in ("Try again", "Skip it"):  # One puzzle costs only once.
        driver.submit("end")
        driver.settle()
        assert (driver.scene.headline, driver.scene.notes) == ("Not this time", ["Your puzzle rating is 760"])
        play(driver, way_on)
    assert [rating for _, rating in asked[3:]] == [800, 840, 880, 760, 800]
    assert reopened(driver).track(LASER).solved == 1


def test_leaving_neither_changes_the_puzzle_nor_takes_back_a_hint(driver, asked):
    open_puzzles(driver)
    level = play(driver, ("Endless", LASER)).client.level
    ask_for_the_move(driver)
    driver.app.navigator.home()
    assert reopened(driver).track(LASER).open[ENDLESS].has_slipped
    driver.settle()
    open_puzzles(driver)
    assert play(driver, ("Endless", LASER)).client.level == level
    solve(driver)
    assert reopened(driver).track(LASER).rating == 720


def test_a_win_counts_once(driver, asked):
    open_puzzles(driver)
    play(driver, ("Endless", LASER))
    solve(driver)
    driver.click("Look at the board")
    driver.ctrl("z")
    driver.settle()
    driver.ctrl("y")
    driver.settle()
    track = reopened(driver).track(LASER)
    assert (driver.match.outcome.winners, track.rating, track.solved) == ((1,), 840, 1)


def test_a_hint_says_when_no_win_is_left(driver, asked):
    open_puzzles(driver)
    scene = play(driver, ("Daily", "crownfall"))
    driver.submit(f"discard {driver.match.level.opening_hands[0][0]}")
    driver.settle()
    driver.key("h")
    driver.settle()
    assert (scene.hint.shown, scene.hint.words()) == (
        Shown.NOTHING,
        "No win is left from here. Undo, and try another way.",
    )
    driver.ctrl("z")
    driver.settle()
    assert scene.hint.words() == ""


def test_the_first_format_of_the_book_opens(home):
    home.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / "fixtures/puzzles/format-1.json", home / "puzzles.json")
    store = Store(CATALOG, home)
    track = store.puzzles.track(LASER)
    assert (store.puzzles.streak(date(2025, 6, 3)), track.rating, track.solved) == (2, 760, 1)
    assert CATALOG.read_level(track.open[ENDLESS].level).is_puzzle and not store.writer.notices
