"""A level's goals under their headings, as the game, its briefing and its result all list them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Final

from pygame import Rect

from boardgames.engine.scenario.standing import GoalLine, Purpose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_left, cut_top
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.match.scenario_marks import PURPOSE_LOOKS

_ICON: Final = 25
_GAP: Final = 5
_MOST_ABREAST: Final = 3


class GoalList:
    """Laid out for a width, from the top left corner. The groups stand one under another, or else side by side."""

    def __init__(
        self,
        canvas: Canvas,
        lines: Sequence[GoalLine],
        headings: Mapping[Purpose, str],
        width: int,
        side_by_side: bool = False,
    ) -> None:
        self._headings: list[tuple[Purpose, str, Rect]] = []
        self._lines: list[tuple[GoalLine, Rect]] = []
        self.height = 0
        groups = [(purpose, list(group)) for purpose, group in groupby(lines, lambda line: line.purpose)]
        if side_by_side and len(groups) == 1 and 1 < len(lines) <= _MOST_ABREAST:
            groups, headings = [(line.purpose, [line]) for line in lines], {}  # The icon says what they are for.
        places = columns(Rect(0, 0, width, 0), len(groups) if side_by_side else 1, canvas.px(12))
        for index, (purpose, group) in enumerate(groups):
            x, y, across, _ = places[index if side_by_side else 0]
            y += self.height + canvas.px(8) if index and not side_by_side else 0
            if heading := headings.get(purpose):
                rect = Rect(x, y, across, canvas.text_height(heading, across, theme.CAPTION))
                self._headings.append((purpose, heading, rect))
                y = rect.bottom + canvas.px(3)
            for line in group:
                rect = Rect(x, y, across, sum(_heights(canvas, line, across - canvas.px(_ICON))))
                self._lines.append((line, rect))
                y = rect.bottom + canvas.px(_GAP)
                self.height = max(self.height, rect.bottom)

    def places(self, content: Rect) -> Iterator[tuple[GoalLine, Rect]]:
        return ((line, rect.move(content.topleft)) for line, rect in self._lines)

    def draw(self, canvas: Canvas, content: Rect) -> None:
        for purpose, heading, rect in self._headings:
            canvas.paragraph(heading, rect.move(content.topleft), theme.CAPTION, PURPOSE_LOOKS[purpose][1])
        for line, rect in self.places(content):
            if rect.colliderect(canvas.clip):
                canvas.stamp(rect, _paint_line, line._replace(cells=0, pieces=0))


def _status(line: GoalLine) -> tuple[str, str, Colour]:
    """Words, an icon and a colour."""
    icon, colour = PURPOSE_LOOKS[line.purpose]
    if line.verdict is None:
        return line.progress, icon, colour
    if line.verdict:
        return ("It happened", icon, colour) if line.purpose == "lose" else ("Done", "check", colour)
    return {"win": "Out of reach", "lose": "No longer possible", "bonus": "Missed"}[line.purpose], "close", theme.MUTED


def _heights(canvas: Canvas, line: GoalLine, width: int) -> tuple[int, int]:
    status = _status(line)[0]
    words = canvas.text_height(line.words, width, theme.SMALL)
    return words, canvas.text_height(status, width, theme.CAPTION) if status else 0


def _paint_line(canvas: Canvas, rect: Rect, line: GoalLine) -> None:
    status, icon, colour = _status(line)
    bullet = cut_left(rect, canvas.px(_ICON))
    canvas.icon(icon, (bullet.x + canvas.px(9), bullet.y + canvas.font_size(theme.SMALL) * 0.64), canvas.px(18), colour)
    words = cut_top(rect, _heights(canvas, line, rect.w)[0])
    canvas.paragraph(line.words, words, theme.SMALL, theme.MUTED if line.verdict is False else theme.TEXT)
    if status:
        canvas.paragraph(status, rect, theme.CAPTION, colour)
