"""Seeded throws of every solid: whether each ends well, how long it takes to settle, and what it costs."""

import math
import statistics
import time
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from boardgames.engine.rng import Rng
from boardgames.physics.solids import SIDES, solid_of
from boardgames.physics.throw import HARDEST_FLICK, throw
from boardgames.physics.tray import RADIUS, Tray, jumbled
from boardgames.physics.tumble import FLAT
from tools.benchmarks.figure import Figure

TOUCHING = 0.5
"""pymunk lets resting shapes sink this far into each other, at most."""


class Trial(NamedTuple):
    dice: int
    escaped: bool
    overlapping: bool
    wrong_face: bool
    jostles: int
    settles_in: float
    cpu_seconds: float


def trial(sides: int, number: int) -> Trial:
    """One to nine dice in a tray of any shape. A third are clicks, a third flicks, a third the hardest flicks."""
    rng, solid = Rng("dice", sides, number), solid_of(sides)
    faces = [1 + rng.below(sides) for _ in range(1 + rng.below(9))]
    tray = Tray.shaped(rng.uniform(0.6, 4), len(faces))
    speed, heading = (0, rng.uniform(0, HARDEST_FLICK), 10 * HARDEST_FLICK)[number % 3], rng.uniform(0, math.tau)
    flick = (speed * math.cos(heading), speed * math.sin(heading)) if speed else None
    place = (rng.uniform(-0.6, 0.6) * tray.width, rng.uniform(-0.6, 0.6) * tray.height) if flick else (0, 0)
    hand = tray.handful(jumbled(len(faces), rng), place)

    started = time.process_time()
    thrown = throw(solid, faces, tray, hand, rng, flick)
    cpu_seconds = time.process_time() - started

    ends = [flight.pose_at(thrown.duration) for flight in thrown.flights]
    path = [pose[:2] for flight in thrown.flights for pose in flight.poses]
    return Trial(
        dice=len(faces),
        escaped=any(tray.nearest_inside(point, 0) != point for point in path)
        or any(tray.nearest_inside(end[:2], RADIUS - TOUCHING) != end[:2] for end in ends),
        overlapping=any(math.dist(a[:2], b[:2]) < 2 * RADIUS - TOUCHING for a, b in combinations(ends, 2)),
        wrong_face=[solid.read(end.rotation) for end in ends] != faces
        or any(solid.lean(end.rotation) > FLAT for end in ends),
        jostles=thrown.jostles,
        settles_in=thrown.duration,
        cpu_seconds=cpu_seconds,
    )


def figures(throws: int = 2000) -> Iterator[Figure]:
    for sides in SIDES:
        trials = [trial(sides, number) for number in range(throws)]
        faults = sum(one.escaped or one.overlapping or one.wrong_face for one in trials)
        settling = [one.settles_in for one in trials]
        jostles = 100 * sum(one.jostles for one in trials) / sum(one.dice for one in trials)
        cost = 1000 * statistics.median(one.cpu_seconds for one in trials)
        yield Figure(f"d{sides}: escaped, overlapping or wrong", faults, "throws", at_most=0)
        yield Figure(f"d{sides}: median time to settle", statistics.median(settling), "s", at_most=2)
        yield Figure(f"d{sides}: longest time to settle", max(settling), "s", at_most=4)
        yield Figure(f"d{sides}: jostles", jostles, "per 100 dice")
        yield Figure(f"d{sides}: median cost of a throw", cost, "CPU ms")
