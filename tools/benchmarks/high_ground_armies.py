"""Searches a draft of The High Ground for an army that beats the field.

    python -m tools.benchmarks.high_ground_armies [LEVEL] [--games N] [--seed N]

The field is every army that the draft can end with, each as likely as the next. `normal` places and plays both sides,
in a random order of picks, and an army takes each seat in turn. Every army plays `--games` games; then the better third
plays three times as many, and so on down to five. The best of many looks better than it is, so those five are measured
again on fresh seeds, and only that last figure counts.
"""

import argparse
from itertools import combinations_with_replacement

from boardgames.engine.bitboards import bits_of
from boardgames.engine.rng import Rng
from boardgames.engine.simulation import interval
from boardgames.games.high_ground.bots import normal
from boardgames.games.high_ground.bots.evaluation import Evaluator
from boardgames.games.high_ground.draft import funds_left, is_complete
from boardgames.games.high_ground.rules import HighGround
from tests.support.matches import level_of
from tools.benchmarks.figure import Figure
from tools.benchmarks.high_ground_levels import last_position

FINALISTS = 5
FINAL_GAMES = 500


def field_of(rules):
    draft = rules.level.draft
    offer = [rules.kinds[name] for name in rules.on_offer(rules.start(), 1)]
    armies = (army for size in range(1, draft.units + 1) for army in combinations_with_replacement(offer, size))
    return [
        army
        for army in armies
        if max(map(army.count, army)) <= draft.per_class
        and (funds_left(draft, list(army)) or 0) >= 0
        and is_complete(draft, rules.kinds, list(army))
    ]


def commander(army, rng):
    picks = rng.shuffled(army)

    def bot(rules, state, rng):
        if state.round:
            return normal(rules, state, rng)
        kind, free = picks.pop(), bits_of(rules.free_home_cells(state, state.seat))
        return [rules.notation.deploy(kind.name, Evaluator(rules, state, rng).places_for(state, kind, free)[0])]

    return bot


def wins(rules, army, field, games, *seed):
    won = 0
    for number in range(games):
        rng, seat = Rng(*seed, number, *(kind.name for kind in army)), 1 + number % 2
        bots = [commander(army, rng), commander(rng.choice(field), rng)]
        won += last_position(rules, bots if seat == 1 else bots[::-1], rng).outcome.winners == (seat,)
    return won


def best_armies(rules, games, seed):
    """The finalists, best first, each with its wins of `FINAL_GAMES` fresh games."""
    field = field_of(rules)
    armies, totals = list(field), dict.fromkeys(field, 0)
    while len(armies) > FINALISTS:
        for army in armies:
            totals[army] += wins(rules, army, field, games, seed, "search", len(armies))
        armies = sorted(armies, key=totals.__getitem__, reverse=True)[: max(FINALISTS, len(armies) // 3)]
        games = min(3 * games, FINAL_GAMES // 2)
    confirmed = [(army, wins(rules, army, field, FINAL_GAMES, seed, "confirm")) for army in armies]
    return sorted(confirmed, key=lambda entry: entry[1], reverse=True)


def figures():
    [(_, won), *_] = best_armies(HighGround(level_of("high-ground/war-chest")), games=14, seed=4)
    yield Figure("The High Ground: war-chest's best army beats the field", 100 * won / FINAL_GAMES, "%", at_most=62)


def main():
    parser = argparse.ArgumentParser(description="Search a draft for its best army.")
    parser.add_argument("level", nargs="?", default="war-chest")
    parser.add_argument("--games", type=int, default=14, help="for each army in the first pass")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rules = HighGround(level_of(f"high-ground/{arguments.level}"))
    print(f"{len(field_of(rules))} armies", flush=True)
    for army, won in best_armies(rules, arguments.games, arguments.seed):
        low, high = interval(won, FINAL_GAMES)
        names = ", ".join(kind.name for kind in army)
        print(f"{names}: {won} of {FINAL_GAMES}, {won / FINAL_GAMES:.0%} ({low:.0%} to {high:.0%})")


if __name__ == "__main__":
    main()
