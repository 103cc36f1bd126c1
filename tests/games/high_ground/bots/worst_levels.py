"""Valid levels that cost the bots and the warnings as much as we could make them."""

from boardgames.engine.grid import MAX_SIDE, grid_of
from boardgames.engine.rng import Rng

SQUARES = list(grid_of(MAX_SIDE, MAX_SIDE).names)
SCATTERED = Rng(1).shuffled(SQUARES)
GIANT = {"hp": 999, "attack": 1, "move": 50, "range": [1, 50]}
TRAITS = {"shove": 1, "heal": 1, "range_per_height": 9, "stops": True}
MUDS = {symbol: {"name": f"mud {symbol}", "cost": 1 + n % 4, "cover": n % 3} for n, symbol in enumerate("abcdeghijklm")}


def _rows(letters, seed):
    rng = Rng(seed)
    return ["".join(rng.choice(letters) for _ in range(MAX_SIDE)) for _ in range(MAX_SIDE)]


ROUGH = {"board": _rows("0123456789", 1), "ground": _rows(list(MUDS), 2), "terrain": MUDS}


def _varied(count, **traits):
    """No two search alike."""
    return {
        f"c{n}": {**GIANT, "move": 50 - n % 23, "climb": 9 - n % 7, "range": [1 + n % 3, 50 - n % 29], **traits}
        for n in range(count)
    }


def _level(each, classes, **keys):
    names = list(classes)
    armies = {
        side: {square: names[(2 * n + seat) % len(names)] for n, square in enumerate(SCATTERED[seat : 2 * each : 2])}
        for seat, side in enumerate(("blue", "red"))
    }
    return {"game": "high-ground", "board": _rows("0", 0), "shrine": ["m13"], "classes": classes, **armies, **keys}


def _goals(each):
    """Every unit is singled out, and Blue's have somewhere to be."""
    tags = {square: "runner" if n % 2 == 0 else "chief" for n, square in enumerate(SCATTERED[: 2 * each])}
    places = [{"reach": SCATTERED[-n - 9 :][:9], "who": "runner", "count": 9} for n in range(10)]
    holds = [{"hold": SCATTERED[-n - 30 :][:30], "who": "red", "rounds": 15} for n in range(19)]
    return {"tags": tags, "win": [*places, {"gone": "chief"}], "lose": [*holds, {"gone": "runner"}]}


_TRUE_SO_FAR = [{"not": {"gone": "blue"}}, {"not": {"reach": SQUARES, "who": "red", "count": 999}}]
_ALARMS = [{"when": {"all": [*_TRUE_SO_FAR, {"after_round": 10 + n}]}, "say": "Late."} for n in range(200)]
_SWITCHES = [
    {"when": {"reach": SQUARES[3 * n : 3 * n + 3], "who": "blue"}, "ground": {SQUARES[-n - 1]: "f"}} for n in range(200)
]

WORST_LEVELS = {
    "giants": _level(6, {"giant": GIANT}),
    "fleet armies": _level(8, {"runner": {"hp": 30, "attack": 4, "move": 6, "range": [1, 6]}}),
    "a full board": _level(338, {"soldier": {}}),
    "hosts of giants": _level(150, _varied(300), **ROUGH),
    "every trait": _level(16, _varied(32, **TRAITS), **ROUGH, hp=dict.fromkeys(SCATTERED[:32], 500)),
    "goals": _level(16, _varied(32, shove=1), **ROUGH, **_goals(16)),
    "goals for hosts": _level(150, _varied(300, **TRAITS), **ROUGH, **_goals(150)),
    "alarms": _level(150, {"soldier": {}}, events=_ALARMS),
    "switches": _level(16, _varied(32), **ROUGH, events=_SWITCHES),
    "a long draft": _level(0, _varied(1000), **ROUGH, draft={"units": 52, "per_class": 52, "budget": 9999}),
}
