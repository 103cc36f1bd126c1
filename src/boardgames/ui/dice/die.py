"""One die, drawn anywhere: in a tray, in the hand or on a board."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Self

import pygame
from pygame import Surface, Vector2

from boardgames.physics.rotations import Rotation, about, after
from boardgames.physics.solids import solid_of
from boardgames.ui.dice.shading import shade, shadow
from boardgames.ui.dice.style import DieStyle
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import Point
from boardgames.ui.drawing.tween import overshoot

_MOVING_RADIUS: Final = 28
"""A moving die is traced no larger than this, in pixels, so that a throw costs the same in any window."""

_still = cached_picture(shade)
_grown = cached_picture(pygame.transform.smoothscale_by)
_still_shadow = cached_picture(shadow)

# These serve for a frame or two, and would crowd everything else out of the shared store.
_moving = lru_cache(maxsize=16)(shade)
_moving_shadow = lru_cache(maxsize=16)(shadow)


@dataclass(eq=False)
class Die:
    style: DieStyle
    rotation: Rotation
    lock: float = 0
    """From 0, while it may still roll, to 1, when it shows its result's colour and badge."""
    is_moving: bool = False
    """Pictures of a moving die are rougher, and are soon forgotten."""

    @classmethod
    def showing(cls, style: DieStyle, number: int) -> Self:
        """Locked, and facing the player. A cube sits a little askew, or it would look flat."""
        askew = about(0, 0, 0.24 if style.sides == 6 else 0)
        return cls(style, after(askew, solid_of(style.sides).showing(number)), lock=1)

    @property
    def number(self) -> int:
        """Read from how it lies."""
        return solid_of(self.style.sides).read(self.rotation)

    def draw(self, canvas: Canvas, centre: Point, radius: float, lift: float = 0, alpha: float = 1) -> None:
        """`lift` is its height above the table, in radii."""
        self.draw_shadow(canvas, centre, radius, lift, alpha)
        self.draw_body(canvas, centre, radius, lift, alpha)

    def draw_shadow(self, canvas: Canvas, centre: Point, radius: float, lift: float = 0, alpha: float = 1) -> None:
        picture = (_moving_shadow if self.is_moving else _still_shadow)(self.style.sides, self.rotation, round(radius))
        fade = 1 if self.is_moving else 1 + lift * 0.4  # A faded blit is slow, and a throw has many.
        canvas.blit(picture, centre + Vector2(0.3, 0.36) * radius * lift, alpha / fade)

    def draw_body(self, canvas: Canvas, centre: Point, radius: float, lift: float = 0, alpha: float = 1) -> None:
        style, growth, radius = self.style, round(1 + 0.17 * lift, 2), max(2, radius)
        centre = Vector2(centre) - (0, radius * 0.12 * lift)
        if self.lock < 1:
            canvas.blit(self._picture(round(radius), growth, None), centre, alpha)
        if self.lock > 0:
            canvas.blit(self._picture(round(radius), growth, self.number), centre, alpha * self.lock)
            if style.is_bold:
                words = str(style.numeral_of(self.number))
                size = radius * growth * (1.05 if style.sides == 4 or len(words) > 1 else 1.3)
                canvas.mark(words, centre, size, style.ink, alpha * self.lock)
            if badge := style.badge_of(self.number):
                corner = centre + Vector2(0.68, -0.62) * radius * growth
                canvas.sprite(badge, corner, radius * 0.9, scale=overshoot(self.lock) * growth, alpha=alpha)

    def prepare(self, radius: float) -> None:
        """Makes the picture of it at rest, ahead of the frame that shows it."""
        self._picture(round(max(2, radius)), 1, self.number)

    def _picture(self, radius: int, growth: float, result: int | None) -> Surface:
        rough = min(1, _MOVING_RADIUS / radius)
        if self.is_moving:
            traced = _moving(self.style, self.rotation, radius * rough, result, 1)
            return pygame.transform.smoothscale_by(traced, growth / rough)
        is_fading = self.lock > 0 and result is None
        # A whole handful is traced in one frame, so only a die that shows its result gets the finest picture.
        fine = max(1, min(2, (90 if result else 40) / radius))
        picture = _still(self.style, self.rotation, radius, result, rough if is_fading else fine)
        return picture if growth == 1 else _grown(picture, growth)
