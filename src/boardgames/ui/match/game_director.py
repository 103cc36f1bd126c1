"""An ordinary game: bots and chance take their turns, and the end is announced."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from boardgames.engine.rules import CHANCE
from boardgames.engine.turns import S
from boardgames.ui.drawing.tween import Script, wait
from boardgames.ui.match.director import Director
from boardgames.ui.widgets.buttons import Action

if TYPE_CHECKING:
    from boardgames.ui.match.scene import MatchScene


class GameDirector(Director[S]):
    is_free_play = True

    def __init__(self, scene: "MatchScene[S, Any]") -> None:
        super().__init__(scene)
        self._thought_for = 0.0
        self._end_announced = False

    def update(self, seconds: float) -> None:
        """Bots think while the picture catches up, but nothing more is played until it has."""
        scene, seat = self.scene, self.match.to_move
        self._end_announced &= seat is None
        if seat and not self.match.is_human(seat):
            self._let_bot_play(seconds)
        elif not scene.caught_up:
            return
        elif seat is None:
            if not self._end_announced:
                scene.timeline.add(self._announce_end())
        elif seat == CHANCE:
            if not scene.waits_for_chance():
                scene.play_chance()
        elif scene.my_turn and (move := scene.automatic_move()):
            scene.play(move)

    def _let_bot_play(self, seconds: float) -> None:
        scene = self.scene
        if self.session.think(scene.app.worker) and scene.caught_up:
            self._thought_for = 0.0
            scene.present(self.session.play_plan())
            return
        if int((self._thought_for + seconds) * 3) != int(self._thought_for * 3):
            scene.app.redraw()
        self._thought_for += seconds

    def _announce_end(self) -> Script:
        yield wait(0.6)
        self._end_announced = True
        self.scene.game_over()

    def advice(self) -> str:
        scene, seat = self.scene, self.match.to_move
        if reason := scene.ending():
            return reason
        unshown = self.match.steps[scene.shown_steps :]
        if not scene.caught_up and any(not self.match.is_human(step.seat) for step in unshown):
            return "Click to skip ahead."
        if seat and not self.match.is_human(seat):
            dots = "." * (1 + int(self._thought_for * 3) % 3)
            # Until the picture catches up, the banner still names whoever moved last.
            return f"{scene.seat_name(seat)} is thinking{dots}" if scene.caught_up else ""
        return scene.prompt() if seat is not None else ""

    def actions(self) -> Sequence[Action]:
        if self.match.to_move is None and self.scene.caught_up:
            return [Action("Result", self.scene.game_over, "trophy", primary=True)]
        return super().actions()
