import math
from itertools import combinations, groupby

import pytest
from pymunk import Vec2d

from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.minigames.entrants import lantern_holders, places, ranked
from boardgames.games.bean_bandits.minigames.rules.arena import Bumped
from boardgames.games.bean_bandits.minigames.rules.dash import CoinTaken, Dash, Dashed
from boardgames.games.bean_bandits.minigames.rules.lockpick import Lockpick, Missed, Picked
from boardgames.games.bean_bandits.minigames.rules.minigame import PRESS, Keys, nearest_direction
from boardgames.games.bean_bandits.minigames.rules.stare import Caught, Mood, Stare
from boardgames.games.bean_bandits.minigames.rules.sumo import ROPED, Fell, RopeSnapped, Sumo

HOLD = Keys(held=True)


def run(game, ticks, keys=None):
    return [event for _ in range(ticks) for event in game.step(keys or {})]


def place(body, position, velocity=(0, 0)):
    body.position, body.velocity = position, velocity


def test_equal_results_share_a_rank():
    ranking = ranked({1: 4, 2: 9, 3: 9, 4: 0})
    assert ranking == ((2, 3), (1,), (4,))
    assert places(ranking) == {2: 1, 3: 1, 1: 3, 4: 4}


def test_everyone_first_has_a_lantern_unless_all_tie():
    assert lantern_holders(((2, 3), (1,))) == (2, 3)
    assert lantern_holders(((1, 2, 3),)) == ()


@pytest.mark.parametrize(
    ("angle", "direction"), [(0, (1, 0)), (22, (1, 0)), (23, (1, 1)), (90, (0, 1)), (-140, (-1, -1)), (350, (1, 0))]
)
def test_an_angle_snaps_to_eight_directions(angle, direction):
    assert nearest_direction(angle) == direction


@pytest.mark.parametrize("kind", [Sumo, Dash])
def test_beans_start_at_rest_evenly_round_a_circle(kind):
    beans = list(kind((1, 2, 3), Rng(1)).beans.values())
    assert [bean.position.length for bean in beans] == pytest.approx([3] * 3)
    assert [a.position.get_distance(b.position) for a, b in combinations(beans, 2)] == pytest.approx([3 * 3**0.5] * 3)
    assert all(bean.velocity.length == 0 for bean in beans)
    assert kind((1, 2, 3), Rng(2)).beans[1].position != beans[0].position


@pytest.mark.parametrize(("kind", "kept"), [(Sumo, 0.4), (Dash, 0.3)])
def test_speed_kept_over_a_second(kind, kept):
    game = kind((1, 2), Rng(1))
    place(game.beans[1], (0, 3), (1, 0))
    place(game.beans[2], (0, -3))
    run(game, 60)
    assert game.beans[1].velocity.x == pytest.approx(kept)


@pytest.mark.parametrize(("kind", "restitution"), [(Sumo, 0.9), (Dash, 0.81)])
def test_beans_bounce_off_each_other(kind, restitution):
    game = kind((1, 2), Rng(1))
    place(game.beans[1], (-0.51, 3), (2, 0))
    place(game.beans[2], (0.51, 3), (-2, 0))
    assert [event.seats for event in game.step({}) if isinstance(event, Bumped)] == [(1, 2)]
    assert game.beans[2].velocity.x == pytest.approx(2 * restitution)


class TestSumo:
    @pytest.mark.parametrize("direction", [(1, 0), (-1, 1)])
    def test_diagonals_push_no_harder(self, direction):
        game = Sumo((1, 2), Rng(1))
        game.step({1: Keys(direction)})
        assert game.beans[1].velocity.length == pytest.approx(8 / 60)

    @pytest.mark.parametrize("seed", range(5))
    def test_idle_beans_fall_together_when_the_edge_passes_them(self, seed):
        game = Sumo((1, 2, 3, 4), Rng(seed))
        assert run(game, 600) == [RopeSnapped()]
        assert game.radius == 3
        assert [type(event) for event in game.step({})] == [Fell] * 4
        assert game.over
        assert game.ranking() == ((1, 2, 3, 4),)

    def test_the_rope_holds_a_bean_that_runs_at_it_for_five_seconds(self):
        game = Sumo((1, 2), Rng(1))
        run(game, 299, {1: Keys((1, 0))})
        assert game.in_play(1)
        run(game, 60, {1: Keys((1, 0))})
        assert not game.in_play(1)

    def test_the_survivor_is_first_and_then_the_later_fall(self):
        game = Sumo((1, 2, 3), Rng(1))
        run(game, ROPED)
        for seat in (2, 1):
            assert not game.over
            place(game.beans[seat], (7, 0))
            game.step({})
        assert game.over
        assert game.ranking() == ((3,), (1,), (2,))
        assert [game.result(seat) for seat in (3, 1)] == ["Still standing", "Fell at 5.03 s"]


class TestDash:
    def test_a_dash_follows_the_arrow_which_starts_towards_the_centre(self):
        game = Dash((1, 2), Rng(1))
        inwards, arrow = -game.beans[1].position.normalized(), game.arrows[1]
        game.step({1: PRESS})
        assert game.beans[1].velocity == pytest.approx(inwards * 7 * 0.3 ** (1 / 60))
        run(game, 14)
        assert (game.arrows[1] - arrow) % 360 == pytest.approx(60)

    def test_presses_are_ignored_for_half_a_second(self):
        game = Dash((1, 2), Rng(1))
        assert [tick for tick in range(70) if Dashed(1) in game.step({1: PRESS})] == [0, 30, 60]

    def test_holding_the_key_is_not_pressing_it(self):
        assert run(Dash((1, 2), Rng(1)), 60, {1: HOLD}) == []

    def test_every_bean_in_reach_scores_the_coin(self):
        game = Dash((1, 2, 3), Rng(1))
        game.coins[:] = [Vec2d(0, 4), *[Vec2d(0, -4)] * 4]
        for seat, position in {1: (-0.89, 4), 2: (0.89, 4), 3: (0, 4.91)}.items():
            place(game.beans[seat], position)
        assert game.step({}) == [CoinTaken(0, Vec2d(0, 4), (1, 2))]
        assert game.ranking() == ((1, 2), (3,))

    def test_bodies_stay_in_the_room_and_coins_appear_clear_of_the_beans(self):
        game, rng, taken = Dash((1, 2, 3, 4), Rng(3)), Rng(4), 0
        while not game.over:
            for event in game.step({seat: PRESS for seat in game.seats if rng.random() < 0.2}):
                if isinstance(event, CoinTaken):
                    taken += 1
                    coin = game.coins[event.coin]
                    assert max(map(abs, coin)) <= 5
                    assert all(math.dist(coin, bean.position) >= 2 for bean in game.beans.values())
            assert all(max(map(abs, body.position)) < 5.8 for body in (game.boulder, *game.beans.values()))
        assert taken > 5
        assert len(game.coins) == 5
        assert game.boulder.position.length > 0


class TestStare:
    def test_moods_come_round_in_order_and_last_as_long_as_they_should(self):
        game, moods = Stare((1, 2), Rng(1)), []
        assert run(game, 120) == []  # His lie-in.
        while not game.over:
            moods.append(game.mood)
            game.step({})
        spells = [(mood, len(list(spell))) for mood, spell in groupby(moods)][:-1]
        cycle = [(Mood.SLEEP, 60, 180), (Mood.WARNING, 24, 24), (Mood.STARE, 60, 120)]
        for index, (mood, length) in enumerate(spells):
            expected, shortest, longest = cycle[index % 3]
            assert mood is expected
            assert shortest <= length <= longest

    def test_a_perfect_run_gains_on_every_tick_outside_a_stare(self):
        game = Stare((1, 2), Rng(1))
        while not game.over:
            game.step({1: Keys(held=game.mood is not Mood.STARE)})
        assert game.progress == {1: game.best_progress, 2: 0}
        assert game.score(1) == game.best_progress // 6

    def test_a_stare_costs_once_and_never_below_nothing(self):
        game = Stare((1, 2), Rng(1))
        for _ in range(2):
            while game.mood is not Mood.STARE:
                game.step({})
            game.progress.update({1: 300, 2: 30})
            assert run(game, 50, {1: HOLD, 2: HOLD}) == [Caught(1, 20), Caught(2, 5)]
            assert game.progress == {1: 180, 2: 0}
            while game.mood is Mood.STARE:
                game.step({})

    def test_progress_within_one_pace_is_a_tie(self):
        game = Stare((1, 2, 3), Rng(1))
        game.progress.update({1: 60, 2: 65, 3: 66})
        assert game.ranking() == ((3,), (1, 2))


class TestLockpick:
    @pytest.mark.parametrize(("off", "event"), [(-18.1, Missed), (-18, Picked), (18, Picked), (18.1, Missed)])
    def test_a_press_counts_within_18_degrees(self, off, event):
        game = Lockpick((1, 2), Rng(1))
        game.locks[1].notch, game.locks[1].needle = 10, (10 + off) % 360
        assert [type(event) for event in game.step({1: PRESS})] == [event]

    def test_a_miss_freezes_needle_and_key_for_half_a_second(self):
        game = Lockpick((1, 2), Rng(1))
        needle = game.locks[1].needle
        assert run(game, 30, {1: PRESS}) == [Missed(1)]
        assert game.locks[1].needle == needle
        game.step({})
        assert game.locks[1].needle == pytest.approx(needle + 3)

    def test_everyone_gets_the_same_notches_and_speeds_up(self):
        game, offsets = Lockpick((1, 2), Rng(1)), {1: [], 2: []}
        for seat, lock in game.locks.items():
            for _ in range(10):
                start = lock.needle = lock.notch + seat
                game.step({seat: PRESS})
                offsets[seat].append((lock.notch - start) % 360)
            assert lock.speed == 380
        assert offsets[1] == pytest.approx(offsets[2])
        assert all(120 <= offset <= 300 for offset in offsets[1])
