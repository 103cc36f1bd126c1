"""Which dice are worth throwing again. Values are whole numbers, so that every machine makes the same choices."""

from collections.abc import Sequence
from functools import lru_cache

from boardgames.engine.rng import Rng
from boardgames.games.wiz_duels.bots.filling import Dice, by_row
from boardgames.games.wiz_duels.level import Faces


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
    odds = _odds_after(die, rerolls)
    return by_row((face.row, face.strength) for face in (rng.weighted(die, odds) for _ in range(count)))


@lru_cache(maxsize=16)
def _odds_after(die: Faces, rerolls: int) -> list[int]:
    odds = [1] * len(die)
    for left in range(rerolls, 0, -1):
        weak = weak_faces(by_strength(die), left)
        thrown = sum(odds[face - 1] for face in weak)
        odds = [thrown + (0 if face in weak else old * len(die)) for face, old in enumerate(odds, start=1)]
    return odds
