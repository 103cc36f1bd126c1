"""Why a move was refused, in a player's words."""

from collections import Counter
from collections.abc import Sequence

from boardgames.engine.rules import Move
from boardgames.engine.wording import counted, listed, quoted
from boardgames.games.wiz_duels import notation
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.state import CHOOSES, DRAWS, LEADS, PLACES, REROLLS, ROLLS, Duel

_DUE = (
    (DRAWS, ("deal",), "must be dealt its spells first"),
    (ROLLS, ("roll",), "must roll before it places"),
    (CHOOSES, ("reroll", "keep"), "must keep its dice, or reroll some"),
    (REROLLS, ("roll",), "must roll the dice that it chose to throw again"),
    (LEADS, ("lead",), "must place its lead"),
    (PLACES, ("place",), "has rolled and must place"),
)
_DUE_IN = {phase: (verbs, due) for phases, verbs, due in _DUE for phase in phases}


def against_chance(level: DuelLevel, state: Duel, move: Move) -> str:
    """Empty if chance could make this move."""
    if out_of_turn := _out_of_turn(state, move):
        return out_of_turn
    if state.phase in DRAWS:
        names, count = notation.dealt_in(move), level.hand_sizes[state.seat - 1]
        is_fair = len(names) == count == len(set(names) & set(level.spellbook))
        return "" if is_fair else f"a wizard is dealt {count} of {', '.join(level.spellbook)}, and none twice"
    faces = notation.faces_of(move)
    count = level.dice_count if state.phase in ROLLS else len(state.plans[state.seat - 1].again)
    if len(faces) != count:
        return f"a wizard rolls {counted(count, 'die', 'dice')}, not {len(faces)}"
    return f"these dice show 1 to {level.sides}" if faces and (0 in faces or max(faces) > level.sides) else ""


def against_wizard(level: DuelLevel, state: Duel, move: Move, in_hand: Sequence[Sequence[int]]) -> str:
    """For a move that is known to be illegal. `in_hand` has the strengths of the red and blue dice still to place."""
    if out_of_turn := _out_of_turn(state, move):
        return out_of_turn
    if state.phase in CHOOSES:
        return f"the dice show {' '.join(map(str, state.hands[state.seat - 1].roll or ()))}; name some of those"
    rows, lead = notation.dice_in(move), state.plans[state.seat - 1].lead
    dice = [(row, column, strength) for row in (0, 1) for column, strength in rows[row]]
    if (last := max((column for _, column, _ in dice), default=0)) >= level.columns:
        return f"there is no column {notation.LETTERS[last]}; use a to {notation.LETTERS[level.columns - 1]}"
    if len({die[:2] for die in dice}) < len(dice) or (lead and any(lead[row][column] for row, column, _ in dice)):
        return "a space holds only one die"
    if any(bool(strength) != bool(level.faces) for _, _, strength in dice):
        return "write each die's strength after its column, as in b3" if level.faces else "these dice have no strengths"
    if (spell := notation.spell_in(move)) and state.phase in LEADS:
        return "a spell is cast with the rest of the dice, after the lead"
    if spell and spell not in (state.spells[state.seat - 1] or ()):
        return f"seat {state.seat} holds no spell {quoted(spell)}"
    if state.phase in LEADS and len(dice) != level.lead:
        return f"the lead is {counted(level.lead, 'die', 'dice')}, not {len(dice)}"
    red, blue = map(len, in_hand)
    if level.faces or lead or state.phase in LEADS:
        return f"the dice to place are {listed(_named(level, in_hand), most=18)}"
    return f"the roll has {red} red and {blue} blue: name {counted(red, 'attack column')} and {blue} for defence"


def _out_of_turn(state: Duel, move: Move) -> str:
    verbs, due = _DUE_IN[state.phase]
    return "" if move.partition(" ")[0] in verbs else f"seat {state.seat} {due}"


def _named(level: DuelLevel, in_hand: Sequence[Sequence[int]]) -> list[str]:
    return [
        f"{count} {colour}" + f" of strength {strength}" * bool(level.faces)
        for colour, dice in zip(("red", "blue"), in_hand, strict=True)
        for strength, count in Counter(dice).items()
    ]
