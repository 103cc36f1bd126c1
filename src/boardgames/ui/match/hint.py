"""The hint: the `hard` bot's plan as numbered arrows, with its reason in words."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, Final

from pygame import Vector2

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, Step
from boardgames.engine.teacher import Teacher
from boardgames.engine.wording import capitalised
from boardgames.engine.worker import Job
from boardgames.ui.audio import sounds
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.match.panel import LogLine
from boardgames.ui.match.parts import Parts
from boardgames.ui.match.pointers import POINTING, draw_number, draw_ring, draw_route, point_at_main_button

_ADVISER: Final = "hard"


class Hint:
    """It stays up, shortening, while the player follows it, and goes at any other move."""

    def __init__(self, parts: Parts, teacher: Teacher[Any]) -> None:
        self._controller, self._card, self._teacher = parts.controller, parts.card, teacher
        self._stage, self._client = parts.controller.stage, parts.controller.client
        self._job: Job[list[Move]] | None = None
        self._position = self._client.view
        self._log: list[Move] = []
        """The moves as they will be once the plan has been played."""
        self._asked_at = 0
        self.is_wanted = False
        self._reason = ""
        self._steps: Sequence[Step[Any]] = ()

    @property
    def steps(self) -> Sequence[Step[Any]]:
        """What is left of the plan, while it is on show."""
        is_current = self._position is self._client.view and self._stage.my_turn
        return self._steps if self.is_wanted and is_current else ()

    def toggle(self) -> None:
        self.update()
        self.is_wanted, client = not self.is_wanted, self._client
        if not self.is_wanted:
            self.stop_thinking()
        elif not self._steps:
            bots = client.game.bots.load()
            adviser = bots.get(_ADVISER) or bots[client.game.bots_for(client.seat)[-1]]
            rng = Rng(0, "bot", client.seat, len(client.steps))
            self._job = self._stage.think(partial(adviser, client.rules, client.view, rng))

    def stop_thinking(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def update(self) -> None:
        client = self._client
        if self._position is not client.view:
            self._position = client.view
            self.stop_thinking()  # Its answer would be for a position that is gone.
            self._follow()
        elif self._job and self._job.done:
            plan, self._job = self._job.result(), None
            self._log, self._asked_at = [step.move for step in client.steps] + plan, len(client.steps)
            self._follow()
            client.tell_hinted()
            self._stage.viewport.fit()
            self._stage.sound(sounds.YOUR_TURN)

    def _follow(self) -> None:
        played = [step.move for step in self._client.steps]
        if self._asked_at <= len(played) < len(self._log) and self._log[: len(played)] == played:
            self._steps = self._teacher.foresee(self._client.view, self._log[len(played) :])
            self._reason = f"{capitalised(self._teacher.reason(self._steps))}."
        else:
            self._steps, self._log, self.is_wanted = (), [], False
        self._stage.redraw()

    def words(self) -> str:
        """For the panel, in place of its usual advice. Empty while no hint is on show."""
        return "Looking for a good plan..." if self._job else self._reason if self.steps else ""

    def lines(self) -> list[LogLine]:
        """The plan move by move, in place of the log."""
        found = []
        for number, step in enumerate(self.steps, start=1):
            told = (self._card.narrate(event, step.seat) for event in step.events)
            words = self._teacher.instruction(step) or " ".join(filter(None, told)) or step.move.capitalize()
            found.append(LogLine(f"{number}. {words}" if len(self.steps) > 1 else words, POINTING))
        return found

    def draw(self, canvas: Canvas) -> None:
        if self.steps and not self._controller.arrows_of(self.steps[0].before, self.steps[0].move):
            point_at_main_button(canvas, self._controller.actions())
        with self._stage.viewport.clipping(canvas):
            self._draw_arrows(canvas)

    def _draw_arrows(self, canvas: Canvas) -> None:
        controller, numbers = self._controller, []
        arrowheads: list[Hashable] = []
        for number, step in enumerate(self.steps, start=1):
            routes = controller.arrows_of(step.before, step.move)
            if routes:
                places = [controller.rect_of(spot) for spot in routes[0]]
                centre = draw_route(canvas, places, is_next=number == 1)
                if routes[0][0] in arrowheads:  # Its number would hide where an earlier arrow ends.
                    centre = Vector2(inset(places[0], canvas.px(10)).topright)
                numbers.append((centre, number))
                arrowheads.append(routes[0][-1])
            for route in routes[1:]:  # Arrows for all of one move's drags would only tangle.
                draw_ring(canvas, controller.rect_of(route[-1]))
        if len(self.steps) > 1:
            for centre, number in reversed(numbers):
                draw_number(canvas, centre, number)
