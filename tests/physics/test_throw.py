import math
import statistics
from itertools import combinations, pairwise

import pytest

from boardgames.engine.rng import Rng
from boardgames.physics.rotations import angle_between
from boardgames.physics.solids import SIDES, solid_of
from boardgames.physics.throw import HARDEST_FLICK, throw
from boardgames.physics.tray import RADIUS, Tray, jumbled
from boardgames.physics.tumble import FLAT, STEP
from tools.benchmarks.dice import trial


def thrown(faces, seed=0, sides=6, flick=None, tray=None):
    rng, tray = Rng(seed), tray or Tray()
    return throw(solid_of(sides), faces, tray, tray.handful(jumbled(len(faces), rng)), rng, flick)


@pytest.mark.parametrize("sides", SIDES)
def test_throws_end_apart_inside_the_tray_on_the_logged_faces_and_soon(sides):
    trials = [trial(sides, number) for number in range(24)]
    assert not [one for one in trials if one.escaped or one.overlapping or one.wrong_face]
    assert statistics.median(one.settles_in for one in trials) <= 2
    assert max(one.settles_in for one in trials) <= 4


def test_dice_start_overlapping():
    starts = [flight.pose_at(0) for flight in thrown([1] * 5).flights]
    assert all(math.dist(a[:2], b[:2]) < 2 * RADIUS for a, b in combinations(starts, 2))


def test_the_faces_do_not_change_the_path():
    ones, others = thrown([1, 1, 1]), thrown([6, 2, 4])
    assert [flight.poses for flight in ones.flights] == [flight.poses for flight in others.flights]


@pytest.mark.parametrize("sides", [4, 6, 20])
def test_a_die_never_snaps_from_the_hand_to_its_last_frame(sides):
    for flight in thrown([1, 2, 3, 4], sides=sides).flights:
        rotations = [flight.pose_at(step * STEP).rotation for step in range(len(flight.poses) + 5)]
        turns = [angle_between(before, now) for before, now in pairwise(rotations)]
        assert angle_between(rotations[0], flight.poses[0].rotation) < 1e-6
        assert max(turns) < math.radians(15)
        assert max(turns[-15:]) < math.radians(0.5)


@pytest.mark.parametrize("flick", [(900, 0), (-900, 0), (0, 900), (0, -900)])
def test_a_flick_throws_every_die_its_way(flick):
    for flight in thrown([1, 2, 3], flick=flick).flights:
        start, soon = flight.pose_at(0), flight.pose_at(0.1)
        assert ((soon.x - start.x) * flick[0] + (soon.y - start.y) * flick[1]) / 900 > RADIUS


def test_a_harder_impact_is_louder():
    def first_clack(speed):
        impacts = thrown([1], flick=(speed, 0), tray=Tray(300, 300)).impacts
        return next(impact.strength for impact in impacts if not impact.is_on_table)

    assert 0 < first_clack(550) < first_clack(800) < first_clack(HARDEST_FLICK) <= 1


def test_a_leaning_die_is_jostled_and_tumbles_again():
    cramped, cube = Tray.shaped(1, 9), solid_of(6)
    jostled = next(one for seed in range(99) if (one := thrown([3] * 9, seed, tray=cramped)).jostles)
    halts = [
        (flight, step)
        for flight in jostled.flights
        for step, (before, now, onward) in enumerate(zip(*(flight.poses[n:] for n in range(3)), strict=False), start=1)
        if math.dist(before[:2], now[:2]) < 0.01 and onward.height > now.height == 0
    ]
    assert any(cube.lean(flight.poses[step].rotation) > FLAT for flight, step in halts)
    assert all(cube.lean(flight.poses[-1].rotation) <= FLAT for flight in jostled.flights)
