"""A whole game's review, within a fixed amount of work however long the game was."""

from bisect import bisect_right
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, pairwise
from math import fsum
from typing import Any, Final, NamedTuple

from boardgames.engine.catalog import GameInfo
from boardgames.engine.coach.findings import Chances, Moment, Review, percent, with_chance
from boardgames.engine.coach.judge import Judge
from boardgames.engine.errors import WrongCall
from boardgames.engine.match import Match
from boardgames.engine.rules import CHANCE, Move, Rules, Seat, Step
from boardgames.engine.teacher import Teacher, teacher_of

_GRAPH_DONE: Final = 0.3
_SCREENING_DONE: Final = 0.7
_MOVES_DONE: Final = 0.95
"""The shares of the work by which these parts must end. Luck has the rest."""
_BAD_LUCK: Final = 0.2
"""The least that a roll must cost to be worth a mention, as a share of an even chance."""

Reviewing = Generator[float, None, Review]
"""Yields how far it has got, from 0 to 1."""


class Decision(NamedTuple):
    """Moves that a seat could plan together, such as a turn up to its next roll."""

    start: int
    steps: list[Step[Any]]


def seats_to_review(match: Match[Any], seat: Seat | None = None) -> list[Seat]:
    """That one; or else the people's; or else all."""
    seats = list(range(1, len(match.players) + 1))
    if seat is not None and seat not in seats:
        raise WrongCall(f"there is no seat {seat}; use 1 to {len(seats)}")
    return [seat] if seat else match.human_seats or seats


def review_of(match: Match[Any], seats: Sequence[Seat], moves: Sequence[Move] = ()) -> Callable[[], Reviewing]:
    """The work, fit for another process. It judges these seats, and its graph goes by what the first of them knew.

    `moves` are the whole game's, for a match that has been wound back.
    """
    return partial(_review, match.game, match.rules, moves or match.moves, match.options, tuple(seats))


def decisions(teacher: Teacher[Any], steps: Sequence[Step[Any]]) -> list[Decision]:
    found: list[Decision] = []
    for index, step in enumerate(steps):
        is_next = found and found[-1].start + len(found[-1].steps) == index
        if is_next and teacher.goes_on(found[-1].steps[0].before, step.before):
            found[-1].steps.append(step)
        elif step.seat != CHANCE:
            found.append(Decision(index, [step]))
    return found


def _review(
    game: GameInfo, rules: Rules[Any], moves: Sequence[Move], options: Mapping[str, str], seats: Sequence[Seat]
) -> Reviewing:
    judge = Judge(game.model.load(), teacher := teacher_of(game, rules))
    return _Reviewer(judge, Teacher.foresee(teacher, rules.start(), moves), options, seats).run()


class _Reviewer:
    """Each part takes its most telling items first, and stops when its share of the work is done."""

    def __init__(
        self, judge: Judge, steps: Sequence[Step[Any]], options: Mapping[str, str], seats: Sequence[Seat]
    ) -> None:
        self._judge, self._rules, self._steps = judge, judge.rules, steps
        self._options, self._seats = options, seats
        self._states = [self._rules.start(), *(step.after for step in steps)]
        self._decisions = [each for each in decisions(judge.teacher, steps) if each.steps[0].seat in seats]
        self._points: dict[int, Chances] = {}
        self._suspects: list[tuple[float, Decision]] = []
        self._mistakes: list[Moment] = []
        self._bad_luck: list[Moment] = []
        self._judged = 0
        self._bad_enough = max(_BAD_LUCK / self._rules.seats, judge.effort.mistake)

    def run(self) -> Reviewing:
        places = self._places()
        self._plot(0)
        self._plot(len(self._steps))
        yield from self._each(self._plot, _coarse_to_fine(places), 0, _GRAPH_DONE)
        marks = sorted(self._points)

        def change_around(decision: Decision) -> float:
            at, seat = bisect_right(marks, decision.start), decision.steps[0].seat
            return self._points[marks[at]][seat - 1] - self._points[marks[at - 1]][seat - 1]

        yield from self._each(self._screen, sorted(self._decisions, key=change_around), _GRAPH_DONE, _SCREENING_DONE)
        suspects = [decision for _, decision in sorted(self._suspects, key=lambda suspect: -suspect[0])]
        yield from self._each(self._judge_moves, suspects, _SCREENING_DONE, _MOVES_DONE)
        if self._rules.has_secrets:
            self._bad_luck = [self._unlucky(*setback) for setback in self._setbacks(marks)]
        else:
            rolls = [run for _, start, end, _ in self._setbacks(marks) for run in self._rolls_within(start, end)]
            yield from self._each(self._judge_rolls, rolls, _MOVES_DONE, 1)
        mistakes, bad_luck = (sorted(found, key=lambda each: -each.loss) for found in (self._mistakes, self._bad_luck))
        return Review(self._graph(), mistakes, bad_luck, len(self._decisions), self._judged)

    def _each(self, do: Callable[[Any], None], items: Sequence[Any], start: float, end: float) -> Iterator[float]:
        judge = self._judge
        first = judge.looks
        allowed = max((end - start) * judge.effort.looks, end * judge.effort.looks - first)
        for count, item in enumerate(items, start=1):
            do(item)
            done = min(1, max(count / len(items), max(count, judge.looks - first) / allowed))
            yield start + (end - start) * done
            if done == 1:
                return

    # The graph.

    def _places(self) -> list[int]:
        """One seat's decisions, since two seats' turns are seldom valued alike; and where secrets come out."""
        places = {each.start for each in self._decisions if each.steps[0].seat == self._seats[0]}
        if self._rules.has_secrets:
            rounds = pairwise(map(self._rules.round, self._states))
            places |= {index for index, (was, now) in enumerate(rounds, start=1) if was != now}
        return sorted(places - {0, len(self._steps)})

    def _plot(self, index: int) -> None:
        state, seat = self._states[index], self._seats[0]
        if self._rules.has_secrets and self._rules.to_move(state) not in (seat, CHANCE, None):
            # Only the seat to move has a view to search, so this one keeps what it last knew.
            known = (at for at in range(index, 0, -1) if self._rules.to_move(self._states[at]) == seat)
            state = self._states[next(known, 0)]
        self._points[index] = self._judge.chances(self._rules.view(state, seat))

    def _graph(self) -> list[tuple[int, Chances]]:
        """Each mistake and each bad roll gets its own fall, where it happened."""
        points = dict(self._points)
        for moment in sorted([*self._mistakes, *self._bad_luck], key=lambda each: each.index):
            seat, before = moment.seat, points[max(at for at in points if at <= moment.index)]
            chance = before[seat - 1] if moment.chance is None else moment.chance
            points[moment.index] = with_chance(before, seat, chance)
            points.setdefault(moment.end, with_chance(before, seat, max(0, chance - moment.loss)))
        return sorted(points.items())

    # Moves.

    def _screen(self, decision: Decision) -> None:
        self._judged += 1
        if any(len(self._rules.legal_moves(step.before)) > 1 for step in decision.steps):
            gap = self._judge.suspicion(*self._as_seen(decision))
            if gap is not None:
                self._suspects.append((gap, decision))

    def _judge_moves(self, decision: Decision) -> None:
        if mistake := self._judge.mistake(decision.start, *self._as_seen(decision)):
            self._mistakes.append(mistake)

    def _as_seen(self, decision: Decision) -> tuple[Any, list[Move]]:
        first = decision.steps[0]
        return self._rules.view(first.before, first.seat), [step.move for step in decision.steps]

    # Luck.

    def _setbacks(self, marks: Sequence[int]) -> list[tuple[float, int, int, Seat]]:
        """Falls between two points of the graph that no mistake accounts for, the worst first."""
        found = []
        for start, end in pairwise(marks):
            mistakes = [each for each in self._mistakes if start <= each.index < end]
            for seat in self._seats:
                fall = self._points[start][seat - 1] - self._points[end][seat - 1]
                fall -= fsum(each.loss if each.seat == seat else -each.loss for each in mistakes)
                if fall >= self._bad_enough:
                    found.append((fall, start, end, seat))
        return sorted(found, reverse=True)

    def _is_roll(self, state: Any) -> bool:
        """A contest is chance's move, but it is played, not rolled."""
        return self._rules.to_move(state) == CHANCE and not self._rules.is_contest(state, self._options)

    def _rolls_within(self, start: int, end: int) -> Iterator[range]:
        for are_rolls, run in groupby(range(start, end), lambda index: self._is_roll(self._states[index])):
            if are_rolls:
                indices = list(run)
                yield range(indices[0], indices[-1] + 1)

    def _judge_rolls(self, run: range) -> None:
        if any(each.index == run.start for each in self._bad_luck):
            return
        gains = self._judge.luck(self._steps[run.start : run.stop], self._is_roll)
        seat = min(self._seats, key=lambda seat: gains[seat - 1])
        if -gains[seat - 1] >= self._bad_enough:
            self._bad_luck.append(self._unlucky(-gains[seat - 1], run.start, run.stop, seat))

    def _unlucky(self, loss: float, start: int, end: int, seat: Seat) -> Moment:
        is_earned = any(each.seat == seat and start <= each.index < end for each in self._mistakes)
        start += self._steps[start].seat == seat and start + 1 < end  # Its own move is not the luck.
        steps = self._steps[start:end]
        hidden = self._rules.secret_moves(self._states[-1], seat)
        moves = ["?" if len(self._steps) - index in hidden else self._steps[index].move for index in range(start, end)]
        verdict = "Bad luck, on top of a mistake" if is_earned else "Bad luck, not a bad move"
        why = f"{verdict}: {self._judge.teacher.misfortune(steps, seat)}. It cost {percent(loss)}."
        return Moment(start, seat, tuple(moves), (), loss, why)


def _coarse_to_fine(items: Sequence[int]) -> list[int]:
    """So that, wherever the work runs out, those done are evenly spread."""
    return [item for _, item in sorted(enumerate(items, start=1), key=lambda pair: -(pair[0] & -pair[0]))]
