"""Zoom and pan for any layout that fits itself to a rectangle: it is given a larger one, and its picture is clipped."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Final

from pygame import FRect, Rect, Vector2

from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import Point, inset
from boardgames.ui.input import LEFT, Input, Pixel, Press
from boardgames.ui.zooming.camera import Camera
from boardgames.ui.zooming.pan_and_zoom import BUTTONS_WIDTH, PanAndZoom

LayOut = Callable[[Rect], tuple[Rect, int]]
"""Fits the board to a rectangle. Returns the part of it that is used, frame and all, and a cell's side."""

_COMFORTABLE_SIDE: Final = 52
"""In design units."""
_EDGE: Final = 0.6
"""How near the edge, in cells, a carried piece starts to push the view along."""
_EDGE_SPEED: Final = 12


class Viewport(Camera):
    """It starts with the whole board in sight, and does nothing at all for a board that is large enough like that."""

    closest_side = 120

    def __init__(self, moved: Callable[[], object]) -> None:
        """`moved` is called after the board has been laid out in a new place."""
        super().__init__((1, 1))
        self.is_needed = False
        self.own_area: Rect | None = None
        """Set by a board that has a camera of its own, so that arrows over it are cut off at its edge."""
        self.controls = PanAndZoom(self, self.fit, "Show the whole board")
        self._moved = moved
        self._whole_side = 1
        self._lay_out: LayOut = lambda area: (area, 1)
        self._laid_out_in = self._whole = self.area

    @property
    def whole_side(self) -> int:
        return self._whole_side

    @property
    def is_zoomed(self) -> bool:
        return self.sharp > self._whole_side

    def arrange(self, canvas: Canvas, area: Rect, lay_out: LayOut, comfortable: float = _COMFORTABLE_SIDE) -> None:
        """`lay_out` is called at once, and whenever the view moves. The zoom outlasts a resize."""
        zoom, share = self.sharp / self._whole_side, self._wanted_focus.elementwise() / self.extent
        self.area, self._unit, self._lay_out, self._whole = area.copy(), canvas.unit, lay_out, area.copy()
        used, side = lay_out(area.copy())
        self.is_needed = side < canvas.px(comfortable)
        if self.is_needed and used.right > area.right - canvas.px(BUTTONS_WIDTH + 6):
            self._whole.w -= canvas.px(BUTTONS_WIDTH + 6)
            used, side = lay_out(self._whole.copy())
        self.extent, self._whole_side, self._laid_out_in = Vector2(used.size) / side, side, self._whole
        self.sharp = round(side * zoom) if self.is_needed else side
        self._look_at(share.elementwise() * self.extent)
        self._jump()

    def fit(self) -> None:
        if self.is_zoomed:
            self.zoom(-99, self.area.center)

    def zoom(self, steps: float, about: Point) -> None:
        """At once, since a glide would have every picture made at a dozen sizes."""
        super().zoom(steps, about)
        self._jump()

    def pan(self, pixels: Vector2) -> None:
        super().pan(pixels)
        self._jump()

    def glide(self, seconds: float) -> None:
        super().glide(seconds)
        wanted = self.rect if self.is_zoomed else self._whole
        if wanted != self._laid_out_in:
            self._laid_out_in = wanted
            self._lay_out(wanted.copy())
            self._moved()

    def keep_in_sight(self, *rects: Rect) -> bool:
        """Glides to these parts of the picture, with a little round them. Says whether it had to."""
        if not self.is_zoomed:
            return False
        before, bounds = self._wanted_focus.copy(), inset(rects[0].unionall(rects[1:]), -self.side // 2)
        self.reveal(FRect((Vector2(bounds.topleft) - self.rect.topleft) / self.side, Vector2(bounds.size) / self.side))
        self._look_at(self._wanted_focus)
        return self._wanted_focus.distance_to(before) > 0.05

    def push_edge(self, pointer: Pixel, seconds: float) -> bool:
        """For a piece that is carried to the edge of the view. Says whether the view moved."""
        inner, before = inset(self.area, round(self.side * _EDGE)), self._laid_out_in
        if self.is_zoomed and not inner.collidepoint(pointer):
            beyond = Vector2(Rect(pointer, (1, 1)).clamp(inner).topleft) - pointer
            self.pan(beyond.clamp_magnitude(self.side * _EDGE) * _EDGE_SPEED * seconds)
        return self._laid_out_in != before

    def hides(self, pos: Point) -> bool:
        """Whether the board's picture is cut off here, so that nothing on it can be pointed at."""
        return self.is_zoomed and not self.area.collidepoint(pos)

    def clipping(self, canvas: Canvas) -> AbstractContextManager[None]:
        if self.own_area:
            return canvas.clipped(self.own_area)
        return canvas.clipped(self.area) if self.is_zoomed else nullcontext()

    def handle(self, event: Input, is_floor: Callable[[Pixel], bool]) -> bool:
        """Says whether it used the event. A drag pans if it starts where `is_floor`; a middle drag pans anywhere."""
        match event:
            case Press(pos, button) if button == LEFT and self.is_zoomed and not self.hides(pos) and is_floor(pos):
                self.controls.grab(pos)
        return self.is_needed and self.controls.handle(event)

    def draw_buttons(self, canvas: Canvas) -> None:
        if self.is_zoomed:
            canvas.box(inset(self.area, -canvas.px(2)), None, canvas.px(4), border=theme.BORDER, width=canvas.px(2))
        if self.is_needed:
            self.controls.draw_buttons(canvas, self.area.topright)

    def _jump(self) -> None:
        self._zoom, self._focus = self.sharp, self._wanted_focus.copy()
        self.glide(0)

    def _look_at(self, place: Vector2) -> None:
        """Never past an edge of the board."""
        self._wanted_focus = Vector2(place)
        self._wanted_focus = Vector2(self._in_sight().clamp((0, 0), self.extent).center)
