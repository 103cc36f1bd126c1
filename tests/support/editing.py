"""Short ways into the level editor."""

import json
import time

from boardgames.screens.editor.scene import Editor
from boardgames.screens.library.level_actions import edit_level

LASER = {"game": "laser-chess", "name": "Mine", "board": ["...C....", *["........"] * 6, "...T...."]}


def own_level(home, data=LASER, stem="mine"):
    """`data` may be a file's text, for a level of Laser Chess."""
    path = home / "levels" / ("laser-chess" if isinstance(data, str) else data["game"]) / f"{stem}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(data if isinstance(data, str) else json.dumps(data, indent=1), "utf-8")
    return path


def open_editor(driver, level):
    """From a level's name or path."""
    store = driver.app.store
    path = store.library.find(str(level))
    edit_level(driver.app, None, path)
    driver.tick()
    assert isinstance(driver.scene, Editor), driver.scene.message
    return driver.scene


def new_editor(driver, game_id):
    edit_level(driver.app, driver.app.store.catalog[game_id])
    driver.tick()
    return driver.scene


def cell(driver, square):
    return driver.scene.draft.arrangement.grid.by_name[square]


def paint(driver, brush, *squares):
    """Clicks a brush, and then each square."""
    driver.click(brush)
    for square in squares:
        driver.tap(cell(driver, square))


def drag(driver, source, target, release=True):
    driver.drag(cell(driver, source), cell(driver, target), release)


def rows(editor, key="board"):
    return [row.replace(" ", "") for row in editor.draft.data.get(key, ())]


def click_each(driver, *names):
    for name in names:
        driver.click(name)
        if driver.scene.controls.scrollers:
            driver.wait(0.6, step=0.3)  # What it opened is scrolled into view.


def pick(driver, *squares):
    for square in squares:
        driver.tap(cell(driver, square))


def answer(driver, name):
    """A question for a name."""
    driver.type(name)
    driver.key("return")


def type_into(driver, field, text):
    driver.click(field)
    driver.ctrl("a")
    driver.type(text)


def finish_writing(driver):
    driver.app.store.writer.flush()
    driver.tick()
    driver.tick()


def wait_for_process(driver, condition):
    """Work in a real process takes real time."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "the worker never answered"
        time.sleep(0.02)
        driver.tick()
    driver.tick()
