from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.state import Attacked

SQUARE = GRID.by_name
SKIRMISH = {
    "game": "laser-chess",
    "name": "Skirmish",
    "deployment": "free",
    "board": ["..C..C..", "......N.", ".D..D...", "...N..D.", "..D.....", ".G...J..", "...G..T.", "..T..J.."],
}


def shots(driver):
    driver.play(SKIRMISH, players=["human", "classic"])
    driver.hover(SQUARE["d5"])
    yield "hover"
    driver.drag(SQUARE["g2"], SQUARE["d5"], release=False)
    driver.move(driver.scene.controller.rect_of(SQUARE["e4"]).move(12, -8).center)
    driver.wait(0.2)
    yield "drag"
    driver.key("escape")
    driver.settle()
    driver.tap(SQUARE["c1"])
    driver.tap(SQUARE["c1"])
    driver.hover(SQUARE["c4"])
    driver.wait(0.2)
    yield "aim"
    driver.tap(SQUARE["c4"])
    assert isinstance(driver.match.steps[-1].events[0], Attacked)
    driver.wait(0.27)
    yield "shot"

    driver.play({**SKIRMISH, "board": ["CNCNNCNC", "N" * 8, "D" * 8, "D" * 8, "." * 8, "." * 8, "G" * 8, "TJTJJTJT"]})
    yield "full-armies"
