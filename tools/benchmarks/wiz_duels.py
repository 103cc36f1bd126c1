"""How well the Wiz-Duels bots read habits, and how little a habit can take from them."""

import time
from collections.abc import Iterator

from boardgames.engine.rng import Rng
from tests.games.wiz_duels.opponents import HABITS, best_habit_gain, habits_cited, no_habit, record_against
from tests.support.matches import level_names, level_of, match_of
from tools.benchmarks.figure import Figure


def _slowest_turn() -> float:
    """On the widest board, in a duel long enough to fill the bot's memory."""
    match, rng, slowest = match_of({"game": "wiz-duels", "columns": 9, "health": 99}), Rng("slowest"), 0.0
    while match.to_move is not None:
        if match.to_move:
            started = time.process_time()
            match.question("hard").answer()
            slowest = max(slowest, time.process_time() - started)
            match.play(rng.choice(match.legal_moves()))
        else:
            match.play_chance()
    return slowest


def figures(duels: int = 500) -> Iterator[Figure]:
    for habit in HABITS:
        wins, losses = record_against(habit, "hard", duels)
        name = habit.__name__.replace("_", " ")
        yield Figure(f"hard against {name}", 100 * wins / (wins + losses), "% of decided duels", at_least=85)
    cited = [cites for seed in range(duels) for cites in habits_cited(no_habit, seed)]
    yield Figure("hints that cite a habit against random play", 100 * sum(cited) / len(cited), "%", at_most=5)
    for name in level_names("wiz-duels"):
        if (level := level_of(name)).is_weighted:
            yield Figure(f"best habit's gain on normal, {name}", best_habit_gain(level), "health a round", at_most=0.05)
    yield Figure("hard's slowest turn", _slowest_turn(), "CPU s", at_most=1)
