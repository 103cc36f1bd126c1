"""Hints in puzzles, where a bot's best guess will not do."""

from collections.abc import Sequence
from typing import Any, Final

from boardgames.engine.errors import MoveError
from boardgames.engine.puzzles.solver import Solver
from boardgames.engine.rules import Move, Rules

_BUDGET: Final = 120_000
_MOST_WAYS: Final = 100


def solved_from(solver: type[Solver[Any]], rules: Rules[Any], state: Any) -> list[Move]:
    """The shortest win from any position of a puzzle that a setter made. Empty if none is left."""
    plans = solver(rules).solve(state, _BUDGET, _MOST_WAYS).plans
    return list(plans[0]) if plans else []


def rest_of_solution(rules: Rules[Any], played: Sequence[Move]) -> list[Move]:
    """Of the level's own. Empty if the player has left it, or if it does not win in one go."""
    state, moves = rules.start(), []
    try:
        for text in rules.level.solution:
            if rules.to_move(state) != 1:
                return []
            moves.append(rules.check(state, text))
            state = rules.apply(state, moves[-1])[0]
    except MoveError:
        return []
    wins = (outcome := rules.outcome(state)) is not None and outcome.winners == (1,)
    return moves[len(played) :] if wins and moves[: len(played)] == list(played) else []
