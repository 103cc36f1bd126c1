"""A game's levels as tiles. Those in view are read and painted a few to a frame, so that no list is too long."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Final

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.screens.library.achievements import draw_on_thumbnail
from boardgames.screens.library.level_list import LevelList, Listed
from boardgames.screens.library.marks import draw_level_mark
from boardgames.screens.library.thumbnails import Thumbnails
from boardgames.ui.app import App
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_top, inset
from boardgames.ui.widgets.buttons import focus_ring
from boardgames.ui.widgets.scroller import Scroller

_EACH_FRAME: Final = 2
_ROWS_NEAR: Final = 12
"""So many rows beyond those in view can take the keyboard's focus."""
_WIDTH, _GAP, _HEADING = 200, 12, 40


class LevelGrid:
    def __init__(self, app: App, game: GameInfo, is_offered: Callable[[Listed], bool] = lambda _: True) -> None:
        self._app, self._is_offered = app, is_offered
        self.levels = LevelList(app.store.library, game)
        self._thumbnails, self._scroller = Thumbnails(game), Scroller()
        self._grouped: tuple[object, list[tuple[str, list[Listed]]]] = (None, [])
        self._unpainted: list[tuple[Listed, Rect]] = []
        self._to_reveal: Listed | None = None

    @property
    def busy(self) -> bool:
        return bool(self._unpainted)

    def reveal(self, item: Listed) -> None:
        self._to_reveal = item

    def update(self) -> None:
        for item, rect in self._unpainted[:_EACH_FRAME]:
            if level := self.levels.read(item).last_good:
                self._thumbnails.paint(self._app.canvas, rect.size, item.file.path, level, item.file.path.parent)

    def _groups(self) -> list[tuple[str, list[Listed]]]:
        """The bundled levels, the player's, and each pack's, under their headings."""
        if self._grouped[0] is not (listed := self.levels.listed):
            ordered = sorted(
                filter(self._is_offered, listed), key=lambda item: (item.file.is_added, bool(item.file.pack))
            )
            groups = groupby(ordered, lambda item: item.file.pack or "Your levels" * item.file.is_added)
            self._grouped = listed, [(heading, list(items)) for heading, items in groups]
        return self._grouped[1]

    def draw(
        self, canvas: Canvas, rect: Rect, activate: Callable[[Listed], object], chosen: Listed | None = None
    ) -> None:
        per_row, gap = max(2, rect.w // canvas.px(_WIDTH)), canvas.px(_GAP)
        pitch, groups = rect.w // per_row - gap, self._groups()
        heights = [canvas.px(_HEADING) * bool(title) + math.ceil(len(some) / per_row) * pitch for title, some in groups]
        if self._to_reveal:
            self._scroll_to(self._to_reveal, heights, per_row, pitch, rect.h)
        self._unpainted, self._to_reveal = [], None
        with self._scroller.showing(canvas, rect, sum(heights) - gap) as content:
            for (title, items), height in zip(groups, heights, strict=True):
                room = cut_top(content, height)
                if title and (heading := cut_top(room, canvas.px(_HEADING))).colliderect(rect):
                    canvas.text(title, heading.move(canvas.px(2), -canvas.px(2)), theme.HEADING, theme.MUTED)
                for item, place in _near(rect, room, items, per_row, pitch, gap):
                    control = Control(item.title, place, partial(activate, item), key=item.file.name)
                    self._draw_tile(canvas, control, item, item is chosen)

    def _scroll_to(self, item: Listed, heights: Sequence[int], per_row: int, pitch: int, in_view: int) -> None:
        bottom = 0
        for (_, items), height in zip(self._groups(), heights, strict=True):
            bottom += height
            if item in items:
                bottom -= ((len(items) - 1) // per_row - items.index(item) // per_row) * pitch
                self._scroller.offset = min(bottom - 1.25 * pitch, max(self._scroller.offset, bottom - in_view))
                return

    def _draw_tile(self, canvas: Canvas, control: Control, item: Listed, is_chosen: bool) -> None:
        touch, rect = canvas.declare(control), control.rect
        if not rect.colliderect(self._scroller.rect):
            return
        border = canvas.accent if is_chosen else theme.BAD if item.problem else theme.BORDER
        fill = theme.RAISED if is_chosen or touch.hover > 0.5 else theme.PANEL
        canvas.box(rect, fill, canvas.px(12), border=border, width=canvas.px(3 if is_chosen else 1))
        focus_ring(canvas, rect, touch, 12)
        room = inset(rect, canvas.px(7))
        canvas.text(item.title, cut_bottom(room, canvas.px(26), canvas.px(3)), theme.LABEL, align="centre")
        is_painted = self._thumbnails.draw_kept(canvas, room, item.file.path, item.last_good)
        if item.is_unread or (item.last_good and not is_painted):
            self._unpainted.append((item, room))
        if item.problem:
            canvas.box(room, theme.WELL, alpha=0.55)
            canvas.icon("warning", room.center, room.h * 0.35, theme.BAD)
        if item.level:
            statistics = self._app.store.statistics
            draw_on_thumbnail(canvas, room, item.level, statistics.best_of(item.file))
            draw_level_mark(canvas, room, statistics.mark_of(item.file))
        if item.file.replaces_bundled:
            tag = Rect(room.topleft, (canvas.text_width("Yours", theme.CAPTION) + canvas.px(14), canvas.px(22)))
            canvas.box(tag, canvas.accent, canvas.px(7))
            canvas.text("Yours", tag, theme.CAPTION, theme.INK, "centre")


def _near(
    view: Rect, room: Rect, items: Sequence[Listed], per_row: int, pitch: int, gap: int
) -> Iterator[tuple[Listed, Rect]]:
    across = columns(Rect(room.topleft, (room.w, pitch - gap)), per_row, gap)
    first, last = (view.top - room.top) // pitch - _ROWS_NEAR, (view.bottom - room.top) // pitch + _ROWS_NEAR
    for index in range(max(0, first * per_row), min(len(items), (last + 1) * per_row)):
        yield items[index], across[index % per_row].move(0, index // per_row * pitch)
