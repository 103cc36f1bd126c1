"""The `hard` bot's search: it plays each promising activation out, and keeps those that end best."""

from collections import Counter
from typing import Final

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.games.high_ground.bots.evaluation import Evaluator, Option
from boardgames.games.high_ground.state import Phase, Position
from boardgames.games.high_ground.units import BLUE

_WIDTH: Final = 24
_FINALISTS: Final = 3

_WIN: Final = 100_000
_PER_POINT: Final = 120
_PER_ROUND_HELD: Final = 200
_PER_UNIT: Final = 120
_PER_HP: Final = 10


class Lookahead:
    """Successive halving: each pass plays every candidate out once more, and drops the worse half.

    `budget` counts the pairs of a ready unit and an enemy that get weighed, which is where the time goes on a map of
    any size.
    """

    def __init__(self, evaluator: Evaluator, state: Position, budget: int) -> None:
        self._evaluator = evaluator
        self._state = state
        self._budget = budget
        # A draft shows its worth only once the armies have met.
        self._last_round = 3 if state.phase is Phase.DRAFT else state.round + 1

    def best(self) -> Option:
        candidates = self._candidates()
        totals = dict.fromkeys(candidates, 0)
        while len(candidates) > 1:
            results: dict[Option, int] = {}
            for option in candidates:
                result = self._play_out(option)
                if result is None:
                    # A pass that was cut short is unfair to compare, unless it is all that there is.
                    tried = results if not any(totals.values()) else totals
                    return max(candidates, key=lambda option: tried.get(option, -2 * _WIN))
                results[option] = result
            for option, result in results.items():
                totals[option] += result
            candidates.sort(key=totals.__getitem__, reverse=True)
            del candidates[max(_FINALISTS, len(candidates) // 2) :]
        return candidates[0]

    def _candidates(self) -> list[Option]:
        """Best first, but every unit's first idea for each target comes before anyone's second."""
        evaluator, state = self._evaluator, self._state
        options = sorted(evaluator.options(state, stops_each=3), reverse=True)
        if state.phase is not Phase.DRAFT:
            staying = {option.start for option in options if option.stop == option.start and option.target is None}
            starts = dict.fromkeys(option.start for option in options)
            options += [Option(0, start, start) for start in starts if start not in staying]
        seen: Counter[tuple[Cell | str, Cell | None]] = Counter()
        repeats = {}
        for option in options:
            idea = (option.recruit.name if option.recruit else option.start, option.target)
            repeats[option] = seen[idea]
            seen[idea] += 1
        return sorted(options, key=repeats.__getitem__)[:_WIDTH]

    def _play_out(self, option: Option) -> int | None:
        """Both sides go on without looking ahead, to the end of the next round. None if the budget runs out."""
        evaluator, rules, state = self._evaluator, self._evaluator.rules, self._state
        while self._budget > 0:
            actors = rules.commandable(state).bit_count() or len(rules.kinds)
            self._budget -= (actors + 1) * (state.enemies_of(state.seat).bit_count() + 4)
            state = evaluator.play(state, option)[1]
            if state.outcome or state.round > self._last_round:
                return self._worth(state, self._state.seat)
            option = evaluator.best(state)
        return None

    def _worth(self, state: Position, seat: Seat) -> int:
        blue_points, red_points = state.points
        # Each point is worth more than the last, as it leaves the other side less time.
        evaluator = self._evaluator
        goal = evaluator.rules.level.points_to_win
        blue_lead = _PER_POINT * (blue_points - red_points) * (goal + blue_points + red_points) // goal
        blue_lead += _PER_ROUND_HELD * evaluator.aims.lead(state, BLUE)
        for cell, unit in state.units.items():
            worth = evaluator.weight(unit) * (_PER_UNIT + _PER_HP * unit.hp) + evaluator.ground(state, unit).worth[cell]
            blue_lead += worth if unit.seat == BLUE else -worth
        if state.outcome:
            sooner = _WIN - 1000 * (state.round - self._state.round)
            blue_lead += sooner if BLUE in state.outcome.winners else -sooner
        return blue_lead if seat == BLUE else -blue_lead
