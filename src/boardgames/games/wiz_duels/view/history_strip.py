"""The strip of earlier rounds beside the table, for reading habits."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from pygame import Rect

from boardgames.engine.rules import Seat, opponent
from boardgames.games.wiz_duels import GAME
from boardgames.games.wiz_duels.notation import LETTERS
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import Exchange
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_right, cut_top, inset, rows
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_MARKS: Final[Mapping[str, str]] = {
    "hit": '<rect x="7" y="7" width="86" height="86" rx="14" fill="#ff7a70"/>',
    "blocked": '<rect x="11" y="11" width="78" height="78" rx="12" fill="none" stroke="#ff7a70" stroke-width="9"/>',
    "defence": '<path d="M50 4Q70 14 90 14V48Q90 80 50 97Q10 80 10 48V14Q30 14 50 4Z" fill="#7ab4ff"/>',
    "empty": '<circle cx="50" cy="50" r="6" fill="#5c5678"/>',
}
_KEY: Final = {"hit": "Hit", "blocked": "Blocked", "defence": "Defence"}
_NUMBER_ROOM: Final = 24
_LOSS_ROOM: Final = 34
MARK_SIZE: Final = 28
"""In design units, on up to six columns."""


class _Mark(NamedTuple):
    look: str
    numeral: str = ""


class _Half(NamedTuple):
    """One wizard's part in a round."""

    seat: Seat
    lines: tuple[tuple[_Mark, ...], ...]
    loss: int


def strip_width(column_count: int) -> int:
    """In design units."""
    return max(200, _NUMBER_ROOM + _LOSS_ROOM + 10 + BAR_ROOM + min(MARK_SIZE * column_count, 120 + 8 * column_count))


class HistoryStrip:
    """The newest round is on top, and every round has its columns in line with the others'."""

    def __init__(self, rules: WizDuels) -> None:
        self.rect = Rect()
        self._rules = rules
        self._scroller = Scroller()

    def draw(self, canvas: Canvas, history: Sequence[Exchange], near: Seat) -> None:
        room, count = inset(self.rect, canvas.px(8), canvas.px(10)), self._rules.level.columns
        heading = cut_top(room, canvas.px(50))
        entry_width = room.w - canvas.px(BAR_ROOM - 6)
        pitch = min(canvas.px(MARK_SIZE), (entry_width - canvas.px(_NUMBER_ROOM + _LOSS_ROOM)) // count)
        canvas.stamp(heading.move_to(w=entry_width), _draw_heading, count, pitch)
        canvas.stamp(cut_bottom(room, canvas.px(46), canvas.px(6)), _draw_key)
        if not history:
            canvas.paragraph("Each reveal is kept here.", inset(room, canvas.px(6)), theme.SMALL, theme.MUTED, "centre")
        room.w += canvas.px(6)
        height, gap = 4 * pitch + canvas.px(8), canvas.px(12)
        with self._scroller.showing(canvas, room, (height + gap) * len(history)) as content:
            canvas.keep_in(content, self._draw_entries, tuple(history), near, pitch, height, gap)

    def _draw_entries(
        self, canvas: Canvas, content: Rect, history: Sequence[Exchange], near: Seat, pitch: int, height: int, gap: int
    ) -> None:
        seen = inset(canvas.clip, canvas.px(5))
        for number in range(len(history), 0, -1):
            if (entry := cut_top(content, height, gap)).colliderect(seen):
                halves = (self._half(history[number - 1], seat, seat == near) for seat in (opponent(near), near))
                canvas.stamp(entry, _draw_entry, number, tuple(halves), pitch)

    def _half(self, exchange: Exchange, seat: Seat, is_near: bool) -> _Half:
        """Its rows as they lay. An attack that dealt nothing is hollow."""
        hits = {strike.column for strike in self._rules.strikes(exchange, seat) if strike.damage}
        attack, defence = exchange.spread(seat)
        lines = (
            tuple(self._mark("hit" if column in hits else "blocked", die) for column, die in enumerate(attack)),
            tuple(self._mark("defence", die) for die in defence),
        )
        return _Half(seat, lines[::-1] if is_near else lines, exchange.losses[seat - 1])

    def _mark(self, look: str, strength: int) -> _Mark:
        return _Mark(look, str(strength) if self._rules.level.faces else "") if strength else _Mark("empty")


def change_of_health(loss: int) -> str:
    return f"−{loss}" if loss > 0 else f"+{-loss}" if loss else "0"


def _places(canvas: Canvas, line: Rect, count: int, pitch: int) -> list[Rect]:
    middle = line.centerx + canvas.px(_NUMBER_ROOM - _LOSS_ROOM) / 2
    return columns(centred((pitch * count, line.h), (middle, line.centery)), count)


def _draw_heading(canvas: Canvas, rect: Rect, count: int, pitch: int) -> None:
    canvas.text("Earlier rounds", cut_top(rect, canvas.px(22)), theme.CAPTION, theme.MUTED, "centre")
    for letter, place in zip(LETTERS, _places(canvas, rect, count, pitch), strict=False):
        canvas.text(letter, place, theme.HEADING, theme.TEXT, "centre")


def _draw_key(canvas: Canvas, rect: Rect) -> None:
    for (name, words), place in zip(_KEY.items(), columns(rect, len(_KEY)), strict=True):
        mark = shapes.svg(_MARKS[name], (canvas.px(22),) * 2)
        canvas.blit(mark, cut_top(place, mark.height).center)
        canvas.text(words, place, theme.CAPTION, theme.MUTED, "centre")


def _draw_entry(canvas: Canvas, entry: Rect, number: int, halves: tuple[_Half, ...], pitch: int) -> None:
    for half, room in zip(halves, rows(entry, 2, canvas.px(2)), strict=True):
        colour = GAME.colour_of(half.seat)
        canvas.box(room, theme.mix(theme.WELL, colour, 0.14), canvas.px(5))
        for marks, line in zip(half.lines, rows(inset(room, 0, canvas.px(1)), 2), strict=True):
            for mark, place in zip(marks, _places(canvas, line, len(marks), pitch), strict=True):
                canvas.blit(shapes.svg(_MARKS[mark.look], (pitch - 1, pitch - 1)), place.center)
                ink = theme.TEXT if mark.look == "blocked" else theme.INK
                canvas.text(mark.numeral, place, theme.Style("display", 21), ink, "centre")
        canvas.text(
            change_of_health(half.loss), cut_right(room, canvas.px(_LOSS_ROOM)), theme.HEADING, colour, "centre"
        )
    badge = centred((canvas.px(_NUMBER_ROOM - 1),) * 2, entry.move(canvas.px(_NUMBER_ROOM / 2), 0).midleft)
    canvas.box(badge, theme.RAISED, badge.h)
    canvas.text(str(number), badge, theme.CAPTION, theme.TEXT, "centre")
