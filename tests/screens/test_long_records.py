"""A long record is opened behind a bar, and wound through over several frames."""

import gc
import threading

import pytest

from boardgames.engine.match import Match
from boardgames.screens.home import Home
from boardgames.screens.match import opening
from boardgames.screens.menus.saved_games import Replays
from boardgames.storage.files import encode
from boardgames.ui.match import replay_director
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.widgets import working
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.working import Working
from tests.support.matches import match_of
from tests.support.packs import finish, write

ROUNDS = 100
LEVEL = {"game": "laser-chess", "max_rounds": ROUNDS, "board": ["C......."] + ["........"] * 6 + [".......G"]}


@pytest.fixture(autouse=True)
def short_counts_as_long(monkeypatch):
    monkeypatch.setattr(opening, "MANY_MOVES", 20)
    monkeypatch.setattr(opening, "_MANY_BYTES", 500)
    monkeypatch.setattr(replay_director, "_STRIDE", 30)
    monkeypatch.setattr(working, "_PATIENCE", 0)
    monkeypatch.setattr(gc, "freeze", lambda: None)


@pytest.fixture
def gate(monkeypatch):
    """Holds any other thread at its sixtieth move, and counts the moves that the window's own thread plays."""

    class Gate:
        reached, opened, on_main, furthest = threading.Event(), threading.Event(), 0, 0

    def play(match, move, play=Match.play):
        if threading.current_thread() is threading.main_thread():
            Gate.on_main += 1
        else:
            Gate.furthest = len(match.steps)
            if len(match.steps) == 60:
                Gate.reached.set()
                Gate.opened.wait(30)
        return play(match, move)

    monkeypatch.setattr(Match, "play", play)
    yield Gate
    Gate.opened.set()


def saved(driver, rounds=ROUNDS):
    match = match_of(LEVEL, ["end"] * 2 * rounds)
    return write(driver.folder / "saves", {"long.json": encode(match.record())})


def test_the_window_draws_while_a_long_save_is_read(driver, gate):
    path, gate.on_main = saved(driver, 90), 0
    driver.app.navigator.open_file(path)
    assert gate.reached.wait(30)
    drawn = driver.app.frames_drawn
    driver.wait(0.1)
    assert isinstance(driver.scene, Working)
    assert (driver.app.frames_drawn - drawn, driver.scene.share) == (3, 50 / 180)
    gate.opened.set()
    finish(driver)
    assert (len(driver.scene.client.steps), driver.scene.session.slot.path, gate.on_main) == (180, path, 0)


def test_backing_out_stops_the_reading_and_leaves_the_save_alone(driver, gate):
    content = (path := saved(driver, 90)).read_bytes()
    driver.app.navigator.open_file(path)
    assert gate.reached.wait(30)
    job = driver.scene.job
    driver.key("escape")
    gate.opened.set()
    assert job.exception(30)
    driver.settle()
    assert (type(driver.scene), gate.furthest) == (Home, 99)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [content]


def test_a_mistake_late_in_a_long_record_is_named(driver):
    record = {"level": LEVEL, "moves": ["end"] * 150 + ["a1-a9"]}
    driver.app.navigator.open_file(write(driver.folder, {"sent.json": record}))
    finish(driver)
    assert isinstance(driver.scene, Dialog)
    assert "move 151" in driver.scene.message


def test_a_long_replay_is_wound_in_strides_and_taken_over_off_the_main_thread(driver, gate):
    saved(driver)
    gate.opened.set()
    driver.open(Replays())
    gate.on_main = 0
    driver.click("Watch")
    while job := getattr(driver.scene, "job", None):
        job.exception(30)
        driver.tick()
    director, seen = driver.scene.director, [0]
    director.seek(200)
    for _ in range(9):
        driver.scene.exchange()
        seen.append(director.position)
        driver.tick()
    assert seen == [0, 30, 60, 90, 120, 150, 180, 200, 200, 200]
    driver.key("home")
    driver.key("right")  # Which ends the winding.
    driver.settle()
    assert 60 < (position := director.position) < 180
    driver.click("Take over")
    finish(driver)
    assert isinstance(driver.scene, MatchScene)
    assert (driver.scene.client.is_replay, len(driver.match.steps), gate.on_main) == (False, position, 0)
