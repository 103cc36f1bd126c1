"""Placing dice by an order of the columns."""

from collections.abc import Iterable, Sequence

from boardgames.engine.rng import Rng
from boardgames.games.wiz_duels.bots.equilibrium import balanced_mixes, best_first, draw_order
from boardgames.games.wiz_duels.state import Spread

Orders = Sequence[Sequence[int]]
"""The columns for attack and for defence, the first to be filled first."""
Dice = Sequence[Sequence[int]]
"""The strengths of some red dice and of some blue, strongest first."""


def balanced_orders(costs: tuple[int, ...], dice: int, rng: Rng) -> Orders:
    return [draw_order(mix, costs, rng) for mix in balanced_mixes(costs, dice)]


def answering(shown: Spread, orders: Orders) -> Orders:
    """Aims past the defences of a lead, and blocks its attacks."""
    return sorted(orders[0], key=shown.defence.__getitem__), best_first(shown.attack, orders[1])


def filled(spread: Spread, dice: Dice, orders: Orders) -> Spread:
    """With these dice added, the strongest first."""
    lines = [list(line) for line in spread]
    for line, strengths, order in zip(lines, dice, orders, strict=True):
        for column, strength in zip([column for column in order if not line[column]], strengths, strict=False):
            line[column] = strength
    return Spread(tuple(lines[0]), tuple(lines[1]))


def singly(dice: Dice) -> list[tuple[int, int]]:
    """Each die's row and strength."""
    return [(row, strength) for row, strengths in enumerate(dice) for strength in strengths]


def by_row(dice: Iterable[tuple[int, int]]) -> Dice:
    ranked = sorted(dice, reverse=True)
    return [[strength for its_row, strength in ranked if its_row == row] for row in (0, 1)]


def weakest(dice: Dice, count: int, rng: Rng) -> Dice:
    return by_row(sorted(rng.shuffled(singly(dice)), key=lambda die: die[1])[:count])


def weak_leads(dice: Dice, count: int) -> list[Dice]:
    """For each number of red dice that a lead could have, the weakest of each colour."""
    red, blue = dice
    splits = range(max(0, count - len(blue)), min(count, len(red)) + 1)
    return [[red[len(red) - reds :], blue[len(blue) - count + reds :]] for reds in splits]
