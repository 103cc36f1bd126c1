"""A laser beam, which may bend."""

from dataclasses import dataclass
from itertools import pairwise

import pygame
from pygame import Rect, Vector2

from boardgames.ui.drawing import surfaces, theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.theme import Colour


@dataclass
class Beam:
    corners: list[Vector2]
    colour: Colour
    width: float
    legs: float = 0
    """How many of its straight stretches the light has covered."""
    strength: float = 1

    def draw(self, canvas: Canvas, board: BoardLayout) -> None:
        corners, glare = [board.to_pixels(corner) for corner in self.corners], theme.mix(self.colour, theme.WHITE, 0.5)
        canvas.glow(corners[0], board.side * 0.7, glare, self.strength)
        for leg, (start, end) in enumerate(pairwise(corners)):
            if self.legs > leg:
                tip = start.lerp(end, min(1, self.legs - leg))
                _add_light(canvas, start, tip, self.colour, self.width * board.side * self.strength)
                canvas.glow(tip, board.side * 1.1, glare, self.strength)


def _add_light(canvas: Canvas, start: Vector2, end: Vector2, colour: Colour, width: float) -> None:
    """Nested lines, added to the picture rather than laid over it, make the glow."""
    if width < 1 or start == end:
        return
    bounds = Rect(start, (1, 1)).union(Rect(end, (1, 1))).inflate(width * 5, width * 5)
    light = surfaces.opaque(bounds.size)
    ends = start - bounds.topleft, end - bounds.topleft
    for spread, brightness in ((3.6, 0.08), (2.7, 0.18), (1.9, 0.38), (1.2, 0.9)):
        pygame.draw.aaline(light, theme.mix(theme.BLACK, colour, brightness), *ends, round(width * spread))
    pygame.draw.aaline(light, theme.WHITE, *ends, max(1, round(width * 0.5)))
    canvas.place(light, bounds, pygame.BLEND_RGB_ADD)
