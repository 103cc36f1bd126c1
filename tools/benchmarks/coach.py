"""How many planted blunders the coach finds, how many of `expert`'s moves it flags, and how long a review takes.

As a script, it takes the ids of the games to measure.
"""

import sys
import tempfile
import time
from itertools import chain, count, islice
from pathlib import Path

import pytest

from boardgames.engine.coach.review import finished, review_of
from tests.support import blunders, plug_ins
from tools.benchmarks.figure import Figure

FIRST_SEED = 100
"""The coach's numbers were set on lower ones."""
SAMPLES = {
    "laser-chess": (20, 20, 2),
    "wiz-duels": (40, 40, 3),
    "bean-bandits": (60, 60, 10),
    "crownfall": (20, 20, 2),
    "high-ground": (30, 30, 3),
    "breakthrough": (10, 10, 2),
}
"""Blunders and moves of `expert`'s, each from a game of its own; and how many of the first are reviewed whole."""


def figures(game_ids=SAMPLES):
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as site:
        plug_ins.register(patch, plug_ins.expose(Path(site), "breakthrough"))
        for game_id in game_ids:
            yield from _figures(game_id, *SAMPLES[game_id])


def _figures(game_id, to_plant, to_ask, to_review):
    games = [blunders.usual_game(game_id, FIRST_SEED + number) for number in range(to_ask)]
    more = (blunders.usual_game(game_id, seed) for seed in count(FIRST_SEED + to_ask))
    spoiled = list(islice(filter(None, map(blunders.planted, chain(games, more))), to_plant))
    title = games[0].game.title
    found = sum(bool(blunders.verdict(*each)) for each in spoiled)
    yield Figure(f"{title}: planted blunders found", found, f"of {to_plant}", at_least=0.9 * to_plant)
    flagged = sum(bool(blunders.verdict(*blunders.by_the_expert(match))) for match in games)
    yield Figure(f"{title}: expert's moves flagged", flagged, f"of {to_ask}", at_most=(to_ask - 1) // 10)

    shown, times = 0, []
    for match, start in spoiled[:to_review]:
        blunder = range(start, len(match.steps))
        match.advance()
        began = time.process_time()
        review = finished(review_of(match, [match.steps[start].seat])())
        times.append(time.process_time() - began)
        shown += any(moment.better and moment.index in blunder for moment in review.moments)
    yield Figure(f"{title}: blunder among the three moments", shown, f"of {to_review}")
    yield Figure(f"{title}: slowest of those reviews", max(times), "s", at_most=30)


if __name__ == "__main__":
    for figure in figures(sys.argv[1:] or SAMPLES):
        print(f"{figure.name}: {figure.value:.3g} {figure.unit}", flush=True)
