"""A question or a message, with a few answers."""

from dataclasses import replace
from functools import partial

from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_top
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button_row


class Dialog(Overlay):
    """Closes before it runs the chosen answer. `dismiss` labels the answer that does nothing, as Esc does."""

    def __init__(self, title: str, message: str, *answers: Action, dismiss: str = "Cancel") -> None:
        super().__init__()
        self.title = title
        self.message = message
        self.answers = [Action(dismiss, lambda: None, default=not answers), *answers]

    def layout(self, canvas: Canvas) -> None:
        width = 540 if len(self.answers) < 4 else 680
        self.size = (width, 170 + round(canvas.text_height(self.message, canvas.px(width - 54)) / canvas.unit))
        super().layout(canvas)

    def draw(self, canvas: Canvas) -> None:
        room = self.content.copy()
        canvas.text(self.title, cut_top(room, canvas.px(36), canvas.px(10)), theme.HEADING)
        answers = [replace(answer, run=partial(self._choose, answer)) for answer in self.answers]
        button_row(canvas, cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), canvas.px(12)), answers)
        canvas.paragraph(self.message, room, colour=theme.MUTED)

    def _choose(self, answer: Action) -> None:
        self.close()
        answer.run()
