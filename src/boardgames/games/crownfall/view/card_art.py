"""Heraldic cards, front and back."""

from pathlib import Path
from typing import Final

import pygame
from pygame import Rect, Surface

from boardgames.engine.rules import Seat
from boardgames.games.crownfall.card_text import card_text
from boardgames.games.crownfall.tiles import Kind
from boardgames.games.crownfall.view.board_art import PARCHMENT, SEAT_INKS, SEPIA, sprite_of
from boardgames.games.crownfall.view.diagram import diagram
from boardgames.ui.drawing import shapes, sprites, surfaces, theme
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_right, cut_top, inset
from boardgames.ui.drawing.shapes import Size
from boardgames.ui.drawing.theme import Colour, Style, hex_of

ROLE_COLOURS: Final[dict[str, Colour]] = {
    "mover": (58, 128, 112),
    "attacker": (168, 92, 44),
    "defender": (98, 92, 146),
    "crown": (150, 116, 40),
}
ROLE_ICONS: Final = {"mover": "move", "attacker": "sword", "defender": "shield", "crown": "flag"}

# Each role has its own division of the field, as well as its colour and icon.
_FIELDS: Final = {
    "mover": "M0 100V72L50 30L100 72V100L50 58Z",
    "attacker": "M0 0H16L100 84V100H84L0 16ZM100 0V16L16 100H0V84L84 0Z",
    "defender": "M0 0H50V50H0ZM50 50H100V100H50Z",
}
_LOZENGES: Final = "".join(
    f"M{x} {y - 10}l12.5 10l-12.5 10l-12.5 -10z" for x in range(0, 101, 25) for y in range(10, 100, 20)
)
_SMALLEST_WITH_RULE: Final = 110
"""Units of height. A smaller card leaves its rule to the panel."""


def corner_radius(size: Size) -> int:
    return max(2, min(size) // 12)


@cached_picture
def card_face(
    canvas: Canvas,
    kind: Kind,
    emblem: str | Path,
    seat: Seat,
    size: Size,
    cost: int | None = None,
    with_rule: bool = True,
) -> Surface:
    """A `cost` is for building decks. In a match it would be taken for the price of playing the card."""
    picture = surfaces.clear(size)
    card, radius = canvas.on(picture), corner_radius(size)
    edge = max(2, min(size) // 30)
    card.box(card.rect, SEAT_INKS[seat], radius, border=theme.mix(SEAT_INKS[seat], theme.WHITE, 0.3))
    room = inset(card.rect, edge)
    card.box(room, PARCHMENT, max(1, radius - edge))
    has_rule = with_rule and size[1] >= canvas.px(_SMALLEST_WITH_RULE)
    room = inset(room, max(1, edge // 2))
    arms = cut_top(room, round(room.h * (0.43 if has_rule else 0.7)))
    _draw_arms(card, arms, kind, emblem, max(1, radius - edge), with_diagram=has_rule)
    if cost is not None:
        coin = max(min(arms.w * 0.1, arms.h * 0.2), min(canvas.px(11), arms.h * 0.24))
        at = (coin, coin)
        card.disc(at, coin, theme.GOLD, border=SEPIA)
        card.text(
            str(cost), centred((coin * 2, coin * 2), at), Style("display", coin * 1.4 / card.unit), SEPIA, "centre"
        )
    title = cut_top(room, round(size[1] * 0.14) if has_rule else room.h)
    if has_rule:
        icon = title.h * 0.62
        card.icon(ROLE_ICONS[kind.role], (title.x + icon * 0.62, title.centery), icon, ROLE_COLOURS[kind.role])
        title = inset(title, round(icon * 1.15), 0)
    card.text(
        kind.title, title, Style("display", min(20, min(title.h * 0.8, size[0] * 0.19) / canvas.unit)), SEPIA, "centre"
    )
    if has_rule:
        style = Style("regular", max(14.5, size[0] / canvas.unit / 8.6))
        card.paragraph(card_text(kind), inset(room, edge // 2, 0), style, SEPIA, "centre", middle=True)
    return picture


def _draw_arms(card: Canvas, rect: Rect, kind: Kind, emblem: str | Path, radius: int, *, with_diagram: bool) -> None:
    colour = ROLE_COLOURS[kind.role]
    field = f'<rect width="100" height="100" fill="{hex_of(colour)}"/>'
    field += f'<path d="{_FIELDS[kind.role]}" fill="{hex_of(theme.mix(colour, PARCHMENT, 0.22))}"/>'
    card.surface.blit(shapes.round_corners(shapes.svg(field, rect.size), radius), rect)
    room = rect.copy()
    if with_diagram:
        place = inset(cut_right(room, min(rect.h, rect.w // 2)), max(1, rect.w // 50))
        card.blit(diagram(kind, min(place.size)), place.center)
    side = min(room.h * 0.9, room.w * 1.04)
    card.glow(room.center, side * 1.1, PARCHMENT, 0.5)
    card.sprite(emblem, room.center, side)
    if kind.starred:
        card.sprite(sprite_of("marks/star"), room.center, side)
    if not with_diagram:
        icon = min(rect.w * 0.15, rect.h * 0.26)
        card.icon(ROLE_ICONS[kind.role], (rect.right - icon * 0.77, rect.y + icon * 0.88), icon, PARCHMENT)


@cached_picture
def card_back(seat: Seat, size: Size) -> Surface:
    ink, radius = SEAT_INKS[seat], corner_radius(size)
    cloth = f'<rect width="100" height="100" fill="{hex_of(ink)}"/><path d="{_LOZENGES}" fill="#000000" opacity="0.2"/>'
    picture = shapes.round_corners(shapes.svg(cloth, size), radius)
    picture.blit(shapes.rounded(size, radius, None, PARCHMENT, max(1, min(size) // 22), 255))
    crown = sprites.load(sprite_of("crown-1" if seat == 1 else "crown"), (round(min(size) * 0.62),) * 2)
    picture.blit(crown, centred(crown.size, picture.get_rect().center))
    return picture


def draw_card(canvas: Canvas, picture: Surface, rect: Rect, lift: float = 0, alpha: float = 1) -> None:
    """With its shadow, stretched to `rect` if it is in motion."""
    if rect.w > 1 and rect.h > 1:
        if rect.size == picture.size:
            canvas.shadow(rect, corner_radius(rect.size), 6 + 4 * round(lift * 2), 0.5 * alpha)
        else:
            picture = pygame.transform.smoothscale(picture, rect.size)
        canvas.blit(picture, rect.center, alpha)
