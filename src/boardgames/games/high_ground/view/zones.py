"""Which regions of the map are marked just now. One thing speaks at a time, so that they never pile up."""

from collections.abc import Iterator
from functools import lru_cache

from boardgames.engine.bitboards import Bits, bits_of
from boardgames.engine.grid import Cell
from boardgames.games.high_ground.terrain import Terrain
from boardgames.games.high_ground.view import markings
from boardgames.games.high_ground.view.controller import THREATS, HighGroundController
from boardgames.games.high_ground.view.forecast import Plan, strike_zone, threats_to
from boardgames.games.high_ground.view.markings import Zone


def zones_for(controller: HighGroundController, plan: Plan | None) -> Iterator[Zone]:
    """A fight's forecast silences a unit's reach, and a unit's reach silences threats to anywhere else."""
    rules, state, drag = controller.rules, controller.stage.shown, controller.drag
    if state.outcome:
        return
    cell = _in_focus(controller) if controller.stage.shows_latest else None
    if coming := rules.coming_shrine(state):
        yield Zone(markings.NEXT_SHRINE, coming & ~rules.shrine_in(state), coming)
    if controller.drafting and controller.stage.my_turn and (cell is None or drag.selected is not None):
        free = bits_of(rules.free_home_cells(state, state.seat))
        yield Zone(markings.HOME, free, free, 0.75 if drag.selected is None else 1)
        yield from _threats(controller, only=free)
    elif cell is None:
        yield from _threats(controller)
    elif plan and plan.target is not None:
        stops = controller.stops(state, cell)
        yield Zone(markings.MOVE, stops, alpha=0.3)
        yield from _threats(controller, only=1 << plan.stop)
    else:
        yield from _reach(controller, cell)


def _in_focus(controller: HighGroundController) -> Cell | None:
    """The unit whose reach is marked."""
    drag, units = controller.drag, controller.stage.shown.units
    candidates = (drag.selected, None if drag.cursor == controller.just_ordered else drag.cursor, controller.inspected)
    return next((spot for spot in candidates if isinstance(spot, int) and spot in units), None)


def _reach(controller: HighGroundController, cell: Cell) -> Iterator[Zone]:
    rules, state = controller.rules, controller.stage.shown
    stops, seat = controller.stops(state, cell), state.units[cell].seat
    halts = rules.halts(state, seat) & stops & ~(1 << cell)
    look = markings.MOVE if controller.can_lift(cell) else markings.COULD_MOVE
    alpha = 1 if cell in (controller.drag.selected, controller.inspected) else 0.75
    if stops != 1 << cell:
        yield Zone(look, stops & ~halts, stops, alpha)
    yield Zone(markings.halting(look), halts, stops, alpha)
    unmarked = state.army(seat) | stops | _closed(rules.terrain_in(state))
    yield Zone(markings.STRIKE, strike_zone(rules, state, cell, stops) & ~unmarked, alpha=alpha)
    if seat == (controller.client.seat or state.seat):
        yield from _threats(controller, only=stops)


def _threats(controller: HighGroundController, only: Bits | None = None) -> Iterator[Zone]:
    state = controller.stage.shown
    if THREATS.is_on(controller.stage):
        now, ever = threats_to(controller.rules, state, controller.client.seat or state.seat)
        closed = _closed(controller.rules.terrain_in(state))
        marked, outlined = (ever & ~closed, ever | closed) if only is None else (ever & only, 0)
        yield Zone(markings.THREAT_NOW, marked & now, outlined)
        yield Zone(markings.THREAT_LATER, marked & ~now, outlined)


@lru_cache(maxsize=1)
def _closed(terrain: Terrain) -> Bits:
    """Where nobody can stand. A mark there, or an outline round it, would only be clutter."""
    return bits_of(cell for cell in terrain.grid.cells if not terrain.is_open(cell))
