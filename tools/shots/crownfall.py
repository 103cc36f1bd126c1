from boardgames.games import CATALOG
from boardgames.games.crownfall.deck_builder.scene import DeckBuilder
from boardgames.games.crownfall.spots import Aim, Graveyard, Slot
from tests.games.crownfall.boards import staged

SKIRMISH = staged(
    "1 lance c3, 1 dash c3 n 1, 1 guard e2 1, 1 slant f3 nw, 1 bomb f5, 2 wall d7, 2 guard e7 1, 2 tower b7, "
    "2 hammer b3, 2 knight e6 ssw 1, 2 step b4 s",
    "knight slant sword gust",
    "knight hammer wall step",
    name="Skirmish",
    plays={"1": 2, "12": 3},
)
MELEE = staged(
    "1 hammer c3, 1 slant c3 ne 1, 1 step e5 n, 1 sword a5, 1 dash a5 n, 2 sword d4 1, 2 gust d4 se, 2 wall a7, "
    "2 lance f4, 2 dash f4 s, 1 guard d2, 1 sword g6, 1 step g6 nw, 2 sword f7",
    "wall gust",
    "knight step",
    name="Melee",
)
NEW_TILES = staged(
    "1 ram c4, 1 rebound c4 ne, 2 guard e6, 1 wraith b5, 1 archer f2, 2 scout f4, 2 squire c7, 1 banner a5, "
    "2 bramble d6 s, 1 feint g6 n, 1 axe g6, 2 tower g7",
    "catapult tide wraith archer",
    "rebound bramble feint squire",
    name="New tiles",
    tile_set="full",
    mulligan=True,
)


def shots(driver):
    scene = driver.play(SKIRMISH, players=["human", "normal"])
    square = scene.controller.terrain.grid.by_name
    driver.hover(square["c3"])
    yield "hover"
    driver.drag(Slot(1, 2), square["c2"], release=False)
    driver.move(scene.controller.rect_of(square["c2"]).move(9, -7).center)
    driver.wait(0.3)
    yield "drag"
    driver.key("escape")
    driver.settle()
    driver.drag(Slot(1, 1), square["f5"])
    driver.hover(Aim(square["f5"], "nw"))
    yield "aim"
    driver.tap(Aim(square["f5"], "nw"))
    driver.drag(Slot(1, 0), square["c6"])
    driver.hover(Aim(square["c6"], "nne"))
    yield "aim-knight"
    driver.key("escape", "e")
    driver.wait(1.75)
    driver.hover(Graveyard(2))
    yield "blast"

    driver.play(MELEE)
    yield "melee"
    driver.play(NEW_TILES)
    driver.hover(Slot(1, 0))
    yield "new-tiles"
    driver.play("crownfall/wide-field", players=["human", "normal"], seed=4)
    yield "wide-field"
    driver.play("crownfall/grand-tour", ["sword b2", "slant d5 ne"])
    yield "puzzle"

    (driver.folder / "decks").mkdir(exist_ok=True)
    (driver.folder / "decks" / "raid.json").write_text('{"cards": {"sward": 3}}')
    driver.open(DeckBuilder(CATALOG["crownfall"]))
    driver.click("Copy")
    for slot in (0, 0, 0):
        driver.drag(slot, "step")
    driver.drag("lance", 15)
    driver.drag("tower", 15, release=False)
    driver.wait(0.3)
    yield "builder"
    driver.key("escape")
    for shelf, name in (("Movers", "rebound"), ("Attackers", "ram"), ("Defenders", "archer")):
        driver.click(shelf)
        driver.hover(name)
        yield f"builder-{shelf.lower()}"
    driver.click("raid")
    driver.settle()
    yield "builder-broken"
