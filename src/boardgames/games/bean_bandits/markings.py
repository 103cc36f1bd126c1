"""What is drawn over the dungeon to help a player decide: the path in hand, captions, and the ways to turn a room."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.grid import Cell
from boardgames.games.bean_bandits.camera import Camera
from boardgames.games.bean_bandits.doors import Doors, rotations, spell
from boardgames.games.bean_bandits.dungeon import Tile
from boardgames.games.bean_bandits.floor import FIRELIGHT, art
from boardgames.games.bean_bandits.picture import DrawnRoom, Picture
from boardgames.games.bean_bandits.walks import Walk
from boardgames.ui import shapes, theme
from boardgames.ui.board import draw_mark
from boardgames.ui.canvas import Canvas
from boardgames.ui.controls import Control
from boardgames.ui.layout import centred, columns, inset
from boardgames.ui.theme import Colour
from boardgames.ui.widgets import Action, button

_EVERY_SIDE: Final = 0b1111
_RING: Final = '<circle cx="50" cy="50" r="44" fill="{0}" fill-opacity="0.4" stroke="{0}" stroke-width="9"/>'


def draw_path(canvas: Canvas, camera: Camera, start: Cell, walk: Walk) -> None:
    colour = theme.TEXT if walk.trap is None else theme.BAD
    camera.mark(canvas, walk.path[-1], "frame", colour)
    canvas.arrow([camera.centre(cell) for cell in (start, *walk.path)], colour, camera.sharp * 0.07)


def draw_path_badges(canvas: Canvas, camera: Camera, walk: Walk) -> None:
    """Above the bandits, which would hide them."""
    size = max(canvas.px(26), camera.sharp * 0.3)
    corner = Vector2(0.34, -0.34) * camera.side
    if walk.trap is not None:
        canvas.sprite(art("warning"), camera.centre(walk.trap) + Vector2(-corner.x, corner.y), size * 1.3)
    if walk.theft is not None:
        canvas.disc(camera.centre(walk.theft) - corner, size * 0.55, theme.INK, border=theme.GOLD)
        canvas.icon("dice", camera.centre(walk.theft) - corner, size * 0.7, theme.GOLD)
    draw_steps_badge(canvas, camera.centre(walk.path[-1]) + Vector2(0.58, -0.52) * camera.side, size, len(walk.path))


def draw_steps_badge(canvas: Canvas, centre: Vector2, size: float, steps: int) -> None:
    pill = centred((round(size * 1.6), round(size)), centre)
    canvas.box(pill, theme.INK, pill.h, border=FIRELIGHT, width=canvas.px(1.5))
    canvas.sprite(art("footprint"), centre - (size * 0.3, 0), size * 0.66)
    canvas.mark(str(steps), centre + Vector2(size * 0.24, 0), size * 0.68)


def draw_spotlight(canvas: Canvas, centre: Vector2, size: float, colour: Colour) -> None:
    """A ring on the floor under the bandit whose turn it is."""
    ring = shapes.svg(_RING.format(theme.hex_of(colour)), (round(size * 1.1), round(size * 0.5)))
    canvas.blit(ring, centre + Vector2(0, size * 0.38))


def draw_caption(canvas: Canvas, area: Rect, words: str, *, at_top: bool) -> None:
    """A few words at the edge of the board about whatever is under the pointer."""
    padding = canvas.px(10)
    width = min(max(canvas.text_width(line, theme.SMALL) for line in words.splitlines()) + 2, area.w - 13 * padding)
    rect = Rect(0, 0, width + 2 * padding, canvas.text_height(words, width, theme.SMALL) + padding)
    rect.midtop = (area.centerx, area.top + padding if at_top else area.bottom - 3 * padding - rect.h)
    canvas.box(rect, theme.INK, border=theme.BORDER, alpha=0.92)
    canvas.paragraph(words, inset(rect, padding, 0), theme.SMALL, align="centre", middle=True)


def draw_turner(
    canvas: Canvas,
    picture: Picture,
    room: DrawnRoom,
    bandit_at: Cell,
    choose: Callable[[Doors], object],
    buttons: tuple[Action, Action, Action],
) -> None:
    """Beside the drawn room: every rotation, valid or crossed out, between the buttons that turn and lay it."""
    camera, gap, chip = picture.camera, canvas.px(6), canvas.px(50)
    draw_mark(canvas, inset(camera.rect_of(room.cell), -camera.side // 9), "corners", theme.GOOD)
    options = rotations(room.unturned, _EVERY_SIDE)
    needed = picture.rules.dungeon.side_facing(room.cell, bandit_at)
    count = len(options) + len(buttons)
    bar = Rect(0, 0, count * (chip + gap) + gap, chip + 2 * gap)
    _place_clear_of(bar, camera, room.cell, bandit_at, gap + camera.side // 9)
    canvas.panel(bar)
    canvas.declare(Control("Rotations", bar, tabbable=False))
    left, *chips, right, lay = columns(inset(bar, gap), count, gap)
    for action, place in zip(buttons, (left, right, lay), strict=True):
        button(canvas, place, action)
    for doors, place in zip(options, chips, strict=True):
        touch = canvas.declare(Control(f"Doors {spell(doors)}", place, partial(choose, doors), tabbable=False))
        canvas.blit(picture.room(Tile(room.kind, doors), chip - gap), place.center, 1 if doors & needed else 0.3)
        if not doors & needed:
            canvas.icon("close", place.center, chip * 0.5, theme.BAD)
        elif doors == room.doors or touch.hover > 0.5:
            canvas.box(place, None, gap, border=theme.GOOD if doors == room.doors else theme.MUTED, width=canvas.px(3))


def _place_clear_of(bar: Rect, camera: Camera, cell: Cell, bandit_at: Cell, gap: int) -> None:
    """On the far side of the room from the bandit, unless the view ends there."""
    both = camera.rect_of(cell).union(camera.rect_of(bandit_at))
    x = camera.rect_of(cell).centerx
    above, below = bar.move_to(midbottom=(x, both.top - gap)), bar.move_to(midtop=(x, both.bottom + gap))
    first, second = (above, below) if camera.centre(cell).y < camera.centre(bandit_at).y else (below, above)
    fits = camera.area.top <= first.top and first.bottom <= camera.area.bottom
    bar.update((first if fits else second).clamp(inset(camera.area, gap)))
