"""A duel in the level editor: the table, and one wizard's dice."""

from pygame import Rect

from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.view.board_art import draw_preview
from boardgames.games.wiz_duels.view.tokens import die_style
from boardgames.ui.dice.die import Die
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom


def draw_duel(canvas: Canvas, rect: Rect, level: DuelLevel) -> None:
    """The dice show the highest and the lowest faces in turn. They are the first seat's."""
    room = rect.copy()
    tray = cut_bottom(room, room.h // 6, room.h // 60)
    draw_preview(canvas, room, level)
    pitch = min(tray.h, tray.w // level.dice_count)
    for index, place in enumerate(columns(centred((pitch * level.dice_count, pitch), tray.center), level.dice_count)):
        inwards = index // 2 % level.sides
        Die.showing(die_style(level), 1 + inwards if index % 2 else level.sides - inwards).draw(
            canvas, place.center, pitch * 0.4
        )
