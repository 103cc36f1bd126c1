"""The menu during a game."""

import pytest

from boardgames.engine.replay_cursor import TAKEN_OVER_OPTION


@pytest.mark.parametrize("level", ["laser-chess/easy", "crownfall/tutorial", "crownfall/long-road"])
def test_the_same_luck_is_not_offered_where_there_is_none(driver, level):
    driver.play(level)
    driver.click("Menu")
    assert "Restart" in driver.labels() and "Same luck" not in driver.labels()


def test_the_same_luck_deals_the_same_cards_and_a_restart_has_its_own(driver):
    driver.play("crownfall/open-field", seed=7)
    first = driver.match
    for label, is_same in (("Same luck", True), ("Restart", False)):
        driver.click("Menu")
        driver.click(label)
        driver.settle()
        assert driver.match is not first and (driver.match.seed == 7) == is_same
        assert not is_same or driver.match.moves == first.moves != []


def test_a_game_taken_over_cannot_promise_the_luck_that_it_began_with(driver):
    driver.play("crownfall/open-field", options={TAKEN_OVER_OPTION: "0"})
    driver.click("Menu")
    assert "Restart" in driver.labels() and "Same luck" not in driver.labels()
