"""The High Ground in the window."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat, Step
from boardgames.engine.turns import Event
from boardgames.games.high_ground.state import Position, RoundBegan, ShrineScored
from boardgames.games.high_ground.units import Unit
from boardgames.games.high_ground.view import markings, zones
from boardgames.games.high_ground.view.board_art import draw_coordinates, draw_ground
from boardgames.games.high_ground.view.controller import HighGroundHandling
from boardgames.games.high_ground.view.forecast import Plan, strike_zone, threatened_by
from boardgames.games.high_ground.view.layout import Relief
from boardgames.games.high_ground.view.narration import narrate
from boardgames.games.high_ground.view.panel_card import CARD_HEIGHT, Card
from boardgames.games.high_ground.view.tokens import SIDE_COLOURS
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import Script
from boardgames.ui.widgets.buttons import Action


class HighGroundScene(HighGroundHandling):
    card_height = CARD_HEIGHT
    _known_threats: tuple[tuple[Position, Seat], tuple[Bits, Bits]] | None = None

    def animate(self, step: Step[Position]) -> Script:
        return self.animation.animate(step)

    # Words and buttons.

    def narrate(self, event: Event, seat: Seat) -> str | None:
        line = narrate(event, self.rules.terrain.grid.names)
        # Units stay Blue and Red; it is the players who score and go first.
        return self.with_names(line) if line and isinstance(event, RoundBegan | ShrineScored) else line

    def seat_colour(self, seat: Seat) -> Colour:
        return SIDE_COLOURS[seat]

    def round_label(self) -> str:
        return "Draft" if self.drafting else f"Round {self.shown.round} of {self.rules.level.max_rounds}"

    def prompt(self) -> str:
        selected = self.drag.selected
        if self.drafting:
            return "Drag a unit from the tray onto one of your two home rows."
        if not isinstance(selected, int):
            return "Drag a ready unit to a cell, or straight onto an enemy."
        if selected == self.view.active:
            return "Click a target, or Wait. Right click or Esc takes the move back."
        if self.stops(self.view, selected) == 1 << selected:
            return "Click a target to attack from here, or Wait."
        if (plan := self.plan()) and plan.blows and len(plan.path) > 1 and self._in_range_already(plan):
            return "To attack without moving, first put it down where it stands."
        return "Put it on a dotted cell to move, or on a lit enemy to attack."

    def _in_range_already(self, plan: Plan) -> bool:
        start = plan.path[0]
        return bool(self.enemies_in_reach(self.view, start, 1 << start) >> plan.blows[0].end & 1)

    def actions(self) -> Sequence[Action]:
        has_moved = self.can_wait and self.view.active is not None
        wait_tip, threats_tip = "Spend the selected unit without attacking", "Show where the enemy can strike"
        heights_tip = "Show each cell's height"
        return [
            Action("Wait", self.wait, "clock", enabled=self.can_wait, primary=has_moved, shortcut="w", tip=wait_tip),
            Action("Threats", self._flip_threats, "eye", selected=self.shows_threats, shortcut="t", tip=threats_tip),
            Action("Heights", self._flip_heights, "map", selected=self.shows_heights, shortcut="e", tip=heights_tip),
        ]

    def shortcuts(self) -> dict[str, str]:
        return {**super().shortcuts(), "Esc, right click": "Take back the move of a unit that has yet to attack."}

    @property
    def shows_threats(self) -> bool:
        return self.is_on("threats", default=False)

    @property
    def shows_heights(self) -> bool:
        return self.is_on("heights")

    def _flip_threats(self) -> None:
        self.turn_on("threats", not self.shows_threats)

    def _flip_heights(self) -> None:
        self.turn_on("heights", not self.shows_heights)
        self.app.repaint()

    # Drawing.

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self._band = canvas.px(20)
        cut_left(area, self._band)
        cut_bottom(area, self._band - canvas.px(6))
        terrain = self.rules.terrain
        self.relief = self.animation.relief = Relief(terrain.grid, terrain.heights, area, headroom=0.22)
        self.card = Card(canvas, self.panel.card, self.rules, self)

    def paint_board(self, canvas: Canvas) -> None:
        relief = self.relief
        canvas.shadow(relief.rect.inflate(0, -relief.depth).move(0, relief.depth // 2), canvas.px(8), 22, 0.7)
        level = self.rules.level
        draw_ground(canvas, relief, level.shrine_cells(), water=level.water, numbered=self.shows_heights)
        draw_coordinates(canvas, relief, self._band)

    @property
    def _threats(self) -> tuple[Bits, Bits]:
        """Where the viewer's enemies can strike this round, and in any. Worked out once for each position."""
        state, seat = self.shown, self.viewer or self.shown.seat
        if self._known_threats is None or self._known_threats[0] != (state, seat):
            enemies = state.enemies_of(seat)
            now, ever = (threatened_by(self.rules, state, units) for units in (enemies & state.ready, enemies))
            self._known_threats = (state, seat), (now, ever)
        return self._known_threats[1]

    def draw_board(self, canvas: Canvas) -> None:
        relief, state, plan = self.relief, self.shown, self.plan()
        if self.shows_threats and not state.outcome:
            zones.draw_threats(canvas, relief, *self._threats)
        if self.shows_latest:
            self._draw_ranges(canvas, plan)
        if isinstance(self.drag.cursor, int):
            draw_mark(canvas, relief.rect_of(self.drag.cursor), "corners", theme.WHITE)
        if plan:
            markings.draw_path(canvas, relief, plan)
        self._draw_figures(canvas, plan)
        if plan and plan.blows:
            markings.draw_aim(canvas, relief, plan.blows[0])
        self.animation.draw_missile(canvas)

    def _in_focus(self) -> Cell | None:
        """The unit whose reach is marked."""
        pointed = None if self.drag.cursor == self.just_ordered else self.drag.cursor
        candidates = (self.drag.selected, pointed, self.inspected)
        return next((spot for spot in candidates if isinstance(spot, int) and spot in self.shown.units), None)

    def _draw_ranges(self, canvas: Canvas, plan: Plan | None) -> None:
        relief, state, cell = self.relief, self.shown, self._in_focus()
        if self.drafting and self.my_turn and (cell is None or self.drag.selected is not None):
            free = bits_of(self.rules.free_home_cells(state, state.seat))
            zones.draw_ranges(canvas, relief, free, 0, 0.5 if self.drag.selected is None else 1)
        elif cell is not None:
            stops, seat = self.stops(state, cell), state.units[cell].seat
            strikes = strike_zone(self.rules, state, cell, stops) & ~state.army(seat)
            is_chosen = cell in (self.drag.selected, self.inspected)
            alpha = 0.3 if plan and plan.blows else 1 if is_chosen else 0.75
            zones.draw_ranges(canvas, relief, stops, strikes, alpha, takes_orders=self.can_lift(cell))
            if cell == self.drag.selected:
                for target in cells_of(strikes & state.enemies_of(seat)):
                    zones.draw_target(canvas, relief, target, target == self.drag.over)

    def _draw_figures(self, canvas: Canvas, plan: Plan | None) -> None:
        relief, size, selected = self.relief, self.animation.unit_size, self.drag.selected
        standing = [(cell, figure) for cell, figure in self.animation.figures.items() if cell != self.drag.airborne]
        if plan and (plan.blows if self.drag.dragging else plan.stop != selected):
            ghost = self.animation.figure_for(self.shown.units[plan.path[0]], plan.stop)
            ghost.alpha = 1 if plan.blows and self.drag.dragging else 0.7
            standing.append((plan.stop, ghost))
        standing.sort(key=lambda entry: entry[1].place.y)
        for cell, figure in standing:
            at_rest = relief.to_pixels(figure.place)
            if selected is None and self.caught_up and self.can_lift(cell):
                canvas.glow(at_rest + Vector2(0, size * 0.2), (size * 1.5, size), (255, 250, 200), 0.95)
            # A figure on the cell that is being dragged from is the preview, which stays on the ground.
            pose = Pose(at_rest, 0) if cell == self.drag.airborne else self.drag.pose(cell, at_rest)
            figure.draw_at(canvas, pose, size)
        at_stake = {blow.victim.id: blow.damage for blow in plan.blows} if plan else {}
        for _, figure in standing:
            if figure.alpha > 0.5:
                figure.draw_health(canvas, relief.to_pixels(figure.place), size, at_stake.get(figure.unit.id, 0))

    def draw_card(self, canvas: Canvas, rect: Rect) -> None:
        state, cursor = self.shown, self.drag.cursor
        if self.drafting:
            self.card.draw_tray(canvas, state, self.drag.selected, cursor)
        else:
            self.card.draw_armies(canvas, state)
        subjects = (cursor, self.drag.selected, self.inspected)
        subject = next((spot for spot in subjects if spot in state.units or isinstance(spot, str)), None)
        standing_on = subject if isinstance(subject, int) else None
        unit = None if subject is None else self._unit_at(subject)
        cell = cursor if isinstance(cursor, int) else standing_on
        attacks_from = cell if subject == self.drag.selected and self.drag.over is not None else standing_on
        self.card.draw_inspector(canvas, state, cell, unit, standing_on, attacks_from)

    def _unit_at(self, spot: Cell | str) -> Unit:
        if isinstance(spot, int):
            return self.shown.units[spot]
        kind = self.rules.kinds[spot]
        return Unit(-1, self.shown.seat, kind, kind.hp)

    def draw_hand(self, canvas: Canvas) -> None:
        relief, size, plan, heights = self.relief, self.animation.unit_size, self.plan(), self.rules.terrain.heights
        if (spot := self.drag.airborne) is not None:
            figure = self.animation.figure_for(self._unit_at(spot), 0)
            if plan and plan.blows:
                # The unit is shown where it would stand, and must not hide its target.
                canvas.sprite("ui/sword", Vector2(self.drag.pointer) + Vector2(0.3, -0.3) * size, size * 0.5)
            else:
                figure.draw_at(canvas, self.drag.pose(spot, self.rect_of(spot).center), size)
        if plan and plan.blows:
            warning = "Steps off the shrine to strike" if plan.leaves(self.rules.shrine) else None
            markings.draw_forecast(canvas, relief, plan, self.shown.units, self.panel.board_area, warning)
        elif isinstance(over := self.drag.over, int) and self.drag.selected is not None:
            held_at = Vector2(self.drag.pointer) if self.drag.dragging else relief.centre(over)
            attack = self._unit_at(self.drag.selected).kind.attack
            markings.draw_attack_value(canvas, held_at - (0, size * 0.95), attack, heights[over])
