"""Every Wiz-Duels bot, by name. Most put the columns in order, and fill as many as their roll allows."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from boardgames.engine.bots import Bot, random_bot
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, opponent
from boardgames.games.wiz_duels.bots.casting import useful_spell
from boardgames.games.wiz_duels.bots.equilibrium import (
    attack_values,
    best_first,
    defence_values,
)
from boardgames.games.wiz_duels.bots.filling import Orders, answering, balanced_orders, filled, weakest
from boardgames.games.wiz_duels.bots.leading import best_lead
from boardgames.games.wiz_duels.bots.outwitting import best_placement
from boardgames.games.wiz_duels.bots.rerolling import by_effect, by_strength, weak_faces
from boardgames.games.wiz_duels.bots.search import search
from boardgames.games.wiz_duels.bots.tells import order_by
from boardgames.games.wiz_duels.bots.trust import trusted_forecast
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.notation import KEEP, reroll_move
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import CHOOSES, LEADS, Duel
from boardgames.games.wiz_duels.wizards import WIZARDS, Wizard

_WHIM: Final = 0.1
"""How often `easy` forgets its habits."""


def easy(rules: WizDuels, view: Duel, rng: Rng) -> list[Move]:
    """Attacks on from where its first attack began, and defends where it was last attacked."""
    if view.phase in CHOOSES:
        return [KEEP]
    width = rules.level.columns
    attack, defence = rng.shuffled(range(width)), rng.shuffled(range(width))
    if view.history and rng.random() > _WHIM:
        own_attacks = (column for past in view.history for column in past.placements[view.seat - 1].attack)
        favourite = next(own_attacks, 0)
        attack.sort(key=lambda column: (column - favourite) % width)
        threatened = view.history[-1].placements[opponent(view.seat) - 1].attack
        defence.sort(key=lambda column: column not in threatened)
    return fill(rules, view, (attack, defence), rng)


def normal(rules: WizDuels, view: Duel, rng: Rng) -> list[Move]:
    """Has no habit to find, and looks for none. It blocks the attacks of a lead, and aims past its defences."""
    if view.phase in CHOOSES:
        return reroll_weak(view, by_strength(rules.dice[view.seat - 1]))
    orders = balanced_orders(rules.level.column_damage, rules.level.dice_count, rng)
    return fill(rules, view, answering(rules.lead_of(view, opponent(view.seat)), orders), rng)


def hard(rules: WizDuels, view: Duel, rng: Rng) -> list[Move]:
    """On the classic rules it answers habits, as far as it trusts them, and otherwise plays as `normal` does."""
    level = rules.level
    if view.phase in CHOOSES:
        own, other = rules.dice[view.seat - 1], rules.dice[opponent(view.seat) - 1]
        return reroll_weak(view, by_effect(own, other, level.dice_count, level.columns))
    if view.phase in LEADS:
        return [rules.move_for(view, best_lead(rules, view, rng))]
    if not level.is_classic:
        return [best_placement(rules, view, rng)]
    attack, defence = balanced_orders(level.column_damage, level.dice_count, rng)
    attacked, defended = trusted_forecast(level, view, rng)
    if defended:
        attack = best_first(attack_values(level.column_damage, defended), attack)
    if attacked:
        defence = best_first(defence_values(level.column_damage, attacked), defence)
    return fill(rules, view, (attack, defence), rng)


def expert(rules: WizDuels, view: Duel, rng: Rng) -> list[Move]:
    """Without a lead, placing is all a matter of habits, and to risk more on those than `hard` invites a bait."""
    is_blind = view.phase not in CHOOSES and not rules.level.lead
    return hard(rules, view, rng) if is_blind else search(rules, view, rng)


def named_wizard(wizard: Wizard, rules: WizDuels, view: Duel, rng: Rng) -> list[Move]:
    """Never departs from its tell."""
    if view.phase in CHOOSES:
        return normal(rules, view, rng)
    orders = [order_by(habit, view, rules.level.columns, rng) for habit in (wizard.attack, wizard.defence)]
    return fill(rules, view, orders, rng)


def reroll_weak(view: Duel, worth: Sequence[int]) -> list[Move]:
    weak = weak_faces(worth, view.rerolls_left)
    return [reroll_move(face for face in view.hands[view.seat - 1].roll or () if face in weak)]


def fill(rules: WizDuels, view: Duel, orders: Orders, rng: Rng) -> list[Move]:
    """A lead is of the weakest dice."""
    dice, lead = rules.in_hand(view), rules.lead_of(view, view.seat)
    if view.phase in LEADS:
        return [rules.move_for(view, filled(lead, weakest(dice, rules.level.lead, rng), orders))]
    spread = filled(lead, dice, orders)
    return [rules.move_for(view, spread.less(lead), useful_spell(rules, view, spread, rng))]


def rivals(level: DuelLevel) -> Sequence[str]:
    """On the classic rules there is nothing to decide against a bot without a habit."""
    return tuple(WIZARDS) if level.is_classic else ()


BOTS: Final[dict[str, Bot]] = {"random": random_bot, "easy": easy, "normal": normal, "hard": hard, "expert": expert} | {
    name: partial(named_wizard, wizard) for name, wizard in WIZARDS.items()
}
