"""How far `hard` acts on its forecasts. Whoever answers a habit can be baited, so it risks only what it has won.

It has a small purse, counted in health. It follows a forecast only so often that a rival who knew that forecast could
take no more than the purse, and the reveal then adds what following it was worth, or takes that away. A real habit
doubles the purse each round; a bait empties it. So a rival gains about the first purse, at best.
"""

from collections.abc import Sequence
from operator import mul
from typing import Final, NamedTuple

from boardgames.engine.rng import Rng
from boardgames.engine.rules import opponent
from boardgames.games.wiz_duels.bots.equilibrium import CERTAIN, attack_values, balanced_mixes, defence_values, reaches
from boardgames.games.wiz_duels.bots.prediction import Forecast, proven_habits, readings
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.state import Duel

_FIRST_PURSE: Final = CERTAIN // 5
_ALLOWANCE: Final = CERTAIN // 160
"""Each round, so that an empty purse can grow again."""
_FULL_PURSE: Final = 2 * CERTAIN
_RESERVE: Final = 8
"""A purse is refilled to an eighth of all the winnings, so that a rival's new habit is soon answered."""
_BOLDNESS: Final = 6
"""The whole purse is staked only on a forecast that promises a sixth of what it risks."""
_ALIKE: Final = 20
"""In percent of the gap between the likeliest column and the least likely."""


class _Bet(NamedTuple):
    """Answering the forecast for one of the rival's rows, in place of `normal`'s mix."""

    row: int
    payoffs: list[int]
    """What it gains for a die of the rival's in each column."""
    base: int
    """And with no die there at all."""
    hope: int
    """What it gains on average if the forecast is right."""
    risk: int
    """What it loses on average to a rival who knows of it."""


class Account(NamedTuple):
    forecast: Forecast
    trust: int
    """The chance of following it."""
    winnings: int
    """What following the earlier ones as often as it did was worth, in health."""


def account(level: DuelLevel, view: Duel) -> Account:
    *earlier, now = (_rounded(reading.forecast) for reading in readings(level, view))
    cost, width = sum(level.column_damage), level.columns  # The amounts above are for columns that cost 1.
    purse, allowance, full = (amount * cost // width for amount in (_FIRST_PURSE, _ALLOWANCE, _FULL_PURSE))
    winnings = 0
    for forecast, past in zip(earlier, view.history[len(view.history) - len(earlier) :], strict=True):
        bets, placed = _bets(level, forecast), past.placements[opponent(view.seat) - 1]
        worth = sum(bet.base + sum(bet.payoffs[column] for column in placed[bet.row]) for bet in bets)
        won = worth * _trust(bets, purse) // CERTAIN
        winnings += won
        purse = min(full, max(purse + won + allowance, min(winnings, winnings // _RESERVE)))
    return Account(now, _trust(_bets(level, now), purse), winnings)


def trusted_forecast(level: DuelLevel, view: Duel, rng: Rng) -> Forecast:
    """The forecast, as often as it deserves; otherwise none."""
    forecast, trust, _ = account(level, view)
    return forecast if rng.below(CERTAIN) < trust else (None, None)


def proven_forecast(level: DuelLevel, view: Duel, rng: Rng) -> Forecast:
    """The trusted forecast, for just those rows that are too regular to be chance."""
    attacked, defended = trusted_forecast(level, view, rng)
    attacks_by_habit, defends_by_habit = proven_habits(level, view)
    return attacked if attacks_by_habit else None, defended if defends_by_habit else None


def _rounded(forecast: Forecast) -> Forecast:
    """Telling apart columns that are nearly as likely gains little, and gives a baiter as much as any other choice."""
    attacked, defended = (chances and _in_groups(chances) for chances in forecast)
    return attacked, defended


def _in_groups(chances: list[int]) -> list[int]:
    groups: list[list[int]] = []
    for chance in sorted(chances):
        if not groups or (chance - groups[-1][0]) * 100 > _ALIKE * (max(chances) - min(chances)):
            groups.append([])
        groups[-1].append(chance)
    means = {chance: sum(group) // len(group) for group in groups for chance in group}
    return [means[chance] for chance in chances]


def _trust(bets: Sequence[_Bet], purse: int) -> int:
    risk, hope = max(1, sum(bet.risk for bet in bets)), max(0, sum(bet.hope for bet in bets))
    stake = max(0, purse) * min(risk, _BOLDNESS * hope) // risk
    return min(CERTAIN, CERTAIN * stake // risk)


def _bets(level: DuelLevel, forecast: Forecast) -> list[_Bet]:
    return [_bet(level, row, chances) for row, chances in enumerate(forecast) if chances]


def _bet(level: DuelLevel, row: int, chances: Sequence[int]) -> _Bet:
    costs, reach = level.column_damage, reaches(level.columns, level.dice_count)
    values = attack_values(costs, chances) if row else defence_values(costs, chances)
    ranked, usual = sorted(values, reverse=True), balanced_mixes(costs, level.dice_count)[1 - row].chances
    # Columns of equal value share their places in the order.
    filled = [sum(reach[ranked.index(value) :][: ranked.count(value)]) // ranked.count(value) for value in values]
    shifts = [cost * (now - before) for cost, now, before in zip(costs, filled, usual, strict=True)]
    payoffs, base = ([-shift for shift in shifts], sum(shifts)) if row else (shifts, 0)
    hope = base + sum(map(mul, payoffs, chances)) // CERTAIN
    return _Bet(row, payoffs, base, hope, risk=-base - sum(map(mul, sorted(payoffs), reach)) // CERTAIN)
