"""Beans seen from above, for the minigames in which they collide."""

from pygame import Vector2
from pymunk import Body, Vec2d

from boardgames.engine.rules import Seat
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.rules.arena import BEAN_RADIUS, Bumped
from boardgames.games.bean_bandits.minigames.view import sounds
from boardgames.games.bean_bandits.minigames.view.boards.minigame_view import G, MinigameView
from boardgames.games.bean_bandits.minigames.view.scenery import DUST, OUTLINE, Torch, draw_polygon
from boardgames.games.bean_bandits.view.dungeon.board_art import bandit_art
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.theme import Colour, mix

BANDIT_SIZE = 1.3
_SOFTEST_BUMP = 0.6


class ArenaView(MinigameView[G]):
    head_height = 0.9
    span: float
    """How many bean widths fit across the stage."""

    def layout(self, canvas: Canvas) -> None:
        self.scale = min(self.stage.size) / self.span
        out, along = self.span / 2 + 1.3, self.span * 0.3
        spots = [(a * out, b * along) if canvas.wide else (b * along, a * out) for a in (-1, 1) for b in (-1, 1)]
        torches = [Torch(self.on_screen(Vec2d(*spot)), self.scale * 1.4) for spot in spots]
        self.torches = [
            torch for torch in torches if self.stage.inflate(-torch.size, -torch.size).collidepoint(torch.pos)
        ]

    def on_screen(self, point: Vec2d) -> Vector2:
        return self.stage.center + Vector2(point.x, point.y) * self.scale

    def place_of(self, body: Body) -> Vector2:
        return self.on_screen(body.position + body.velocity * self.lead)

    def show_bump(self, bump: Bumped) -> None:
        if bump.impulse < _SOFTEST_BUMP:
            return
        force, at = min(1, bump.impulse / 6), self.on_screen(bump.at)
        self.sound(sounds.BUMP, *bump.seats, loudness=0.3 + 0.7 * force)
        self.effects.burst(at, self.scale * (0.5 + 0.7 * force), DUST, theme.GOLD, count=round(3 + 12 * force))
        if len(bump.seats) > 1 and force > 0.3:
            self.effects.ring(at, self.scale * 1.1, theme.TEXT, 0.25)
            for seat in bump.seats:
                self.stamp("bump", seat)

    def draw_bean(self, canvas: Canvas, seat: Seat, body: Body) -> None:
        """A bandit on a disc of the size that really collides."""
        centre, colour = self.place_of(body), GAME.colour_of(seat)
        canvas.glow(centre + Vector2(0.1, 0.15) * self.scale, self.scale * 1.7, theme.BLACK, 0.7)
        rim = max(2, round(self.scale * 0.07))
        canvas.disc(centre, self.scale * BEAN_RADIUS, mix(colour, OUTLINE, 0.6), border=colour, width=rim)
        hit = self.fading(0.2, "bump", seat)
        waddle = self.wave(4, seat) * min(1, body.velocity.length / 3)
        canvas.sprite(
            bandit_art(seat),
            centre - Vector2(0, self.scale * (0.24 + 0.05 * abs(waddle))),
            self.scale * BANDIT_SIZE,
            scale=1 + 0.16 * hit,
            angle=max(-18, min(18, body.velocity.x * 4)) + 4 * waddle,
            flash=hit * 0.6,
        )

    def draw_arrowhead(self, canvas: Canvas, centre: Vector2, angle: float, size: float, colour: Colour) -> None:
        """Just outside a bean, pointing away from it."""
        shape = [(1, 0), (0, 0.55), (0.22, 0), (0, -0.55)]
        centre, angle = round(centre), round(angle / 2) * 2  # So that the same few pictures come round again.
        corners = [centre + Vector2(0.72 + x * size, y * size).rotate(angle) * self.scale for x, y in shape]
        draw_polygon(canvas, corners, colour, self.scale * 0.045)
