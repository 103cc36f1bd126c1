"""Minigames and cups in windows that play together over loopback."""

from contextlib import closing

import pytest

from boardgames.games.bean_bandits.minigames.view.live_scene import LiveScene
from boardgames.games.bean_bandits.minigames.view.podium import PodiumScene
from boardgames.games.bean_bandits.minigames.view.scene import Phase
from boardgames.screens.cup.champion import ChampionScene
from boardgames.screens.cup.with_friends import FriendsStandings
from boardgames.screens.lobby.scene import FriendsScene
from tests.support.windows import Windows, sitting_of


@pytest.fixture
def windows(tmp_path, monkeypatch):
    monkeypatch.setattr("boardgames.games.bean_bandits.minigames.live.races.SharedStare.seconds", 2)
    with closing(Windows(tmp_path)) as opened:
        yield opened


def reach(windows, kind, *drivers):
    windows.until(lambda: all(isinstance(driver.scene, kind) for driver in drivers or windows.all), step=0.15)
    for driver in windows.all:
        driver.tick()


def pass_the_briefing(windows):
    windows.until(lambda: all(sitting_of(driver).guest.game for driver in windows.all))
    for driver in windows.all:
        driver.tick()
        if "Begin" in driver.labels():
            driver.click("Begin")


def test_a_match_s_minigame_with_two_people_at_the_host(windows):
    host, guest = windows.gather("bean-bandits/party", ("human", "remote", "human"))
    windows.lead_the_clock(host)
    server = sitting_of(host).server
    while server.match.state.phase.name != "MINIGAME":
        moves = [] if server.match.to_move == 0 else server.match.legal_moves()
        server.match.play("end" if "end" in moves else moves[0]) if moves else server.match.play_chance()
    server.match.play("minigame stare")
    windows.until(lambda: server.can_start)
    server.start()
    pass_the_briefing(windows)
    reach(windows, LiveScene)
    guest.click("ready")
    host.key("w")
    windows.settle()
    assert guest.scene.ready == {1, 2} and guest.scene.phase is Phase.CARD
    host.key("up")
    host.key_down("up")
    windows.until(lambda: guest.scene.game.tick > 40, step=0.15)
    guest.key("escape")
    guest.key_down("space")
    reach(windows, PodiumScene)
    assert host.scene.ranking == guest.scene.ranking == ((3,), (2,), (1,)) and "rank 3 2 1" in server.match.moves
    guest.wait_until(lambda: guest.key("return") or isinstance(guest.scene, FriendsScene), limit=50)


def test_a_cup_from_its_set_up_to_the_champion_on_both_machines(windows):
    host = windows.open("Ann")
    for label in ("cup", "Players: next", "Seat 2: previous", "Seat 2: previous"):
        host.click(label)
    assert host.scene.players == ["human", "remote"]
    host.settle()
    host.scene.fixtures = [
        one for shelf in host.scene.shelves for one in shelf.fixtures if "stare" in one.contest or "/siege" in one.level
    ]
    host.click("Invite")
    guest = windows.join(windows.open("Bob"), sitting_of(host).invitations[0])
    windows.lead_the_clock(host)
    host.click("Start")
    for kind in (FriendsStandings, LiveScene):
        reach(windows, kind)
        for driver in windows.all:
            driver.click("ready")
    reach(windows, LiveScene)
    guest.key_down("space")
    reach(windows, PodiumScene)

    host.app.navigator.home()
    for label in ("cup", "Host again"):
        host.click(label)
    guest.wait_until(lambda: guest.key("return") or isinstance(guest.scene, FriendsStandings))
    windows.until(lambda: all("Ready" in driver.labels() for driver in windows.all))
    for driver in windows.all:
        assert [(one.player.name, one.points) for one in driver.scene.cup.standings()] == [("Bob", 2), ("Ann", 0)]
        driver.click("ready")
    pass_the_briefing(windows)
    sitting_of(host).guest.resign()
    windows.until(lambda: all("Standings" in driver.labels() for driver in windows.all))
    for driver in windows.all:
        driver.click("Standings")
    reach(windows, ChampionScene)
    assert host.scene.headline == guest.scene.headline == "Bob is the champion!"
    assert host.app.store.cups.latest.is_over and not guest.app.store.cups.latest
