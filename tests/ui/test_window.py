"""The window's size, being minimised, and being told to end."""

import json
import signal
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from boardgames.cli.arguments import parse
from boardgames.storage.window import WindowState
from boardgames.ui.audio import sounds
from boardgames.ui.placement import size_on
from tests.support.driver import Driver

FORMAT_1 = '{"format": 1, "width": 900, "height": 600, "maximised": false}'
"""As released versions write it. It must always open."""


def stored(driver):
    driver.wait(0.6, step=0.1)
    driver.app.store.writer.flush()
    path = driver.folder / "window.json"
    return json.loads(path.read_text()) if path.exists() else None


def resize(driver, size):
    driver.resize(size)
    driver.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])


@pytest.mark.parametrize(
    ("desktop", "remembered", "size"),
    [
        ((1920, 1080), (0, 0), (1600, 900)),
        ((1366, 768), (0, 0), (960, 540)),
        ((800, 600), (0, 0), (784, 540)),
        ((640, 480), (0, 0), (624, 440)),
        ((1920, 1080), (700, 900), (700, 900)),
        ((1366, 768), (2560, 1440), (1350, 680)),
        ((1920, 1080), (1, 1), (540, 540)),
    ],
)
def test_the_window_fits_the_desktop(desktop, remembered, size):
    assert size_on(desktop, WindowState(width=remembered[0], height=remembered[1])) == size


def test_the_size_is_remembered_even_if_changed_at_the_last_moment(home):
    with closing(Driver(home, None)) as driver:
        resize(driver, (900, 600))
    assert json.loads((home / "window.json").read_text()) == json.loads(FORMAT_1)
    assert not (home / "settings.json").exists()


def test_it_opens_as_it_was_left_unless_a_size_is_given(home):
    home.mkdir()
    (home / "window.json").write_text(FORMAT_1)
    for given, expected in (((700, 560), (700, 560)), (None, (900, 600))):
        with closing(Driver(home, given)) as driver:
            driver.post(pygame.WINDOWRESTORED)
            assert (driver.app.window.size, stored(driver)) == (expected, json.loads(FORMAT_1))


def test_maximising_and_full_screen_keep_the_size_to_come_back_to(driver):
    driver.key("f11")
    resize(driver, (1024, 768))
    assert stored(driver) is None
    driver.key("f11")
    resize(driver, (1024, 740))
    driver.post(pygame.WINDOWMAXIMIZED)
    assert stored(driver)["maximised"]
    for event in (pygame.WINDOWMINIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWRESTORED):
        driver.post(event)
    assert stored(driver) == {"format": 1, "width": 960, "height": 540, "maximised": True}
    driver.post(pygame.WINDOWRESTORED)
    resize(driver, (960, 540))
    assert not stored(driver)["maximised"]


def test_a_minimised_window_is_silent(driver):
    audio, long = driver.app.audio, (sounds.Tone("sine", 440, 20),)
    audio.start()
    audio._loading.join()
    audio.play(long)
    assert pygame.mixer.get_busy()
    driver.post(pygame.WINDOWMINIMIZED)
    audio.play(long)
    assert not pygame.mixer.get_busy()
    driver.post(pygame.WINDOWRESTORED)
    audio.play(long)
    assert pygame.mixer.get_busy()
    pygame.mixer.quit()


@pytest.mark.parametrize("line", ["--size 1280x720", "--size 1280x720 play x", "edit x --size 1280x720"])
def test_a_size_goes_with_any_window(line):
    assert parse(line.split()).size == (1280, 720)


def test_a_size_without_a_window_is_refused(call):
    status, _, problem = call("--size", "1280x720", "list")
    assert status == 2 and "list opens no window" in problem


def run_with(code, *arguments):
    program = f"import sys, boardgames.cli, boardgames.ui.app as app\n{code}\nsys.exit(boardgames.cli.main())"
    return subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("name", [name for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)])
def test_a_signal_closes_an_unsaved_editor_without_a_question(name):
    code = f"""
import signal
signal.signal(signal.{name}, signal.SIG_DFL)
run = app.App.run
def edit_and_run(self):
    editor, leave = self.scene, self.scene.leave
    editor.edits.patch({{("name",): "Changed"}})
    editor.leave = lambda: (print("left", editor.work.is_unsaved), leave())
    signal.raise_signal(signal.{name})
    run(self)
app.App.run = edit_and_run
"""
    result = run_with(code, "edit", "laser-chess")
    assert (result.returncode, result.stdout.strip(), result.stderr) == (0, "left True", "")


@pytest.mark.parametrize("can_save", [True, False])
def test_after_an_error_it_says_saved_only_if_it_is(home, can_save):
    if not can_save:
        home.mkdir()
        (home / "saves").write_text("in the way")
    result = run_with(
        'app.App.run = lambda self: (self.scene.controller.play("end"), self.scene.exchange(), 1 / 0)',
        "play",
        "laser-chess",
    )
    assert ("Your game is saved" in result.stderr, "could not be saved" in result.stderr) == (can_save, not can_save)
