"""The `normal` and `easy` bots: walk towards the most pressing goal."""

from collections.abc import Iterable, Iterator
from typing import Final

from boardgames.engine.bitboards import cells_of
from boardgames.engine.bots import best
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.engine.search import distances
from boardgames.games.bean_bandits.bots.routes import Routes
from boardgames.games.bean_bandits.dungeon import Tile
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.notation import END, argument, doors_move, use_of
from boardgames.games.bean_bandits.state import Phase, Position

_CHEST_DETOUR: Final = 2


def greedy_plan(rules: BanditMoves, state: Position, rng: Rng, daydreams: float = 0.0) -> list[Move]:
    """`daydreams` is how often it takes any trap-free step, or any rotation, instead of the one it should."""
    dreaming = rng.random() < daydreams
    if state.phase is Phase.PICK:
        return [rng.choice(rules.legal_moves(state)) if dreaming else _most_inviting_room(rules, state, rng)]
    if state.phase is Phase.ROTATE:
        return [rng.choice(rules.legal_moves(state)) if dreaming else _most_open_rotation(rules, state, rng)]
    routes = Routes(rules, state)
    if not dreaming and (uses := [move for move in rules.uses(state) if _is_timely(rules, state, move)]):
        return [best(uses, lambda move: state.bandits[(use_of(move)[1] or state.seat) - 1].gems, rng)]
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
    yield [cell for cell in state.tiles if rules.may_open(state, cell)], min(state.steps, _CHEST_DETOUR)
    yield cells_of(state.gems), None
    if rules.is_scattered and state.gems and state.has_tiles_left:
        yield _doors_towards_gems(rules, state), None
    if state.treasures_left:
        yield cells_of(state.frontier), None
    yield carriers, None
    if rules.is_scattered and state.has_tiles_left:  # The gems are in another part of the dungeon.
        yield cells_of(state.frontier), None


def _doors_towards_gems(rules: BanditMoves, state: Position) -> list[Cell]:
    """The dark cells on the shortest way to a gem that is in sight, but in another part of the dungeon."""
    routes = Routes(rules, state)
    to_gems, near = routes.steps_from(*cells_of(state.gems)), distances([routes.start], routes.onward)
    lengths = {cell: far + to_gems[cell] for cell, far in near.items() if cell not in state.tiles}
    return [cell for cell in lengths if lengths[cell] == min(lengths.values())]


def _is_timely(rules: BanditMoves, state: Position, move: Move) -> bool:
    name, rival = use_of(move)
    me, target = state.bandit, state.bandits[(rival or state.seat) - 1]
    match rules.items[name].effect:
        case "guard" | "slow":
            return bool(target.bag)
        case "swap":
            from_home = rules.dungeon.region(state.tiles, rules.homes[state.seat - 1])
            return bool(me.bag) and from_home[target.at] < from_home[me.at]
    return True


def _most_inviting_room(rules: BanditMoves, state: Position, rng: Rng) -> Move:
    def appeal(move: Move) -> int:
        kind = argument(move)
        return rules.room_doors[kind].bit_count() + rules.step_changes.get(kind, 0) + 3 * (kind in rules.chests)

    return best(rules.legal_moves(state), appeal, rng)


def _nearest(routes: Routes, goals: Iterable[Cell], rng: Rng) -> list[Cell] | None:
    """The way to the nearest goal. Standing on one is not enough: a bandit must step out and enter it again."""
    wanted = set(goals)
    if not wanted:
        return None
    first_steps = [cell for cell in routes.onward(routes.start) if cell not in routes.traps]
    clear = distances(first_steps, routes.clear)
    steps = {cell: far for cell, far in clear.items() if cell in wanted}
    steps = steps or {cell: far for cell, far in distances([routes.start], routes.onward).items() if cell in wanted}
    if not steps:
        return None
    goal = best(steps, lambda cell: -steps[cell], rng)
    if goal == routes.start and first_steps:
        return [rng.choice(first_steps), goal]
    return routes.to(goal)


def _most_open_rotation(rules: BanditMoves, state: Position, rng: Rng) -> Move:
    def ways_on(doors: int) -> tuple[int, int]:
        tiles = {**state.tiles, state.target: Tile(state.drawn, doors)}
        return len(rules.dungeon.openings(tiles, state.target)), len(rules.dungeon.passages(tiles, state.target))

    return doors_move(best(rules.rotations(state), ways_on, rng))
