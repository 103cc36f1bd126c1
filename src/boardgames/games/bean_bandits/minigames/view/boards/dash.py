"""Spin Dash: a walled vault, strewn with coins."""

import math

import pygame
from pygame import Surface, Vector2

from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.rules.arena import Bumped
from boardgames.games.bean_bandits.minigames.rules.dash import (
    ARROW_SPEED,
    BOULDER_RADIUS,
    DASH_SPEED,
    ROOM_HALF_WIDTH,
    CoinTaken,
    Dash,
    Dashed,
)
from boardgames.games.bean_bandits.minigames.view import sounds
from boardgames.games.bean_bandits.minigames.view.boards.arena import ArenaView
from boardgames.games.bean_bandits.minigames.view.scenery import (
    DUST,
    OUTLINE,
    art,
    paint_light,
    paint_stones,
    paint_wall,
)
from boardgames.ui.drawing import shapes, sprites, theme
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset
from boardgames.ui.drawing.theme import mix
from boardgames.ui.drawing.tween import overshoot


@cached_picture
def _turned_coin(width: int, height: int) -> Surface:
    return pygame.transform.smoothscale(sprites.load(art("coin"), (height, height)), (width, height))


class DashView(ArenaView[Dash]):
    span = 13

    def position(self, seat: Seat) -> Vector2:
        return self.place_of(self.game.beans[seat])

    def show(self, event: Event) -> None:
        match event:
            case Bumped():
                self.show_bump(event)
            case Dashed(seat):
                self.sound(sounds.WHOOSH, seat)
                self.effects.burst(self.position(seat), self.scale * 0.6, DUST, count=7)
            case CoinTaken(coin, at, seats):
                self.stamp("coin", coin)
                self.sound(sounds.COIN, *seats)
                self.effects.burst(self.on_screen(at), self.scale, theme.GOLD, theme.WHITE, count=14)
                for seat in seats:
                    self.effects.rise("+1", self.position(seat), self.scale * 0.65, GAME.colour_of(seat), 0.7)

    def paint(self, canvas: Canvas) -> None:
        room = centred((2 * ROOM_HALF_WIDTH * self.scale,) * 2, self.stage.center)
        walls, shade = inset(room, -round(self.scale / 2)), round(self.scale * 0.7)
        paint_wall(canvas, canvas.rect)
        canvas.shadow(walls, 0, 24, 0.9)
        paint_stones(canvas, walls, (walls.w / 13, walls.h / 26), (160, 138, 124))
        paint_stones(canvas, room, (room.w / 8, room.h / 8), (88, 78, 88), stagger=0)
        shadow = shapes.gradient((room.w, shade), OUTLINE, OUTLINE, 170, 0)
        canvas.surface.blits([(shadow, room), (pygame.transform.rotate(shadow, 90), room)])
        for edge in (walls, inset(room, -canvas.px(3))):
            canvas.box(edge, None, 0, border=OUTLINE, width=canvas.px(3))
        paint_light(canvas, inset(walls, -shade * 3), self.torches)

    def draw(self, canvas: Canvas) -> None:
        boulder, size = self.place_of(self.game.boulder), 2 * BOULDER_RADIUS * self.scale
        canvas.glow(boulder + Vector2(0.1, 0.14) * size, size * 1.6, theme.BLACK, 0.9)
        canvas.sprite(art("boulder"), boulder, size * 1.04, angle=sum(self.game.boulder.position) * 25)
        for index in range(len(self.game.coins)):
            self._draw_coin(canvas, index)
        for seat, bean in sorted(self.game.beans.items(), key=lambda item: item[1].position.y):
            self._draw_trail(canvas, seat)
            self.draw_bean(canvas, seat, bean)
        if not self.game.over:
            for seat in self.game.seats:
                self._draw_arrow(canvas, seat)

    def draw_tags(self, canvas: Canvas, *, named: bool) -> None:
        if named:  # In play a tag would hide the arrow.
            super().draw_tags(canvas, named=named)

    def _draw_coin(self, canvas: Canvas, index: int) -> None:
        centre, grown = self.on_screen(self.game.coins[index]), overshoot(1 - self.fading(0.3, "coin", index))
        height = max(2, round(self.scale * 0.8 * grown))
        width = max(1, round(height * math.cos(1.15 * self.wave(0.7, index * 2))))
        canvas.glow(centre, self.scale * 1.9, theme.GOLD, 0.35)
        canvas.blit(_turned_coin(width, height), centre)

    def _draw_trail(self, canvas: Canvas, seat: Seat) -> None:
        velocity = self.game.beans[seat].velocity
        strength = velocity.length / DASH_SPEED - 0.35
        for step in range(1, 6):
            behind = self.position(seat) - Vector2(velocity.x, velocity.y) * self.scale * 0.035 * step
            canvas.disc(behind, self.scale * (0.48 - 0.06 * step), GAME.colour_of(seat), alpha=strength * 0.45)

    def _draw_arrow(self, canvas: Canvas, seat: Seat) -> None:
        """Small and dull until the next dash is ready. People also get a line to aim along."""
        centre, angle = self.position(seat), self.game.arrows[seat] + ARROW_SPEED * self.lead
        charge, colour = self.game.charge(seat), GAME.colour_of(seat)
        if charge < 1:
            self.draw_arrowhead(canvas, centre, angle, 0.32 + 0.16 * charge, mix(colour, OUTLINE, 0.3))
            return
        self.draw_arrowhead(canvas, centre, angle, 0.6, colour)
        if seat in self.people:
            for step in range(5):
                dot = centre + Vector2(1.6 + 0.38 * step, 0).rotate(angle) * self.scale
                canvas.disc(dot, self.scale * 0.07, colour, alpha=1 - step / 6)
