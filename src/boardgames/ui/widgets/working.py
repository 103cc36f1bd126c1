"""Long work, done on a thread behind a bar, so that the window goes on answering."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Final, Generic, TypeVar

from boardgames.engine.errors import BadContent, UserError
from boardgames.engine.progress import Progress, unwatched
from boardgames.ui.app import App
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button
from boardgames.ui.widgets.dialog import Dialog

T = TypeVar("T")

_PATIENCE: Final = 0.02
"""Seconds. Work that is over by then is not worth a flash of the bar."""
_SWEEP: Final = 1.6
"""Seconds for the bar's light to go to and fro, while the work has not said how far it is."""


class _Cancelled(Exception):
    pass


def work_then(
    app: App, title: str, failure: str, work: Callable[[Progress], T], then: Callable[[T], object], is_long: bool = True
) -> None:
    """`then` gets the result, on the main thread. A `UserError` of either is shown under the heading `failure`."""
    if not is_long:
        _finish(app, failure, lambda: then(work(unwatched)))
    elif wait([(working := Working(title, failure, work, then)).job], _PATIENCE).done:
        _finish(app, failure, lambda: then(working.job.result()))
    else:
        app.push(working)


def _finish(app: App, failure: str, go_on: Callable[[], object]) -> None:
    try:
        go_on()
    except UserError as error:
        more = len(error.others) if isinstance(error, BadContent) else 0
        rest = "\nThere are more problems, which `boardgames check` lists." if more else ""
        app.push(Dialog(failure, f"{error}{rest}", dismiss="OK"))


class Working(Overlay, Generic[T]):
    """Closing it stops the work at its next report of progress."""

    size = (520, 200)

    def __init__(self, title: str, failure: str, work: Callable[[Progress], T], then: Callable[[T], object]) -> None:
        super().__init__()
        self._title, self._failure, self._then = title, failure, then
        self.share, self._seconds, self._is_wanted = 0.0, 0.0, True
        pool = ThreadPoolExecutor(1, "working")
        self.job: Future[T] = pool.submit(work, self._report)
        pool.shutdown(wait=False)

    def _report(self, share: float) -> None:
        if not self._is_wanted:
            raise _Cancelled
        self.share = share
        time.sleep(0)  # A frame that waits for the interpreter gets it now.

    def leave(self) -> None:
        self._is_wanted = False
        del self.job  # Its result may be large, and a scene outlives its closing.

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self.app.redraw()
        if (job := self.job).done():
            self.close()
            _finish(self.app, self._failure, lambda: self._then(job.result()))

    def draw(self, canvas: Canvas) -> None:
        room = self.content.copy()
        canvas.text(self._title, cut_top(room, canvas.px(36), canvas.px(18)), theme.HEADING)
        bar = cut_top(room, canvas.px(14))
        canvas.box(bar, theme.WELL, bar.h // 2)
        if self.share:
            bar.w = max(bar.h, round(bar.w * self.share))
        else:
            bar.x += round(bar.w * 0.8 * (1 - abs(self._seconds / _SWEEP % 1 * 2 - 1)))
            bar.w //= 5
        canvas.box(bar, self.accent, bar.h // 2)
        place = cut_right(cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT)), canvas.px(150))
        button(canvas, place, Action("Cancel", self.close))
