"""What a die looks like, and the pictures painted on its faces."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Final, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2

from boardgames.physics.rotations import turned
from boardgames.physics.solids import Face, Solid, solid_of
from boardgames.ui.drawing import shapes, surfaces, text, theme
from boardgames.ui.drawing.theme import Colour

_PIPS: Final = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(x, y) for x in (-1, 1) for y in (-1, 1)],
    5: [(0, 0)] + [(x, y) for x in (-1, 1) for y in (-1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


class DieStyle(NamedTuple):
    sides: int = 6
    colours: tuple[Colour, ...] = ((244, 236, 218),)
    """Shared out among the results, lowest first: two colours give a low half and a high half."""
    badges: tuple[str, ...] = ()
    """Sprites, shared out likewise. A locked die takes its result's colour all over, and wears its badge."""
    ink: Colour = (44, 34, 40)
    has_pips: bool = True
    """On a cube. Other solids always have numerals."""
    numerals: tuple[int, ...] = ()
    """What each face shows, if not its own number."""
    is_bold: bool = False
    """A locked die shows its result in one large numeral, which reads from across a room."""

    def numeral_of(self, number: int) -> int:
        return self.numerals[number - 1] if self.numerals else number

    def colour_of(self, number: int) -> Colour:
        return self.colours[(number - 1) * len(self.colours) // self.sides]

    def badge_of(self, number: int) -> str | None:
        return self.badges[(number - 1) * len(self.badges) // self.sides] if self.badges else None


def hull(points: Iterable[tuple[float, float]]) -> list[Vector2]:
    """The convex outline, anticlockwise when y points up."""
    ordered = [Vector2(point) for point in sorted(points)]
    outline: list[Vector2] = []
    for sweep in (ordered, ordered[::-1]):
        half: list[Vector2] = []
        for point in sweep:
            while len(half) > 1 and (half[-1] - half[-2]).cross(point - half[-2]) <= 1e-6:
                half.pop()
            half.append(point)
        outline += half[:-1]
    return outline


@lru_cache(maxsize=16)
def face_pictures(style: DieStyle, size: int, result: int | None) -> NDArray[np.uint8]:
    """Indexed by face, y, x and channel. Each shows its face upright, from -reach to reach.

    Once there is a result, every face takes its colour and the other numerals fade.
    """
    solid = solid_of(style.sides)
    pictures = []
    for number, face in enumerate(solid.faces, start=1):
        picture = surfaces.opaque((size, size))
        picture.fill(style.colour_of(result or number))
        if style.sides == 4:
            _paint_tips(picture, style, solid, face, result)
        else:
            _paint_middle(picture, style, number, result)
        pictures.append(np.frombuffer(pygame.image.tobytes(picture, "RGB"), np.uint8).reshape(size, size, 3))
    return np.stack(pictures)


def _on_picture(solid: Solid, face: Face, size: int) -> list[tuple[float, float]]:
    flat = (turned(corner, face.upright) for corner in face.corners)
    return [((1 + x / solid.reach) * size / 2, (1 - y / solid.reach) * size / 2) for x, y, _ in flat]


@cache
def _roomiest_spot(sides: int, number: int) -> tuple[Vector2, float]:
    """The centre and radius of the largest circle on a face, in a picture 1 wide."""
    solid = solid_of(sides)
    outline = [point / 64 for point in hull(_on_picture(solid, solid.faces[number - 1], 64))]
    edges = [(start, (end - start).normalize()) for start, end in zip(outline, outline[1:] + outline[:1], strict=True)]

    def room_at(point: Vector2) -> float:
        return min(along.cross(point - start) for start, along in edges)

    centre = max((Vector2(0.5, step / 128) for step in range(32, 97)), key=room_at)
    return centre, room_at(centre)


def _paint_middle(picture: Surface, style: DieStyle, number: int, result: int | None) -> None:
    centre, room = _roomiest_spot(style.sides, number)
    centre, room = centre * picture.width, room * picture.width
    if style.sides == 6 and style.has_pips:
        pip = shapes.disc(round(room * (0.56 if number == 1 else 0.39)), style.ink, None, 0, 255)
        for place in _PIPS[number]:
            picture.blit(pip, pip.get_rect(center=centre + Vector2(place) * room * 0.5))
    else:
        shown = style.numeral_of(number)
        words = f"{shown}." if shown in (6, 9) and style.sides > 8 else str(shown)
        _write(picture, words, centre, room * (1.65 if shown < 10 else 1.35), _ink(style, number, result), 0)


def _paint_tips(picture: Surface, style: DieStyle, solid: Solid, face: Face, result: int | None) -> None:
    """As on a real d4, each corner bears the result of landing with that corner on top."""
    middle = Vector2(picture.size) / 2
    for corner, point in zip(face.corners, _on_picture(solid, face, picture.width), strict=True):
        number = next(index for index, other in enumerate(solid.faces, start=1) if corner not in other.corners)
        spoke = point - middle
        third = [middle, middle + spoke.rotate(-60) * 2, middle + spoke * 2, middle + spoke.rotate(60) * 2]
        pygame.draw.polygon(picture, style.colour_of(result or number), third)
        angle = math.degrees(math.atan2(-spoke.x, -spoke.y))
        words = str(style.numeral_of(number))
        _write(picture, words, middle + spoke * 0.4, spoke.length() * 0.56, _ink(style, number, result), angle)


def _ink(style: DieStyle, number: int, result: int | None) -> Colour:
    if result is None or result == number:
        return style.ink
    return theme.mix(style.colour_of(result), style.ink, 0.18)


def _write(picture: Surface, words: str, centre: Vector2, height: float, ink: Colour, angle: float) -> None:
    letters = text.render(words, "display", max(8, round(height * 2)), ink)
    letters = pygame.transform.rotozoom(letters.subsurface(letters.get_bounding_rect()), angle, 1)
    letters = pygame.transform.smoothscale_by(letters, 0.5)
    picture.blit(letters, letters.get_rect(center=centre))
