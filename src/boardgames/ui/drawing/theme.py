"""The one source of colours, type sizes and spacing.

Lengths are in design units: pixels of a 1280x720 window. `Canvas.px` scales them to the real one.
"""

from functools import lru_cache
from typing import Final, NamedTuple

Colour = tuple[int, int, int]

TABLE: Final = (20, 23, 31)
PANEL: Final = (31, 36, 48)
WELL: Final = (23, 27, 37)
"""A hollow in a panel."""
RAISED: Final = (48, 56, 74)
BORDER: Final = (62, 71, 92)
TEXT: Final = (242, 234, 217)
MUTED: Final = (172, 178, 192)
DISABLED: Final = (112, 119, 136)
INK: Final = (16, 18, 25)
"""Text on an accent."""
GOLD: Final = (240, 196, 102)
GOOD: Final = (126, 217, 138)
BAD: Final = (255, 122, 112)
ALARM: Final = (214, 32, 40)
"""Kept for what loses the game. White on it is readable."""
WHITE: Final = (255, 255, 255)
BLACK: Final = (0, 0, 0)

HIGH_CONTRAST: Final[dict[Colour, Colour]] = {
    PANEL: (8, 9, 13),
    WELL: BLACK,
    RAISED: (30, 35, 48),
    BORDER: (200, 205, 216),
    TEXT: WHITE,
    MUTED: WHITE,
    DISABLED: (150, 156, 170),
}


class Style(NamedTuple):
    face: str
    size: float


BANNER: Final = Style("display", 52)
TITLE: Final = Style("display", 34)
HEADING: Final = Style("display", 23)
LABEL: Final = Style("bold", 18)
BODY: Final = Style("regular", 18)
CAPTION: Final = Style("bold", 15)
SMALL: Final = Style("regular", 16)

MARGIN: Final = 16
GAP: Final = 8
RADIUS: Final = 14
BUTTON_RADIUS: Final = 9
BUTTON_HEIGHT: Final = 44

SLIDE: Final = 0.22
"""Seconds for a piece to slide."""


@lru_cache(maxsize=1024)
def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def hex_of(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
