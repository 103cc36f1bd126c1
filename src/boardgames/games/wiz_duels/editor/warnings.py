"""What would spoil a game of Wiz-Duels."""

import math
from collections.abc import Iterator

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.wording import counted
from boardgames.games.wiz_duels import GAME
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.spells import effect
from boardgames.games.wiz_duels.state import SEATS


def warnings(level: DuelLevel) -> Iterator[BadContent]:
    spells = level.spellbook.values()
    strongest = max(face.strength for seat in SEATS for face in level.die(seat))
    strongest += max([0, *((spell.attack or 0) + (spell.reflect or 0) for spell in spells)])
    most_a_round = strongest * sum(sorted(level.column_damage)[-level.dice_count :])
    if most_a_round * level.max_rounds < abs(level.full_health[0] - level.full_health[1]):
        problem = f"the weaker wizard cannot catch up in {counted(level.max_rounds, 'round')}, even if every die hits"
        yield BadContent(f'{problem}; even it out, or raise "max_rounds"', key="health")
    spare_rounds = max(0, level.max_rounds - math.ceil(max(level.full_health) / most_a_round))
    if level.sudden_death > spare_rounds:
        problem = f"the duel ends after round {level.max_rounds}, so {level.sudden_death} counts as {spare_rounds}"
        yield BadContent(f'{problem} at most; lower it, or raise "max_rounds"', key="sudden_death")
    yield from _of_dice(level)
    yield from _of_spells(level)
    for index, goal in enumerate(level.bonus):
        if (goal.health or 0) > level.full_health[0] or (goal.unhurt or 0) > level.max_rounds:
            yield BadContent("asks for more than the duel has, so nobody can earn it", key=Key("bonus", index))


def _of_dice(level: DuelLevel) -> Iterator[BadContent]:
    for seat, name in zip(SEATS, GAME.seat_names, strict=True):
        if all(face.colour == "blue" for face in level.die(seat)):
            yield BadContent(f"{name}'s dice have no red face, and so never attack; add one", key="faces")
    if level.rerolls and all(len(set(level.die(seat))) == 1 for seat in SEATS):
        yield BadContent("every face is the same, so a reroll changes nothing; remove it", key="rerolls")


def _of_spells(level: DuelLevel) -> Iterator[BadContent]:
    if level.spells and not any(level.hand_sizes):
        yield BadContent('nobody is dealt any of the "spells"; use at least 1', key="hand")
    for name, spell in level.spellbook.items():
        if not effect(spell):
            yield BadContent("does nothing; give it a trait, or remove it", key=Key("spells", name))
        elif spell.shift and not spell.shift % level.columns:
            problem = f"on {level.columns} columns, this brings each attack back to its own; use another number"
            yield BadContent(problem, key=Key("spells", name, "shift"))
