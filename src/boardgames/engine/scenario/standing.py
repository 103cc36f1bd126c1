"""A level's goals as a player is shown them, with how far each has got."""

from typing import Literal, NamedTuple

from boardgames.engine.bitboards import Bits
from boardgames.engine.scenario.goals import Goal
from boardgames.engine.scenario.scenario import Scenario
from boardgames.engine.turns import S
from boardgames.engine.wording import capitalised

Purpose = Literal["win", "lose", "bonus"]


class GoalLine(NamedTuple):
    purpose: Purpose
    words: str
    progress: str
    """As in "1/3" or "2 left". Empty where there is nothing to count."""
    holds: bool
    cells: Bits
    """The squares that it is about."""


def goal_lines(scenario: Scenario[S], state: S) -> list[GoalLine]:
    groups: dict[Purpose, tuple[Goal, ...]] = {"win": scenario.win, "lose": scenario.lose, "bonus": scenario.bonus}
    lines = []
    for purpose, goals in groups.items():
        for goal in goals:
            words = scenario.words.fact(goal) if purpose == "lose" else scenario.words.order(goal)
            simple, cells = [aim.goal for aim in goal.aims(1)], 0
            for part in simple:
                cells |= part.cells
            progress = ", ".join(filter(None, (_progress(scenario, state, part) for part in simple)))
            lines.append(GoalLine(purpose, capitalised(words), progress, scenario.holds(state, goal), cells))
    return lines


def _progress(scenario: Scenario[S], state: S, goal: Goal) -> str:
    tally = scenario.tally(state, goal)
    if goal.test == "gone":
        return f"{tally} left" if list(scenario.tags.values()).count(goal.who) != 1 else ""
    is_counted = goal.count > 1 or goal.test in ("hold", "after_round")
    return f"{min(tally, goal.count)}/{goal.count}" if is_counted else ""
