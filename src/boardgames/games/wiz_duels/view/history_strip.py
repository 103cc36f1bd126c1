"""The strip of earlier rounds beside the table, for reading habits."""

from collections.abc import Mapping, Sequence
from typing import Final

from pygame import Rect, Surface

from boardgames.engine.rules import Seat, opponent
from boardgames.games.wiz_duels import GAME
from boardgames.games.wiz_duels.notation import LETTERS
from boardgames.games.wiz_duels.state import Exchange, Placement
from boardgames.games.wiz_duels.view.dice_arrangement import ROWS, Row
from boardgames.ui.drawing import shapes, surfaces, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_MARKS: Final[Mapping[str, str]] = {
    "hit": '<path d="M50 4L96 50L50 96L4 50Z" fill="#ff6a62"/>',
    "blocked": '<path d="M50 15L85 50L50 85L15 50Z" fill="none" stroke="#e8605c" stroke-width="14"/>',
    "defence": '<path d="M50 8Q68 18 86 18V48Q86 78 50 94Q14 78 14 48V18Q32 18 50 8Z" fill="#62a6ff"/>',
    "empty": '<circle cx="50" cy="50" r="8" fill="#4c4668"/>',
}
_KEY: Final = {"hit": "Hit", "blocked": "Blocked attack", "defence": "Defence"}
_SIDE_ROOM: Final = 22


def strip_width(column_count: int) -> int:
    """In design units."""
    return max(166, 2 * _SIDE_ROOM + 30 + 13 * column_count)


class HistoryStrip:
    """The newest round is on top, and every round has its columns in line with the others'."""

    def __init__(self) -> None:
        self.rect = Rect()
        self._scroller = Scroller()

    def draw(self, canvas: Canvas, history: Sequence[Exchange], near: Seat, across: range) -> None:
        room = inset(self.rect, canvas.px(8), canvas.px(10))
        heading = cut_top(room, canvas.px(46))
        entry_width = room.w - canvas.px(BAR_ROOM - 6)
        pitch = min(canvas.px(20), (entry_width - 2 * canvas.px(_SIDE_ROOM)) // len(across))
        canvas.stamp(heading.move_to(w=entry_width), _draw_heading, across, pitch)
        canvas.stamp(cut_bottom(room, canvas.px(60), canvas.px(6)), _draw_key)
        if not history:
            words = "Each reveal is kept here. Look for habits."
            canvas.paragraph(words, inset(room, canvas.px(6)), theme.SMALL, theme.MUTED, "centre")
        room.w += canvas.px(6)
        height, gap = 4 * min(pitch, canvas.px(16)) + canvas.px(8), canvas.px(6)
        with self._scroller.showing(canvas, room, (height + gap) * len(history)) as content:
            for number in range(len(history), 0, -1):
                if (entry := cut_top(content, height, gap)).colliderect(room):
                    canvas.stamp(entry, _draw_entry, number, history[number - 1], near, across, pitch)


def _draw_heading(canvas: Canvas, rect: Rect, across: range, pitch: int) -> None:
    canvas.text("Earlier rounds", cut_top(rect, canvas.px(22)), theme.CAPTION, theme.MUTED, "centre")
    letters = centred((pitch * len(across), rect.h), rect.center)
    for column, place in zip(across, columns(letters, len(across)), strict=True):
        canvas.text(LETTERS[column], place, theme.CAPTION, theme.MUTED, "centre")


def _draw_key(canvas: Canvas, rect: Rect) -> None:
    for (name, words), line in zip(_KEY.items(), rows(inset(rect, canvas.px(8), 0), len(_KEY)), strict=True):
        mark = shapes.svg(_MARKS[name], (canvas.px(14),) * 2)
        canvas.blit(mark, cut_left(line, mark.width, canvas.px(8)).center)
        canvas.text(words, line, theme.SMALL, theme.MUTED)


def _draw_entry(
    canvas: Canvas, entry: Rect, number: int, exchange: Exchange, near: Seat, across: range, pitch: int
) -> None:
    for seat, half in zip((opponent(near), near), rows(entry, 2, canvas.px(2)), strict=True):
        canvas.box(half, theme.mix(theme.WELL, GAME.colour_of(seat), 0.12), canvas.px(5))
        loss = exchange.losses[seat - 1]
        place = cut_right(half, canvas.px(_SIDE_ROOM + 2))
        canvas.text(f"−{loss}" if loss else "0", place, theme.CAPTION, GAME.colour_of(seat), "centre")
    badge = centred((canvas.px(_SIDE_ROOM - 2),) * 2, entry.move(canvas.px(_SIDE_ROOM / 2), 0).midleft)
    canvas.box(badge, theme.RAISED, badge.h)
    canvas.text(str(number), badge, theme.Style("bold", 13), theme.TEXT, "centre")
    canvas.blit(_marks(exchange.placements, near, across, pitch, min(pitch, canvas.px(16))), entry.center)


def _marks(placements: tuple[Placement, Placement], near: Seat, across: range, pitch: int, side: int) -> Surface:
    """The four rows as they lay. An attack that was blocked is hollow."""
    gap = side // 3
    picture = surfaces.clear((pitch * len(across), 4 * side + gap))
    lines: list[tuple[Seat, Row]] = [(opponent(near), row) for row in ROWS] + [(near, row) for row in reversed(ROWS)]
    for line, (seat, row) in enumerate(lines):
        for place, column in enumerate(across):
            name = "empty"
            if row == "defence" and column in placements[seat - 1].defence:
                name = "defence"
            elif row == "attack" and column in placements[seat - 1].attack:
                name = "blocked" if column in placements[opponent(seat) - 1].defence else "hit"
            corner = (place * pitch + (pitch - side) // 2, line * side + gap * (seat == near))
            picture.blit(shapes.svg(_MARKS[name], (side, side)), corner)
    return picture
