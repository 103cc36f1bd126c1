"""Messages that show over any screen for a while."""

from collections import deque

from pygame import Rect

from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, inset


class Notices:
    """Shown one at a time, each for long enough to read."""

    def __init__(self) -> None:
        self.waiting: deque[tuple[str, bool]] = deque(maxlen=8)
        self.rect = Rect()
        self._shown_for = 0.0

    def add(self, message: str, warning: bool) -> None:
        if (message, warning) not in self.waiting:
            self.waiting.append((message, warning))

    def dismiss(self) -> None:
        self.waiting.popleft()
        self._shown_for = 0.0

    def update(self, seconds: float) -> bool:
        """Says whether the picture changed."""
        if not self.waiting:
            return False
        self._shown_for += seconds
        if self._shown_for > 2.5 + len(self.waiting[0][0]) / 18:
            self.dismiss()
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        self.rect = Rect()
        if not self.waiting:
            return
        message, warning = self.waiting[0]
        colour, padding, icon = theme.BAD if warning else canvas.accent, canvas.px(12), canvas.px(24)
        width = min(canvas.text_width(message) + 2, canvas.px(600))
        height = min(canvas.text_height(message, width), canvas.px(160))
        self.rect = Rect(0, 0, width + icon + 3 * padding, height + 2 * padding)
        self.rect.midtop = (canvas.rect.centerx, canvas.px(12))
        canvas.panel(self.rect, theme.INK, colour)
        room = inset(self.rect, padding)
        canvas.icon("warning" if warning else "info", cut_left(room, icon, padding).center, icon, colour)
        canvas.paragraph(message, room, middle=True)
