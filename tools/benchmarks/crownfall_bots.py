"""Crownfall's ladder of bots, and what the worst levels cost them.

    python -m tools.benchmarks.crownfall_bots A B [--games 40] [--first 0]     A's wins against B
    python -m tools.benchmarks.crownfall_bots                                  times on the worst levels

Each deal is played twice, with the seats changed, and the deals go round four levels.
"""

import argparse
import resource
import time
from collections import defaultdict
from itertools import count, islice
from statistics import mean

from boardgames.engine.rng import Rng
from boardgames.games.crownfall.bots import BOTS
from boardgames.games.crownfall.bots.crown_search import crown_threat
from tests.games.crownfall.boards import deal
from tests.games.crownfall.bots.worst_levels import WORST_LEVELS
from tests.support.matches import match_of
from tools.benchmarks.campaigns import spread
from tools.benchmarks.figure import Figure

LEVELS = ("open-field", "tourney", "pillars", "wide-field")
THINKERS = {name: bot for name, bot in BOTS.items() if name != "random"} | {
    "the warning": lambda rules, state, _: crown_threat(rules, state)
}


def timed(think, *arguments):
    start = time.process_time()
    return think(*arguments), time.process_time() - start


def game(first, second, number, seconds):
    """Whether the first wins."""
    match, seat = match_of(f"crownfall/{LEVELS[number // 2 % len(LEVELS)]}", seed=number // 2), 2 - number % 2
    while deal(match).to_move:
        bot = first if match.to_move == seat else second
        plan, taken = timed(BOTS[bot], match.rules, match.state, Rng(number, len(match.steps)))
        seconds[bot].append(taken)
        match.replay(plan)
    return match.outcome.winners == (seat,)


def late_positions():
    """Turns of three or four plays on a bundled level, where a bot thinks longest."""
    for seed in count():
        match = match_of("crownfall/tourney", players=["normal"] * 2, seed=seed)
        match.advance()
        dealt = (step.after for step in match.steps if not step.seat and match.rules.to_move(step.after))
        yield from ((match.rules, state) for state in dealt if state.plays_left >= 3)


def usual_slowest(think, positions):
    """Of as many of them as it gets through in a few seconds."""
    times = []
    for rules, state in positions:
        if sum(times) < 4:
            times.append(timed(think, rules, state, Rng(0))[1])
    return max(times)


def worst_cases():
    usual, worst = list(islice(late_positions(), 30)), [deal(match_of(level)) for level in WORST_LEVELS.values()]
    for name, think in THINKERS.items():
        slowest = max(timed(think, match.rules, match.state, Rng(0))[1] for match in worst)
        yield Figure(f"crownfall, {name} on the worst level", slowest, "s", usual_slowest(think, usual), at_most=3)
    yield Figure("crownfall, memory after those", resource.getrusage(0).ru_maxrss / 1024, "MB", at_most=300)


def figures():
    yield from worst_cases()
    for first, second, most in (("normal", "reckless", None), ("hard", "normal", 90), ("expert", "hard", None)):
        wins = [game(first, second, number, defaultdict(list)) for number in range(1000, 1040)]
        label = f"crownfall, {first} beats {second} ({spread(wins)})"
        yield Figure(label, 100 * mean(wins), "%", at_least=65, at_most=most)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bots", nargs="*")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    given = parser.parse_args()
    if not given.bots:
        for figure in worst_cases():
            print(f"{figure.name:<46}{figure.value:7.3f} {figure.unit}, usually {figure.baseline or 0:.3f}", flush=True)
        return
    wins, seconds = [], defaultdict(list)
    for number in range(given.first, given.first + given.games):
        wins.append(game(*given.bots, number, seconds))
        times = "; ".join(f"{bot} {mean(each):.2f} s a turn, {max(each):.2f} at most" for bot, each in seconds.items())
        print(f"{sum(wins)} of {len(wins)} ({spread(wins)}); {times}", flush=True)


if __name__ == "__main__":
    main()
