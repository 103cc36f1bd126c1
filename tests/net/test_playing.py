"""What the windows rely on."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from boardgames.engine.hosting.messages import Undo
from boardgames.engine.hosting.options import allows_hints
from boardgames.games.crownfall.decks import STARTERS
from boardgames.net import votes
from boardgames.net.guest import Guest
from boardgames.net.opening import resume_game
from boardgames.net.visits import Visits
from boardgames.screens.match.menus import Menus
from boardgames.screens.match.result import ResultScreen
from boardgames.storage.matches.records import read_match
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.match.session import Session
from tests.support.matches import match_of
from tests.support.network import Player, at_once


def two(party, level="laser-chess/easy"):
    party.host(level)
    players = party.guest("Ann"), party.guest("Bob")
    party.start()
    return players


def a_move(player):
    return next(move for move in player.client.legal_moves() if move != "end")


def test_the_lobby_shows_who_has_arrived(party):
    server = party.host("bean-bandits", "human,remote,easy,remote")
    own = party.add(Player(server.join_here()))
    server.allow_hints(False)
    ann, gone = party.guest("Ann\x1b[2J\n", ready=False), party.guest("Bob")
    party.guest("Eve", watch=True)
    party.remove(gone)
    party.settle()
    lobby = ann.guest.lobby
    assert [(chair.name, chair.state) for chair in lobby.chairs[1::2]] == [("Ann?[2J", "here"), ("", "open")]
    assert (lobby.watchers, lobby.hints, own.guest.lobby) == (1, False, lobby)
    party.guest("Cat")
    party.settle()
    assert not server.can_start
    ann.guest.set_ready(True)
    party.start()
    assert (own.client.people, ann.client.people) == ([1], [2]) and not allows_hints(ann.client.options)
    assert Visits(party.store("Cat")).last_invitation == str(server.invitations()[0])


def test_a_guest_s_deck_is_checked_and_then_played(party):
    server = party.host("crownfall")
    ann, bob = party.guest("Ann"), party.guest("Bob")
    for deck, words in [({"sword": 16}, "not legal"), ({"pistol": 1}, "pistol"), ({"sword": "two"}, "deck")]:
        bob.guest.bring_deck(deck)
        party.until(lambda: bob.guest.refusals)
        assert words in bob.guest.refusals.pop().reason
    bob.guest.bring_deck(STARTERS["ambush"])
    party.until(lambda: ann.guest.level.deck(2) == STARTERS["ambush"])
    party.start()
    assert sorted(bob.client.rules.start().cards[1].deck) == sorted(server.match.rules.start().cards[1].deck)
    bob.guest.bring_deck(STARTERS["charge"])
    party.until(lambda: bob.guest.refusals)
    assert read_match(server.slot.path, party.store("host").library).level.deck(2) == STARTERS["ambush"]


def test_the_level_and_its_pictures_come_from_the_host(party, tmp_path):
    level = {"game": "crownfall", "name": "Mine", "board": ["..2..", *["....."] * 4, "..1.."]}
    (tmp_path / "mine.json").write_text(json.dumps(level | {"kinds": {"sword": {"sprite": "blade.png"}}}))
    Image.new("RGB", (8, 8), "red").save(tmp_path / "blade.png")
    ann, _ = two(party, tmp_path / "mine.json")
    assert ann.client.level == party.server.match.level and ann.guest.folder != tmp_path
    assert (ann.guest.folder / "blade.png").read_bytes() == (tmp_path / "blade.png").read_bytes()
    ann.guest.resign()
    party.until(lambda: ann.guest.replay)
    for slot in ann.guest.replay, party.server.slot:
        party.until(lambda slot=slot: slot.path.exists() and b'"data"' in slot.path.read_bytes())
        assert [kept.name for kept in read_match(slot.path, party.store("Ann").library).pictures] == ["blade.png"]


def test_your_own_move_shows_at_once_and_is_taken_back_if_refused(party):
    ann, bob = two(party)
    ann.play(move := a_move(ann))
    ann.poll()
    assert ann.moves == [move] and not ann.client.pending and not ann.guest.game.confirmed
    party.settle()
    assert ann.moves == bob.moves == party.server.match.moves == [move]
    bob.guest.resign()
    party.server.poll()
    ann.play("end")
    party.settle()
    assert ann.moves == [move] and ann.refusals == ["the game is over"]


def test_a_move_that_never_arrives_is_not_shown_in_the_finished_game(party):
    ann, bob = two(party)
    bob.guest.resign()
    party.server.poll()
    ann.play("end")
    party.remove(party.server)
    party.until(lambda: ann.finished)
    assert ann.moves == ann.finished.moves == []


def test_undo_asks_the_others(party, monkeypatch):
    ann, bob = two(party)
    ann.play(a_move(ann), "end")
    party.settle()
    bob.play(a_move(bob))

    def ask():
        party.settle()
        assert ann.client.status.can_undo and ann.client.submit(Undo)
        party.settle()

    ask()
    assert bob.guest.question.topic == "undo" and not ann.guest.question and ann.client.pending
    bob.guest.vote(False)
    ask()
    monkeypatch.setattr(votes, "VOTE_WITHIN", -1)
    bob.guest.vote(True)
    party.settle()
    assert len(ann.moves) == 1 and ann.moves == bob.moves == party.server.match.moves and ann.client.may_move
    ask()
    assert ann.refusals == ["Bob said no", "Bob did not answer"] and not bob.guest.question


def test_resigning_ends_in_a_replay_and_statistics_for_each_and_a_rematch_follows(party):
    server = party.host("wiz-duels", "human,remote")
    own, bob, eve = party.add(Player(server.join_here())), party.guest("Bob"), party.guest("Eve", watch=True)
    party.start()
    bob.guest.say_phrase("Good game!")
    bob.guest.resign()
    party.until(lambda: bob.finished and eve.finished and own.finished)
    assert list(eve.guest.phrases) == [(2, "Good game!")] and bob.client.to_move is None
    for name, slot, tally in (
        ("host", server.slot, (1, 0)),
        ("Bob", bob.guest.replay, (0, 1)),
        ("Eve", eve.guest.replay, (0, 0)),
    ):
        store = party.store(name)
        assert [saved.winners for saved in store.saves.all()] == [(1,)]
        assert read_match(slot.path, store.library).outcome == ((1,), "Bob resigned.")
        assert (store.statistics.tally("wiz-duels").won, store.statistics.tally("wiz-duels").lost) == tally

    party.remove(bob)
    bob = party.guest("Bob")
    party.until(lambda: bob.finished)
    assert len(party.store("Bob").saves.all()) == 1
    bob.guest.ask_rematch()
    party.until(lambda: own.guest.question)
    own.guest.vote(True)
    party.until(lambda: not (bob.finished or own.finished))
    assert bob.client.may_throw and server.match.seed > 2**128 and len(party.store("host").saves.all()) == 2


def test_with_more_seats_a_bot_plays_on_until_one_is_left(party):
    server = party.host("bean-bandits", "remote,remote,remote")
    ann, bob, cat = (party.guest(name) for name in ("Ann", "Bob", "Cat"))
    party.start()
    bob.guest.resign()
    party.settle()
    assert ann.client.players == ("human", "normal", "human") and not server.match.outcome and not bob.client.people
    ann.guest.resign()
    party.until(lambda: cat.finished and bob.finished)
    assert cat.finished.outcome == server.match.outcome == ((3,), "Bob and Ann resigned.")
    assert party.store("Bob").statistics.tally("bean-bandits").lost == 1


def test_a_bot_keeps_the_seat_until_its_guest_is_back(party):
    ann, bob = two(party)
    party.remove(bob)
    ann.play("end")
    party.settle()
    assert ann.guest.lobby.chairs[1].state == "away" and ann.client.to_move == 2
    party.server.hand_to_bot(2)
    party.until(lambda: ann.client.may_move)
    bob = party.guest("Bob")
    ann.play("end")
    party.until(lambda: bob.client and bob.client.may_move)
    assert bob.moves == ann.moves and bob.client.players == ("human", "human")


def test_chance_ranks_those_who_play_no_contests(party):
    party.host("bean-bandits", "remote,remote")
    ann, _ = party.guest("Ann", 1), party.guest("Bob", 2)
    party.start()
    party.until(lambda: any(move.startswith("rank") for move in ann.moves))
    assert not ann.client.status.has_contests


def test_the_match_scene_runs_over_a_guest(party, driver):
    ann, bob = two(party)
    party.members.remove(ann)
    session = Session(party.server.match.fork(0))
    session.host = lambda *_: ann.guest.game
    driver.app.every_frame.append(lambda _: (ann.guest.poll(), party.poll()))
    driver.open(scene := MatchScene(driver.app, session, Menus()))
    driver.click("end-turn")
    driver.wait_until(lambda: bob.client.may_move)
    bob.play("end")
    driver.wait_until(lambda: scene.stage.my_turn)
    bob.guest.resign()
    driver.wait_until(lambda: scene.stage.ending() == "Bob resigned.")
    assert party.server.match.moves == ["end", "end"]
    ann.close()


@pytest.mark.parametrize("damaged", ["", "-a", "-b"])
def test_a_hosted_game_of_format_1_resumes_whichever_copy_is_damaged(party, damaged):
    shutil.copytree(Path(__file__).parents[1] / "fixtures/network-1", party.folder, dirs_exist_ok=True)
    store = party.store("host")
    (store.folder / f"hosted/{'0' * 16}{damaged}.json").write_text("{")
    server = party.add(resume_game(store, *store.saves.resume(store.saves.all()[0].path), at_once, port=0))
    visits = Visits(party.store("Bob"))
    assert server.hosted.tokens[1] == visits.token_for(visits.last_invitation) != ""
    assert server.hosted.code in visits.last_invitation and server.match.moves == ["end"]


@pytest.mark.parametrize("game", ["wiz-duels", "crownfall", "laser-chess", "high-ground", "bean-bandits"])
def test_a_game_that_ended_by_resignation_opens_on_its_result(game, driver):
    match = match_of(game, players=["human", "human"], options={"resigned": "2@0", "name2": "Bob"})
    driver.app.navigator.open_match(match)
    driver.wait_until(lambda: isinstance(driver.scene, ResultScreen), limit=50)
    driver.tick()
    assert driver.scene.outcome == ((1,), "Bob resigned.")


def lose_the_welcome(party, mishap):
    """Bob is given the only free seat, and never hears of it."""
    server = party.host("laser-chess/easy", "human,remote")
    bob = party.add(Player(Guest(party.store("Bob"), server.invitations()[0], "Bob")))
    while not server.hosted.tokens[1]:
        bob.poll()
        server.poll()
    lost = bob.guest._link
    lost.read()
    lost.inbox.clear()
    lost.is_dead = True
    if mishap == "kill":
        party.members.remove(server)
        server._door.close()
        tries = bob.guest._dialled
        party.until(lambda: bob.guest.failure or (bob.guest._dialled != tries and not bob.guest._dialling))
    return server, bob


def host_again(party, server):
    store = party.store("host")
    party.server = party.add(resume_game(store, *store.saves.resume(server.slot.path), at_once))


@pytest.mark.parametrize("mishap", ["drop", "kill"])
@pytest.mark.parametrize("starts_afresh", [False, True])
def test_a_guest_whose_welcome_was_lost_gets_their_seat(party, mishap, starts_afresh):
    server, bob = lose_the_welcome(party, mishap)
    if starts_afresh:
        party.remove(bob)
    if mishap == "kill":
        host_again(party, server)
    bob = party.guest("Bob") if starts_afresh else bob
    party.until(lambda: bob.guest.level or bob.guest.failure)
    assert (bob.guest.failure, bob.guest.seats) == (None, (2,))
    assert party.guest("Cat").guest.failure.kind == "full"


def test_a_guest_does_not_wait_for_a_welcome_for_ever(party, monkeypatch):
    _, bob = lose_the_welcome(party, "kill")
    monkeypatch.setattr("boardgames.net.guest.WELCOME_WITHIN", 0)
    party.until(lambda: bob.guest.failure)
    assert bob.guest.failure.kind == "no-answer"


def test_one_who_resigns_and_leaves_has_lost_once_and_may_come_back_for_the_replay(party):
    party.host("bean-bandits", "remote,remote,remote")
    ann, bob, cat = (party.guest(name) for name in ("Ann", "Bob", "Cat"))
    party.start()
    bob.guest.resign()
    party.settle()
    party.remove(bob)

    def results(name):
        tally = party.store(name).statistics.tally("bean-bandits")
        return tally.won, tally.lost, len(party.store(name).saves.all())

    assert [results(name) for name in ("Ann", "Bob", "Cat")] == [(0, 0, 0), (0, 1, 0), (0, 0, 0)]
    ann.guest.resign()
    bob = party.guest("Bob")
    party.until(lambda: ann.finished and bob.finished and cat.finished)
    assert [results(name) for name in ("Ann", "Bob", "Cat")] == [(0, 1, 1), (0, 1, 1), (1, 0, 1)]
