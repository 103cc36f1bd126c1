import pytest

from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.minigames.rules.hockey import (
    GOAL_DEPTH,
    HALF_LENGTH,
    HALF_WIDTH,
    Hockey,
    Scored,
    Team,
)
from boardgames.games.bean_bandits.minigames.rules.minigame import Keys
from tests.games.bean_bandits.minigames.rules.test_minigames import place, run


@pytest.mark.parametrize(("seats", "sizes"), [(2, [1, 1]), (3, [2, 1]), (4, [2, 2])])
def test_teams_are_drawn_by_lot_and_a_lone_bean_keeps_a_narrower_goal(seats, sizes):
    games = [Hockey(range(1, seats + 1), Rng(seed)) for seed in range(12)]
    assert [len(games[0].members(team)) for team in Team] == sizes
    assert (games[0].mouth(Team.MOON) < games[0].mouth(Team.SUN)) == (seats == 3)
    assert {seat for game in games for seat in game.members(Team.MOON)} == set(games[0].seats)


@pytest.mark.parametrize("team", Team)
def test_a_goal_puts_the_whole_team_first_and_the_gem_back(team):
    game = Hockey((1, 2, 3, 4), Rng(1))
    assert game.ranking() == ((1, 2, 3, 4),)
    place(game.gem, (7 * team, 1.5), (8 * team, 0))
    assert [event.team for event in run(game, 20) if isinstance(event, Scored)] == [team]
    assert game.ranking() == (tuple(game.members(team)), tuple(game.members(Team(-team))))
    assert game.gem.position.x == 0


def test_nobody_reaches_the_gem_during_a_face_off():
    game = Hockey((1, 2), Rng(1))
    run(game, 119, {seat: Keys((team, 0)) for seat, team in game.teams.items()})
    assert [abs(bean.position.x) for bean in game.beans.values()] == pytest.approx([2.5, 2.5])


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_squeezed_out_of_the_rink(seed):
    game = Hockey((1, 2, 3, 4), Rng(seed))
    bots = {seat: game.bot(seat, 0.5, Rng(seat)) for seat in game.seats}
    while not game.over:
        game.step({seat: bot() for seat, bot in bots.items()})
        for body in (game.gem, *game.beans.values()):
            assert abs(body.position.x) < HALF_LENGTH + GOAL_DEPTH and abs(body.position.y) < HALF_WIDTH
