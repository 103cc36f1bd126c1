"""Whatever thinks or draws for a seat is given that seat's view, and never the state. Only Wiz-Duels has secrets."""

from unittest.mock import patch

import pytest

from boardgames.games.wiz_duels.bots import BOTS, normal
from boardgames.games.wiz_duels.hints import DuelTeacher
from boardgames.games.wiz_duels.state import Rolled
from boardgames.games.wiz_duels.view.board import DuelBoard
from boardgames.games.wiz_duels.view.panel_card import DuelCard
from boardgames.screens.menus.replays import watch
from tests.support.matches import match_of

SHORT = {"game": "wiz-duels", "health": 99, "max_rounds": 3}
FIRST_HAS_PLACED = ["roll 3 3 3 1 1", "place abc/de", "roll 3 4 1 2 2"]
GIVEN_TO_BOTS = []


def owners(*states):
    """The seats whose roll or placement can be read."""
    return {seat for state in states for seat, hand in enumerate(state.hands, start=1) if hand != (None, None)}


def spy(rules, view, rng):
    GIVEN_TO_BOTS.append(view)
    return normal(rules, view, rng)


@pytest.fixture
def bots_views(monkeypatch):
    monkeypatch.setitem(BOTS, "hard", spy)
    GIVEN_TO_BOTS.clear()
    return GIVEN_TO_BOTS


@pytest.fixture
def leaks(monkeypatch):
    """By method of the scene's parts, for each call: the other seats whose secrets it was given."""
    found = {"show": [], "animate": [], "narrate": []}

    def rollers(*events):
        return {event.seat for event in events if isinstance(event, Rolled) and event.faces}

    def in_step(step):
        is_reveal = step.after.history != step.before.history
        mover = set() if step.move == "?" or is_reveal else {step.before.seat}
        return owners(step.before, step.after) | rollers(*step.events) | mover

    def spy_on(kind, name, secrets_in):
        real = getattr(kind, name)

        def watched(part, given, *others):
            found[name].append((secrets_in(given) | owners(part.stage.shown, part.client.view)) - {part.client.seat})
            return real(part, given, *others)

        monkeypatch.setattr(kind, name, watched)

    spy_on(DuelBoard, "show", owners), spy_on(DuelBoard, "animate", in_step), spy_on(DuelCard, "narrate", rollers)
    return found


def assert_none(leaks):
    assert {name: set().union(*calls) for name, calls in leaks.items() if calls} == {name: set() for name in leaks}


def test_a_bot_is_given_its_view(bots_views):
    match_of(SHORT, players=["hard", "hard"]).advance()
    assert [owners(view) for view in bots_views] == [{1}, {2}] * 3


def test_a_bot_in_the_window_is_given_its_view(driver, bots_views):
    driver.play(SHORT, FIRST_HAS_PLACED, ["human", "hard"])
    assert [owners(view) for view in bots_views] == [{2}]


def test_a_hint_and_its_reason_are_given_the_view(driver, bots_views):
    driver.play(SHORT, FIRST_HAS_PLACED, ["normal", "human"])
    with patch.object(DuelTeacher, "foresee", autospec=True, side_effect=DuelTeacher.foresee) as foresee:
        driver.key("h")
        driver.settle()
    assert [owners(view) for view in bots_views] == [{2}]
    assert [owners(call.args[1]) for call in foresee.call_args_list] == [{2}]


@pytest.mark.parametrize("players", [["human", "normal"], ["normal", "human"], ["human", "human"]], ids="-".join)
def test_the_scene_is_given_the_view(driver, leaks, players):
    scene = driver.play(SHORT, players=players)
    for _ in range(3 * players.count("human")):
        if scene.controller.curtain.is_lingering:
            driver.click("Next round")
        if scene.controller.curtain.is_closed:
            driver.click("Open the curtain")
        driver.key("l")  # The last turn again.
        driver.settle(step=2)
        driver.click("Roll")
        driver.settle(step=2)
        driver.submit(scene.session.match.legal_moves()[0])
        driver.settle(step=2)
    assert scene.session.match.outcome
    assert_none(leaks)


@pytest.mark.parametrize("players", [["normal", "human"], ["human", "human"], ["normal", "normal"]], ids="-".join)
def test_a_replay_is_given_the_view(driver, leaks, players):
    played = match_of(SHORT, players=["normal", "normal"])
    played.advance()
    watch(driver.app, match_of(SHORT, played.moves, players), None)
    scene = driver.scene
    driver.wait_until(lambda: scene.stage.shown_steps == len(played.moves), step=1)
    assert len(leaks["animate"]) == len(played.moves)
    assert_none(leaks)
