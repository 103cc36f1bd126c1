"""The panel's advice. The tests measure each piece, with a player who follows it and one who does not."""

from enum import StrEnum

from boardgames.engine.level import HUMAN
from boardgames.engine.rules import opponent
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import CHOOSES, LEADS, PLACES, Duel
from boardgames.games.wiz_duels.wizards import WIZARDS


class Advice(StrEnum):
    NONE = ""
    FIND_THE_TELL = "{rival} has a tell. Look for it in the earlier rounds, then defend its attacks and hit its gaps."
    VARY = "Vary your columns: {rival} can learn a habit of yours, and punish it."
    NO_HABIT = "{rival} has no habit, so any placement is as good as another. Named wizards have one to find."
    REROLL = "Throw your weakest dice again."
    LEAD_WEAK = "Show your weakest dice, and keep the strong ones secret."
    ANSWER = "Block the attacks that you can see, and aim past the defences that you can see."
    CAST = "Cast a spell only when these dice make it worth its price. Cast blindly, it can do you harm."


def advice_for(rules: WizDuels, view: Duel, rival: str, has_placed: bool = False) -> Advice:
    """For the wizard whose turn it is, against that player. `has_placed` once only Ready is left to press."""
    level = rules.level
    strengths_differ = len({face.strength for face in rules.dice[view.seat - 1]}) > 1
    if view.phase in CHOOSES and strengths_differ:
        return Advice.REROLL
    if view.phase in LEADS and strengths_differ:
        return Advice.LEAD_WEAK
    if (
        view.phase in PLACES
        and has_placed
        and any(rules.spell(name).price for name in view.spells[view.seat - 1] or ())
    ):
        return Advice.CAST
    if view.phase in PLACES and view.plans[opponent(view.seat) - 1].lead:
        return Advice.ANSWER
    if level.tutorial:
        return Advice.NONE
    if rival in WIZARDS or rival == "easy":
        return Advice.FIND_THE_TELL
    if level.is_classic and rival in (HUMAN, "hard"):
        return Advice.VARY
    is_a_lottery = level.is_classic and not level.is_weighted and rival in ("random", "normal")
    return Advice.NO_HABIT if is_a_lottery else Advice.NONE
