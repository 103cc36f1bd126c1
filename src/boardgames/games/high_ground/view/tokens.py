"""How a unit looks: a figure in its side's colours, on a base of its side's shape."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.rules import Seat
from boardgames.games.high_ground import GAME
from boardgames.games.high_ground.units import BLUE, RED, Unit
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import text, theme
from boardgames.ui.drawing.board import Token
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import Point, centred, inset
from boardgames.ui.drawing.sprites import Recoloured, Sprite

SIDE_COLOURS: Final = dict(enumerate(GAME.seat_colours, start=1))
BASES: Final = {BLUE: "high-ground/base-blue", RED: "high-ground/base-red"}
SPENT_TINT: Final = (150, 150, 162)

# The sprites are drawn in Blue's colours.
_BLUE_TO_RED: Final = (("#7db4ff", "#ff8268"), ("#3f7fe0", "#d8413a"), ("#2f66c4", "#b5292b"), ("#244c96", "#7a1f22"))
_SMALLEST_NUMBERED: Final = 28


def in_colours(sprite: str | Path, seat: Seat) -> Sprite:
    return sprite if seat == BLUE else Recoloured(sprite, _BLUE_TO_RED)


@dataclass(eq=False, kw_only=True)
class Figure(Token):
    """The token's own sprite is the base."""

    unit: Unit
    body: Sprite
    hp: float
    spent: bool = False
    faces_left: bool = False
    hop: float = 0
    """Off the ground, in cells."""

    def draw_at(self, canvas: Canvas, pose: Pose, size: float) -> None:
        lift = self.lift + pose.lift
        ground = pose.centre + Vector2(0.1 + 0.06 * lift, 0.26) * size
        canvas.glow(ground, (size * 1.15, size * 0.6), theme.BLACK, self.alpha * 0.7)
        centre = pose.centre - (0, size * (0.14 * lift + self.hop))
        scale = self.scale * (1 + 0.14 * lift)
        base_tint, body_tint = ((190, 190, 200), SPENT_TINT) if self.spent else (None, None)
        canvas.sprite(self.sprite, centre + Vector2(0, size * 0.05), size * 0.88, alpha=self.alpha, tint=base_tint)
        look = {"scale": scale, "angle": self.angle, "alpha": self.alpha, "flash": self.flash}
        body_centre = centre - (0, size * 0.17 * scale)
        canvas.sprite(self.body, body_centre, size, tint=body_tint, grey=False, flip=self.faces_left, **look)
        draw_stripes(canvas, centre - (size * 0.52, size * 0.2), size * 0.29, self.unit.kind.rank, self.alpha)

    def draw_bar(self, canvas: Canvas, centre: Point, size: float, change: int = 0) -> None:
        """Along the base. `change` is what a previewed blow would take, or a healing give."""
        bar = centred((size * 0.62, max(5, size * 0.13)), (centre[0], centre[1] + size * 0.33))
        if size >= _SMALLEST_NUMBERED:
            bar.update(bar.x + size * 0.2, bar.y, bar.w - size * 0.08, bar.h)
        canvas.box(bar, theme.INK, bar.h // 3)
        inside, full = inset(bar, max(1, bar.h // 5)), self.unit.kind.hp
        least, most = sorted((self.hp, self.hp + change))
        for hp, colour in ((most, theme.GOOD if change > 0 else theme.GOLD), (least, SIDE_COLOURS[self.unit.seat])):
            if hp > 0:
                canvas.fill(colour, Rect(inside.topleft, (max(1, inside.w * hp / full), inside.h)))

    def draw_number(self, canvas: Canvas, plate: Rect) -> None:
        canvas.stamp(plate, _paint_number, self.unit.seat, max(0, round(self.hp)))

    def draw_name(self, canvas: Canvas, centre: Vector2, size: float, number: Rect | None) -> None:
        """Across its own feet, so that it covers nobody: beside the health's `number`, or above it if too long."""
        if self.unit.kind.person and size >= _SMALLEST_NUMBERED:
            name, height = text.fit_line(self.unit.kind.person, "bold", round(max(10, size * 0.2)), round(size * 0.84))
            letters = text.render(name, "bold", height, theme.WHITE)
            plate = centred((letters.width + 4, height + 1), centre + Vector2(0.2, 0.17) * size)
            plate.right = min(plate.right, round(centre.x + size * 0.6))
            if number and plate.left < number.right - 2:
                plate.midbottom = round(centre.x + size * 0.1), number.top
            canvas.box(plate, theme.INK, plate.h // 3, alpha=0.85)
            canvas.blit(letters, plate.center)


def _paint_number(canvas: Canvas, plate: Rect, seat: Seat, hp: int) -> None:
    edge = theme.mix(theme.INK, SIDE_COLOURS[seat], 0.7)
    canvas.box(plate, theme.INK, plate.h // 3, border=edge, width=1 + plate.h // 30)
    size = plate.h * (0.95 if hp < 100 else 0.68)
    canvas.blit(text.render(str(hp), "bold", round(size), theme.WHITE), plate.center)


def draw_stripes(canvas: Canvas, top_left: Point, size: float, rank: int, alpha: float = 1) -> None:
    if rank:
        canvas.sprite(f"high-ground/rank-{rank}", Vector2(top_left) + Vector2(size / 2), size, alpha=alpha)


def body_of(centre: Vector2, size: float) -> Rect:
    """What a figure at rest fills, from the top of its head to the foot of its base."""
    return Rect(centre - (size * 0.48, size * 0.65), (size * 0.96, size * 1.08))


def number_plates(centres: Sequence[Vector2], size: float) -> list[Rect | None]:
    """Where each figure's health is written: at its own feet, or higher to clear the head in front.

    None where it would be too small to read, or would cover a neighbour. The bar still tells.
    """
    bodies, plates = [body_of(centre, size) for centre in centres], list[Rect | None]()
    for at, body in enumerate(bodies):
        others = bodies[:at] + bodies[at + 1 :]
        plate = Rect(0, 0, max(16, size * 0.38), max(13, size * 0.27))
        plate.bottomleft = body.x, body.bottom - round(size * 0.03)
        plate.bottom = min([plate.bottom, *(other.top for other in plate.collideobjectsall(others))])
        is_clear = plate.collidelist(others) < 0 and body.contains(plate)
        plates.append(plate if is_clear and size >= _SMALLEST_NUMBERED else None)
    return plates


def figure_of(unit: Unit, sprite: str | Path, place: Vector2, *, spent: bool = False) -> Figure:
    body = in_colours(sprite, unit.seat)
    return Figure(BASES[unit.seat], place, unit=unit, body=body, hp=unit.hp, spent=spent, faces_left=unit.seat == RED)
