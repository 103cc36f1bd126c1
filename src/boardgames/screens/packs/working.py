"""Long work on files, done on a thread behind a bar, so that the window goes on answering."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from boardgames.engine.errors import BadContent, UserError
from boardgames.storage.packs.archive import Progress
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button
from boardgames.ui.widgets.dialog import Dialog

T = TypeVar("T")


class _Cancelled(Exception):
    pass


class Working(Overlay, Generic[T]):
    """Closing it stops the work at its next report of progress."""

    size = (520, 200)

    def __init__(self, title: str, failure: str, work: Callable[[Progress], T], then: Callable[[T], object]) -> None:
        super().__init__()
        self._title, self._failure, self._then = title, failure, then
        self._share, self._shown, self._is_wanted = 0.0, 0.0, True
        pool = ThreadPoolExecutor(1, "packs")
        self.job = pool.submit(work, self._report)
        pool.shutdown(wait=False)

    def _report(self, share: float) -> None:
        if not self._is_wanted:
            raise _Cancelled
        self._share = share

    def leave(self) -> None:
        self._is_wanted = False

    def update(self, seconds: float) -> None:
        if self._shown != self._share:
            self._shown = self._share
            self.app.redraw()
        if not self.job.done():
            return
        self.close()
        try:
            result = self.job.result()
        except UserError as error:
            more = len(error.others) if isinstance(error, BadContent) else 0
            rest = "\nThere are more problems, which `boardgames check` lists." if more else ""
            self.app.push(Dialog(self._failure, f"{error}{rest}", dismiss="OK"))
        else:
            self._then(result)

    def draw(self, canvas: Canvas) -> None:
        room = self.content.copy()
        canvas.text(self._title, cut_top(room, canvas.px(36), canvas.px(18)), theme.HEADING)
        bar = cut_top(room, canvas.px(14))
        canvas.box(bar, theme.WELL, bar.h // 2)
        bar.w = max(bar.h, round(bar.w * self._shown))
        canvas.box(bar, self.accent, bar.h // 2)
        place = cut_right(cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT)), canvas.px(150))
        button(canvas, place, Action("Cancel", self.close))
