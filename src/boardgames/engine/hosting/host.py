"""The one holder of a match and its seed. It checks every request, rolls for chance and runs the bots."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Generic

from boardgames.engine.errors import BadContent, IllegalMove, MoveError, UserError
from boardgames.engine.hosting.client import SeatClient
from boardgames.engine.hosting.messages import (
    Connection,
    Hinted,
    Look,
    NextLesson,
    Play,
    Redo,
    Refused,
    Report,
    Request,
    SeenStep,
    Shown,
    Throw,
    Undo,
    Update,
)
from boardgames.engine.match import Match
from boardgames.engine.rules import CHANCE, Move, Seat, Step
from boardgames.engine.turns import S
from boardgames.engine.tutorial import Tutorial
from boardgames.engine.worker import Job, Work


class MatchHost(Generic[S]):
    """For the people at one screen. `run` starts a bot thinking; `on_change` is told of the steps that are new."""

    def __init__(
        self,
        match: Match[S],
        run: Callable[[Work[list[Move]]], Job[list[Move]]],
        on_change: Callable[[Sequence[Step[S]]], None] = lambda _steps: None,
    ) -> None:
        self.match = match
        self.connection = Connection()
        self.bot_failure: UserError | None = None
        """The game waits until this is cleared."""
        self._run = run
        self._on_change = on_change
        self._tutorial = _tutorial_of(match)
        self._thinking: Job[list[Move]] | None = None
        self._seat = CHANCE
        self._sent = 0
        self._is_shown = False

    def connect(self) -> SeatClient[S]:
        match = self.match
        self._seat = self._next_viewer()
        self._tell(is_cut=True)
        return SeatClient(match.game, match.level, match.rules, match.players, dict(match.options), self.connection)

    def answer(self) -> None:
        """Deals with what the client has sent."""
        while self.connection.to_host:
            match message := self.connection.to_host.popleft():
                case Shown(index):
                    self._is_shown = index == len(self.match.steps)
                    if self._is_shown and (viewer := self._next_viewer()) != self._seat:
                        self._look(viewer)
                case Hinted():
                    self.match.hints += 1
                    self._on_change(())
                case _:
                    try:
                        require(message.index == len(self.match.steps), "the game has moved on")
                        self._grant(message)
                    except MoveError as error:
                        self.connection.to_client.append(Refused(str(error)))

    def update(self) -> None:
        """Bots think while the picture catches up, but nothing more is played until it has."""
        match, seat = self.match, self.match.to_move
        if tutorial := self._tutorial:
            if tutorial.lesson.play and not tutorial.awaited:
                self._changed(tutorial.finish_step())
        elif seat == CHANCE:
            if self._is_shown and not self._waits_for_people():
                self._changed([match.play_chance()])
        elif seat and not match.is_human(seat) and not self.bot_failure:
            try:
                self._thinking = self._thinking or self._run(match.question().answer)
                if self._thinking.done and self._is_shown:
                    self._changed(match.play_plan(self._thinking.result()))
            except UserError as error:
                self.bot_failure, self._thinking = error, None

    def stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    # Requests.

    def _grant(self, request: Request) -> None:
        match, tutorial = self.match, self._tutorial
        thrower = match.rules.thrower(match.state) if match.to_move == CHANCE else None
        match request:
            case Play(_, seat, moves):
                require(match.to_move is not None, "the game is over")
                require(match.to_move == seat and match.is_human(seat), "it is not your turn")
                self._play(playable(match, moves))
            case Throw(_, seat):
                require(seat == thrower and match.is_human(seat), "you have nothing to throw")
                self._play(tutorial.awaited[:1] if tutorial else [match.rules.roll(match.state, match.chance_rng())])
            case Report(_, result):
                require(self._is_contest(), "no contest is being played")
                self._play([match.check(result)])
            case Look(_, seat):
                require(seat == (match.to_move or thrower) and match.is_human(seat), "it is not your turn")
                self._look(seat, is_answer=True)
            case NextLesson() if tutorial:
                require(not self._awaits_action(tutorial), "do what the yellow box says first")
                self._changed(tutorial.finish_step(), is_answer=True)
            case Undo() | Redo() if not tutorial:
                match.undo() if isinstance(request, Undo) else match.redo()
                self._changed((), is_cut=True, is_answer=True)
            case _:
                raise IllegalMove("that cannot be done now")

    def _play(self, moves: Sequence[Move]) -> None:
        if (tutorial := self._tutorial) and not tutorial.allows(moves):
            is_due = self._awaits_action(tutorial)
            raise IllegalMove("for now, do just what the yellow box says" if is_due else "press Next first")
        self._changed([self.match.play(move) for move in moves], is_answer=True)

    def _is_contest(self) -> bool:
        match = self.match
        return match.to_move == CHANCE and not self._tutorial and match.rules.is_contest(match.state, match.options)

    def _waits_for_people(self) -> bool:
        match = self.match
        return self._is_contest() or match.is_human(match.to_move or match.rules.thrower(match.state))

    def _awaits_action(self, tutorial: Tutorial[S]) -> bool:
        return bool(tutorial.awaited) and self._waits_for_people()

    # Who sees what.

    def _next_viewer(self) -> Seat:
        """The screen follows the turn. Where there are secrets, it is an onlooker's until that person asks to look."""
        match, people = self.match, self.match.human_seats
        if len(people) < 2:
            return people[0] if people else CHANCE
        due = match.rules.thrower(match.state) if match.to_move == CHANCE else match.to_move
        if not match.is_human(due):
            return self._seat or people[0]
        return CHANCE if match.rules.has_secrets and due != self._seat else due or CHANCE

    def _look(self, seat: Seat, is_answer: bool = False) -> None:
        if seat != self._seat and self.match.rules.has_secrets:
            self._sent = 0
        self._seat = seat
        self._tell(is_cut=True, is_answer=is_answer)

    def _changed(self, steps: Sequence[Step[S]], *, is_cut: bool = False, is_answer: bool = False) -> None:
        self.stop_thinking()  # Any plan still to come is for a position that is gone.
        self.bot_failure = None
        if self._tutorial and self._tutorial.is_over:
            self._tutorial = None
        self._on_change(steps)
        if is_cut:  # There is no animation for the screen to wait for.
            self._look(self._next_viewer(), is_answer)
        else:
            self._tell(is_cut=False, is_answer=is_answer)

    def _tell(self, *, is_cut: bool, is_answer: bool = False) -> None:
        match, tutorial = self.match, self._tutorial
        kept, self._sent, self._is_shown = min(self._sent, len(match.steps)), len(match.steps), False
        seen = (match.seen_step(step, self._seat) for step in match.steps[kept:])
        update: Update[S, Any] = Update(
            seat=self._seat,
            kept=kept,
            steps=tuple(SeenStep(step.seat, step.move, step.after, tuple(step.events)) for step in seen),
            is_cut=is_cut,
            is_answer=is_answer,
            can_undo=match.can_undo and not tutorial,
            can_redo=match.can_redo,
            lesson=tutorial.index if tutorial else None,
            awaited=tuple(tutorial.awaited) if tutorial and self._awaits_action(tutorial) else (),
        )
        self.connection.to_client.append(update)


def require(holds: bool, objection: str) -> None:
    if not holds:
        raise IllegalMove(objection)


def playable(match: Match[S], moves: Sequence[str]) -> list[Move]:
    """Checks them all before any is played."""
    rules, state, checked = match.rules, match.state, []
    for move in moves:
        if rules.to_move(state) != match.to_move:
            break
        checked.append(rules.check(state, move))
        state = rules.apply(state, checked[-1])[0]
    return checked


def _tutorial_of(match: Match[S]) -> Tutorial[S] | None:
    if match.level.tutorial and match.is_human(1):
        with suppress(BadContent):  # It was written for another number of players.
            return None if (tutorial := Tutorial(match)).is_over else tutorial
    return None
