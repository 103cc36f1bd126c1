import pytest

from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.minigames.rules.bats import GATES, HALF_HEIGHT, Bats, Crashed, GemCaught
from boardgames.games.bean_bandits.minigames.rules.minigame import Keys
from tests.games.bean_bandits.minigames.rules.test_minigames import run


def test_a_bat_hovers_at_first_and_then_climbs_or_dives_within_the_cave():
    game = Bats((1, 2), Rng(1))
    run(game, 120, {1: Keys(held=True)})
    assert [rider.y for rider in game.riders.values()] == [-HALF_HEIGHT, 0]
    run(game, 120)
    assert game.riders[2].y == HALF_HEIGHT


@pytest.mark.parametrize(
    ("off", "gems", "events", "after"),
    [(0.6, 2, [GemCaught(1)], 3), (-1.1, 2, [], 2), (1.7, 2, [Crashed(1, 1)], 1), (-1.7, 0, [Crashed(1, 0)], 0)],
)
def test_a_gap_gives_a_gem_in_its_middle_and_its_rocks_take_one(off, gems, events, after):
    game = Bats((1, 2), Rng(1))
    rider, gate = game.riders[1], game.gates[0]
    rider.x, rider.y, rider.gems = gate.x, gate.y + off, gems
    assert (game.step({}), game.score(1)) == (events, after)


def test_the_last_in_the_file_meets_every_gap_too():
    game = Bats((1, 2, 3, 4), Rng(1))
    run(game, 60 * game.seconds)
    assert [rider.next_gate for rider in game.riders.values()] == [GATES] * 4
