"""Text that the player can type in, select, copy and paste."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Final

from pygame import Rect

from boardgames.engine.wording import printable
from boardgames.ui.controls import Control
from boardgames.ui.drawing import text, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.input import Key, Pixel, Press, Typing
from boardgames.ui.widgets.text_editing import Caret

LONGEST_TEXT: Final = 400


def text_field(
    canvas: Canvas,
    rect: Rect,
    label: str,
    value: str,
    change: Callable[[str], object],
    longest: int = LONGEST_TEXT,
    style: theme.Style = theme.BODY,
    key: Hashable = None,
    hint: str = "",
) -> None:
    """Shows `hint` or `label` while it is empty, and wraps if `rect` has room for two lines. Enter or Esc leaves."""
    controls, room = canvas.controls, inset(rect, canvas.px(11), canvas.px(4))
    is_focused = controls.focus == (label if key is None else key)
    caret = controls.caret if is_focused else Caret()
    caret.keep_within(value)
    start, end = caret.span
    shown = value[:start] + caret.composing + value[end:] if caret.composing else value
    lines = _Lines(canvas, room, printable(shown), style)

    def grab(press: Press) -> None:
        controls.caret.grab(value, lines.index_at(press.pos), press.clicks, selecting=press.shift and is_focused)

    def drag(pos: Pixel) -> None:
        controls.caret.drag(value, lines.index_at(pos))

    def edit(event: Typing) -> bool:
        match event:
            case Key("return" | "escape"):
                controls.focus = None
            case Key("up" | "down" as name, shift=shift):
                if (index := lines.above_or_below(caret.at, 1 if name == "down" else -1)) is None:
                    return False
                caret.move_to(index, selecting=shift)
            case _:
                if (edited := caret.edit(event, value, longest)) is None:
                    return False
                if edited != value:
                    change(edited)
        return True

    canvas.declare(Control(label, rect, key=key, grab=grab, slide=drag, edit=edit))
    border = canvas.accent if is_focused else theme.BORDER
    canvas.box(rect, theme.WELL, border=border, width=canvas.px(2 if is_focused else 1))
    if not shown:
        canvas.text(hint or label, lines.rect_of(0, 0, 0).move_to(w=room.w), style, theme.MUTED)
    if is_focused:
        with canvas.clipped(inset(room, -canvas.px(2))):
            _draw_in_use(canvas, lines, caret)
    elif shown:
        lines.draw_at_rest()


def _draw_in_use(canvas: Canvas, lines: "_Lines", caret: Caret) -> None:
    start, end = caret.span
    end = start + len(caret.composing) if caret.composing else end
    at = end if caret.composing else caret.at
    caret.scrolled = lines.scroll_to(at, caret.scrolled)
    for row in lines.visible:
        marked = lines.rect_of(row, start, end)
        if caret.composing:
            canvas.fill(theme.TEXT, marked.move_to(h=canvas.px(1.5), bottom=marked.bottom))
        else:
            canvas.fill(theme.mix(theme.WELL, canvas.accent, 0.4), marked.clip(lines.room))
        lines.draw(row)
    caret.rect = lines.rect_of(lines.row_of(at), at, at).move_to(w=canvas.px(2))
    caret.rect.x = min(caret.rect.x, lines.room.right)
    canvas.fill(canvas.accent, caret.rect)


class _Lines:
    """Where each letter is. A single line scrolls sideways, and wrapped text up and down."""

    def __init__(self, canvas: Canvas, room: Rect, words: str, style: theme.Style) -> None:
        self.room = room
        self._canvas, self._words, self._style = canvas, words, style
        size = canvas.font_size(style)
        self._height = text.line_height(size)
        self._fitting = max(1, room.h // self._height)
        self._starts = _line_starts(words, style.face, size, room.w) if self._fitting > 1 else [0]
        self._ends = [*self._starts[1:], len(words)]
        self._left, self._top = room.x, room.centery - self._fitting * self._height // 2
        self._first = 0

    @property
    def visible(self) -> range:
        return range(self._first, min(len(self._starts), self._first + self._fitting))

    def row_of(self, index: int) -> int:
        return bisect_right(self._starts, index) - 1

    def rect_of(self, row: int, start: int, end: int) -> Rect:
        """As much of a span as is in this row."""
        left, right = self._x(row, start), self._x(row, end)
        return Rect(left, self._top + (row - self._first) * self._height, right - left, self._height)

    def index_at(self, pos: Pixel) -> int:
        row = self._first + (pos[1] - self._top) // self._height
        return self._nearest(max(0, min(len(self._starts) - 1, row)), pos[0])

    def above_or_below(self, index: int, way: int) -> int | None:
        row = self.row_of(index)
        return self._nearest(row + way, self._x(row, index)) if 0 <= row + way < len(self._starts) else None

    def scroll_to(self, index: int, scrolled: int) -> int:
        """Moves as little from `scrolled` as will show the index, and returns the new amount."""
        if self._fitting > 1:
            row = self.row_of(index)
            self._first = max(0, row + 1 - self._fitting, min(scrolled, row, len(self._starts) - self._fitting))
            return self._first
        x, whole = (self._x(0, at) - self._left for at in (index, len(self._words)))
        scrolled = max(0, x - self.room.w, min(scrolled, x, whole - self.room.w))
        self._left = self.room.x - scrolled
        return scrolled

    def draw(self, row: int) -> None:
        place = self.rect_of(row, 0, len(self._words))
        self._canvas.text(self._words[self._starts[row] : self._ends[row]], place, self._style)

    def draw_at_rest(self) -> None:
        """The last line that fits ends in an ellipsis if there is more."""
        for row in self.visible:
            words = self._words[self._starts[row] : self._ends[row]].rstrip()
            words += "…" if row == self.visible[-1] < len(self._starts) - 1 else ""
            place = self.rect_of(row, 0, 0).move_to(w=self.room.w + self._canvas.px(6))
            self._canvas.text(words, place, self._style)

    def _x(self, row: int, index: int) -> int:
        before = self._words[self._starts[row] : min(index, self._ends[row])]
        return self._left + self._canvas.text_width(before, self._style)

    def _nearest(self, row: int, x: int) -> int:
        places = range(self._starts[row], self._ends[row] + (row == len(self._starts) - 1))
        after = bisect_left(places, x, key=lambda index: self._x(row, index))
        return min(places[max(0, after - 1) : after + 1], key=lambda index: abs(self._x(row, index) - x))


@lru_cache(maxsize=16)
def _line_starts(words: str, face: str, size: int, width: int) -> list[int]:
    """Unlike `text.wrap`, this keeps every space, so that the caret has a place among them."""
    starts = [0]
    for word in re.finditer(r"\S{1,16}", words):
        if word.start() > starts[-1] and text.width_of(words[starts[-1] : word.end()], face, size) > width:
            starts.append(word.start())
    return starts
