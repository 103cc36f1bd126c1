"""The bar beside a drawn room, with its rotations and the buttons that turn and lay it."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.grid import Cell
from boardgames.games.bean_bandits.dungeon import SIDES, Doors, rotations, spell
from boardgames.games.bean_bandits.view.dungeon.board_art import DARK, FIRELIGHT
from boardgames.games.bean_bandits.view.dungeon.picture import DrawnRoom, DungeonPicture
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, inset
from boardgames.ui.widgets.buttons import Action, button

_EVERY_SIDE: Final = 0b1111
_CORRIDOR: Final = theme.mix(FIRELIGHT, theme.TEXT, 0.5)


def draw_rotation_bar(
    canvas: Canvas,
    picture: DungeonPicture,
    room: DrawnRoom,
    choose: Callable[[Doors], object],
    buttons: tuple[Action, Action, Action],
) -> None:
    """Every rotation is shown, valid or crossed out."""
    camera, gap, chip = picture.camera, canvas.px(6), canvas.px(46)
    draw_mark(canvas, inset(camera.rect_of(room.cell), -camera.side // 9), "corners", theme.GOOD)
    options = rotations(room.unturned, _EVERY_SIDE)
    needed = picture.rules.dungeon.side_facing(room.cell, room.entered_from)
    count = len(options) + len(buttons)
    bar = least_in_the_way(Rect(0, 0, count * (chip + gap) + gap, chip + 2 * gap), picture, room.cell, gap)
    canvas.panel(bar)
    canvas.declare(Control("Rotations", bar, key="rotations", tabbable=False))
    left, *chips, right, lay = columns(inset(bar, gap), count, gap)
    for action, place in zip(buttons, (left, right, lay), strict=True):
        button(canvas, place, action)
    for doors, place in zip(options, chips, strict=True):
        label, key = f"Doors {spell(doors)}", f"doors-{spell(doors).lower()}"
        touch = canvas.declare(Control(label, place, partial(choose, doors), key, tabbable=False))
        canvas.stamp(place, paint_plan, doors, bool(doors & needed))
        if doors & needed and (doors == room.doors or touch.hover > 0.5):
            canvas.box(place, None, gap, border=theme.GOOD if doors == room.doors else theme.MUTED, width=canvas.px(3))


def paint_plan(canvas: Canvas, rect: Rect, doors: Doors, is_valid: bool) -> None:
    """A room as bare corridors: at this size its own picture hides which sides are open."""
    canvas.box(rect, DARK, canvas.px(6))
    middle = centred((rect.w // 4, rect.w // 4), rect.center)
    for quarter, door in enumerate(SIDES):
        if doors & door:
            corridor = middle.union(middle.move(Vector2(0, -0.3 * rect.w).rotate(90 * quarter)))
            canvas.box(corridor, _CORRIDOR if is_valid else theme.BORDER, canvas.px(2))
    if not is_valid:
        canvas.icon("close", rect.center, rect.w * 0.5, theme.BAD)


def least_in_the_way(bar: Rect, picture: DungeonPicture, cell: Cell, gap: int) -> Rect:
    """Above or below the room, wherever it hides the least of the rooms that the choice depends on."""
    camera = picture.camera
    room, view = camera.rect_of(cell), inset(camera.area, gap)
    beside = [camera.rect_of(there) for there in picture.rules.dungeon.neighbours(cell) if there in picture.tiles]

    def hidden(place: Rect) -> tuple[int, int]:
        return len(place.collidelistall([room, room, *beside])), abs(place.centery - room.centery)

    clearances = (gap + camera.side // 9, gap + camera.side)
    above = [bar.move_to(midbottom=(room.centerx, room.top - clear)) for clear in clearances]
    below = [bar.move_to(midtop=(room.centerx, room.bottom + clear)) for clear in clearances]
    return min((place.clamp(view) for place in (*above, *below)), key=hidden)
