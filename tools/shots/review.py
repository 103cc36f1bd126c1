from boardgames.screens.match.result import ResultScreen
from tests.support.matches import level_of, match_of

LEVELS = ("wiz-duels/high-magic", "bean-bandits")
"""The quickest to review."""


def shots(driver):
    for level in LEVELS:
        players = level_of(level).default_players()
        played = match_of(level, players=["easy", *players[1:]], seed=4)
        played.advance()
        driver.app.navigator.home()
        driver.play(level, played.moves, players)
        driver.wait_until(lambda: isinstance(driver.scene, ResultScreen), step=1)
        driver.app.worker.holding = True
        driver.click("Review")
        if level == LEVELS[0]:
            driver.wait(0.5)
            yield "working"
        driver.app.worker.release()
        driver.settle()
        yield played.game.id
