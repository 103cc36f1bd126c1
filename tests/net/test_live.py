"""Minigames and cups between a server and guests on loopback, by a clock that the test turns."""

import json
import shutil
from pathlib import Path

import pytest
from websockets.sync.client import connect

from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.minigames.live.messages import Frame, checked
from boardgames.games.bean_bandits.minigames.live.mirror import Mirror
from boardgames.games.bean_bandits.minigames.rules.minigame import IDLE, Keys
from boardgames.net import link
from boardgames.net.guest import Guest
from boardgames.net.opening import host_cup, resume_cup, resume_game
from boardgames.storage.matches.cup import Fixture, Player
from tests.net.test_limits import FalseHost
from tests.support import network
from tests.support.drops import HostProcess
from tests.support.lag import spoil
from tests.support.network import at_once

STEP = 0.2
LOCKPICK = Fixture("bean-bandits", "Lockpick", contest="lockpick")
STARE = Fixture("bean-bandits", "Stare", contest="stare")
SIEGE = Fixture("crownfall", "Siege", level="crownfall/siege")


@pytest.fixture(autouse=True)
def no_speed_limit(monkeypatch):
    monkeypatch.setattr(link, "MOST_A_SECOND", 100_000)


class Clock:
    def __init__(self, party):
        self.now, party.server.clock = 0, lambda: self.now
        party.add(self)

    def poll(self):
        self.now += STEP

    def close(self): ...


class Hand:
    """Plays one contest at a guest, with the same keys throughout."""

    def __init__(self, party, player, name, mark, keys=IDLE):
        self.guest, self.mark, self.keys = player.guest, mark, keys
        self.mirror = Mirror(name, 2, self.guest.seats, lambda data: self.guest.send_live(mark, data))
        party.add(self)

    def poll(self):
        self.mirror.take([checked(data, Frame) for data in self.guest.take_live(self.mark)])
        if self.mirror.frame and self.mirror.frame.stage == "card":
            self.mirror.say_ready(self.guest.seats)
        self.mirror.advance(STEP, lambda: dict.fromkeys(self.guest.seats, self.keys))

    def close(self): ...


def at_a_minigame(party, live=True):
    server = party.host("bean-bandits", "remote,remote")
    ann, bob = party.guest("Ann", 1, live=True), party.guest("Bob", 2, live=live)
    party.start()
    party.until(lambda: server.host.awaits_contest)
    party.settle()
    ann.rng = bob.rng = None
    Clock(party)
    return ann, bob, server.match.state.minigames_played[-1], ann.client.open_line().mark


def test_a_minigame_is_played_watched_and_logged_with_a_bot_for_a_script(party):
    ann, bob, name, mark = at_a_minigame(party, live=False)
    watcher, count = party.guest("Wes", watch=True, live=True), len(ann.moves)
    hands = [Hand(party, one, name, mark) for one in (ann, watcher)]
    party.until(lambda: len(bob.moves) > count)
    party.settle()
    bout = party.server.referee.bout
    assert [hand.mirror.game.results() for hand in hands] == [bout.game.results()] * 2
    assert bob.moves[count] == {(1, 2): "rank 1 2", (2, 1): "rank 2 1", (1, 1): "rank 1=2"}[bout.places]
    assert hands[0].mirror.frame.stood_in == {2} and not bob.guest.live


def test_a_host_that_stops_in_mid_minigame_deals_it_afresh(party):
    ann, bob, name, mark = at_a_minigame(party)
    hands, store, old = [Hand(party, one, name, mark) for one in (ann, bob)], party.store("host"), party.server
    party.until(lambda: old.referee.bout.step > 30)
    party.members = [one for one in party.members if one not in hands]
    party.remove(old)
    party.server = party.add(resume_game(store, *store.saves.resume(old.slot.path), at_once))
    party.until(lambda: any(one.data["attempt"] != old.referee.bout.attempt for one in ann.guest.live))
    assert ann.guest.live[-1].contest == mark and ann.guest.live[-1].data["stage"] == "card"
    assert party.server.match.moves == old.match.moves and party.server.referee.bout._seed != old.referee.bout._seed


def test_rubbish_drops_its_sender_and_the_minigame_goes_on(party):
    ann, bob, name, mark = at_a_minigame(party)
    hand = Hand(party, ann, name, mark)
    bob.guest.send_live(mark, {"attempt": 1, "keys": {"2": [[[5, 5], True, True]]}})
    party.until(lambda: bob.guest.failure and hand.mirror.step > 30)
    assert hand.mirror.frame.stood_in == {2}


def a_cup(party, *fixtures):
    players = [Player("", "remote")] * 2
    party.server = party.add(host_cup(party.store("host"), players, fixtures, at_once, "127.0.0.1", 0))
    ann, bob = party.guest("Ann", live=True), party.guest("Bob", live=True)
    party.until(lambda: party.server.can_start)
    party.server.start()
    party.settle()
    return ann, bob


def go(party, *players):
    for player in players:
        party.until(lambda player=player: player.guest.say_go())
    party.until(lambda: all(player.guest.standings.is_playing for player in players))


def restart(party):
    old = party.server
    old._door.close()  # As a kill would: nothing more is saved.
    party.members.remove(old)
    party.server = party.add(resume_cup(party.store("host"), old.hosted.cup.id, at_once))
    party.until(lambda: all(chair.state == "here" for chair in party.server.chairs()))
    party.settle()


def test_a_cup_of_a_minigame_and_a_board_game_outlives_its_host(party):
    ann, bob = a_cup(party, STARE, SIEGE, Fixture("gone", "Gone", "x"))
    assert not ann.guest.game and not party.store("host").saves.all()
    go(party, ann, bob)
    restart(party)
    assert not ann.guest.standings.is_playing
    go(party, ann, bob)
    Clock(party)
    mark = ann.guest.standings.cup.next_mark
    Hand(party, ann, "stare", mark), Hand(party, bob, "stare", mark, Keys(held=True))
    party.until(lambda: ann.guest.standings.cup.played == 1)
    first = party.server.referee.bout.places
    restart(party)
    go(party, ann, bob)
    party.until(lambda: ann.client and ann.client.may_move)
    ann.play("end")
    party.settle()
    restart(party)
    assert "end" in party.server.match.moves and party.server.match.level.name == "The Siege"
    bob.guest.resign()
    party.until(lambda: bob.guest.standings.cup.played == 2 and bob.finished)
    bob.guest.ask_rematch()
    ann.guest.say_go(), bob.guest.say_go()
    party.until(lambda: ann.guest.standings.cup.is_over and bob.guest.standings.cup.is_over)
    cup = ann.guest.standings.cup
    assert [one.places for one in cup.fixtures] == [first, (1, 2), ()] and cup == bob.guest.standings.cup
    assert [one.name for one in cup.players] == ["Ann", "Bob"] and not any(one.level for one in cup.fixtures)
    assert "no rematches" in bob.guest.refusals[0].reason and party.server.is_over


def test_a_cup_waits_only_so_long_for_one_who_is_not_ready(party):
    ann, bob = a_cup(party, LOCKPICK)
    clock = Clock(party)
    ann.guest.say_go()
    party.until(lambda: bob.guest.standings.is_playing)
    assert 30 <= clock.now < 32


def test_fuzzing_the_standings(party):
    a_cup(party, LOCKPICK, SIEGE)
    script, rng, kinds = party.script(watch=True), Rng("standings"), set()
    party.until(lambda: script.last("standings"))
    false = party.add(FalseHost())
    invitation = party.server.invitations()[0]._replace(port=false.listener.getsockname()[1])
    for _ in range(30):
        told = script.last("standings")
        false.texts = [script.texts[0], json.dumps(told | {"cup": spoil(told["cup"], rng)}).encode()]
        victim = party.add(network.Player(Guest(party.store("Cleo"), invitation)))
        party.until(lambda guest=victim.guest: guest.failure or guest.standings)
        kinds.add(victim.guest.failure.kind if victim.guest.failure else len(victim.guest.standings.cup.standings()))
        party.remove(victim)
    assert {"broken-host", 2} <= kinds <= {"broken-host", 2, 3}


def test_a_huge_frame_is_refused(party):
    party.host("crownfall")
    false = party.add(FalseHost())
    false.texts = [json.dumps({"type": "live", "data": " " * 70_000}).encode()]
    victim = party.guest(
        "Cleo", invitation=party.server.invitations()[0]._replace(port=false.listener.getsockname()[1])
    )
    assert "too large" in str(victim.guest.failure)


def test_serve_runs_a_cup_for_plain_scripts_by_chance_after_a_kill(home):
    host = HostProcess(home, "cup", "remote,easy,hard")
    try:
        host.restart()
        with connect(f"ws://127.0.0.1:{host.port}", proxy=None) as client:
            client.send(json.dumps({"type": "join", "protocol": 1, "code": host.code}))
            cups = (one["cup"] for one in map(json.loads, client) if one["type"] == "standings")
            cup = next(cup for cup in cups if cup["fixtures"][-1]["places"])
        assert host.process.wait(120) == 0 and json.loads(host.process.stdout.readline())["winners"]
    finally:
        host.close()
    assert [sorted(one["places"]) for one in cup["fixtures"]] == [[1, 2, 3]] * 5


def test_wrong_cups_say_what_to_do(call):
    for arguments, words in [
        (["crownfall", "--games", "sumo"], "--games is for a new cup"),
        (["cup", "--players", "remote"], "2 to 4 players"),
        (["cup", "--players", "remote,easy,easy", "--games", "sumo,crownfall"], "not a game for these 3 players"),
        (["cup", "--games", ",".join(["sumo"] * 13)], "at most 12 games"),
        (["cup", "--games", "sumoo"], "there is no game"),
    ]:
        status, _, problem = call("serve", *arguments)
        assert status == 2 and words in problem


def test_a_hosted_cup_of_format_1_resumes(party):
    shutil.copytree(Path(__file__).parents[1] / "fixtures/network-1/cup", party.folder / "host")
    server = party.add(resume_cup(party.store("host"), "0" * 16, at_once, port=0))
    assert [(one.player.name, one.points) for one in server.hosted.cup.standings()] == [("Bob", 2), ("Ann", 0)]
