"""Spells as cards: in the hand, face down beside the rival, and face up once they are cast."""

from typing import Final

from pygame import Rect

from boardgames.games.wiz_duels.view.board_art import BRASS, FELT, NIGHT
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_top, inset
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.drawing.theme import Colour

_CARD: Final = theme.mix(NIGHT, FELT, 0.55)


def draw_in_hand(canvas: Canvas, rect: Rect, picture: Sprite, name: str, is_chosen: bool, is_live: bool) -> None:
    """A chosen card is raised and lit."""
    rect = rect.move(0, -rect.h // 10 * is_chosen)
    if is_chosen:
        canvas.glow(rect.center, (rect.w * 1.6, rect.h * 1.9), theme.GOLD, 0.5)
    border = theme.WHITE if is_chosen else BRASS if is_live else theme.mix(BRASS, NIGHT, 0.6)
    canvas.box(rect, _CARD, rect.h // 8, border=border, width=canvas.px(3 if is_chosen else 1.5))
    room = inset(rect, rect.h // 14)
    if rect.w > rect.h * 1.9:
        art = cut_left(room, room.h, rect.h // 14)
    else:
        art, room = room, cut_bottom(room, room.h * 3 // 10)
    canvas.sprite(picture, art.center, min(art.size))
    canvas.text(name, room, theme.LABEL, theme.TEXT, "centre")
    if is_chosen:
        canvas.disc(rect.topright, rect.h * 0.17, theme.GOLD, border=NIGHT)
        canvas.icon("check", rect.topright, rect.h * 0.22, NIGHT)


def draw_backs(canvas: Canvas, room: Rect, count: int) -> None:
    pitch = min(room.h * 0.6, room.w / max(1, count))
    for card in range(count):
        rect = Rect(room.x + card * pitch, room.y, room.h * 0.72, room.h)
        canvas.box(rect, _CARD, rect.h // 8, border=BRASS)
        canvas.sprite("wiz-duels/spell", rect.center, rect.w * 0.7)


def draw_plaque(canvas: Canvas, rect: Rect, picture: Sprite, heading: str, words: str, colour: Colour) -> None:
    canvas.box(rect, _CARD, canvas.px(10), border=colour, width=canvas.px(2))
    room = inset(rect, canvas.px(8))
    top = cut_top(room, min(canvas.px(44), room.h // 2), canvas.px(2))
    canvas.sprite(picture, cut_left(top, top.h, canvas.px(8)).center, top.h)
    canvas.text(heading, top, theme.HEADING, colour)
    canvas.paragraph(words, room)
