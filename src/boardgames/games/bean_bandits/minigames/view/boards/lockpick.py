"""Lockpick: an oak door and a padlock for each bandit."""

import math
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.rules.lockpick import NOTCH_REACH, Lock, Lockpick, Missed, Picked
from boardgames.games.bean_bandits.minigames.view import sounds
from boardgames.games.bean_bandits.minigames.view.boards.minigame_view import MinigameView
from boardgames.games.bean_bandits.minigames.view.scenery import (
    FLOOR,
    Torch,
    art,
    draw_polygon,
    draw_shadow,
    paint_light,
    paint_room,
    paint_stones,
)
from boardgames.games.bean_bandits.view.dungeon.board_art import bandit_art
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, rows
from boardgames.ui.drawing.theme import mix
from boardgames.ui.drawing.tween import there_and_back

_NOTCH: Final = (120, 240, 170)
_DOOR_SHAPE: Final = 1.7
"""Height over width, as in the sprite."""
_DIAL: Final = 0.37
"""The dial's radius over the lock's width, as in the sprite."""


class LockpickView(MinigameView[Lockpick]):
    def layout(self, canvas: Canvas) -> None:
        count = len(self.game.seats)
        storeys = rows(self.stage, 1 if self.stage.w > self.stage.h or count == 2 else 2)
        across = math.ceil(count / len(storeys))
        bays = [bay for storey in storeys for bay in columns(storey, across)]
        width = min(bays[0].w * 0.97, bays[0].h / (_DOOR_SHAPE + 0.3))
        self._doors = {
            seat: centred((width, width * _DOOR_SHAPE), (bay.centerx, bay.centery - width * 0.08))
            for seat, bay in zip(self.game.seats, bays, strict=False)
        }
        self._lock_size, self.scale = width * 0.8, width * 0.36
        top = min(door.top for door in self._doors.values())
        gaps = [(bay.right, top + canvas.px(4) - width * 0.12) for bay in bays[: across - 1]]
        self.torches = [Torch((x, max(y, self.stage.y + canvas.px(50))), canvas.px(66)) for x, y in gaps]

    def position(self, seat: Seat) -> Vector2:
        return self._doors[seat].midbottom + Vector2(0, self.scale * 0.05)

    def show(self, event: Event) -> None:
        match event:
            case Picked(seat, notch):
                at = self._dial_centre(seat) + Vector2(self._lock_size * _DIAL * 0.8, 0).rotate(notch)
                self.stamp("picked", seat)
                self.sound(sounds.pin(self.game.score(seat)), seat)
                self.effects.burst(at, self.scale * 0.7, _NOTCH, theme.GOLD, theme.WHITE, count=14, gravity=5)
                self.effects.ring(at, self.scale * 0.5, _NOTCH, 0.25)
            case Missed(seat):
                self.stamp("missed", seat)
                self.sound(sounds.JAM, seat)

    def paint(self, canvas: Canvas) -> None:
        horizon = max(door.bottom for door in self._doors.values())
        paint_room(canvas, horizon)
        for door in self._doors.values():
            canvas.sprite(art("door"), door.center, door.size)
            if door.bottom < horizon:
                ledge = Rect(0, door.bottom, canvas.rect.w, self.scale * 0.75)
                paint_stones(canvas, ledge, (ledge.h * 3, ledge.h), FLOOR)
        paint_light(canvas, self.stage, self.torches)
        for seat in self._doors:
            canvas.shadow(
                centred((self._lock_size * 0.94,) * 2, self._dial_centre(seat)), round(self.scale * 0.7), 14, 0.8
            )
            draw_shadow(canvas, self.position(seat) + Vector2(0, self.scale * 0.57), self.scale)

    def draw(self, canvas: Canvas) -> None:
        for seat, lock in self.game.locks.items():
            joy, jolt = there_and_back(1 - self.fading(0.28, "picked", seat)), self.fading(0.35, "missed", seat)
            shake, size = self.wave(16) * jolt, self._lock_size
            centre = self._dial_centre(seat) + Vector2(shake * size * 0.03, 0)
            canvas.sprite(art("shackle"), centre - Vector2(0, size * (0.62 + 0.09 * joy)), size * 0.66)
            canvas.sprite(art("lock"), centre, size)
            self._draw_dial(canvas, seat, lock, centre)
            hop = Vector2(0, self.scale * 0.25 * joy)
            canvas.sprite(bandit_art(seat), self.position(seat) - hop, self.scale * 1.3, angle=12 * shake)

    def _dial_centre(self, seat: Seat) -> Vector2:
        door = self._doors[seat]
        return Vector2(door.centerx, door.y + door.h * 0.51)

    def _draw_dial(self, canvas: Canvas, seat: Seat, lock: Lock, centre: Vector2) -> None:
        radius = self._lock_size * _DIAL
        needle = lock.needle + (0 if lock.jammed_for else lock.speed * self.lead)

        def at(distance: float, angle: float) -> Vector2:
            return centre + Vector2(radius * distance, 0).rotate(angle)

        arc = [lock.notch + NOTCH_REACH * step / 3 for step in range(-3, 4)]
        if lock.has_notch:
            canvas.glow(at(0.8, lock.notch), radius * 1.1, _NOTCH, 0.55)
            notch = [at(1, angle) for angle in arc] + [at(0.62, angle) for angle in reversed(arc)]
            draw_polygon(canvas, notch, mix(_NOTCH, theme.WHITE, 0.6 * lock.on_notch))
        colour = theme.BAD if lock.jammed_for else theme.TEXT
        draw_polygon(canvas, [at(1.02, needle), at(0.3, needle + 26), at(0.3, needle - 26)], colour, radius * 0.025)
        canvas.disc(centre, radius * 0.36, theme.INK, border=GAME.colour_of(seat), width=max(2, round(radius * 0.05)))
        if lock.jammed_for:
            canvas.icon("close", centre, radius * 0.42, theme.BAD)
        else:
            canvas.mark(str(lock.score), centre, radius * (0.38 + 0.2 * self.fading(0.2, "picked", seat)))
