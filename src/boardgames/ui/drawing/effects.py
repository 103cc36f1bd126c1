"""Passing sparks, rings and rising numbers. They are decoration: nothing waits for them."""

import random

from msgspec import Struct
from pygame import Vector2

from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import Point
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import ease_out, overshoot

_MOST_PARTICLES = 400


class _Particle(Struct):
    pos: Vector2
    velocity: Vector2
    gravity: float
    radius: float
    colour: Colour
    life: float
    age: float = 0


class _Flourish(Struct):
    """Rising words, or without any a spreading ring."""

    words: str
    pos: Vector2
    size: float
    colour: Colour
    life: float
    age: float = 0


class Effects:
    """Positions and sizes are in pixels."""

    def __init__(self) -> None:
        self.reduced_motion = False
        self._particles: list[_Particle] = []
        self._flourishes: list[_Flourish] = []
        self._random = random.Random(0)  # Never the match's: sparks must not change a game.

    @property
    def busy(self) -> bool:
        return bool(self._particles or self._flourishes)

    def burst(self, pos: Point, reach: float, *colours: Colour, count: int = 24, gravity: float = 0) -> None:
        """Sparks that fly about `reach` far. `gravity` is in reaches a second squared; below zero they rise."""
        if self.reduced_motion:
            return
        uniform = self._random.uniform
        for number in range(min(count, _MOST_PARTICLES - len(self._particles))):
            velocity = Vector2(reach * uniform(1, 5), 0).rotate(uniform(0, 360))
            radius, colour = reach**0.7 * uniform(0.08, 0.24), colours[number % len(colours)]
            self._particles.append(
                _Particle(Vector2(pos), velocity, gravity * reach, radius, colour, uniform(0.35, 0.8))
            )

    def ring(self, pos: Point, radius: float, colour: Colour, seconds: float = 0.35) -> None:
        if not self.reduced_motion:
            self._flourishes.append(_Flourish("", Vector2(pos), radius, colour, seconds))

    def rise(self, words: str, pos: Point, size: float, colour: Colour, seconds: float = 0.95) -> None:
        self._flourishes.append(_Flourish(words, Vector2(pos), size, colour, seconds))

    def clear(self) -> None:
        self._particles, self._flourishes = [], []

    def update(self, seconds: float) -> None:
        drag = 0.02**seconds
        for particle in self._particles:
            particle.age += seconds
            particle.velocity *= drag
            particle.velocity.y += particle.gravity * seconds
            particle.pos += particle.velocity * seconds
        for flourish in self._flourishes:
            flourish.age += seconds
        self._particles = [particle for particle in self._particles if particle.age < particle.life]
        self._flourishes = [flourish for flourish in self._flourishes if flourish.age < flourish.life]

    def draw(self, canvas: Canvas) -> None:
        for particle in self._particles:
            canvas.disc(particle.pos, particle.radius * (1 - (particle.age / particle.life) ** 2), particle.colour)
        for flourish in self._flourishes:
            t = flourish.age / flourish.life
            if not flourish.words:
                radius = flourish.size * round(0.25 + 0.75 * ease_out(t), 1)
                width = max(1, round(flourish.size * 0.07))
                canvas.disc(flourish.pos, radius, None, border=flourish.colour, width=width, alpha=1 - t)
                continue
            lift = 0 if self.reduced_motion else flourish.size * 1.2 * overshoot(min(1, t * 2))
            pos = (flourish.pos.x, max(flourish.size, flourish.pos.y - lift))
            canvas.mark(flourish.words, pos, flourish.size, flourish.colour, min(1, (1 - t) * 4))
