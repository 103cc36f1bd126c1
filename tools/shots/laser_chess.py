from boardgames.engine.editing.fields import plain
from boardgames.games.laser_chess.kinds import EXTRA_KINDS
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.state import Attacked
from boardgames.games.laser_chess.view.floors import FLOORS

SQUARE = GRID.by_name
SKIRMISH = {
    "game": "laser-chess",
    "name": "Skirmish",
    "deployment": "free",
    "board": ["..C..C..", "......N.", ".D..D...", "...N..D.", "..D.....", ".G...J..", "...G..T.", "..T..J.."],
}
WORKS = {
    **SKIRMISH,
    "name": "The Works",
    "board": [
        "....C...R.",
        "..........",
        "......X..D",
        ".....DON..",
        ".......A..",
        "..........",
        "...G......",
        ".T..E.....",
    ],
    "ground": [
        "##........",
        "#......oo.",
        "###....o..",
        "./........",
        "..........",
        ".....##.x`",
        ".....#..xx",
        "..+.....r.",
    ],
    "pieces": plain(EXTRA_KINDS),
    "terrain": {"r": {"name": "rubble", "cost": 2}},
    "tags": {"e1": "envoy"},
    "win": [{"reach": ["f8", "g8"], "who": "envoy"}],
    "events": [{"when": {"after_round": 1}, "arrive": {"d8": "drone"}, "ground": {"a3": "o", "c6": "."}}],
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

    driver.play(
        {**SKIRMISH, "board": ["..C.....", *["." * 8] * 5, ".D..D.D.", "G...J..T"]}, players=["human", "classic"]
    )
    yield "about-to-lose"
    driver.click("End turn")
    driver.settle()
    yield "end-turn-asks"
    driver.click("Keep playing")

    for floor in FLOORS:
        scene = driver.play({**WORKS, "floor": floor}, players=["human", "classic"])
        square = scene.client.rules.grid.by_name
        source, target = {"steel": ("b1", "f5"), "reactor": ("h4", "h5"), "cargo": ("d2", "g5")}.get(floor, ("", "j6"))
        if source:
            driver.tap(square[source])
        driver.hover(square[target])
        driver.wait(0.2)
        yield f"floor-{floor}"
    driver.key("f")
    driver.drag(square["b1"], square["f5"])
    driver.wait(0.3)
    yield "bent-beam"

    rows = [f"{row}{row[::-1]}"[2:18] for row in WORKS["board"]]
    ground = [f"{row}{row[::-1]}"[2:18] for row in WORKS["ground"]]
    large = {
        "board": ["." * 16] * 8 + rows,
        "ground": ground[::-1] + ground,
        "events": [],
        "tags": {},
        "win": ["standard"],
    }
    scene = driver.play({**WORKS, **large}, players=["human", "classic"])
    yield "large"
    driver.wheel(4, driver.at(70))
    yield "zoomed"

    for stem in ("periscope", "powder-store", "thin-ice", "meltdown"):
        driver.play(f"laser-chess/{stem}", players=["human", "classic"])
        yield f"level-{stem}"
