"""The end of a game: the winner's picture, the standings and the facts."""

import pytest

from boardgames.games import CATALOG
from boardgames.screens.match.result import ResultScreen
from tests.support.matches import level_of, match_of


def result_of(driver, level, moves, players=None):
    driver.play(level, moves, players)
    driver.wait_until(lambda: isinstance(driver.scene, ResultScreen), step=1)
    return driver.scene


@pytest.mark.parametrize("game_id", CATALOG)
def test_every_seat_is_placed_with_the_winners_first(driver, game_id):
    played = match_of(game_id, players=["random"] * len(level_of(game_id).default_players()), seed=2)
    played.advance()
    places = result_of(driver, game_id, played.moves).standings.places
    assert sorted(standing.seat for _, standing in places) == list(range(1, len(played.players) + 1))
    firsts = [standing.seat for place, standing in places if place == 1]
    assert firsts == list(played.outcome.winners or range(1, len(played.players) + 1))
    assert [standing.score for _, standing in places[len(firsts) :]] == sorted(
        (standing.score for _, standing in places[len(firsts) :]), reverse=True
    )


def test_a_battle_is_pictured_by_the_piece_that_did_most(driver):
    level = {"game": "laser-chess", "board": ["...C....", *["........"] * 6, "G..T...."], "hp": {"d8": 1}}
    standings = result_of(driver, level, ["d1xd8"]).standings
    assert [(place, one.picture, one.words) for place, one in standings.places] == [
        (1, "laser-chess/tank", "2 pieces left"),
        (2, "laser-chess/command", "0 pieces left"),
    ]
    assert standings.facts == ["The squad's hardest hitter: tank, 1 damage."]


def test_the_way_on_is_the_largest_button_and_two_at_most_stand_beside_it(driver):
    played = match_of("laser-chess/easy", players=["normal", "random"], seed=1)
    played.advance()
    result_of(driver, "laser-chess/easy", played.moves, ["human", "classic"])
    assert driver.labels() == ["Next level", "Review", "Again", "Home", "Look at the board"]
    best, *others = driver.scene.controls.declared
    assert best.default and all(best.rect.w > 1.5 * other.rect.w and best.rect.h > other.rect.h for other in others)
    assert [other.label for other in others if other.rect.centery == best.rect.centery] == ["Review", "Again"]
