"""Wrapped text with a caret, for what is too long to type only at its end."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Final

from pygame import Rect

from boardgames.engine.wording import printable
from boardgames.ui import text, theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.controls import Control
from boardgames.ui.input import Key, Pixel, Typed
from boardgames.ui.layout import inset

LONGEST_TEXT: Final = 400


class TextArea:
    """As many lines show as fit, with the caret's among them. Ctrl+Backspace clears; Enter or Esc leaves."""

    def __init__(self) -> None:
        self._caret: int | None = None

    def draw(self, canvas: Canvas, rect: Rect, label: str, value: str, change: Callable[[str], object]) -> None:
        room, style = inset(rect, canvas.px(10), canvas.px(4)), theme.SMALL
        size, shown = canvas.font_size(style), printable(value)
        height = text.line_height(size)
        starts = _line_starts(shown, size, room.w)
        caret = min(len(value), len(value) if self._caret is None else self._caret)
        line = max(index for index, start in enumerate(starts) if start <= caret)
        fitting = max(1, room.h // height)
        is_focused = canvas.controls.focus == label
        first, top = max(0, line + 1 - fitting) if is_focused else 0, room.centery - fitting * height // 2

        def index_at(row: int, x: int) -> int:
            row = max(0, min(len(starts) - 1, row))
            end = starts[row + 1] if row + 1 < len(starts) else len(shown) + 1
            places = range(starts[row], end)
            return min(places, key=lambda at: abs(room.x + canvas.text_width(shown[starts[row] : at], style) - x))

        def point(pos: Pixel) -> None:
            self._caret = index_at(first + (pos[1] - top) // height, pos[0])

        def edit(event: Key | Typed) -> bool:
            if isinstance(event, Key) and event.name in ("return", "escape"):
                canvas.controls.focus = None
                return True
            return self._edit(event, value, caret, change)

        canvas.declare(Control(label, rect, edit=edit, slide=point))
        border = canvas.accent if is_focused else theme.BORDER
        canvas.box(rect, theme.WELL, border=border, width=canvas.px(2 if is_focused else 1))
        lines = [shown[start:end].rstrip() for start, end in zip(starts, [*starts[1:], None], strict=True)]
        for row, words in enumerate(lines[first : first + fitting] if value else [label]):
            words += "…" if row == fitting - 1 and first + fitting < len(lines) and not is_focused else ""
            place = Rect(room.x, top + row * height, room.w + canvas.px(8), height)
            canvas.text(words, place, style, theme.TEXT if value else theme.MUTED)
        if is_focused:
            x = min(room.right, room.x + canvas.text_width(shown[starts[line] : caret], style))
            canvas.surface.fill(canvas.accent, Rect(x, top + (line - first) * height, canvas.px(2), height))
        else:
            self._caret = None

    def _edit(self, event: Key | Typed, value: str, caret: int, change: Callable[[str], object]) -> bool:
        match event:
            case Typed(typed):
                typed = printable(typed)[: max(0, LONGEST_TEXT - len(value))]
                self._caret = caret + len(typed)
                change(value[:caret] + typed + value[caret:])
            case Key("backspace", ctrl=True):
                change("")
            case Key("backspace"):
                self._caret = max(0, caret - 1)
                change(value[: self._caret] + value[caret:])
            case Key("delete"):
                change(value[:caret] + value[caret + 1 :])
            case Key("left" | "right" | "home" | "end" as name):
                self._caret = {"left": max(0, caret - 1), "right": caret + 1, "home": 0, "end": len(value)}[name]
            case Key(name, ctrl):
                return not ctrl and (len(name) == 1 or name == "space")  # These arrive again as text.
        return True


@lru_cache(maxsize=16)
def _line_starts(words: str, size: int, width: int) -> list[int]:
    """Unlike `text.wrap`, this keeps every space, so that the caret has a place among them."""
    starts = [0]
    for word in re.finditer(r"\S{1,16}", words):
        if word.start() > starts[-1] and text.width_of(words[starts[-1] : word.end()], theme.SMALL.face, size) > width:
            starts.append(word.start())
    return starts
