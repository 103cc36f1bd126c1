"""A level's thumbnail."""

from pygame import Rect

from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.units import BLUE, RED, Unit, kind_of
from boardgames.games.high_ground.view.board_art import draw_ground
from boardgames.games.high_ground.view.layout import Relief
from boardgames.games.high_ground.view.tokens import figure_of
from boardgames.ui.drag import Pose
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.sprites import level_sprite


def draw_preview(canvas: Canvas, rect: Rect, level: HighGroundLevel) -> None:
    terrain = level.terrain
    relief = Relief(terrain.grid, terrain.heights, rect, headroom=0.25)
    draw_ground(canvas, relief, level.shrine_cells(), water=level.water)
    placed = [(cell, seat, name) for seat in (BLUE, RED) for cell, name in level.army(seat).items()]
    for cell, seat, name in sorted(placed, reverse=True):
        kind = kind_of(name, level.classes[name])
        sprite = level_sprite(level.game, kind.sprite, canvas.level_folder)
        figure = figure_of(Unit(cell, seat, kind, kind.hp), sprite, relief.standing_place(cell))
        figure.draw_at(canvas, Pose(relief.to_pixels(figure.place), 0), relief.depth * 1.1)
