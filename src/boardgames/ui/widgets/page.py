"""A full screen with a title and a way back."""

from collections.abc import Sequence

from pygame import Rect

from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, inset
from boardgames.ui.scene import Scene
from boardgames.ui.widgets.buttons import Action, button


class Page(Scene):
    title = ""
    widest = 1500
    """In units."""
    body: Rect

    def layout(self, canvas: Canvas) -> None:
        self.body = inset(canvas.rect, canvas.px(28), canvas.px(20))
        self.body = inset(self.body, max(0, self.body.w - canvas.px(self.widest)) // 2, 0)
        self._header = cut_top(self.body, canvas.px(theme.BUTTON_HEIGHT), canvas.px(theme.MARGIN))

    def header_actions(self) -> Sequence[Action]:
        return ()

    def draw(self, canvas: Canvas) -> None:
        """Subclasses call this, and then fill `body`."""
        room, gap = self._header.copy(), canvas.px(theme.GAP)
        back = Action("Back", self.close, "back", icon_only=True, tip="Back (Esc)")
        button(canvas, cut_left(room, room.h, 2 * gap), back)
        actions = self.header_actions()
        widths = [room.h if a.icon_only else canvas.text_width(a.label, theme.LABEL) + canvas.px(56) for a in actions]
        strip = cut_right(room, min(sum(widths) + gap * len(widths), room.w * 3 // 4))
        squeeze = min(1, (strip.w - gap * len(widths)) / max(1, sum(widths)))
        canvas.text(self.title, room, theme.TITLE)
        for action, width in zip(actions, widths, strict=True):
            cut_left(strip, gap)
            button(canvas, cut_left(strip, int(width * squeeze)), action)
