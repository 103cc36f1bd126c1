"""Pictures of rooms, rock and the unexplored dark, and a level's thumbnail."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

import pygame
from pygame import Rect, Surface, Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.dungeon import SIDES, Doors
from boardgames.games.bean_bandits.level import BanditLevel
from boardgames.games.bean_bandits.rooms import START, TRAP, TREASURE
from boardgames.ui.drawing import shapes, sprites, surfaces, theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset
from boardgames.ui.drawing.sprites import Sprite, level_sprite

DARK: Final = (15, 14, 22)
FIRELIGHT: Final = (255, 178, 84)
GEM_LIGHT: Final = (96, 244, 228)
STONE: Final = (75, 71, 94)

_PROPS: Final = {
    "corner": ("barrel", "mushrooms", "moss", "sack", "crate"),
    "hall": ("bones", "puddle", "candles", "moss"),
    "t": ("crate", "mushrooms", "urn", "puddle", "barrel"),
    "cross": ("candles", "urn", "moss", "skull"),
    TREASURE: ("coins", "urn", "candles", "coins"),
    TRAP: ("skull", "bones", "puddle"),
    START: ("sack", "barrel", "crate"),
}
_VARIETIES: Final = 5
_CORNERS: Final = ((0.25, 0.24), (0.75, 0.24), (0.25, 0.74), (0.75, 0.74))

_WALL_SHADOW: Final = (
    '<path d="M13 13H87V19H18V87H13Z" fill="#16131f" fill-opacity="0.28"/>'
    '<rect x="14" y="14" width="72" height="72" fill="none" stroke="#16131f" stroke-opacity="0.2" stroke-width="3"/>'
)
_EARTH: Final = (
    '<rect width="100" height="100" fill="#0f0e16"/><rect x="2" y="2" width="96" height="96" rx="7" fill="#191723"/>'
    '<g transform="rotate({turn} 50 50)" fill="#221f2f"><ellipse cx="27" cy="30" rx="7" ry="4.5"/>'
    '<ellipse cx="38" cy="37" rx="3.5" ry="2.5"/><ellipse cx="72" cy="68" rx="5" ry="3.5"/>'
    '<path d="M62 22L70 30L68 38L76 44" fill="none" stroke="#121019" stroke-width="2"/></g>'
)


def art(name: str) -> str:
    return f"bean-bandits/{name}"


def bandit_art(seat: int) -> str:
    return art(f"bandit-{seat}")


@cached_picture
def room_picture(
    kind: str, sprite: Sprite, doors: Doors, side: int, furnishing: str | None = None, blocked: Doors = 0
) -> Surface:
    """`furnishing` seeds the choice of its props and torch. Without one, the room is bare."""
    picture, size = surfaces.opaque((side, side)), (side, side)
    picture.fill(STONE)
    floor = sprites.load(sprite, size)
    picture.blit(floor, centred(floor.size, picture.get_rect().center))
    picture.blit(shapes.svg(_WALL_SHADOW, size))
    for quarter, door in enumerate(SIDES):
        edge = sprites.load(art("doorway" if doors & door else "wall"), size)
        picture.blit(pygame.transform.rotate(edge, -90 * quarter))
        if blocked & door:
            picture.blit(pygame.transform.rotate(sprites.load(art("doorway-blocked"), size), -90 * quarter))
    if furnishing is not None:
        for decoration, place in _decorations(kind, doors, side, Rng(furnishing)):
            picture.blit(decoration, centred(decoration.size, place * side))
    return picture


def _decorations(kind: str, doors: Doors, side: int, rng: Rng) -> Iterator[tuple[Surface, Vector2]]:
    # A home needs its other corners for the stash.
    corners = _CORNERS[:1] if kind == START else rng.shuffled(_CORNERS)[: 1 + rng.below(2)]
    props = rng.shuffled(_PROPS.get(kind, _PROPS["corner"]))
    for corner, prop in zip(corners, props, strict=False):
        yield sprites.load(art(f"prop-{prop}"), (round(side * 0.23),) * 2), Vector2(corner)
    quarter = rng.below(len(SIDES))
    if not doors & SIDES[quarter]:
        sconce = Vector2(0.5, 0.5) + Vector2(0, -0.385).rotate(90 * quarter)
        yield shapes.glow((round(side * 1.1),) * 2, FIRELIGHT, 130), sconce
        yield sprites.load(art("torch"), (round(side * 0.22),) * 2), sconce


@cached_picture
def ground_picture(is_rock: bool, variety: int, side: int) -> Surface:
    picture = surfaces.opaque_copy(shapes.svg(_EARTH.format(turn=variety * 67), (side, side)))
    if is_rock:
        picture.fill(DARK)
        picture.blit(pygame.transform.flip(sprites.load(art("rock"), (side, side)), variety % 2 == 1, False))
    return picture


_stretched = lru_cache(maxsize=12)(pygame.transform.scale)
"""The unexplored cells are a few pictures many times over."""


def lay(canvas: Canvas, picture: Surface, rect: Rect) -> None:
    """Stretches a cell's picture while the view is between two sizes."""
    canvas.place(picture if picture.size == rect.size else _stretched(picture, rect.size), rect)


def draw_ground(canvas: Canvas, board: BoardLayout, is_rock: bool, cell: Cell, side: int) -> None:
    lay(canvas, ground_picture(is_rock, cell * cell // 3 % _VARIETIES, side), board.rect_of(cell))


def floor_parts(side: int) -> Iterator[Surface]:
    """The pictures that most cells share, made one by one."""
    yield from (sprites.load(art(name), (side, side)) for name in ("wall", "doorway", "doorway-blocked"))
    yield from (ground_picture(False, variety, side) for variety in range(_VARIETIES))


def draw_rim(canvas: Canvas, board: BoardLayout) -> None:
    width = max(1, board.side // 16)
    canvas.block(STONE, inset(board.rect, -width), width, width * 2)


def draw_preview(canvas: Canvas, rect: Rect, level: BanditLevel) -> None:
    dungeon, tiles = level.dungeon(), level.start_tiles()
    board = BoardLayout(dungeon.grid, rect, 0.15)
    for cell in dungeon.grid.cells:
        draw_ground(canvas, board, cell in dungeon.rock, cell, board.side)
    draw_rim(canvas, board)
    middle = sum(map(board.centre, tiles), Vector2()) / len(tiles)
    with canvas.clipped(board.rect):
        canvas.glow(middle, board.side * 13, theme.mix(FIRELIGHT, theme.BAD, 0.2), 0.4)
    for cell, tile in level.first_tiles().items():
        sprite = level_sprite(level.game, str(level.rooms[tile.kind].sprite), canvas.level_folder)
        lay(canvas, room_picture(tile.kind, sprite, tile.doors, board.side), board.rect_of(cell))
        if tile.kind == TREASURE:
            canvas.sprite(art("gem"), board.centre(cell), board.side * 0.6)
    for seat, cell in enumerate(tiles, start=1):
        canvas.sprite(bandit_art(seat), board.centre(cell), board.side * 1.1)
