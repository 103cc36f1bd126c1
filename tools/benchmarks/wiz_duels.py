"""How well the Wiz-Duels bots read habits and use high magic, and what tells, spells and advice are worth."""

import statistics
import time
from collections.abc import Iterator

from boardgames.engine.rng import Rng
from boardgames.games.wiz_duels.spells import STANDARD
from boardgames.games.wiz_duels.wizards import WIZARDS
from tests.games.wiz_duels.opponents import (
    HABITS,
    TRIALS_OF_ADVICE,
    best_habit_gain,
    habits_cited,
    no_habit,
    reader_of,
    record_against,
    rounds_to_name,
    score,
    worth_of_spell,
)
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


def _share(wins: int, losses: int, _draws: int) -> float:
    return 100 * wins / (wins + losses)


def _high_magic(duels: int) -> Iterator[Figure]:
    level, unit = "wiz-duels/high-magic", "% of decided duels"
    ends = score(level, "normal", "random", 2 * duels)
    yield Figure("normal against random, high-magic", _share(*ends), unit, at_least=90)
    yield Figure("drawn by normal and random, high-magic", 100 * ends[2] / sum(ends), "%", at_most=8)
    ends = score(level, "hard", "normal", 2 * duels)
    yield Figure("hard against normal, high-magic", _share(*ends), unit, at_least=65, at_most=90)
    for name in STANDARD:
        won, cast = worth_of_spell(name, 2 * duels)
        yield Figure(f"{name} against no spell", 100 * won, unit, at_most=58)
        yield Figure(f"{name} is cast", 100 * cast, "% of duels", at_least=1)


def _tells_and_advice(duels: int) -> Iterator[Figure]:
    for name in WIZARDS:
        wins, _, _ = score("wiz-duels/classic", reader_of(name, after=3), name, duels)
        yield Figure(f"reading {name} from round 4", 100 * wins / duels, "% of duels", at_least=85)
        rounds = statistics.median(rounds_to_name(name, seed) for seed in range(max(1, duels // 50)))
        yield Figure(f"telling {name} from the others", rounds, "rounds, median", at_most=4)
    for advice, (level, follower, other, rival) in TRIALS_OF_ADVICE.items():
        for words, bot in (("following", follower), ("ignoring", other)):
            yield Figure(f"{words} {advice.name}", _share(*score(level, bot, rival, duels)), "% of decided duels")


def figures(duels: int = 500) -> Iterator[Figure]:
    for habit in HABITS:
        wins, losses = record_against(habit, "hard", duels)
        name = habit.__name__.replace("_", " ")
        yield Figure(f"hard against {name}", 100 * wins / (wins + losses), "% of decided duels", at_least=85)
    cited = [cites for seed in range(duels) for cites in habits_cited(no_habit, seed)]
    yield Figure("hints that cite a habit against random play", 100 * sum(cited) / len(cited), "%", at_most=5)
    for name in level_names("wiz-duels"):
        if (level := level_of(name)).is_weighted and level.is_classic:
            yield Figure(f"best habit's gain on normal, {name}", best_habit_gain(level), "health a round", at_most=0.05)
    yield Figure("hard's slowest turn", _slowest_turn(), "CPU s", at_most=1)
    yield from _high_magic(duels)
    yield from _tells_and_advice(duels)
