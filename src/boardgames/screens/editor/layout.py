"""Where the editor's parts go, and its header."""

from collections.abc import Callable, Hashable, Sequence
from typing import Final

from pygame import Rect

from boardgames.storage.levels.level_document import LevelDocument
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import Action, button

HANDLE_ROOM: Final = 34
"""Units round the board, for its buttons."""
_LONGEST_LABELS: Final[dict[Hashable, str]] = {"test-balance": "Test balance"}
"""So that a button whose label changes keeps its size."""


class Frame:
    """The palette and the form flank the board in a wide window, and stand beneath it in a tall one."""

    def __init__(self, canvas: Canvas, has_board: bool) -> None:
        gap = canvas.px(10)
        room = inset(canvas.rect, canvas.px(12) + max(0, canvas.rect.w - canvas.rect.h * 2) // 2, 0)
        cut_top(room, gap)
        self.header = cut_top(room, canvas.px(theme.BUTTON_HEIGHT), gap)
        self.hint = cut_bottom(room, canvas.px(32 if canvas.wide else 48))
        panels = room if canvas.wide else cut_bottom(room, canvas.px(486 if has_board else 620), gap)
        self.palette = cut_left(panels, canvas.px(262 if canvas.wide else 316), gap) if has_board else Rect()
        self.options = cut_right(panels, canvas.px(312 if has_board else 380), gap) if canvas.wide else panels
        self.problems = cut_bottom(room, canvas.px(54), gap)
        self.well = room
        self.board = inset(room, canvas.px(HANDLE_ROOM + 2 if has_board else 10))

    def paint(self, canvas: Canvas) -> None:
        canvas.table()
        canvas.box(self.well, theme.INK, canvas.px(theme.RADIUS), border=theme.RAISED, alpha=0.45)
        for panel in (self.palette, self.options):
            if panel:
                canvas.panel(panel)

    def draw_header(
        self, canvas: Canvas, work: LevelDocument, back: Callable[[], None], actions: Sequence[Action]
    ) -> None:
        room, gap = self.header.copy(), canvas.px(6)
        button(canvas, cut_left(room, room.h, 2 * gap), Action("Back", back, "back", icon_only=True, tip="Back (Esc)"))
        labels = [_LONGEST_LABELS.get(action.key, action.label) for action in actions]
        widths = [
            room.h if action.icon_only else canvas.text_width(label, theme.LABEL) + 10 * gap
            for action, label in zip(actions, labels, strict=True)
        ]
        strip = cut_right(room, sum(widths) + gap * (len(widths) - 1), 2 * gap)
        for action, width in zip(actions, widths, strict=True):
            button(canvas, cut_left(strip, width, gap), action)
        canvas.text(work.name, cut_top(room, canvas.px(26)), theme.HEADING)
        file = "not saved yet" if work.path is None else work.path.name + (", changed" if work.is_unsaved else "")
        canvas.text(f"{work.game.title}: {file}", room, theme.CAPTION, theme.GOLD if work.is_unsaved else theme.MUTED)
