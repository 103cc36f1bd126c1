from collections import Counter

import pytest

from boardgames.engine.rng import Rng
from boardgames.games.wiz_duels.bots import BOTS
from boardgames.games.wiz_duels.bots.equilibrium import CERTAIN
from boardgames.games.wiz_duels.bots.prediction import forecast
from boardgames.games.wiz_duels.bots.trust import account
from boardgames.games.wiz_duels.notation import placement_of
from tests.games.wiz_duels.opponents import (
    HABITS,
    bait_s_gain,
    best_habit_gain,
    from_the_left,
    habits_cited,
    mirror,
    no_habit,
    opening,
    record_against,
)
from tests.support.matches import level_of, match_of

LONG = {"game": "wiz-duels", "health": 99}
ROLL = "roll 4 4 1 1 1"


def choices(bot, match, count):
    view = match.view(match.to_move)
    return Counter(BOTS[bot](match.rules, view, Rng(seed))[0] for seed in range(count))


def after_rounds(*first_seat_s):
    """Seat 2 is to place two red dice and three blue."""
    rounds = [move for place in first_seat_s for move in (ROLL, f"place {place}", ROLL, "place ae/bcd")]
    return match_of(LONG, [*rounds, ROLL, "place ab/abc", ROLL])


@pytest.mark.parametrize("habit", HABITS)
def test_hard_beats_a_habit(habit):
    """One that takes four rounds to show leaves too few of `classic`'s eight to earn full trust."""
    level = "wiz-duels/classic" if habit in HABITS[:3] else {"game": "wiz-duels", "health": 20}
    wins, losses = record_against(habit, "hard", 30 if habit in HABITS[:3] else 15, level)
    assert wins / (wins + losses) >= 0.85


@pytest.mark.parametrize("bait", [opening(*"LRR"), opening(*"LLLR"), mirror(), mirror(from_the_left, 2)])
def test_no_bait_takes_much_from_hard(bait):
    """A third of a point of health wins 57% of decided duels."""
    assert bait_s_gain(bait, rounds=5, duels=12) < 0.36


def test_hard_s_trust_grows_with_a_habit_and_ends_with_a_bait():
    def trust(*rounds):
        match = after_rounds(*rounds)
        return account(match.level, match.view(2)).trust / CERTAIN

    assert 0 < trust("ab/abc") < 0.3 < trust("ab/abc", "ab/abc") < trust(*["ab/abc"] * 4) == 1
    assert trust("ab/abc", "ab/abc", "de/cde") < 0.1


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_with_nothing_to_go_on_every_placement_is_as_likely(bot):
    counts = choices(bot, after_rounds(), 3000)
    assert len(counts) == 100
    assert sum((count - 30) ** 2 / 30 for count in counts.values()) < 148  # Chi-squared, 99 degrees, p = 0.001.


def test_hard_answers_favourite_columns_and_follows_a_change_of_mind():
    for history, attack, guarded in (
        (["ab/abc"] * 4, (3, 4), {0, 1}),
        (["ab/abc"] * 9 + ["de/cde"] * 4, (0, 1), {3, 4}),
    ):
        for move in choices("hard", after_rounds(*history), 5):
            assert placement_of(move).attack == attack
            assert guarded <= set(placement_of(move).defence)


def test_hard_finds_no_habit_in_a_long_run_of_random_play():
    match, found = match_of(LONG, players=["normal", "normal"]), []
    match.advance()
    for step in match.steps[80::12]:
        found += forecast(match.level, step.before)
    assert found.count(None) > 0.7 * len(found)


def test_hints_seldom_cite_a_habit_against_random_play():
    cited = [cites for seed in range(30) for cites in habits_cited(no_habit, seed)]
    assert sum(cited) < 0.05 * len(cited)


@pytest.mark.parametrize("habit", HABITS)
def test_hints_name_a_real_habit(habit):
    late = [cites for seed in range(3) for cites in habits_cited(habit, seed, {**LONG, "max_rounds": 14})[10:]]
    assert sum(late) >= 0.75 * len(late) > 0


@pytest.mark.parametrize("bot", BOTS)
def test_no_bot_s_choice_depends_on_what_is_behind_the_divider(bot):
    earlier = after_rounds("ab/abc", "bc/bcd").moves[:-3]
    hidden = ([ROLL, "place ab/abc"], ["roll 3 3 3 3 2", "place bcde/a"])
    first, second = (match_of(LONG, [*earlier, *moves, ROLL]).question(bot).answer() for moves in hidden)
    assert first == second


def test_easy_mostly_repeats_its_attack_and_defends_where_it_was_attacked():
    counts = choices("easy", after_rounds("ce/abc"), 100)
    usual = [move for move in counts if move.startswith("place ab/") and {2, 4} <= set(placement_of(move).defence)]
    assert 80 <= sum(counts[move] for move in usual) < 100


@pytest.mark.parametrize("name", ["ley-lines", "archmage"])
def test_no_fixed_habit_gains_much_on_normal_where_columns_differ(name):
    assert best_habit_gain(level_of(f"wiz-duels/{name}"), samples=6000) < 0.08


@pytest.mark.parametrize(
    "keys", [{"columns": 3, "dice": 1}, {"columns": 9, "sides": 20, "column_damage": [9, 1, 1, 2, 99, 1, 1, 1, 3]}]
)
def test_bots_finish_a_duel_on_odd_levels(keys):
    for players in (["easy", "hard"], ["hard", "normal"]):
        match = match_of({"game": "wiz-duels", "health": 4, **keys}, players=players)
        match.advance()
        assert match.outcome
