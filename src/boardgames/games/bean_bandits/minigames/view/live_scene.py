"""A minigame that a host plays for several screens. It never pauses, since the others play on."""

from collections.abc import Callable, Sequence
from typing import Final

from boardgames.engine.errors import BadContent
from boardgames.engine.hosting.live import Line
from boardgames.engine.level import HUMAN, REMOTE
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.entrants import Entrant
from boardgames.games.bean_bandits.minigames.live.messages import COUNTDOWN, Frame, checked
from boardgames.games.bean_bandits.minigames.live.mirror import Mirror
from boardgames.games.bean_bandits.minigames.rules.minigame import TICK
from boardgames.games.bean_bandits.minigames.view import sounds
from boardgames.games.bean_bandits.minigames.view.scene import BaseScene, Phase
from boardgames.ui.input import Input, Key
from boardgames.ui.widgets.buttons import Action

_STAND_IN: Final = "stand-in"


class LiveScene(BaseScene):
    def __init__(
        self, name: str, entrants: Sequence[Entrant], line: Line, on_leave: Callable[[], object], stake: str = ""
    ) -> None:
        self._line = line
        self._cast = [_as_seen_from(line.seats, entrant) for entrant in sorted(entrants)]
        self.mirror = Mirror(name, len(entrants), line.seats, line.send)
        super().__init__(name, self._cast, self.mirror.game, on_leave, stake)

    @property
    def busy(self) -> bool:
        return super().busy or not self._line.is_due

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.name == "escape" and not event.by_gamepad and self.busy:
            self.app.notify("A minigame with friends cannot be paused.")

    def _actions(self) -> list[Action]:
        leave = Action("Leave", self._leave, "quit", key="leave")
        if not self._shows_card:
            return [] if self._pads else [leave]
        frame = self.mirror.frame
        clock = f" ({frame.starts_in})" if frame and frame.ready else ""
        waiting = Action(f"Waiting{clock}", self._ready_first, "clock", enabled=False)
        is_due = self.phase is Phase.CARD and not self.ready.issuperset(self._pads)
        settings = Action("Settings", self.app.navigator.settings, "settings", key="settings")
        return [leave, settings, self._ready_action("Ready") if is_due else waiting]

    def _role(self, seat: Seat) -> str:
        return self.game.role(seat) if self.mirror.frame else ""

    def _make_ready(self, seats: Sequence[Seat]) -> None:
        self.ready.update(seats)
        self.mirror.say_ready(seats)
        self.sound(sounds.READY)
        self.app.redraw()

    def update(self, seconds: float) -> None:
        if self.phase is Phase.FINISH:
            return self._pass_time(seconds)
        try:
            self._take([checked(data, Frame) for data in self._line.take()])
        except BadContent as error:
            self._line.give_up(str(error))
            return self.close()
        frame = self.mirror.frame
        if frame and frame.stage == "over":
            return self._finish()
        if not self._line.is_due:
            return self.close()
        if self._line.is_connected and frame and frame.stage == "play":
            return self._play(seconds)
        return self._show_card(frame)

    def _take(self, frames: list[Frame]) -> None:
        if not frames:
            return
        frame, old = frames[-1], self.mirror.frame
        if old and old.attempt != frame.attempt:
            self.mirror = Mirror(self.name, len(self.entrants), self._line.seats, self._line.send)
            self._set_up(self.mirror.game)
            self.layout(self.app.canvas)
        is_first = not self.mirror.frame
        events = self.mirror.take([one for one in frames if one.attempt == frame.attempt])
        self._show(events if not self._shows_card else [])
        self.entrants[:] = [
            one._replace(player=_STAND_IN) if one.player == REMOTE and one.seat in frame.stood_in else one
            for one in self._cast
        ]
        if frame.stage == "card" and (unheard := self.ready.intersection(self._pads) - frame.ready):
            self.mirror.say_ready(sorted(unheard))  # It was said while the line was down.
        self.ready |= frame.ready.intersection(self.game.seats)
        self.app.repaint() if is_first else self.app.redraw()

    def _show_card(self, frame: Frame | None) -> None:
        caption = "Minigame" if self._line.is_connected else "The connection is lost. Trying to get back..."
        phase = Phase.PAUSED if frame and frame.stage == "play" else Phase.CARD
        if (phase, caption) != (self.phase, self._caption):
            self._caption = caption
            self._enter(phase)
            self.app.redraw()
        self._hear_who_is_ready()

    def _play(self, seconds: float) -> None:
        mirror, step, tick = self.mirror, self.mirror.step, self.game.tick
        self._show(mirror.advance(seconds, self._read_keys))
        self.view.advance(seconds)
        self._tick_off(tick)
        if mirror.step >= 0:
            if self.phase is not Phase.PLAY:
                self._go()
            self.view.lead = 0 if self.game.over else mirror.lead
            return
        if self.phase is not Phase.COUNTDOWN or int(self._counted(step)) < int(self._counted(mirror.step)):
            self._count_down()
        self._in_phase = self._counted(mirror.step)

    @staticmethod
    def _counted(step: int) -> float:
        return (COUNTDOWN + step) * TICK

    def _show(self, events: Sequence[Event]) -> None:
        for event in events:
            self.view.show(event)


def _as_seen_from(seats: Sequence[Seat], entrant: Entrant) -> Entrant:
    """Only the people at this screen get keys, tags and loud sounds."""
    if entrant.seat in seats:
        return entrant._replace(player=HUMAN)
    return entrant._replace(player=REMOTE) if entrant.is_human else entrant
