"""A played match that can be wound to any position, and branched from there."""

from collections.abc import Collection, Sequence
from typing import Final, Generic

from msgspec.structs import replace

from boardgames.engine.match import Match, Step
from boardgames.engine.progress import Progress, reporting, unwatched
from boardgames.engine.rng import fresh_seed
from boardgames.engine.rules import Move
from boardgames.engine.turns import S
from boardgames.engine.tutorial import STEP_OPTION

TAKEN_OVER_OPTION: Final = "taken-over-at"
"""The option of a match that began as so many moves of another."""


def copy_of(match: Match[S]) -> Match[S]:
    copy: Match[S] = Match(
        match.game, match.level, match.players, match.seed, source=match.source, options=match.options
    )
    copy.keep_bots_of(match)
    copy.pictures = match.pictures
    copy.replay(match.moves)
    return copy


def has_begun(match: Match[S]) -> bool:
    """Whether there is anything to keep: a move by one of its people, or by anyone in a game without them."""
    start = match.options.get(TAKEN_OVER_OPTION, "")
    movers = {step.seat for step in match.steps[int(start) if start.isdecimal() and len(start) < 10 else 0 :]}
    seats = match.human_seats or range(1, len(match.players) + 1)
    return match.can_redo or match.outcome is not None or STEP_OPTION in match.options or not movers.isdisjoint(seats)


class ReplayCursor(Generic[S]):
    """Rewinds the match that it is given, which is then only for looking at."""

    def __init__(self, match: Match[S]) -> None:
        self.match = match
        self._steps = list(match.steps)
        self._states = [match.rules.start(), *(step.after for step in self._steps)]
        rounds = [match.rules.round(state) for state in self._states]
        self.round_starts = [0, *(at for at in range(1, len(rounds)) if rounds[at] != rounds[at - 1])]

    @property
    def length(self) -> int:
        return len(self._steps)

    @property
    def moves(self) -> list[Move]:
        """The whole game's."""
        return [step.move for step in self._steps]

    @property
    def position(self) -> int:
        """How many moves have been played."""
        return len(self.match.steps)

    def seek(self, position: int) -> None:
        position = max(0, min(self.length, position))
        self.match.steps, self.match.state = self._steps[:position], self._states[position]

    def advance(self) -> Step[S]:
        self.seek(self.position + 1)
        return self.match.steps[-1]

    def round_before(self) -> int:
        return max((start for start in self.round_starts if start < self.position), default=0)

    def round_after(self) -> int:
        return min((start for start in self.round_starts if start > self.position), default=self.length)


def branch(
    match: Match[S], players: Sequence[str], kept_options: Collection[str], progress: Progress = unwatched
) -> Match[S]:
    """A new game from the same moves. Its seed is fresh, so what the old one went on to roll tells nothing."""
    options = {key: value for key, value in match.options.items() if key in kept_options}
    options[TAKEN_OVER_OPTION] = str(len(match.steps))
    level = replace(match.level, tutorial=())
    new: Match[S] = Match(match.game, level, players, fresh_seed(), source=match.source, options=options)
    new.keep_bots_of(match)
    new.replay(reporting(match.moves, progress, every=50))
    return new
