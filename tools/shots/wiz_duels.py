from boardgames.games.wiz_duels.state import Phase
from boardgames.games.wiz_duels.view.dice_arrangement import Spot
from tests.support.matches import match_of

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

    yield from _high_magic(driver)
    yield from _between_two(driver)

    won = match_of("wiz-duels", players=["hard", "grimm"], seed=2)
    won.advance()
    driver.play("wiz-duels", won.moves, ["human", "grimm"])
    yield "tell"


def _until(level, rounds, phase, seed):
    """The moves of a duel between bots, up to that phase after so many rounds."""
    match = match_of(level, players=["hard", "normal"], seed=seed)
    match.advance()
    states = [step.before for step in match.steps]
    return match.moves[: next(at for at, s in enumerate(states) if (len(s.history), s.phase) == (rounds, phase))]


def _high_magic(driver):
    driver.play("wiz-duels/high-magic", _until("wiz-duels/high-magic", 3, Phase.FIRST_CHOOSES, 1), PLAYERS)
    for die in (0, 3):
        driver.tap(Spot("loose", die))
    yield "reroll"

    level = "wiz-duels/spellbound"
    driver.play(level, _until(level, 1, Phase.FIRST_PLACES, 3), ["human", "maris"])
    driver.tap(Spot("spell", 1))
    yield "lead"

    level = "wiz-duels/grand-conclave"
    driver.play(level, _until(level, 2, Phase.SECOND_PLACES, 3), ["tock", "human"])
    yield "conclave"


def _between_two(driver):
    level = "wiz-duels/open-book"
    scene = driver.play(level, _until(level, 0, Phase.FIRST_PLACES, 2))
    for spell in ("swerve", "mirror"):
        driver.click("Open the curtain")
        move = next(move for move in scene.client.legal_moves() if move.endswith(spell))
        while routes := scene.controller.arrows_of(scene.client.view, move):
            driver.drag(*routes[0]) if len(routes[0]) == 2 else driver.tap(*routes[0])
        driver.click("Ready")
        driver.settle()
    yield "both-may-look"
    driver.click("Reveal")
    driver.settle()
    yield "next-round"
