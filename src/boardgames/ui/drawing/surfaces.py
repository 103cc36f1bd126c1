"""Every surface is made here, in one of two pixel formats, and never in the window's.

On macOS the window has an alpha channel. A surface in that format looks opaque, but drawing on it leaves holes.
"""

from pygame import SRCALPHA, Surface
from pygame.typing import Point


def opaque(size: Point) -> Surface:
    """Black."""
    return Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))


def clear(size: Point) -> Surface:
    return Surface(size, SRCALPHA, 32)


def opaque_copy(picture: Surface) -> Surface:
    """Of the window or a part of it, say."""
    copy = opaque(picture.size)
    copy.blit(picture)
    return copy
