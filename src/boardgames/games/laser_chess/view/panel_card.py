"""The selected piece's card, and each side's row of portraits."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from pygame import Rect

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.manual import describe_attack, describe_behaviour, describe_move
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Hit, Moved, Position
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS
from boardgames.games.laser_chess.view.controller import LaserController
from boardgames.games.laser_chess.view.markings import AIM
from boardgames.games.laser_chess.view.portraits import Portrait, portraits_of
from boardgames.games.laser_chess.view.tokens import draw_health
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_left, cut_right, cut_top, inset, rows, tiles
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.match.parts import PanelCard
from boardgames.ui.match.stage import Stage
from boardgames.ui.widgets.buttons import leading_icon

PORTRAITS_PER_ROW: Final = 16

_BRIEFING: Final = (
    ("laser-chess/command", "Destroy every command unit to win."),
    ("laser-chess/drone", "Let no drone reach the striped row."),
    ("ui/eye", "Point at any piece to see its numbers and its reach."),
)


class LaserCard(PanelCard[Position, LaserChess]):
    height = 196
    action_rows = 2

    def __init__(self, stage: Stage[Position, LaserChess], controller: LaserController) -> None:
        super().__init__(stage)
        self._controller = controller

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        cursor = self._controller.drag.cursor
        cell = cursor if cursor in self.stage.shown.pieces else self._controller.in_focus
        everyone = portraits_of(self.stage, SQUAD) + portraits_of(self.stage, MACHINE)
        canvas.stamp(rect, paint_piece_card, next((portrait for portrait in everyone if portrait.cell == cell), None))

    def narrate(self, event: Event, seat: Seat) -> str | None:
        match event:
            case Moved(piece, start, end):
                return f"{piece.kind.title.capitalize()} moves from {GRID.names[start]} to {GRID.names[end]}."
            case Hit(attacker, victim, cell):
                who, whom = attacker.kind.title.capitalize(), f"the {victim.kind.title} on {GRID.names[cell]}"
                return f"{who} destroys {whom}." if event.destroys else f"{who} hits {whom} for {attacker.kind.power}."
        return None


def draw_portraits(
    canvas: Canvas, rect: Rect, portraits: Sequence[Portrait], chosen: Cell | None, choose: Callable[[Cell], None]
) -> None:
    if not portraits:
        return
    gap = canvas.px(4)
    lines = math.ceil(len(portraits) / PORTRAITS_PER_ROW)
    per_row = math.ceil(len(portraits) / lines)
    height = min(canvas.px(44), (rect.h - gap * (lines - 1)) // lines)
    width = min(rect.w, per_row * (round(height * 1.5) + gap) - gap)
    area = centred((width, lines * (height + gap) - gap), rect.center)
    for portrait, place in zip(portraits, tiles(area, len(portraits), per_row, height, gap), strict=True):
        tip = f"{portrait.title}: {', '.join(portrait.status).lower()}"
        touch = canvas.declare(Control(portrait.title, place, partial(choose, portrait.cell), tabbable=False, tip=tip))
        canvas.stamp(place, _paint_portrait, portrait, portrait.cell == chosen, touch.hover > 0.5)


def _paint_portrait(canvas: Canvas, rect: Rect, portrait: Portrait, chosen: bool, hovered: bool) -> None:
    border = SIDE_COLOURS[portrait.piece.kind.seat] if chosen else theme.BORDER
    fill = theme.RAISED if chosen or hovered else theme.PANEL
    canvas.box(rect, fill, canvas.px(7), border=border, width=canvas.px(2 if chosen else 1))
    room = inset(rect, canvas.px(3))
    for (icon, on, colour), socket in zip(_lights(portrait), rows(cut_right(room, room.h // 2), 2), strict=True):
        _draw_light(canvas, socket, icon, on, colour)
    canvas.sprite(portrait.sprite, room.center, min(room.size))


def _lights(portrait: Portrait) -> list[tuple[str, bool, Colour]]:
    own = SIDE_COLOURS[portrait.piece.kind.seat]
    return [("move", portrait.move_light, own), ("target", portrait.attack_light, AIM)]


def _draw_light(canvas: Canvas, rect: Rect, icon: str, on: bool, colour: Colour) -> None:
    size = min(rect.size)
    canvas.disc(rect.center, size * 0.46, colour if on else theme.INK)
    canvas.icon(icon, rect.center, size * 0.7, theme.INK if on else theme.BORDER)


def paint_piece_card(canvas: Canvas, rect: Rect, portrait: Portrait | None) -> None:
    canvas.box(rect, theme.WELL)
    room = inset(rect, canvas.px(10))
    if portrait is None:
        for (sprite, words), line in zip(_BRIEFING, rows(room, len(_BRIEFING), canvas.px(4)), strict=True):
            tint = theme.MUTED if sprite.startswith("ui/") else None
            picture = cut_left(line, canvas.px(46), canvas.px(10))
            canvas.sprite(sprite, picture.center, picture.w * (0.6 if tint else 1), tint=tint)
            canvas.paragraph(words, line, theme.SMALL, tint or theme.TEXT, middle=True)
        return
    piece, kind = portrait.piece, portrait.piece.kind
    top = cut_top(room, canvas.px(80), canvas.px(6))
    picture = cut_left(top, top.h, canvas.px(10))
    canvas.glow(picture.center, picture.w * 1.2, SIDE_COLOURS[kind.seat], 0.3)
    canvas.sprite(portrait.sprite, picture.center, picture.w)
    canvas.text(portrait.title, cut_top(top, canvas.px(28), canvas.px(2)), theme.Style("display", 21))
    health, power = rows(top, 2)
    _draw_fact(canvas, cut_left(health, canvas.px(112)), "heart", f"Health {piece.hp}/{kind.hp}", theme.BAD)
    draw_health(canvas, centred((min(health.w, canvas.px(6 + 16 * kind.hp)), canvas.px(13)), health.center), piece)
    _draw_fact(canvas, power, "sword", f"Power {kind.power}", AIM)

    places = columns(cut_top(room, canvas.px(22), canvas.px(6)), 2)
    for (icon, on, colour), words, place in zip(_lights(portrait), portrait.status, places, strict=True):
        _draw_light(canvas, cut_left(place, place.h, canvas.px(6)), icon, on, colour)
        canvas.text(words, place, theme.CAPTION, theme.TEXT if on else theme.MUTED)
    words = " ".join((describe_move(kind), describe_attack(kind), describe_behaviour(kind)))
    canvas.paragraph(words, room, theme.SMALL, theme.MUTED)


def _draw_fact(canvas: Canvas, rect: Rect, icon: str, words: str, colour: Colour) -> None:
    leading_icon(canvas, rect, icon, colour, size=16, gap=6)
    canvas.text(words, rect, theme.CAPTION)
