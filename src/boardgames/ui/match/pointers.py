"""The arrows and rings with which hints and tutorials point at things."""

from collections.abc import Hashable, Sequence
from typing import Final

from pygame import Rect, Vector2

from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.widgets.buttons import Action

POINTING: Final = (255, 226, 84)
_AIMING: Final = (255, 170, 60)
_LATER: Final = 0.6
"""How opaque the arrows after the next one are."""


def draw_ring(canvas: Canvas, rect: Rect) -> None:
    """Dark on both edges, so that it shows on any ground."""
    radius = canvas.px(11)
    canvas.box(inset(rect, -canvas.px(4)), None, radius + canvas.px(1), border=theme.INK, width=canvas.px(7))
    canvas.box(inset(rect, -canvas.px(2.5)), None, radius, border=POINTING, width=canvas.px(4))


def point_at_button(canvas: Canvas, key: Hashable) -> None:
    """Rings a button that this frame has already drawn."""
    for control in canvas.controls.declared:
        if control.identity == key:
            draw_ring(canvas, control.rect)
            tip = Vector2(control.rect.midtop) - (0, canvas.px(6))
            canvas.arrow([tip - (0, canvas.px(30)), tip], POINTING, canvas.px(7))


def point_at_main_button(canvas: Canvas, actions: Sequence[Action]) -> None:
    if main := next((action for action in actions if action.primary), None):
        point_at_button(canvas, main.key or main.label)


def draw_route(canvas: Canvas, places: Sequence[Rect], *, is_next: bool = True, is_attack: bool = False) -> None:
    """An arrow through several places, or a ring round one. An attack's last leg is dashed, and ends in sights."""
    if len({place.center for place in places}) == 1:
        draw_ring(canvas, places[0])
        return
    points = [Vector2(place.center) for place in places]
    side = min(min(place.size) for place in places)
    points[0] = _tail(places[0], places[1], side)
    width, alpha = max(canvas.px(5), min(canvas.px(9), side * 0.12)), 1 if is_next else _LATER
    if is_attack:
        radius = min(places[-1].size) * 0.38
        canvas.arrow(points[:-1], POINTING, width, alpha=alpha)
        canvas.arrow(
            [points[-2], points[-1].move_towards(points[-2], radius)], _AIMING, width, alpha=alpha, dashed=True
        )
        _draw_sights(canvas, points[-1], radius, alpha)
    else:
        canvas.arrow(points, POINTING, width, alpha=alpha)
    for stop in points[1:-1]:
        canvas.disc(stop, width * 1.15, POINTING, border=theme.INK, width=canvas.px(2), alpha=alpha)


def _draw_sights(canvas: Canvas, centre: Vector2, radius: float, alpha: float) -> None:
    for colour, extra in ((theme.INK, canvas.px(1.5)), (_AIMING, 0)):
        width = canvas.px(3.5) + 2 * extra
        canvas.disc(centre, radius + extra, None, border=colour, width=width, alpha=alpha)
        for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            size = (round(radius * 0.6) + 2 * extra, width)
            tick = Rect((0, 0), size if x else size[::-1]).move_to(center=centre + Vector2(x, y) * radius * 0.95)
            canvas.box(tick, colour, extra, alpha=alpha)


def _tail(start: Rect, onward: Rect, side: int) -> Vector2:
    """Leaves a piece's face clear, and the whole of a card, which has words on it."""
    is_card = start.h > 1.2 * min(start.w, onward.h) and not start.colliderect(onward)
    if is_card and (inside := start.clipline(start.center, onward.center)):
        return Vector2(inside[1])
    return Vector2(start.center).move_towards(onward.center, side * 0.25)
