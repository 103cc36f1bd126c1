"""What is drawn over the map to explain it: the path, the attack value, and the forecast of a fight."""

from collections.abc import Iterable, Sequence

from pygame import Rect, Vector2

from boardgames.engine.grid import Cell
from boardgames.games.high_ground.state import Blow
from boardgames.games.high_ground.view.forecast import Plan
from boardgames.games.high_ground.view.layout import Relief
from boardgames.games.high_ground.view.narration import fate_of, sum_of
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import leading_icon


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
