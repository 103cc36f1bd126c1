"""How well the Wiz-Duels bots read habits and use high magic, and what tells, spells and advice are worth."""

import statistics
import time
from collections.abc import Iterator
from itertools import product

from boardgames.engine.campaign.playing import at_worst
from boardgames.engine.rng import Rng
from boardgames.engine.simulation import interval
from boardgames.games.wiz_duels.bots import BOTS
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.spells import STANDARD
from boardgames.games.wiz_duels.wizards import WIZARDS
from tests.games.wiz_duels.opponents import (
    HABITS,
    ORDERS,
    TRIALS_OF_ADVICE,
    bait_s_gain,
    best_habit_gain,
    from_the_left,
    habits_cited,
    mirror,
    no_habit,
    opening,
    paired_score,
    played_out,
    reader_of,
    record_against,
    rounds_to_name,
    score,
    sloppy,
    tell_finder,
    worth_of_spell,
)
from tests.support.campaigns import campaign_of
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


def ladder(duels: int) -> Iterator[Figure]:
    level = "wiz-duels/high-magic"
    yield _rate(
        "hard against normal, high-magic", *paired_score(level, "hard", "normal", 2 * duels), at_least=65, at_most=90
    )
    yield _rate("expert against hard, high-magic", *paired_score(level, "expert", "hard", duels))


def _high_magic(duels: int) -> Iterator[Figure]:
    level, unit = "wiz-duels/high-magic", "% of decided duels"
    ends = score(level, "normal", "random", 2 * duels)
    yield Figure("normal against random, high-magic", _share(*ends), unit, at_least=90)
    yield Figure("drawn by normal and random, high-magic", 100 * ends[2] / sum(ends), "%", at_most=8)
    yield from ladder(duels)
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


def _rate(name: str, wins: int, losses: int, *_draws: int, **limits: float) -> Figure:
    low, high = interval(wins, wins + losses)
    return Figure(f"{name} ({wins} to {losses}, {low:.1%} to {high:.1%})", 100 * wins / (wins + losses), "%", **limits)


def baits(duels: int) -> Iterator[Figure]:
    """Every opening of two to four rounds is tried briefly, and the most dangerous are played out, on other seeds."""
    words = ["".join(letters) for rounds in (1, 2, 3) for letters in product("LM", *[ORDERS] * rounds)]
    words += [letters * times + last for letters in ("L", "LR", "LMR") for times in (2, 4) for last in ORDERS]
    ranked = sorted(words, key=lambda word: -bait_s_gain(opening(*word), len(word), max(2, duels // 200)))
    bots = {f"opening {word}, of {len(words)}": opening(*word) for word in dict.fromkeys(["LRR", *ranked[:3]])}
    bots |= {"mirror": mirror(), "mirror after two rounds of habit": mirror(from_the_left, 2)}
    for name, bot in bots.items():
        yield _rate(f"{name} against hard", *paired_score("wiz-duels/classic", bot, "hard", duels), at_most=58)


def habits(duels: int) -> Iterator[Figure]:
    for habit in HABITS:
        name = habit.__name__.replace("_", " ")
        yield _rate(f"hard against {name}", *record_against(habit, "hard", duels), at_least=85)
    yield _rate("hard against same columns, sloppily", *record_against(sloppy(HABITS[0]), "hard", duels), at_least=75)
    ends = [score("wiz-duels/classic", "hard", name, max(2, duels // 10)) for name in WIZARDS]
    yield _rate("hard against the ten wizards", *map(sum, zip(*ends, strict=True)), at_least=85)


def tower(duels: int) -> Iterator[Figure]:
    loaded = campaign_of("wiz-duels/tower")
    for mission in loaded.campaign.missions:
        rules = WizDuels(at_worst(loaded, mission).level(mission), 2)
        for name, bot in (("normal", BOTS["normal"]), ("finding the tell", tell_finder(mission.id))):
            ends = (played_out(rules, (bot, BOTS[mission.id]), 1000 + seed) for seed in range(duels))
            wins = sum(end.outcome.winners == (1,) for end in ends)
            yield _rate(f"{name} in {rules.level.name}", wins, duels - wins)


def figures(duels: int = 500) -> Iterator[Figure]:
    yield from habits(duels)
    yield from baits(2 * duels)
    yield from tower(duels)
    cited = [cites for seed in range(duels) for cites in habits_cited(no_habit, seed)]
    yield Figure("hints that cite a habit against random play", 100 * sum(cited) / len(cited), "%", at_most=5)
    for name in level_names("wiz-duels"):
        if (level := level_of(name)).is_weighted and level.is_classic:
            yield Figure(f"best habit's gain on normal, {name}", best_habit_gain(level), "health a round", at_most=0.05)
    yield Figure("hard's slowest turn", _slowest_turn(), "CPU s", at_most=1)
    yield from _high_magic(duels)
    yield from _tells_and_advice(duels)
