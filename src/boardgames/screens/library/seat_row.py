"""One seat of a set-up: a person with their name and controls, or a bot with a line on what it is like."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import Rect

from boardgames.engine.level import HUMAN, REMOTE
from boardgames.engine.rules import Seat
from boardgames.ui.app import App
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_top, inset
from boardgames.ui.widgets.buttons import chooser
from boardgames.ui.widgets.name_picker import name_button

USUAL_CONTROLS = "Mouse or keyboard"
ONE_LINE, TWO_LINES = 56, 86
"""A row's heights, in units. It takes the form that its rect has room for."""


class SeatRow(NamedTuple):
    app: App
    seat: Seat
    label: str
    colour: theme.Colour
    choices: Mapping[str, str]
    player: str
    change: Callable[[str], object]
    words: str
    """A person's controls, or what the bot is like."""

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        room, gap, is_person = rect.copy(), canvas.px(theme.GAP), self.player == HUMAN
        canvas.box(rect, theme.WELL)
        if is_low := rect.h < canvas.px(TWO_LINES):
            badge = cut_left(room, rect.h)
            canvas.disc(badge.center, canvas.px(19), self.colour)
            icon = {HUMAN: "person", REMOTE: "friends"}.get(self.player, "robot")
            canvas.icon(icon, badge.center, canvas.px(22), theme.INK)
            choice = cut_left(room, canvas.px(330), gap)
        else:
            canvas.box(inset(cut_left(room, canvas.px(4)), 0, gap), self.colour, canvas.px(2))
            choice = cut_top(room, canvas.px(42))
        chooser(canvas, choice, self.label, self.choices, self.player, self.change)
        room = inset(room, gap, 0) if is_low else inset(room.move(0, -canvas.px(2)), canvas.px(10), 0)
        if is_person:
            place = cut_left(room, min(canvas.px(170), room.w * 9 // 20), canvas.px(10))
            name_button(self.app, canvas, inset(place, 0, gap if is_low else canvas.px(4)), self.seat)
        canvas.paragraph(self.words, room, theme.SMALL, theme.MUTED, middle=True)
