"""Gem Hockey: a frozen cistern, with a goal at each end."""

from typing import Final

import pygame
from pygame import Vector2
from pymunk import Vec2d

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.rules.arena import Bumped
from boardgames.games.bean_bandits.minigames.rules.hockey import (
    GEM_RADIUS,
    GOAL_DEPTH,
    HALF_LENGTH,
    HALF_WIDTH,
    Hockey,
    Scored,
    Team,
)
from boardgames.games.bean_bandits.minigames.view import sounds
from boardgames.games.bean_bandits.minigames.view.boards.arena import ArenaView
from boardgames.games.bean_bandits.minigames.view.scenery import (
    OUTLINE,
    Torch,
    art,
    draw_polygon,
    paint_light,
    paint_wall,
)
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred
from boardgames.ui.drawing.theme import mix

_COLOURS: Final = {Team.SUN: (255, 200, 70), Team.MOON: (190, 160, 255)}
_ICE: Final = (62, 104, 136)
_FROST: Final = (200, 236, 250)
_KERB: Final = (160, 150, 156)


def _emblem(team: Team) -> str:
    return art(team.name.lower())


class HockeyView(ArenaView[Hockey]):
    def layout(self, canvas: Canvas) -> None:
        self.scale = min(self.stage.w / (2 * (HALF_LENGTH + GOAL_DEPTH) + 1), self.stage.h / (2 * HALF_WIDTH + 4.4))
        self.torches = [Torch(self.on_screen(Vec2d(x, -HALF_WIDTH - 1.5)), self.scale * 1.2) for x in (-5.5, 5.5)]

    def position(self, seat: Seat) -> Vector2:
        return self.place_of(self.game.beans[seat])

    def badge(self, seat: Seat) -> str:
        return _emblem(self.game.teams[seat])

    def show(self, event: Event) -> None:
        match event:
            case Bumped(at, impulse) if at.get_distance(self.game.gem.position) < GEM_RADIUS + 0.3:
                self.sound(sounds.CLINK, loudness=min(1, impulse / 4))
                self.effects.burst(self.on_screen(at), self.scale * 0.7, _FROST, count=min(10, round(impulse * 2)))
            case Bumped():
                self.show_bump(event)
            case Scored(team, at):
                self.stamp("goal", team)
                self.sound(sounds.GOAL)
                self.effects.burst(self.on_screen(at), self.scale * 3, _COLOURS[team], _FROST, count=50)
                self.effects.rise(f"{team.name.title()} scores!", self.stage.center, self.scale * 1.3, _COLOURS[team])

    def paint(self, canvas: Canvas) -> None:
        rink = centred((2 * HALF_LENGTH * self.scale, 2 * HALF_WIDTH * self.scale), self.stage.center)
        paint_wall(canvas, canvas.rect)
        paint_light(canvas, rink, self.torches)
        for margin, colour in ((0.38, _KERB), (0, _ICE)):
            draw_polygon(canvas, [self.on_screen(at) for at in self.game.outline(margin)], colour, canvas.px(3))
        canvas.glow(rink.center, rink.size, _FROST, 0.35)
        rng, paint = Rng("skates"), mix(_ICE, _FROST, 0.5)
        for _ in range(46):
            start = self.on_screen(Vec2d(rng.uniform(-6, 6), rng.uniform(-3.7, 3.7)))
            scratch = Vector2(self.scale * rng.uniform(0.3, 1), 0).rotate(rng.uniform(-40, 40))
            canvas.line(start - scratch, start + scratch, mix(_ICE, _FROST, 0.3), 1)
        canvas.line(rink.midtop + Vector2(0, 2), rink.midbottom - Vector2(0, 2), paint, self.scale * 0.08)
        canvas.disc(rink.center, self.scale * 2, None, border=paint, width=round(self.scale * 0.08))
        for team in Team:
            self._paint_end(canvas, team)

    def _paint_end(self, canvas: Canvas, team: Team) -> None:
        size = (GOAL_DEPTH * self.scale, 2 * self.game.mouth(team) * self.scale)
        goal = centred(size, self.on_screen(Vec2d(-team * (HALF_LENGTH + GOAL_DEPTH / 2), 0)))
        pygame.draw.rect(canvas.surface, mix(_COLOURS[team], OUTLINE, 0.7), goal)
        canvas.box(goal, None, 0, border=_COLOURS[team], width=canvas.px(4))
        canvas.sprite(_emblem(team), goal.center, self.scale)
        canvas.sprite(_emblem(team), self.on_screen(Vec2d(-team * 4.6, 0)), self.scale * 3.4, alpha=0.2)

    def draw(self, canvas: Canvas) -> None:
        self._draw_score(canvas)
        for seat, team in self.game.teams.items():
            canvas.disc(self.position(seat), self.scale * 0.74, _COLOURS[team], border=OUTLINE, width=canvas.px(2))
        gem, velocity = self.place_of(self.game.gem), Vector2(*self.game.gem.velocity)
        for step in range(1, 6):
            behind = gem - velocity * self.scale * 0.025 * step
            canvas.disc(behind, self.scale * (0.5 - 0.07 * step), _FROST, alpha=min(0.25, velocity.length() / 40))
        canvas.glow(gem, self.scale * 2.4, theme.WHITE, 0.4)
        canvas.sprite(art("puck"), gem, self.scale * GEM_RADIUS * 2.1)
        for seat, bean in sorted(self.game.beans.items(), key=lambda item: item[1].position.y):
            self.draw_bean(canvas, seat, bean)
            if self.game.is_facing_off:
                team = self.game.teams[seat]
                self.draw_arrowhead(canvas, self.position(seat), 90 - 90 * team, 0.8, _COLOURS[team])

    def _draw_score(self, canvas: Canvas) -> None:
        plate = centred((self.scale * 6.4, self.scale * 1.5), self.on_screen(Vec2d(0, -HALF_WIDTH - 1.35)))
        canvas.box(plate, theme.INK, plate.h, border=_KERB, width=canvas.px(2))
        canvas.mark(":", plate.center, self.scale)
        for team in Team:
            outwards, size = Vector2(-team * self.scale, 0), self.scale * (1 + 0.5 * self.fading(0.5, "goal", team))
            canvas.sprite(_emblem(team), plate.center + outwards * 2.4, self.scale * 1.1)
            canvas.mark(str(self.game.goals[team]), plate.center + outwards, size, _COLOURS[team])
