from boardgames.screens.match.result import ResultScreen
from tests.support.matches import level_of, match_of


def shots(driver):
    for game_id in driver.app.store.catalog:
        players = level_of(game_id).default_players()
        played = match_of(game_id, players=["easy", *players[1:]], seed=4)
        played.advance()
        driver.app.navigator.home()
        driver.play(game_id, played.moves, players)
        driver.wait_until(lambda: isinstance(driver.scene, ResultScreen), step=1)
        driver.settle()
        yield game_id
