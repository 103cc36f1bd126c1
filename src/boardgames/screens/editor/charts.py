"""The two charts of a balance test."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Final

from pygame import Rect

from boardgames.engine.editing.balance import Tally
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, rows

_MOST_BARS: Final = 20
_FEWEST_BARS: Final = 9


def draw_wins(canvas: Canvas, room: Rect, tally: Tally, names: Sequence[str]) -> None:
    # The half-width of a 95% Wilson interval at its widest, so that a short run is not over-read.
    luck = 0.98 / math.sqrt(tally.games + 3.84)
    _heading(canvas, room, "Wins by seat", f"Luck may account for {luck:.0%} either way")
    entries = [*enumerate(names, start=1), (None, "Drawn or shared")]
    for (seat, name), row in zip(entries, rows(room, len(entries)), strict=True):
        share = tally.wins[seat] / tally.games
        canvas.text(name, cut_left(row, canvas.px(150), canvas.px(8)), theme.SMALL)
        canvas.text(f"{share:.0%}", cut_right(row, canvas.px(48), canvas.px(8)), theme.LABEL, align="right")
        track = centred((row.w, min(row.h * 0.6, canvas.px(16))), row.center)
        canvas.bar(track, share, canvas.accent if seat else theme.MUTED, theme.RAISED)
        if seat:
            even = centred((canvas.px(2), track.h + canvas.px(8)), (track.x + track.w / len(names), track.centery))
            canvas.fill(theme.TEXT, even)


def draw_lengths(canvas: Canvas, room: Rect, tally: Tally) -> None:
    shortest, longest = min(tally.lengths), max(tally.lengths)
    median = statistics.median(tally.lengths.elements())
    _heading(canvas, room, "Game length in rounds", f"Shortest {shortest}, median {median:g}, longest {longest}")
    span = math.ceil((longest - shortest + 1) / _MOST_BARS)
    first = max(1, shortest - max(0, _FEWEST_BARS - (longest - shortest + 1)) // 2)
    bars = Counter((length - first) // span for length in tally.lengths.elements())
    count, tallest = max(_FEWEST_BARS, max(bars) + 1), max(bars.values())
    small, line = theme.Style("regular", 14), canvas.px(18)
    for index, column in enumerate(columns(room, count, canvas.px(3))):
        label = cut_bottom(column, line, canvas.px(2))
        if count <= _MOST_BARS * 2 // 3 or index % 2 == 0:
            canvas.text(str(first + index * span), label.inflate(label.w, 0), small, theme.MUTED, "centre")
        bar = cut_bottom(column, max(canvas.px(2), (column.h - line) * bars[index] // tallest))
        canvas.box(bar, canvas.accent if bars[index] else theme.RAISED, canvas.px(3))
        if bars[index]:
            canvas.text(str(bars[index]), cut_bottom(column, line), small, align="centre")


def _heading(canvas: Canvas, room: Rect, title: str, note: str) -> None:
    line = cut_top(room, canvas.px(24), canvas.px(6))
    cut_left(line, canvas.text(title, line, theme.LABEL).w, canvas.px(12))
    canvas.text(note, line, theme.Style("regular", 15), theme.MUTED, "right")
