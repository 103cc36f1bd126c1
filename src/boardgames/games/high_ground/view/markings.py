"""What is drawn over the map to explain it: reach, threats, the path, and the forecast of a fight."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from pygame import Rect, Surface, Vector2

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import EAST, NORTH, SOUTH, WEST, Cell, Direction, Grid
from boardgames.games.high_ground.state import Blow
from boardgames.games.high_ground.view.forecast import Plan, fate_of, sum_of
from boardgames.games.high_ground.view.layout import Relief
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import leading_icon


class _Look(NamedTuple):
    """A region is one outline and small signs, so that the heights still show."""

    wash: str
    opacity: float
    outline: str | None
    sign: str
    """SVG about the origin, where 100 is the depth of a cell."""
    in_corner: bool = False


def _stroked(path: str, colour: str, width: int) -> str:
    """Edged in the dark, to read on grass and on snow."""
    line = f'<path d="{path}" fill="none" stroke-linecap="round"'
    return (
        f'{line} stroke="#101219" stroke-opacity="0.65" stroke-width="{width + 5}"/>'
        f'{line} stroke="{colour}" stroke-width="{width}"/>'
    )


_RING: Final = "M-9 0A9 9 0 0 0 9 0A9 9 0 0 0 -9 0z"
_DOT: Final = '<circle r="12" fill="#8fd6ff" stroke="#10283c" stroke-opacity="0.8" stroke-width="3.5"/>'
_MOVE: Final = _Look("#9fd8ff", 0.16, "#8fd6ff", _DOT)
_COULD_MOVE: Final = _Look("#ffffff", 0.1, "#ffffff", _stroked(_RING, "#ffffff", 4))
_STRIKE: Final = _Look("#ff3c28", 0.1, None, _stroked("M-15 8L-1 -12M1 12L15 -8", "#ff6a4d", 6))
_THREAT_NOW: Final = _Look("none", 0, "#ff7ab8", _stroked("M-7 -7L7 7M7 -7L-7 7", "#ff9ccb", 6), in_corner=True)
_THREAT_LATER: Final = _THREAT_NOW._replace(sign=_stroked("M-6 0H6", "#ff9ccb", 5))
_TARGET: Final = (
    '<rect x="5" y="6" width="90" height="88" rx="10" fill="#ffa51f" fill-opacity="0.9" stroke="{0}" stroke-width="7"/>'
)


def draw_ranges(
    canvas: Canvas, relief: Relief, stops: Bits, strikes: Bits, alpha: float = 1, *, takes_orders: bool = True
) -> None:
    """Dots where a unit can go, hollow if it takes no orders now; stripes on the further cells that it can attack."""
    _draw_zone(canvas, relief, strikes & ~stops, strikes, _STRIKE, alpha)
    _draw_zone(canvas, relief, stops, stops, _MOVE if takes_orders else _COULD_MOVE, alpha)


def draw_threats(canvas: Canvas, relief: Relief, now: Bits, ever: Bits) -> None:
    """Crosses where a ready enemy can strike; dashes where only spent ones can, next round."""
    _draw_zone(canvas, relief, now, ever, _THREAT_NOW)
    _draw_zone(canvas, relief, ever & ~now, ever, _THREAT_LATER)


def draw_target(canvas: Canvas, relief: Relief, cell: Cell, aimed_at: bool) -> None:
    rect = relief.rect_of(cell)
    canvas.blit(shapes.svg(_TARGET.format("#ffffff" if aimed_at else "#e8281c"), rect.size), rect.center)


def _draw_zone(canvas: Canvas, relief: Relief, cells: Bits, whole: Bits, look: _Look, alpha: float = 1) -> None:
    """`cells` are part of `whole`, which the outline goes round."""
    for cell, edges in _edges_of(relief.grid, cells, whole):
        rect = relief.rect_of(cell)
        tile = _tile(look, edges if look.outline else (), rect.size, relief.depth)
        canvas.blit(tile, tile.get_rect(topleft=rect.topleft).center, alpha)


@lru_cache(maxsize=8)
def _edges_of(grid: Grid, cells: Bits, whole: Bits) -> list[tuple[Cell, tuple[bool, ...]]]:
    """For each cell, whether `whole` ends to its north, east, south and west."""

    def ends(cell: Cell, way: Direction) -> bool:
        beyond = grid.step(cell, way)
        return beyond is None or not whole >> beyond & 1

    return [(cell, tuple(ends(cell, way) for way in (NORTH, EAST, SOUTH, WEST))) for cell in cells_of(cells)]


@cached_picture
def _tile(look: _Look, edges: tuple[bool, ...], size: tuple[int, int], depth: int) -> Surface:
    width, height = (round(100 * side / depth) for side in size)
    parts = [f'<rect width="{width}" height="{height}" fill="{look.wash}" fill-opacity="{look.opacity}"/>']
    if any(edges):
        sides = (f"M0 0H{width}", f"M{width} 0V{height}", f"M0 {height}H{width}", f"M0 0V{height}")
        outline = "".join(side for side, is_edge in zip(sides, edges, strict=True) if is_edge)
        parts.append(f'<path d="{outline}" stroke="{look.outline}" stroke-width="10"/>')
    x, y = (21, 21) if look.in_corner else (width / 2, height / 2)
    parts.append(f'<g transform="translate({x} {y})">{look.sign}</g>')
    tile = shapes.svg("".join(parts), size, (width, height))
    # Hundreds are drawn in a frame, and most hold only a sign in the corner.
    return tile.subsurface((0, 0), tile.get_bounding_rect().bottomright).copy()


def draw_path(canvas: Canvas, relief: Relief, plan: Plan) -> None:
    canvas.arrow([relief.centre(cell) for cell in plan.path], theme.WHITE, max(2, relief.depth * 0.1))


def draw_aim(canvas: Canvas, relief: Relief, blow: Blow) -> None:
    """From the edge of the striker to the edge of its victim."""
    start, end = relief.centre(blow.start), relief.centre(blow.end)
    way = (end - start).normalize() * relief.depth
    canvas.arrow([start + way * 0.22, end - way * 0.28], theme.GOLD, max(2, relief.depth * 0.09))


def draw_attack_value(canvas: Canvas, above: Vector2, base: int, height: int) -> None:
    """A tag that says what the unit's attack comes to on the cell under the pointer."""
    value, detail = str(base + height), f"{base} + {height} height"
    widths = canvas.text_width(value, theme.HEADING) + 2, canvas.text_width(detail, theme.CAPTION) + 2
    tag = Rect(0, 0, sum(widths) + canvas.px(48), canvas.px(32)).move_to(midbottom=above).clamp(canvas.rect)
    canvas.box(tag, theme.INK, tag.h, border=theme.GOLD, alpha=0.94)
    room = inset(tag, canvas.px(9), 0)
    leading_icon(canvas, room, "sword", theme.GOLD, size=17, gap=5)
    canvas.text(value, cut_left(room, widths[0], canvas.px(6)), theme.HEADING, theme.GOLD)
    canvas.text(detail, room, theme.CAPTION)


def clearest_place(size: tuple[int, int], fighters: Rect, others: Sequence[Rect], within: Rect) -> Rect:
    """For a card about `fighters`: off them above all, then off the `others`, then near."""
    card, places = Rect((0, 0), size), []
    for gap in (0, size[1] // 2, size[1]):
        around = fighters.inflate(2 * gap, 2 * gap)
        places += [
            card.move_to(midbottom=around.midtop).clamp(within),
            card.move_to(midtop=around.midbottom).clamp(within),
            card.move_to(midleft=around.midright).clamp(within),
            card.move_to(midright=around.midleft).clamp(within),
        ]
    return min(places, key=lambda place: (place.colliderect(fighters), len(place.collidelistall(others))))


def draw_forecast(
    canvas: Canvas, relief: Relief, plan: Plan, units: Iterable[Cell], within: Rect, warning: str | None
) -> None:
    """The sums of a fight, on a card that keeps clear of the fighters, the path and the other `units`."""
    attack, *counters = plan.blows
    heights, row, line = relief.heights, canvas.px(46), canvas.px(24)
    fighters = relief.top(attack.start).union(relief.top(attack.end)).inflate(0, relief.depth * 0.9)
    size = canvas.px(296), row + (row if counters else line) + (line if warning else 0) + canvas.px(16)
    card = clearest_place(size, fighters, [relief.top(cell) for cell in (*units, *plan.path)], within)
    canvas.panel(card, theme.INK, theme.GOLD)
    room = inset(card, canvas.px(12), canvas.px(8))
    if warning:
        note = cut_bottom(room, line)
        canvas.sprite("high-ground/point", cut_left(note, canvas.px(18), canvas.px(7)).center, canvas.px(18))
        canvas.text(warning, note, theme.SMALL, theme.GOLD)
    _draw_blow(canvas, cut_top(room, row), attack, heights[attack.start])
    if counters:
        _draw_blow(canvas, room, counters[0], heights[attack.end])
    else:
        canvas.icon("shield", cut_left(room, canvas.px(18), canvas.px(7)).center, canvas.px(16), theme.MUTED)
        canvas.text("No counter" if attack.kills else "No counter: out of its range", room, theme.SMALL, theme.MUTED)


def _draw_blow(canvas: Canvas, room: Rect, blow: Blow, height: int) -> None:
    icon, title, colour = ("shield", "Counter", theme.BAD) if blow.is_counter else ("sword", "Damage", theme.GOLD)
    heading = cut_top(room, canvas.px(23))
    leading_icon(canvas, heading, icon, colour, size=18, gap=7)
    used = canvas.text(f"{title} {blow.damage}", heading, theme.Style("display", 18), colour)
    cut_left(heading, used.w, canvas.px(8))
    if blow.kills:
        canvas.icon("skull", cut_right(heading, canvas.px(18), canvas.px(5)).center, canvas.px(18), colour)
    canvas.text(fate_of(blow), heading, theme.CAPTION, colour if blow.kills else theme.TEXT, "right")
    cut_left(room, canvas.px(25))
    canvas.text(sum_of(blow, height), cut_top(room, canvas.px(20)), theme.SMALL)
