"""New levels from a seed, each searched for a win and rated before it is handed over."""

from collections.abc import Generator
from typing import Final, NamedTuple

import msgspec

from boardgames.engine.puzzles.setter import recipe_for
from boardgames.engine.recipes import Choices, Generated, Ingredient, Progress, Recipe
from boardgames.engine.rng import Rng
from boardgames.games.laser_chess import GAME
from boardgames.games.laser_chess.editor.armies import Counts, muster, room_for
from boardgames.games.laser_chess.editor.battlefield import GOALS, SIZES, TERRAINS, Data, Setting, lay_out
from boardgames.games.laser_chess.editor.rating import Judge, Rating
from boardgames.games.laser_chess.editor.warnings import warnings
from boardgames.games.laser_chess.level import LaserLevel
from boardgames.games.laser_chess.notation import END


class _Forces(NamedTuple):
    """Where the search for a level of some difficulty starts."""

    squad: int
    commands: tuple[int, ...]
    escorts: int


_GAME: Final = "laser-chess"
_FORCES: Final = {"easy": _Forces(4, (1,), 4), "medium": _Forces(5, (2,), 8), "hard": _Forces(6, (2, 3), 12)}
_MOST: Final = {"squad": 16, "machine": 32}
_USUAL_COUNTS: Final = {
    "squad": {"grunt": 3, "jumpship": 1, "tank": 1},
    "machine": {"drone": 5, "dreadnought": 2, "command": 1},
}
_SHORTEST_GAME: Final = 4
"""In rounds. A level that falls sooner is no game."""
_LAYOUTS: Final = 8
_MOST_ARMIES: Final = 12
"""Some settings allow no level of the wanted difficulty, so the search for one has to end."""
_USUAL: Final = Setting()
_USUAL_EFFORT: Final = 60_000
_MOST_EFFORT: Final = 700_000

_FIRST_NAMES: Final = ("Iron", "Silent", "Burning", "Cobalt", "Hollow", "Frozen", "Broken", "Crimson", "Outer", "Last")
_LAST_NAMES: Final = ("Causeway", "Relay", "Hangar", "Bastion", "Crossing", "Reactor", "Drydock", "Gantry", "Vault")
_VERDICTS: Final = {
    "easy": "Rated easy: the easy bot wins it more often than not.",
    "medium": "Rated medium: it takes the normal bot to win it.",
    "hard": "Rated hard: it can be won, but the normal bot mostly loses.",
}
_NO_WIN_FOUND: Final = "No win was found for this level, so there may be none."


def by_difficulty(seed: int, choices: Choices) -> Generator[Progress, None, Generated]:
    """Tries armies until one gets the wanted rating, with an escort more after a soft one and fewer after a tough."""
    wanted, order = choices["difficulty"], list(_FORCES)
    rng = Rng(seed, "generator", wanted)
    judge, forces, setting = Judge(rng), _FORCES[wanted], _setting(choices)
    most = min(20 * setting.size // _USUAL.size, room_for("machine", setting.grid) - 4)
    escorts = min(most, forces.escorts)
    tried: list[tuple[tuple[bool, int], Data, Rating | None]] = []
    while setting == _USUAL or (len(tried) < _MOST_ARMIES and judge.effort < _MOST_EFFORT // 3):
        commands = rng.choice(forces.commands) if setting.goal == "commands" else 0
        level = lay_out(muster(forces.squad, commands, escorts, rng), setting, rng)
        rating = yield from _rate(judge, level, widths=(4,) if wanted == "hard" else ())
        excess = (order.index(rating.difficulty) if rating else len(order)) - order.index(wanted)
        if rating and not excess and rating.solution.count(END) + 1 >= _SHORTEST_GAME:
            return _finished(seed, level, rating, rng)
        tried.append(((not rating, abs(excess)), level, rating))
        escorts = max(
            2, min(most, escorts + (-1 if excess > 0 else 1) * (1 if setting == _USUAL else 1 + escorts // 3))
        )
    _, level, rating = min(tried, key=lambda attempt: attempt[0])
    made = _finished(seed, level, rating, rng)
    return made._replace(remark=f"This is the nearest to {wanted} that was found. {made.remark}")


def _setting(choices: Choices) -> Setting:
    return Setting(**{key: choices[key] for key in Setting._fields if key in choices})


def by_counts(seed: int, choices: Choices) -> Generator[Progress, None, Generated]:
    """The first of a few layouts in which a win is found, or else the last, with a remark that none was."""
    counts: Counts = {name: choices[f"{name}s"] for kinds in _USUAL_COUNTS.values() for name in kinds}
    rng = Rng(seed, "generator", "counts")
    judge = Judge(rng, _MOST_EFFORT)
    for attempt in range(_LAYOUTS):
        level = lay_out(counts, _setting(choices), rng)
        if rating := (yield from _rate(judge, level, widths=(4, 16) if attempt < 2 else (4,))):
            break
    return _finished(seed, level, rating, rng)


def _objection_to_counts(choices: Choices) -> str:
    totals = {side: sum(choices[f"{name}s"] for name in kinds) for side, kinds in _USUAL_COUNTS.items()}
    if not totals["squad"]:
        return "the squad needs at least one grunt, jumpship or tank"
    setting = _setting(choices)
    if not choices["commands"] and setting.goal == "commands":
        return "the machine needs at least one command unit"
    for side, total in totals.items():
        has_one_more = setting.goal == {"squad": "escort", "machine": "leader"}[side]
        if total > (most := min(_MOST[side], room_for(side, setting.grid) - has_one_more)):
            return f"the {side} has {total} pieces; the limit is {most}{' at this size' if most < _MOST[side] else ''}"
    return ""


def _rate(judge: Judge, data: Data, widths: tuple[int, ...]) -> Generator[Progress, None, Rating | None]:
    level = msgspec.convert({"game": _GAME, **data}, LaserLevel).completed()
    if level.ground and any(warnings(level)):  # The terrain has shut something in.
        return None
    search = judge.rate(level, widths)
    while True:
        try:
            words = next(search)
        except StopIteration as finished:
            rating: Rating | None = finished.value
            return rating
        # Nobody can say how long a search will take, so the bar slows as it fills.
        yield Progress(judge.effort / (judge.effort + _USUAL_EFFORT), words)


def _finished(seed: int, level: Data, rating: Rating | None, rng: Rng) -> Generated:
    verdict = _VERDICTS[rating.difficulty] if rating else _NO_WIN_FOUND
    data: Data = {
        "game": _GAME,
        "name": f"{rng.choice(_FIRST_NAMES)} {rng.choice(_LAST_NAMES)}",
        "description": f"Generated from seed {seed}. {verdict}",
        **level,
    }
    if rating:
        data |= {"difficulty": rating.difficulty, "solution": list(rating.solution)}
    return Generated(data, verdict)


def _count_ingredients() -> tuple[Ingredient, ...]:
    return tuple(
        Ingredient(
            f"{name}s", "Command units" if name == "command" else f"{name.title()}s", range(_MOST[side] + 1), usual
        )
        for side, kinds in _USUAL_COUNTS.items()
        for name, usual in kinds.items()
    )


_SETTING: Final = (
    Ingredient("size", "Size", SIZES, _USUAL.size),
    Ingredient("terrain", "Terrain", tuple(TERRAINS), _USUAL.terrain),
    Ingredient("goal", "Goal", GOALS, _USUAL.goal),
)
_DIFFICULTY: Final = Ingredient("difficulty", "Difficulty", tuple(_FORCES), "medium")

RECIPES: Final = (
    Recipe("By difficulty", (_DIFFICULTY, *_SETTING), by_difficulty),
    Recipe("Choose the pieces", (*_count_ingredients(), *_SETTING), by_counts, _objection_to_counts),
    recipe_for(GAME),
)
