from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.entrants import Entrant
from boardgames.games.bean_bandits.minigames.rules.stare import Mood
from boardgames.games.bean_bandits.minigames.view.podium import PodiumScene
from boardgames.games.bean_bandits.minigames.view.practice import PracticeScene
from boardgames.games.bean_bandits.minigames.view.scene import MinigameScene, Phase

PLAYERS = ("human", "normal", "hard", "easy")


def entrants(players):
    return [Entrant(seat, GAME.seat_names[seat - 1], player) for seat, player in enumerate(players, start=1)]


def started(driver, name, players=PLAYERS):
    scene = driver.open(MinigameScene(name, entrants(players), Rng(3)))
    driver.key("return", *["up"] * (players[1] == "human"))
    driver.wait_until(lambda: scene.phase is Phase.PLAY, step=0.5)
    return scene


def shots(driver):
    driver.open(PracticeScene(GAME))
    driver.settle()
    yield "practice"

    driver.open(MinigameScene("sumo", entrants(["human", "human", "human", "hard"]), Rng(3)))
    driver.key("up")
    driver.key_down("a")
    driver.settle()
    yield "card"
    driver.key("return", "i")
    driver.wait(0.5, step=0.1)
    yield "countdown"

    started(driver, "sumo")
    driver.press(driver.scene.view.stage.center)
    driver.wait(4.5, step=0.1)
    yield "sumo"

    started(driver, "dash")
    driver.wait(6, step=0.1)
    driver.key("space")
    driver.wait(0.55, step=0.05)
    yield "dash"
    driver.key("escape")
    driver.settle()
    yield "paused"

    game = started(driver, "stare").game
    driver.wait(8, step=0.25)
    driver.wait_until(lambda: game.mood is Mood.SLEEP)
    driver.key_down("w")
    driver.wait(0.8, step=0.1)
    yield "stare-asleep"
    driver.wait_until(lambda: game.caught)
    driver.wait(0.2)
    yield "stare-caught"

    started(driver, "lockpick")
    driver.wait(7, step=0.1)
    driver.key("w")
    driver.wait(0.1)
    yield "lockpick"
    driver.wait_until(lambda: isinstance(driver.scene, PodiumScene), step=0.5)
    driver.wait(1.5, step=0.1)
    yield "podium"

    for name, seconds in (("hockey", 9), ("barrels", 9.5), ("bats", 7.3), ("runes", 3.4)):
        started(driver, name)
        driver.wait(seconds - 0.5, step=0.5)
        driver.wait(0.5, step=0.1)
        yield name
    driver.wait(10.5, step=0.5)
    yield "runes-repeated"

    driver.open(MinigameScene("barrels", entrants(["human", "human", "easy"]), Rng(3)))
    driver.key("up")
    driver.settle()
    yield "card-with-sides"

    started(driver, "lockpick", ["human", "human"])
    driver.wait(1, step=0.1)
    yield "lockpick-for-two"
