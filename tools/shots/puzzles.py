from datetime import date
from unittest.mock import patch

from boardgames.screens.puzzles import page
from tests.support.puzzling import open_puzzles

MONDAY = date(2025, 6, 2)
"""Its puzzles are the quickest to set."""


def shots(driver):
    with patch("time.localtime", lambda _seconds=None: MONDAY.timetuple()):
        yield from _a_day(driver)


def _a_day(driver):
    open_puzzles(driver)
    yield "page"
    for game in (game for game in driver.app.store.catalog.values() if game.puzzles):
        driver.click(("Daily", game.id))
        driver.settle()
        yield game.id
        driver.submit(*driver.match.level.solution)
        driver.settle()
        yield f"solved-{game.id}"
        driver.click(page.PuzzlesPage.title)
        driver.settle()
    yield "page-solved"
    driver.click(("Endless", "laser-chess"))
    driver.wait_until(lambda: not isinstance(driver.scene, page.PuzzlesPage))
    driver.submit("end")
    driver.settle()
    yield "failed"
    driver.app.navigator.home()
    driver.settle()
    yield "home"
