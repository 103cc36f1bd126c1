"""A replay: the bar under the board that plays, steps and scrubs."""

from functools import partial
from typing import TYPE_CHECKING, Any, Final

from pygame import Rect

from boardgames.engine.replay_cursor import ReplayCursor
from boardgames.engine.turns import S
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.input import Input, Key, Pixel
from boardgames.ui.match.director import Director
from boardgames.ui.widgets.buttons import Action, button, focus_ring

if TYPE_CHECKING:
    from boardgames.ui.match.scene import MatchScene

_BETWEEN_MOVES: Final = 0.15
_MOST_TICKS: Final = 40


class ReplayDirector(Director[S]):
    def __init__(self, scene: "MatchScene[S, Any]") -> None:
        super().__init__(scene)
        self.reel = ReplayCursor(self.match)
        self.reel.seek(0)
        self.playing = self.reel.length > 0
        self._rest = 0.0

    @property
    def _at_end(self) -> bool:
        return self.reel.position == self.reel.length

    def update(self, seconds: float) -> None:
        if not (self.playing and self.scene.caught_up):
            return
        self._rest += seconds * self.scene.app.store.settings.animation_speed / 100
        if self._at_end:
            self.playing = False
            self.scene.app.redraw()
        elif self._rest >= _BETWEEN_MOVES:
            self._rest = 0.0
            self.scene.present([self.reel.advance()])

    def seek(self, position: int) -> None:
        self.playing = False
        self.reel.seek(position)
        self.scene.start_afresh()

    def _step(self, way: int) -> None:
        """Forwards is animated; backwards is a cut."""
        self.seek(self.reel.position + min(0, way))
        if way > 0 and not self._at_end:
            self.scene.present([self.reel.advance()])

    def _play_or_pause(self) -> None:
        if self._at_end and not self.playing:
            self.seek(0)
        self.playing = not self.playing

    def _take_over(self) -> None:
        self.seek(self.reel.position)
        self.scene.app.navigator.take_over(self.scene)

    def advice(self) -> str:
        return self.scene.ending() or "Take over to play on from here."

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
            case Key("space") if self.scene.controls.focus is None:
                self._play_or_pause()
            case Key("left", shift=True):
                self.seek(self.reel.round_before())
            case Key("right", shift=True):
                self.seek(self.reel.round_after())
            case Key("left" | "right" as name):
                self._step(1 if name == "right" else -1)
            case Key("home" | "end" as name):
                self.seek(self.reel.length if name == "end" else 0)
            case _:
                return False
        return True

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self.strip = cut_bottom(area, canvas.px(62), canvas.px(theme.GAP))

    def draw(self, canvas: Canvas) -> None:
        strip, gap = self.strip, canvas.px(5)
        canvas.box(strip, theme.PANEL, canvas.px(theme.RADIUS), border=theme.BORDER)
        room = inset(strip, canvas.px(10))
        for action in self._transport():
            button(canvas, cut_left(room, room.h, gap), action)
        take_over = cut_right(room, canvas.px(132), gap)
        self._draw_scrubber(canvas, room)
        tip = "Play on from here, as a new game"
        is_open = self.match.to_move is not None
        button(canvas, take_over, Action("Take over", self._take_over, "person", enabled=is_open, tip=tip))

    def _transport(self) -> list[Action]:
        """None is ever disabled, which would drop the keyboard's focus at either end."""
        control = partial(Action, icon_only=True)
        label, icon = ("Pause", "pause") if self.playing else ("Play", "play")
        return [
            control("To the start", partial(self.seek, 0), "skip-back", shortcut="home"),
            control("Step back", partial(self._step, -1), "back", shortcut="left"),
            control(label, self._play_or_pause, icon, primary=True, shortcut="space", key="Play or pause"),
            control("Step on", partial(self._step, 1), "next", shortcut="right"),
            control("To the end", partial(self.seek, self.reel.length), "skip-forward", shortcut="end"),
        ]

    def _draw_scrubber(self, canvas: Canvas, rect: Rect) -> None:
        def slide(pos: Pixel) -> None:
            self.seek(round((pos[0] - track.x) / max(1, track.w) * reel.length))

        reel, room = self.reel, inset(rect, canvas.px(14), 0)
        focus_ring(canvas, rect, canvas.declare(Control("Position", rect, slide=slide)))
        caption = cut_top(room, canvas.px(18))
        canvas.text(f"Move {reel.position} of {reel.length}", caption, theme.CAPTION, theme.MUTED, "centre")
        track, length = centred((room.w, canvas.px(8)), room.center), max(1, reel.length)
        canvas.bar(track, reel.position / length, canvas.accent, theme.RAISED)
        if len(reel.round_starts) <= _MOST_TICKS:
            for start in reel.round_starts[1:]:
                tick = centred((canvas.px(2), track.h), (track.x + track.w * start / length, track.centery))
                canvas.surface.fill(theme.PANEL, tick)
        knob = (track.x + track.w * reel.position / length, track.centery)
        canvas.disc(knob, canvas.px(10), theme.TEXT, border=theme.INK)
