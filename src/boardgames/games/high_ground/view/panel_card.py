"""The game's part of the panel: the armies or the draft's tray, whatever the cursor is on, and the log's words."""

import math
from typing import Final

from pygame import Rect

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Blow, Deployed, Moved, Phase, Position, RoundBegan, ShrineScored, Waited
from boardgames.games.high_ground.units import BLUE, RED, SIDE_NAMES, Kind
from boardgames.games.high_ground.view.board_art import ground_colour
from boardgames.games.high_ground.view.controller import HighGroundController
from boardgames.games.high_ground.view.tokens import BASES, SIDE_COLOURS, SPENT_TINT, in_colours
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows, tiles
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.match.parts import PanelCard
from boardgames.ui.match.stage import Stage

_MOST_PIPS: Final = 10
_TINY: Final = theme.Style("bold", 13)


class HighGroundCard(PanelCard[Position, HighGround]):
    height = 272

    def __init__(self, stage: Stage[Position, HighGround], controller: HighGroundController) -> None:
        super().__init__(stage)
        self._controller = controller

    def round_label(self) -> str:
        last = self.rules.level.max_rounds
        return "Draft" if self._controller.drafting else f"Round {self.stage.shown.round} of {last}"

    def narrate(self, event: Event, seat: Seat) -> str | None:
        """Units stay Blue and Red; it is the players, by name, who score and go first."""
        names = self.rules.terrain.grid.names
        match event:
            case Deployed(unit, cell):
                return f"{SIDE_NAMES[unit.seat]} {unit.kind.name} takes the field on {names[cell]}."
            case Moved(unit, start, end):
                return f"{SIDE_NAMES[unit.seat]} {unit.kind.name} moves {names[start]} to {names[end]}."
            case Waited(unit, cell, has_moved=False):
                return f"{SIDE_NAMES[unit.seat]} {unit.kind.name} waits on {names[cell]}."
            case Blow(striker, _, victim, _, damage, is_counter):
                deed = "counters" if is_counter else f"hits {SIDE_NAMES[victim.seat]} {victim.kind.name}"
                fall = f"; the {victim.kind.name} falls" if event.kills else ""
                return f"{SIDE_NAMES[striker.seat]} {striker.kind.name} {deed} for {damage}{fall}."
            case ShrineScored(None, _):
                return "Nobody scores at the shrine."
            case ShrineScored(int(scorer), holders):
                return f"{self.stage.seat_name(scorer)} holds the shrine {max(holders)} to {min(holders)}, and scores."
            case RoundBegan(number, first):
                return f"Round {number}: {self.stage.seat_name(first)} goes first."
        return None

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self._inspector, count = rect, len(self.rules.kinds)
        self._armies = cut_top(self._inspector, canvas.px(124), canvas.px(theme.GAP))
        tray, gap = self._armies.copy(), canvas.px(4)
        self._tray_title = cut_top(tray, canvas.px(22), gap)
        lines = math.ceil(count / 6) if count <= 18 else round((count / 3) ** 0.5)
        places = tiles(tray, count, math.ceil(count / lines), tray.h // lines - 1, gap // lines)
        self._controller.tray = dict(zip(self.rules.kinds, places, strict=True))

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        if self._controller.drafting:
            self._draw_tray(canvas, self.stage.shown)
        else:
            self._draw_armies(canvas, self.stage.shown)
        self._draw_inspector(canvas, self.stage.shown)

    def _picture(self, kind: Kind, seat: Seat) -> Sprite:
        return in_colours(self.stage.sprite(kind.sprite), seat)

    def _draw_armies(self, canvas: Canvas, state: Position) -> None:
        for seat, place in zip((BLUE, RED), rows(self._armies, 2, canvas.px(4)), strict=True):
            to_move = self.rules.to_move(state) == seat
            canvas.box(place, theme.WELL, border=theme.mix(theme.WELL, SIDE_COLOURS[seat], 0.6) if to_move else None)
            room = inset(place, canvas.px(9), canvas.px(4))
            self._draw_score(canvas, cut_top(room, canvas.px(23)), state, seat)
            self._draw_roster(canvas, room, state, seat)

    def _draw_score(self, canvas: Canvas, room: Rect, state: Position, seat: Seat) -> None:
        points, goal, size = state.points[seat - 1], self.rules.level.points_to_win, canvas.px(19)
        badge = cut_left(room, size, canvas.px(6))
        canvas.sprite(BASES[seat], (badge.centerx, badge.centery - size * 0.2), size * 1.1)
        name = cut_left(room, canvas.px(104), canvas.px(4))
        canvas.text(self.stage.seat_name(seat), name, theme.Style("display", 18), SIDE_COLOURS[seat])
        if not self.rules.shrine:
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
        holders = self.rules.holders(state)
        if held := holders[seat - 1]:
            colour = theme.GOLD if held > min(holders) else theme.MUTED
            canvas.text(f"{held} on shrine", cut_bottom(notes, notes.h // 2), _TINY, colour, "right")
        canvas.text(words, notes, _TINY, theme.MUTED, "right")
        step = min(room.h, (room.w - room.h) / max(1, len(army) - 1))
        for index, (spent, unit) in enumerate(sorted(army, key=lambda entry: (entry[0], entry[1].id))):
            centre = (room.x + room.h / 2 + index * step, room.centery)
            canvas.sprite(self._picture(unit.kind, seat), centre, room.h, grey=spent, alpha=0.45 if spent else 1)

    def _draw_tray(self, canvas: Canvas, state: Position) -> None:
        assert self.rules.level.draft
        chosen, pointed = self._controller.drag.selected, self._controller.drag.cursor
        pick = f"pick {state.army(state.seat).bit_count() + 1} of {self.rules.level.draft.units}"
        canvas.text(
            f"{self.stage.seat_name(state.seat)}, {pick}", self._tray_title, theme.LABEL, SIDE_COLOURS[state.seat]
        )
        for name, left in self.rules.on_offer(state, state.seat).items():
            kind, room = self.rules.kinds[name], self._controller.tray[name].copy()
            border = canvas.accent if name == chosen else theme.MUTED if name == pointed and left else theme.BORDER
            width = canvas.px(2 if name == chosen else 1)
            canvas.box(room, theme.RAISED if left else theme.WELL, border=border, width=width)
            ink = theme.TEXT if left else theme.MUTED
            canvas.text(f"{left} left", cut_bottom(room, min(canvas.px(22), room.h // 3)), _TINY, ink, "centre")
            if room.h > canvas.px(60):
                canvas.text(kind.title, inset(cut_bottom(room, canvas.px(16)), 2, 0), _TINY, ink, "centre")
            picture = self._picture(kind, state.seat)
            canvas.sprite(picture, room.center, min(room.size) * 0.92, grey=not left, alpha=1 if left else 0.4)

    def _draw_inspector(self, canvas: Canvas, state: Position) -> None:
        """An undrafted unit stands nowhere; one in the hand attacks from where it is held."""
        drag = self._controller.drag
        subjects = (drag.cursor, drag.selected, self._controller.inspected)
        subject = next((spot for spot in subjects if spot in state.units or isinstance(spot, str)), None)
        standing_on = subject if isinstance(subject, int) else None
        cell = drag.cursor if isinstance(drag.cursor, int) else standing_on
        canvas.box(self._inspector, theme.WELL)
        room = inset(self._inspector, canvas.px(9), canvas.px(6))
        self._draw_cell(canvas, cut_top(room, canvas.px(24), canvas.px(2)), cell)
        if subject is None:
            words = "Point at any unit to see its numbers and its reach. Each step of height adds 1 to its attack."
            place = inset(self._inspector if cell is None else room, canvas.px(14))
            canvas.paragraph(words, place, theme.SMALL, theme.MUTED, "centre", middle=True)
            return
        unit = self._controller.unit_at(subject)
        attacks_from = cell if subject == drag.selected and drag.over is not None else standing_on
        in_battle = standing_on is not None and state.phase not in (Phase.DRAFT, Phase.OVER)
        spent = in_battle and not state.is_ready(standing_on or 0)
        status = "" if not in_battle else "Spent" if spent else "Moved" if standing_on == state.active else "Ready"
        self._draw_numbers(canvas, cut_bottom(room, canvas.px(44)), unit.kind, attacks_from)
        portrait = cut_left(room, room.h, canvas.px(8))
        tint = SPENT_TINT if spent else None
        canvas.sprite(self._picture(unit.kind, unit.seat), portrait.center, portrait.h, tint=tint)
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
        terrain = self.rules.terrain
        if cell is None:
            return
        is_rock, swatch = terrain.is_rock(cell), cut_left(room, canvas.px(18), canvas.px(7))
        if is_rock:
            canvas.sprite("high-ground/rock", swatch.center, swatch.w)
        else:
            colour = ground_colour(terrain.heights[cell], self.rules.level.water)
            canvas.box(inset(swatch, 0, canvas.px(3)), colour, canvas.px(4))
        if self.rules.shrine >> cell & 1:
            canvas.text("Shrine", room, theme.CAPTION, theme.GOLD, "right")
        ground = "rock" if is_rock else f"height {terrain.heights[cell]}"
        canvas.text(f"{terrain.grid.names[cell]}: {ground}", room, theme.LABEL)

    def _draw_numbers(self, canvas: Canvas, room: Rect, kind: Kind, cell: Cell | None) -> None:
        height = 0 if cell is None else self.rules.terrain.heights[cell]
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
