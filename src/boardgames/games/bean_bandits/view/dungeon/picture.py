"""The dungeon as it looks just now. `show` sets it to a position; scripts then tween its parts."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Final

import pygame
from pygame import Rect, Surface, Vector2

from boardgames.engine.bitboards import cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.dungeon import SIDES, Doors, Tile, turned
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.state import REVEALING, Phase, Position
from boardgames.games.bean_bandits.view.dungeon import board_art
from boardgames.games.bean_bandits.view.dungeon.board_art import FIRELIGHT, GEM_LIGHT, art, bandit_art
from boardgames.games.bean_bandits.view.dungeon.camera import Camera
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.board import Token
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred
from boardgames.ui.drawing.sprites import Sprite

BANDIT_SIZE: Final = 0.76
CHEST: Final = Vector2(0.27, -0.27)
"""From a home's centre."""
UP_THE_LADDER: Final = Vector2(0, -0.55)

_MADE_IN_A_FRAME: Final = 3
_DAYLIGHT: Final = (255, 244, 200)
_HUDDLES: Final = {
    1: ((0, -0.03),),
    2: ((-0.23, -0.03), (0.23, 0.03)),
    3: ((0, -0.24), (-0.26, 0.16), (0.26, 0.16)),
    4: ((-0.22, -0.26), (0.26, -0.26), (-0.26, 0.18), (0.22, 0.18)),
}


@dataclass(eq=False)
class BanditToken(Token):
    bag: int = 0
    stash: int = 0
    has_lantern: bool = False
    is_guarded: bool = False
    is_slowed: bool = False


@dataclass(eq=False)
class DrawnRoom:
    """A room that has been drawn but not yet laid."""

    cell: Cell
    entered_from: Cell
    kind: str
    unturned: Doors
    quarters: int = 0
    """Clockwise. Never wrapped round, so that the picture turns the way that the hand did."""
    face_up: float = 1
    """From -1, its back, through 0, edge on, to 1."""
    lift: float = 1

    @property
    def doors(self) -> Doors:
        return turned(self.unturned, self.quarters)

    def turn_to(self, doors: Doors) -> None:
        self.quarters += next(turn for turn in (0, 1, -1, 2) if turned(self.doors, turn) == doors)


class DungeonPicture:
    def __init__(self, rules: BanditMoves, sprite: Callable[[str], Sprite]) -> None:
        self.rules = rules
        self.camera = Camera(rules.grid)
        self._sprite = sprite
        self.drawn: DrawnRoom | None = None
        self._floor_side = 0
        self._sharpening: tuple[int, Iterator[object]] = 0, iter(())
        self.show(rules.start())

    def show(self, state: Position) -> None:
        self.tiles = dict(state.tiles)
        self.gems = set(cells_of(state.gems))
        self.frontier = list(cells_of(state.frontier)) if state.has_tiles_left else []
        self.standing = {seat: bandit.at for seat, bandit in enumerate(state.bandits, start=1)}
        self.bandits = {
            seat: BanditToken(bandit_art(seat), place, scale=scale, has_lantern=seat in state.lanterns)
            for seat, (place, scale) in self.huddles(self.standing).items()
        }
        for token, bandit in zip(self.bandits.values(), state.bandits, strict=True):
            token.bag, token.stash = bandit.bag, bandit.stash
            token.is_guarded, token.is_slowed = bandit.guarded, bool(bandit.slowed)
        self.opened = [bandit.opened for bandit in state.bandits]
        self.props: list[Token] = []
        """Passing things: a gem in flight, a trap's spikes."""
        self.ladder: Token | None = None
        self.camera.shake = Vector2()
        if state.phase in REVEALING:
            self.bandits[state.seat].place = self.doorway(state.bandit.at, state.target)
        if state.phase is not Phase.ROTATE:
            self.drawn = None
        elif not self.drawn or (self.drawn.cell, self.drawn.kind) != (state.target, state.drawn):
            self.drawn = DrawnRoom(state.target, state.bandit.at, state.drawn, self.rules.rotations(state)[0])
        else:
            self.drawn.face_up = self.drawn.lift = 1
        if state.outcome and state.bandit.stash >= self.rules.level.gems_to_win:
            self.ladder = Token(art("ladder"), self.camera.place(state.bandit.at))
            self.bandits[state.seat].place = self.ladder.place + UP_THE_LADDER

    def huddles(self, standing: Mapping[Seat, Cell]) -> dict[Seat, tuple[Vector2, float]]:
        """Each bandit's place and scale, so that those who share a tile can all be seen."""
        found = {}
        for seat, cell in standing.items():
            company = [other for other in standing if standing[other] == cell]
            offset = _HUDDLES[len(company)][company.index(seat)]
            found[seat] = (self.camera.place(cell) + offset, 1 if len(company) == 1 else 0.9 - 0.06 * len(company))
        return found

    def rect_of_bandit(self, seat: Seat) -> Rect:
        token = self.bandits[seat]
        side = round(self.camera.side * BANDIT_SIZE * token.scale)
        return centred((side, side), self.camera.to_pixels(token.place))

    def item_art(self, name: str) -> Sprite:
        return self._sprite(self.rules.items[name].sprite)

    def doorway(self, cell: Cell, towards: Cell) -> Vector2:
        return self.camera.place(cell).lerp(self.camera.place(towards), 0.17)

    def room(self, tile: Tile, side: int, cell: Cell | None = None) -> Surface:
        """One that lies on a cell is furnished, and its doors that lead nowhere are boarded up."""
        sprite = self._sprite(str(self.rules.level.rooms[tile.kind].sprite))
        if cell is None:
            return board_art.room_picture(tile.kind, sprite, tile.doors, side)
        blocked = self.rules.dungeon.dead_doors(self.tiles, cell)
        return board_art.room_picture(tile.kind, sprite, tile.doors, side, f"{tile.kind}/{cell}", blocked)

    @property
    def floor_side(self) -> int:
        """The size of the floor's pictures. During a zoom the old ones are stretched, until the new are all made."""
        return self._floor_side if self._floor_side and self.camera.side != self.camera.sharp else self.camera.sharp

    def sharpen(self) -> None:
        """Makes a few of the pictures that a zoom will end on. All in one frame would be a jolt."""
        side = self.camera.sharp
        if self.floor_side != side and self._sharpening[0] != side:
            self._sharpening = side, self._pictures_at(side)
        if self.floor_side == side or not list(islice(self._sharpening[1], _MADE_IN_A_FRAME)):
            self._floor_side, self._sharpening = side, (0, iter(()))

    def _pictures_at(self, side: int) -> Iterator[object]:
        yield from board_art.floor_parts(side)
        for cell in self.camera.cells_in_sight():
            if cell in self.tiles:
                yield self.room(self.tiles[cell], side, cell)

    # Drawing, from the ground up.

    def draw_floor(self, canvas: Canvas) -> None:
        camera, dungeon = self.camera, self.rules.dungeon
        visible = camera.cells_in_sight()
        for cell in visible:
            if cell not in self.tiles:
                board_art.draw_ground(canvas, camera, cell in dungeon.rock, cell, self.floor_side)
        board_art.draw_rim(canvas, camera)
        for cell in self.frontier:
            for _, there, back in dungeon.links[cell]:
                if there in self.tiles and self.tiles[there].doors & back:
                    spill = camera.centre(cell).lerp(camera.centre(there), 0.5)
                    canvas.glow(spill, camera.sharp * 1.15, FIRELIGHT, 0.42)
        for cell, rect in visible.items():
            if cell in self.tiles:
                board_art.lay(canvas, self.room(self.tiles[cell], self.floor_side, cell), rect)
                self._draw_effect(canvas, cell, self.tiles[cell].kind)
        for seat, home in enumerate(self.rules.homes, start=1):
            self._draw_home(canvas, seat, home)
        for cell in self.gems:
            canvas.glow(camera.centre(cell), camera.sharp * 1.1, GEM_LIGHT, 0.6)
            self._put(canvas, art("gem"), camera.centre(cell), 0.42)

    def _draw_effect(self, canvas: Canvas, cell: Cell, kind: str) -> None:
        """The steps that a room gives or takes; for a chest, a dot for each bandit who may still open it."""
        camera = self.camera
        if change := self.rules.step_changes.get(kind):
            corner = camera.centre(cell) + Vector2(0.26, -0.28) * camera.side
            canvas.mark(f"{change:+}", corner, camera.sharp * 0.28, theme.GOOD if change > 0 else theme.BAD)
        elif kind in self.rules.chests:
            for index, opened in enumerate(self.opened):
                dot = camera.centre(cell) + Vector2((index - (len(self.opened) - 1) / 2) * 0.15, 0.3) * camera.side
                fill = theme.INK if opened >> cell & 1 else GAME.colour_of(index + 1)
                canvas.disc(dot, camera.sharp * 0.065, fill, border=theme.INK, width=max(1, camera.sharp // 60))

    def _draw_home(self, canvas: Canvas, seat: Seat, home: Cell) -> None:
        camera, colour = self.camera, GAME.colour_of(seat)
        centre, rug = camera.centre(home), theme.mix(colour, theme.INK, 0.45)
        canvas.disc(centre, self._stepped_side * 0.28, rug, border=colour, width=max(2, camera.sharp // 28))
        canvas.icon("home", centre, camera.sharp * 0.3, colour)
        chest = centre + CHEST * camera.side
        self._put(canvas, art("chest"), chest, 0.28)
        self._draw_gems(canvas, chest + Vector2(0, -0.13) * camera.side, self.bandits[seat].stash)

    def draw_drawn_room(self, canvas: Canvas) -> None:
        if not (room := self.drawn):
            return
        camera = self.camera
        centre, side = camera.centre(room.cell), camera.side * (1 + 0.06 * room.lift)
        if room.face_up < 0:
            face = sprites.load(art("tile-back"), (camera.sharp, camera.sharp))
        else:
            face = self.room(Tile(room.kind, room.unturned), camera.sharp).convert_alpha()
        size = (max(1, round(side * abs(room.face_up))), round(side * (1.15 - 0.15 * abs(room.face_up))))
        face = pygame.transform.smoothscale(face, size)
        angle = 90 * canvas.follow(("turn", room.cell), room.quarters)
        turn = pygame.transform.rotozoom(face, -angle, 1) if angle % 90 else pygame.transform.rotate(face, -angle)
        canvas.glow(centre + Vector2(0.06, 0.1) * camera.side, camera.sharp * 2, theme.BLACK, min(1, room.lift))
        canvas.blit(turn, centre)
        for quarter, door in enumerate(SIDES if room.face_up == 1 else ()):
            if room.unturned & door:
                way = angle + 90 * quarter
                place = centre + Vector2(0, -0.4 * side).rotate(way)
                canvas.sprite(art("door-arrow"), place, camera.sharp * 0.28, angle=way)

    def draw_ladder(self, canvas: Canvas) -> None:
        if self.ladder:
            foot, length = self.camera.to_pixels(self.ladder.place), round(self.camera.sharp * 0.6)
            with canvas.clipped(Rect(0, 0, canvas.rect.w, foot.y + length * 0.7)):
                canvas.glow(foot - (0, length * 4), (length * 3.4, length * 11), _DAYLIGHT, 0.6)
            canvas.glow(foot, length * 3, _DAYLIGHT, 0.6)
            for y in range(round(foot.y), self.camera.area.top - length, -length):
                canvas.sprite(self.ladder.sprite, (foot.x, y), length)

    def draw_bandit(self, canvas: Canvas, seat: Seat, pose: Pose) -> None:
        token, camera, size = self.bandits[seat], self.camera, self._stepped_side * BANDIT_SIZE
        centre = token.draw(canvas, pose, size)
        if token.is_slowed:
            self._put(canvas, art("goo"), centre + Vector2(0, 0.36) * size * token.scale, 0.7 * token.scale)
        if token.is_guarded:
            self._put(canvas, art("bubble"), centre, 0.95 * token.scale)
        if token.has_lantern:
            hand = centre + Vector2(-0.42, 0.16) * size * token.scale
            canvas.glow(hand, camera.sharp * 0.9, FIRELIGHT, 0.6)
            self._put(canvas, art("lantern"), hand, 0.3)
        if token.bag:
            hand = centre + Vector2(0.4, 0.28) * size * token.scale
            self._put(canvas, art("bag"), hand, 0.28)
            self._draw_gems(canvas, hand + Vector2(0, 0.02) * camera.side, token.bag)

    def draw_props(self, canvas: Canvas) -> None:
        for prop in self.props:
            centre = self.camera.to_pixels(prop.place - (0, prop.lift))
            if prop.sprite == art("gem"):
                canvas.glow(centre, self.camera.sharp, GEM_LIGHT, 0.6 * prop.alpha)
            size = self.camera.sharp * 0.5
            canvas.sprite(prop.sprite, centre, size, scale=prop.scale, angle=prop.angle, alpha=prop.alpha)

    def _draw_gems(self, canvas: Canvas, centre: Vector2, count: int) -> None:
        """A few are drawn one by one; more get a number."""
        shown = count if count <= 3 else 1
        for index in range(shown):
            across = (index - (shown - 1) / 2) * self.camera.side * 0.13
            self._put(canvas, art("gem"), centre + Vector2(across, 0), 0.21)
        if shown < count:
            canvas.mark(str(count), centre + Vector2(self.camera.side * 0.15, 0), self.camera.sharp * 0.2)

    @property
    def _stepped_side(self) -> float:
        """The camera's, rounded so that a zoom needs pictures in only a few sizes."""
        return round(self.camera.scale * 12) / 12 * self.camera.sharp

    def _put(self, canvas: Canvas, sprite: Sprite, centre: Vector2, cells: float) -> None:
        canvas.sprite(sprite, centre, self._stepped_side * cells)
