"""A wizard's chance of winning between rounds, from the health and the spells that are left."""

from functools import lru_cache
from math import sqrt
from typing import Final, NamedTuple

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat, opponent
from boardgames.engine.search.arithmetic import chance_of
from boardgames.games.wiz_duels import clash
from boardgames.games.wiz_duels.bots.filling import balanced_orders, filled
from boardgames.games.wiz_duels.bots.rerolling import Setting, sharp_dice
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.spells import NO_SPELL
from boardgames.games.wiz_duels.state import Duel, Spread

_SAMPLES: Final = 100
_SPELL: Final = 1.5
"""What a spell in hand is worth, in health, if there is a round left for it."""
_SPREAD: Final = 1.15
"""Fits the S-curve to a normal distribution."""


class Pace(NamedTuple):
    """Of an average round."""

    dealt: float
    taken: float
    variance: float
    """Of the difference."""


class Evaluation:
    def __init__(self, rules: WizDuels, view: Duel, seat: Seat) -> None:
        self._level, self._view, self._seat = rules.level, view, seat
        self._pace = _pace(Setting.of(rules.level, seat))
        self._spells = rules.spell_count(view, seat), rules.spell_count(view, opponent(seat))
        self._health = view.health[seat - 1], view.health[opponent(seat) - 1]

    def before_round(self) -> float:
        return self._chance(*self._health, *self._spells, len(self._view.history))

    def after_round(self, taken: int, dealt: int, casts: bool = False, rival_casts: bool = False) -> float:
        level, played = self._level, len(self._view.history) + 1
        own = min(self._health[0] - taken, level.full_health[self._seat - 1])
        other = min(self._health[1] - dealt, level.full_health[opponent(self._seat) - 1])
        if min(own, other) <= 0 or played == level.max_rounds:
            return 0.5 if own == other else float(own > other)
        return self._chance(own, other, self._spells[0] - casts, self._spells[1] - rival_casts, played)

    def _chance(self, own: int, other: int, spells: int, rival_s_spells: int, played: int) -> float:
        dealt, taken, variance = self._pace
        rounds = max(1, min(own / taken + 0.5, other / dealt + 0.5, self._level.max_rounds - played))
        lead = own - other + rounds * (dealt - taken) + _SPELL * (min(spells, rounds) - min(rival_s_spells, rounds))
        return chance_of(lead, _SPREAD * sqrt(rounds * variance))


@lru_cache(maxsize=16)
def _pace(setting: Setting) -> Pace:
    """Each figure is a little over 0, even where nobody can attack."""
    rng, empty, rounds = Rng("pace"), Spread.empty(len(setting.costs)), []
    for _ in range(_SAMPLES):
        own, other = (
            filled(empty, sharp_dice(side, side.dice, rng), balanced_orders(side.costs, side.dice, rng))
            for side in (setting, setting.turned())
        )
        rounds.append(clash.losses(setting.costs, (own, other), (NO_SPELL, NO_SPELL)))
    if setting.own == setting.rival:
        rounds += [(dealt, taken) for taken, dealt in rounds]
    taken, dealt = (max(1, sum(losses)) / len(rounds) for losses in zip(*rounds, strict=True))
    square = sum((first - second) * (first - second) for first, second in rounds) / len(rounds)
    return Pace(dealt, taken, max(0.01, square - (dealt - taken) * (dealt - taken)))
