"""Weighs every habit against the rounds revealed so far, by Bayes' rule, to foretell the opponent's placement."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from math import comb, prod
from operator import mul
from typing import Final, NamedTuple

from boardgames.engine.rules import opponent
from boardgames.games.wiz_duels.bots.equilibrium import CERTAIN, balanced_mixes
from boardgames.games.wiz_duels.bots.habits import Past, habits_for
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.state import Columns, Duel

Odds = tuple[int, ...]
"""For each column. A set of columns is chosen in proportion to the product of its odds."""

Forecast = tuple[list[int] | None, list[int] | None]

_MEMORY: Final = 24
"""In rounds, at least."""
_FORGOTTEN_TOGETHER: Final = 6
"""Forgetting a round means studying the others afresh, so it is done for several at once."""
_STRICTNESS: Final = (2, 32)
"""A habit may be a leaning or a rule: each step up in liking multiplies a column's odds by one of these."""
_CHANGE_OF_MIND: Final = 40
"""The opponent is thought to take up a new habit, or drop one, about once in this many rounds."""
_NO_HABIT: Final = "none"
_BEYOND_CHANCE: Final = 20
"""Random play reaches this much evidence in a row at most once in this many times."""


def forecast(level: DuelLevel, view: Duel) -> Forecast:
    """The chance that the other wizard attacks each column, and that they defend it. None where no habit shows."""
    return readings(level, view)[-1].forecast


def proven_habits(level: DuelLevel, view: Duel) -> tuple[bool, bool]:
    """Whether the other wizard's attacks, and their defences, are too regular to be chance."""
    now = readings(level, view)[-1]
    return now.attacks.evidence >= _BEYOND_CHANCE, now.defences.evidence >= _BEYOND_CHANCE


def readings(level: DuelLevel, view: Duel) -> list["Reading"]:
    """As they stood before each round that is still remembered, and now."""
    forgotten = max(0, len(view.history) - _MEMORY) // _FORGOTTEN_TOGETHER * _FORGOTTEN_TOGETHER
    rival = opponent(view.seat)
    rows = tuple((*past.placements[rival - 1], *past.placements[view.seat - 1]) for past in view.history[forgotten:])
    return [_reading(level.column_damage, level.dice_count, rows[:played]) for played in range(len(rows) + 1)]


class Reading(NamedTuple):
    attacks: "_Study"
    defences: "_Study"
    forecast: Forecast


@lru_cache(maxsize=4 * _MEMORY)
def _reading(costs: tuple[int, ...], dice: int, rows: tuple[tuple[Columns, ...], ...]) -> Reading:
    """Each round's rows begin with the other wizard's."""
    before = _reading(costs, dice, rows[:-1])[:2] if rows else (None, None)
    attacks, defences = (_Study(Past(len(costs), [past[row] for past in rows], rows), before[row]) for row in (0, 1))
    attack_mix, defence_mix = balanced_mixes(costs, dice)
    attacked = attacks.forecast(defences, dice, attack_mix.chances)
    return Reading(attacks, defences, (attacked, defences.forecast(attacks, dice, defence_mix.chances)))


class _Study:
    """What the revealed rounds say about one row. The first belief is that the opponent has no habit there."""

    def __init__(self, past: Past, before: "_Study | None") -> None:
        """`before` is the study of all but the last round."""
        self._past = past
        self._expected = _expectations(past)
        self._families, self._prior = _first_beliefs(past.width)
        self._beliefs = self._prior
        self.evidence = Fraction(1)
        """How many times likelier the forecasts made what happened than random play does.

        They blend every habit and were made before each round, so trying more habits cannot inflate it.
        """
        if before:
            self._learn(before, past.chosen[-1])

    def _learn(self, before: "_Study", chosen: Columns) -> None:
        fits = [CERTAIN, *(_fit(odds, chosen) for odds in before._expected)]
        weights = [belief * fit for belief, fit in zip(before._beliefs, fits, strict=True)]
        self.evidence = before.evidence * Fraction(sum(weights), sum(before._beliefs) * CERTAIN)
        beliefs = _shares(weights)
        self._beliefs = [
            now + (first - now) // _CHANGE_OF_MIND for now, first in zip(beliefs, self._prior, strict=True)
        ]

    def _by_family(self, beliefs: Sequence[int]) -> Counter[str]:
        totals: Counter[str] = Counter()
        for family, belief in zip(self._families, beliefs, strict=True):
            totals[family] += belief
        return totals

    def forecast(self, other_row: "_Study", dice: int, without_habit: Sequence[int]) -> list[int] | None:
        """The chance that each column will hold a die. None if no habit is likelier than having none."""
        before, now = self._by_family(self._prior), self._by_family(other_row._beliefs)
        # Three times in four, both rows follow the same family of habit.
        support = {family: CERTAIN + 3 * CERTAIN * now[family] // before[family] for family in before}
        beliefs = _shares([b * support[family] for b, family in zip(self._beliefs, self._families, strict=True)])
        if not self._past.chosen or beliefs[0] > CERTAIN // 2:
            return None
        forecasts = [without_habit, *(_chances(odds, dice) for odds in self._expected)]
        return [sum(map(mul, beliefs, chances)) // CERTAIN for chances in zip(*forecasts, strict=True)]


@cache
def _first_beliefs(width: int) -> tuple[list[str], list[int]]:
    """Each habit's family, and its chance before any evidence."""
    habits = [habit for habit in habits_for(width) for _ in _STRICTNESS]
    plausible = [habit.plausibility for habit in habits]
    return [_NO_HABIT, *(habit.family for habit in habits)], _shares([sum(plausible) // 6, *plausible])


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
