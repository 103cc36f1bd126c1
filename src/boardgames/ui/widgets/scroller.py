"""An area that scrolls by wheel, by its bar, by Page Up and Down, and to follow the keyboard's focus."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Rect

from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset, tiles
from boardgames.ui.input import Pixel

BAR_ROOM = 16
"""Units that the content leaves free on the right, whether or not it needs the bar."""


class Scroller:
    def __init__(self) -> None:
        self.rect = Rect()
        self.offset = 0.0
        self._drawn_offset = 0
        self._furthest = 0
        self._line = 1

    @contextmanager
    def showing(self, canvas: Canvas, rect: Rect, content_height: int) -> Iterator[Rect]:
        """Gives the rect to draw the whole content in."""
        self.rect = inset(rect, -canvas.px(5))  # Room for focus rings.
        self._line = canvas.px(60)
        self._furthest = max(0, content_height - rect.h)
        self.scroll_by(0)
        self._drawn_offset = round(canvas.follow(self, self.offset / self._line) * self._line)
        canvas.controls.scrollers.append(self)
        canvas.scroller = self
        with canvas.clipped(self.rect):
            yield Rect(rect.x, rect.y - self._drawn_offset, rect.w - canvas.px(BAR_ROOM), content_height)
        canvas.scroller = None
        if self._furthest:
            self._draw_bar(canvas, Rect(0, 0, canvas.px(12), rect.h).move_to(topright=rect.topright))

    @contextmanager
    def showing_tiles(
        self, canvas: Canvas, rect: Rect, count: int, per_row: int, height: int, gap: int
    ) -> Iterator[list[Rect]]:
        """Gives the places of so many tiles."""
        with self.showing(canvas, rect, math.ceil(count / per_row) * (height + gap) - gap) as content:
            yield tiles(content, count, per_row, height, gap)

    def scroll_by(self, lines: float) -> None:
        self.offset = max(0, min(self._furthest, self.offset + lines * self._line))

    def reveal(self, rect: Rect) -> None:
        top = rect.top - self.rect.top + self._drawn_offset
        margin = self._line // 4
        self.offset = min(top - margin, max(self.offset, top + rect.h + margin - self.rect.h))

    def _draw_bar(self, canvas: Canvas, track: Rect) -> None:
        length = max(canvas.px(32), track.h * track.h // (track.h + self._furthest))

        def slide(pos: Pixel) -> None:
            self.offset = (pos[1] - track.y - length / 2) / max(1, track.h - length) * self._furthest

        touch = canvas.declare(Control("Scroll", track, key=self, slide=slide, tabbable=False))
        y = track.y + length / 2 + (track.h - length) * min(1, self._drawn_offset / self._furthest)
        thumb = centred((canvas.px(7), length), (track.centerx, y))
        canvas.box(thumb, theme.MUTED if touch.hover > 0.5 else theme.DISABLED, thumb.w)
