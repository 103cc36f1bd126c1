"""The holder of a match that is played at several screens. It knows nothing of how they are reached."""

from collections.abc import Callable, Collection, Sequence
from typing import Generic

from boardgames.engine.errors import IllegalMove, UserError
from boardgames.engine.hosting.host import playable, require
from boardgames.engine.hosting.options import resignations, with_resignation
from boardgames.engine.hosting.simultaneous import FIRST, SECOND, ahead, before_choosing, due
from boardgames.engine.match import Match
from boardgames.engine.rules import CHANCE, Move, Seat
from boardgames.engine.turns import S
from boardgames.engine.worker import Job, Work

Run = Callable[[Work[list[Move]]], Job[list[Move]]]


class SharedHost(Generic[S]):
    """Requests raise `MoveError`, and then change nothing. Nothing waits for any screen's picture."""

    def __init__(self, match: Match[S], run: Run) -> None:
        self.match = match
        self.throwers: set[Seat] = set(match.human_seats)
        """The people whose dice wait for them."""
        self.contestants: set[Seat] = set(match.human_seats)
        """Those who can play a contest."""
        self.together: set[Seat] = set()
        """Those who have asked not to wait for a rival's secret moves."""
        self.early: list[Move] = []
        """What seat 2 has played ahead of the log."""
        self.has_contests = False
        """Whether a contest waits for `report`. If not, chance decides it."""
        self.bot_failure: UserError | None = None
        """The game waits until this is cleared."""
        self._run = run
        self._thinking: Job[list[Move]] | None = None

    @property
    def is_thinking(self) -> bool:
        return self._thinking is not None

    @property
    def awaits_contest(self) -> bool:
        match = self.match
        return self.has_contests and match.to_move == CHANCE and match.rules.is_contest(match.state, match.options)

    def seen_by(self, seat: Seat) -> tuple[Match[S], bool]:
        """The match as far as this seat has got in it, secrets and all, and whether its last move is sealed."""
        match = self.match
        if self._is_ahead(seat):
            return ahead(match, self.early)
        if match.rules.is_simultaneous and due(match) not in (seat, None):
            return before_choosing(match), False
        return match, False

    def _is_ahead(self, seat: Seat) -> bool:
        match = self.match
        wants_to = seat == SECOND and (seat in self.together or bool(self.early)) and match.is_human(seat)
        return wants_to and match.rules.is_simultaneous and due(match) == FIRST

    # Requests.

    def play(self, seat: Seat, index: int, moves: Sequence[str]) -> None:
        match = self._at(seat, index)
        require(match.to_move == seat and match.is_human(seat), "it is not your turn")
        require(bool(moves), "name a move")
        self._add(match, playable(match, moves))

    def throw(self, seat: Seat, index: int) -> None:
        match = self._at(seat, index)
        require(match.to_move == CHANCE and due(match) == seat and match.is_human(seat), "you have nothing to throw")
        self._add(match, [match.rules.roll(match.state, match.chance_rng())])

    def report(self, result: Move) -> None:
        """From whatever ran the contest on this machine, and never from a guest."""
        require(self.awaits_contest, "no contest is being played")
        self._add(self.match, [self.match.check(result)])

    def undo_point(self, seats: Collection[Seat]) -> int | None:
        """Not once the game is over, nor for a move of a seat that a bot now plays."""
        match = self.match
        point = None if match.outcome else match.undo_point(seats)
        return point if point is not None and match.is_human(match.steps[point].seat) else None

    def undo(self, seats: Collection[Seat]) -> None:
        if (point := self.undo_point(seats)) is None:
            raise IllegalMove("there is nothing to undo")
        while len(self.match.steps) > point:
            self.match.undo()
        self.stop_thinking()

    def resign(self, seat: Seat) -> None:
        """The last seat left wins. Until then, a bot plays on in the seat."""
        match = self.match
        require(not match.outcome, "the game is over")
        require(seat not in resignations(match.options), "you have resigned already")
        match.options = with_resignation(match.options, seat, len(match.steps))
        if match.outcome:
            self.stop_thinking()
        else:
            self.replace_player(seat, match.game.usual_bot(seat))

    def replace_player(self, seat: Seat, name: str) -> None:
        self.match.replace_player(seat, name)
        self.stop_thinking()

    def _at(self, seat: Seat, index: int) -> Match[S]:
        match, is_sealed = self.seen_by(seat)
        require(match.to_move is not None, "the game is over")
        require(index == len(match.steps), f"the game has moved on; its index is {len(match.steps)}")
        require(not is_sealed, "you have made your move; wait for your rival's")
        return match

    def _add(self, match: Match[S], moves: Sequence[Move]) -> None:
        if match is not self.match:
            self.early += moves
            return
        for move in moves:
            match.play(move)
        self.stop_thinking()

    # What plays by itself.

    def update(self) -> bool:
        """Plays until a person or a thinking bot must be waited for. Says whether anything was played."""
        has_played = False
        while self._play_one():
            has_played = True
        return has_played

    def _play_one(self) -> bool:
        match, seat = self.match, self.match.to_move
        if self.early and due(match) == SECOND:
            match.replay(self.early)
            self.early = []
            return True
        if SECOND not in self.throwers and self._is_ahead(SECOND):
            copy, is_sealed = self.seen_by(SECOND)
            if copy.to_move == CHANCE and not is_sealed:
                self.throw(SECOND, len(copy.steps))
                return True
        if seat == CHANCE:
            if self.awaits_contest or (due(match) in self.throwers and match.is_human(due(match))):
                return False
            match.play_chance()
            return True
        return seat is not None and not match.is_human(seat) and not self.bot_failure and self._play_bot()

    def _play_bot(self) -> bool:
        try:
            job = self._thinking = self._thinking or self._run(self.match.question().answer)
            if not job.done:
                return False
            self._thinking = None
            self.match.play_plan(job.result())
        except UserError as error:
            self.bot_failure = error
        return not self.bot_failure

    def stop_thinking(self) -> None:
        """Any plan still to come is for a position, or a player, that is gone."""
        if self._thinking:
            self._thinking.cancel()
        self._thinking = self.bot_failure = None
