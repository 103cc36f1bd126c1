"""A broken file's message, over a few lines of the file with the place marked."""

from pathlib import Path
from typing import Final

from pygame import Rect

from boardgames.engine.editing.pointing import place_of
from boardgames.engine.errors import MOST_PROBLEMS, BadContent
from boardgames.engine.wording import counted, printable
from boardgames.storage.reading import read_text
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_top, inset

_AROUND: Final = 2
"""Lines shown on each side of the marked one."""
_LINE, _LETTER = 22, 9
_STYLE: Final = theme.Style("regular", 15)


class Excerpt:
    def __init__(self, path: Path, error: BadContent) -> None:
        self.path = path
        try:
            text = read_text(path)
        except BadContent:
            text = ""
        self.place = place_of(error, text)
        where = f"{path.name}, line {self.place.line}" if self.place else path.name
        self.message = printable(f"{where}: {error.words}")
        if error.others:
            more = counted(len(error.others), "more problem") if len(error.all) <= MOST_PROBLEMS else "many more"
            self.message += f" (and {more})"
        line = self.place.line if self.place else 0
        self._lines = dict(list(enumerate(text.split("\n"), start=1))[max(0, line - 1 - _AROUND) : line + _AROUND])

    def height(self, canvas: Canvas, width: int) -> int:
        lines = canvas.px(_LINE) * len(self._lines) + canvas.px(26) if self.place else 0
        return min(canvas.px(160), canvas.text_height(self.message, width)) + lines

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        room = rect.copy()
        words = cut_top(room, min(canvas.px(160), canvas.text_height(self.message, room.w)), canvas.px(10))
        canvas.paragraph(self.message, words, colour=theme.BAD)
        if not self.place:
            return
        box = cut_top(room, canvas.px(_LINE) * len(self._lines) + canvas.px(16))
        canvas.box(box, theme.INK, border=theme.BORDER)
        room, letter = inset(box, canvas.px(8)), canvas.px(_LETTER)
        numbers = cut_left(room, canvas.px(26), canvas.px(8))
        fitting, column = room.w // letter, self.place.column - 1
        start = max(0, min(column - 4, column + self.place.length + 2 - fitting))
        for number, line in self._lines.items():
            row, is_marked = cut_top(room, canvas.px(_LINE)), number == self.place.line
            canvas.text(str(number), cut_top(numbers, row.h), _STYLE, theme.BAD if is_marked else theme.MUTED, "right")
            if is_marked:
                mark = Rect(row.x + (column - start) * letter, row.y, self.place.length * letter, row.h).clip(row)
                canvas.box(mark.inflate(4, 0), theme.BAD, canvas.px(4), border=theme.BAD, alpha=0.3)
            # Letter by letter, so that columns line up as they do in a text editor.
            for index, char in enumerate(line[start : start + fitting]):
                cell = Rect(row.x + index * letter, row.y, letter, row.h).inflate(2 * letter, 0)
                canvas.text(char, cell, _STYLE, theme.TEXT if is_marked else theme.MUTED, "centre")
