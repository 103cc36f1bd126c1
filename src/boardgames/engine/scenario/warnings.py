"""Goals, events and terrain that are valid, but can never be met or never matter."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Generic

from boardgames.engine.bitboards import Bits
from boardgames.engine.errors import BadContent, Key
from boardgames.engine.grid import Cell
from boardgames.engine.scenario.checks import conditions_in
from boardgames.engine.scenario.goals import Goal
from boardgames.engine.scenario.keys import ScenarioLevel
from boardgames.engine.scenario.scenario import Scenario
from boardgames.engine.scenario.terrain import Spec
from boardgames.engine.turns import S
from boardgames.engine.wording import counted, listed


class ScenarioReview(Generic[S]):
    """It errs towards silence: a goal is reported only if it is certainly out of reach.

    `roams` gives every cell that a piece could ever come to from a cell, however the ground changes. `can_fall` says
    whether anything could destroy a piece. `start` has the pieces that begin; for a draft, one of each that could.
    """

    def __init__(
        self,
        scenario: Scenario[S],
        start: S,
        last_round: int,
        roams: Callable[[Any, Cell], Bits],
        can_fall: Callable[[Any], bool],
    ) -> None:
        self._scenario, self._start, self._last_round = scenario, start, last_round
        self._roams, self._can_fall = roams, can_fall
        arrivals = [(change.cell, change.piece) for change in scenario.changes if change.piece]
        everyone = [*scenario.world.pieces(start).items(), *arrivals]
        self._such = cache(lambda who: [(cell, piece) for cell, piece in everyone if scenario.is_one(piece, who)])

    def warnings(self) -> Iterator[BadContent]:
        scenario = self._scenario
        goals = (*scenario.win, *scenario.lose, *scenario.bonus, *scenario.triggers)
        for (key, _), goal in zip(conditions_in(scenario.level), goals, strict=True):
            if why := self._obstacle(goal):
                yield BadContent(f"this can never hold: {why}", key=key)
            elif goal in (*scenario.win, *scenario.lose) and scenario.holds(self._start, goal):
                yield BadContent("this holds from the start, so the first move ends the game", key=key)
        if not scenario.win:
            yield BadContent("is empty, so no goal can win the game", key="win")
        if (par := scenario.level.par) and par > self._last_round:
            yield BadContent(f"the game ends after round {self._last_round}", key=Key("par"))

    def _obstacle(self, goal: Goal) -> str:
        such = self._such(goal.who)
        match goal.test:
            case "after_round" | "hold" if goal.count > self._last_round:
                return f"the game ends after round {self._last_round}"
            case "reach" | "hold":
                needed = goal.count if goal.test == "reach" else 1
                if needed > goal.cells.bit_count():
                    return f"{counted(needed, 'piece')} cannot stand on {counted(goal.cells.bit_count(), 'square')}"
                able = sum(1 for cell, piece in such if self._roams(piece, cell) & goal.cells)
                return _too_few(able, needed, f'"{goal.who}" can ever get there')
            case "fallen":
                able = sum(1 for _, piece in such if self._can_fall(piece))
                return _too_few(able, goal.count, f'"{goal.who}" can ever be destroyed')
            case "gone":
                starters = (piece for _, piece in such if piece.id in self._scenario.world.grid.cells)
                return "" if all(map(self._can_fall, starters)) else f'nothing can destroy "{goal.who}"'
            case "all":
                return next(filter(None, map(self._obstacle, goal.parts)), "")
        return ""


def idle_terrain(
    level: ScenarioLevel, terrain: Mapping[str, Spec], standard: Mapping[str, Spec], underfoot: Sequence[str]
) -> Iterator[BadContent]:
    """What a level says of its own terrain to no effect. The keys `underfoot` act only on a piece that stands there."""
    in_play = level.symbols_in_play()
    for symbol, spec in terrain.items():
        key = Key("terrain", symbol)
        has_effects = any(getattr(spec, name) != (1 if name == "cost" else 0) for name in underfoot)
        if symbol not in in_play and spec != standard.get(symbol):
            yield BadContent('no square has this terrain; put it in "ground", or remove it', key=key)
        elif has_effects and not spec.is_open and symbol not in standard:
            keys = listed([f'"{name}"' for name in underfoot])
            yield BadContent(f"nothing ever stands on it, so its {keys} do nothing", key=key)


def _too_few(able: int, needed: int, what: str) -> str:
    return "" if able >= needed else f"only {able} of {what}" if able else f"no {what}"
