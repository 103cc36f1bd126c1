"""The game's part of the panel: the armies or the draft's tray, whatever the cursor is on, and the log's words."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from pygame import Rect

from boardgames.engine.bitboards import cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.engine.wording import capitalised
from boardgames.games.high_ground.ground import GroundSpec
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import (
    Blow,
    Deployed,
    Healed,
    Moved,
    Phase,
    Position,
    RoundBegan,
    Shoved,
    ShrineMoved,
    ShrineScored,
    Waited,
)
from boardgames.games.high_ground.units import BLUE, RED, Kind
from boardgames.games.high_ground.view.board import HighGroundBoard
from boardgames.games.high_ground.view.controller import HighGroundController, Spot
from boardgames.games.high_ground.view.forecast import effects_of
from boardgames.games.high_ground.view.scenery import Scenery
from boardgames.games.high_ground.view.tokens import BASES, SIDE_COLOURS, SPENT_TINT, draw_stripes, in_colours
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.match.parts import PanelCard
from boardgames.ui.match.stage import Stage
from boardgames.ui.widgets.buttons import Action, button

_MOST_PIPS: Final = 10
_COIN: Final = "high-ground/coin"
_TINY: Final = theme.Style("bold", 13)


class HighGroundCard(PanelCard[Position, HighGround]):
    def __init__(
        self, stage: Stage[Position, HighGround], controller: HighGroundController, board: HighGroundBoard
    ) -> None:
        super().__init__(stage)
        self._controller, self._board = controller, board
        self._upper = 168 if self.rules.level.draft and controller.tray.rows > 1 else 124
        """The height of the armies, or of the tray."""
        self.height = self._upper + 148

    def round_label(self) -> str:
        last = self.rules.level.max_rounds
        return "Draft" if self._controller.drafting else f"Round {self.stage.shown.round} of {last}"

    def narrate(self, event: Event, seat: Seat) -> str | None:
        """Units stay Blue and Red; it is the players, by name, who score and go first."""
        names = self.rules.terrain.grid.names
        match event:
            case Deployed(unit, cell):
                return f"{unit.title} takes the field on {names[cell]}."
            case Moved(unit, start, end):
                return f"{unit.title} moves {names[start]} to {names[end]}."
            case Waited(unit, cell, has_moved=False):
                return f"{unit.title} waits on {names[cell]}."
            case Blow(striker, _, victim, _, damage, is_counter):
                deed = "counters" if is_counter else f"hits {victim.title}"
                cover = " through cover" if event.cover else ""
                fall = f"; {victim.kind.mention} falls" if event.kills else ""
                return f"{striker.title} {deed} for {damage}{cover}{fall}."
            case Shoved(unit, _, end, drop, damage):
                hurt = f", drops {drop} and loses {damage}" if drop and not event.kills else ""
                fall = ", and falls" if event.kills else ""
                return f"{unit.title} is shoved to {names[end]}{hurt}{fall}."
            case Healed(healer, _, patient, _, amount):
                return f"{healer.title} heals {patient.kind.mention} by {amount}."
            case ShrineMoved(after=0):
                return "The shrine is gone."
            case ShrineMoved(before, after):
                squares = ", ".join(names[cell] for cell in cells_of(after))
                return f"The shrine {'moves to' if before else 'appears on'} {squares}."
            case ShrineScored(None, _):
                return "Nobody scores at the shrine."
            case ShrineScored(int(scorer), holders):
                return f"{self.stage.seat_name(scorer)} holds the shrine {max(holders)} to {min(holders)}, and scores."
            case RoundBegan(number, first):
                return f"Round {number}: {self.stage.seat_name(first)} goes first."
        return None

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self._inspector = rect
        self._armies = cut_top(self._inspector, canvas.px(self._upper), canvas.px(theme.GAP))
        tray = self._armies.copy()
        self._tray_title = cut_top(tray, canvas.px(22), canvas.px(4))
        self._controller.tray.arrange(tray, canvas.px(4))

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        if self._controller.drafting:
            self._draw_tray(canvas, self.stage.shown)
        else:
            canvas.keep_in(self._armies, self._draw_armies, self.stage.shown, self.stage.seat_names)
        drag, scenery = self._controller.drag, self._board.animation.scenery
        pointing = drag.cursor, drag.selected, self._controller.inspected, drag.over is not None
        canvas.keep_in(self._inspector, self._draw_inspector, self.stage.shown, scenery, *pointing)

    def _picture(self, kind: Kind, seat: Seat) -> Sprite:
        return in_colours(self.stage.sprite(kind.sprite), seat)

    def _draw_armies(self, canvas: Canvas, rect: Rect, state: Position, names: Sequence[str]) -> None:
        for seat, place in zip((BLUE, RED), rows(rect, 2, canvas.px(4)), strict=True):
            to_move = self.rules.to_move(state) == seat
            canvas.box(place, theme.WELL, border=theme.mix(theme.WELL, SIDE_COLOURS[seat], 0.6) if to_move else None)
            room = inset(place, canvas.px(9), canvas.px(4))
            self._draw_score(canvas, cut_top(room, canvas.px(23)), state, seat, names[seat - 1])
            self._draw_roster(canvas, room, state, seat)

    def _draw_score(self, canvas: Canvas, room: Rect, state: Position, seat: Seat, player: str) -> None:
        points, goal, size = state.points[seat - 1], self.rules.level.points_to_win, canvas.px(19)
        badge = cut_left(room, size, canvas.px(6))
        canvas.sprite(BASES[seat], (badge.centerx, badge.centery - size * 0.2), size * 1.1)
        name = cut_left(room, canvas.px(104), canvas.px(4))
        canvas.text(player, name, theme.Style("display", 18), SIDE_COLOURS[seat])
        if not self.rules.level.has_shrine:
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
        if not army:
            canvas.text("No units on the map", room, theme.SMALL, theme.MUTED)
            return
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
        draft, tray, title = self.rules.level.draft, self._controller.tray, self._tray_title.copy()
        assert draft
        if tray.pages > 1:
            for step, icon, label in ((1, "next", "More classes"), (-1, "back", "Earlier classes")):
                tip = f"{label} (page {tray.page + 1} of {tray.pages})"
                action = Action(label, partial(tray.turn, step), icon, icon_only=True, tip=tip)
                button(canvas, cut_right(title, canvas.px(28), canvas.px(4)), action)
        if (funds := self.rules.funds(state, state.seat)) is not None:
            words = f"{funds} of {draft.budget}"
            purse = cut_right(title, canvas.text_width(words, theme.LABEL) + canvas.px(26), canvas.px(4))
            canvas.sprite(_COIN, cut_left(purse, canvas.px(18), canvas.px(4)).center, canvas.px(18))
            canvas.text(words, purse, theme.LABEL, theme.GOLD)
        pick = f"pick {state.army(state.seat).bit_count() + 1} of {'up to ' * bool(draft.budget)}{draft.units}"
        canvas.text(f"{self.stage.seat_name(state.seat)}, {pick}", title, theme.LABEL, SIDE_COLOURS[state.seat])
        on_offer = self.rules.on_offer(state, state.seat)
        for name in tray.in_sight:
            self._draw_offer(canvas, self.rules.kinds[name], state.seat, on_offer[name], priced=funds is not None)

    def _draw_offer(self, canvas: Canvas, kind: Kind, seat: Seat, left: int, *, priced: bool) -> None:
        drag, room = self._controller.drag, self._controller.tray.rect_of(kind.name)
        is_chosen, ink = kind.name == drag.selected, theme.TEXT if left else theme.MUTED
        border = canvas.accent if is_chosen else theme.MUTED if kind.name == drag.cursor and left else theme.BORDER
        canvas.box(room, theme.RAISED if left else theme.WELL, border=border, width=canvas.px(1 + is_chosen))
        corners = inset(room, canvas.px(2))
        if self._controller.tray.rows == 1:
            canvas.text(f"{left} left", cut_bottom(room, canvas.px(20)), _TINY, ink, "centre")
        canvas.text(kind.title, inset(cut_bottom(room, canvas.px(18)), 2, 0), _TINY, ink, "centre")
        size = min(room.size) * 0.9
        centre = (room.centerx, room.bottom - size / 2)
        canvas.sprite(self._picture(kind, seat), centre, size, grey=not left, alpha=1 if left else 0.4)
        if priced:
            coin = Rect(corners.topleft, (canvas.px(18), canvas.px(18)))
            canvas.sprite(_COIN, coin.center, coin.w, grey=not left)
            canvas.text(str(kind.cost), coin, theme.CAPTION, theme.INK, "centre")

    def _draw_inspector(
        self,
        canvas: Canvas,
        rect: Rect,
        state: Position,
        scenery: Scenery,
        cursor: Spot | None,
        selected: Spot | None,
        inspected: Cell | None,
        is_over_target: bool,
    ) -> None:
        """An undrafted unit stands nowhere; one in the hand attacks from where it is held."""
        subjects = (cursor, selected, inspected)
        subject = next((spot for spot in subjects if spot in state.units or isinstance(spot, str)), None)
        standing_on = subject if isinstance(subject, int) else None
        cell = cursor if isinstance(cursor, int) else standing_on
        canvas.box(rect, theme.WELL)
        room = inset(rect, canvas.px(9), canvas.px(6))
        self._draw_cell(canvas, cut_top(room, canvas.px(24), canvas.px(2)), scenery, cell)
        if cell is None and isinstance(subject, str):
            self._draw_terms(canvas, inset(rect, canvas.px(9), canvas.px(6)), state, subject)
        if subject is None:
            place = inset(rect if cell is None else room, canvas.px(14), canvas.px(4))
            canvas.paragraph(self._about(state, cell), place, theme.SMALL, theme.MUTED, "centre", middle=True)
            return
        unit = self._controller.unit_at(subject)
        attacks_from = cell if subject == selected and is_over_target else standing_on
        in_battle = standing_on is not None and state.phase not in (Phase.DRAFT, Phase.OVER)
        spent = in_battle and not state.is_ready(standing_on or 0)
        status = "" if not in_battle else "Spent" if spent else "Moved" if standing_on == state.active else "Ready"
        self._draw_numbers(canvas, cut_bottom(room, canvas.px(44)), unit.kind, attacks_from)
        portrait = cut_left(room, room.h, canvas.px(8))
        tint = SPENT_TINT if spent else None
        canvas.sprite(self._picture(unit.kind, unit.seat), portrait.center, portrait.h, tint=tint)
        tag = self.rules.scenario.tags.get(unit.id)
        also = [f"“{tag}”"] if tag and tag not in (unit.kind.name, unit.kind.person.lower()) else []
        if traits := "; ".join([*also, *unit.kind.traits]):
            canvas.text(capitalised(traits), cut_bottom(room, canvas.px(19)), theme.CAPTION, theme.GOLD)
        title, health = rows(inset(room, 0, 0 if traits else canvas.px(3)), (5, 4))
        badge = cut_right(title, canvas.px(54))
        canvas.text(status, badge, theme.CAPTION, theme.MUTED if spent else theme.GOOD, "right")
        draw_stripes(canvas, portrait.move(0, -canvas.px(2)).topleft, canvas.px(18), unit.kind.rank)
        name = canvas.text(unit.title, title, theme.Style("display", 19), SIDE_COLOURS[unit.seat])
        if unit.kind.person and unit.kind.name != unit.kind.person.lower():
            cut_left(title, name.w + canvas.px(6))
            canvas.text(unit.kind.name, title.move(0, canvas.px(1)), _TINY, theme.MUTED)
        canvas.text(
            f"{unit.hp}/{unit.kind.hp} HP", cut_right(health, canvas.px(76), canvas.px(5)), theme.CAPTION, align="right"
        )
        bar = Rect(0, 0, health.w, canvas.px(9)).move_to(center=health.center)
        canvas.bar(bar, unit.hp / unit.kind.hp, SIDE_COLOURS[unit.seat], theme.RAISED)

    def _draw_cell(self, canvas: Canvas, room: Rect, scenery: Scenery, cell: Cell | None) -> None:
        terrain = self.rules.terrain_in(self.stage.shown)
        if cell is None:
            return
        swatch, spec, height = cut_left(room, canvas.px(20), canvas.px(6)), terrain.ground[cell], terrain.heights[cell]
        if picture := scenery.floor.rock if terrain.is_rock(cell) else scenery.sprite_on(cell):
            canvas.sprite(picture, swatch.center, swatch.w)
        else:
            canvas.box(inset(swatch, 1, canvas.px(3)), scenery.colour(height), canvas.px(4))
        ground = "rock" if terrain.is_rock(cell) else f"{spec.name}, height {height}" if spec else f"height {height}"
        notes = ", ".join(["shrine"] * (scenery.shrine >> cell & 1) + effects_of(spec) + self._soon(cell))
        beside = cut_right(room, min(room.w // 2, canvas.text_width(notes, _TINY) + 2), canvas.px(4))
        canvas.text(capitalised(notes), beside, _TINY, theme.GOLD, "right")
        canvas.text(f"{terrain.grid.names[cell]}: {ground}", room, theme.LABEL)

    def _soon(self, cell: Cell) -> list[str]:
        """What the ground is about to become. A unit on it hides the mark that shows this."""
        state, specs = self.stage.shown, self.rules.level.terrain_kinds
        changes = self.rules.scenario.upcoming(state) if cell in state.units and not state.outcome else ()
        return [f"soon {specs[c.symbol].name}" for c in changes if c.cell == cell and c.symbol in specs]

    def _draw_terms(self, canvas: Canvas, room: Rect, state: Position, name: str) -> None:
        words = f"{self.rules.on_offer(state, state.seat)[name]} left to pick"
        if self.rules.funds(state, state.seat) is not None:
            words = f"Costs {self.rules.kinds[name].cost}, {words}"
        canvas.text(words, cut_top(room, canvas.px(24)), theme.LABEL)

    def _about(self, state: Position, cell: Cell | None) -> str:
        """For a cell with no unit on it."""
        if cell is not None:
            spec, coming = self.rules.terrain_in(state).ground[cell], self.rules.coming_shrine(state) or 0
            sentences = [self._board.marks.words_at(state, cell), *_rules_of(spec)]
            sentences.append("The shrine moves here when the round ends." * (coming >> cell & 1))
            if any(sentences):
                return " ".join(filter(None, sentences))
        return "Point at any unit to see its numbers and its reach. Each step of height adds 1 to its attack."

    def _draw_numbers(self, canvas: Canvas, room: Rect, kind: Kind, cell: Cell | None) -> None:
        height = 0 if cell is None else self.rules.terrain.heights[cell]
        numbers = {
            "Attack": kind.attack + height,
            "Armour": kind.armour,
            "Move": kind.move,
            "Climb": kind.climb,
            "Range": kind.range_text_at(height),
        }
        for (label, value), place in zip(numbers.items(), columns(room, len(numbers), canvas.px(3)), strict=True):
            canvas.box(place, theme.PANEL, canvas.px(6))
            canvas.text(label, cut_bottom(place, canvas.px(19)), _TINY, theme.MUTED, "centre")
            is_raised = height and (label == "Attack" or (label == "Range" and kind.range_per_height))
            colour = theme.GOLD if is_raised else theme.TEXT
            canvas.text(str(value), place.move(0, canvas.px(2)), theme.Style("bold", 20), colour, "centre")


def _rules_of(spec: GroundSpec | None) -> Iterator[str]:
    if spec is None:
        return
    if not spec.is_open:
        yield "No unit can enter." if spec.blocks else "No unit walks in, and one that is shoved in falls."
        return
    if spec.cost != 1:
        yield f"Entering takes {spec.cost} steps."
    if spec.cover:
        yield f"A unit here takes {spec.cover} less from every blow."
    if health := spec.health:
        yield f"A unit here {'regains' if health > 0 else 'loses'} {abs(health)} at each round's end."
