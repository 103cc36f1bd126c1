"""An ordinary game: it says who is thinking, plays what needs no decision, and announces the end."""

from collections.abc import Callable, Sequence
from typing import Any

from boardgames.ui.drawing.tween import Script, wait
from boardgames.ui.match.director import Director
from boardgames.ui.match.parts import Controller
from boardgames.ui.widgets.buttons import Action


class GameDirector(Director):
    is_free_play = True

    def __init__(self, controller: Controller[Any, Any, Any], show_result: Callable[[], None]) -> None:
        super().__init__(controller)
        self._show_result = show_result
        self._thought_for = 0.0
        self._end_announced = False

    def update(self, seconds: float) -> None:
        stage, seat = self.stage, self.client.to_move
        self._end_announced &= seat is None
        if seat and not self.client.is_human(seat):
            if int((self._thought_for + seconds) * 3) != int(self._thought_for * 3):
                stage.redraw()
            self._thought_for += seconds
        elif stage.caught_up:
            self._thought_for = 0.0
            if seat is None and not (self._end_announced or stage.is_speaking):
                stage.timeline.add(self._announce_end())
            elif stage.my_turn and (move := self.controller.automatic_move()):
                self.controller.play(move)

    def _announce_end(self) -> Script:
        yield wait(0.6)
        self._open_result()

    def _open_result(self) -> None:
        self._end_announced = True
        self._show_result()

    def advice(self) -> str:
        stage, client, seat = self.stage, self.client, self.client.to_move
        if reason := stage.ending():
            return reason
        if not stage.caught_up and any(not client.is_human(step.seat) for step in client.steps[stage.shown_steps :]):
            return "Click to skip ahead."
        if seat and not client.is_human(seat):
            dots = "." * (1 + int(self._thought_for * 3) % 3)
            # Until the picture catches up, the banner still names whoever moved last.
            return f"{stage.seat_name(seat)} is thinking{dots}" if stage.caught_up else ""
        if (
            client.level.is_puzzle
            and client.level.description
            and not client.steps
            and self.controller.drag.selected is None
        ):
            return client.level.description
        return self.controller.prompt() if seat is not None else ""

    def actions(self) -> Sequence[Action]:
        if self.client.to_move is None and self.stage.caught_up:
            return [Action("Result", self._open_result, "trophy", primary=True)]
        return super().actions()
