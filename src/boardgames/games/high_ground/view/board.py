"""The map, its units, and the markings under and over them."""

from pygame import Rect, Vector2

from boardgames.engine.bitboards import bits_of, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Step
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Blow, Deployed, Moved, Phase, Position, RoundBegan, ShrineScored, Waited
from boardgames.games.high_ground.view import markings
from boardgames.games.high_ground.view.animation import Animation
from boardgames.games.high_ground.view.board_art import draw_coordinates, draw_ground
from boardgames.games.high_ground.view.controller import HEIGHTS, THREATS, HighGroundController
from boardgames.games.high_ground.view.forecast import Plan, strike_zone, threats_to, walk
from boardgames.games.high_ground.view.layout import Relief
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left
from boardgames.ui.drawing.tween import Script
from boardgames.ui.match.parts import BoardView
from boardgames.ui.match.stage import Drop, Stage


class HighGroundBoard(BoardView[Position, HighGround]):
    def __init__(self, stage: Stage[Position, HighGround], controller: HighGroundController) -> None:
        super().__init__(stage)
        self.animation = Animation(stage, self.rules, stage.sprite)
        self._controller, self._drag = controller, controller.drag

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self._area, self._band, terrain = area.copy(), canvas.px(20), self.rules.terrain
        cut_left(area, self._band)
        cut_bottom(area, self._band - canvas.px(6))
        self.relief = Relief(terrain.grid, terrain.heights, area, headroom=0.22)
        self.animation.relief = self._controller.relief = self.relief

    def show(self, view: Position) -> None:
        self.animation.show(view)
        self._controller.keep_selection()

    def animate(self, step: Step[Position], drop: Drop | None) -> Script:
        animation = self.animation
        dropped_at = self.relief.to_place(drop.released_at) if drop and drop.released_at else None
        if not self.client.is_human(step.seat) and step.before.phase is Phase.CHOOSE:
            yield from animation.single_out(self.rules.notation.read(step.move).start)
        for event in step.events:
            match event:
                case Deployed(unit, cell):
                    yield from animation.deploy(unit, cell, dropped_at)
                case Moved(_, start, end):
                    yield from animation.move(walk(self.rules, step.before, start, end), dropped_at)
                case Blow():
                    yield from animation.strike(event)
                case Waited(_, cell):
                    animation.figures[cell].spent = True
                case ShrineScored(int(seat)):
                    yield from animation.score(seat, self.stage.seat_name(seat))
                case RoundBegan(number):
                    yield from animation.begin_round(number)

    def paint(self, canvas: Canvas) -> None:
        relief, level = self.relief, self.rules.level
        canvas.shadow(relief.rect.inflate(0, -relief.depth).move(0, relief.depth // 2), canvas.px(8), 22, 0.7)
        draw_ground(canvas, relief, level.shrine_cells(), water=level.water, numbered=HEIGHTS.is_on(self.stage))
        draw_coordinates(canvas, relief, self._band)

    def draw(self, canvas: Canvas) -> None:
        relief, state, plan = self.relief, self.stage.shown, self._controller.plan()
        if THREATS.is_on(self.stage) and not state.outcome:
            markings.draw_threats(canvas, relief, *threats_to(self.rules, state, self.client.seat or state.seat))
        if self.stage.shows_latest:
            self._draw_ranges(canvas, plan)
        if isinstance(self._drag.cursor, int):
            draw_mark(canvas, relief.rect_of(self._drag.cursor), "corners", theme.WHITE)
        if plan:
            markings.draw_path(canvas, relief, plan)
        self._draw_figures(canvas, plan)
        if plan and plan.blows:
            markings.draw_aim(canvas, relief, plan.blows[0])
        self.animation.draw_missile(canvas)

    def _in_focus(self) -> Cell | None:
        """The unit whose reach is marked."""
        pointed = None if self._drag.cursor == self._controller.just_ordered else self._drag.cursor
        candidates = (self._drag.selected, pointed, self._controller.inspected)
        return next((spot for spot in candidates if isinstance(spot, int) and spot in self.stage.shown.units), None)

    def _draw_ranges(self, canvas: Canvas, plan: Plan | None) -> None:
        relief, state, cell = self.relief, self.stage.shown, self._in_focus()
        if self._controller.drafting and self.stage.my_turn and (cell is None or self._drag.selected is not None):
            free = bits_of(self.rules.free_home_cells(state, state.seat))
            markings.draw_ranges(canvas, relief, free, 0, 0.5 if self._drag.selected is None else 1)
        elif cell is not None:
            stops, seat = self._controller.stops(state, cell), state.units[cell].seat
            strikes = strike_zone(self.rules, state, cell, stops) & ~state.army(seat)
            is_chosen = cell in (self._drag.selected, self._controller.inspected)
            alpha = 0.3 if plan and plan.blows else 1 if is_chosen else 0.75
            markings.draw_ranges(canvas, relief, stops, strikes, alpha, takes_orders=self._controller.can_lift(cell))
            if cell == self._drag.selected:
                for target in cells_of(strikes & state.enemies_of(seat)):
                    markings.draw_target(canvas, relief, target, target == self._drag.over)

    def _draw_figures(self, canvas: Canvas, plan: Plan | None) -> None:
        relief, size, selected = self.relief, self.relief.unit_size, self._drag.selected
        standing = [(cell, figure) for cell, figure in self.animation.figures.items() if cell != self._drag.airborne]
        if plan and (plan.blows if self._drag.dragging else plan.stop != selected):
            ghost = self.animation.figure_for(self.stage.shown.units[plan.path[0]], plan.stop)
            ghost.alpha = 1 if plan.blows and self._drag.dragging else 0.7
            standing.append((plan.stop, ghost))
        standing.sort(key=lambda entry: entry[1].place.y)
        for cell, figure in standing:
            at_rest = relief.to_pixels(figure.place)
            if selected is None and self.stage.caught_up and self._controller.can_lift(cell):
                canvas.glow(at_rest + Vector2(0, size * 0.2), (size * 1.5, size), (255, 250, 200), 0.95)
            # A figure on the cell that is being dragged from is the preview, which stays on the ground.
            pose = Pose(at_rest, 0) if cell == self._drag.airborne else self._drag.pose(cell, at_rest)
            figure.draw_at(canvas, pose, size)
        at_stake = {blow.victim.id: blow.damage for blow in plan.blows} if plan else {}
        for _, figure in standing:
            if figure.alpha > 0.5:
                figure.draw_health(canvas, relief.to_pixels(figure.place), size, at_stake.get(figure.unit.id, 0))

    def draw_hand(self, canvas: Canvas) -> None:
        relief, size, plan = self.relief, self.relief.unit_size, self._controller.plan()
        if (spot := self._drag.airborne) is not None:
            figure = self.animation.figure_for(self._controller.unit_at(spot), 0)
            if plan and plan.blows:
                # The unit is shown where it would stand, and must not hide its target.
                canvas.sprite("ui/sword", Vector2(self._drag.pointer) + Vector2(0.3, -0.3) * size, size * 0.5)
            else:
                figure.draw_at(canvas, self._drag.pose(spot, self._controller.rect_of(spot).center), size)
        if plan and plan.blows:
            warning = "Steps off the shrine to strike" if plan.leaves(self.rules.shrine) else None
            markings.draw_forecast(canvas, relief, plan, self.stage.shown.units, self._area, warning)
        elif isinstance(over := self._drag.over, int) and self._drag.selected is not None:
            held_at = Vector2(self._drag.pointer) if self._drag.dragging else relief.centre(over)
            attack = self._controller.unit_at(self._drag.selected).kind.attack
            markings.draw_attack_value(canvas, held_at - (0, size * 0.95), attack, relief.heights[over])
