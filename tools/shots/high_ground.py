import json

from boardgames.engine.grid import grid_of
from boardgames.storage.files import encode
from tests.support.matches import level_of

CELL = grid_of(12, 12).by_name
MID_BATTLE = {
    **json.loads(encode(level_of("high-ground"))),
    "blue": {"f6": "guard", "h5": "soldier", "e4": "soldier", "e6": "scout", "c6": "archer", "g4": "slinger"},
    "red": {"f7": "soldier", "h8": "soldier", "g7": "guard", "e9": "scout", "i7": "archer", "g9": "slinger"},
}


def shots(driver):
    driver.play("high-ground", players=["human", "normal"])
    yield "start"

    driver.play(MID_BATTLE, ["f6xf7", "i7xh5", "h5-h6", "wait h6", "h8-h7", "h7xh6"], ["human", "normal"])
    driver.drag(CELL["e4"], CELL["d6"], release=False)
    driver.wait(0.2)
    yield "drag"
    driver.key("escape")
    driver.settle()
    driver.drag(CELL["e6"], CELL["f7"], release=False)
    driver.wait(0.2)
    yield "forecast"
    driver.key("escape")
    driver.settle()
    driver.key("t")
    driver.hover(CELL["a1"])
    yield "threats"
    driver.key("t")
    driver.tap(CELL["c6"])
    driver.tap(CELL["f7"])
    driver.wait(0.95)
    yield "arrow"

    driver.play("high-ground/muster", ["deploy archer f1", "deploy guard d7", "deploy archer g2", "deploy scout e7"])
    driver.drag("soldier", grid_of(8, 8).by_name["d2"], release=False)
    driver.wait(0.2)
    yield "draft"

    for stem in ("river-valley", "mountain", "fort", "badlands", "great-field"):
        driver.play(f"high-ground/{stem}")
        yield stem
