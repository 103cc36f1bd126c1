"""The things that a screen seldom needs, behind one button."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from pygame import Rect

from boardgames.ui.app import App
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset, rows
from boardgames.ui.input import Input, Press
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, leading_icon, tile

_LABEL: Final = "More"
_WIDTH, _ROW, _EDGE = 400, 62, 8


def more(app: App, actions: Sequence[Action], *, icon_only: bool = False) -> Action:
    """Each action's tip is its second line."""
    return Action(_LABEL, lambda: app.push(Menu(actions)), "menu", icon_only=icon_only)


class Menu(Overlay):
    """Hangs from its button, and closes before it runs the choice."""

    dimming = 0.4

    def __init__(self, actions: Sequence[Action]) -> None:
        super().__init__()
        self._actions = actions

    def enter(self) -> None:
        super().enter()
        button, whole = self.app.beneath(self).controls.find(_LABEL), self.window_rect
        corner = button.rect.bottomright if button else whole.center
        self._corner = corner[0] / whole.w, corner[1] / whole.h

    def layout(self, canvas: Canvas) -> None:
        self.panel = Rect(0, 0, canvas.px(_WIDTH), canvas.px(len(self._actions) * _ROW + 2 * _EDGE))
        self.panel.topright = round(self._corner[0] * canvas.rect.w), round(self._corner[1] * canvas.rect.h)
        self.panel = self.panel.move(0, canvas.px(6)).clamp(canvas.rect)
        self.content = inset(self.panel, canvas.px(_EDGE))

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and not self.panel.collidepoint(event.pos):
            self.close()
        else:
            super().handle(event)

    def _choose(self, action: Action) -> None:
        self.close()
        action.run()

    def draw(self, canvas: Canvas) -> None:
        for action, rect in zip(self._actions, rows(self.content, len(self._actions), canvas.px(4)), strict=True):
            control = Control(action.label, rect, partial(self._choose, action), action.key)
            tile(canvas, rect, canvas.declare(control), False, theme.PANEL)
            room = inset(rect, canvas.px(12), canvas.px(6))
            leading_icon(canvas, room, action.icon, self.accent, size=24, gap=14)
            title, words = rows(room, 2)
            canvas.text(action.label, title, theme.LABEL)
            canvas.text(action.tip, words, theme.SMALL, theme.MUTED)
