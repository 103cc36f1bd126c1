import json

from boardgames.engine.grid import grid_of
from boardgames.games.high_ground import GAME
from boardgames.games.high_ground.classes import EXTRA_CLASSES
from boardgames.games.high_ground.view.floors import FLOORS
from boardgames.storage.files import encode
from tests.support.matches import level_of

CELL = grid_of(12, 12).by_name
MID_BATTLE = {
    **json.loads(encode(level_of("high-ground"))),
    "blue": {"f6": "guard", "h5": "soldier", "e4": "soldier", "e6": "scout", "c6": "archer", "g4": "slinger"},
    "red": {"f7": "soldier", "h8": "soldier", "g7": "guard", "e9": "scout", "i7": "archer", "g9": "slinger"},
}
CROSSING = {
    "game": "high-ground",
    "name": "Crossing",
    "board": [
        "3321001122",
        "432100#123",
        "3211000112",
        "2110000011",
        "1000000000",
        "1100001122",
        "21#0012343",
        "2110012344",
    ],
    "ground": [
        "f....=..ff",
        "ff...=...f",
        "...ww=..x.",
        "..www=ww..",
        "+...w=wwww",
        ".m...=====",
        "f..===....",
        "ff.=...f..",
    ],
    "terrain": {"m": {"name": "mud", "cost": 3}},
    "classes": {name: json.loads(encode(spec)) for name, spec in EXTRA_CLASSES.items()},
    "shrine": ["c8"],
    "blue": {"i1": "ram", "g2": "healer", "h1": "longbow", "f3": "wagon", "d1": "captain", "a4": "scout"},
    "red": {"i2": "soldier", "c6": "pikeman", "b7": "archer", "i6": "guard", "i7": "slinger", "i8": "scout"},
    "hp": {"f3": 9, "a4": 12},
    "tags": {"f3": "convoy"},
    "win": [{"reach": ["f8"], "who": "convoy"}],
    "lose": [{"gone": "convoy"}],
    "events": [
        {
            "when": {"after_round": 1},
            "arrive": {"j5": {"kind": "scout", "side": "red"}},
            "ground": {"a7": "x"},
            "shrine": ["c4"],
        }
    ],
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

    for stem in (stem for stem in GAME.levels if stem not in ("hollow", "muster")):
        driver.play(f"high-ground/{stem}")
        yield stem

    yield from scenario_shots(driver)


def scenario_shots(driver):
    cell = grid_of(10, 8).by_name
    for floor in FLOORS:
        driver.play({**CROSSING, "floor": floor})
        yield floor

    driver.play(CROSSING)
    for name, source, target in (("shove", "i1", "i2"), ("heal", "g2", "f3"), ("pikes", "a4", "b5")):
        driver.drag(cell[source], cell[target], release=False)
        driver.wait(0.2)
        yield name
        driver.key("escape")
        driver.settle()
    driver.key("f")
    yield "red-side"

    draft = {"units": 6, "budget": 12}
    driver.play({**{key: CROSSING[key] for key in ("game", "board", "ground", "terrain", "classes")}, "draft": draft})
    driver.hover("longbow")
    yield "budget"

    driver.play("high-ground/great-field")
    driver.wheel(4, driver.at(grid_of(20, 20).by_name["j2"]))
    yield "zoomed"
