"""How often each face of a die has come up, people beside bots, against what a fair die would give."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Rect

from boardgames.engine.wording import counted
from boardgames.storage.matches.statistics import Faces
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.drawing.theme import Colour


class _Series(NamedTuple):
    name: str
    counts: Mapping[int, int]
    colour: Colour
    is_solid: bool
    """Bots' bars are outlined, so that colour is not the only cue."""

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    def share(self, face: int) -> float:
        return self.counts.get(face, 0) / max(1, self.total)

    def summary(self) -> str:
        if not self.total:
            return f"{self.name}: no dice yet"
        mean = sum(face * count for face, count in self.counts.items()) / self.total
        return f"{self.name}: {counted(self.total, 'die', 'dice')}, average {mean:.2f}"

    def draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        fill = self.colour if self.is_solid else theme.RAISED
        canvas.box(rect, fill, canvas.px(3), border=self.colour, width=canvas.px(2))


def draw_dice_chart(canvas: Canvas, rect: Rect, sides: int, faces: Faces) -> None:
    """Bars are shares of each group's own dice, since bots throw far more of them."""
    series = (_Series("People", faces.people, canvas.accent, True), _Series("Bots", faces.bots, theme.MUTED, False))
    room, gap = rect.copy(), canvas.px(theme.GAP)
    for one, place in zip(series, columns(cut_top(room, canvas.px(22), gap), 2, gap), strict=True):
        one.draw_bar(canvas, centred((canvas.px(15),) * 2, cut_left(place, canvas.px(15), gap).center))
        canvas.text(one.summary(), place, theme.SMALL)
    note = f"A fair die averages {(sides + 1) / 2:g}. The more dice, the nearer the bars come to the line."
    canvas.text(note, cut_bottom(room, canvas.px(22), canvas.px(2)), theme.SMALL, theme.MUTED)

    labels, margin = cut_bottom(room, canvas.px(24)), cut_right(room, canvas.px(44), canvas.px(4))
    cut_top(room, canvas.px(18))  # For the figure above the tallest bar.
    numbers = range(1, sides + 1)
    scale = room.h / max(1.3 / sides, *(one.share(face) for one in series for face in numbers))
    fair = room.bottom - round(scale / sides)
    for x in range(room.x, room.right, canvas.px(12)):
        canvas.line((x, fair), (x + canvas.px(6), fair), theme.TEXT, canvas.px(1.5))
    canvas.text("Fair", centred((margin.w, canvas.px(20)), (margin.centerx, fair)), theme.CAPTION, theme.MUTED)
    canvas.line(room.bottomleft, room.bottomright, theme.BORDER, canvas.px(1))
    for face, column in zip(numbers, columns(room, sides), strict=True):
        canvas.text(str(face), Rect(column.x, labels.y, column.w, labels.h), theme.LABEL, align="centre")
        tip = "; ".join(f"{one.name}: {one.counts.get(face, 0)} ({one.share(face):.0%})" for one in series)
        canvas.declare(Control(f"Face {face}", column, tip=tip))
        for one, place in zip(series, columns(inset(column, column.w // 7, 0), 2, canvas.px(2)), strict=True):
            one.draw_bar(canvas, cut_bottom(place, round(one.share(face) * scale)))
            if one.total and place.w >= canvas.px(24):
                above = Rect(0, 0, place.w, canvas.px(18)).move_to(midbottom=place.midbottom)
                canvas.mark(f"{one.share(face):.0%}", above.center, min(canvas.px(15), place.w / 2.3))
