import pytest

from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.minigames.rules.barrels import Barrels, Dropped, Smashed
from boardgames.games.bean_bandits.minigames.rules.minigame import Keys
from tests.games.bean_bandits.minigames.rules.test_minigames import run

DROP = Keys((0, 1))


@pytest.mark.parametrize(("seats", "hearts"), [(2, 3), (3, 5), (4, 7)])
def test_one_bean_drawn_by_lot_faces_the_rest_who_win_by_lasting(seats, hearts):
    games = [Barrels(range(1, seats + 1), Rng(seed)) for seed in range(20)]
    assert {game.thrower for game in games} == set(games[0].seats)
    game = games[0]
    run(game, 1500)
    assert (game.over, game.hearts, game.ranking()) == (True, hearts, (tuple(game.runners), (game.thrower,)))


def test_barrels_wait_two_seconds_and_then_for_the_reload():
    game = Barrels((1, 2), Rng(1))
    assert [tick for tick in range(1, 220) if Dropped(game.thrower) in game.step({game.thrower: DROP})] == [
        120,
        168,
        216,
    ]


def test_a_barrel_dropped_on_the_run_flies_sideways():
    game = Barrels((1, 2), Rng(1))
    run(game, 100)
    run(game, 22, {game.thrower: Keys((-1, 1))})
    assert game.barrels[0].body.velocity.x < -6


def test_the_thrower_wins_at_once_with_the_last_heart_and_a_dazed_runner_is_spared():
    game = Barrels((1, 2), Rng(1))
    game.beans[game.runners[0]].x = game.beans[game.thrower].x
    hits = []
    while not game.over:
        hits += [game.tick for event in game.step({game.thrower: DROP}) if isinstance(event, Smashed) and event.seats]
    assert (len(hits), hits[-1], game.ranking()) == (3, game.tick, ((game.thrower,), tuple(game.runners)))
    assert hits[1] - hits[0] >= 60
