"""Sprites, rasterised at the size at which they are shown."""

import io
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from boardgames.storage.folders import SPRITES, sprite_file
from boardgames.ui.cache import cached_picture
from boardgames.ui.shapes import Size, round_corners
from boardgames.ui.theme import Colour


class Recoloured(NamedTuple):
    """One SVG in another side's colours. A PNG stays as it is."""

    sprite: str | Path
    swaps: tuple[tuple[str, str], ...]
    """Pairs of hex colours, old and new."""


Sprite = str | Path | Recoloured
"""A bundled sprite, as "folder/name", or a player's own file."""

UNKNOWN = "ui/unknown"


def level_sprite(game_id: str, name: str, level_folder: Path | None) -> str | Path:
    """Looks on disk, so keep the result. A save outlives its level's own pictures, hence the stand-in."""
    path = sprite_file(game_id, name, level_folder)
    if path and path.is_relative_to(SPRITES):
        return f"{game_id}/{path.stem}"  # Far quicker than a path as a cache key.
    return path or UNKNOWN


@cached_picture
def load(sprite: Sprite, size: Size) -> Surface:
    """As large as fits in `size`, in its own proportions."""
    name, swaps = sprite if isinstance(sprite, Recoloured) else (sprite, ())
    path = name if isinstance(name, Path) else SPRITES / f"{name}.svg"
    size = (max(1, size[0]), max(1, size[1]))
    try:
        if path.suffix.lower() == ".svg":
            source = path.read_bytes()
            for old, new in swaps:
                source = source.replace(old.encode(), new.encode())
            return pygame.image.load_sized_svg(io.BytesIO(source), size).convert_alpha()
        picture = pygame.image.load(path).convert_alpha()
        return pygame.transform.smoothscale(picture, picture.get_rect().fit((0, 0), size).size)
    except (pygame.error, OSError):
        if sprite == UNKNOWN:
            raise
        return load(UNKNOWN, size)


@cached_picture
def styled(sprite: Sprite, size: Size, tint: Colour | None, flash: int, grey: bool, flip: bool, angle: int) -> Surface:
    """`tint` multiplies, which colours a white icon; `flash` (0-255) whitens; `angle` is in degrees clockwise."""
    picture = load(sprite, size)
    picture = pygame.transform.grayscale(picture) if grey else picture.copy()
    if tint:
        picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    if flash:
        picture.fill((flash, flash, flash), special_flags=pygame.BLEND_RGB_ADD)
    if flip:
        picture = pygame.transform.flip(picture, True, False)
    if angle % 90:
        return pygame.transform.rotozoom(picture, -angle, 1)
    return pygame.transform.rotate(picture, -angle) if angle else picture


@cached_picture
def cover(sprite: Sprite, size: Size, radius: int) -> Surface:
    """A square illustration, cropped to fill `size`."""
    whole = load(sprite, (max(size) + 1,) * 2)
    crop = pygame.Rect((0, 0), size).move_to(center=whole.get_rect().center)
    return round_corners(whole.subsurface(crop.clip(whole.get_rect())), radius)
