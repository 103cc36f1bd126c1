"""What some dice come to over imagined rounds, in which both wizards answer the leads as well as they can.

Every choice meets the same rounds, so that luck hardly enters a comparison. A wizard's attacks meet only the rival's
defences, so each row is worked out by itself, and shared by all the hands that have it.
"""

from functools import lru_cache
from math import comb
from operator import add, mul
from typing import Final, NamedTuple

from boardgames.engine.rng import Rng
from boardgames.games.wiz_duels.bots.arranging import Arranger
from boardgames.games.wiz_duels.bots.equilibrium import balanced_mixes
from boardgames.games.wiz_duels.bots.filling import Dice, balanced_orders, filled, weak_leads
from boardgames.games.wiz_duels.bots.rerolling import Setting, sharp_dice, sharp_odds
from boardgames.games.wiz_duels.choices import Strengths, free_columns, without
from boardgames.games.wiz_duels.state import Line, Spread

_STRENGTHS: Final = range(10)


class _Round(NamedTuple):
    lead: Spread
    """The rival's."""
    hidden: Dice
    ties: tuple[list[int], list[int]]
    """The order in which each wizard takes columns that are as good."""


@lru_cache(maxsize=2048)
def damage(setting: Setting, row: int, led: Line, rest: Strengths, rounds: int) -> list[int]:
    """In each round, what this row of attacks deals, or what this row of defences lets through."""
    found = []
    for past in _rounds(setting, rounds):
        shown = past.lead[1 - row]
        own = _answered(setting, row, led, shown, rest, past.ties[0])
        other = _answered(setting.turned(), 1 - row, shown, led, tuple(past.hidden[1 - row]), past.ties[1])
        attack, defence = (other, own) if row else (own, other)
        found.append(sum(map(mul, setting.costs, attack)) - sum(map(mul, setting.costs, map(min, attack, defence))))
    return found


def effort(setting: Setting) -> int:
    """About how many steps `damage` takes for a round, at most."""
    hidden = setting.dice - setting.lead
    return len(setting.costs) * (6 + min(2**hidden, comb(hidden + setting.kinds, hidden)))


@lru_cache(maxsize=8)
def _rounds(setting: Setting, count: int) -> list[_Round]:
    rng, columns, rounds = Rng("rehearsal"), range(len(setting.costs)), []
    for _ in range(count):
        dice = sharp_dice(setting.turned(), setting.dice, rng)
        shown = rng.choice(weak_leads(dice, setting.lead))
        lead = filled(Spread.empty(len(columns)), shown, balanced_orders(setting.costs, setting.dice, rng))
        hidden = [without(*row) for row in zip(dice, shown, strict=True)]
        rounds.append(_Round(lead, hidden, (rng.shuffled(columns), rng.shuffled(columns))))
    return rounds


def _answered(setting: Setting, row: int, led: Line, shown: Line, dice: Strengths, ties: list[int]) -> Line:
    """Columns that look the same are interchangeable, so one answer serves for every order of them."""
    if not dice:
        return led
    looks = list(zip(setting.costs, shown, led, strict=True))
    order = sorted(ties, key=looks.__getitem__)
    line = _answer(setting, row, tuple(map(looks.__getitem__, order)), dice)
    return tuple(line[order.index(column)] for column in range(len(order)))


@lru_cache(maxsize=16384)
def _answer(setting: Setting, row: int, looks: tuple[tuple[int, int, int], ...], dice: Strengths) -> Line:
    """The whole row, against hidden dice that may lie anywhere but opposite the lead."""
    costs, shown, led = zip(*looks, strict=True)
    met, scale = _likely_meetings(setting, 1 - row)
    usual = dict(zip(setting.costs, balanced_mixes(setting.costs, setting.dice)[1 - row].chances, strict=True))
    odds = [0 if die or (own and row) else usual[cost] + 1 for cost, die, own in looks]
    room, worth = max(1, sum(odds)), []
    for cost, die, share in zip(costs, shown, odds, strict=True):
        stops = [scale * room * min(strength, die) + share * met[strength] for strength in _STRENGTHS]
        worth.append([cost * (stop if row else scale * room * strength - stop) for strength, stop in enumerate(stops)])
    return tuple(map(add, led, Arranger(worth, free_columns(led)).line(dice)))


@lru_cache(maxsize=16)
def _likely_meetings(setting: Setting, row: int) -> tuple[list[int], int]:
    """What a die of each strength would cancel of all the rival's hidden dice in that row, and the scale of that."""
    odds = sharp_odds(setting.turned())
    faces = [(face.strength, weight) for face, weight in zip(setting.rival, odds, strict=True) if face.row == row]
    hidden = setting.dice - setting.lead
    return [hidden * sum(min(strength, die) * weight for die, weight in faces) for strength in _STRENGTHS], sum(odds)
