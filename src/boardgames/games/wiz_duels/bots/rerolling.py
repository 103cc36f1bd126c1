"""Which dice are worth throwing again. Values are whole numbers, so that every machine makes the same choices."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat, opponent
from boardgames.games.wiz_duels.bots.filling import Dice, by_row
from boardgames.games.wiz_duels.level import DuelLevel, Faces


class Setting(NamedTuple):
    """All that a wizard's rerolls and lead depend on, but the dice in hand and the score. A key for caches."""

    costs: tuple[int, ...]
    dice: int
    lead: int
    rerolls: int
    own: Faces
    rival: Faces

    @classmethod
    def of(cls, level: DuelLevel, seat: Seat) -> "Setting":
        dice = level.die(seat), level.die(opponent(seat))
        return cls(level.column_damage, level.dice_count, level.lead, level.rerolls, *dice)

    def turned(self) -> "Setting":
        """As the rival has it."""
        return self._replace(own=self.rival, rival=self.own)

    @property
    def kinds(self) -> int:
        """The most strengths that one colour of a die has."""
        return max(sum(face.row == row for face in set(die)) for die in (self.own, self.rival) for row in (0, 1))


def weak_faces(worth: Sequence[int], rerolls: int) -> frozenset[int]:
    """Those worth less than a fresh throw with the rerolls that would then be left."""
    total, scale = sum(worth), len(worth)
    for _ in range(rerolls - 1):
        total, scale = sum(max(value * scale, total) for value in worth), scale * len(worth)
    return frozenset(face for face, value in enumerate(worth, start=1) if value * scale < total)


def by_strength(die: Faces) -> list[int]:
    return [face.strength for face in die]


@lru_cache(maxsize=16)
def by_effect(die: Faces, rival: Faces, dice: int, columns: int) -> list[int]:
    """What each face deals or stops on average: a defence is wasted unless an attack comes, and as strong a one."""

    def worth(row: int, strength: int) -> int:
        met = dice * sum(min(strength, face.strength) for face in rival if face.row != row)
        return met if row else strength * columns * len(rival) - met

    return [worth(face.row, face.strength) for face in die]


def likely_dice(die: Faces, count: int, rerolls: int, rng: Rng) -> Dice:
    """A made-up roll of a wizard who throws weak dice again."""
    return thrown_dice(die, usual_odds(die, rerolls), count, rng)


def usual_odds(die: Faces, rerolls: int) -> list[int]:
    return _odds_after(die, tuple(by_strength(die)), rerolls)


def sharp_weak_faces(setting: Setting, rerolls: int) -> frozenset[int]:
    """Those that `hard` throws again."""
    return weak_faces(by_effect(setting.own, setting.rival, setting.dice, len(setting.costs)), rerolls)


def sharp_odds(setting: Setting) -> list[int]:
    """Of each face, once `hard` has had its rerolls."""
    worth = by_effect(setting.own, setting.rival, setting.dice, len(setting.costs))
    return _odds_after(setting.own, tuple(worth), setting.rerolls)


def sharp_dice(setting: Setting, count: int, rng: Rng) -> Dice:
    return thrown_dice(setting.own, sharp_odds(setting), count, rng)


def thrown_dice(die: Faces, odds: Sequence[int], count: int, rng: Rng) -> Dice:
    return by_row((face.row, face.strength) for face in (rng.weighted(die, odds) for _ in range(count)))


@lru_cache(maxsize=16)
def _odds_after(die: Faces, worth: tuple[int, ...], rerolls: int) -> list[int]:
    odds = [1] * len(die)
    for left in range(rerolls, 0, -1):
        weak = weak_faces(worth, left)
        thrown = sum(odds[face - 1] for face in weak)
        odds = [thrown + (0 if face in weak else old * len(die)) for face, old in enumerate(odds, start=1)]
    return odds
