"""A level's goals as a player is shown them, with how far each has got."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from boardgames.engine.bitboards import Bits, bits_of
from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.scenario.goals import Goal
from boardgames.engine.scenario.scenario import Scenario, progress_of, scenario_of
from boardgames.engine.turns import S
from boardgames.engine.wording import capitalised, counted

Purpose = Literal["win", "lose", "bonus"]
Role = Literal["target", "ward", "bonus", "named"]
"""To be destroyed, to be kept safe, part of a bonus goal, or none of these."""


class GoalLine(NamedTuple):
    purpose: Purpose
    """For the seat that reads it."""
    words: str
    progress: str
    """As in "1/3" or "2 left". Empty where there is nothing to count."""
    holds: bool
    cells: Bits
    """The squares that it is about."""
    pieces: Bits = 0
    """Where the pieces that it is about stand."""
    verdict: bool | None = None
    """Whether it is met for good or out of reach. None while it is open."""


def goal_lines(scenario: Scenario[S], state: S, seat: Seat = 1) -> list[GoalLine]:
    """Seat 2 wins by the level's "lose", and earns no medals."""
    lists: dict[Purpose, tuple[Goal, ...]] = {"win": scenario.win, "lose": scenario.lose, "bonus": scenario.bonus}
    if seat == 2:
        lists = {"win": scenario.lose, "lose": scenario.win}
    return [_line(scenario, state, goal, purpose) for purpose, goals in lists.items() for goal in goals]


def bonus_lines(rules: object, state: Any) -> list[GoalLine]:
    """Seat 1's goals for medals. A game without a board has them as its rules' own `bonus_lines`."""
    if scenario := scenario_of(rules):
        return [line for line in goal_lines(scenario, state) if line.purpose == "bonus"]
    return list(rules.bonus_lines(state)) if hasattr(rules, "bonus_lines") else []


def goal_headings(scenario: Scenario[Any], names: Sequence[str], seat: Seat | None) -> dict[Purpose, str]:
    """Each leads into the words of its lines. With no `seat`, for those who watch seat 1's lines or share a screen."""
    if seat == 2:
        return {"win": "You win if", "lose": f"You lose if {names[0]} can"}
    if seat == 1:
        win = "To win" if len(scenario.win) < 2 else "To win, do any one"
        return {"win": win, "lose": "You lose if", "bonus": "For a medal"}
    return {"win": f"{names[0]} wins if it can", "lose": f"{names[1]} wins if", "bonus": f"Medals for {names[0]}"}


def _line(scenario: Scenario[S], state: S, goal: Goal, purpose: Purpose) -> GoalLine:
    words = scenario.words.fact(goal) if goal.seat == 2 else scenario.words.order(goal)
    aims, cells, pieces = list(goal.aims(1)), 0, 0
    for part, _ in aims:
        cells |= part.cells
        pieces |= bits_of(scenario.cells_of(state, part.who)) if part.who else 0
    progress = ", ".join(filter(None, (_progress(scenario, state, part, is_banned=seat == 2) for part, seat in aims)))
    holds, verdict = scenario.holds(state, goal), _verdict(scenario, state, goal)
    outcome: Outcome | None = getattr(state, "outcome", None)
    if outcome:
        has_counted = holds and outcome.winners == (goal.seat,)
        verdict = has_counted if has_counted or purpose == "bonus" else verdict and None
    return GoalLine(purpose, capitalised(words), progress, holds, cells, pieces, verdict)


def _progress(scenario: Scenario[S], state: S, goal: Goal, is_banned: bool) -> str:
    tally = scenario.tally(state, goal)
    match goal.test:
        case "gone":
            return f"{tally} left" if list(scenario.tags.values()).count(goal.who) != 1 else ""
        case "after_round":
            return f"{counted(max(0, goal.count - tally), 'round')} left"
        case _ if is_banned and goal.count > 1:
            return f"{tally} of {goal.count - 1} allowed"
        case "hold":
            is_counting = tally < goal.count and scenario.is_holding(state, goal)
            return f"{min(tally, goal.count)}/{goal.count}{' and holding' if is_counting else ''}"
    return f"{min(tally, goal.count)}/{goal.count}" if goal.count > 1 else ""


def _verdict(scenario: Scenario[S], state: S, goal: Goal) -> bool | None:
    """True or False only where no later move can change it."""
    if goal.parts:
        parts = [_verdict(scenario, state, part) for part in goal.parts]
        if goal.test == "not":
            return None if parts[0] is None else not parts[0]
        return False if False in parts else all(parts) or None
    if goal.test in ("after_round", "fallen", "hold") and scenario.holds(state, goal):
        return True
    progress = progress_of(state)
    if scenario.world.has_reserves:
        return None
    if not goal.who or not (progress.rounds_ended or goal.who in scenario.tags.values()):
        return None  # In the first round, a draft may still bring such pieces.
    to_come = sum(
        bool(change.piece and scenario.is_one(change.piece, goal.who))
        for index, change in enumerate(scenario.changes)
        if index in progress.waiting or not progress.fired >> change.event & 1
    )
    left = len(scenario.cells_of(state, goal.who)) + to_come
    if goal.test == "gone":
        return None if left else True
    needed = {"fallen": goal.count - scenario.tally(state, goal), "reach": goal.count, "hold": 1}[goal.test]
    return None if left >= needed else False


def _stakes(scenario: Scenario[Any], seat: Seat) -> Iterator[tuple[Purpose, Goal]]:
    """Every simple goal, and what it is to the seat. One that must not hold in order to win is a way to lose."""
    yield from (("win" if aim.seat == seat else "lose", aim.goal) for aim in scenario.aims)
    yield from (("bonus", aim.goal) for goal in scenario.bonus if seat == 1 for aim in goal.aims(1))


def goal_squares(scenario: Scenario[Any], seat: Seat = 1) -> dict[Purpose, Bits]:
    squares: dict[Purpose, Bits] = {"win": 0, "lose": 0, "bonus": 0}
    for purpose, goal in _stakes(scenario, seat):
        squares[purpose] |= goal.cells
    return squares


def tag_roles(scenario: Scenario[Any], seat: Seat = 1) -> dict[str, Role]:
    """What the pieces of each tag are to the seat."""
    roles: dict[str, Role] = dict.fromkeys(scenario.tags.values(), "named")
    for purpose, goal in _stakes(scenario, seat):
        if roles.get(goal.who) == "named":
            is_wanted = (purpose == "win") == (goal.test in ("gone", "fallen"))
            roles[goal.who] = "bonus" if purpose == "bonus" else "target" if is_wanted else "ward"
    return roles
