"""Panning and zooming by pointer, wheel, pinch, keys and buttons."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import Rect, Vector2

from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import rows
from boardgames.ui.input import MIDDLE, Blur, Input, Key, Motion, Pinch, Pixel, Press, Release, Wheel
from boardgames.ui.widgets.buttons import Action, button
from boardgames.ui.zooming.camera import Camera

_WOBBLE: Final = 8
"""Pixels that the pointer may stray before a click becomes a pan."""
BUTTONS_WIDTH: Final = 36


class PanAndZoom:
    def __init__(self, camera: Camera, fit: Callable[[], None], fit_label: str) -> None:
        self.panning = False
        self._camera = camera
        self._fit = Action(fit_label, fit, "target", icon_only=True, shortcut="0", key="fit")
        self._held_at: Pixel | None = None

    def grab(self, pos: Pixel) -> None:
        """A press on the floor, which may yet turn out to be a click."""
        self._held_at, self.panning = pos, False

    def handle(self, event: Input) -> bool:
        """Says whether it used the event."""
        match event:
            case Press(pos, pressed) if pressed == MIDDLE and self._camera.area.collidepoint(pos):
                self.grab(pos)
            case Motion(pos) if self._held_at:
                moved = Vector2(pos) - self._held_at
                if self.panning or moved.length() > _WOBBLE:
                    self._held_at, self.panning = pos, True
                    self._camera.pan(moved)
                return self.panning
            case Release() | Blur():
                was_panning, self._held_at, self.panning = self.panning, None, False
                return was_panning and isinstance(event, Release)
            case Wheel(pos, _, distance) | Pinch(pos, distance) if self._camera.area.collidepoint(pos):
                self._camera.zoom(distance, pos)
            case Key("+" | "=" | "-" as name):
                self._zoom(-1 if name == "-" else 1)
            case Key("0"):
                self._fit.run()
            case _:
                return False
        return True

    def draw_buttons(self, canvas: Canvas, topright: Pixel) -> None:
        actions = (
            Action("Zoom in", partial(self._zoom, 1), "plus", icon_only=True, shortcut="+", key="zoom-in"),
            Action("Zoom out", partial(self._zoom, -1), "minus", icon_only=True, shortcut="-", key="zoom-out"),
            self._fit,
        )
        column = Rect(0, 0, canvas.px(BUTTONS_WIDTH), canvas.px(122)).move_to(topright=topright)
        for action, place in zip(actions, rows(column, len(actions), canvas.px(4)), strict=True):
            button(canvas, place, action)

    def _zoom(self, steps: int) -> None:
        self._camera.zoom(steps, self._camera.area.center)
