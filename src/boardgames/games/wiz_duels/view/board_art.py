"""The felt, spaces and the carved divider."""

from itertools import product
from typing import Final

from pygame import Rect, Vector2

from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.notation import LETTERS
from boardgames.games.wiz_duels.state import SEATS
from boardgames.games.wiz_duels.view.dice_arrangement import ROWS, Row
from boardgames.games.wiz_duels.view.floors import LOOKS, paint_floor
from boardgames.games.wiz_duels.view.layout import TableLayout
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset
from boardgames.ui.drawing.sprites import level_sprite
from boardgames.ui.drawing.theme import Colour, mix

FELT: Final = LOOKS["felt"].cloth
NIGHT: Final = (21, 12, 42)
BRASS: Final = (222, 182, 96)
ROW_COLOURS: Final[dict[Row, Colour]] = {"attack": (232, 62, 66), "defence": (62, 132, 240)}

_RUNES: Final = (
    "M0 -6V6M0 -3L4 -6M0 1L4 -2",
    "M-3 6V-6L3 -2L-3 1L3 6",
    "M0 -6L4 0L0 6L-4 0Z",
    "M0 6V-6M-4 -2L0 -6L4 -2",
    "M-4 -5L4 5V-5L-4 5Z",
    "M0 6V-6M-4 -5L0 0L4 -5",
    "M3 -6L-3 0L3 6",
)


def paint_table(canvas: Canvas, layout: TableLayout) -> None:
    felt, unit = layout.felt, layout.unit
    radius = round(18 * unit)
    canvas.shadow(felt, radius, 14)
    canvas.box(felt, (58, 34, 28), radius, border=(24, 14, 16), width=max(1, round(1.5 * unit)))
    cloth = inset(felt, round(7 * unit))
    canvas.box(cloth, mix(LOOKS[layout.level.floor].cloth, NIGHT, 0.4), round(12 * unit))
    paint_floor(canvas, inset(cloth, round(3 * unit)), layout.level.floor, 76 * unit)
    canvas.box(cloth, None, round(12 * unit), border=mix(BRASS, NIGHT, 0.25), width=max(1, round(2 * unit)))
    for column in range(layout.level.columns):
        canvas.box(layout.lane(column), NIGHT, round(12 * unit), alpha=0.3)
    for seat, row, column in product(SEATS, ROWS, range(layout.level.columns)):
        _paint_space(canvas, layout.space(seat, row, column), row)
    _paint_circle(canvas, layout.tray)


def _paint_space(canvas: Canvas, rect: Rect, row: Row) -> None:
    colour, radius = ROW_COLOURS[row], round(rect.w * (0.14 if row == "attack" else 0.5))
    canvas.box(rect, mix(NIGHT, colour, 0.2), radius, border=mix(FELT, colour, 0.8), width=max(1, rect.w // 34))
    canvas.box(inset(rect, round(rect.w * 0.09)), NIGHT, round(radius * 0.7 if row == "attack" else radius), alpha=0.35)
    canvas.sprite(f"wiz-duels/{row}", rect.center, rect.w * 0.52, grey=True, tint=colour, alpha=0.5)


def _paint_circle(canvas: Canvas, tray: Rect) -> None:
    """A ring of runes marks where the dice are thrown."""
    runes = "".join(
        f'<path transform="rotate({step * 15} 100 100) translate(100 15)" d="{_RUNES[step * 3 % len(_RUNES)]}"/>'
        for step in range(24)
    )
    rings = "".join(f'<circle cx="100" cy="100" r="{radius}"/>' for radius in (97, 74))
    body = (
        f'<g fill="none" stroke="{theme.hex_of(BRASS)}" stroke-width="1.5" stroke-linejoin="round">{rings}{runes}</g>'
    )
    side = round(min(tray.size) * 0.94)
    canvas.box(tray, NIGHT, round(side * 0.08), alpha=0.25)
    canvas.blit(shapes.svg(body, (side, side), (200, 200)), tray.center, 0.36)


def draw_divider(canvas: Canvas, layout: TableLayout, raised: float, notice: str = "") -> None:
    """With the darkness behind it. At `raised` 1 it is gone."""
    if raised >= 1:
        return
    wall, unit, alpha = layout.divider, layout.unit, 1 - raised
    hidden = layout.far_side.inflate(-4 * unit, 0).union(Rect(wall.center, (0, 0)))
    dark = shapes.rounded(hidden.size, round(12 * unit), NIGHT, mix(NIGHT, FELT, 0.9), max(1, round(unit)), 205)
    canvas.blit(dark, hidden.center, alpha)
    if notice and not raised:
        line = centred((hidden.w * 0.9, 34 * unit), layout.far_side.center)
        canvas.text(notice, line, theme.HEADING, mix(theme.TEXT, FELT, 0.25), "centre")
    length = round(wall.w / wall.h * 40)
    centre = wall.center - Vector2(0, raised * wall.h * 2.6)
    canvas.blit(
        shapes.box_shadow(wall.size, wall.h // 4, round(8 * unit) + 1, 150), wall.move(2, 6 * unit).center, alpha
    )
    canvas.blit(shapes.svg(_carving(length), wall.size, (length, 40)), centre, min(1, alpha * 1.8))


def _carving(length: int) -> str:
    count = (length - 60) // 17
    runes = "".join(
        f'<path transform="translate({length / 2 + (n - (count - 1) / 2) * 17} 17)" d="{_RUNES[n * 5 % len(_RUNES)]}"/>'
        for n in range(count)
    )
    caps = "".join(
        f'<rect x="{x}" y="1" width="22" height="38" rx="6" fill="#b98a3c" stroke="#1a1024" stroke-width="2"/>'
        f'<rect x="{x + 2}" y="3" width="18" height="27" rx="4" fill="#ecc872"/>'
        f'<path d="M{x + 11} 8l6 9l-6 9l-6 -9z" fill="#9a62f0" stroke="#1a1024" stroke-width="1.5"/>'
        for x in (1, length - 23)
    )
    return (
        f'<rect x="6" y="3" width="{length - 12}" height="35" rx="4" fill="#3d2119" stroke="#1a1024" stroke-width="2"/>'
        f'<rect x="8" y="4" width="{length - 16}" height="26" fill="#7d4c30"/>'
        f'<path d="M8 5H{length - 8}" stroke="#b57a4c" stroke-width="2"/>'
        f'<rect x="8" y="8.5" width="{length - 16}" height="17" fill="#55301f"/>'
        f'<g fill="none" stroke="#d9ac5c" stroke-width="1.3" stroke-linejoin="round">{runes}</g>{caps}'
    )


def draw_plates(canvas: Canvas, layout: TableLayout) -> None:
    """Each column's letter and, where any is above 1, its cost."""
    height, costs = round(layout.divider.h * 0.86), layout.level.column_damage
    dearest = max(costs)
    size = (min(layout.pitch - 2, height * (2 if dearest > 1 else 1)), height)
    for column, cost in enumerate(costs):
        words = LETTERS[column] + (f" ×{cost}" if dearest > 1 else "")
        canvas.stamp(centred(size, layout.lane(column).center), _paint_plate, words, (cost - 1) / max(1, dearest - 1))


def _paint_plate(canvas: Canvas, rect: Rect, words: str, heat: float) -> None:
    canvas.box(rect, mix(NIGHT, ROW_COLOURS["attack"], heat / 2), rect.h, border=BRASS, width=max(1, rect.h // 15))
    canvas.text(
        words, inset(rect, rect.h // 10).move(0, -rect.h // 16), theme.Style("display", 26), theme.TEXT, "centre"
    )


def draw_preview(canvas: Canvas, rect: Rect, level: DuelLevel) -> None:
    """The four rows between the two wizards, with the dice's strengths and a few of the spells."""
    canvas.box(rect, LOOKS[level.floor].cloth, rect.h // 16, border=mix(BRASS, NIGHT, 0.25), width=max(1, rect.h // 80))
    if LOOKS[level.floor].pattern:
        paint_floor(canvas, inset(rect, rect.h // 40), level.floor, rect.h / 5)
    wizard = min(rect.h * 0.5, rect.w * 0.2)
    pitch = min((rect.w - 2 * wizard) / (level.columns + 0.2), rect.h / 5.1)
    for seat, way in zip(SEATS, (-1, 1), strict=True):
        place = rect.center + Vector2(way * (rect.w + pitch * level.columns) / 4, 0)
        canvas.sprite(f"wiz-duels/wizard-{seat}", place, wizard, flip=seat == 2)
        canvas.mark(str(level.full_health[seat - 1]), place + Vector2(0, wizard * 0.7), wizard * 0.36)
    wall = centred((pitch * (level.columns + 0.2), pitch * 0.5), rect.center)
    length = max(100, round(wall.w / max(1, wall.h) * 40))
    canvas.blit(shapes.svg(_carving(length), wall.size, (length, 40)), wall.center)
    for index, spell in enumerate(list(level.spellbook.values())[:4]):
        corner = rect.center + Vector2((-1) ** index * (rect.w + pitch * level.columns) / 4, -rect.h * 0.37)
        place = corner + Vector2(wizard * (index // 2 - 0.5) * 0.5, 0)
        canvas.sprite(level_sprite(level.game, spell.sprite or "spell", canvas.level_folder), place, wizard * 0.46)
    for column, cost in enumerate(level.column_damage):
        x = rect.centerx + (column - (level.columns - 1) / 2) * pitch
        for (row, away), way in product(zip(ROWS, (1.8, 0.8), strict=True), (-1, 1)):
            space = centred((pitch * 0.9,) * 2, (x, rect.centery + way * away * pitch))
            _paint_space(canvas, space, row)
            strengths = [face.strength for face in level.die(1 + (way < 0)) if ROWS[face.row] == row]
            if level.faces and column < len(strengths):
                canvas.mark(str(strengths[-1 - column]), space.center, pitch * 0.7)
        if level.is_weighted:
            canvas.mark(str(cost), (x, rect.centery), pitch * 0.62, theme.GOLD)
