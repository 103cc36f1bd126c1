"""The `normal` and `easy` bots: walk towards the most pressing goal."""

from collections.abc import Iterable, Iterator

from boardgames.engine.bitboards import cells_of
from boardgames.engine.bots import best
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.engine.search import distances
from boardgames.games.bean_bandits.bots.routes import Routes
from boardgames.games.bean_bandits.dungeon import Tile
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.notation import END, doors_move
from boardgames.games.bean_bandits.state import Phase, Position


def greedy_plan(rules: BanditMoves, state: Position, rng: Rng, daydreams: float = 0.0) -> list[Move]:
    """`daydreams` is how often it takes any trap-free step, or any rotation, instead of the one it should."""
    dreaming = rng.random() < daydreams
    if state.phase is Phase.ROTATE:
        return [rng.choice(rules.legal_moves(state)) if dreaming else _most_open_rotation(rules, state, rng)]
    routes = Routes(rules, state)
    if dreaming and (safe := [cell for cell in routes.onward(routes.start) if cell not in routes.traps]):
        return [rules.step_moves[rng.choice(safe)]]
    for goals, within in _goals(rules, state):
        path = _nearest(routes, goals, rng)
        if path and (within is None or len(path) <= within):
            return [rules.step_moves[path[0]]]
    return [END]


def _goals(rules: BanditMoves, state: Position) -> Iterator[tuple[Iterable[Cell], int | None]]:
    """The cells worth going to, most pressing first, each with the most steps that the trip may take."""
    me, home = state.bandit, [rules.homes[state.seat - 1]]
    carriers = [rival.at for seat, rival in enumerate(state.bandits, start=1) if rival.bag and seat != state.seat]
    if me.gems >= rules.level.gems_to_win or me.bag == rules.level.bag:
        yield home, None
    yield cells_of(state.gems), state.steps
    if rules.may_steal(state):
        yield carriers, state.steps
    if me.bag:
        yield home, None
    yield cells_of(state.gems), None
    if state.treasures_left:
        yield cells_of(state.frontier), None
    yield carriers, None


def _nearest(routes: Routes, goals: Iterable[Cell], rng: Rng) -> list[Cell] | None:
    """The way to the nearest goal. Standing on one is not enough: a bandit must step out and enter it again."""
    wanted = set(goals)
    if not wanted:
        return None
    first_steps = [cell for cell in routes.onward(routes.start) if cell not in routes.traps]
    clear = distances(first_steps, routes.clear)
    steps = {cell: far for cell, far in clear.items() if cell in wanted}
    steps = steps or {cell: far for cell, far in distances([routes.start], routes.onward).items() if cell in wanted}
    goal = best(steps, lambda cell: -steps[cell], rng)
    if goal == routes.start and first_steps:
        return [rng.choice(first_steps), goal]
    return routes.to(goal)


def _most_open_rotation(rules: BanditMoves, state: Position, rng: Rng) -> Move:
    def ways_on(doors: int) -> tuple[int, int]:
        tiles = {**state.tiles, state.target: Tile(state.drawn, doors)}
        return len(rules.dungeon.openings(tiles, state.target)), len(rules.dungeon.passages(tiles, state.target))

    return doors_move(best(rules.rotations(state), ways_on, rng))
