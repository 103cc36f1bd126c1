"""The panel beside every board: whose turn it is, what to do next, the game's own card, buttons and the log."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from boardgames.ui.drawing import theme
from boardgames.ui.drawing.cache import latest
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.widgets.buttons import Action, button_row, leading_icon
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_WIDTH = 336
_HEIGHT_BELOW = 400
_INDENT, _LEADING = 13, 2
_PROMPT = theme.Style("regular", 17)


class LogLine(NamedTuple):
    words: str
    colour: Colour


class Panel:
    """On the right of a wide window; along the bottom of a tall one, in two columns."""

    def __init__(self, canvas: Canvas, card_height: int, action_rows: int) -> None:
        margin, gap = canvas.px(12), canvas.px(theme.GAP)
        self.board_area = inset(canvas.rect, margin)
        if canvas.wide:
            self.board_area = inset(self.board_area, max(0, canvas.rect.w - canvas.rect.h * 2) // 2, 0)
            self.rect = cut_right(self.board_area, canvas.px(_WIDTH), margin)
            main = side = inset(self.rect, canvas.px(14), canvas.px(12))
        else:
            self.rect = cut_bottom(self.board_area, canvas.px(max(_HEIGHT_BELOW, card_height + 28)), margin)
            main, side = columns(inset(self.rect, canvas.px(14)), 2, canvas.px(theme.MARGIN))
        self.heading = cut_top(main, canvas.px(24), canvas.px(4))
        self.turn = cut_top(main, canvas.px(40), canvas.px(4))
        self.prompt = cut_top(main, round(canvas.font_size(_PROMPT) * 2.8), canvas.px(4))
        self.card = cut_top(side, canvas.px(card_height), gap if card_height else 0)
        self.actions = cut_top(main, canvas.px(theme.BUTTON_HEIGHT + theme.GAP) * action_rows - gap, gap)
        self.toolbar = cut_bottom(main, canvas.px(38), gap)
        self.log = max(main, side, key=lambda room: room.h)
        self._action_rows = action_rows
        self._log_scroller = Scroller()
        self._heights = latest(_heights_of)

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        canvas.box(self.log, theme.WELL)

    def draw_heading(self, canvas: Canvas, level_name: str, round_label: str) -> None:
        canvas.keep_in(self.heading, _draw_heading, level_name, round_label)

    def draw_turn(self, canvas: Canvas, words: str, icon: str, colour: Colour) -> None:
        canvas.keep_in(self.turn, _draw_turn, words, icon, colour)

    def draw_alarm(self, canvas: Canvas, headline: str) -> None:
        canvas.keep_in(self.turn, _draw_alarm, headline)

    def draw_prompt(self, canvas: Canvas, words: str, icon: str = "", colour: Colour = theme.TEXT) -> None:
        canvas.keep_in(self.prompt, _draw_prompt, words, icon, colour)

    def draw_actions(self, canvas: Canvas, actions: Sequence[Action]) -> None:
        """Earlier rows take any odd button, so that the last, usually the main one, has the most room."""
        remaining = list(actions)
        places = rows(self.actions, self._action_rows, canvas.px(theme.GAP))
        for index, place in enumerate(places):
            count = math.ceil(len(remaining) / (len(places) - index))
            button_row(canvas, place, remaining[:count])
            del remaining[:count]

    def draw_log(self, canvas: Canvas, newest_first: Sequence[LogLine]) -> None:
        room, lines = inset(self.log, canvas.px(9), canvas.px(7)), tuple(newest_first)
        if room.h < canvas.px(18):
            return
        room.w += canvas.px(6)
        if not lines:
            canvas.text("No moves yet.", cut_top(room, canvas.px(20)), theme.SMALL, theme.MUTED)
            return
        heights = self._heights(canvas, lines, room.w - canvas.px(_INDENT) - canvas.px(BAR_ROOM))
        with self._log_scroller.showing(canvas, room, sum(heights) + canvas.px(_LEADING) * len(heights)) as content:
            canvas.keep_in(content, _draw_lines, lines, heights)


def _draw_heading(canvas: Canvas, room: Rect, level_name: str, round_label: str) -> None:
    width = canvas.text_width(round_label, theme.CAPTION) + 2
    canvas.text(round_label, cut_right(room, width, canvas.px(theme.GAP)), theme.CAPTION, theme.MUTED, "right")
    canvas.text(level_name, room, theme.CAPTION, theme.MUTED)


def _draw_turn(canvas: Canvas, rect: Rect, words: str, icon: str, colour: Colour) -> None:
    canvas.box(rect, theme.mix(theme.WELL, colour, 0.16), border=theme.mix(theme.PANEL, colour, 0.6))
    room = inset(rect, canvas.px(10), 0)
    leading_icon(canvas, room, icon, colour, size=22, gap=9)
    canvas.text(words, room, theme.Style("display", 21), theme.mix(colour, theme.WHITE, 0.35))


def _draw_alarm(canvas: Canvas, rect: Rect, headline: str) -> None:
    canvas.box(rect, theme.ALARM, border=theme.WHITE, width=canvas.px(2))
    room = inset(rect, canvas.px(10), 0)
    leading_icon(canvas, room, "skull", theme.WHITE, size=24, gap=9)
    canvas.text(headline, room, theme.Style("display", 21), theme.WHITE)


def _draw_prompt(canvas: Canvas, rect: Rect, words: str, icon: str, colour: Colour) -> None:
    room = inset(rect, canvas.px(2), 0)
    if icon:
        leading_icon(canvas, room, icon, colour, size=20, gap=8)
    canvas.paragraph(words, room, _PROMPT, colour, middle=True)


def _heights_of(canvas: Canvas, lines: Sequence[LogLine], width: int) -> tuple[int, ...]:
    return tuple(canvas.text_height(line.words, width, theme.SMALL) for line in lines)


def _draw_lines(canvas: Canvas, content: Rect, lines: Sequence[LogLine], heights: Sequence[int]) -> None:
    seen = canvas.clip.inflate(0, canvas.px(4))
    for index, (line, height) in enumerate(zip(lines, heights, strict=True)):
        place = cut_top(content, height, canvas.px(_LEADING))
        if place.colliderect(seen):
            bullet = cut_left(place, canvas.px(_INDENT))
            middle = bullet.y + canvas.font_size(theme.SMALL) * 0.64
            canvas.disc((bullet.x + canvas.px(3), middle), canvas.px(3), line.colour)
            canvas.paragraph(line.words, place, theme.SMALL, theme.MUTED if index else theme.TEXT)
