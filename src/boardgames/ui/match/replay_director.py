"""A replay: the bar under the board that plays, steps and scrubs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

from pygame import Rect

from boardgames.engine.hosting.messages import Seek
from boardgames.engine.hosting.options import NETWORK_OPTION
from boardgames.engine.replay_cursor import TAKEN_OVER_OPTION
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.input import Input, Key, Pixel
from boardgames.ui.match.director import Director
from boardgames.ui.match.panel import Panel
from boardgames.ui.match.parts import Controller
from boardgames.ui.widgets.buttons import Action, button, focus_ring

_BETWEEN_MOVES: Final = 0.15
_MOST_TICKS: Final = 40
_STRIDE: Final = 2000
"""The most moves that one frame winds through. A longer way takes several, and any other seek ends it."""


class ReplayDirector(Director):
    def __init__(
        self,
        controller: Controller[Any, Any, Any],
        length: int,
        round_starts: Sequence[int],
        take_over: Callable[[], None],
        same_seed: Callable[[], None],
    ) -> None:
        super().__init__(controller)
        self.length = length
        self.round_starts = round_starts
        self.playing = length > 0
        self._take_over, self._same_seed = take_over, same_seed
        self._rest = 0.0
        self._winding: Callable[[], None] | None = None

    @property
    def position(self) -> int:
        return len(self.client.steps)

    def update(self, seconds: float) -> None:
        if self._winding:
            self._winding()
            return
        if not (self.playing and self.stage.caught_up) or self.stage.is_speaking:
            return
        self._rest += seconds * self.stage.settings.animation_speed / 100
        if self.position == self.length:
            self.playing = False
            self.stage.redraw()
        elif self._rest >= _BETWEEN_MOVES:
            self._rest = 0.0
            self._advance()

    def seek(self, position: int, then: Callable[[], object] | None = None) -> None:
        self.playing, self._winding, position = False, None, max(0, min(self.length, position))
        if abs(way := position - self.position) > _STRIDE:
            self._winding = partial(self._wind, position, then)
            self.stage.ask(Seek, self.position + (_STRIDE if way > 0 else -_STRIDE))
        else:
            self.stage.ask(Seek, position, then=then)

    def _wind(self, position: int, then: Callable[[], object] | None) -> None:
        plays_on = self.playing
        self.seek(position, then)
        self.playing = plays_on

    def _advance(self) -> None:
        self.stage.ask(Seek, self.position + 1, True)

    def _step(self, way: int) -> None:
        """Forwards is animated; backwards is a cut."""
        self.seek(self.position + min(0, way), then=self._advance if way > 0 else None)

    def _play_or_pause(self) -> None:
        if self.position == self.length and not self.playing:
            self.seek(0)
        self.playing = not self.playing

    def advice(self) -> str:
        return self.stage.ending() or "Take over to play on from here."

    def shortcuts(self) -> dict[str, str]:
        return {
            "Space": "Play or pause the replay.",
            "Left, Right": "One move back or on. With Shift, one round.",
            "Home, End": "The start or the end of the game.",
        }

    def handle(self, event: Input) -> bool:
        match event:
            case Key("left" | "right", ctrl=True):
                return False
            case Key("space"):
                self._play_or_pause()
            case Key("left", shift=True):
                self.seek(max((start for start in self.round_starts if start < self.position), default=0))
            case Key("right", shift=True):
                self.seek(min((start for start in self.round_starts if start > self.position), default=self.length))
            case Key("left" | "right" as name):
                self._step(1 if name == "right" else -1)
            case Key("home" | "end" as name):
                self.seek(self.length if name == "end" else 0)
            case _:
                return False
        return True

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self.strip = cut_bottom(area, canvas.px(62), canvas.px(theme.GAP))

    def draw(self, canvas: Canvas, panel: Panel) -> None:
        canvas.box(self.strip, theme.PANEL, canvas.px(theme.RADIUS), border=theme.BORDER)
        self._draw_bar(canvas, inset(self.strip, canvas.px(10)))

    def _draw_bar(self, canvas: Canvas, room: Rect) -> None:
        gap = canvas.px(5)
        for action in self._transport():
            button(canvas, cut_left(room, room.h, gap), action)
        take_over = cut_right(room, canvas.px(132), gap)
        # Only a network game's host had its seed, and one that was taken over began from another.
        luck = "" if self.client.options.keys() & {NETWORK_OPTION, TAKEN_OVER_OPTION} else ", with the same luck"
        again = Action(
            "From the start", self._same_seed, "restart", icon_only=True, tip=f"Play it from the start{luck}"
        )
        button(canvas, cut_right(room, room.h, gap), again)
        self._draw_scrubber(canvas, room)
        tip = "Play on from here, as a new game"
        is_open = self.client.to_move is not None
        stop_here = partial(self.seek, self.position, then=self._take_over)
        button(canvas, take_over, Action("Take over", stop_here, "person", enabled=is_open, tip=tip))

    def _transport(self) -> list[Action]:
        """None is ever disabled, which would drop the keyboard's focus at either end."""
        control = partial(Action, icon_only=True)
        label, icon = ("Pause", "pause") if self.playing else ("Play", "play")
        return [
            control("To the start", partial(self.seek, 0), "skip-back", shortcut="home"),
            control("Step back", partial(self._step, -1), "back", shortcut="left"),
            control(label, self._play_or_pause, icon, primary=True, shortcut="space", key="Play or pause"),
            control("Step on", partial(self._step, 1), "next", shortcut="right"),
            control("To the end", partial(self.seek, self.length), "skip-forward", shortcut="end"),
        ]

    def _draw_scrubber(self, canvas: Canvas, rect: Rect) -> None:
        def slide(pos: Pixel) -> None:
            self.seek(round((pos[0] - track.x) / max(1, track.w) * self.length))

        room = inset(rect, canvas.px(14), 0)
        focus_ring(canvas, rect, canvas.declare(Control("Position", rect, slide=slide)))
        caption = cut_top(room, canvas.px(18))
        canvas.text(f"Move {self.position} of {self.length}", caption, theme.CAPTION, theme.MUTED, "centre")
        track, length = centred((room.w, canvas.px(8)), room.center), max(1, self.length)
        canvas.bar(track, self.position / length, canvas.accent, theme.RAISED)
        if len(self.round_starts) <= _MOST_TICKS:
            for start in self.round_starts[1:]:
                tick = centred((canvas.px(2), track.h), (track.x + track.w * start / length, track.centery))
                canvas.fill(theme.PANEL, tick)
        knob = (track.x + track.w * self.position / length, track.centery)
        canvas.disc(knob, canvas.px(10), theme.TEXT, border=theme.INK)
