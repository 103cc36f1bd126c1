"""Crownfall's part of the panel: the plays left, and whatever the pointer is on."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from pygame import Rect

from boardgames.engine.rules import Seat
from boardgames.engine.wording import counted
from boardgames.games.crownfall.level import CrownLevel
from boardgames.games.crownfall.manual import RULE_TEXT
from boardgames.games.crownfall.state import Phase, Position
from boardgames.games.crownfall.tiles import KINDS, Kind
from boardgames.games.crownfall.view.board_art import SEAT_COLOURS, sprite_of, tile_picture
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_left, cut_right, cut_top, inset, rows, tiles

_NOTE: Final = theme.Style("regular", 15)


class Detail(NamedTuple):
    kind: Kind
    seat: Seat
    figures: str
    cracked: bool = False


def draw_plays(canvas: Canvas, rect: Rect, level: CrownLevel, state: Position) -> None:
    canvas.box(rect, theme.WELL)
    allowed = level.plays_on(state.turn)
    left = allowed if state.phase is Phase.DRAW else state.plays_left
    room = inset(rect, canvas.px(10), canvas.px(4))
    pips = cut_right(room, min(room.w * 2 // 5, canvas.px(24) * allowed), canvas.px(4))
    for number, pip in enumerate(columns(pips, allowed)):
        width = min(pip.w * 0.75, canvas.px(17))  # Shaped as cards, so that none is taken for a coin of cost.
        fill = canvas.accent if number < left else None
        canvas.box(
            centred((width, width * 1.4), pip.center), fill, canvas.px(3), border=canvas.accent, width=canvas.px(2)
        )
    top, bottom = rows(room, (6, 5))
    canvas.text(f"{counted(left, 'play')} left", top, theme.LABEL)
    if (turn := level.next_extra_play(state.turn)) is not None:
        outlook = f"Next extra play in {counted(turn - state.turn, 'turn')}"
    elif level.at_limit == "loss":
        outlook = "Win this turn" if state.turn == level.max_turns else f"Win by turn {level.max_turns}"
    else:
        outlook = f"Tie-break after turn {level.max_turns}"
    canvas.text(outlook, bottom, _NOTE, theme.MUTED)


def draw_details(canvas: Canvas, rect: Rect, details: Sequence[Detail]) -> None:
    """One tile, or a piece and the mover under it."""
    canvas.box(rect, theme.WELL)
    room = inset(rect, canvas.px(8), canvas.px(5))
    if not details:
        words = "Point at any card, tile or pile\nto read about it."
        canvas.paragraph(words, inset(room, canvas.px(24), 0), theme.SMALL, theme.MUTED, "centre", middle=True)
    for detail, row in zip(details, rows(room, len(details)), strict=True):
        alone = len(details) == 1
        place = cut_left(row, min(row.h, canvas.px(84 if alone else 46)), canvas.px(8))
        side = round(place.w * (0.9 if detail.kind.role == "mover" else 1.2))
        canvas.blit(tile_picture(detail.kind, detail.seat, side, detail.cracked), place.center)
        title = cut_top(row, canvas.px(30 if alone else 24))
        written = canvas.text(
            detail.kind.title, title, theme.Style("display", 21 if alone else 18), SEAT_COLOURS[detail.seat]
        )
        cut_left(title, written.w, canvas.px(6))
        if alone:
            canvas.text(detail.kind.role.title(), title, _NOTE, theme.MUTED, "right")
            canvas.text(detail.figures, cut_top(row, canvas.px(22)), theme.CAPTION, theme.GOLD)
        else:
            canvas.text(detail.figures, title, theme.CAPTION, theme.GOLD, "right")
        canvas.paragraph(RULE_TEXT[detail.kind.name], row, theme.SMALL if alone else _NOTE)


def draw_pile(canvas: Canvas, rect: Rect, title: str, names: Sequence[str]) -> None:
    canvas.box(rect, theme.WELL)
    room = inset(rect, canvas.px(8), canvas.px(5))
    canvas.text(f"{title}: {counted(len(names), 'card')}", cut_top(room, canvas.px(24)), theme.CAPTION)
    counts = Counter(names)
    present = [name for name in KINDS if counts[name]]
    for name, place in zip(present, tiles(room, len(present), 6, room.h // 2, 0), strict=True):
        side = min(place.size)
        canvas.sprite(sprite_of(name), place.center, side * 0.88)
        if counts[name] > 1:
            canvas.mark(f"×{counts[name]}", (place.centerx + side * 0.36, place.centery + side * 0.3), side * 0.38)
