"""From drags, clicks and keys to moves."""

from collections.abc import Collection, Iterable, Sequence
from typing import Final

import pygame
from pygame import Rect

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Phase, Position
from boardgames.games.high_ground.units import Unit
from boardgames.games.high_ground.view.forecast import Plan, plan_for, targets_in_reach, walk
from boardgames.games.high_ground.view.layout import Relief
from boardgames.games.high_ground.view.tray import Tray
from boardgames.ui.drawing.cache import latest
from boardgames.ui.drawing.layout import centred, inset
from boardgames.ui.input import ARROWS, Input, Key, Motion, Pixel, Press, Release, Wheel
from boardgames.ui.match.parts import Controller
from boardgames.ui.match.stage import Drop, Stage
from boardgames.ui.match.switch import Switch
from boardgames.ui.widgets.buttons import Action

Spot = Cell | str
"""A cell, or a class in the draft's tray."""


THREATS: Final = Switch("threats", "Threats", "eye", "t", "Show where the enemy can strike", default=False)
HEIGHTS: Final = Switch("heights", "Heights", "map", "e", "Show each cell's height")


class HighGroundController(Controller[Position, HighGround, Spot]):
    relief: Relief
    ring_room = 0

    def __init__(self, stage: Stage[Position, HighGround]) -> None:
        super().__init__(stage)
        self.tray = Tray(self.rules.on_offer(self.view, self.view.seat))
        self.inspected: Cell | None = None
        """A unit that was selected but takes no orders."""
        self._standing: Cell | None = None
        """The selection, once it has been put down where it stands: it will attack from there or not at all."""
        self.just_ordered: Cell | None = None
        """Where the last order left the cursor. Resting there is no request to see a unit's reach."""
        self._route: list[Cell] = []
        """The cells that the pointer has crossed since it was pressed, the latest last."""
        self._arrow: tuple[Position, Cell, Cell] | None = None
        """The last attack or healing that a hint or a tutorial has pointed out, and in which position."""

    @property
    def drafting(self) -> bool:
        return self.stage.shown.phase is Phase.DRAFT

    def stops(self, state: Position, cell: Cell) -> Bits:
        stays = cell == self._standing and not self.drag.dragging
        return 1 << cell if stays else _stops(self.rules, state, cell)

    def plan(self) -> Plan | None:
        """What a drop or a click at the cursor would do."""
        source, target = self.drag.selected, self.drag.over
        if isinstance(source, int) and isinstance(target, int):
            return self._plan(source, target, self.drag.dragging)
        return None

    def _plan(self, source: Cell, target: Cell, is_dragged: bool) -> Plan:
        stops = _stops(self.rules, self.view, source) if is_dragged else self.stops(self.view, source)
        route = [source, *self._route] if is_dragged else []
        if self._arrow == (self.view, source, target) and self._lies_between(route, source, target):
            route = [source]  # The arrow for a shot leads over cells that are no part of the move.
        return plan_for(self.rules, self.view, source, target, stops, tuple(route))

    def _lies_between(self, route: Iterable[Cell], source: Cell, target: Cell) -> bool:
        away = self.rules.terrain.grid.manhattan
        return all(away(source, cell) + away(cell, target) <= away(source, target) for cell in route)

    def unit_at(self, spot: Spot) -> Unit:
        if isinstance(spot, int):
            return self.stage.shown.units[spot]
        kind = self.rules.kinds[spot]
        return Unit(-1, self.stage.shown.seat, kind, kind.hp)

    def keep_selection(self) -> None:
        """A unit that has moved stays selected until it is spent."""
        if self.inspected not in self.stage.shown.units:
            self.inspected = None
        if self.drag.selected is None and self.stage.my_turn and self.stage.shows_latest:
            self.drag.selected = self.view.active
        if self._standing != self.drag.selected:
            self._standing = None

    # The board and the tray.

    def spots(self) -> Iterable[Spot]:
        cells = self.rules.terrain.grid.cells
        return [*self.tray.in_sight, *cells] if self.drafting else cells

    def rect_of(self, spot: Spot) -> Rect:
        """A little smaller than a cell, so that a ring round it stays off its neighbours."""
        return self.tray.rect_of(spot) if isinstance(spot, str) else inset(self.relief.rect_of(spot), self.ring_room)

    def spot_at(self, pos: Pixel) -> Spot | None:
        if self.drafting and self.tray.rect.collidepoint(pos):
            return next((name for name in self.tray.in_sight if self.tray.rect_of(name).collidepoint(pos)), None)
        if self.stage.viewport.hides(pos):
            return None
        cell = self.relief.cell_at(pos)
        if cell in self.stage.shown.units or self.drag.selected is not None:
            return cell
        # With nothing to put down, a head that shows above its own cell counts as the unit.
        relief, size = self.relief, self.relief.unit_size / 2
        for standing_on in self.stage.shown.units:
            head = relief.to_pixels(relief.standing_place(standing_on) - (0, 0.4))
            if centred((size, size), head).collidepoint(pos):
                return standing_on
        return cell

    def can_lift(self, spot: Spot) -> bool:
        state = self.view
        if not self.stage.my_turn or isinstance(spot, str) != (state.phase is Phase.DRAFT):
            return False
        if isinstance(spot, str):
            return self.rules.on_offer(state, state.seat)[spot] > 0
        return bool(self.rules.commandable(state) >> spot & 1)

    def targets(self, source: Spot) -> Collection[Spot]:
        state = self.view
        if not self.can_lift(source):
            return ()
        if isinstance(source, str):
            return self.rules.free_home_cells(state, state.seat)
        return _targets(self.rules, state, source, self.stops(state, source))

    def lifted(self, source: Spot) -> None:
        super().lifted(source)
        self.inspected = None

    def drop(self, source: Spot, target: Spot, released_at: Pixel | None) -> None:
        assert isinstance(target, int)
        if source == target:
            self.drag.select(target)
            self._standing = target
            return
        if isinstance(source, str):
            moves = [self.rules.notation.deploy(source, target)]
        else:
            plan = self._plan(source, target, released_at is not None)
            moves = plan.moves(self.rules)
            if plan.stop != target and released_at:  # It stays where the preview has put it.
                x, y = self.relief.to_pixels(self.relief.standing_place(plan.stop))
                released_at = round(x), round(y)
        self.just_ordered = target
        self.play(*moves, drop=Drop(source, target, released_at))

    def refuse(self, source: Spot, target: Spot) -> None:
        state, notation = self.view, self.rules.notation
        if isinstance(target, str):
            return
        if isinstance(source, str):
            self.explain(notation.deploy(source, target))
            return
        kind, is_enemy = state.units[source].kind, state.enemies_of(state.seat) >> target & 1
        if not is_enemy and not (kind.heal and target in state.units):
            self.explain(notation.move(source, target))
        elif source in (state.active, self._standing) or not (
            is_enemy or self.rules.patients(state, source) >> target & 1
        ):
            self.explain((notation.attack if is_enemy else notation.heal)(source, target))
        else:
            self.stage.say_why(f"{kind.mention} cannot get in range of that {'enemy' if is_enemy else 'friend'}")

    def tap(self, spot: Spot) -> None:
        if isinstance(spot, str):
            if self.stage.my_turn:
                free = self.rules.free_home_cells(self.view, self.view.seat)
                self.explain(self.rules.notation.deploy(spot, free[0]))
        else:
            self.inspected = spot if spot in self.stage.shown.units and spot != self.inspected else None

    def arrows_of(self, view: Position, move: Move) -> Sequence[Sequence[Spot]]:
        verb, start, end, kind = self.rules.notation.read(move)
        if verb == "move":
            return [walk(self.rules, view, start, end)]
        return [(start,) if verb == "wait" else (kind or start, end)]

    def pointed_out(self, move: Move) -> None:
        """Makes its arrow one that can be followed: its class comes into sight, and its shot takes no step."""
        verb, start, end, kind = self.rules.notation.read(move)
        if kind and self.drag.selected is None:
            self.tray.turn_to(kind)
        elif verb in ("attack", "heal"):
            self._arrow = self.view, start, end

    # The panel.

    def prompt(self) -> str:
        selected, state = self.drag.selected, self.view
        if self.drafting:
            return "Drag a unit from the tray onto one of your two home rows."
        if not isinstance(selected, int):
            return "Drag a ready unit to a cell, or straight onto an enemy."
        if selected == state.active:
            return "Click a target, or Wait. Right click or Esc takes the move back."
        if self.stops(state, selected) == 1 << selected:
            return "Click a target to attack from here, or Wait."
        plan, in_range = self.plan(), targets_in_reach(self.rules, state, selected, 1 << selected)
        if plan and plan.target is not None and plan.stop != selected and in_range >> plan.target & 1:
            return f"To {'heal' if plan.healing else 'attack'} without moving, first put it down where it stands."
        if self.rules.patients(state, selected):
            return "Put it on a dot to move, on a lit friend to heal, or on an enemy to attack."
        return "Put it on a dotted cell to move, or on a lit enemy to attack."

    def actions(self) -> Sequence[Action]:
        can_wait = isinstance(self.drag.selected, int) and self.can_lift(self.drag.selected)
        has_moved, tip = can_wait and self.view.active is not None, "Spend the selected unit without attacking"
        return [
            Action("Wait", self._wait, "clock", enabled=can_wait, primary=has_moved, shortcut="w", tip=tip, key="wait"),
            THREATS.button(self.stage),
            HEIGHTS.button(self.stage),
        ]

    def _wait(self) -> None:
        if isinstance(self.drag.selected, int):
            self.just_ordered = self.drag.selected
            self.play(self.rules.notation.waits[self.drag.selected])

    def automatic_move(self) -> Move | None:
        moves = self.client.legal_moves() if self.view.active is not None else ()
        return moves[0] if len(moves) == 1 else None

    # Input.

    def shortcuts(self) -> dict[str, str]:
        return {**super().shortcuts(), "Esc, right click": "Take back the move of a unit that has yet to attack."}

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press):
            self._route = []
        elif isinstance(event, Motion | Release) and self.drag.selected is not None:
            crossed = self.relief.cells_along(self.drag.pointer, event.pos)  # A quick hand skips cells.
            self._route = [cell for cell in self._route if cell not in crossed] + crossed
        match event:
            case Key("escape") | Press(button=pygame.BUTTON_RIGHT) if self._back_out():
                is_used = True
            case Key(name, ctrl=False) if name in ARROWS and self._step_cursor(*ARROWS[name]):
                is_used = True
            case Wheel(pos, steps) if self.drafting and self.tray.rect.collidepoint(pos):
                self.tray.turn(-steps)
                is_used = super().handle(Motion(pos))
            case _:
                is_used = super().handle(event)
        if self.drag.cursor != self.just_ordered:
            self.just_ordered = None
        self.keep_selection()
        return is_used

    def _back_out(self) -> bool:
        """Says whether there was a move to take back, or an inspection to end."""
        if self.drag.dragging:
            return False
        if self.stage.my_turn and self.view.active is not None and self.can_undo:
            self.undo()
            return True
        was_inspecting, self.inspected = self.inspected is not None, None
        return was_inspecting

    def _step_cursor(self, across: int, down: int) -> bool:
        """By the grid, since on raised ground the nearest cell on the screen may be in another row."""
        if not isinstance(self.drag.cursor, int) or self.drag.dragging:
            return False
        onward = self.relief.beside(self.drag.cursor, (across, -down))
        if onward is None and self.drafting:
            return False  # Off the map lies the tray.
        self.drag.cursor = self.drag.cursor if onward is None else onward
        self.drag.by_keyboard = True
        return True


_stops = latest(HighGround.stops)


@latest
def _targets(rules: HighGround, state: Position, source: Cell, stops: Bits) -> Collection[Cell]:
    here = 1 << source
    # Putting it down where it stands means something only if that narrows its choice to the units in range.
    may_stand = stops != here and targets_in_reach(rules, state, source, here)
    others = targets_in_reach(rules, state, source, stops)
    return list(cells_of((stops if may_stand else stops ^ here) | others))
