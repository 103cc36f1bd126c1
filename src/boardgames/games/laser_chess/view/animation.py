"""How pieces move, fire, take hits, are pushed, blow up and arrive, and how the ground changes."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from pygame import Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.scenario.world import GroundActed
from boardgames.games.laser_chess.events import Attacked, Exploded, Hit, Hurt, Moved, Placed, Pushed
from boardgames.games.laser_chess.pieces import MACHINE, Kind
from boardgames.games.laser_chess.view import sounds
from boardgames.games.laser_chess.view.beams import Beam
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS
from boardgames.games.laser_chess.view.tokens import PieceToken
from boardgames.ui.audio import sounds as shared_sounds
from boardgames.ui.audio.sounds import Sound
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import BoardLayout, Token
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import (
    Script,
    Tween,
    ease_in,
    ease_out,
    linear,
    overshoot,
    shudder,
    there_and_back,
    together,
    tween,
    wait,
)
from boardgames.ui.feedback import Feedback

_FIRE: Final = ((255, 214, 120), (255, 140, 60), (255, 255, 235), (110, 116, 130))
_FACING: Final = {"grunt": 1, "tank": 1, "sniper": 1, "bulwark": 1, "ram": 1, "sentry": -1} | dict.fromkeys(
    ("lancer", "harpoon", "docker", "digger"), 1
)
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
    **dict.fromkeys(("ram", "harpoon", "docker", "digger"), _Gait(sounds.TREADS, tilt=-5)),
    "tortoise": _Gait(sounds.STOMP, hop=0.3),
    "keeper": _Gait(sounds.SERVO, tilt=-7),
    "drone": _Gait(sounds.HOVER, hop=0.7),
    "dreadnought": _Gait(sounds.STOMP, hop=0.9, lands_hard=True),
    "bulwark": _Gait(sounds.STOMP, hop=0.5, lands_hard=True),
    "command": _Gait(sounds.SERVO, tilt=-7),
}


class Animation:
    board: BoardLayout

    def __init__(self, feedback: Feedback) -> None:
        self.tokens: dict[Cell, PieceToken] = {}
        self.pace = 1.0
        """Scales every duration, so that a large army's turn does not drag."""
        self._feedback = feedback
        self.beams: list[Beam] = []
        self.ground: dict[Cell, Sprite] = {}
        self.shifting: list[Token] = []
        """Terrain that is rising or sinking."""

    def reset(self, tokens: dict[Cell, PieceToken], ground: dict[Cell, Sprite]) -> None:
        self.tokens, self.ground, self.beams, self.shifting = tokens, ground, [], []

    def settle(self, moved: Moved, released_at: Vector2) -> Script:
        token = self.tokens[moved.end] = self.tokens.pop(moved.start)
        self._feedback.sound(shared_sounds.PLACE)
        yield token.settle(released_at, self.board.place(moved.end), 0.09)

    def place(self, placed: Placed, released_at: Vector2 | None) -> Script:
        swap = {placed.start: placed.end, placed.end: placed.start}
        self.tokens = {swap.get(cell, cell): token for cell, token in self.tokens.items()}
        if released_at:
            self.tokens[placed.end].place = released_at
        self._feedback.sound(shared_sounds.PLACE)
        yield together(*(tween(self.tokens[c], 0.16, place=self.board.place(c)) for c in swap if c in self.tokens))

    def travel(self, moved: Moved) -> Script:
        token = self.tokens[moved.end] = self.tokens.pop(moved.start)
        kind, end = moved.piece.kind, self.board.place(moved.end)
        move = kind.spec.move
        gait = _LEAP if move and (move.jumps or move.directions == "knight") else _GAITS.get(kind.sprite, _WALK)
        way = self._face(token, end)
        seconds = (0.34 if gait is _LEAP else theme.SLIDE) * self.pace
        self._feedback.sound(gait.sound)
        yield together(
            tween(token, seconds, place=end),
            tween(token, seconds, there_and_back, lift=gait.hop, angle=gait.tilt * way),
        )
        if gait.lands_hard:
            self._dust(moved.end)

    def attack(self, attacked: Attacked, hits: Sequence[Hit]) -> Script:
        token, kind = self.tokens[attacked.cell], attacked.piece.kind
        paths = [[self.board.place(corner) for corner in path] for path in attacked.paths]
        self._face(token, paths[0][1])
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
        self.beams = [
            Beam([start.move_towards(rest[0], 0.3), *rest], SIDE_COLOURS[kind.seat], width) for start, *rest in paths
        ]
        for leg in range(1, max(map(len, paths))):
            if leg > 1:
                self._feedback.sound(sounds.GLINT)
            yield together(*(tween(beam, 0.06 if leg == 1 else 0.09, linear, legs=leg) for beam in self.beams))

        seconds = 0.32 * self.pace
        recoil = token.place + (token.place - paths[0][1]).normalize() * (0 if kind.hits_all else 0.12)
        yield together(
            tween(token, seconds * 0.6, there_and_back, place=recoil),
            *(tween(beam, seconds, ease_in, strength=0) for beam in self.beams),
            *(self._strike(hit.cell, hit.damage) for hit in hits),
        )
        self.beams = []

    def push(self, pushed: Pushed) -> Script:
        token = self.tokens[pushed.end] = self.tokens.pop(pushed.start)
        self._feedback.sound(sounds.SHOVE)
        if pushed.end != pushed.start:
            self._dust(pushed.start)
            yield tween(token, 0.18, ease_out, place=self.board.place(pushed.end))
        else:
            way = Vector2(pushed.direction[0], -pushed.direction[1]).normalize() * (-1 if self.board.flipped else 1)
            yield tween(token, 0.14, there_and_back, place=token.place + way * 0.3)

    def explode(self, exploded: Exploded) -> Script:
        centre, side, effects = self.board.centre(exploded.cell), self.board.side, self._feedback.effects
        self._feedback.sound(sounds.BLAST)
        effects.burst(centre, side * 1.8, *_FIRE, count=60, gravity=0.6)
        for reach, colour in zip((1.2, 1.7), _FIRE, strict=False):
            effects.ring(centre, side * reach, colour, 0.45)
        yield wait(0.1)

    def hurt(self, hurts: Sequence[Hurt]) -> Script:
        if hurts[0].cause == "collision":
            self._feedback.sound(sounds.CRASH)
        yield together(*(self._fall(h.cell) if h.cause == "fall" else self._strike(h.cell, h.damage) for h in hurts))

    def let_ground_act(self, acts: Sequence[GroundActed], is_deadly: bool) -> Script:
        if is_deadly:
            yield together(*(self._fall(act.cell) for act in acts))
            return
        for sound in {sounds.REPAIR if act.change > 0 else sounds.SPARKS for act in acts}:
            self._feedback.sound(sound)
        yield together(*(self._repair(act) if act.change > 0 else self._strike(act.cell, -act.change) for act in acts))
        yield wait(0.2)

    def arrive(self, newcomers: dict[Cell, PieceToken]) -> Script:
        self.tokens |= newcomers
        self._feedback.sound(sounds.ARRIVAL)
        for token in newcomers.values():
            token.lift, token.alpha, token.flash = 7, 0, 1
            self.beams.append(Beam([token.place - (0, 1.2), token.place], SIDE_COLOURS[token.piece.seat], 0.2, 1))
        yield together(*(tween(token, 0.3, ease_in, lift=0, alpha=1) for token in newcomers.values()))
        for cell, token in newcomers.items():
            self._feedback.effects.ring(self.board.centre(cell), self.board.side * 0.8, SIDE_COLOURS[token.piece.seat])
        fading = [tween(beam, 0.3, strength=0) for beam in self.beams]
        yield together(*fading, *(tween(token, 0.3, flash=0) for token in newcomers.values()))
        self.beams = []

    def change_ground(self, changes: dict[Cell, Sprite | None]) -> Script:
        """The old sinks, and the new rises. None is bare deck."""
        place = self.board.place
        self._feedback.sound(sounds.RUMBLE)
        for cell in changes:
            self._dust(cell)
        self.shifting = [Token(self.ground.pop(cell), place(cell)) for cell in changes if cell in self.ground]
        yield together(*(tween(tile, 0.3, ease_in, scale=0.4, alpha=0) for tile in self.shifting))
        risen = {cell: sprite for cell, sprite in changes.items() if sprite}
        self.shifting = [Token(sprite, place(cell), scale=0.3) for cell, sprite in risen.items()]
        yield together(*(tween(tile, 0.3, overshoot, scale=1) for tile in self.shifting))
        self.ground, self.shifting = self.ground | risen, []

    def _strike(self, cell: Cell, damage: int) -> Tween:
        token, side, effects = self.tokens[cell], self.board.side, self._feedback.effects
        centre, seconds = self.board.centre(cell), 0.32 * self.pace
        if not damage and token.piece.kind.armour:
            self._feedback.sound(sounds.GLINT)
            effects.ring(centre, side * 0.6, theme.WHITE)
            return tween(token, seconds, there_and_back, flash=0.5)
        token.piece, token.flash = token.piece._replace(hp=max(0, token.piece.hp - damage)), 1
        self._show_number(cell, -damage, theme.GOLD)
        self._feedback.sound(sounds.HIT if token.piece.hp else sounds.EXPLOSION)
        if not token.piece.hp:
            effects.burst(centre, side * 1.1, *_FIRE, SIDE_COLOURS[token.piece.seat], count=40, gravity=1.5)
            effects.ring(centre, side * 0.85, _FIRE[0])
            return tween(token, seconds * 1.2, ease_in, alpha=0, scale=1.3, angle=21)
        effects.burst(centre, side * 0.6, *_FIRE[:3], count=14)
        shake = tween(token, seconds, shudder, place=token.place + Vector2(0.1, 0))
        return together(shake, tween(token, seconds, flash=0))

    def _repair(self, act: GroundActed) -> Tween:
        token, side = self.tokens[act.cell], self.board.side
        token.piece = token.piece._replace(hp=act.hp)
        self._show_number(act.cell, act.change, theme.GOOD)
        self._feedback.effects.burst(self.board.centre(act.cell), side * 0.5, theme.GOOD, theme.WHITE, gravity=-6)
        return tween(token, 0.35, there_and_back, flash=0.5, scale=1.08)

    def _fall(self, cell: Cell) -> Tween:
        token = self.tokens[cell]
        self._feedback.sound(sounds.FALL)
        return tween(token, 0.55, ease_in, scale=0.15, angle=150, alpha=0, place=token.place + Vector2(0, 0.15))

    def _show_number(self, cell: Cell, change: int, colour: Colour) -> None:
        """It starts low, so that it rises no further than its own square."""
        side = self.board.side
        self._feedback.effects.rise(
            f"{change:+}", self.board.centre(cell) + Vector2(0, side * 0.24), side * 0.4, colour
        )

    def _dust(self, cell: Cell) -> None:
        feet = self.board.to_pixels(self.board.place(cell) + Vector2(0, 0.3))
        self._feedback.effects.burst(feet, self.board.side * 0.45, theme.MUTED, theme.DISABLED, count=10)

    def _face(self, token: PieceToken, towards: Vector2) -> int:
        way = (towards.x > token.place.x) - (towards.x < token.place.x)
        token.flip = way * _FACING.get(token.piece.kind.sprite, 0) < 0
        return way


def _weapon_sound(kind: Kind) -> Sound:
    if kind.hits_all:
        return sounds.SHOCKWAVE
    return sounds.MACHINE_SHOT if kind.seat == MACHINE else sounds.HEAVY_SHOT if kind.power > 1 else sounds.LIGHT_SHOT
