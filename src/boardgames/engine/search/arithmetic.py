"""Curves that come out the same, to the last bit, on every machine and Python.

That holds for `+ - * /` and `sqrt`. It does not for `exp`, `log`, `tanh` or `**`, which are the C library's, nor for
`sum` of floats, which Python 3.12 changed. None of those may decide a move.
"""

from functools import lru_cache
from math import frexp, sqrt
from typing import Final

_LOG_2: Final = 0.6931471805599453


def chance_of(lead: float, scale: float) -> float:
    """An S-curve from a lead to a chance of winning: 50% for none, 85% for a lead of `scale`, 95% for twice that."""
    return 0.5 + lead / (2 * sqrt(scale * scale + lead * lead))


def both_chances(first_seats_lead: float, scale: float) -> tuple[float, float]:
    """For each seat of a game for two."""
    chance = chance_of(first_seats_lead, scale)
    return chance, 1 - chance


@lru_cache(maxsize=4096)
def logarithm(number: float) -> float:
    """The natural one, to five decimals."""
    fraction, exponent = frexp(number)
    ratio = (fraction - 1) / (fraction + 1)
    square = ratio * ratio
    return exponent * _LOG_2 + 2 * ratio * (1 + square * (1 / 3 + square * (1 / 5 + square * (1 / 7 + square / 9))))
