from boardgames.games.wiz_duels.view.dice_arrangement import Spot

PLAYERS = ["human", "normal"]
THREE_ROUNDS = [
    *("roll 3 4 4 1 2", "place abc/ae", "roll 3 1 1 2 2", "place d/abde"),
    *("roll 3 4 1 1 2", "place ce/bcd", "roll 3 4 4 2 2", "place ade/ab"),
    *("roll 4 4 3 3 2", "place acde/d", "roll 3 4 1 2 2", "place bd/abc"),
]


def _place_all(driver, leaving=0):
    arrangement = driver.scene.controller.arrangement
    for column, die in enumerate(arrangement.loose()[leaving:]):
        driver.drag(Spot("loose", die), Spot(arrangement.rows[die], column))
    driver.wait(0.3)


def shots(driver):
    scene = driver.play("wiz-duels", THREE_ROUNDS, PLAYERS, seed=4)
    yield "handful"
    hand = scene.controller.tray.rect_of(0)
    driver.drag_between(hand.center, hand.move(hand.w, -hand.h // 3).center)
    driver.wait(0.4)
    yield "throw"
    driver.settle()
    _place_all(driver, leaving=2)
    driver.drag(Spot("loose", 0), Spot(scene.controller.arrangement.rows[0], 3), release=False)
    driver.wait(0.2)
    yield "placement"

    scene = driver.play("wiz-duels", [*THREE_ROUNDS, "roll 3 4 3 1 2", "place bcd/be", "roll 4 4 1 2 3"])
    yield "curtain"
    driver.click("Open the curtain")
    driver.submit("place abe/cd")
    driver.wait_until(lambda: scene.board.animation.column == 1, step=1 / 30)
    driver.wait(0.54)
    yield "reveal"

    driver.play("wiz-duels/archmage", players=PLAYERS, seed=1)
    driver.click("Roll")
    driver.settle()
    _place_all(driver, leaving=3)
    yield "weighted"

    crowded = {"game": "wiz-duels", "name": "Crowded", "columns": 9, "sides": 6, "health": [99, 12], "sudden_death": 2}
    scene = driver.play(crowded, players=["hard", "easy"], settle=False)
    driver.wait_until(lambda: len(scene.stage.shown.history) == 1 and scene.board.animation.column is not None)
    driver.wait(0.14)
    yield "crowded"
