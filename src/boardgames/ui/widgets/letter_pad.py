"""Letters to click, so that a name can be written with the mouse or a gamepad alone."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase

from pygame import Rect

from boardgames.ui.app import App
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top, tiles
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button, button_row
from boardgames.ui.widgets.text_field import text_field


def name_field(
    app: App, canvas: Canvas, rect: Rect, label: str, value: str, change: Callable[[str], object], longest: int
) -> None:
    """A text field with a button beside it that opens the letters."""
    room = rect.copy()
    pad = cut_right(room, room.h, canvas.px(3))
    text_field(canvas, room, label, value, change, longest)
    button(canvas, pad, spell_action(app, label, value, change, longest))


def spell_action(app: App, label: str, value: str, change: Callable[[str], object], longest: int) -> Action:
    def open_pad() -> None:
        app.push(LetterPad(label, value, change, longest))

    return Action("Spell with the mouse", open_pad, "edit", icon_only=True, key=("Spell", label))


class LetterPad(Overlay):
    """Each word gets a capital, which saves a Shift key."""

    size = (560, 330)

    def __init__(self, label: str, value: str, change: Callable[[str], object], longest: int) -> None:
        super().__init__()
        self._label = label
        self._value = value
        self._change = change
        self._longest = longest

    def _write(self, value: str) -> None:
        self._value = value[: max(self._longest, len(self._value))]
        self._change(self._value)

    def draw(self, canvas: Canvas) -> None:
        room, gap, value = self.content.copy(), canvas.px(6), self._value
        text_field(canvas, cut_top(room, canvas.px(46), 2 * gap), self._label, value, self._write, self._longest)
        footer = cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), 2 * gap)
        keys = (ascii_lowercase if value[-1:].strip() else ascii_lowercase.upper()) + "-"
        for index, rect in enumerate(tiles(room, len(keys), 9, (room.h - 2 * gap) // 3, gap)):
            button(canvas, rect, Action(keys[index], partial(self._write, value + keys[index]), key=index))
        actions = [
            Action("Space", partial(self._write, value + " ")),
            Action("Erase", partial(self._write, value[:-1]), "eraser"),
            Action("Done", self.close, "check", primary=True, default=True),
        ]
        button_row(canvas, footer, actions)
