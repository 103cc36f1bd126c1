"""How every bot but `hard` picks a spell, once its dice are down."""

from typing import Final

from boardgames.engine.bots import best
from boardgames.engine.rng import Rng
from boardgames.engine.rules import opponent
from boardgames.games.wiz_duels import clash
from boardgames.games.wiz_duels.bots.filling import balanced_orders, filled
from boardgames.games.wiz_duels.bots.rerolling import likely_dice
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.spells import NO_SPELL
from boardgames.games.wiz_duels.state import Duel, Spread

_GUESSES: Final = 8


def useful_spell(rules: WizDuels, view: Duel, own: Spread, rng: Rng) -> str:
    """The one that gains most against hidden dice put anywhere, if that is 1 health or more. Otherwise none."""
    if not (held := view.spells[view.seat - 1]):
        return ""
    level, rival, guesses = rules.level, opponent(view.seat), []
    for _ in range(_GUESSES):
        hidden = likely_dice(rules.dice[rival - 1], level.dice_count - level.lead, level.rerolls, rng)
        orders = balanced_orders(level.column_damage, level.dice_count, rng)
        guesses.append(filled(rules.lead_of(view, rival), hidden, orders))

    def gain(name: str) -> int:
        lost = (clash.losses(level.column_damage, (own, guess), (rules.spell(name), NO_SPELL)) for guess in guesses)
        return sum(dealt - taken for taken, dealt in lost)

    name = best(held, gain, rng)
    return name if gain(name) - gain("") >= _GUESSES else ""
