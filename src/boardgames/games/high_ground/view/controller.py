"""From drags, clicks and keys to moves."""

from collections.abc import Collection, Iterable, Sequence
from typing import cast

from pygame import Rect

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Phase, Position
from boardgames.games.high_ground.view.animation import Animation
from boardgames.games.high_ground.view.forecast import Plan, plan_for, strike_zone, walk
from boardgames.games.high_ground.view.layout import Relief
from boardgames.games.high_ground.view.panel_card import Card
from boardgames.ui.drawing.layout import centred
from boardgames.ui.input import ARROWS, RIGHT, Input, Key, Pixel, Press
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.match.session import Session

Spot = Cell | str
"""A cell, or a class in the draft's tray."""


class HighGroundHandling(MatchScene[Position, Spot]):
    """The half of the scene that takes input. `HighGroundScene` adds the drawing."""

    card: Card
    relief: Relief

    def __init__(self, session: Session[Position]) -> None:
        super().__init__(session)
        self.rules = cast(HighGround, self.match.rules)
        self.animation = Animation(self, self.rules)
        self.inspected: Cell | None = None
        """A unit that was selected but takes no orders."""
        self._standing: Cell | None = None
        """The selection, once it has been put down where it stands: it will attack from there or not at all."""
        self.just_ordered: Cell | None = None
        """Where the last order left the cursor. Resting there is no request to see a unit's reach."""

    @property
    def drafting(self) -> bool:
        return self.shown.phase is Phase.DRAFT

    def stops(self, state: Position, cell: Cell) -> Bits:
        stays = cell == self._standing and not self.drag.dragging
        return 1 << cell if stays else self.rules.stops(state, cell)

    def enemies_in_reach(self, state: Position, cell: Cell, stops: Bits) -> Bits:
        return strike_zone(self.rules, state, cell, stops) & state.enemies_of(state.units[cell].seat)

    def plan(self) -> Plan | None:
        """What a drop or a click at the cursor would do."""
        source, target = self.drag.selected, self.drag.over
        if isinstance(source, int) and isinstance(target, int):
            return plan_for(self.rules, self.view, source, target, self.stops(self.view, source))
        return None

    def show(self, state: Position) -> None:
        self.animation.show(state)
        if self.inspected not in state.units:
            self.inspected = None
        self._keep_selection()

    def _keep_selection(self) -> None:
        """A unit that has moved stays selected until it is spent."""
        if self.drag.selected is None and self.my_turn and self.shows_latest:
            self.drag.selected = self.view.active
        if self._standing != self.drag.selected:
            self._standing = None

    # The table.

    def spots(self) -> Iterable[Spot]:
        cells = self.rules.terrain.grid.cells
        return [*self.card.tray, *cells] if self.drafting else cells

    def rect_of(self, spot: Spot) -> Rect:
        return self.card.tray[spot] if isinstance(spot, str) else self.relief.rect_of(spot)

    def spot_at(self, pos: Pixel) -> Spot | None:
        if self.drafting and (found := [name for name, rect in self.card.tray.items() if rect.collidepoint(pos)]):
            return found[0]
        cell = self.relief.cell_at(pos)
        if cell in self.shown.units or self.drag.selected is not None:
            return cell
        # With nothing to put down, a head that shows above its own cell counts as the unit.
        size = self.animation.unit_size
        for standing_on, figure in self.animation.figures.items():
            if centred((size / 2, size / 2), self.relief.to_pixels(figure.place - (0, 0.4))).collidepoint(pos):
                return standing_on
        return cell

    def can_lift(self, spot: Spot) -> bool:
        state = self.view
        if not self.my_turn or isinstance(spot, str) != (state.phase is Phase.DRAFT):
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
        stops, here = self.stops(state, source), 1 << source
        # Putting it down where it stands means something only if that narrows its choice to the enemies in range.
        may_stand = stops != here and self.enemies_in_reach(state, source, here)
        return list(cells_of((stops if may_stand else stops ^ here) | self.enemies_in_reach(state, source, stops)))

    def lifted(self, source: Spot) -> None:
        super().lifted(source)
        self.inspected = None

    def drop(self, source: Spot, target: Spot, released_at: Pixel | None) -> None:
        assert isinstance(target, int)
        if source == target:
            self.drag.select(target)
            self._standing = target
            return
        relief = self.relief
        dropped_at = None if released_at is None else relief.to_place(released_at)
        if isinstance(source, str):
            moves = [self.rules.notation.deploy(source, target)]
        else:
            stays = source == self._standing and released_at is None
            stops = 1 << source if stays else self.rules.stops(self.view, source)
            plan = plan_for(self.rules, self.view, source, target, stops)
            moves = plan.moves(self.rules)
            if plan.blows and released_at:
                dropped_at = relief.standing_place(plan.stop)  # The preview has already put it there.
        self.animation.dropped_at, self.just_ordered = dropped_at, target
        if not self.play(*moves):
            self.animation.dropped_at = None

    def refuse(self, source: Spot, target: Spot) -> None:
        state, notation = self.view, self.rules.notation
        if isinstance(target, str):
            return
        if isinstance(source, str):
            self.explain(notation.deploy(source, target))
        elif not state.enemies_of(state.seat) >> target & 1:
            self.explain(notation.move(source, target))
        elif source in (state.active, self._standing):
            self.explain(notation.attack(source, target))
        else:
            self.say_why(f"the {state.units[source].kind.name} cannot get in range of that enemy")

    def tap(self, spot: Spot) -> None:
        if isinstance(spot, str):
            if self.my_turn:
                free = self.rules.free_home_cells(self.view, self.view.seat)
                self.explain(self.rules.notation.deploy(spot, free[0]))
        else:
            self.inspected = spot if spot in self.shown.units and spot != self.inspected else None

    def spots_of(self, state: Position, move: Move) -> Sequence[Spot]:
        order = self.rules.notation.read(move)
        match order.verb:
            case "deploy":
                return order.kind, order.end
            case "move":
                return walk(self.rules, state, order.start, order.end)
            case "attack":
                return order.start, order.end
            case _:
                return (order.start,)

    # Buttons and keys.

    def automatic_move(self) -> Move | None:
        moves = self.match.legal_moves() if self.view.active is not None else ()
        return moves[0] if len(moves) == 1 else None

    @property
    def can_wait(self) -> bool:
        return isinstance(self.drag.selected, int) and self.can_lift(self.drag.selected)

    def wait(self) -> None:
        if isinstance(self.drag.selected, int):
            self.just_ordered = self.drag.selected
            self.play(self.rules.notation.waits[self.drag.selected])

    def handle(self, event: Input) -> None:
        match event:
            case Key("escape") if self._back_out():
                pass
            case Press(_, button) if button == RIGHT and self._back_out():
                pass
            case Key(name, ctrl=False) if name in ARROWS and self._step_cursor(*ARROWS[name]):
                pass
            case _:
                super().handle(event)
        if self.drag.cursor != self.just_ordered:
            self.just_ordered = None
        self._keep_selection()

    def _back_out(self) -> bool:
        """Says whether there was a move to take back, or an inspection to end."""
        if self.drag.dragging:
            return False
        if self.my_turn and self.view.active is not None and self.can_undo:
            self.undo()
            return True
        was_inspecting, self.inspected = self.inspected is not None, None
        return was_inspecting

    def _step_cursor(self, across: int, down: int) -> bool:
        """By the grid, since on raised ground the nearest cell on the screen may be in another row."""
        if not isinstance(self.drag.cursor, int) or self.drag.dragging:
            return False
        onward = self.rules.terrain.grid.step(self.drag.cursor, (across, -down))
        if onward is None and self.drafting:
            return False  # Off the map lies the tray.
        self.drag.cursor = self.drag.cursor if onward is None else onward
        self.drag.by_keyboard = True
        return True
