"""How pieces move, fire, take hits and blow up."""

from dataclasses import dataclass
from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from boardgames.engine.grid import Cell
from boardgames.games.laser_chess.pieces import MACHINE, Kind
from boardgames.games.laser_chess.state import Attacked, Hit, Moved
from boardgames.games.laser_chess.view import sounds
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS
from boardgames.games.laser_chess.view.tokens import PieceToken
from boardgames.ui.audio import sounds as shared_sounds
from boardgames.ui.audio.sounds import Sound
from boardgames.ui.drawing import surfaces, theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import Script, Tween, ease_in, ease_out, shudder, there_and_back, together, tween
from boardgames.ui.feedback import Feedback

_FIRE: Final = ((255, 214, 120), (255, 140, 60), (255, 255, 235), (110, 116, 130))
_FACING: Final = {"grunt": 1, "tank": 1, "sniper": 1, "bulwark": 1, "sentry": -1}
"""Which way the sprites that are drawn in profile look."""


class _Gait(NamedTuple):
    sound: Sound
    hop: float = 0
    tilt: float = 0
    lands_hard: bool = False


_LEAP: Final = _Gait(sounds.JETS, hop=2.6, tilt=12, lands_hard=True)
_WALK: Final = _Gait(sounds.STEP, hop=0.5, tilt=6)
_GAITS: Final = {
    "tank": _Gait(sounds.TREADS, tilt=-5),
    "drone": _Gait(sounds.HOVER, hop=0.7),
    "dreadnought": _Gait(sounds.STOMP, hop=0.9, lands_hard=True),
    "bulwark": _Gait(sounds.STOMP, hop=0.5, lands_hard=True),
    "command": _Gait(sounds.SERVO, tilt=-7),
}


@dataclass
class _Beam:
    start: Vector2
    end: Vector2
    colour: Colour
    width: float
    strength: float = 1


class Animation:
    board: BoardLayout

    def __init__(self, feedback: Feedback) -> None:
        self.tokens: dict[Cell, PieceToken] = {}
        self.pace = 1.0
        """Scales every duration, so that a large army's turn does not drag."""
        self._feedback = feedback
        self._beams: list[_Beam] = []

    def reset(self, tokens: dict[Cell, PieceToken]) -> None:
        self.tokens, self._beams = tokens, []

    def settle(self, moved: Moved, released_at: Vector2) -> Script:
        token = self.tokens[moved.end] = self.tokens.pop(moved.start)
        self._feedback.sound(shared_sounds.PLACE)
        yield token.settle(released_at, self.board.place(moved.end), 0.09)

    def travel(self, moved: Moved) -> Script:
        token = self.tokens[moved.end] = self.tokens.pop(moved.start)
        kind, end = moved.piece.kind, self.board.place(moved.end)
        gait = _LEAP if kind.spec.move and kind.spec.move.directions == "knight" else _GAITS.get(kind.sprite, _WALK)
        way = self._face(token, end)
        seconds = (0.34 if gait is _LEAP else theme.SLIDE) * self.pace
        self._feedback.sound(gait.sound)
        yield together(
            tween(token, seconds, place=end),
            tween(token, seconds, there_and_back, lift=gait.hop, angle=gait.tilt * way),
        )
        if gait.lands_hard:
            feet = self.board.to_pixels(end + Vector2(0, 0.3))
            self._feedback.effects.burst(feet, self.board.side * 0.45, theme.MUTED, theme.DISABLED, count=10)

    def attack(self, attacked: Attacked, hits: list[Hit]) -> Script:
        token, kind = self.tokens[attacked.cell], attacked.piece.kind
        ends = [self.board.place(target) for target in attacked.targets]
        self._face(token, ends[0])
        if kind.hits_all:
            yield tween(token, 0.17 * self.pace, ease_out, lift=1.8, flash=0.5)
            yield tween(token, 0.07 * self.pace, ease_in, lift=0, flash=0)
            self._feedback.effects.ring(
                self.board.centre(attacked.cell), self.board.side * 1.5, SIDE_COLOURS[kind.seat]
            )
        else:
            yield tween(token, 0.13 * self.pace, flash=0.6, scale=1.08)
            token.flash, token.scale = 0, 1
        self._feedback.sound(_weapon_sound(kind))
        width = 0.05 + 0.025 * min(kind.power, 3)
        muzzles = [token.place + (end - token.place).normalize() * 0.3 for end in ends]
        self._beams = [_Beam(muzzle, muzzle, SIDE_COLOURS[kind.seat], width) for muzzle in muzzles]
        yield together(*(tween(beam, 0.06, ease_in, end=end) for beam, end in zip(self._beams, ends, strict=True)))

        seconds = 0.32 * self.pace
        recoil = token.place + (token.place - ends[0]).normalize() * (0 if kind.hits_all else 0.12)
        yield together(
            tween(token, seconds * 0.6, there_and_back, place=recoil),
            *(tween(beam, seconds, ease_in, strength=0) for beam in self._beams),
            *(self._strike(hit, seconds) for hit in hits),
        )
        self._beams = []

    def _strike(self, hit: Hit, seconds: float) -> Tween:
        token, side, effects = self.tokens[hit.cell], self.board.side, self._feedback.effects
        centre, power = self.board.centre(hit.cell), hit.attacker.kind.power
        token.piece, token.flash = hit.victim._replace(hp=max(0, hit.victim.hp - power)), 1
        effects.rise(f"-{power}", centre, side * 0.42, theme.GOLD)
        self._feedback.sound(sounds.EXPLOSION if hit.destroys else sounds.HIT)
        if hit.destroys:
            effects.burst(centre, side * 1.1, *_FIRE, SIDE_COLOURS[hit.victim.kind.seat], count=40, gravity=1.5)
            effects.ring(centre, side * 0.85, _FIRE[0])
            return tween(token, seconds * 1.2, ease_in, alpha=0, scale=1.3, angle=21)
        effects.burst(centre, side * 0.6, *_FIRE[:3], count=14)
        shake = tween(token, seconds, shudder, place=token.place + Vector2(0.1, 0))
        return together(shake, tween(token, seconds, flash=0))

    def _face(self, token: PieceToken, towards: Vector2) -> int:
        way = (towards.x > token.place.x) - (towards.x < token.place.x)
        token.flip = way * _FACING.get(token.piece.kind.sprite, 0) < 0
        return way

    def draw_beams(self, canvas: Canvas) -> None:
        for beam in self._beams:
            start, end = self.board.to_pixels(beam.start), self.board.to_pixels(beam.end)
            width = beam.width * self.board.side * beam.strength
            _add_light(canvas.surface, start, end, beam.colour, width)
            for point, size in ((start, 0.7), (end, 1.1)):
                canvas.glow(point, self.board.side * size, theme.mix(beam.colour, theme.WHITE, 0.5), beam.strength)


def _weapon_sound(kind: Kind) -> Sound:
    if kind.hits_all:
        return sounds.SHOCKWAVE
    return sounds.MACHINE_SHOT if kind.seat == MACHINE else sounds.HEAVY_SHOT if kind.power > 1 else sounds.LIGHT_SHOT


def _add_light(surface: Surface, start: Vector2, end: Vector2, colour: Colour, width: float) -> None:
    """Nested lines, added to the picture rather than laid over it, make the glow."""
    if width < 1 or start == end:
        return
    bounds = Rect(start, (1, 1)).union(Rect(end, (1, 1))).inflate(width * 5, width * 5)
    light = surfaces.opaque(bounds.size)
    ends = start - bounds.topleft, end - bounds.topleft
    for spread, brightness in ((3.6, 0.08), (2.7, 0.18), (1.9, 0.38), (1.2, 0.9)):
        pygame.draw.aaline(light, theme.mix(theme.BLACK, colour, brightness), *ends, round(width * spread))
    pygame.draw.aaline(light, theme.WHITE, *ends, max(1, round(width * 0.5)))
    surface.blit(light, bounds, special_flags=pygame.BLEND_RGB_ADD)
