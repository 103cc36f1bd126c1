"""Scripted opponents with a habit. Each gives its order of the columns for attack and for defence."""

from math import comb
from operator import mul

from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.games.wiz_duels.bots import normal
from boardgames.games.wiz_duels.hints import DuelTeacher
from boardgames.games.wiz_duels.notation import place_move, placement_of
from boardgames.games.wiz_duels.rules import WizDuels
from tests.support.matches import match_of


def same_columns(seed, _rivals, _rng):
    """Its favourites differ from duel to duel."""
    own = Rng("favourites", seed)
    return own.shuffled(range(5)), own.shuffled(range(5))


def rotation(seed, rivals, rng):
    """Moves its favourites over by one column each round."""
    return [[(column + len(rivals)) % 5 for column in order] for order in same_columns(seed, rivals, rng)]


def cycle_of_two(seed, rivals, rng):
    return same_columns(f"{seed}/{len(rivals) % 2}", rivals, rng)


def cycle_of_three(seed, rivals, rng):
    return same_columns(f"{seed}/{len(rivals) % 3}", rivals, rng)


def answer_last_round(_seed, rivals, rng):
    """Attacks where its rival was open, and defends where its rival attacked."""
    attacked, defended = rivals[-1] if rivals else ((), ())
    attack, defence = rng.shuffled(range(5)), rng.shuffled(range(5))
    return sorted(attack, key=lambda column: column in defended), sorted(defence, key=lambda c: c not in attacked)


def copy_last_round(_seed, rivals, rng):
    rows = rivals[-1] if rivals else ((), ())
    return [[*row, *(column for column in rng.shuffled(range(5)) if column not in row)] for row in rows]


HABITS = (same_columns, rotation, cycle_of_two, cycle_of_three, answer_last_round, copy_last_round)


def no_habit(_seed, _rivals, rng):
    """As `normal` plays on the classic level."""
    return rng.shuffled(range(5)), rng.shuffled(range(5))


def duel_against(habit, bot, seed, level="wiz-duels/classic"):
    """The finished match, and the bot's seat, which alternates with the seed."""
    seat, rng = 1 + seed % 2, Rng("script", seed)
    match = match_of(level, seed=seed)
    while match.to_move is not None:
        if match.to_move == CHANCE:
            match.play_chance()
        elif match.to_move == seat:
            match.play_plan(match.question(bot).answer())
        else:
            attack, defence = habit(seed, [past.placements[seat - 1] for past in match.state.history], rng)
            red, blue = match.rules.colours(match.state.hands[match.to_move - 1].roll)
            match.play(place_move(attack[:red], defence[:blue]))
    return match, seat


def record_against(habit, bot, duels):
    """The bot's wins and losses on the classic level."""
    wins = losses = 0
    for seed in range(duels):
        match, seat = duel_against(habit, bot, seed)
        wins += match.outcome.winners == (seat,)
        losses += match.outcome.winners == (3 - seat,)
    return wins, losses


def habits_cited(habit, seed, level="wiz-duels/classic"):
    """For each round of a duel in which every hint is followed, whether the hint speaks of a habit."""
    match, seat = duel_against(habit, "hard", seed, level)
    teacher = DuelTeacher(match.rules)
    hints = (teacher.foresee(match.rules.view(s.before, seat), [s.move]) for s in match.steps if s.seat == seat)
    return [teacher.reason(hint).startswith(("attacks the usual", "blocks the likeliest")) for hint in hints]


def best_habit_gain(level, samples=20_000):
    """The health a round that the best fixed order of columns gains on `normal`, from a sample of its placements."""
    rules, rng, dice = WizDuels(level, 2), Rng("gain"), level.dice_count
    attacked, defended = [0] * level.columns, [0] * level.columns
    for _ in range(samples):
        state, _ = rules.apply(rules.start(), rules.roll(rules.start(), rng))
        for counts, columns in zip((attacked, defended), placement_of(normal(rules, state, rng)[0]), strict=True):
            for column in columns:
                counts[column] += 1 / samples
    reach = [sum(comb(dice, count) for count in range(place + 1, dice + 1)) / 2**dice for place in range(dice)]

    def filled_best_first(values):
        return sum(map(mul, sorted(values, reverse=True), reach))

    threats = list(map(mul, level.column_damage, attacked))
    dealt = filled_best_first(cost * (1 - chance) for cost, chance in zip(level.column_damage, defended, strict=True))
    return dealt - (sum(threats) - filled_best_first(threats))
