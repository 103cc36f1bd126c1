from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.screens.library.setup import start_tutorial
from boardgames.screens.menus.replays import watch
from tests.support.matches import level_of
from tests.support.pupil import ask_for_the_move, gestures

TUTORIAL_STEPS = (0, 2, 6)


def shots(driver):
    app = driver.app
    driver.click(("Play", "laser-chess"))
    driver.settle()
    yield "offer"
    for game in app.store.catalog.values():
        app.navigator.home()
        start_tutorial(app, game)
        wanted = set(TUTORIAL_STEPS)
        for index in gestures(driver):
            if index in wanted:
                wanted.remove(index)
                yield f"tutorial-{game.id}-{index + 1}"
    yield "tutorial-complete"

    for game in app.store.catalog.values():
        app.navigator.home()
        _play_some(driver, game, "easy", seed=3, moves=14)
        driver.key("h")
        driver.settle()
        yield f"hint-piece-{game.id}"
        ask_for_the_move(driver)
        yield f"hint-{game.id}"
        for seed, bot in enumerate(("random", "random", game.bots_for(2)[1])):
            app.navigator.home()
            _play_some(driver, game, bot, seed)
        watch(app, driver.match, None)
        driver.tick()
        driver.click_at(driver.control("Position").rect.center)
        driver.settle()
        yield f"replay-{game.id}"
        driver.key("escape")
    driver.settle()
    yield "result"

    app.navigator.home()
    driver.settle()
    yield "home"
    driver.open_your_games("Replays")
    driver.settle()
    yield "replays"
    driver.key("escape")
    driver.open_your_games("Statistics")
    for game in app.store.catalog.values():
        driver.click(game.title)
        driver.settle()
        yield f"statistics-{game.id}"
    driver.key("escape")
    driver.click("Settings")
    driver.settle()
    yield "settings"
    driver.click("Controls")
    driver.settle()
    yield "controls"
    driver.key("escape")
    driver.click("Names")
    driver.click(("Spell", "Seat 1"))
    for letter in "Ada":
        driver.click(letter)
    driver.settle()
    yield "letter-pad"


def _play_some(driver, game, opponent, seed, moves=100_000):
    """The `normal` bot stands in for the person, off screen."""
    seats = len(level_of(game.id).default_players())
    opponent = opponent if opponent in game.bots_for(2) else game.bots_for(2)[1]
    name = f"{game.id}/{game.levels[0]}"
    scene = driver.play(name, players=["human", *[opponent] * (seats - 1)], seed=seed, settle=False)
    match = scene.session.match
    while (seat := match.to_move) is not None and (len(match.steps) < moves or seat != 1):
        if seat == CHANCE:
            driver.force(None)
        else:
            plan = game.bots.load()["normal" if seat == 1 else opponent](
                match.rules, match.view(seat), Rng(len(match.steps))
            )
            driver.force(*plan)
    driver.settle()
