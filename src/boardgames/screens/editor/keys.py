"""The editor's help: what the mouse and the keys do."""

from collections.abc import Sequence
from typing import Final

from boardgames.engine.wording import listed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_top, rows
from boardgames.ui.input import as_on_keyboard
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button

_BOARD: Final = {
    "Click or drag": "Put down or paint what is chosen. Drag a piece to move it.",
    "Right button, Delete": "Erase.",
    "Wheel, R": "Turn a piece, or change its first property.",
    "Arrows, Enter": "Move the cursor, and use the tool. Shift and an arrow does both.",
    "V, S, X, B": "Move, Select, Erase, and the next brush (with Shift, the previous).",
    "Q, W, F": "Use the brush or the eraser as a pen, in a rectangle, or to fill.",
    "Ctrl+C, X, V, A": "Copy, cut, paste (in another level too), and select all.",
    "+, −, Ctrl+wheel": "Zoom. Ctrl+0 shows it all. The middle button pans.",
    "M, I": "The next kind of mirror, and the selected piece's form.",
}
_ALWAYS: Final = {
    "Tab, Esc": "Go to the buttons and the form, and come back.",
    "Digits, left, right": "Set the number that has the focus.",
    "Ctrl+Z, Ctrl+Y": "Undo and redo.",
    "Ctrl+S": "Save. With Shift, under another name.",
    "P, T": "Play the level, and test its balance.",
}


class KeysPanel(Overlay):
    def __init__(self, has_board: bool, tabs: Sequence[str]) -> None:
        super().__init__()
        self._keys = dict(_BOARD) if has_board else {}
        if len(tabs) > 1:
            self._keys[", ".join(tab[0] for tab in tabs)] = f"The form's tabs: {listed(tabs)}."
        self._keys |= _ALWAYS
        self.size = (780, 160 + 33 * len(self._keys))

    def draw(self, canvas: Canvas) -> None:
        room, gap = self.content.copy(), canvas.px(12)
        canvas.text("Mouse and keys", cut_top(room, canvas.px(36), gap), theme.HEADING)
        done = Action("Done", self.close, "check", primary=True, default=True)
        button(canvas, cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), gap), done)
        for (keys, meaning), row in zip(self._keys.items(), rows(room, len(self._keys)), strict=True):
            canvas.text(as_on_keyboard(keys), cut_left(row, canvas.px(180), gap), theme.LABEL, self.accent)
            canvas.text(as_on_keyboard(meaning), row)
