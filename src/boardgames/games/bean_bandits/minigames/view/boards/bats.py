"""Bat Ride: a blue cave that slides past."""

from typing import Final

from pygame import Vector2

from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.rules.bats import (
    HALF_HEIGHT,
    SPEED,
    Bats,
    Crashed,
    Flapped,
    Gate,
    GemCaught,
)
from boardgames.games.bean_bandits.minigames.view import sounds
from boardgames.games.bean_bandits.minigames.view.boards.minigame_view import MinigameView
from boardgames.games.bean_bandits.minigames.view.scenery import DUST, OUTLINE, art, paint_light, paint_wall
from boardgames.games.bean_bandits.view.dungeon.board_art import art as dungeon_art
from boardgames.games.bean_bandits.view.dungeon.board_art import bandit_art
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset

_SPAN: Final = Vector2(16, 2 * HALF_HEIGHT + 2)
_LEADER: Final = -2
"""Where the first rider flies, from the middle of the picture."""
_ROCK: Final = Vector2(1.9, 7)
_GLIMMER: Final = (90, 240, 225)


class BatsView(MinigameView[Bats]):
    head_height = 0.95

    def layout(self, canvas: Canvas) -> None:
        room = inset(self.stage, canvas.px(6))
        self.scale = min(room.w / _SPAN.x, room.h / _SPAN.y)
        self._cave = centred((self.scale * _SPAN.x, self.scale * _SPAN.y), room.center)

    @property
    def _flown(self) -> float:
        return self.game.riders[self.game.seats[0]].x + SPEED * self.lead

    def _at(self, x: float, y: float) -> Vector2:
        return self._cave.center + Vector2(x - self._flown + _LEADER, y) * self.scale

    def position(self, seat: Seat) -> Vector2:
        rider = self.game.riders[seat]
        return self._at(rider.x + SPEED * self.lead, rider.y + rider.fall * self.lead)

    def show(self, event: Event) -> None:
        match event:
            case Flapped(seat) if seat in self.people:
                self.sound(sounds.FLAP)
            case GemCaught(seat):
                self.sound(sounds.pin(self.game.score(seat) + 7), seat)
                self.effects.burst(self.position(seat), self.scale, _GLIMMER, theme.WHITE, count=12)
                self.effects.rise("+1", self.position(seat), self.scale * 0.6, GAME.colour_of(seat), 0.6)
            case Crashed(seat, lost):
                self.stamp("crash", seat)
                self.sound(sounds.SQUEAK, seat)
                self.effects.burst(self.position(seat), self.scale * 1.2, DUST, count=16, gravity=4)
                self.effects.rise("-1" if lost else "Ouch!", self.position(seat), self.scale * 0.6, theme.BAD, 0.7)

    def paint(self, canvas: Canvas) -> None:
        paint_wall(canvas, canvas.rect)
        paint_light(canvas, self._cave)
        canvas.shadow(self._cave, 0, 20, 0.9)
        canvas.box(inset(self._cave, -canvas.px(6)), (150, 136, 132), border=OUTLINE, width=canvas.px(2))
        canvas.surface.blit(shapes.gradient(self._cave.size, (16, 18, 44), (26, 72, 92), 255, 255), self._cave)
        canvas.glow(self._cave.center, self._cave.size, (70, 130, 190), 0.35)

    def draw(self, canvas: Canvas) -> None:
        with canvas.clipped(self._cave):
            self._draw_band(canvas, "cave-far", 0 if self.effects.reduced_motion else 0.3)
            for number, gate in enumerate(self.game.gates):
                if abs(self._at(gate.x, 0).x - self._cave.centerx) < self._cave.w * 0.6:
                    self._draw_gate(canvas, number, gate)
            self._draw_band(canvas, "cave-near", 1)
            for seat in reversed(self.game.seats):
                self._draw_rider(canvas, seat)

    def _draw_band(self, canvas: Canvas, name: str, pace: float) -> None:
        """The roof and floor, in tiles four times as wide as they are high."""
        height = round(self.scale * (3.6 if pace < 1 else 1))
        width = 4 * height
        for left in range(self._cave.x - round(self._flown * pace * self.scale) % width, self._cave.right, width):
            for y, angle in ((self._cave.bottom - height // 2, 0), (self._cave.top + height // 2 - 1, 180)):
                canvas.sprite(art(name), (left + width // 2, y), (width, height), angle=angle)

    def _draw_gate(self, canvas: Canvas, number: int, gate: Gate) -> None:
        size = (round(_ROCK.x * self.scale), round(_ROCK.y * self.scale))
        for way, angle in ((1, 0), (-1, 180)):
            centre = self._at(gate.x, gate.y + way * (gate.half_gap + _ROCK.y / 2))
            canvas.sprite(art("stalagmite"), centre, size, angle=angle, flip=number % 2 == 1)
        if any(number not in rider.caught for rider in self.game.riders.values()):
            canvas.glow(self._at(gate.x, gate.y), self.scale * 2.2, _GLIMMER, 0.45)
            canvas.sprite(dungeon_art("gem"), self._at(gate.x, gate.y), self.scale * 0.9)

    def _draw_rider(self, canvas: Canvas, seat: Seat) -> None:
        rider, centre, dazed = self.game.riders[seat], self.position(seat), self.fading(0.6, "crash", seat)
        beats = rider.is_climbing or not rider.has_started
        wings = "down" if beats and self.wave(6, seat) >= 0 else "up"
        canvas.glow(centre, self.scale * 2, GAME.colour_of(seat), 0.35)
        canvas.sprite(art(f"bat-{wings}"), centre + Vector2(0, self.scale * 0.12), self.scale * 1.7, flash=0.7 * dazed)
        tilt = 3 * round(rider.fall) + 30 * dazed * self.wave(6)
        canvas.sprite(bandit_art(seat), centre - Vector2(0, self.scale * 0.4), self.scale * 0.95, angle=tilt)
