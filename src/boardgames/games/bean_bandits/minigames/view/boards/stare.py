"""Skol's Stare: a lane each, leading to the hoard under Skol's skull."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.entrants import Entrant
from boardgames.games.bean_bandits.minigames.rules.stare import (
    PENALTY,
    PROGRESS_PER_PACE,
    Caught,
    Mood,
    MoodChanged,
    Stare,
)
from boardgames.games.bean_bandits.minigames.view import sounds
from boardgames.games.bean_bandits.minigames.view.boards.minigame_view import MinigameView
from boardgames.games.bean_bandits.minigames.view.scenery import (
    DUST,
    OUTLINE,
    Torch,
    art,
    draw_shadow,
    paint_light,
    paint_room,
)
from boardgames.games.bean_bandits.view.dungeon.board_art import bandit_art
from boardgames.ui.audio.sounds import Sound
from boardgames.ui.drawing import surfaces, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_right, cut_top, inset, rows
from boardgames.ui.drawing.theme import Colour, mix
from boardgames.ui.feedback import Feedback


class _Look(NamedTuple):
    sprite: str
    advice: str
    icon: str
    colour: Colour
    sound: Sound


_LOOKS: Final = {
    Mood.SLEEP: _Look("skol-sleep", "Sneak!", "play", theme.GOOD, sounds.SNORE),
    Mood.WARNING: _Look("skol-warning", "Let go!", "warning", (255, 214, 74), sounds.STIR),
    Mood.STARE: _Look("skol-stare", "Freeze!", "eye", (255, 104, 88), sounds.GLARE),
}
_GLARE: Final = (255, 60, 40)
_THROW_SECONDS: Final = 0.45


class StareView(MinigameView[Stare]):
    def __init__(self, game: Stare, entrants: Sequence[Entrant], feedback: Feedback) -> None:
        super().__init__(game, entrants, feedback)
        self._thrown_back = dict.fromkeys(game.seats, 0)

    def layout(self, canvas: Canvas) -> None:
        floor = inset(self.stage, canvas.px(12), 0)
        wall = cut_top(floor, round(floor.h * (0.24 if canvas.wide else 0.46)), canvas.px(22))
        self._horizon = wall.bottom
        if canvas.wide:
            lair = cut_right(floor, round(min(floor.w * 0.33, floor.h * 0.8)))
            self._skol = centred((lair.w,) * 2, (lair.centerx, lair.centery - lair.w * 0.42))
            sign = Vector2(floor.centerx, wall.centery - canvas.px(8))
            torches = [sign + Vector2(side * floor.w * 0.38, 0) for side in (-1, 1)]
        else:
            self._skol = centred((min(wall.h * 0.62, wall.w * 0.6),) * 2, (wall.centerx, wall.y + wall.h * 0.47))
            sign = Vector2(wall.centerx, wall.y + canvas.px(36))
            torches = [self._skol.center + Vector2(side * wall.w * 0.38, 0) for side in (-1, 1)]
        self._sign = centred((canvas.px(300), canvas.px(70)), sign)
        self.torches = [Torch(pos, canvas.px(72)) for pos in torches]
        lanes = rows(floor, len(self.game.seats))
        self.scale = min(lanes[0].h * 0.66, floor.w / 8)
        self._lanes = {
            seat: centred((lane.w, self.scale * 0.8), (lane.centerx, lane.centery + self.scale * 0.25))
            for seat, lane in zip(self.game.seats, lanes, strict=True)
        }
        self._glare = self._glare_picture(canvas)

    def position(self, seat: Seat) -> Vector2:
        flight = self.fading(_THROW_SECONDS, "caught", seat)
        x = self._along(seat, self.game.progress[seat] + self._thrown_back[seat] * flight**2)
        return Vector2(x, self._lanes[seat].centery - self.scale * (0.32 + 1.6 * flight * (1 - flight)))

    def show(self, event: Event) -> None:
        match event:
            case MoodChanged(mood):
                self.stamp("mood")
                self.sound(_LOOKS[mood].sound)
            case Caught(seat, paces):
                self.sound(sounds.ZAP, seat)
                self.effects.burst(self.position(seat), self.scale, _GLARE, theme.GOLD, count=18)
                self._thrown_back[seat] = paces * PROGRESS_PER_PACE
                self.stamp("caught", seat)
                self.effects.rise(f"-{paces}" if paces else "Seen!", self.position(seat), self.scale * 0.5, theme.BAD)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if (sneaking := self._sneaking()) and not self.fading(0.17, "step"):
            self.stamp("step")
            self.sound(sounds.TIPTOE, *sneaking)
            for seat in sneaking:
                heel = self.position(seat) + Vector2(-0.3, 0.5) * self.scale
                self.effects.burst(heel, self.scale * 0.35, DUST, count=3, gravity=-2)

    def paint(self, canvas: Canvas) -> None:
        paint_room(canvas, self._horizon)
        paint_light(canvas, self.stage, self.torches)
        for seat in self._lanes:
            self._paint_lane(canvas, seat)
        hoard = Vector2(self._skol.centerx, self._skol.bottom + self._skol.h * 0.16)
        draw_shadow(canvas, hoard + Vector2(0, self._skol.h * 0.14), self._skol.w)
        canvas.glow(hoard, self._skol.w * 1.3, theme.GOLD, 0.25)
        canvas.sprite(art("hoard"), hoard, self._skol.w)

    def draw(self, canvas: Canvas) -> None:
        look = _LOOKS[self.game.mood]
        if self.game.mood is Mood.STARE:
            canvas.surface.blit(self._glare)
        self._draw_skol(canvas, look)
        for seat in self.game.seats:
            self._draw_rays(canvas, seat)
            self._draw_bandit(canvas, seat)
        if self.game.tick:
            self._draw_sign(canvas, look)

    def _sneaking(self) -> set[Seat]:
        return set() if self.game.over else self.game.sneaking

    def _along(self, seat: Seat, progress: float) -> float:
        """A perfect run would end at the end of the lane."""
        run = inset(self._lanes[seat], round(self.scale * 0.6), 0)
        return run.x + run.w * progress / self.game.best_progress

    def _paint_lane(self, canvas: Canvas, seat: Seat) -> None:
        lane, colour = self._lanes[seat], GAME.colour_of(seat)
        canvas.shadow(lane, canvas.px(6), 4, 0.7)
        for thread in rows(inset(lane, -canvas.px(8), canvas.px(4)), 7, canvas.px(4)):
            canvas.box(thread, (196, 156, 84), thread.h)
        canvas.box(lane, mix(colour, OUTLINE, 0.7), canvas.px(2), border=OUTLINE, width=canvas.px(2))
        canvas.box(inset(lane, canvas.px(6)), None, canvas.px(3), border=mix(colour, OUTLINE, 0.35), width=canvas.px(2))
        for progress in range(PENALTY, self.game.best_progress + 1, PENALTY):
            label = centred((self.scale, lane.h), (self._along(seat, progress), lane.centery))
            canvas.text(str(progress // PROGRESS_PER_PACE), label, theme.HEADING, mix(colour, DUST, 0.4), "centre")

    def _draw_skol(self, canvas: Canvas, look: _Look) -> None:
        size, mood = self._skol.w, self.game.mood
        sway = Vector2(0, self.wave(0.5) * 0.025) if mood is Mood.SLEEP else Vector2(self.wave(14) * 0.008, 0)
        centre = self._skol.center + sway * size
        canvas.glow(centre, size * 1.5, (90, 130, 255) if mood is Mood.SLEEP else look.colour, 0.5)
        canvas.sprite(art(look.sprite), centre, size)
        if mood is Mood.SLEEP:
            for number in range(3):
                age = (number / 3 + (0.2 if self.effects.reduced_motion else self.clock * 0.4)) % 1
                at = centre + Vector2(-0.4 - 0.2 * age, 0.12 - 0.4 * age) * size
                canvas.mark("z", at, size * (0.08 + 0.1 * age), (176, 200, 255), min(1, 6 * age, 3 * (1 - age)))

    def _glare_picture(self, canvas: Canvas) -> Surface:
        """A cone of red light from Skol over all the lanes. Drawn small and enlarged, which softens its edges."""
        lanes, shrink = list(self._lanes.values()), canvas.px(10)
        floor, margin = inset(lanes[0].unionall(lanes), -round(self.scale)), canvas.px(theme.MARGIN)
        size = (self.stage.right + margin, self.stage.bottom + margin)
        cone = [self._skol.center, floor.topleft, floor.bottomleft, floor.bottomright]
        cone += [] if canvas.wide else [floor.topright]
        light = surfaces.clear(Vector2(size) / shrink)
        light.fill((*_GLARE, 0))
        pygame.draw.polygon(light, (*_GLARE, 80), [Vector2(corner) / shrink for corner in cone])
        return pygame.transform.smoothscale(pygame.transform.box_blur(light, 2), size)

    def _draw_rays(self, canvas: Canvas, seat: Seat) -> None:
        width = self.scale * 0.16 * self.fading(_THROW_SECONDS, "caught", seat)
        if width:
            for side in (-1, 1):
                eye = self._skol.center + Vector2(side * 0.155, -0.02) * self._skol.w
                canvas.line(eye, self.position(seat), _GLARE, width)
                canvas.line(eye, self.position(seat), theme.TEXT, width / 3)

    def _draw_bandit(self, canvas: Canvas, seat: Seat) -> None:
        centre, hit = self.position(seat), self.fading(_THROW_SECONDS, "caught", seat)
        draw_shadow(canvas, (centre.x, self._lanes[seat].centery + self.scale * 0.25), self.scale)
        stride = self.wave(3, seat) if seat in self._sneaking() else 0
        lean = 12 + 6 * stride if seat in self._sneaking() else -50 * hit
        centre.y -= abs(stride) * self.scale * 0.12
        dazed = seat in self.game.caught
        canvas.sprite(bandit_art(seat), centre, self.scale * 1.3, angle=lean, flash=0.7 * hit, grey=dazed and not hit)

    def _draw_sign(self, canvas: Canvas, look: _Look) -> None:
        sign = inset(self._sign, -round(canvas.px(10) * self.fading(0.15, "mood")))
        canvas.box(sign, look.colour, canvas.px(theme.RADIUS), border=OUTLINE, width=canvas.px(4))
        canvas.icon(look.icon, (self._sign.x + canvas.px(48), sign.centery), canvas.px(38), theme.INK)
        words = Rect(self._sign.x + canvas.px(80), self._sign.y, self._sign.w - canvas.px(104), self._sign.h)
        canvas.text(look.advice, words, theme.Style("display", 42), theme.INK, "centre")
