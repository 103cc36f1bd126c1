"""Valid levels with as many ways to place the dice as we could make."""

from boardgames.games.wiz_duels.spells import STANDARD


def _faces(strengths):
    return [{"colour": colour, "strength": strength} for colour in ("blue", "red") for strength in strengths]


_WIDE = {"game": "wiz-duels", "columns": 9, "health": 99, "max_rounds": 999, "column_damage": list(range(1, 10))}
_SPELLS = {"spells": list(STANDARD), "hand": 6}

WORST_LEVELS = {
    "nine dice": {**_WIDE, "sides": 20},
    "nine dice and spells": {**_WIDE, **_SPELLS, "rerolls": 3, "lead": 4},
    "nine strengths": {**_WIDE, "dice": 4, "faces": _faces(range(1, 10)), "rerolls": 3},
    "strengths and spells": {**_WIDE, **_SPELLS, "dice": 6, "lead": 3, "faces": _faces(range(1, 10)), "rerolls": 3},
    "a long lead": {**_WIDE, **_SPELLS, "columns": 7, "column_damage": [], "lead": 3, "faces": _faces((1, 5, 9))},
}
