"""New levels from a seed, each searched for a win and rated before it is handed over."""

from collections.abc import Generator
from typing import Any, Final, NamedTuple

from boardgames.engine.recipes import Choices, Generated, Ingredient, Progress, Recipe
from boardgames.engine.rng import Rng
from boardgames.games.laser_chess.editor.armies import Counts, deploy, muster
from boardgames.games.laser_chess.editor.rating import Judge, Rating
from boardgames.games.laser_chess.level import LaserLevel
from boardgames.games.laser_chess.notation import END


class _Forces(NamedTuple):
    """Where the search for a level of some difficulty starts."""

    squad: int
    commands: tuple[int, ...]
    escorts: int


_FORCES: Final = {"easy": _Forces(4, (1,), 4), "medium": _Forces(5, (2,), 8), "hard": _Forces(6, (2, 3), 12)}
_MOST: Final = {"squad": 16, "machine": 32}
_USUAL_COUNTS: Final = {
    "squad": {"grunt": 3, "jumpship": 1, "tank": 1},
    "machine": {"drone": 5, "dreadnought": 2, "command": 1},
}
_SHORTEST_GAME: Final = 4
"""In rounds. A level that falls sooner is no game."""
_LAYOUTS: Final = 8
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
    judge, forces = Judge(rng), _FORCES[wanted]
    escorts = forces.escorts
    while True:
        level = deploy(muster(forces.squad, rng.choice(forces.commands), escorts, rng), rng)
        rating = yield from _rate(judge, level, widths=(4,) if wanted == "hard" else ())
        excess = (order.index(rating.difficulty) if rating else len(order)) - order.index(wanted)
        if rating and not excess and rating.solution.count(END) + 1 >= _SHORTEST_GAME:
            return _finished(seed, level, rating, rng)
        escorts = max(2, min(20, escorts + (-1 if excess > 0 else 1)))


def by_counts(seed: int, choices: Choices) -> Generator[Progress, None, Generated]:
    """The first of a few layouts in which a win is found, or else the last, with a remark that none was."""
    counts: Counts = {name: choices[f"{name}s"] for kinds in _USUAL_COUNTS.values() for name in kinds}
    rng = Rng(seed, "generator", "counts")
    judge = Judge(rng, _MOST_EFFORT)
    for attempt in range(_LAYOUTS):
        level = deploy(counts, rng)
        if rating := (yield from _rate(judge, level, widths=(4, 16) if attempt < 2 else (4,))):
            break
    return _finished(seed, level, rating, rng)


def _objection_to_counts(choices: Choices) -> str:
    totals = {side: sum(choices[f"{name}s"] for name in kinds) for side, kinds in _USUAL_COUNTS.items()}
    if not totals["squad"]:
        return "the squad needs at least one grunt, jumpship or tank"
    if not choices["commands"]:
        return "the machine needs at least one command unit"
    for side, total in totals.items():
        if total > _MOST[side]:
            return f"the {side} has {total} pieces; the limit is {_MOST[side]}"
    return ""


def _rate(judge: Judge, level: LaserLevel, widths: tuple[int, ...]) -> Generator[Progress, None, Rating | None]:
    search = judge.rate(level, widths)
    while True:
        try:
            words = next(search)
        except StopIteration as finished:
            rating: Rating | None = finished.value
            return rating
        # Nobody can say how long a search will take, so the bar slows as it fills.
        yield Progress(judge.effort / (judge.effort + _USUAL_EFFORT), words)


def _finished(seed: int, level: LaserLevel, rating: Rating | None, rng: Rng) -> Generated:
    verdict = _VERDICTS[rating.difficulty] if rating else _NO_WIN_FOUND
    data: dict[str, Any] = {
        "game": level.game,
        "name": f"{rng.choice(_FIRST_NAMES)} {rng.choice(_LAST_NAMES)}",
        "description": f"Generated from seed {seed}. {verdict}",
        "board": list(level.board),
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


RECIPES: Final = (
    Recipe("By difficulty", (Ingredient("difficulty", "Difficulty", tuple(_FORCES), "medium"),), by_difficulty),
    Recipe("Choose the pieces", _count_ingredients(), by_counts, _objection_to_counts),
)
