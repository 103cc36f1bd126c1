"""What the table is laid with: a colour, a light and a pattern for each floor."""

from collections.abc import Mapping
from itertools import product
from math import ceil
from typing import Final, NamedTuple

from pygame import Rect

from boardgames.games.wiz_duels.level import Floor
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.theme import Colour


class Look(NamedTuple):
    cloth: Colour
    light: Colour
    pattern: str = ""
    """An SVG path in a tile of 60 by 60."""


LOOKS: Final[Mapping[Floor, Look]] = {
    "felt": Look((54, 35, 98), (98, 64, 168)),
    "cellar": Look((62, 48, 40), (150, 108, 62), "M0 1H60M0 31H60M15 1V31M45 31V60M22 9h9M8 50h7"),
    "glasshouse": Look(
        (26, 68, 44), (70, 146, 74), "M6 28Q4 6 26 4Q28 26 6 28L20 11M54 58Q56 36 34 34Q32 56 54 58L40 41"
    ),
    "rookery": Look(
        (40, 44, 58), (100, 110, 140), "M1 0V60M21 0V60M41 0V60M1 14h20M21 44h20M41 28h19M10 30v14M50 42v9"
    ),
    "cistern": Look((14, 60, 76), (36, 138, 156), "M0 15Q15 0 30 15T60 15M0 45Q15 60 30 45T60 45"),
    "clockroom": Look(
        (74, 58, 22),
        (168, 128, 40),
        "M25 8h10v6l6 3l6-3l5 9l-6 3v8l6 3l-5 9l-6-3l-6 3v6h-10v-6l-6-3l-6 3l-5-9l6-3v-8l-6-3l5-9l6 3l6-3z"
        "M23 30a7 7 0 0 0 14 0a7 7 0 0 0-14 0",
    ),
    "gallery": Look((76, 26, 54), (156, 58, 104), "M30 0L60 30L30 60L0 30ZM30 22l8 8l-8 8l-8-8z"),
    "mirrors": Look((52, 62, 92), (150, 170, 214), "M8 56V22a22 18 0 0 1 44 0V56ZM18 34l16-16M24 42l18-18"),
    "armoury": Look(
        (38, 40, 38),
        (112, 118, 92),
        "M0 0a15 24 0 0 0 30 0a15 24 0 0 0 30 0M0 54a15 24 0 0 0 15-24a15 24 0 0 0 30 0a15 24 0 0 0 15 24",
    ),
    "parapet": Look((24, 50, 104), (74, 134, 214), "M2 20H30a7 7 0 1 0-7-7M8 27H40M28 50H50a6 6 0 1 0-6-6M20 56H44"),
    "beacon": Look(
        (84, 26, 16),
        (214, 92, 28),
        "M15 28q-13-5-4-17q1 5 4 5q-1-8 5-13q0 8 5 14q2 9-10 11M45 58q-9-4-3-12l3 3l3-9q9 15-3 18",
    ),
}


def paint_floor(canvas: Canvas, rect: Rect, floor: Floor, tile: float) -> None:
    """The light and the pattern, over the cloth. `tile` is in pixels."""
    look = LOOKS[floor]
    with canvas.clipped(rect):
        lamp = (rect.centerx - rect.w * 0.1, rect.centery - rect.h * 0.05)
        canvas.glow(lamp, (rect.w * 1.6, rect.h * 1.6), look.light, 0.62)
    if look.pattern and min(rect.size) > 0:
        view = (60 * rect.w / max(8, tile), 60 * rect.h / max(8, tile))
        corners = product(*(range(0, ceil(side), 60) for side in view))
        tiles = "".join(f'<path transform="translate({x} {y})" d="{look.pattern}"/>' for x, y in corners)
        ink = theme.hex_of(theme.mix(look.light, theme.WHITE, 0.35))
        body = f'<g fill="none" stroke="{ink}" stroke-width="1.6" stroke-linejoin="round">{tiles}</g>'
        canvas.blit(shapes.svg(body, rect.size, view), rect.center, 0.17)
