"""The hint, in steps: first which piece or card, then one move of the adviser's plan, then the next."""

from collections.abc import Sequence
from enum import IntEnum
from functools import partial
from typing import Any

from boardgames.engine.hosting.client import SeatClient
from boardgames.engine.puzzles.daily import PUZZLE_OPTION
from boardgames.engine.puzzles.hints import rest_of_solution, solved_from
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, Step
from boardgames.engine.teacher import Teacher
from boardgames.engine.wording import capitalised
from boardgames.engine.worker import Job, Work
from boardgames.ui.audio import sounds
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.match.panel import LogLine
from boardgames.ui.match.parts import PanelCard, Parts
from boardgames.ui.match.pointers import POINTING, draw_ring, draw_route, point_at_main_button


class Shown(IntEnum):
    NOTHING = 0
    PIECE = 1
    MOVE = 2


class Hint:
    """It goes on to the plan's next move while the player follows it, and goes at any other move."""

    def __init__(self, parts: Parts, teacher: Teacher[Any]) -> None:
        self._controller, self._card, self._teacher = parts.controller, parts.card, teacher
        self._stage, self._client = parts.controller.stage, parts.controller.client
        self._job: Job[list[Move]] | None = None
        self._position = self._client.view
        self._log: list[Move] = []
        """The moves as they will be once the plan has been played."""
        self._asked_at = 0
        self._wanted = Shown.NOTHING
        self._reason = self._subject = ""
        self._is_attack = False
        self._is_lost = False
        """The puzzle has no win left from here."""
        self._steps: Sequence[Step[Any]] = ()

    @property
    def is_wanted(self) -> bool:
        return self._wanted is not Shown.NOTHING

    @property
    def steps(self) -> Sequence[Step[Any]]:
        """What is left of the plan, while any of it is on show."""
        is_current = self._position is self._client.view and self._stage.my_turn
        return self._steps if self.is_wanted and is_current else ()

    @property
    def shown(self) -> Shown:
        """A move that is not made with a piece has no first step."""
        if not self.steps:
            return Shown.NOTHING
        return self._wanted if self._subject and self._route() else Shown.MOVE

    @property
    def offer(self) -> str:
        """What asking would do now."""
        return ("Hint", "Show the move", "Hide the hint")[self.shown]

    def ask(self) -> None:
        """For one step more; or, after the last, for none."""
        self.update()
        told = self._wanted if self._job else self.shown
        self._wanted = Shown((told + 1) % len(Shown))
        if not self.is_wanted:
            self.stop_thinking()
        elif not (self._steps or self._job):
            self._job = self._stage.think(_advice_for(self._client))
        self._point_out()

    def stop_thinking(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def update(self) -> None:
        client = self._client
        if self._position is not client.view:
            self._position, self._is_lost = client.view, False
            self.stop_thinking()  # Its answer would be for a position that is gone.
            if client.level.is_puzzle:  # One nudge may be all that was wanted.
                self._wanted = Shown.NOTHING
            self._follow()
        elif self._job and self._job.done:
            plan, self._job = self._job.result(), None
            self._log, self._asked_at = [step.move for step in client.steps] + plan, len(client.steps)
            self._is_lost = not plan
            self._follow()
            client.tell_hinted()
            self._stage.viewport.fit()
            self._stage.sound(sounds.YOUR_TURN)

    def _follow(self) -> None:
        played, teacher = [step.move for step in self._client.steps], self._teacher
        if self._asked_at <= len(played) < len(self._log) and self._log[: len(played)] == played:
            self._steps = steps = teacher.foresee(self._client.view, self._log[len(played) :])
            told = steps[:1] if self._client.level.is_puzzle else steps
            self._reason = f"{capitalised(teacher.reason(told))}."
            self._subject, self._is_attack = teacher.subject(steps[0]), teacher.is_attack(steps[0])
        else:
            self._steps, self._log, self._wanted = (), [], Shown.NOTHING
        self._point_out()
        self._stage.redraw()

    def _point_out(self) -> None:
        if self.is_wanted and self._steps:
            self._controller.pointed_out(self._steps[0].move)

    def _route(self) -> Sequence[Any]:
        """The next drag alone: arrows for all of a plan, or all of one move's dice, would only tangle."""
        return next(iter(self._controller.arrows_of(self._steps[0].before, self._steps[0].move)), ())

    def words(self) -> str:
        """For the panel, in place of its usual advice. Empty while no hint is on show."""
        if self._job:
            return "Looking for a good plan..."
        if self._is_lost:
            return "No win is left from here. Undo, and try another way."
        return ("", f"Look at {self._subject}. Ask again for the move.", self._reason)[self.shown]

    def lines(self) -> list[LogLine]:
        """The move in words, in place of the log."""
        if self.shown is not Shown.MOVE:
            return []
        return [LogLine(in_words(self._card, self._teacher, self._steps[0]), POINTING)]

    def draw(self, canvas: Canvas) -> None:
        if (shown := self.shown) is Shown.NOTHING:
            return
        if not (places := [self._controller.rect_of(spot) for spot in self._route()]):
            point_at_main_button(canvas, self._controller.actions())
            return
        with self._stage.viewport.clipping(canvas):
            if shown is Shown.PIECE:
                draw_ring(canvas, places[0])
            else:
                draw_route(canvas, places, is_attack=self._is_attack)


def _advice_for(client: SeatClient[Any]) -> Work[list[Move]]:
    game, rules = client.game, client.rules
    if client.level.is_puzzle:
        if rest := rest_of_solution(rules, [step.move for step in client.steps]):
            return rest.copy
        if game.puzzles and PUZZLE_OPTION in client.options:
            return partial(solved_from, game.puzzles.load().solver, rules, client.view)
    bots = game.bots.load()
    adviser = bots.get(game.adviser) or bots[game.bots_for(client.seat)[-1]]
    return partial(adviser, rules, client.view, Rng(0, "bot", client.seat, len(client.steps)))


def in_words(card: PanelCard[Any, Any], teacher: Teacher[Any], step: Step[Any]) -> str:
    """How to play a foreseen move."""
    told = (card.narrate(event, step.seat) for event in step.events)
    return teacher.instruction(step) or " ".join(filter(None, told)) or step.move.capitalize()
