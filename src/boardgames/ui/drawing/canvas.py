"""Drawing in the house style, at the window's real size. Positions and sizes are in pixels; see `px`.

The window's frames are painted only where they differ from the last, so never draw on a picture that was shown.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import partial
from pathlib import Path
from typing import Final, Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from boardgames.storage.settings import Settings
from boardgames.ui.controls import Control, Controls, Scrollable
from boardgames.ui.drawing import shapes, sprites, surfaces, text, theme
from boardgames.ui.drawing.cache import cached_picture, edition
from boardgames.ui.drawing.layout import Point, unit_of
from boardgames.ui.drawing.sheet import Area, Sheet, Stroke
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.drawing.theme import Colour, Style
from boardgames.ui.drawing.tween import Followers

Align = Literal["left", "centre", "right"]


class Touch(NamedTuple):
    """How a control should look just now."""

    hover: float
    """Glides between 0 and 1."""
    pressed: bool
    focused: bool


_TALLEST: Final = 136
"""Of the straight part of a box's picture, in pixels."""
_UNTOUCHED: Final = Touch(0, False, False)


class _Kept(NamedTuple):
    """What a call of `keep` drew."""

    given: tuple[object, ...]
    strokes: list[Stroke]
    answers: list[tuple[Callable[[], object], object]]
    """Each `declare` and `follow` that it made, and what came back."""


class Canvas:
    def __init__(self, surface: Surface, settings: Settings) -> None:
        self._take(Sheet(surface))
        width, height = surface.size
        self.unit = unit_of(surface.size)
        self.wide = width >= height
        self.accent: Colour = theme.GOLD
        self.controls = Controls()
        self.followers = Followers()
        self.scroller: Scrollable | None = None
        self.level_folder: Path | None = None
        """While a thumbnail is drawn, where its level's own sprites are."""
        self._style = self
        """The window's own canvas, of which any other is a copy."""
        self._text_scale = settings.text_size / 100
        self._palette = theme.HIGH_CONTRAST if settings.high_contrast else {}

    def px(self, units: float) -> int:
        """A length above zero never vanishes."""
        return round(units * self.unit) or int(units > 0)

    def on(self, surface: Surface) -> "Canvas":
        """The same scale and style on another surface, for pictures that are painted once and kept."""
        other = copy(self)
        other._take(Sheet(surface))
        other.controls, other.followers = Controls(), Followers()
        return other

    def forget(self) -> None:
        """Lets go of the last frame and its pictures, which would otherwise wait for the garbage collector."""
        self._take(Sheet(self.sheet.surface))

    def _take(self, sheet: Sheet) -> None:
        self.sheet, self.rect = sheet, sheet.surface.get_rect()
        self._clip = _area(sheet.surface.get_clip())
        self._kept = defaultdict[Hashable, list[_Kept]](list)
        self._kept_before, self._edition = self._kept, edition()
        self._answers: list[tuple[Callable[[], object], object]] | None = None

    @property
    def surface(self) -> Surface:
        """For what no method here can do. A frame that uses it is painted in full."""
        return self.sheet.expose()

    @property
    def clip(self) -> Rect:
        """Nothing outside it is drawn just now."""
        return Rect(self._clip)

    def begin_frame(self, ground: Surface | None = None) -> None:
        """Until `sheet.finish`, what is drawn is only listed."""
        self._kept_before = self._kept if self._edition == edition() else defaultdict(list)
        self._kept, self._edition = defaultdict(list), edition()
        self.sheet.begin(ground)

    def keep(self, draw: Callable[..., object], *details: Hashable) -> None:
        """Does what `draw(canvas, *details)` does, without calling it if the last frame had the same details.

        `draw` must depend on nothing else that can change, though it may `declare` and `follow`.
        """
        self._keep(draw, draw, details)

    def keep_in(self, rect: Rect, draw: Callable[..., object], *details: Hashable) -> None:
        """As `keep`, for `draw(canvas, rect, *details)`."""
        self._keep(draw, _draw_in, (draw, (rect.x, rect.y, rect.w, rect.h), details))

    def _keep(self, name: Hashable, draw: Callable[..., object], details: tuple[Hashable, ...]) -> None:
        """The nth call under a name is compared with the last frame's nth, which is far quicker than hashing."""
        strokes = self.sheet.strokes
        if strokes is None or self._answers is not None:
            draw(self, *details)
            return
        given, now = (details, self._clip, self.accent, self.scroller), self._kept[name]
        before = self._kept_before[name]
        kept = before[len(now)] if len(now) < len(before) else None
        if kept and kept.given == given and (not kept.answers or self._answers_hold(kept)):
            strokes += kept.strokes
            now.append(kept)
            return
        hash(details)  # Something that can be changed in place would always equal itself.
        start, self._answers = len(strokes), []
        try:
            draw(self, *details)
            if self.sheet.strokes is strokes:
                now.append(_Kept(given, strokes[start:], self._answers))
        finally:
            self._answers = None

    def _answers_hold(self, kept: _Kept) -> bool:
        count = len(self.controls.declared)
        for ask, answer in kept.answers:
            if ask() != answer:
                del self.controls.declared[count:]
                return False
        return True

    def stamp(self, rect: Rect, paint: Callable[..., object], *details: Hashable) -> None:
        """Draws `paint(canvas, rect, *details)` once, on a clear ground, and reuses the picture.

        For something small made of many parts. `paint` must be a module-level function that declares no control.
        """
        self.place(_stamp(self._style, self.accent, rect.size, paint, details), rect)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before, self._clip = self._clip, _area(rect.clip(self._clip))
        self.sheet.surface.set_clip(self._clip)
        try:
            yield
        finally:
            self._clip = before
            self.sheet.surface.set_clip(before)

    # Pictures.

    def blit(self, picture: Surface, centre: Point, alpha: float = 1) -> Rect:
        rect = picture.get_rect(center=(centre[0] + 0.5, centre[1] + 0.5))
        area = (rect.x, rect.y, rect.w, rect.h)
        if alpha > 0.998:
            self.sheet.add((area, self._clip, Surface.blit, (picture, area)))
        elif alpha > 0:
            self.sheet.add((area, self._clip, _blit_faded, (picture, area, round(alpha * 255))))
        return rect

    def place(self, picture: Surface, corner: Rect | tuple[int, int] = (0, 0), blend: int = 0) -> None:
        """By its top left corner. `blend` is one of pygame's `BLEND_` flags."""
        area = (corner[0], corner[1], *picture.size)
        self.sheet.add((area, self._clip, Surface.blit, (picture, area, None, blend)))

    def sprite(
        self,
        sprite: Sprite,
        centre: Point,
        size: float | tuple[float, float],
        *,
        scale: float = 1,
        angle: float = 0,
        alpha: float = 1,
        flash: float = 0,
        tint: Colour | None = None,
        grey: bool = False,
        flip: bool = False,
    ) -> Rect:
        """Animate `scale`, not `size`: scales are rounded so that few sizes are ever rasterised."""
        width, height = size if isinstance(size, tuple) else (size, size)
        scale = 1 if scale == 1 else round(scale * 25) / 25
        box = (int(width * scale + 0.5), int(height * scale + 0.5))
        turn = round(angle / 3) * 3 % 360 if angle else 0
        whiteness = round(min(1, flash) * 5) * 51 if flash > 0 else 0
        if tint or whiteness or grey or flip or turn:
            picture = sprites.styled(sprite, box, tint, whiteness, grey, flip, turn)
        else:
            picture = sprites.load(sprite, box)
        return self.blit(picture, centre, alpha)

    def icon(self, name: str, centre: Point, size: float, colour: Colour = theme.TEXT, alpha: float = 1) -> Rect:
        return self.sprite(f"ui/{name}", centre, size, tint=self._palette.get(colour, colour), alpha=alpha)

    # Shapes.

    def fill(self, colour: Colour, rect: Rect) -> None:
        area = _area(rect.clip(self.rect))
        self.sheet.add((area, self._clip, Surface.fill, (colour, area)))

    def block(self, colour: Colour, rect: Rect, width: int = 0, radius: int = 0) -> None:
        """A `box` with rough corners, or its edge of this `width`, that needs no picture however large it is."""
        with self.clipped(rect):  # The edge of a thin one would spill over.
            self.sheet.add((_area(rect), self._clip, pygame.draw.rect, (colour, _area(rect), width, radius)))

    def box(
        self,
        rect: Rect,
        fill: Colour | None,
        radius: int | None = None,
        *,
        border: Colour | None = None,
        width: int = 0,
        alpha: float = 1,
    ) -> None:
        if rect.w > 0 and rect.h > 0:
            radius = self.px(theme.BUTTON_RADIUS) if radius is None else radius
            fill, border = fill and self._palette.get(fill, fill), border and self._palette.get(border, border)
            width = width or self.px(1)
            size = rect.w, min(rect.h, 2 * max(radius, width) + _TALLEST)
            self._place_tall(shapes.rounded(size, radius, fill, border, width, round(alpha * 51) * 5), rect)

    def shadow(self, rect: Rect, radius: int, depth: float = 10, alpha: float = 0.5) -> None:
        """What a box that is `depth` units above the table casts, lit from the upper left."""
        blur = self.px(depth)
        size = rect.w, min(rect.h, 2 * (radius + blur) + _TALLEST)
        cast = rect.inflate(2 * blur, 2 * blur).move(self.px(depth * 0.2), self.px(depth * 0.45))
        self._place_tall(shapes.box_shadow(size, radius, blur, round(alpha * 255)), cast)

    def _place_tall(self, picture: Surface, rect: Rect) -> None:
        """Repeats its middle rows to fill `rect`, since fresh memory for a whole panel costs several frames."""
        if picture.height >= rect.h:
            self.place(picture, rect)
            return
        top, band = picture.height // 2, _TALLEST - 8
        foot = picture.height - top
        middle = range(top, rect.h - foot, band)
        bands = [(0, 0, top), *((y, top - band // 2, min(band, middle.stop - y)) for y in middle)]
        for y, source, height in (*bands, (middle.stop, top, foot)):
            area = (rect.x, rect.y + y, picture.width, height)
            self.sheet.add((area, self._clip, Surface.blit, (picture, area, (0, source, picture.width, height))))

    def panel(self, rect: Rect, fill: Colour = theme.PANEL, border: Colour = theme.BORDER) -> None:
        self.shadow(rect, self.px(theme.RADIUS), 14)
        self.box(rect, fill, self.px(theme.RADIUS), border=border)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        *,
        border: Colour | None = None,
        width: int = 0,
        alpha: float = 1,
    ) -> None:
        diameter = max(2, round(radius * 2))
        self.blit(shapes.disc(diameter, fill, border, width or self.px(1), 255), centre, alpha)

    def glow(self, centre: Point, size: float | tuple[float, float], colour: Colour, alpha: float = 1) -> None:
        width, height = size if isinstance(size, tuple) else (size, size)
        self.blit(shapes.glow((round(width), round(height)), colour, 255), centre, alpha)

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        """Opaque. A clip would move its pixels, so the frame is painted in full."""
        pygame.draw.aaline(self.surface, colour, start, end, max(1, round(width)))

    def arrow(
        self, points: Sequence[Point], colour: Colour, width: float, *, alpha: float = 1, dashed: bool = False
    ) -> None:
        pixels = [(round(x), round(y)) for x, y in points]
        pixels = [pixel for pixel, before in zip(pixels, [None, *pixels], strict=False) if pixel != before]
        if len(pixels) > 1:
            room = round(width * 6) + 4
            bounds = Rect(pixels[0], (1, 1)).unionall([Rect(pixel, (1, 1)) for pixel in pixels]).inflate(room, room)
            within = tuple((x - bounds.x, y - bounds.y) for x, y in pixels)
            self.blit(shapes.arrow(within, bounds.size, max(1, round(width)), colour, dashed), bounds.center, alpha)

    def bar(self, rect: Rect, share: float, colour: Colour, track: Colour = theme.WELL) -> None:
        self.box(rect, track, rect.h)
        if share > 0:
            self.box(Rect(rect.topleft, (max(rect.h, round(rect.w * min(1, share))), rect.h)), colour, rect.h)

    def table(self, tint: Colour | None = None) -> None:
        """The dark table, under a lamp of the accent's colour."""
        self.place(shapes.table(self.rect.size, tint or self.accent, bool(tint)))

    # Text.

    def font_size(self, style: Style) -> int:
        return max(8, round(style.size * self.unit * self._text_scale))

    def text_width(self, words: str, style: Style = theme.BODY) -> int:
        return text.width_of(words, style.face, self.font_size(style))

    def text_height(self, words: str, width: int, style: Style = theme.BODY) -> int:
        size = self.font_size(style)
        return len(text.wrap(words, style.face, size, width)) * text.line_height(size)

    def text(
        self, words: str, rect: Rect, style: Style = theme.BODY, colour: Colour = theme.TEXT, align: Align = "left"
    ) -> Rect:
        """One line, half-way up `rect`. It shrinks, and then is cut short, rather than spill."""
        words, size = text.fit_line(words, style.face, min(self.font_size(style), max(8, rect.h)), rect.w)
        return self._write(words, style.face, size, rect, colour, align)

    def paragraph(
        self,
        words: str,
        rect: Rect,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        *,
        middle: bool = False,
    ) -> Rect:
        """Wrapped to fit `rect`, from its top or about its middle."""
        lines, size = text.fit_lines(words, style.face, self.font_size(style), rect.w, rect.h)
        height = text.line_height(size)
        top = rect.centery - len(lines) * height // 2 if middle else rect.y
        for number, line in enumerate(lines):
            self._write(line, style.face, size, Rect(rect.x, top + number * height, rect.w, height), colour, align)
        return Rect(rect.x, top, rect.w, len(lines) * height)

    def _write(self, line: str, face: str, size: int, rect: Rect, colour: Colour, align: Align) -> Rect:
        picture = text.render(line, face, size, self._palette.get(colour, colour))
        width, height = picture.size
        x = rect.x if align == "left" else rect.right - width if align == "right" else rect.centerx - width // 2
        self.place(picture, (x, rect.centery - height // 2))
        return Rect(x, rect.y, width, rect.h)

    def mark(self, words: str, centre: Point, size: float, colour: Colour = theme.TEXT, alpha: float = 1) -> Rect:
        """Outlined lettering, `size` pixels high, that reads on any part of a board."""
        return self.blit(text.render(words, "display", max(8, round(size)), colour, True), centre, alpha)

    # Interaction.

    def follow(self, key: Hashable, wanted: float) -> float:
        """A number that glides to `wanted` over the next few frames."""
        now = self.followers.follow(key, wanted)
        if self._answers is not None:
            self._answers.append((partial(self.follow, key, wanted), now))
        return now

    def declare(self, control: Control) -> Touch:
        """Makes a control live until the next frame."""
        controls, identity = self.controls, control.identity
        control.scroller = self.scroller
        controls.declared.append(control)
        pressed = control.enabled and controls.pressed == identity
        over = control.enabled and control.contains(controls.pointer) and (pressed or controls.pressed is None)
        focused = control.enabled and controls.focus == identity
        hover = self.followers.follow(("hover", identity), 1.0 if over or focused else 0.0)
        touch = Touch(hover, pressed and over, focused) if hover or over or focused else _UNTOUCHED
        if self._answers is not None:
            self._answers.append((partial(self.declare, control), touch))
        return touch


def _area(rect: Rect) -> Area:
    return rect.x, rect.y, rect.w, rect.h


def _blit_faded(surface: Surface, picture: Surface, area: Area, alpha: int) -> None:
    picture.set_alpha(alpha)
    surface.blit(picture, area)
    picture.set_alpha(255 if picture.get_masks()[3] else None)  # At 255 an opaque one would blit 100 times slower.


def _draw_in(canvas: Canvas, draw: Callable[..., object], area: Area, details: tuple[Hashable, ...]) -> None:
    draw(canvas, Rect(area), *details)


@cached_picture
def _stamp(
    style: Canvas, accent: Colour, size: tuple[int, int], paint: Callable[..., object], details: tuple[Hashable, ...]
) -> Surface:
    canvas = style.on(surfaces.clear(size))
    canvas.accent = accent
    paint(canvas, canvas.rect.copy(), *details)
    return canvas.surface
