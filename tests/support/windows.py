"""Several windows in one process, each with its own data folder, that play together over loopback."""

import time

from boardgames.engine.level import HUMAN, REMOTE
from boardgames.screens.cup.programme import players_of
from boardgames.screens.lobby.lobby import Lobby
from boardgames.screens.lobby.scene import FriendsScene
from boardgames.screens.match.briefing import Briefing
from boardgames.storage.people import People
from tests.support.driver import Driver
from tests.support.matches import level_of
from tests.support.network import PATIENCE


def sitting_of(driver):
    return next(scene for scene in driver.app.stack if isinstance(scene, Lobby)).sitting


class Windows:
    def __init__(self, folder, size=(960, 540), first=None):
        """`first` is a driver that somebody else will close."""
        self.folder, self.size, self._own, self._first = folder, size, [], first

    @property
    def all(self):
        return [*filter(None, [self._first]), *self._own]

    def open(self, name):
        self._own.append(driver := Driver(self.folder / name, self.size))
        People(driver.app.store).sit(1, name)
        return driver

    def shut(self, driver):
        self._own.remove(driver)
        driver.close()

    def close(self):
        while self._own:
            self._own.pop().close()

    def until(self, holds, step=0.25):
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < deadline, "it never happened"
            for driver in self.all:
                driver.tick(step)
            time.sleep(0.001)

    def settle(self):
        """Loopback delivers at once, so a few quiet rounds carry any exchange through."""
        quiet = 0

        def is_quiet():
            nonlocal quiet
            quiet = 0 if any(driver.scene.busy for driver in self.all) else quiet + 1
            return quiet > 4

        self.until(is_quiet, step=0.5)

    def join(self, driver, invitation, button="Join"):
        driver.click("Friends")
        driver.click("Invitation")
        driver.ctrl("a")
        driver.type(invitation)
        driver.click(button)
        guest = sitting_of(driver).guest
        self.until(lambda: guest.level or guest.failure)
        self.settle()
        return driver

    def gather(self, level, players=(HUMAN, REMOTE), host=None, guest=None):
        """Ann hosts, and Bob joins her lobby."""
        host, guest = host or self.open("Ann"), guest or self.open("Bob")
        host.app.navigator.start(level_of(level), players)
        sitting_of(host).server.match.seed = 1
        self.join(guest, sitting_of(host).invitations[0])
        return host, guest

    def start(self, host):
        for driver in self.all:
            if "Ready" in driver.labels():
                driver.click("Ready")
        self.until(lambda: "Start" in host.labels())
        host.click("Start")
        self.until(lambda: not any(isinstance(driver.scene, Lobby) for driver in self.all))
        for driver in self.all:
            if isinstance(driver.scene, Briefing):
                driver.click("Begin")
        self.settle()
        assert isinstance(host.scene, FriendsScene)

    def play(self, level, players=(HUMAN, REMOTE)):
        host, guest = self.gather(level, players)
        self.start(host)
        return host, guest

    def lead_the_clock(self, host):
        """Minigames then go by the windows' ticks, however quickly a test makes them."""
        now = [0]
        host.app.every_frame.append(lambda seconds: now.__setitem__(0, now[0] + seconds))
        sitting_of(host).server.clock = lambda: now[0]

    def gather_for_a_cup(self, host, players, fixtures):
        host.app.navigator.host_cup(players_of(players, ["Ann"]), fixtures)
        self.lead_the_clock(host)
        return self.join(self.open("Bob"), sitting_of(host).invitations[0])
