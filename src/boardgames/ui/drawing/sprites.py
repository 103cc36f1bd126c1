"""Sprites, rasterised at the size at which they are shown."""

import io
import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from threading import Lock, Thread
from typing import NamedTuple

import pygame
from pygame import Surface

from boardgames.storage.folders import sprite_path
from boardgames.ui.drawing import surfaces
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.own_pictures import OWN_PICTURES
from boardgames.ui.drawing.shapes import Size, round_corners
from boardgames.ui.drawing.theme import Colour


class Recoloured(NamedTuple):
    """One SVG in another side's colours. Any other picture stays as it is."""

    sprite: str | Path
    swaps: tuple[tuple[str, str], ...]
    """Pairs of hex colours, old and new."""


class Layered(NamedTuple):
    """Sprites stacked into one, bottom first."""

    layers: tuple[tuple[str | Path, float, float], ...]
    """Each has a name, its share of the whole size, and how far down its centre is, from 0 to 1."""


Sprite = str | Path | Recoloured | Layered
"""A bundled sprite, as "folder/name", or a player's own file."""

UNKNOWN = "ui/unknown"


def card(game_id: str) -> str:
    """The sprite that stands for a game."""
    return f"{game_id}/card" if sprite_path(f"{game_id}/card").is_file() else "ui/card"


def level_sprite(game_id: str, name: str, level_folder: Path | None) -> str | Path:
    """Looks on disk, so keep the result. A save outlives its level's own pictures, hence the stand-in."""
    from boardgames.storage.levels.pictures import is_own, own_path, sprite_file  # The home screen has no use for it.

    if is_own(name):
        OWN_PICTURES.note(name, path := own_path(name, level_folder))
        return path or UNKNOWN
    path = sprite_file(game_id, name)
    return f"{game_id}/{path.stem}" if path else UNKNOWN  # Far quicker than a path as a cache key.


@cached_picture
def load(sprite: Sprite, size: Size) -> Surface:
    """As large as fits in `size`, in its own proportions."""
    return _rasterise(sprite, size).convert_alpha()


def _stack(sprite: Layered, size: Size) -> Surface:
    picture = surfaces.clear(size)
    for name, share, down in sprite.layers:
        layer = load(name, (round(size[0] * share), round(size[1] * share)))
        picture.blit(layer, layer.get_rect(center=(size[0] / 2, size[1] * down)))
    return picture


def _rasterise(sprite: Sprite, size: Size) -> Surface:
    if isinstance(sprite, Layered):
        return _stack(sprite, size)
    name, swaps = sprite if isinstance(sprite, Recoloured) else (sprite, ())
    size = (max(1, size[0]), max(1, size[1]))
    if isinstance(name, Path):
        return OWN_PICTURES.surface(name, swaps, size) or _rasterise(UNKNOWN, size)
    try:
        source = sprite_path(name).read_bytes()
        for old, new in swaps:
            source = source.replace(old.encode(), new.encode())
        return pygame.image.load_sized_svg(io.BytesIO(source), size)
    except (pygame.error, OSError):
        if sprite == UNKNOWN:
            raise
        return _rasterise(UNKNOWN, size)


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
    return _crop(load(sprite, _square_over(size)), size, radius)


class CoverInProgress:
    """A `cover` that another core may make, since SDL lets go of the interpreter while it rasterises."""

    def __init__(self, sprite: Sprite, size: Size, radius: int) -> None:
        self._sprite, self._size, self._radius = sprite, size, radius
        self._making = Lock()
        self._whole: Surface | None = None

    def make(self, *, waits: bool) -> None:
        if self._making.acquire(blocking=waits):
            try:
                self._whole = self._whole or _rasterise(self._sprite, _square_over(self._size))
            finally:
                self._making.release()

    @cached_property
    def picture(self) -> Surface:
        self.make(waits=True)
        assert self._whole
        return _crop(self._whole, self._size, self._radius)


def make_on_other_cores(covers: Sequence[CoverInProgress]) -> None:
    """From the last, so that this thread can begin with the first. More threads than cores would only hold it up."""

    def make_all() -> None:
        for one in reversed(covers):
            one.make(waits=False)

    for _ in range(min(len(covers), (os.cpu_count() or 1) - 1)):
        Thread(target=make_all, name="covers").start()


def _square_over(size: Size) -> Size:
    return max(size) + 1, max(size) + 1


def _crop(whole: Surface, size: Size, radius: int) -> Surface:
    crop = pygame.Rect((0, 0), size).move_to(center=whole.get_rect().center)
    return round_corners(whole.subsurface(crop.clip(whole.get_rect())), radius)
