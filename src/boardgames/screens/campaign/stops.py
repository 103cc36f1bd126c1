"""The missions on a map and the roads between them, for the map and for the editor."""

from typing import Literal, NamedTuple

from pygame import Rect, Vector2

from boardgames.engine.campaign.file import Mission
from boardgames.engine.campaign.journey import AnyJourney
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, Touch
from boardgames.ui.drawing.layout import Point, centred, inset
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.widgets.buttons import focus_ring


class Stop(NamedTuple):
    number: int
    emblem: Sprite | None
    colour: Colour
    look: Literal["locked", "plain", "next"]
    is_chosen: bool


def heading(journey: AnyJourney, mission: Mission) -> str:
    noun, campaign = "Fight" if journey.is_run else "Mission", journey.campaign
    return f"{noun} {campaign.number(mission)} of {len(campaign.missions)}"


class Chart:
    """Where things are on a map of so many stops."""

    def __init__(self, canvas: Canvas, rect: Rect, stops: int) -> None:
        self.rect, self.radius = rect, canvas.px(33 if stops <= 16 else 24)
        self._field, self._margin = inset(rect, canvas.px(20)), self.radius + canvas.px(25)

    def point(self, place: tuple[float, float]) -> Vector2:
        point = (self._field.x + place[0] * self._field.w, self._field.y + place[1] * self._field.h)
        return Vector2(centred((2 * self._margin,) * 2, point).clamp(self.rect).center)

    def place(self, point: Point) -> tuple[float, float]:
        across, down = (point[0] - self._field.x) / self._field.w, (point[1] - self._field.y) / self._field.h
        return round(min(1, max(0, across)), 2), round(min(1, max(0, down)), 2)

    def stop_rect(self, centre: Point) -> Rect:
        return centred((2 * self.radius,) * 2, centre)


def draw_road(canvas: Canvas, start: Vector2, end: Vector2, is_open: bool) -> None:
    if is_open:
        canvas.line(start, end, theme.INK, canvas.px(9))
        canvas.line(start, end, canvas.accent, canvas.px(4))
        return
    dots = max(1, round(start.distance_to(end) / canvas.px(14)))
    for dot in range(dots):
        canvas.disc(start.lerp(end, dot / dots), canvas.px(3.5), theme.MUTED, border=theme.INK)


def draw_stop(canvas: Canvas, rect: Rect, stop: Stop, touch: Touch) -> None:
    centre, radius, is_locked = Vector2(rect.center), rect.w / 2, stop.look == "locked"
    colour = theme.DISABLED if is_locked else stop.colour
    if stop.look == "next":
        canvas.glow(centre, radius * 4.6, colour, 0.55)
    if stop.is_chosen:
        canvas.disc(centre, radius + canvas.px(7), None, border=theme.TEXT, width=canvas.px(3))
    canvas.disc(centre, radius, theme.mix(theme.WELL, colour, 0.16), border=colour, width=canvas.px(3))
    if is_locked:
        canvas.icon("lock", centre, radius * 0.8, theme.MUTED, 0.7 + 0.3 * touch.hover)
    elif stop.emblem:
        canvas.sprite(stop.emblem, centre, radius * 1.5, scale=1 + 0.16 * touch.hover)
    else:
        canvas.icon("flag", centre, radius * (0.95 + 0.15 * touch.hover), theme.mix(colour, theme.WHITE, 0.4))
    badge = centre + Vector2(-0.8, -0.8) * radius
    canvas.disc(badge, canvas.px(12), theme.RAISED if is_locked else canvas.accent, border=theme.INK)
    ink = theme.TEXT if is_locked else theme.INK
    canvas.text(str(stop.number), centred((canvas.px(20), canvas.px(18)), badge), theme.CAPTION, ink, "centre")
    focus_ring(canvas, inset(rect, -canvas.px(9)), touch, 45)
