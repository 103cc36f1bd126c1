from contextlib import closing

from boardgames.storage.matches.cup import Fixture
from tests.support.windows import Windows

GAMES = [
    Fixture("bean-bandits", "Gem Hockey", contest="hockey"),
    Fixture("bean-bandits", "Rune Recall", contest="runes"),
    Fixture("bean-bandits", "Party", level="bean-bandits/party"),
]


def shots(driver):
    with closing(Windows(driver.folder / "others", first=driver)) as windows:
        bob = windows.gather_for_a_cup(driver, ("human", "remote", "normal"), GAMES)
        yield "lobby"
        driver.click("Start")
        windows.settle()
        bob.click("ready")
        windows.settle()
        yield "standings"
        driver.click("ready")
        windows.settle()
        driver.click("ready")
        windows.settle()
        yield "card"
        windows.shut(bob)
        windows.until(lambda: driver.scene.game.tick > 200, step=0.1)
        yield "stand-in"
        driver.app.navigator.home()
