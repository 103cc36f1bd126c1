"""The map, its units, and the markings under and over them."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, Final

from pygame import Rect, Surface, Vector2

from boardgames.engine.bitboards import cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Step
from boardgames.engine.scenario.standing import tag_roles
from boardgames.engine.scenario.world import Arrived, GroundActed, GroundChanged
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
from boardgames.games.high_ground.units import Unit
from boardgames.games.high_ground.view import markings
from boardgames.games.high_ground.view.animation import Animation
from boardgames.games.high_ground.view.board_art import draw_coordinates, draw_ground
from boardgames.games.high_ground.view.controller import HEIGHTS, HighGroundController
from boardgames.games.high_ground.view.forecast import Plan, targets_in_reach, walk
from boardgames.games.high_ground.view.forecast_card import draw_attack_value, draw_forecast
from boardgames.games.high_ground.view.layout import Relief
from boardgames.games.high_ground.view.scenery import Scenery
from boardgames.games.high_ground.view.tokens import Figure, body_of, in_colours, number_plates
from boardgames.games.high_ground.view.zones import zones_for
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import surfaces, theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_top
from boardgames.ui.drawing.sheet import Area
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.drawing.tween import Script, wait
from boardgames.ui.match.parts import BoardView
from boardgames.ui.match.scenario_marks import ScenarioMarks
from boardgames.ui.match.stage import Drop, Stage

_COMFORTABLE: Final = 46
"""In design units. A map whose cells are less deep can be zoomed."""


class HighGroundBoard(BoardView[Position, HighGround]):
    has_two_sides = True

    def __init__(self, stage: Stage[Position, HighGround], controller: HighGroundController) -> None:
        super().__init__(stage)
        self.animation = Animation(stage, self.rules, stage.sprite)
        self.marks = ScenarioMarks(
            self.rules.scenario,
            lambda cell: self.relief.rect_of(cell),
            self.picture_of,
            self.animation.scenery.sprites.__getitem__,
            seat=stage.own_seat,
        )
        self._controller, self._drag, self._viewport = controller, controller.drag, stage.viewport
        self._roles = tag_roles(self.rules.scenario)
        self._painted = self.animation.scenery
        self._standing: list[Figure] = []
        """As drawn in this frame, the farthest first."""

    def picture_of(self, piece: Unit) -> Sprite:
        return in_colours(self.stage.sprite(piece.kind.sprite), piece.seat)

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self._legend, self._band = cut_bottom(area, canvas.px(18)).move(0, canvas.px(6)), canvas.px(20)
        self._area, self._controller.ring_room = area, canvas.px(4)
        self._viewport.arrange(canvas, area, self._lay_out, _COMFORTABLE)

    def _lay_out(self, area: Rect) -> tuple[Rect, int]:
        terrain, band = self.rules.terrain, self._band
        cut_left(area, band)
        cut_bottom(area, band)
        relief = Relief(terrain.grid, terrain.heights, area, headroom=0.22, flipped=self.stage.flipped)
        self.relief = self.animation.relief = self._controller.relief = relief
        return relief.rect.union(relief.rect.move(-band, band)), relief.depth

    def show(self, view: Position) -> None:
        self.animation.show(view)
        if self.animation.scenery != self._painted:  # The old ground would show round the edges of the new.
            self.stage.repaint()
        self._controller.keep_selection()

    def animate(self, step: Step[Position], drop: Drop | None) -> Script:
        dropped_at = self.relief.to_place(drop.released_at) if drop and drop.released_at else None
        if not drop:
            _, start, end, _ = self.rules.notation.read(step.move)
            yield from self._look_at(start, end)
            if not self.client.is_human(step.seat) and step.before.phase is Phase.CHOOSE:
                yield from self.animation.single_out(start)
        for _, alike in groupby(step.events, type):
            yield from self._animate(list(alike), step.before, dropped_at)

    def _animate(self, alike: list[Any], before: Position, dropped_at: Vector2 | None) -> Script:
        animation = self.animation
        match alike[0]:
            case Deployed(unit, cell):
                yield from animation.deploy(unit, cell, dropped_at)
            case Moved(_, start, end):
                yield from animation.move(walk(self.rules, before, start, end), dropped_at)
            case Blow():
                for blow in alike:
                    yield from animation.strike(blow)
            case Shoved() as shove:
                yield from animation.shove(shove)
            case Healed() as healing:
                yield from animation.heal(healing)
            case Waited(_, cell):
                animation.figures[cell].spent = True
            case _:
                yield from self._animate_the_map(alike)

    def _animate_the_map(self, alike: list[Any]) -> Script:
        """What no unit was ordered to do."""
        animation = self.animation
        match alike[0]:
            case GroundActed():
                yield from animation.let_ground_act(alike)
            case GroundChanged(cell):
                yield from self._look_at(cell)
                yield from animation.change_ground(alike)
            case Arrived():
                for arrival in alike:
                    yield from self._look_at(arrival.cell)
                    yield from animation.arrive(arrival)
            case ShrineMoved():
                yield from self._look_at(*cells_of(alike[-1].after))
                yield from animation.move_shrine(alike[-1].after)
            case ShrineScored(int(seat)):
                yield from animation.score(seat, self.stage.seat_name(seat))
            case RoundBegan(number):
                yield from animation.begin_round(number, self._area)

    def _look_at(self, *cells: Cell) -> Script:
        if cells and self._viewport.keep_in_sight(*map(self.relief.rect_of, cells)):
            yield wait(0.45)

    def paint(self, canvas: Canvas) -> None:
        relief, self._painted = self.relief, self.animation.scenery
        if haze := self._painted.floor.haze:
            canvas.glow(self._area.center, (self._area.w * 1.7, self._area.h * 1.9), haze, 0.36)
        with self._viewport.clipping(canvas):
            if not self._viewport.is_zoomed:
                slab, far_row = relief.rect.copy(), relief.far_first[: relief.grid.width]
                cut_top(slab, max(relief.top(cell).centery for cell in far_row) - slab.y)
                canvas.shadow(slab, canvas.px(8), 22, 0.7)
            draw_ground(canvas, relief, self._painted, numbered=HEIGHTS.is_on(self.stage))
            draw_coordinates(canvas, relief, self._band)

    def draw(self, canvas: Canvas) -> None:
        relief, state, plan = self.relief, self.stage.shown, self._controller.plan()
        zones = [zone for zone in zones_for(self._controller, plan) if zone.cells]
        with self._viewport.clipping(canvas):
            self._draw_changed_ground(canvas)
            self.marks.draw_squares(canvas, state)
            for zone in zones:
                canvas.keep(markings.draw_zone, relief, zone)
            self._draw_targets(canvas, plan)
            if isinstance(self._drag.cursor, int) and not self._drag.by_keyboard:
                draw_mark(canvas, relief.rect_of(self._drag.cursor), "corners", theme.WHITE)
            if plan:
                markings.draw_path(canvas, relief, plan)
            if not self._stand_in_rings:
                self._draw_units(canvas, plan)
        under_the_map = self._legend.move_to(y=min(self._legend.y, relief.rect.bottom + self._band + canvas.px(6)))
        canvas.keep_in(under_the_map, markings.draw_legend, tuple(zone.look for zone in zones))

    @property
    def _stand_in_rings(self) -> bool:
        """A tutorial's rings lie on the ground, so units are drawn after them. Its arrows fly above the units."""
        status = self.client.status
        return status.lesson is not None and all(self.rules.verb(move) == "wait" for move in status.awaited)

    def _draw_units(self, canvas: Canvas, plan: Plan | None) -> None:
        self._draw_figures(canvas, plan)
        self.marks.draw_badges(canvas, self.stage.shown, self._badge_room)
        if plan and plan.target is not None:
            markings.draw_aim(canvas, self.relief, plan.stop, plan.target, theme.GOOD if plan.healing else theme.GOLD)
        if plan and plan.shove:
            markings.draw_shove(canvas, self.relief, plan.shove)
        self.animation.draw_missile(canvas)

    def _draw_changed_ground(self, canvas: Canvas) -> None:
        """Over the ground that was painted, while events are changing it."""
        animation, shown = self.animation, self.animation.scenery_shown
        layers = [(animation.old_scenery, 1), (animation.scenery, shown)] if shown < 1 else [(animation.scenery, 1)]
        for scenery, alpha in layers:
            if scenery != self._painted or alpha < 1:
                picture = _ground(canvas, self._area.bottomright, self.relief, scenery, HEIGHTS.is_on(self.stage))
                canvas.blit(picture, picture.get_rect().center, alpha)

    def _draw_targets(self, canvas: Canvas, plan: Plan | None) -> None:
        """All that the selection could strike or heal, until it is aimed at one."""
        state, cell, aim = self.stage.shown, self._drag.selected, plan.target if plan else None
        if isinstance(cell, int) and cell in state.units and self.stage.shows_latest:
            targets = targets_in_reach(self.rules, state, cell, self._controller.stops(state, cell))
            for target in cells_of(targets) if aim is None else [aim]:
                is_friend = state.units[target].seat == state.units[cell].seat
                markings.draw_target(canvas, self.relief, target, is_friend=is_friend, aimed_at=target == aim)
        if plan and plan.shove:
            draw_mark(canvas, self.relief.rect_of(plan.shove.end), "frame", markings.SHOVING)

    def _badge_room(self, cell: Cell) -> Rect | None:
        """It goes with the figure. On a half-hidden cell it is shifted right, since the health is on the left."""
        relief, unit = self.relief, self.stage.shown.units[cell]
        if unit.kind.person and self._roles.get(self.rules.scenario.tags.get(unit.id, "")) == "named":
            return None  # No goal is about it, and it already wears its name.
        for at, figure in self.animation.figures.items():
            if figure.unit.id == unit.id and at != self._drag.airborne:
                room = relief.rect_of(at)
                shift = relief.to_pixels(figure.place) - relief.to_pixels(relief.standing_place(at))
                return room.move(shift + Vector2(room.w * 0.66 * (room.h < relief.depth), 0))
        return None

    def _draw_figures(self, canvas: Canvas, plan: Plan | None) -> None:
        relief, airborne, selected = self.relief, self._drag.airborne, self._drag.selected
        standing = [(cell, figure) for cell, figure in self.animation.figures.items() if cell != airborne]
        if plan and (plan.target is not None if self._drag.dragging else plan.stop != selected):
            ghost = self.animation.figure_for(self.stage.shown.units[plan.path[0]], plan.stop)
            ghost.alpha = 1 if self._drag.dragging else 0.7
            standing.append((plan.stop, ghost))
        standing.sort(key=lambda entry: entry[1].place.y)
        self._standing = [figure for _, figure in standing if figure.alpha > 0.5]
        is_choosing = selected is None and self.stage.caught_up
        for cell, figure in standing:
            at_rest, is_lit = relief.to_pixels(figure.place), is_choosing and self._controller.can_lift(cell)
            # A figure on the cell that is being dragged from is the preview, which stays on the ground.
            pose = Pose(at_rest, 0) if cell == airborne else self._drag.pose(cell, at_rest)
            figure.keep(canvas, self._draw_figure, pose, figure, cell, is_lit, relief, self.animation.scenery)

    def _draw_figure(
        self, canvas: Canvas, pose: Pose, figure: Figure, cell: Cell, is_lit: bool, relief: Relief, scenery: Scenery
    ) -> None:
        at_rest, size = relief.to_pixels(figure.place), relief.unit_size
        if is_lit:
            canvas.glow(at_rest + Vector2(0, size * 0.2), (size * 1.5, size), (255, 250, 200), 0.95)
        figure.draw_at(canvas, pose, size)
        if figure.alpha > 0.5:
            self._draw_footing(canvas, relief, scenery, cell, figure.place)
            figure.draw_bar(canvas, at_rest, size)

    def _draw_health(self, canvas: Canvas, changes: Mapping[int, int]) -> None:
        """Above every arrow and ring: the names and numbers, and the bars of those whose health is at stake."""
        buttons = tuple((*control.rect,) for control in canvas.controls.declared) if self._viewport.is_zoomed else ()
        looks = tuple(figure.looks for figure in self._standing)
        canvas.keep(self._draw_plates, self.relief, tuple(changes.items()), buttons, looks)

    def _draw_plates(
        self, canvas: Canvas, relief: Relief, at_stake: Iterable[tuple[int, int]], buttons: Sequence[Area], _: Hashable
    ) -> None:
        size, centres = relief.unit_size, [relief.to_pixels(figure.place) for figure in self._standing]
        changes = dict(at_stake)
        for figure, centre, plate in zip(self._standing, centres, number_plates(centres, size), strict=True):
            if change := changes.get(figure.unit.id):
                figure.draw_bar(canvas, centre, size, change)
            if figure.unit.kind.person and (not buttons or body_of(centre, size).collidelist(buttons) < 0):
                figure.draw_name(canvas, centre, size, plate)
            if plate and plate.collidelist(buttons) < 0:
                figure.draw_number(canvas, plate)

    def _draw_footing(self, canvas: Canvas, relief: Relief, scenery: Scenery, cell: Cell, place: Vector2) -> None:
        """A unit hides its cell, so terrain that helps or harms it is shown again, small, at its feet."""
        spec = self.rules.level.terrain_kinds.get(scenery.ground[cell])
        if spec and (spec.cover or spec.health) and place.distance_to(relief.standing_place(cell)) < 0.2:
            at_feet = relief.to_pixels(relief.standing_place(cell)) + Vector2(0.32, 0.08) * relief.depth
            canvas.sprite(scenery.sprites[scenery.ground[cell]], at_feet, relief.depth * 0.46)

    def draw_hand(self, canvas: Canvas) -> None:
        relief, size, plan, state = self.relief, self.relief.unit_size, self._controller.plan(), self.stage.shown
        deed, terrain = plan if plan and plan.target is not None else None, self.rules.terrain_in(state)
        with self._viewport.clipping(canvas):
            if self._stand_in_rings:
                self._draw_units(canvas, plan)
            self._draw_health(canvas, plan.changes if plan else {})
        if (spot := self._drag.airborne) is not None:
            figure = self.animation.figure_for(self._controller.unit_at(spot), 0)
            if deed:
                # The unit is shown where it would stand, and must not hide its target.
                tool = "high-ground/mending" if deed.healing else "ui/sword"
                canvas.sprite(tool, Vector2(self._drag.pointer) + Vector2(0.42, 0.1) * size, size * 0.45)
            else:
                figure.draw_at(canvas, self._drag.pose(spot, self._controller.rect_of(spot).center), size)
        if deed:
            draw_forecast(canvas, relief, deed, terrain, self.rules.shrine_in(state), state.units, self._area)
        elif isinstance(over := self._drag.over, int) and self._drag.selected is not None:
            held_at = Vector2(self._drag.pointer) if self._drag.dragging else relief.centre(over)
            kind = self._controller.unit_at(self._drag.selected).kind
            draw_attack_value(canvas, held_at - (0, size * 0.95), kind, terrain, plan.stop if plan else over)


@cached_picture
def _ground(canvas: Canvas, size: tuple[int, int], relief: Relief, scenery: Scenery, numbered: bool) -> Surface:
    picture = canvas.on(surfaces.clear(size))
    draw_ground(picture, relief, scenery, numbered=numbered)
    return picture.surface
