"""What is drawn over the dungeon to help a player decide: the path in hand, badges and captions."""

from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.grid import Cell
from boardgames.games.bean_bandits.view.dungeon.board_art import FIRELIGHT, art
from boardgames.games.bean_bandits.view.dungeon.camera import Camera
from boardgames.games.bean_bandits.view.walks import Walk
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset
from boardgames.ui.drawing.theme import Colour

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
    beside = camera.centre(walk.path[-1]) + Vector2(0.58, -0.52) * camera.side
    draw_steps_badge(canvas, beside, size, f"-{len(walk.path)}")


def draw_steps_badge(canvas: Canvas, centre: Vector2, size: float, steps: str) -> None:
    pill = centred((round(size * (1.3 + 0.3 * len(steps))), round(size)), centre)
    canvas.box(pill, theme.INK, pill.h, border=FIRELIGHT, width=canvas.px(1.5))
    canvas.sprite(art("footprint"), (pill.x + size * 0.5, centre.y), size * 0.66)
    canvas.mark(steps, centre + Vector2(size * 0.24, 0), size * 0.68)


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
