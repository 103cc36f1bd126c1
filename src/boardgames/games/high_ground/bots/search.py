"""The High Ground as the tree search sees it: `normal`'s ideas and a few warier ones, judged by playing them out."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt
from typing import Final

from boardgames.engine.bitboards import cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.memo import Memo
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, Seat
from boardgames.engine.search.arithmetic import both_chances
from boardgames.engine.search.model import Model
from boardgames.games.high_ground.bots.evaluation import CROWD, Evaluator, Option, finest, strength
from boardgames.games.high_ground.bots.play_out import PlayOut
from boardgames.games.high_ground.bots.survey import MANY_CELLS
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Phase, Position
from boardgames.games.high_ground.units import BLUE, Kind

# A lead is in log-odds. The first four were fitted to who won 4,500 games between erring `normal` bots on nine maps.
_FOR_ALL_THE_MIGHT: Final = 13.6
_FOR_ALL_THE_POINTS: Final = 2.0
_PER_GROUND: Final = 0.02
_PER_HEIGHT: Final = 0.5
_PER_ROUND_HELD: Final = 0.7
_SCALE: Final = 1.9
_ALIVE: Final = 0.3
"""The might of a unit on its last legs. Full health adds 1."""
_PER_ROUND_LATER: Final = 0.01
"""A win that is further off is less sure."""


class Tactics(Model[Position, Option]):
    """Work is counted in about microseconds."""

    rules: HighGround

    def __init__(self, rules: HighGround, view: Position, rng: Rng) -> None:
        super().__init__(rules, view, rng)
        self._evaluator = Evaluator(rules, view, rng)
        self.budget = self._evaluator.budget
        self._play_out = PlayOut(self._evaluator, rng)
        # A draft shows its worth only once the armies have met.
        self._last_round = 3 if view.phase is Phase.DRAFT else view.round + 1
        self._might = Memo[Kind, float](lambda kind: sqrt(strength(kind)))
        self._marked_might = 2 * max((self._might[unit.kind] for unit in view.units.values()), default=1)
        # Where one side is far ahead, moves differ less in chance, and it takes less curiosity to tell them apart.
        blue, red = both_chances(self._lead(view), _SCALE)
        self.curiosity *= max(0.25, 4 * blue * red)

    def to_move(self, state: Position) -> Seat | None:
        return self.rules.to_move(state) if state.round <= self._last_round else None

    def candidates(self, state: Position) -> Iterator[Option]:
        seen = set()
        for option in self._ideas(state):
            if (key := option[1:]) not in seen:
                seen.add(key)
                yield option

    def _ideas(self, state: Position) -> Iterator[Option]:
        """Two bold ones for each wary one. Most positions are asked for only the first few."""
        if state is not self.view:
            yield self._play_out.choice(state)
        wary = self._wary(state) if state.phase is not Phase.DRAFT else iter(())
        for count, option in enumerate(self._bold(state), start=1):
            yield option
            if count % 2 == 0:
                yield from islice(wary, 1)
        yield from wary

    def _bold(self, state: Position) -> list[Option]:
        """Best first, but every unit's first idea for each target comes before anyone's second."""
        options = sorted(self._evaluator.options(state, stops_each=3), reverse=True)
        self.budget.charge(2 * len(options))
        seen: dict[tuple[Cell | Kind, Cell | None], int] = {}
        repeats = {}
        for option in options:
            idea = (option.recruit or option.start, option.target)
            repeats[option] = seen[idea] = seen.get(idea, -1) + 1
        return sorted(options, key=repeats.__getitem__)

    def _wary(self, state: Position) -> Iterator[Option]:
        """Each unit may go where it has least to fear, or stay. First the one that its best ground exposes most."""
        evaluator, retreats = self._evaluator, []
        for start in cells_of(evaluator.actors(state)):
            unit = state.units[start]
            ground = evaluator.ground(state, unit)
            dread = evaluator.dread(state, unit, finest(ground, self.rules.stops(state, start), MANY_CELLS))
            safest = max((ground.worth[stop] - harm, stop) for stop, harm in dread.items())[1]
            retreats.append(Option(dread[max(dread, key=ground.worth.__getitem__)] - dread[safest], start, safest))
        yield from sorted(retreats, reverse=True)
        yield from (Option(0, option.start, option.start) for option in retreats)

    def moves(self, state: Position, candidate: Option) -> list[Move]:
        return self._evaluator.plan(state, candidate)

    def after(self, state: Position, candidate: Option) -> Position:
        return self._play_out.by_the_rules(state, candidate)

    def chances(self, state: Position) -> tuple[float, float]:
        state = self._play_out.until(state, self._last_round)
        if state.outcome is None:
            return both_chances(self._lead(state), _SCALE)
        doubt = _PER_ROUND_LATER * (1 + state.round - self.view.round)
        return (1 - doubt, doubt) if BLUE in state.outcome.winners else (doubt, 1 - doubt)

    def _lead(self, state: Position) -> float:
        """Blue's."""
        evaluator, level, heights = self._evaluator, self.rules.level, self.rules.terrain.heights
        self.budget.charge(10 + 2 * len(state.units))
        might = total = standing = 0.0
        is_crowded = len(state.units) > 2 * CROWD
        for cell, unit in state.units.items():
            sign = 1 if unit.seat == BLUE else -1
            full = self._marked_might if evaluator.aims.is_marked(unit) else self._might[unit.kind]
            own = full * (_ALIVE + unit.hp / unit.kind.hp)
            might, total = might + sign * own, total + own
            # After an event the ground is surveyed again, if there is work left to do it with.
            ground = 0 if is_crowded else evaluator.ground(self.view if self.budget.spent else state, unit).worth[cell]
            standing += sign * (_PER_GROUND * ground + _PER_HEIGHT * heights[cell])
        blue, red = state.points
        points_in_play = max(1, min(2 * level.points_to_win - blue - red - 1, level.max_rounds - state.round + 1))
        lead = _FOR_ALL_THE_POINTS * (blue - red) / points_in_play + _PER_ROUND_HELD * evaluator.aims.lead(state, BLUE)
        return lead + _FOR_ALL_THE_MIGHT * might / total + standing / len(state.units) if total else lead
