"""Rune Recall: four stones in a wall, and the bandits who watch them."""

from typing import Final

from pygame import Vector2

from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.rules.runes import (
    LENGTHS,
    RUNES,
    Answered,
    AnswersOpened,
    Runes,
    RuneShown,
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
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred
from boardgames.ui.drawing.theme import mix
from boardgames.ui.drawing.tween import there_and_back

_NAMES: Final = ("up", "right", "down", "left")
_LIGHTS: Final = ((255, 214, 90), (110, 230, 140), (110, 190, 255), (255, 120, 130))
_REACH: Final = 2.6


class RunesView(MinigameView[Runes]):
    head_height = 0.95
    shows_presses = False

    def layout(self, canvas: Canvas) -> None:
        self.scale = min(self.stage.w / 14.4, self.stage.h / 13)
        self._centre = self._at(0, -2.1)
        self.torches = [Torch(self._at(x, -3), self.scale * 1.5) for x in (-5.9, 5.9)]

    def _at(self, x: float, y: float) -> Vector2:
        return self.stage.center + Vector2(x, y) * self.scale

    def position(self, seat: Seat) -> Vector2:
        return self._at(3.6 * (self.game.seats.index(seat) - (len(self.game.seats) - 1) / 2), 4.5)

    def steers_from(self, seat: Seat) -> Vector2:
        """So that a click on a stone is that rune."""
        return self._centre

    def show(self, event: Event) -> None:
        """An answer looks and sounds the same whichever rune it was, so that nobody can copy it."""
        match event:
            case RuneShown(rune):
                self.sound(sounds.rune(RUNES.index(rune)))
                at = self._centre + Vector2(rune) * _REACH * self.scale
                self.effects.ring(at, self.scale * 2, _LIGHTS[RUNES.index(rune)])
            case AnswersOpened():
                self.sound(sounds.YOUR_GO)
            case Answered(seat, is_right=True):
                self.stamp("right", seat)
                self.sound(sounds.ETCH, seat)
                if not self.game.may_answer(seat):
                    self.sound(sounds.COIN, seat)
                    self.effects.rise("Perfect!", self.position(seat), self.scale * 0.7, theme.GOLD)
            case Answered(seat):
                self.stamp("slip", seat)
                self.sound(sounds.FIZZLE, seat)
                self.effects.burst(self.position(seat), self.scale, DUST, OUTLINE, gravity=-2)

    def paint(self, canvas: Canvas) -> None:
        paint_room(canvas, round(self._at(0, 3).y))
        paint_light(canvas, self.stage, self.torches)
        canvas.glow(self._centre + Vector2(0.2, 0.3) * self.scale, self.scale * 11, theme.BLACK, 0.9)
        canvas.sprite(art("rune-ring"), self._centre, self.scale * 8.7)
        for seat in self.game.seats:
            draw_shadow(canvas, self.position(seat) + Vector2(0, self.scale * 0.8), self.scale * 1.4)

    def draw(self, canvas: Canvas) -> None:
        game, spell = self.game, self.game.spell
        for rune, name, light in zip(RUNES, _NAMES, _LIGHTS, strict=True):
            at, is_lit = self._centre + Vector2(rune) * _REACH * self.scale, rune == game.lit
            if is_lit:
                canvas.glow(at, self.scale * 5.5, light)
            alpha = 1 if is_lit or game.is_open else 0.4
            canvas.sprite(art(f"rune-{name}"), at, self.scale * 2.4, scale=1 + 0.2 * is_lit, alpha=alpha)
        if game.is_open:
            canvas.mark("Repeat!", self._centre - Vector2(0, self.scale * 0.2), self.scale * 0.62, theme.GOOD)
            bar = centred((self.scale * 1.9, self.scale * 0.24), self._centre + Vector2(0, self.scale * 0.5))
            canvas.bar(bar, (spell.closes_at - game.tick) / (spell.closes_at - spell.opens_at), theme.GOOD)
        elif game.tick < spell.opens_at or game.number + 1 < len(LENGTHS):
            canvas.icon("eye", self._centre - Vector2(0, self.scale * 0.4), self.scale * 0.9)
            canvas.mark("Watch", self._centre + Vector2(0, self.scale * 0.4), self.scale * 0.62)
        for seat in game.seats:
            self._draw_bandit(canvas, seat)

    def _draw_bandit(self, canvas: Canvas, seat: Seat) -> None:
        attempt, centre, length = self.game.attempts[seat], self.position(seat), len(self.game.spell.runes)
        hop = Vector2(0, self.scale * 0.3 * there_and_back(1 - self.fading(0.22, "right", seat)))
        shake = 14 * self.wave(9) * self.fading(0.5, "slip", seat)
        canvas.sprite(bandit_art(seat), centre - hop, self.scale * 1.9, angle=shake, grey=attempt.has_slipped)
        plate = centred((self.scale * (0.39 * length + 0.3), self.scale * 0.6), centre + Vector2(0, self.scale * 1.45))
        canvas.box(plate, theme.INK, plate.h, border=GAME.colour_of(seat), width=canvas.px(2))
        for index in range(length):
            at = plate.center + Vector2(self.scale * 0.39 * (index - (length - 1) / 2), 0)
            if attempt.has_slipped and index == attempt.right:
                canvas.icon("close", at, self.scale * 0.42, theme.BAD)
            elif index < attempt.right:
                canvas.disc(at, self.scale * 0.16, theme.GOLD)
            else:
                canvas.disc(at, self.scale * 0.1, mix(DUST, OUTLINE, 0.55))
