import shutil
from unittest.mock import patch

from boardgames.screens.library.level_actions import generate_level
from boardgames.storage.folders import BUNDLED_LEVELS
from tests.support.driver import InstantWorker
from tests.support.editing import answer, cell, click_each, drag, new_editor, open_editor, paint, pick, wait_for_process


def _edit(driver, name):
    open_editor(driver, name)
    driver.settle()
    return driver.scene.draft.arrangement.grid.by_name


def _discard(driver):
    driver.click("Back")
    if "Discard" in driver.labels():
        driver.click("Discard")


def _boards(driver):
    cells = _edit(driver, "laser-chess/easy")
    driver.click("Grunt")
    driver.tap(cells["c4"])
    driver.click("Drone")
    driver.tap(cells["h1"])
    driver.click("Kinds")
    driver.click(("pieces", "tank"))
    driver.hover(cells["f7"])
    driver.settle()
    yield "laser-chess"
    _discard(driver)

    cells = _edit(driver, "high-ground/hollow")
    driver.click("Mirror: previous")
    driver.click("Raise")
    driver.drag(cells["a3"], cells["e3"])
    driver.click("Move")
    driver.drag(cells["g2"], cells["i4"], release=False)
    driver.wait(0.2)
    yield "high-ground"
    driver.release(driver.at(cells["i4"]))
    driver.click("Save")
    driver.settle()
    yield "save"
    driver.key("escape", "f1")
    driver.settle()
    yield "keys"
    driver.key("escape")
    _discard(driver)

    cells = _edit(driver, "crownfall/siege")
    driver.click("Player's Dash")
    driver.tap(cells["c3"])
    driver.tap(cells["e2"])
    driver.wheel(-1, driver.at(cells["e2"]))
    driver.hover(cells["b5"])
    driver.settle()
    yield "crownfall"
    _discard(driver)

    cells = _edit(driver, "bean-bandits/dead-ends")
    driver.click("Rock")
    driver.drag(cells["c2"], cells["c5"])
    driver.settle()
    yield "bean-bandits"
    _discard(driver)

    _edit(driver, "wiz-duels/ley-lines")
    driver.click("Sides on a die")
    driver.settle()
    yield "wiz-duels"
    driver.click("test-balance")
    driver.settle()
    yield "balance-empty"
    driver.click("Start")
    wait_for_process(driver, lambda: not driver.scene.trial.is_running)
    driver.settle()
    yield "balance"
    driver.click("Close")
    _discard(driver)


def _scenario(driver):
    new_editor(driver, "laser-chess")
    click_each(driver, "Wall", "Rectangle")
    drag(driver, "a4", "c4")
    paint(driver, "Envoy", "b1")
    driver.click("Tag")
    driver.settle()
    yield "tag"
    click_each(driver, "OK", "Goals", "Add a way to win")
    driver.settle()
    yield "conditions"
    driver.click("Reach squares")
    pick(driver, "a8", "b8")
    driver.settle()
    yield "goal"
    click_each(driver, "Add a medal", "All of these", "And also", "Not")
    driver.settle()
    yield "nested-goal"
    click_each(driver, "Kinds", "New piece", "Your own")
    answer(driver, "lancer")
    driver.settle()
    driver.click("Picture")
    driver.settle()
    yield "pictures"
    click_each(driver, "sniper", "Level", "Select")
    drag(driver, "a1", "d4")
    click_each(driver, "Copy", "Paste")
    driver.hover(cell(driver, "g5"))
    driver.settle()
    yield "paste"
    _discard(driver)

    new_editor(driver, "high-ground")
    click_each(driver, "Zoom in", "Events", "Add an event", "Arrival", "Pikeman")
    pick(driver, "d7", "e7")
    click_each(driver, ("Add", "events", 0, "ground"), "Fire")
    pick(driver, "d4", "e4")
    driver.settle()
    yield "event"
    _discard(driver)


def _generators(driver):
    for game in driver.app.store.catalog.values():
        if game.recipes:
            worker = InstantWorker()
            worker.holding = True  # A real one's progress would differ from run to run.
            with patch("boardgames.screens.library.generate.Worker", return_value=worker):
                generate_level(driver.app, game)
            driver.wait(0.4)
            yield f"generating-{game.id}"
            worker.release()
            driver.wait_until(lambda: driver.scene.made)
            if len(driver.scene.recipes) > 1:
                driver.click("Method: next")
            driver.settle()
            yield f"generated-{game.id}"
            driver.click("Back")


def _live_editing(driver):
    path = driver.folder / "levels" / "laser-chess" / "mine.json"
    path.parent.mkdir(parents=True)
    shutil.copy(BUNDLED_LEVELS / "laser-chess" / "easy.json", path)
    text = path.read_text()
    driver.open_levels("laser-chess")
    path.write_text(text.replace(". . . D . D . .", ". . . D . Q . ."))
    driver.wait(1.6)
    yield "list-broken"
    path.write_text(text)
    driver.wait(1)
    driver.click("Play")
    driver.wait(0.4)
    path.write_text(text.replace('"board"', "“board”"), "utf-8")
    driver.wait(1)
    yield "game-broken"


def shots(driver):
    yield from _boards(driver)
    yield from _scenario(driver)
    yield from _generators(driver)
    yield from _live_editing(driver)
