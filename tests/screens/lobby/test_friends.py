"""Games between windows, each with its own data folder, over loopback."""

import socket
from contextlib import closing

import pygame
import pytest

from boardgames.cli import main, play
from boardgames.games.laser_chess.level import GRID
from boardgames.net.visits import Visits
from boardgames.screens.library.setup import remembered, start_at_once
from boardgames.screens.lobby.lobby import Lobby
from boardgames.screens.lobby.menus import FriendsMenu, FriendsResult
from boardgames.screens.lobby.scene import FriendsScene
from boardgames.screens.menus.saved_games import Replays
from boardgames.screens.packs import file_chooser
from boardgames.screens.packs.packs_page import PacksPage
from boardgames.ui.match.scene import MatchScene
from tests.support.editing import click_each, wait_for_process
from tests.support.monkey import Monkey
from tests.support.pupil import gesture_towards
from tests.support.windows import sitting_of

LEVEL = {"game": "laser-chess", "board": ["C.......", "." * 8, ".......D", *["." * 8] * 3, "...G..T.", "." * 8]}


def moves(driver):
    scene = next(scene for scene in driver.app.stack if isinstance(scene, FriendsScene))
    return [step.move for step in scene.game.confirmed]


def matter(driver):
    return getattr(driver.scene.company.matter(), "words", "")


def test_two_clicks_open_a_lobby_and_a_guest_brings_a_deck_while_another_watches(windows):
    ann, bob, cleo = map(windows.open, ("Ann", "Bob", "Cleo"))
    ann.click("Friends")
    ann.click(("Host", "crownfall"))
    windows.settle()
    server = sitting_of(ann).server
    assert "Start" not in ann.labels()
    assert "remote" not in remembered(ann.app.store, server.match.game).players
    ann.click("Allow hints")
    ann.click("Copy")
    invitation = pygame.scrap.get_text()

    windows.join(bob, f"Come and play: {invitation.lower()} !")
    windows.join(cleo, invitation)
    assert sitting_of(cleo).guest.failure.kind == "full"
    cleo.click("Watch")
    usual = server.match.level.deck(2)
    for _ in range(2):
        bob.click("Your deck: next")
    windows.until(lambda: sitting_of(cleo).guest.level)
    windows.settle()
    assert "Start" not in ann.labels()
    windows.start(ann)

    assert usual != server.match.level.deck(2) == bob.scene.client.level.deck(2) == cleo.scene.client.level.deck(2)
    assert [one.scene.card.banner().words for one in windows.all] == ["Your turn", "Ann's turn", "Ann's turn"]
    assert "Hint" not in ann.labels()
    assert "Say" not in cleo.labels()
    assert Visits(bob.app.store).last_invitation == invitation


def test_undo_phrases_resigning_and_a_rematch(windows):
    ann, bob = windows.play(LEVEL)
    ann.drag(GRID.by_name["d2"], GRID.by_name["d3"])
    assert ([step.move for step in ann.scene.client.steps], moves(bob)) == (["d2-d3"], [])
    for answer, left in (("Refuse", ["d2-d3"]), ("Agree", [])):
        windows.settle()
        ann.click("undo")
        windows.settle()
        assert matter(bob) == "Ann asks to take back a move."
        bob.click(answer)
        windows.settle()
        assert moves(ann) == moves(bob) == left

    ann.submit("end")
    ann.click("Menu")
    windows.settle()
    bob.submit("h6-h5")
    bob.click("Say")
    bob.click("Oops!")
    windows.settle()
    assert isinstance(ann.scene, FriendsMenu)
    assert moves(bob) == ["end", "h6-h5"]
    assert ("Bob: Oops!", False) in ann.app.notices.waiting

    ann.click("Resign")
    ann.click("Resign")
    windows.until(lambda: all(isinstance(one.scene, FriendsResult) for one in windows.all))
    assert (ann.scene.headline, bob.scene.headline) == ("Bob wins", "You win!")
    bob.click("Rematch")
    windows.until(lambda: "Accept the rematch" in ann.labels())
    ann.click("Accept the rematch")
    windows.until(lambda: all(isinstance(one.scene, FriendsScene) for one in windows.all))
    assert moves(ann) == moves(bob) == []
    for driver, verdict in ((ann, "Lost"), (bob, "Won")):
        driver.app.navigator.home()
        page = driver.open(Replays())
        assert [page.progress(saved) for saved in page.saves] == [f"{verdict} in round 1"]
        [tally] = driver.app.store.statistics.tallies_by_opponent("laser-chess").values()
        assert (tally.won, tally.lost) == (verdict == "Won", verdict == "Lost")


def test_a_guest_reviews_their_own_game_tries_it_against_a_bot_and_comes_back_for_the_rematch(windows):
    ann, bob = windows.play(LEVEL)
    ann.submit("end")
    windows.settle()
    sitting_of(ann).guest.resign(1)
    windows.until(lambda: all(isinstance(one.scene, FriendsResult) for one in windows.all))
    result = bob.scene
    bob.click("Review")
    windows.until(lambda: bob.scene.director.review)
    assert bob.scene.stage.flipped and bob.scene.client.people == [2]
    click_each(bob, "To the start", "Try again from here")
    assert (bob.match.players, bob.match.options.get("name1")) == (("normal", "human"), None)
    ann.click("Rematch")
    click_each(bob, "Menu", "Back to your friends")
    windows.until(lambda: "Accept the rematch" in bob.labels())
    assert bob.scene is result


def test_the_host_is_told_who_has_yet_to_get_the_replay(windows):
    ann, bob = windows.play(LEVEL)
    invitation = sitting_of(ann).invitations[0]
    windows.shut(bob)
    windows.until(lambda: "Bob is away" in matter(ann))
    sitting_of(ann).guest.resign(1)
    windows.until(lambda: isinstance(ann.scene, FriendsResult) and ann.scene.notes)
    assert ann.scene.notes[0].startswith("Bob missed the end")
    bob = windows.open("Bob")
    bob.app.navigator.rejoin(invitation)
    windows.until(lambda: isinstance(bob.scene, FriendsResult))
    assert len(bob.app.store.saves.all()) == 1
    windows.shut(bob)
    windows.until(lambda: not ann.control("rematch").enabled)
    assert ann.scene.notes == [] and ann.control("Home").default


def test_both_wizards_play_at_once_and_the_first_to_finish_waits(windows):
    ann, bob = windows.play("wiz-duels/classic")
    for driver in (bob, ann):
        driver.click("Roll")
    windows.settle()
    for first, second, awaited in ((bob, ann, "Ann"), (ann, bob, None)):
        move = first.scene.client.legal_moves()[0]
        while first.scene.client.may_move:
            gesture_towards(first, move)
        windows.settle()
        if awaited:
            assert first.scene.director.banner().words == f"Waiting for {awaited}"
            assert second.scene.controller.arrangement
    assert len(ann.scene.stage.shown.history) == len(bob.scene.stage.shown.history) == 1
    assert all("Roll" in driver.labels() for driver in windows.all)


def test_a_guest_and_then_the_host_restart_and_the_game_goes_on(windows):
    ann, bob = windows.play(LEVEL)
    invitation = sitting_of(ann).invitations[0]
    windows.shut(bob)
    windows.until(lambda: "Bob is away" in matter(ann))
    ann.click("Let a bot play")
    ann.submit("end")
    windows.until(lambda: moves(ann).count("end") == 2)

    bob = windows.open("Bob")
    bob.click("Rejoin")
    windows.until(lambda: isinstance(bob.scene, FriendsScene))
    windows.settle()
    ann.submit("end")
    windows.until(lambda: bob.scene.client.may_move)
    played = moves(ann)

    windows.shut(ann)
    windows.until(lambda: "Trying to get back" in matter(bob))
    assert not bob.scene.client.may_move
    ann = windows.open("Ann")
    ann.click("Continue")
    with socket.create_server(("127.0.0.1", sitting_of(bob).guest.invitation.port)):
        ann.click("Host again")
        assert "is in use" in ann.scene.message
        assert "Use another port" in ann.labels()
    for label in ("Cancel", "Continue", "Play on here"):
        ann.click(label)
    assert (type(ann.scene), ann.match.moves) == (MatchScene, played)
    ann.app.navigator.home()
    ann.tick()
    for label in ("Continue", "Host again"):
        ann.click(label)
    windows.until(lambda: bob.scene.client.may_move)
    assert (sitting_of(ann).invitations[0], moves(ann), moves(bob)) == (invitation, played, played)

    for label in ("Menu", "Free the seat", "Free the seat"):
        ann.click(label)
    windows.until(lambda: "Home" in bob.labels())
    assert "given your seat away" in bob.scene.message
    bob.click("Home")
    assert "Rejoin" not in bob.labels()


def test_a_bad_invitation_is_explained_and_only_a_set_up_in_view_opens_a_lobby(windows):
    ann, bob = windows.open("Ann"), windows.open("Bob")
    for label in (("Play", "wiz-duels"), "Sun: next", "Invite"):
        ann.click(label)
    assert isinstance(ann.scene, Lobby)
    windows.join(bob, sitting_of(ann).invitations[0][:-9] + "AAAA-AAAA")
    assert sitting_of(bob).guest.failure.kind == "wrong-code"
    for label in ("Back", "Invitation"):
        bob.click(label)
    bob.ctrl("a")
    bob.type("hello")
    bob.key("return")
    assert bob.scene.problem.startswith("That is not an invitation")

    ann.click("Back")
    assert not (ann.app.wakers or ann.app.store.saves.all())
    start_at_once(ann.app, ann.app.store.catalog["wiz-duels"])
    assert not any(isinstance(scene, Lobby) for scene in ann.app.stack)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["join", "hello"], "not an invitation"),
        (["host", "crownfall", "--players", "human,hard", "--bind", "127.0.0.1"], "no seat is for a friend"),
    ],
)
def test_a_wrong_command_opens_no_window(call, arguments, words):
    status, _, problem = call(*arguments)
    assert status == 2
    assert words in problem


def test_the_monkey_does_not_dial_what_it_has_typed(home):
    with socket.create_server(("127.0.0.1", 0)) as listener, closing(Monkey(home, 0)) as monkey:
        listener.setblocking(False)
        monkey.app.navigator.rejoin(f"127.0.0.1:{listener.getsockname()[1]}/AAAA-AAAA")
        monkey.tick()
        assert sitting_of(monkey).guest.failure.kind == "no-answer"
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_play_on_a_hosted_save_offers_to_host_it_again(windows, monkeypatch):
    ann, bob = windows.play(LEVEL)
    save = sitting_of(ann).server.slot.path
    ann.app.navigator.home()
    ann.app.store.writer.flush()
    monkeypatch.setenv("BOARDGAMES_HOME", str(ann.folder))
    monkeypatch.setattr(play, "open_window", lambda _store, _size, go_on: go_on(ann.app.navigator) or 0)
    assert main(["play", str(save)]) == 0
    ann.tick()
    assert "Play on here" in ann.labels()
    ann.click("Host again")
    windows.until(lambda: isinstance(ann.scene, FriendsScene) and ann.scene.client.may_move)
    ann.submit("end")
    windows.until(lambda: moves(bob) == ["end"])


def test_friends_leads_to_importing_a_pack(driver, tmp_path, monkeypatch):
    assert main(["export", "laser-chess/easy", "-o", str(tmp_path / "gift.zip")]) == 0
    monkeypatch.setattr(file_chooser, "places", lambda: {"Downloads": tmp_path})
    click_each(driver, "Friends", "Import a pack", "gift.zip")
    wait_for_process(driver, lambda: isinstance(driver.scene, PacksPage))
    assert [pack.id for pack in driver.scene.packs] == ["gift"]


def test_a_guest_who_left_before_the_end_rejoins_for_the_result(windows):
    ann, bob = windows.play(LEVEL)
    bob.click("Menu")
    bob.click("Leave")
    windows.until(lambda: "is away" in matter(ann))
    click_each(ann, "Menu", "Resign", "Resign")
    windows.until(lambda: isinstance(ann.scene, FriendsResult))
    bob.click("Rejoin")
    windows.until(lambda: isinstance(bob.scene, FriendsResult))
    assert bob.scene.headline == "You win!"
    bob.click("Home")
    assert "Rejoin" not in bob.labels() and "Your games" in bob.labels()
    assert [one.app.store.statistics.tally("laser-chess").won for one in (ann, bob)] == [0, 1]
