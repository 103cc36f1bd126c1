"""Panning and zooming by pointer, wheel, keys and buttons."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import Vector2

from boardgames.games.bean_bandits.state import Position
from boardgames.games.bean_bandits.view.dungeon.camera import Camera
from boardgames.ui.input import Blur, Input, Key, Motion, Pixel, Release, Wheel
from boardgames.ui.widgets.buttons import Action

_WOBBLE: Final = 8
"""Pixels that the pointer may stray before a click becomes a pan."""


class PanAndZoom:
    def __init__(self, camera: Camera, shown: Callable[[], Position]) -> None:
        self.panning = False
        self._camera = camera
        self._shown = shown
        self._held_at: Pixel | None = None

    def grab(self, pos: Pixel) -> None:
        """A press on the floor, which may yet turn out to be a click."""
        self._held_at, self.panning = pos, False

    def handle(self, event: Input) -> bool:
        """Says whether it used the event."""
        match event:
            case Motion(pos) if self._held_at:
                moved = Vector2(pos) - self._held_at
                if self.panning or moved.length() > _WOBBLE:
                    self._held_at, self.panning = pos, True
                    self._camera.pan(moved)
                return self.panning
            case Release() | Blur():
                was_panning, self._held_at, self.panning = self.panning, None, False
                return was_panning and isinstance(event, Release)
            case Wheel(pos, _, distance) if self._camera.area.collidepoint(pos):
                self._camera.zoom(distance, pos)
            case Key("+" | "=" | "-" as name):
                self._zoom(-1 if name == "-" else 1)
            case Key("0"):
                self.fit()
            case _:
                return False
        return True

    def buttons(self) -> tuple[Action, ...]:
        return (
            Action("Zoom in", partial(self._zoom, 1), "plus", icon_only=True, shortcut="+", key="zoom-in"),
            Action("Zoom out", partial(self._zoom, -1), "minus", icon_only=True, shortcut="-", key="zoom-out"),
            Action("Fit the dungeon", self.fit, "target", icon_only=True, shortcut="0", key="fit-the-dungeon"),
        )

    def fit(self) -> None:
        state, self._camera.steered = self._shown(), False
        self._camera.frame(state.tiles, afresh=True)
        if state.order:
            self._camera.keep_in_sight(state.bandit.at)

    def _zoom(self, steps: int) -> None:
        self._camera.zoom(steps, self._camera.area.center)
