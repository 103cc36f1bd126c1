"""Weighs every habit against the rounds revealed so far, by Bayes' rule, to foretell one of the opponent's rows."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import comb, prod
from typing import Final

from boardgames.games.wiz_duels.balance import CERTAIN
from boardgames.games.wiz_duels.habits import Past, habits_for
from boardgames.games.wiz_duels.state import Columns

Odds = tuple[int, ...]
"""For each column. A set of columns is chosen in proportion to the product of its odds."""

_MEMORY: Final = 24
"""In rounds."""
_STRICTNESS: Final = (2, 16)
"""A habit may be a leaning or a rule: each step up in liking multiplies a column's odds by one of these."""
_CHANGE_OF_MIND: Final = 25
"""The opponent is thought to take up a new habit, or drop one, about once in this many rounds."""
_ENOUGH_EVIDENCE: Final = CERTAIN * 11 // 20
"""The belief in some habit starts at one half, and is acted on above this."""


def forecast(past: Past, dice: int, without_habit: Sequence[int]) -> list[int] | None:
    """The chance that each column will hold a die. None if there is no evidence of a habit."""
    habits = habits_for(past.width)
    plausible = [habit.plausibility for habit, _ in product(habits, _STRICTNESS)]
    # The first belief is that there is no habit.
    prior = beliefs = _shares([sum(plausible), *plausible])
    for played in range(max(0, len(past.chosen) - _MEMORY), len(past.chosen)):
        then = Past(past.width, past.chosen[:played], past.rows[:played])
        fits = [_fit(odds, past.chosen[played]) for odds in _expectations(then)]
        beliefs = _shares([belief * fit for belief, fit in zip(beliefs, [CERTAIN, *fits], strict=True)])
        beliefs = [now + (first - now) // _CHANGE_OF_MIND for now, first in zip(beliefs, prior, strict=True)]
    if CERTAIN - beliefs[0] < _ENOUGH_EVIDENCE:
        return None
    forecasts = [without_habit, *(_chances(odds, dice) for odds in _expectations(past))]
    return [
        sum(belief * chance for belief, chance in zip(beliefs, chances, strict=True)) // CERTAIN
        for chances in zip(*forecasts, strict=True)
    ]


def _expectations(past: Past) -> list[Odds]:
    return [odds for habit in habits_for(past.width) for odds in _odds(tuple(habit.liking(past)))]


def _shares(weights: Sequence[int]) -> list[int]:
    total = sum(weights)
    return [weight * CERTAIN // total for weight in weights]


@lru_cache(maxsize=8192)
def _odds(liking: tuple[int, ...]) -> list[Odds]:
    steps = sorted(set(liking))
    return [tuple(strictness ** steps.index(value) for value in liking) for strictness in _STRICTNESS]


@lru_cache(maxsize=32768)
def _fit(odds: Odds, chosen: Columns) -> int:
    """How much likelier these odds make the choice than picking at random does; `CERTAIN` for just as likely."""
    sets = comb(len(odds), len(chosen))
    return CERTAIN * sets * prod(odds[column] for column in chosen) // _totals(odds)[len(chosen)]


@lru_cache(maxsize=8192)
def _chances(odds: Odds, dice: int) -> list[int]:
    """Of a die in each column, over every number of dice that may turn up in this colour."""
    totals = _totals(odds)
    chances = []
    for column, own in enumerate(odds):
        others = _totals(odds[:column] + odds[column + 1 :])
        by_count = (comb(dice, n) * CERTAIN * own * others[n - 1] // totals[n] for n in range(1, dice + 1))
        chances.append(sum(by_count) >> dice)
    return chances


def _totals(odds: Odds) -> list[int]:
    """For each size from 0, the products of the odds of all sets of that size, added up."""
    totals = [1]
    for value in odds:
        totals = [without + value * within for without, within in zip([*totals, 0], [0, *totals], strict=True)]
    return totals
