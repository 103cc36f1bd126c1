"""A square-celled board on the screen: where its cells are, the marks put on them, and pieces standing on them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Final, Literal

from pygame import Rect, Surface, Vector2

from boardgames.engine.grid import Cell, Grid
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import Point, centred
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.drawing.theme import Colour, Style, hex_of
from boardgames.ui.drawing.tween import Tween, ease_out, tween
from boardgames.ui.input import Pixel

Mark = Literal["dot", "wash", "frame", "corners", "crosshair", "hatch", "cross"]

_CORNERS: Final = "M5 28V5H28M72 5H95V28M95 72V95H72M28 95H5V72"

# Marks differ in shape, so that colour is never the only cue.
_MARKS: Final[dict[Mark, str]] = {
    "dot": '<circle cx="50" cy="50" r="12" fill="{0}" stroke="#101219" stroke-opacity="0.5" stroke-width="3"/>',
    "wash": '<rect x="3" y="3" width="94" height="94" rx="8" fill="{0}" fill-opacity="0.26"/>',
    "frame": '<rect x="4" y="4" width="92" height="92" rx="8" fill="{0}" fill-opacity="0.2" stroke="{0}" '
    'stroke-width="4"/>',
    "corners": '<g fill="none" stroke-linecap="round" stroke-linejoin="round">'
    f'<path d="{_CORNERS}" stroke="#101219" stroke-opacity="0.8" stroke-width="10"/>'
    f'<path d="{_CORNERS}" stroke="{{0}}" stroke-width="6"/></g>',
    "crosshair": '<g fill="none" stroke="{0}" stroke-width="5" stroke-linecap="round"><circle cx="50" cy="50" r="40"/>'
    '<path d="M50 3V19M50 81V97M3 50H19M81 50H97"/></g>',
    "hatch": '<path d="M6 28L28 6M6 50L50 6M6 72L72 6M6 94L94 6M28 94L94 28M50 94L94 50M72 94L94 72" stroke="{0}" '
    'stroke-width="4" stroke-opacity="0.45" stroke-linecap="round"/>',
    "cross": '<path d="M41 41L59 59M59 41L41 59" stroke="{0}" stroke-width="6" stroke-linecap="round"/>',
}


def draw_mark(canvas: Canvas, rect: Rect, mark: Mark, colour: Colour, alpha: float = 1) -> None:
    canvas.blit(_mark_picture(mark, colour, rect.size), rect.center, alpha)


@cached_picture
def _mark_picture(mark: Mark, colour: Colour, size: tuple[int, int]) -> Surface:
    return shapes.svg(_MARKS[mark].format(hex_of(colour)), size)


def label_edges(
    canvas: Canvas, files: Sequence[Rect], ranks: Sequence[Rect], band: int, text_size: float, colour: Colour
) -> None:
    """A letter under each of `files` and a number to the left of each of `ranks`, in a band of so many pixels."""
    style = Style("bold", text_size)
    for letter, above in zip(ascii_lowercase, files, strict=False):
        canvas.text(letter, Rect(above.bottomleft, (above.w, band)), style, colour, "centre")
    for number, beside in enumerate(ranks, start=1):
        canvas.text(str(number), Rect(beside.x - band, beside.y, band, beside.h), style, colour, "centre")


class BoardLayout:
    """The largest whole-pixel cells that fit `area`, leaving `border` cells' worth of room all round."""

    def __init__(self, grid: Grid, area: Rect, border: float = 0, flipped: bool = False) -> None:
        self.grid = grid
        self.flipped = flipped
        """Seen from seat 2's side."""
        self.side = max(1, int(min(area.w / (grid.width + 2 * border), area.h / (grid.height + 2 * border))))
        self.rect = centred((self.side * grid.width, self.side * grid.height), area.center)

    def as_seen(self, cell: Cell) -> Cell:
        """The cell whose place this one would have from seat 1's side, and so also the other way round."""
        return len(self.grid.cells) - 1 - cell if self.flipped else cell

    def place(self, cell: Cell) -> Vector2:
        """A cell's centre in cells from the top left. Animate in these, and a resize cannot throw a piece off."""
        file, rank = self.grid.coordinates(self.as_seen(cell))
        return Vector2(file + 0.5, self.grid.height - rank - 0.5)

    def to_pixels(self, place: Point) -> Vector2:
        return Vector2(place) * self.side + self.rect.topleft

    def to_place(self, pos: Point) -> Vector2:
        return (Vector2(pos) - self.rect.topleft) / self.side

    def centre(self, cell: Cell) -> Vector2:
        return self.to_pixels(self.place(cell))

    def rect_of(self, cell: Cell) -> Rect:
        file, rank = self.grid.coordinates(self.as_seen(cell))
        return Rect(self.rect.x + file * self.side, self.rect.bottom - (rank + 1) * self.side, self.side, self.side)

    def cell_at(self, pos: Pixel) -> Cell | None:
        cell = self.grid.at((pos[0] - self.rect.x) // self.side, (self.rect.bottom - 1 - pos[1]) // self.side)
        return None if cell is None else self.as_seen(cell)

    def mark(self, canvas: Canvas, cell: Cell, mark: Mark, colour: Colour, alpha: float = 1) -> None:
        draw_mark(canvas, self.rect_of(cell), mark, colour, alpha)

    def draw_coordinates(self, canvas: Canvas, border: int, colour: Colour = theme.MUTED) -> None:
        """In a band of `border` pixels, below and to the left."""
        files = [self.rect_of(file).move_to(bottom=self.rect.bottom) for file in range(self.grid.width)]
        ranks = [self.rect_of(rank * self.grid.width).move_to(x=self.rect.x) for rank in range(self.grid.height)]
        label_edges(canvas, files, ranks, border, min(15, border * 0.72 / canvas.unit), colour)


@dataclass(eq=False)
class Token:
    """How a piece looks just now. Scripts tween its fields."""

    sprite: Sprite
    place: Vector2
    lift: float = 0
    scale: float = 1
    alpha: float = 1
    flash: float = 0
    angle: float = 0
    flip: bool = False

    @property
    def looks(self) -> tuple[Hashable, ...]:
        """All its fields as they are now, for `canvas.keep`."""
        fields = self.__dict__.copy()
        fields["place"] = self.place.x, self.place.y
        return tuple(fields.values())

    def keep(self, canvas: Canvas, draw: Callable[..., object], pose: Pose, *details: Hashable) -> None:
        """As `canvas.keep`, for a `draw(canvas, pose, *details)` that also depends on this token."""
        canvas.keep(_draw_posed, draw, (pose.centre.x, pose.centre.y, pose.lift), details, self.looks)

    def settle(self, released_at: Vector2, place: Vector2, seconds: float) -> Tween:
        """For a piece that the hand has let go of: it is as good as there, and only comes down."""
        self.place, self.lift = released_at, 1
        return tween(self, seconds, ease_out, place=place, lift=0)

    def draw(self, canvas: Canvas, pose: Pose, size: float, tint: Colour | None = None) -> Vector2:
        """Lifting raises and enlarges it, and leaves its shadow behind. Returns where it was drawn."""
        lift = self.lift + pose.lift
        ground = pose.centre + Vector2(0.03 + 0.06 * lift, 0.3 + 0.05 * lift) * size
        canvas.glow(ground, (size * 1.05, size * 0.46), theme.BLACK, self.alpha * max(0.25, 0.75 - 0.25 * lift))
        centre = pose.centre - (0, size * 0.12 * lift)
        scale = self.scale * (1 + 0.16 * lift)
        look = {"scale": scale, "angle": self.angle, "alpha": self.alpha, "flash": self.flash}
        canvas.sprite(self.sprite, centre, size, tint=tint, grey=False, flip=self.flip, **look)
        return centre


def _draw_posed(
    canvas: Canvas, draw: Callable[..., object], pose: Sequence[float], details: Sequence[Hashable], _looks: Hashable
) -> None:
    draw(canvas, Pose(Vector2(pose[:2]), pose[2]), *details)
