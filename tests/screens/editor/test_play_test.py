"""A play-test's win is offered as the solution only if it will hold."""

import pytest

from boardgames.engine.editing.review import solution_fault
from boardgames.engine.rng import Rng
from tests.support.editing import open_editor, own_level

SKIRMISH = {
    "game": "high-ground",
    "board": ["0 0 0 0 0 0 0"] * 7,
    "blue": {"c1": "soldier", "d1": "soldier", "e1": "soldier"},
    "red": {"d7": "soldier"},
}
KEEP = "Keep your win as the solution"


def win_and_go_back(driver, seed):
    """Returns the person's moves."""
    match, rng = driver.match, Rng(seed)
    while match.to_move:
        bot = match.game.bots.load()["normal"]
        driver.force(*bot(match.rules, match.view(1), rng), advance=True)
    driver.wait_until(lambda: "Back to editor" in driver.labels())
    assert match.outcome.winners == (1,)
    driver.click("Back to editor")
    driver.tick()
    return [step.move for step in match.steps if step.seat == 1]


@pytest.mark.parametrize("restarts", range(3))
def test_a_win_against_a_bot_that_breaks_ties_from_the_seed_holds(driver, home, restarts):
    editor = open_editor(driver, own_level(home, SKIRMISH))
    driver.click("Play")
    for _ in range(restarts):
        driver.click("Menu")
        driver.click("Restart")
    moves = win_and_go_back(driver, restarts)
    driver.click(KEEP)
    assert editor.draft.data["solution"] == moves
    assert solution_fault(editor.draft.game, editor.draft.playable) == ""


def test_a_win_that_would_not_hold_is_not_offered(driver, home):
    open_editor(driver, own_level(home, SKIRMISH))
    driver.click("Play")
    driver.match.seed = 1  # As in a game taken over from its replay.
    win_and_go_back(driver, 0)
    assert KEEP not in driver.labels()


def test_dice_differ_from_test_to_test(driver):
    open_editor(driver, "wiz-duels/classic")
    seeds = set()
    for _ in range(2):
        driver.click("Play")
        seeds.add(driver.match.seed)
        driver.click("Menu")
        driver.click("Back to editor")
    assert len(seeds) == 2
