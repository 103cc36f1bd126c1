"""How `hard` picks its lead: it plays each out against imagined rounds of a rival who answers what it is shown."""

from functools import lru_cache
from itertools import combinations, product
from typing import Final

from boardgames.engine.rng import Rng
from boardgames.games.wiz_duels.bots.equilibrium import Order
from boardgames.games.wiz_duels.bots.filling import (
    Dice,
    Orders,
    answering,
    balanced_orders,
    by_row,
    filled,
    singly,
    weak_leads,
    weakest,
)
from boardgames.games.wiz_duels.bots.rerolling import Setting, likely_dice
from boardgames.games.wiz_duels.choices import Strengths, without
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import Duel, Spread

_ROUNDS: Final = 64
_OPENINGS: Final = 4
"""Where columns differ in cost, the lead starts from one of so many orders, so that it cannot be foretold."""
_MOST_PICKS: Final = 12
"""Of dice for the lead. Weak ones are tried first."""


def best_lead(rules: WizDuels, view: Duel, rng: Rng) -> Spread:
    setting = Setting.of(rules.level, view.seat)
    lead = _search(setting, rules.in_hand(view), lead_orders(setting, rng))
    return shuffled_alike(lead, setting.costs, rng)


def lead_orders(setting: Setting, rng: Rng) -> tuple[Order, ...]:
    opening = rng.below(_OPENINGS) if len(set(setting.costs)) > 1 else 0
    return tuple(map(tuple, balanced_orders(setting.costs, setting.dice, Rng("opening", opening))))


def shuffled_alike(lead: Spread, costs: tuple[int, ...], rng: Rng) -> Spread:
    """Columns of equal cost change places at random."""
    shuffled = rng.shuffled(range(len(costs)))
    alike = {cost: iter([column for column in shuffled if costs[column] == cost]) for cost in costs}
    sources = [next(alike[cost]) for cost in costs]
    return Spread(*(tuple(line[column] for column in sources) for line in lead))


@lru_cache(maxsize=4096)
def _search(setting: Setting, hand: tuple[Strengths, Strengths], opening: tuple[Order, ...]) -> Spread:
    attack, defence = opening
    weak = weak_leads(hand, setting.lead)
    picks = [by_row(dice) for dice in dict.fromkeys(combinations(singly(hand), setting.lead))]
    picks.sort(key=lambda dice: ([*map(tuple, dice)] not in weak, sum(map(sum, dice))))
    shapes = (attack, attack), (attack, sorted(defence, key=lambda column: column in attack[: setting.lead]))
    empty = Spread.empty(len(setting.costs))
    leads = dict.fromkeys(filled(empty, dice, orders) for dice, orders in product(picks[:_MOST_PICKS], shapes))
    return max(leads, key=lambda lead: _gain(setting, lead, _rest(hand, lead)))


def _rest(dice: Dice, lead: Spread) -> Dice:
    return [without(strengths, line) for strengths, line in zip(dice, lead, strict=True)]


def _gain(setting: Setting, lead: Spread, rest: Dice) -> int:
    total = 0
    for their_lead, their_rest, their_orders, own_orders in _rounds(setting):
        theirs = filled(their_lead, their_rest, answering(lead, their_orders))
        own = filled(lead, rest, own_orders)
        for cost, attack, defence, threat, guard in zip(setting.costs, *own, *theirs, strict=True):
            total += cost * (max(0, attack - guard) - max(0, threat - defence))
    return total


@lru_cache(maxsize=8)
def _rounds(setting: Setting) -> list[tuple[Spread, Dice, Orders, Orders]]:
    """In each, the rival's lead, its other dice and its orders, and the orders that answer that lead."""
    rng, rounds = Rng("leads"), []
    for _ in range(_ROUNDS):
        dice = likely_dice(setting.rival, setting.dice, setting.rerolls, rng)
        first, second, own = (balanced_orders(setting.costs, setting.dice, rng) for _ in range(3))
        lead = filled(Spread.empty(len(setting.costs)), weakest(dice, setting.lead, rng), first)
        rounds.append((lead, _rest(dice, lead), second, answering(lead, own)))
    return rounds
