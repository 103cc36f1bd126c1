"""Bean Sumo: a crumbling platform over a pit of embers."""

import math
from collections.abc import Sequence
from typing import Final

import pygame
from pygame import Vector2

from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.entrants import Entrant
from boardgames.games.bean_bandits.minigames.rules.arena import Bumped
from boardgames.games.bean_bandits.minigames.rules.minigame import TICK
from boardgames.games.bean_bandits.minigames.rules.sumo import PLATFORM_RADIUS, ROPED, Fell, RopeSnapped, Sumo
from boardgames.games.bean_bandits.minigames.view import sounds
from boardgames.games.bean_bandits.minigames.view.boards.arena import BANDIT_SIZE, ArenaView
from boardgames.games.bean_bandits.minigames.view.scenery import (
    FLOOR,
    OUTLINE,
    TORCHLIGHT,
    art,
    paint_light,
    paint_wall,
)
from boardgames.games.bean_bandits.view.dungeon.board_art import bandit_art
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred
from boardgames.ui.drawing.theme import mix
from boardgames.ui.drawing.tween import ease_out
from boardgames.ui.feedback import Feedback

_EMBER: Final = (255, 106, 40)
_CLIFF: Final = (58, 34, 38)
_RIM: Final = (255, 214, 150)
_HEMP: Final = (232, 196, 120)
_TWISTS: Final = 72
_FALL_SECONDS: Final = 0.7
_THICKNESS: Final = 0.28
_GOLDEN_ANGLE: Final = 137.5
"""Steps of this angle never bunch up, so they scatter things without a generator."""


class SumoView(ArenaView[Sumo]):
    finish = "Finish!"
    span = 14.2
    has_leaders = False

    def __init__(self, game: Sumo, entrants: Sequence[Entrant], feedback: Feedback) -> None:
        super().__init__(game, entrants, feedback)
        self._falling: dict[Seat, Fell] = {}

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        side = 2 * math.ceil(PLATFORM_RADIUS * self.scale) + 2
        self._stones = sprites.load(art("platform"), (side, side)).copy()
        self._worn_to = side
        """The radius beyond which `_stones` has been rubbed out."""

    def position(self, seat: Seat) -> Vector2:
        if fall := self._falling.get(seat):
            drift = fall.velocity * 0.15 + fall.at.normalized() * 0.3
            return self.on_screen(fall.at + drift * ease_out(1 - self.fading(_FALL_SECONDS, "fall", seat)))
        return self.place_of(self.game.beans[seat]) if seat in self.game.beans else Vector2(self.stage.center)

    def standing(self, seat: Seat) -> str:
        return "In" if self.game.in_play(seat) else "Out"

    def show(self, event: Event) -> None:
        match event:
            case Bumped():
                self.show_bump(event)
            case RopeSnapped():
                self.sound(sounds.SNAP)
                self.effects.rise("The rope is gone!", self.stage.center, self.scale * 0.8, TORCHLIGHT, 1.3)
                for point in self._rope()[::6]:
                    self.effects.burst(point, self.scale, _HEMP, _EMBER, count=6)
            case Fell(seat, at):
                self._falling[seat] = event
                self.stamp("fall", seat)
                self.sound(sounds.FALL)
                self.effects.rise("Out!", self.on_screen(at), self.scale * 0.7, GAME.colour_of(seat))

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        for seat in [seat for seat in self._falling if not self.fading(_FALL_SECONDS, "fall", seat)]:
            self.effects.burst(self.position(seat), self.scale * 1.3, _EMBER, TORCHLIGHT, theme.GOLD, gravity=-3)
            self.effects.ring(self.position(seat), self.scale, TORCHLIGHT)
            del self._falling[seat]

    def paint(self, canvas: Canvas) -> None:
        pit = centred((self.scale * (self.span + 0.2),) * 2, self.stage.center)
        paint_wall(canvas, canvas.rect)
        paint_light(canvas, pit, self.torches)
        canvas.sprite(art("pit"), pit.center, pit.w)

    def draw(self, canvas: Canvas) -> None:
        self._draw_embers(canvas)
        self._draw_rubble(canvas)
        self._draw_platform(canvas)
        if self.game.is_roped:
            self._draw_rope(canvas)
        for seat in self._falling:
            left = self.fading(_FALL_SECONDS, "fall", seat)
            spin = 0 if self.effects.reduced_motion else 400 * (1 - left)
            canvas.sprite(
                bandit_art(seat), self.position(seat), self.scale * BANDIT_SIZE, scale=0.15 + 0.85 * left, angle=spin
            )
        for seat, bean in sorted(self.game.beans.items(), key=lambda item: item[1].position.y):
            if (push := self.game.pushes[seat]).length and not self.game.over:
                self.draw_arrowhead(canvas, self.position(seat), push.angle_degrees, 0.36, GAME.colour_of(seat))
            self.draw_bean(canvas, seat, bean)

    def _draw_platform(self, canvas: Canvas) -> None:
        """Its edge is rubbed out as it shrinks, which costs far less than cutting a new disc."""
        radius, middle = max(1, round(self.game.radius * self.scale)), self._stones.get_rect().center
        if radius < self._worn_to:
            pygame.draw.circle(self._stones, (0, 0, 0, 0), middle, self._worn_to + 2, self._worn_to + 2 - radius)
            self._worn_to = radius
        depth, standing = round(self.scale * _THICKNESS), centred((2 * radius, 2 * radius), middle)
        pygame.draw.circle(canvas.surface, _CLIFF, self.stage.move(0, depth).center, radius, depth + 2)
        canvas.surface.blit(self._stones, standing.move_to(center=self.stage.center), standing)
        pygame.draw.aacircle(canvas.surface, _RIM, self.stage.center, radius + 1, max(3, round(self.scale * 0.07)))

    def _rope(self) -> list[Vector2]:
        reach = Vector2(self.game.radius * self.scale, 0)
        return [self.stage.center + reach.rotate(360 * twist / _TWISTS) for twist in range(_TWISTS)]

    def _draw_rope(self, canvas: Canvas) -> None:
        """It smoulders for its last two seconds."""
        heat, points = max(0, 1 - (ROPED - self.game.tick) * TICK / 2), self._rope()
        width = round(self.scale * 0.34)
        pygame.draw.aacircle(
            canvas.surface, OUTLINE, self.stage.center, self.game.radius * self.scale + width / 2, width
        )
        for index, point in enumerate(points):
            colour = mix(mix(_HEMP, _EMBER, heat), OUTLINE, index % 2 * 0.3)
            canvas.line(points[index - 1], point, colour, self.scale * 0.2)

    def _draw_rubble(self, canvas: Canvas) -> None:
        """Stones that break off the edge, one every third tick, and shrink as they drop."""
        if self.effects.reduced_motion or self.game.over:
            return
        for broke_at in range(max(1, self.game.tick // 3 - 15) * 3, self.game.tick, 3):
            age, angle = (self.game.tick - broke_at) / 48, broke_at / 3 * _GOLDEN_ANGLE
            offset = Vector2(self.game.radius + 0.6 * age, 0).rotate(angle) + Vector2(0, 0.5 * age**2)
            centre, size = self.stage.center + offset * self.scale, self.scale * (0.2 + broke_at % 4 * 0.05) * (1 - age)
            corners = [centre + Vector2(size, 0).rotate(angle + 120 * age + turn) for turn in (0, 80, 150, 215, 295)]
            pygame.draw.polygon(canvas.surface, mix(FLOOR, OUTLINE, age * 0.7), corners)
            pygame.draw.aalines(canvas.surface, OUTLINE, True, corners)

    def _draw_embers(self, canvas: Canvas) -> None:
        if self.effects.reduced_motion:
            return
        for number in range(40):
            age = (self.clock * 0.3 + number * 0.37) % 1
            offset = Vector2(math.sqrt(number) + 0.5 * age, 0).rotate(number * _GOLDEN_ANGLE + 8 * age)
            radius = self.scale * 0.07 * math.sin(math.pi * age)
            pygame.draw.aacircle(canvas.surface, TORCHLIGHT, self.stage.center + offset * self.scale, radius)
