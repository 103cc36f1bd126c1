"""The minigames as contests of a cup."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from boardgames.engine.catalog import Contest
from boardgames.engine.hosting.live import Line, Places
from boardgames.engine.rng import Rng, fresh_seed
from boardgames.games.bean_bandits.minigames.entrants import entrants_of, places_by_seat
from boardgames.games.bean_bandits.minigames.kinds import KINDS, SEAT_COUNTS
from boardgames.games.bean_bandits.minigames.view.live_scene import LiveScene
from boardgames.games.bean_bandits.minigames.view.scene import MinigameScene

_STAKE: Final = "These places count for the cup."


def _here(name: str, players: Sequence[str], names: Sequence[str], report: Callable[[Places], object]) -> MinigameScene:
    entrants = entrants_of(players, lambda seat: names[seat - 1])
    return MinigameScene(name, entrants, Rng(fresh_seed()), lambda ranks: report(places_by_seat(ranks)), stake=_STAKE)


def _live(
    name: str, players: Sequence[str], names: Sequence[str], line: Line, leave: Callable[[], object]
) -> LiveScene:
    return LiveScene(name, entrants_of(players, lambda seat: names[seat - 1]), line, leave, _STAKE)


CONTESTS = [
    Contest(name, kind.title, kind.goal, kind.sprite, SEAT_COUNTS, partial(_here, name), partial(_live, name))
    for name, kind in KINDS.items()
]
