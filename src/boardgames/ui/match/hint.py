"""The hint: the `hard` bot's plan as numbered arrows, with its reason in words."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Any, Final, Generic

from pygame import Vector2

from boardgames.engine.match import Step
from boardgames.engine.rules import Move
from boardgames.engine.turns import S
from boardgames.engine.wording import capitalised
from boardgames.engine.worker import Job
from boardgames.ui.audio import sounds
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.match.panel import LogLine
from boardgames.ui.match.pointers import POINTING, draw_number, draw_ring, draw_route, point_at_button

if TYPE_CHECKING:
    from boardgames.ui.match.scene import MatchScene

_ADVISER: Final = "hard"


class Hint(Generic[S]):
    """It stays up, shortening, while the player follows it, and goes at any other move."""

    def __init__(self, scene: "MatchScene[S, Any]") -> None:
        self._scene = scene
        self._match = scene.match
        self._job: Job[list[Move]] | None = None
        self._position = scene.match.state
        self._log: list[Move] = []
        """The match's moves as they will be once the plan has been played."""
        self._asked_at = 0
        self.is_wanted = False
        self._reason = ""
        self._steps: Sequence[Step[S]] = ()

    @property
    def steps(self) -> Sequence[Step[S]]:
        """What is left of the plan, while it is on show."""
        is_current = self._position is self._match.state and self._scene.my_turn
        return self._steps if self.is_wanted and is_current else ()

    def toggle(self) -> None:
        self.update()
        self.is_wanted = not self.is_wanted
        if not self.is_wanted:
            self.stop_thinking()
        elif not self._steps:
            self._job = self._scene.app.worker.submit(self._match.question(_ADVISER).answer)

    def stop_thinking(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def update(self) -> None:
        if self._position is not self._match.state:
            self._position = self._match.state
            self.stop_thinking()  # Its answer would be for a position that is gone.
            self._follow()
        elif self._job and self._job.done:
            plan, self._job = self._job.result(), None
            self._log, self._asked_at = self._match.moves + plan, len(self._match.steps)
            self._follow()
            self._scene.session.count_hint()
            self._scene.sound(sounds.YOUR_TURN)

    def _follow(self) -> None:
        played, teacher = self._match.moves, self._scene.teacher
        if self._asked_at <= len(played) < len(self._log) and self._log[: len(played)] == played:
            self._steps = teacher.foresee(self._scene.view, self._log[len(played) :])
            self._reason = f"{capitalised(teacher.reason(self._steps))}."
        else:
            self._steps, self._log, self.is_wanted = (), [], False
        self._scene.app.redraw()

    def words(self) -> str:
        """For the panel, in place of its usual advice. Empty while no hint is on show."""
        return "Looking for a good plan..." if self._job else self._reason if self.steps else ""

    def lines(self) -> list[LogLine]:
        """The plan move by move, in place of the log."""
        found = []
        for number, step in enumerate(self.steps, start=1):
            told = (self._scene.narrate(event, step.seat) for event in step.events)
            words = self._scene.teacher.instruction(step) or " ".join(filter(None, told)) or step.move.capitalize()
            found.append(LogLine(f"{number}. {words}" if len(self.steps) > 1 else words, POINTING))
        return found

    def draw(self, canvas: Canvas) -> None:
        scene, numbers = self._scene, []
        arrowheads: list[Hashable] = []
        for number, step in enumerate(self.steps, start=1):
            routes = scene.arrows_of(step.before, step.move)
            if routes:
                places = [scene.rect_of(spot) for spot in routes[0]]
                centre = draw_route(canvas, places, is_next=number == 1)
                if routes[0][0] in arrowheads:  # Its number would hide where an earlier arrow ends.
                    centre = Vector2(inset(places[0], canvas.px(10)).topright)
                numbers.append((centre, number))
                arrowheads.append(routes[0][-1])
            for route in routes[1:]:  # Arrows for all of one move's drags would only tangle.
                draw_ring(canvas, scene.rect_of(route[-1]))
            if number == 1 and not routes and (action := scene.main_action()):
                point_at_button(canvas, action.label)
        if len(self.steps) > 1:
            for centre, number in reversed(numbers):
                draw_number(canvas, centre, number)
