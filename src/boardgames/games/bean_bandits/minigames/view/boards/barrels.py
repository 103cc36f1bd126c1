"""Barrel Drop: a cellar, with a gantry overhead."""

from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.rules.barrels import (
    BARREL_RADIUS,
    GANTRY,
    GROUND,
    HALF_WIDTH,
    PEG_RADIUS,
    PEGS,
    Barrels,
    Bounced,
    Dropped,
    Smashed,
)
from boardgames.games.bean_bandits.minigames.view import sounds
from boardgames.games.bean_bandits.minigames.view.boards.minigame_view import MinigameView
from boardgames.games.bean_bandits.minigames.view.scenery import (
    DUST,
    Torch,
    art,
    draw_shadow,
    paint_light,
    paint_room,
    paint_stones,
)
from boardgames.games.bean_bandits.view.dungeon.board_art import bandit_art
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred

_OAK: Final = (168, 108, 58)
_HEART: Final = (255, 96, 110)


class BarrelsView(MinigameView[Barrels]):
    finish = "Finish!"
    head_height = 0.8
    has_leaders = False

    def layout(self, canvas: Canvas) -> None:
        self.scale = min(self.stage.w / (2 * HALF_WIDTH + 1.6), self.stage.h / 13.2)
        self.torches = [Torch(self._at(x, -1.6), self.scale * 1.1) for x in (-HALF_WIDTH - 0.4, HALF_WIDTH + 0.4)]

    def _at(self, x: float, y: float) -> Vector2:
        return self.stage.center + Vector2(x, y) * self.scale

    def position(self, seat: Seat) -> Vector2:
        bean = self.game.beans[seat]
        return self._at(bean.x + bean.speed * self.lead, GANTRY - 1.55 if seat == self.game.thrower else GROUND - 0.6)

    def badge(self, seat: Seat) -> str:
        return art("barrel" if seat == self.game.thrower else "heart")

    def standing(self, seat: Seat) -> str:
        game = self.game
        return f"{game.most_hearts - game.hearts}/{game.most_hearts}" if seat == game.thrower else str(game.hearts)

    def show(self, event: Event) -> None:
        match event:
            case Dropped(seat):
                self.sound(sounds.HEAVE, seat)
            case Bounced(at):
                self.sound(sounds.THUD, loudness=0.6)
                self.effects.burst(self._at(*at), self.scale * 0.8, DUST, count=5)
            case Smashed(at, seats):
                self.sound(sounds.OUCH if seats else sounds.SPLINTER, loudness=1 if seats else 0.5)
                self.effects.burst(self._at(*at), self.scale * 1.6, _OAK, DUST, count=22, gravity=4)
                for seat in seats:
                    self.stamp("hit", seat)
                    self.effects.rise("Ouch!", self.position(seat), self.scale * 0.7, _HEART)

    def paint(self, canvas: Canvas) -> None:
        scale, ground = self.scale, round(self._at(0, GROUND).y)
        paint_room(canvas, ground - round(scale * 0.5))
        for x in (-HALF_WIDTH - 0.8, HALF_WIDTH):
            pillar = Rect(self._at(x, 0).x, 0, scale * 0.8, ground + scale * 0.1)
            canvas.shadow(pillar, 0, 14, 0.8)
            paint_stones(canvas, pillar, (pillar.w, scale * 0.9), (160, 138, 124), stagger=0)
        beam = Rect(self._at(-HALF_WIDTH, GANTRY - 0.95), (2 * HALF_WIDTH * scale, scale * 0.4))
        canvas.shadow(beam, 0, 12, 0.8)
        paint_stones(canvas, beam, (beam.w / 7, beam.h), _OAK, stagger=0)
        paint_light(canvas, self.stage, self.torches)
        for peg in PEGS:
            canvas.glow(self._at(peg.x + 0.1, peg.y + 0.15), scale * 1.2, theme.BLACK, 0.8)
            canvas.sprite(art("peg"), self._at(*peg), scale * PEG_RADIUS * 2.4)

    def draw(self, canvas: Canvas) -> None:
        game, size = self.game, self.scale * BARREL_RADIUS * 2.1
        for seat in game.seats:
            self._draw_bandit(canvas, seat)
        if game.tick >= game.loaded_at:
            hands = self.position(game.thrower)
            hook = Vector2(hands.x, self._at(0, GANTRY).y)
            canvas.line(hands + Vector2(0, self.scale * 0.4), hook, DUST, self.scale * 0.08)
            canvas.sprite(art("barrel"), hook, size)
        for barrel in game.barrels:
            x, y = barrel.body.position + barrel.body.velocity * self.lead
            draw_shadow(canvas, self._at(x, GROUND), self.scale * round(1 + y / 10, 1))
            canvas.sprite(art("barrel"), self._at(x, y), size, angle=round(-x * 6) * 15 % 360)
        plate = centred((self.scale * (0.8 * game.most_hearts + 0.6), self.scale), self._at(0, GROUND + 1))
        canvas.box(plate, theme.INK, plate.h, alpha=0.85)
        for index in range(game.most_hearts):
            at = plate.midleft + Vector2(self.scale * (0.7 + 0.8 * index), 0)
            is_lost = index >= game.hearts
            canvas.sprite(art("heart"), at, self.scale * 0.75, grey=is_lost, alpha=0.3 if is_lost else 1)

    def _draw_bandit(self, canvas: Canvas, seat: Seat) -> None:
        bean, centre, dazed = self.game.beans[seat], self.position(seat), self.fading(1, "hit", seat)
        stride = self.wave(4, seat) * min(1, abs(bean.speed) / 3)
        canvas.glow(centre + Vector2(0, self.scale * 0.6), (self.scale * 1.7, self.scale * 0.5), GAME.colour_of(seat))
        canvas.sprite(
            bandit_art(seat),
            centre - Vector2(0, self.scale * 0.1 * abs(stride)),
            self.scale * 1.4,
            angle=6 * stride + 25 * dazed * self.wave(5),
            flash=0.7 * dazed,
            flip=bean.speed < -0.1,
        )
