"""The card that does the sums of a fight or a healing, and the tag over a unit in the hand."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from boardgames.engine.bitboards import Bits
from boardgames.engine.grid import Cell
from boardgames.games.high_ground.state import Blow, Shoved
from boardgames.games.high_ground.terrain import Terrain
from boardgames.games.high_ground.units import Kind
from boardgames.games.high_ground.view.forecast import Plan, change_in, effects_of, fate_of, sum_of
from boardgames.games.high_ground.view.layout import Relief
from boardgames.games.high_ground.view.markings import SHOVING
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import leading_icon


class _Line(NamedTuple):
    """With a `detail` it is a result, and has two rows. Without, it is a note."""

    icon: str
    colour: theme.Colour
    title: str
    detail: str = ""
    fate: str = ""
    kills: bool = False


def draw_attack_value(canvas: Canvas, above: Vector2, kind: Kind, terrain: Terrain, cell: Cell) -> None:
    """A tag that says what the unit's attack comes to on the cell under the pointer, and what else it finds there."""
    height = terrain.heights[cell]
    sight = [f"range {kind.range_text_at(height)}"] if kind.range_per_height else []
    value = str(kind.attack + height)
    detail = " · ".join([f"{kind.attack} + {height} height", *sight, *effects_of(terrain.ground[cell])])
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
    canvas: Canvas, relief: Relief, plan: Plan, terrain: Terrain, shrine: Bits, units: Iterable[Cell], within: Rect
) -> None:
    """It keeps clear of those that it is about, the path and the other `units`."""
    lines = list(_lines(plan, terrain, shrine))
    heights = [canvas.px(46 if line.detail else 24) for line in lines]
    cells = (plan.target, plan.shove.end if plan.shove else None)
    fighters = relief.top(plan.stop).unionall([relief.top(cell) for cell in cells if cell is not None])
    width = max(canvas.px(296), *(canvas.text_width(line.detail, theme.SMALL) + canvas.px(52) for line in lines))
    size, others = (width, sum(heights) + canvas.px(16)), [relief.top(cell) for cell in (*units, *plan.path)]
    card = clearest_place(size, fighters.inflate(0, relief.depth * 0.9), others, within)
    canvas.panel(card, theme.INK, lines[0].colour)
    room = inset(card, canvas.px(12), canvas.px(8))
    for line, height in zip(lines, heights, strict=True):
        _draw_line(canvas, cut_top(room, height), line)


def _lines(plan: Plan, terrain: Terrain, shrine: Bits) -> Iterator[_Line]:
    if healing := plan.healing:
        most = healing.healer.kind.heal
        detail = "In place of an attack" if healing.amount == most else f"Up to {most}, as far as full health"
        yield _Line("plus", theme.GOOD, f"Heal {healing.amount}", detail, change_in(healing.patient, healing.amount))
    yield from (_blow(blow, terrain.heights[blow.start]) for blow in plan.blows)
    if plan.shove:
        yield _shove(plan.shove, plan.blows[0].striker.kind, terrain)
    elif plan.blows and plan.blows[0].striker.kind.shove and not plan.blows[0].kills:
        yield _Line("close", theme.MUTED, "It cannot be shoved from here")
    if len(plan.blows) == 1:
        is_beaten = plan.blows[0].kills or plan.shove
        yield _Line("shield", theme.MUTED, "No counter" if is_beaten else "No counter: out of its range")
    if (spec := terrain.ground[plan.stop]) and (health := spec.health or 0) < 0:
        yield _Line("warning", theme.BAD, f"Loses {-health} to the {spec.name} as the round ends")
    if plan.leaves(shrine):
        yield _Line("warning", theme.GOLD, f"Steps off the shrine to {'heal' if healing else 'strike'}")


def _blow(blow: Blow, height: int) -> _Line:
    icon, title, colour = ("shield", "Counter", theme.BAD) if blow.is_counter else ("sword", "Damage", theme.GOLD)
    return _Line(icon, colour, f"{title} {blow.damage}", sum_of(blow, height), fate_of(blow), blow.kills)


def _shove(shove: Shoved, striker: Kind, terrain: Terrain) -> _Line:
    spec = terrain.ground[shove.end]
    where = f"into the {spec.name}" if spec and (spec.deadly or spec.health) else f"to {terrain.grid.names[shove.end]}"
    if not shove.damage:
        return _Line("down", SHOVING, f"Shoved {where}, with no fall")
    fall = "" if spec and spec.deadly else f": {shove.drop} height × {striker.shove}"
    fate = change_in(shove.unit, -shove.damage)
    return _Line("down", SHOVING, f"Fall {shove.damage}", f"Shoved {where}{fall}", fate, shove.kills)


def _draw_line(canvas: Canvas, room: Rect, line: _Line) -> None:
    heading, colour = cut_top(room, canvas.px(23)), line.colour
    leading_icon(canvas, heading, line.icon, colour, size=18, gap=7)
    if not line.detail:
        canvas.text(line.title, heading, theme.SMALL, colour)
        return
    used = canvas.text(line.title, heading, theme.Style("display", 18), colour)
    cut_left(heading, used.w, canvas.px(8))
    if line.kills:
        canvas.icon("skull", cut_right(heading, canvas.px(18), canvas.px(5)).center, canvas.px(18), colour)
    canvas.text(line.fate, heading, theme.CAPTION, colour if line.kills else theme.TEXT, "right")
    cut_left(room, canvas.px(25))
    canvas.text(line.detail, cut_top(room, canvas.px(20)), theme.SMALL)
