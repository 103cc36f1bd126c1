"""How many planted blunders the coach finds, how many of `expert`'s moves it flags, and how whole reviews go.

As a script, it takes `verdicts` or `reviews`, and the ids of the games to measure.
"""

import sys
import tempfile
import time
from functools import cache
from itertools import count, islice
from pathlib import Path

import pytest

from boardgames.engine.coach.review import review_of
from boardgames.engine.worker import finished
from tests.support import blunders, plug_ins
from tools.benchmarks.figure import Figure

FIRST_SEED = 100
"""The coach's numbers were set on lower ones."""
SAMPLES = {
    "laser-chess": (20, 2),
    "wiz-duels": (30, 2),
    "bean-bandits": (50, 10),
    "crownfall": (24, 2),
    "high-ground": (20, 2),
    "breakthrough": (10, 2),
}
"""Blunders, and as many moves of `expert`'s, each from a game of its own; and how many are reviewed whole."""

usual_game = cache(blunders.usual_game)


def games(game_id):
    return (usual_game(game_id, seed) for seed in count(FIRST_SEED))


def spoiled_games(game_id, wanted):
    return islice(filter(None, map(blunders.planted, games(game_id))), wanted)


def verdicts(game_id):
    size = SAMPLES[game_id][0]
    found = sum(bool(blunders.verdict(*each)) for each in spoiled_games(game_id, size))
    yield Figure(f"{game_id}: planted blunders found", found, f"of {size}", at_least=0.9 * size)
    flagged = sum(bool(blunders.verdict(*blunders.by_the_expert(match))) for match in islice(games(game_id), size))
    yield Figure(f"{game_id}: expert's moves flagged", flagged, f"of {size}", at_most=(size - 1) // 10)


def reviews(game_id):
    shown, judged, decisions, times = 0, 0, 0, []
    for match, start in spoiled_games(game_id, SAMPLES[game_id][1]):
        blunder = range(start, len(match.steps))
        match.advance()
        began = time.process_time()
        review = finished(review_of(match, [match.steps[start].seat])())
        times.append(time.process_time() - began)
        shown += any(moment.better and moment.index in blunder for moment in review.moments)
        judged, decisions = judged + review.judged, decisions + review.decisions
    yield Figure(f"{game_id}: blunder among the three moments", shown, f"of {len(times)}")
    yield Figure(f"{game_id}: decisions judged", judged, f"of {decisions}")
    yield Figure(f"{game_id}: slowest review", max(times), "s", at_most=30)


def figures(parts=(verdicts, reviews), game_ids=SAMPLES):
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as site:
        plug_ins.register(patch, plug_ins.expose(Path(site), "breakthrough"))
        for game_id in game_ids:
            for part in parts:
                yield from part(game_id)


if __name__ == "__main__":
    for figure in figures([{"verdicts": verdicts, "reviews": reviews}[sys.argv[1]]], sys.argv[2:] or SAMPLES):
        print(f"{figure.name}: {figure.value:.3g} {figure.unit}", flush=True)
