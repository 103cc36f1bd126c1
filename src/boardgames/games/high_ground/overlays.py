"""What is drawn over the map to explain it: ranges, threats, the path, and the forecast of a fight."""

from collections.abc import Sequence
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import ORTHOGONAL, Cell
from boardgames.games.high_ground.plans import Plan
from boardgames.games.high_ground.relief import Relief
from boardgames.games.high_ground.state import Blow
from boardgames.games.high_ground.wording import fate_of, sum_of
from boardgames.ui import shapes, theme
from boardgames.ui.board import Mark, draw_mark
from boardgames.ui.canvas import Canvas
from boardgames.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.theme import Colour

MOVE: Final = (120, 205, 255)
THREAT: Final = (235, 30, 110)
_THREAT_EDGE: Final = (255, 190, 225)

_TILE: Final = '<rect x="5" y="6" width="90" height="88" rx="10"'
_MOVE_TILE: Final = f'{_TILE} fill="#58b4ff" fill-opacity="0.2" stroke="#c8ecff" stroke-width="3"/>'
_STRIPES: Final = "M26 52L46 28M34 72L66 30M54 74L74 50"
_ATTACK_TILE: Final = (
    f'{_TILE} fill="#ff3c28" fill-opacity="0.2" stroke="#ff7a5c" stroke-width="2.5"/><g stroke-linecap="round">'
    f'<path d="{_STRIPES}" stroke="#5a0f0a" stroke-width="9"/>'
    f'<path d="{_STRIPES}" stroke="#ff6a4d" stroke-width="6"/></g>'
)
_TARGET_TILE: Final = f'{_TILE} fill="#ffa51f" fill-opacity="0.9" stroke="{{0}}" stroke-width="7"/>'


def _mark_square(canvas: Canvas, relief: Relief, cell: Cell, mark: Mark, colour: Colour, alpha: float = 1) -> None:
    """For marks that must stay round on a cell that is not square."""
    draw_mark(canvas, centred((relief.depth, relief.depth), relief.centre(cell)), mark, colour, alpha)


def draw_ranges(canvas: Canvas, relief: Relief, stops: Bits, strikes: Bits, alpha: float = 1) -> None:
    """Dots where it can go; stripes on the further cells that it can attack. Both let the ground's colour through."""
    for cell in cells_of(stops):
        _draw_tile(canvas, relief, cell, _MOVE_TILE, alpha)
        _mark_square(canvas, relief, cell, "dot", MOVE, alpha)
    for cell in cells_of(strikes & ~stops):
        _draw_tile(canvas, relief, cell, _ATTACK_TILE, alpha)


def draw_target(canvas: Canvas, relief: Relief, cell: Cell, aimed_at: bool) -> None:
    _draw_tile(canvas, relief, cell, _TARGET_TILE.format("#ffffff" if aimed_at else "#e8281c"), 1)


def _draw_tile(canvas: Canvas, relief: Relief, cell: Cell, body: str, alpha: float) -> None:
    rect = relief.rect_of(cell)
    canvas.blit(shapes.svg(body, rect.size), rect.center, alpha)


def draw_threats(canvas: Canvas, relief: Relief, now: Bits, ever: Bits) -> None:
    """Crosses where a ready enemy can strike; shade alone where only spent ones can, next round."""
    for cell in cells_of(ever):
        rect = relief.rect_of(cell)
        canvas.box(rect, THREAT, 0, alpha=0.34 if now >> cell & 1 else 0.22)
        if now >> cell & 1:
            _mark_square(canvas, relief, cell, "cross", _THREAT_EDGE)
        for way, cut in zip(ORTHOGONAL, (cut_top, cut_right, cut_bottom, cut_left), strict=True):
            beyond = relief.grid.step(cell, way)
            if beyond is None or not ever >> beyond & 1:
                canvas.surface.fill(_THREAT_EDGE, cut(rect.copy(), max(1, relief.depth // 22)))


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
    canvas.icon("sword", cut_left(room, canvas.px(17), canvas.px(5)).center, canvas.px(17), theme.GOLD)
    canvas.text(value, cut_left(room, widths[0], canvas.px(6)), theme.HEADING, theme.GOLD)
    canvas.text(detail, room, theme.CAPTION)


def draw_forecast(canvas: Canvas, relief: Relief, plan: Plan, heights: Sequence[int], within: Rect) -> None:
    """The sums of a fight, on a card that keeps clear of the fighters."""
    attack, *counters = plan.blows
    fighters = relief.top(attack.start).union(relief.top(attack.end)).inflate(0, relief.depth * 0.9)
    row = canvas.px(46)
    card = Rect(0, 0, canvas.px(296), row + (row if counters else canvas.px(24)) + canvas.px(16))
    below = plan.path[0] > attack.end and fighters.bottom + card.h <= within.bottom
    if below or fighters.top - card.h < within.top:
        card.midtop = fighters.midbottom
    else:
        card.midbottom = fighters.midtop
    card.clamp_ip(within)
    canvas.panel(card, theme.INK, theme.GOLD)
    room = inset(card, canvas.px(12), canvas.px(8))
    _draw_blow(canvas, cut_top(room, row), attack, heights[attack.start])
    if counters:
        _draw_blow(canvas, room, counters[0], heights[attack.end])
    else:
        canvas.icon("shield", cut_left(room, canvas.px(18), canvas.px(7)).center, canvas.px(16), theme.MUTED)
        canvas.text("No counter" if attack.kills else "No counter: out of its range", room, theme.SMALL, theme.MUTED)


def _draw_blow(canvas: Canvas, room: Rect, blow: Blow, height: int) -> None:
    icon, title, colour = ("shield", "Counter", theme.BAD) if blow.is_counter else ("sword", "Damage", theme.GOLD)
    heading = cut_top(room, canvas.px(23))
    canvas.icon(icon, cut_left(heading, canvas.px(18), canvas.px(7)).center, canvas.px(18), colour)
    used = canvas.text(f"{title} {blow.damage}", heading, theme.Style("display", 18), colour)
    cut_left(heading, used.w, canvas.px(8))
    if blow.kills:
        canvas.icon("skull", cut_right(heading, canvas.px(18), canvas.px(5)).center, canvas.px(18), colour)
    canvas.text(fate_of(blow), heading, theme.CAPTION, colour if blow.kills else theme.TEXT, "right")
    cut_left(room, canvas.px(25))
    canvas.text(sum_of(blow, height), cut_top(room, canvas.px(20)), theme.SMALL)
