"""Enters a match in the statistics as it is played."""

import time
from collections.abc import Sequence
from typing import Any, Final

from boardgames.engine.hosting.options import NETWORK_OPTION, resignations, seats_here
from boardgames.engine.level import HUMAN
from boardgames.engine.match import Match, Step
from boardgames.engine.players import is_bot_file
from boardgames.engine.replay_cursor import TAKEN_OVER_OPTION
from boardgames.engine.rules import CHANCE, Seat
from boardgames.engine.scenario.standing import bonus_lines
from boardgames.engine.seat_names import names_in
from boardgames.engine.teacher import teacher_of
from boardgames.storage.matches.statistics import Best, Mark, Person, Result, Statistics, Thrown, Verdict

OTHER_PEOPLE: Final = "people"
"""The opponent in any game with more than one person."""


class Scorekeeper:
    """Hears only of new moves, so reopening, watching or taking over a game counts nothing again."""

    def __init__(self, statistics: Statistics, match: Match[Any], match_key: str) -> None:
        self._statistics = statistics
        self._match = match
        self._match_key = match_key
        self._teacher = teacher_of(match.game, match.rules)

    def note(self, steps: Sequence[Step[Any]]) -> None:
        match = self._match
        if (mark := mark_earned(match)) != "none":
            self._statistics.award(match.level_id, mark, _win_of(match))
        if match.level.tutorial:
            return  # Its dice and its result were written beforehand.
        self._count_dice(steps)
        has_resigned = all(seat in resignations(match.options) for seat in _own_seats(match))
        if (match.outcome or has_resigned) and _own_seats(match) and not match.level.is_puzzle:
            result = Result(
                match.game.id, _opponent(match), _verdict(match), _people(match), match.level.name, int(time.time())
            )
            self._statistics.set_result(self._match_key, result)

    def _count_dice(self, steps: Sequence[Step[Any]]) -> None:
        public = [event for step in steps for event in self._match.rules.view_events(step.events, CHANCE)]
        rolls = self._teacher.rolls(public)
        if thrown := [Thrown(roll.seat in _own_seats(self._match), roll.sides, roll.face) for roll in rolls]:
            self._statistics.add_dice(self._match.game.id, thrown)


def mark_earned(match: Match[Any]) -> Mark:
    """A mark is for one person's win against bots, from the level's start."""
    if NETWORK_OPTION in match.options:
        return "none"
    if not (match.outcome and match.level_id) or TAKEN_OVER_OPTION in match.options or _verdict(match) != "won":
        return "none"
    return "won" if match.hints or match.undos or match.level.tutorial else "flawless"


def _win_of(match: Match[Any]) -> Best | None:
    """Of a game that has earned a mark. Par and medals are set for seat 1."""
    if match.human_seats != [1] or match.level.tutorial:
        return None
    medals = enumerate(bonus_lines(match.rules, match.state), start=1)
    return Best(match.rules.round(match.state), tuple(number for number, line in medals if line.verdict))


def _own_seats(match: Match[Any]) -> list[Seat]:
    return seats_here(match.options, len(match.players)) if NETWORK_OPTION in match.options else match.human_seats


def _verdict(match: Match[Any]) -> Verdict:
    people = _own_seats(match)
    return _verdict_for(match, people[0]) if len(people) == 1 else "shared-screen"


def _verdict_for(match: Match[Any], seat: Seat) -> Verdict:
    if seat in resignations(match.options):
        return "lost"  # Whatever the bot that played on made of it.
    assert match.outcome
    winners = match.outcome.winners
    return "won" if seat in winners else "lost" if winners else "drawn"


def _people(match: Match[Any]) -> tuple[Person, ...]:
    names = names_in(match.options, len(match.players))
    return tuple(Person(names[seat - 1], _verdict_for(match, seat)) for seat in _own_seats(match) if names[seat - 1])


def _opponent(match: Match[Any]) -> str:
    if match.players.count(HUMAN) > 1 or NETWORK_OPTION in match.options:
        return OTHER_PEOPLE
    own = sorted(set(filter(is_bot_file, match.players)))
    return ", ".join(bot for bot in (*match.game.all_bots(), *own) if bot in match.players)
