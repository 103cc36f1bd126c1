"""The game's part of the panel: both armies and their points, or the draft's tray; and whatever the cursor is on."""

import math
from typing import Final

from pygame import Rect

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Phase, Position
from boardgames.games.high_ground.units import BLUE, RED, SIDE_NAMES, Kind, Unit
from boardgames.games.high_ground.view.board_art import ground_colour
from boardgames.games.high_ground.view.tokens import BASES, SIDE_COLOURS, SPENT_TINT, in_colours
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows, tiles
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.match.stage import Stage

CARD_HEIGHT: Final = 272
_MOST_PIPS: Final = 10
_TINY: Final = theme.Style("bold", 13)


class Card:
    def __init__(self, canvas: Canvas, rect: Rect, rules: HighGround, stage: Stage[Position]) -> None:
        self._rules = rules
        self._stage = stage
        self._inspector = rect.copy()
        self._armies = cut_top(self._inspector, canvas.px(124), canvas.px(theme.GAP))
        tray, gap = self._armies.copy(), canvas.px(4)
        self._tray_title = cut_top(tray, canvas.px(22), gap)
        lines = math.ceil(len(rules.kinds) / 6) if len(rules.kinds) <= 18 else round((len(rules.kinds) / 3) ** 0.5)
        places = tiles(tray, len(rules.kinds), math.ceil(len(rules.kinds) / lines), tray.h // lines - 1, gap // lines)
        self.tray = dict(zip(rules.kinds, places, strict=True))
        """Where each class lies during a draft."""

    def picture(self, kind: Kind, seat: Seat) -> Sprite:
        return in_colours(self._stage.sprite(kind.sprite), seat)

    def draw_armies(self, canvas: Canvas, state: Position) -> None:
        for seat, place in zip((BLUE, RED), rows(self._armies, 2, canvas.px(4)), strict=True):
            to_move = self._rules.to_move(state) == seat
            canvas.box(place, theme.WELL, border=theme.mix(theme.WELL, SIDE_COLOURS[seat], 0.6) if to_move else None)
            room = inset(place, canvas.px(9), canvas.px(4))
            self._draw_score(canvas, cut_top(room, canvas.px(23)), state, seat)
            self._draw_roster(canvas, room, state, seat)

    def _draw_score(self, canvas: Canvas, room: Rect, state: Position, seat: Seat) -> None:
        points, goal, size = state.points[seat - 1], self._rules.level.points_to_win, canvas.px(19)
        badge = cut_left(room, size, canvas.px(6))
        canvas.sprite(BASES[seat], (badge.centerx, badge.centery - size * 0.2), size * 1.1)
        name = cut_left(room, canvas.px(104), canvas.px(4))
        canvas.text(self._stage.seat_name(seat), name, theme.Style("display", 18), SIDE_COLOURS[seat])
        if not self._rules.shrine:
            canvas.text(f"{state.health(seat)} HP in all", room, theme.CAPTION, theme.TEXT, "right")
            return
        score = f"{points}/{goal}"
        number = cut_right(room, canvas.text_width(score, theme.LABEL) + 2, canvas.px(6))
        canvas.text(score, number, theme.LABEL, theme.GOLD, "right")
        pips = goal if goal <= _MOST_PIPS else 1
        step = min(canvas.px(22), room.w // pips)
        for index in range(pips):
            centre = (room.right - (pips - index - 0.5) * step, room.centery)
            if index < points:
                canvas.sprite("high-ground/point", centre, step)
            else:
                canvas.disc(centre, step * 0.28, None, border=theme.DISABLED, width=canvas.px(1.5))

    def _draw_roster(self, canvas: Canvas, room: Rect, state: Position, seat: Seat) -> None:
        units = ((cell, unit) for cell, unit in state.units.items() if unit.seat == seat)
        army = [(not (state.outcome or state.is_ready(cell)), unit) for cell, unit in units]
        ready = sum(not spent for spent, _ in army)
        words = f"{len(army)} left" if state.outcome else f"{ready} ready"
        notes = cut_right(room, canvas.px(78), canvas.px(4))
        holders = self._rules.holders(state)
        if held := holders[seat - 1]:
            colour = theme.GOLD if held > min(holders) else theme.MUTED
            canvas.text(f"{held} on shrine", cut_bottom(notes, notes.h // 2), _TINY, colour, "right")
        canvas.text(words, notes, _TINY, theme.MUTED, "right")
        step = min(room.h, (room.w - room.h) / max(1, len(army) - 1))
        for index, (spent, unit) in enumerate(sorted(army, key=lambda entry: (entry[0], entry[1].id))):
            centre = (room.x + room.h / 2 + index * step, room.centery)
            canvas.sprite(self.picture(unit.kind, seat), centre, room.h, grey=spent, alpha=0.45 if spent else 1)

    def draw_tray(self, canvas: Canvas, state: Position, chosen: object, pointed: object) -> None:
        assert self._rules.level.draft
        pick = f"pick {state.army(state.seat).bit_count() + 1} of {self._rules.level.draft.units}"
        canvas.text(
            f"{self._stage.seat_name(state.seat)}, {pick}", self._tray_title, theme.LABEL, SIDE_COLOURS[state.seat]
        )
        for name, left in self._rules.on_offer(state, state.seat).items():
            kind, room = self._rules.kinds[name], self.tray[name].copy()
            border = canvas.accent if name == chosen else theme.MUTED if name == pointed and left else theme.BORDER
            canvas.box(room, theme.RAISED if left else theme.WELL, border=border, width=canvas.px(1 + (name == chosen)))
            ink = theme.TEXT if left else theme.MUTED
            canvas.text(f"{left} left", cut_bottom(room, min(canvas.px(22), room.h // 3)), _TINY, ink, "centre")
            if room.h > canvas.px(60):
                canvas.text(kind.title, inset(cut_bottom(room, canvas.px(16)), 2, 0), _TINY, ink, "centre")
            picture = self.picture(kind, state.seat)
            canvas.sprite(picture, room.center, min(room.size) * 0.92, grey=not left, alpha=1 if left else 0.4)

    def draw_inspector(
        self,
        canvas: Canvas,
        state: Position,
        cell: Cell | None,
        unit: Unit | None,
        standing_on: Cell | None,
        attacks_from: Cell | None,
    ) -> None:
        """`cell` is the cursor's. An undrafted unit stands nowhere; one in the hand attacks from where it is held."""
        canvas.box(self._inspector, theme.WELL)
        room = inset(self._inspector, canvas.px(9), canvas.px(6))
        self._draw_cell(canvas, cut_top(room, canvas.px(24), canvas.px(2)), cell)
        if unit is None:
            words = "Point at any unit to see its numbers and its reach. Each step of height adds 1 to its attack."
            canvas.paragraph(
                words,
                inset(self._inspector if cell is None else room, canvas.px(14)),
                theme.SMALL,
                theme.MUTED,
                "centre",
                middle=True,
            )
            return
        in_battle = standing_on is not None and state.phase not in (Phase.DRAFT, Phase.OVER)
        spent = in_battle and not state.is_ready(standing_on or 0)
        status = "" if not in_battle else "Spent" if spent else "Moved" if standing_on == state.active else "Ready"
        self._draw_numbers(canvas, cut_bottom(room, canvas.px(44)), unit.kind, attacks_from)
        portrait = cut_left(room, room.h, canvas.px(8))
        tint = SPENT_TINT if spent else None
        canvas.sprite(self.picture(unit.kind, unit.seat), portrait.center, portrait.h, tint=tint)
        title, health = rows(inset(room, 0, canvas.px(3)), 2)
        badge = cut_right(title, canvas.px(54))
        canvas.text(status, badge, theme.CAPTION, theme.MUTED if spent else theme.GOOD, "right")
        name = f"{SIDE_NAMES[unit.seat]} {unit.kind.name}"
        canvas.text(name, title, theme.Style("display", 19), SIDE_COLOURS[unit.seat])
        canvas.text(
            f"{unit.hp}/{unit.kind.hp} HP", cut_right(health, canvas.px(76), canvas.px(5)), theme.CAPTION, align="right"
        )
        bar = Rect(0, 0, health.w, canvas.px(9)).move_to(center=health.center)
        canvas.bar(bar, unit.hp / unit.kind.hp, SIDE_COLOURS[unit.seat], theme.RAISED)

    def _draw_cell(self, canvas: Canvas, room: Rect, cell: Cell | None) -> None:
        terrain = self._rules.terrain
        if cell is None:
            return
        is_rock, swatch = terrain.is_rock(cell), cut_left(room, canvas.px(18), canvas.px(7))
        if is_rock:
            canvas.sprite("high-ground/rock", swatch.center, swatch.w)
        else:
            colour = ground_colour(terrain.heights[cell], self._rules.level.water)
            canvas.box(inset(swatch, 0, canvas.px(3)), colour, canvas.px(4))
        if self._rules.shrine >> cell & 1:
            canvas.text("Shrine", room, theme.CAPTION, theme.GOLD, "right")
        ground = "rock" if is_rock else f"height {terrain.heights[cell]}"
        canvas.text(f"{terrain.grid.names[cell]}: {ground}", room, theme.LABEL)

    def _draw_numbers(self, canvas: Canvas, room: Rect, kind: Kind, cell: Cell | None) -> None:
        height = 0 if cell is None else self._rules.terrain.heights[cell]
        numbers = {
            "Attack": kind.attack + height,
            "Armour": kind.armour,
            "Move": kind.move,
            "Climb": kind.climb,
            "Range": kind.range_text,
        }
        for (label, value), place in zip(numbers.items(), columns(room, len(numbers), canvas.px(3)), strict=True):
            canvas.box(place, theme.PANEL, canvas.px(6))
            canvas.text(label, cut_bottom(place, canvas.px(19)), _TINY, theme.MUTED, "centre")
            colour = theme.GOLD if label == "Attack" and height else theme.TEXT
            canvas.text(str(value), place.move(0, canvas.px(2)), theme.Style("bold", 20), colour, "centre")
