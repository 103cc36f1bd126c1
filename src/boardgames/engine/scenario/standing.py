"""A level's goals as a player is shown them, with how far each has got."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from boardgames.engine.bitboards import Bits
from boardgames.engine.scenario.goals import Goal
from boardgames.engine.scenario.scenario import Scenario
from boardgames.engine.turns import S
from boardgames.engine.wording import capitalised

Purpose = Literal["win", "lose", "bonus"]
Role = Literal["target", "ward", "bonus", "named"]
"""To be destroyed, to be kept safe, part of a bonus goal, or none of these."""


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


def _stakes(scenario: Scenario[S]) -> Iterator[tuple[Purpose, Goal]]:
    """Every simple goal, and what it is to seat 1. One that must not hold in order to win is a way to lose."""
    yield from (("win" if aim.seat == 1 else "lose", aim.goal) for aim in scenario.aims)
    yield from (("bonus", aim.goal) for goal in scenario.bonus for aim in goal.aims(1))


def goal_squares(scenario: Scenario[S]) -> dict[Purpose, Bits]:
    squares: dict[Purpose, Bits] = {"win": 0, "lose": 0, "bonus": 0}
    for purpose, goal in _stakes(scenario):
        squares[purpose] |= goal.cells
    return squares


def tag_roles(scenario: Scenario[S]) -> dict[str, Role]:
    """What the pieces of each tag are to seat 1."""
    roles: dict[str, Role] = dict.fromkeys(scenario.tags.values(), "named")
    for purpose, goal in _stakes(scenario):
        if roles.get(goal.who) == "named":
            is_wanted = (purpose == "win") == (goal.test in ("gone", "fallen"))
            roles[goal.who] = "bonus" if purpose == "bonus" else "target" if is_wanted else "ward"
    return roles
