"""Every Wiz-Duels bot, by name. Each puts the columns in order, and fills as many as its roll allows."""

from collections.abc import Sequence
from typing import Final

from boardgames.engine.bots import Bot, random_bot
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, opponent
from boardgames.games.wiz_duels.bots.equilibrium import (
    attack_values,
    balanced_mixes,
    best_first,
    defence_values,
    draw_order,
)
from boardgames.games.wiz_duels.bots.prediction import forecast
from boardgames.games.wiz_duels.notation import place_move
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import Duel

_WHIM: Final = 0.1
"""How often `easy` forgets its habits."""


def easy(rules: WizDuels, view: Duel, rng: Rng) -> list[Move]:
    """Attacks on from where its first attack began, and defends where it was last attacked."""
    width = rules.level.columns
    attack, defence = rng.shuffled(range(width)), rng.shuffled(range(width))
    if view.history and rng.random() > _WHIM:
        own_attacks = (column for past in view.history for column in past.placements[view.seat - 1].attack)
        favourite = next(own_attacks, 0)
        attack.sort(key=lambda column: (column - favourite) % width)
        threatened = view.history[-1].placements[opponent(view.seat) - 1].attack
        defence.sort(key=lambda column: column not in threatened)
    return _fill(rules, view, attack, defence)


def normal(rules: WizDuels, view: Duel, rng: Rng) -> list[Move]:
    """Has no habit to find, and looks for none."""
    return _fill(rules, view, *_balanced_orders(rules, rng))


def hard(rules: WizDuels, view: Duel, rng: Rng) -> list[Move]:
    """Answers the opponent's habits, and plays each row as `normal` does until it has found one."""
    damage = rules.level.column_damage
    attack, defence = _balanced_orders(rules, rng)
    attacked, defended = forecast(rules.level, view)
    if defended:
        attack = best_first(attack_values(damage, defended), attack)
    if attacked:
        defence = best_first(defence_values(damage, attacked), defence)
    return _fill(rules, view, attack, defence)


def _balanced_orders(rules: WizDuels, rng: Rng) -> list[Sequence[int]]:
    damage = rules.level.column_damage
    return [draw_order(mix, damage, rng) for mix in balanced_mixes(damage, rules.level.dice_count)]


def _fill(rules: WizDuels, view: Duel, attack: Sequence[int], defence: Sequence[int]) -> list[Move]:
    red, blue = rules.colours(view.hands[view.seat - 1].roll or ())
    return [place_move(attack[:red], defence[:blue])]


BOTS: Final[dict[str, Bot]] = {"random": random_bot, "easy": easy, "normal": normal, "hard": hard}
