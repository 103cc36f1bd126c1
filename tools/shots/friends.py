from contextlib import closing

from boardgames.storage.people import People
from tests.support.windows import Windows, sitting_of


def shots(driver):
    with closing(Windows(driver.folder / "others", first=driver)) as windows:
        yield from _as_the_host(driver, windows)
    with closing(Windows(driver.folder / "others", first=driver)) as windows:
        yield from _as_a_guest(driver, windows)


def _as_the_host(driver, windows):
    People(driver.app.store).sit(1, "Ann")
    driver.click("Friends")
    driver.settle()
    yield "join-or-host"
    driver.click(("Host", "bean-bandits"))
    windows.settle()
    driver.click("Set-up")
    driver.settle()
    yield "set-up"
    driver.click("Invite")
    sitting = sitting_of(driver)
    invitation, sitting.server.match.seed = sitting.invitations[0], 1
    sitting.invitations = ["192.168.1.20:24242/7KQM-X2DA", "10.8.0.2:24242/7KQM-X2DA"]  # The same in every picture.
    windows.settle()
    yield "lobby"
    bob = windows.join(windows.open("Bob"), invitation)
    windows.start(driver)
    bob.click("Say")
    bob.click("Good luck!")
    windows.settle()
    yield "game"
    windows.shut(bob)
    windows.settle()
    yield "away"
    driver.click("Menu")
    driver.settle()
    yield "menu"
    driver.click("Leave")
    driver.click(("Continue", "bean-bandits"))
    driver.settle()
    yield "continue"
    driver.click("Cancel")


def _as_a_guest(driver, windows):
    host, _ = windows.gather("crownfall", ("remote", "human"), windows.open("Cleo"), driver)
    yield "deck"
    windows.start(host)
    driver.app.navigator.home()
    windows.settle()
    yield "rejoin"
    driver.click("Rejoin")
    windows.until(lambda: "Menu" in driver.labels())
    for label in ("Menu", "Resign", "Resign"):
        host.click(label)
    windows.until(lambda: "Rematch" in host.labels() and "Rematch" in driver.labels())
    host.click("Rematch")
    windows.settle()
    yield "rematch"
    driver.click("Look at the board")
    driver.app.notices.waiting.clear()
    windows.settle()
    yield "question"
