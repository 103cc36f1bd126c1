"""Every Wiz-Duels bot, by name. Each puts the columns in order, and fills as many as its roll allows."""

from collections.abc import Sequence
from typing import Final

from boardgames.engine.bots import Bot, random_bot
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.games.wiz_duels.balance import attack_values, balanced_mixes, best_first, defence_values, draw_order
from boardgames.games.wiz_duels.forecast import forecast
from boardgames.games.wiz_duels.habits import Past
from boardgames.games.wiz_duels.notation import place_move
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import Duel, other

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
        threatened = view.history[-1].placements[other(view.seat) - 1].attack
        defence.sort(key=lambda column: column not in threatened)
    return _fill(rules, view, attack, defence)


def normal(rules: WizDuels, view: Duel, rng: Rng) -> list[Move]:
    """Has no habit to find, and looks for none."""
    damage = rules.level.column_damage
    attack, defence = balanced_mixes(damage, rules.level.dice_count)
    return _fill(rules, view, draw_order(attack, damage, rng), draw_order(defence, damage, rng))


def hard(rules: WizDuels, view: Duel, rng: Rng) -> list[Move]:
    """Answers the opponent's habits, and plays each row as `normal` does until it has found one."""
    damage, dice = rules.level.column_damage, rules.level.dice_count
    attack_mix, defence_mix = balanced_mixes(damage, dice)
    attack, defence = draw_order(attack_mix, damage, rng), draw_order(defence_mix, damage, rng)
    theirs = [past.placements[other(view.seat) - 1] for past in view.history]
    rows = [(*past.placements[0], *past.placements[1]) for past in view.history]
    if defended := forecast(Past(len(damage), [one.defence for one in theirs], rows), dice, defence_mix.chances):
        attack = best_first(attack_values(damage, defended), attack)
    if attacked := forecast(Past(len(damage), [one.attack for one in theirs], rows), dice, attack_mix.chances):
        defence = best_first(defence_values(damage, attacked), defence)
    return _fill(rules, view, attack, defence)


def _fill(rules: WizDuels, view: Duel, attack: Sequence[int], defence: Sequence[int]) -> list[Move]:
    red, blue = rules.colours(view.hands[view.seat - 1].roll or ())
    return [place_move(attack[:red], defence[:blue])]


BOTS: Final[dict[str, Bot]] = {"random": random_bot, "easy": easy, "normal": normal, "hard": hard}
