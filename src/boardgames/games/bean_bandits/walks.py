"""Where the bandit can be dropped this turn, and what each walk would meet on its way."""

from collections.abc import Mapping
from typing import NamedTuple

from boardgames.engine.grid import Cell
from boardgames.engine.search import distances
from boardgames.engine.wording import counted
from boardgames.games.bean_bandits.moves import THEFT_NEEDS, BanditMoves
from boardgames.games.bean_bandits.objections import why_no_step
from boardgames.games.bean_bandits.rooms import TRAP
from boardgames.games.bean_bandits.routes import Routes
from boardgames.games.bean_bandits.state import Phase, Position


class Walk(NamedTuple):
    path: list[Cell]
    """The cells to enter."""
    trap: Cell | None
    """The first on the path."""
    theft: Cell | None
    is_eventful: bool
    """Whether anything happens before the last step."""


def walks_from(rules: BanditMoves, state: Position) -> dict[Cell, Walk]:
    if state.phase is not Phase.STEP:
        return {}
    routes, walks = Routes(rules, state), {}
    for goal in distances([routes.start], routes.onward, state.steps):
        if path := routes.this_turn(goal):
            trap = next((cell for cell in path if cell in state.tiles and state.tiles[cell].kind == TRAP), None)
            theft = next((cell for cell in path if rules.may_steal(state) and state.victim_at(cell)), None)
            home = rules.homes[state.seat - 1] if state.bandit.bag else None
            is_eventful = any(cell in (trap, theft, home) or state.has_gem(cell) for cell in path[:-1])
            walks[goal] = Walk(path, trap, theft, is_eventful)
    return walks


def prizes(rules: BanditMoves, state: Position, walks: Mapping[Cell, Walk]) -> tuple[Cell, ...]:
    """The rooms within reach where the bandit could take, steal or stash a gem."""
    home = rules.homes[state.seat - 1] if state.bandit.bag else None
    has_room = state.bandit.bag < rules.level.bag
    return tuple(
        goal
        for goal, walk in walks.items()
        if walk.trap is None and (goal in (home, walk.theft) or (has_room and state.has_gem(goal)))
    )


def describe_walk(rules: BanditMoves, state: Position, walk: Walk) -> str:
    goal, names, cost = walk.path[-1], rules.grid.names, counted(len(walk.path), "step")
    if walk.trap is not None:
        effect = "end your turn" if rules.stops_at(state, walk.trap) else "reset your count"
        return f"{cost}, but the trap on {names[walk.trap]} will {effect}."
    if walk.theft is not None:
        return f"{cost}, with a theft on {names[walk.theft]}: you need {THEFT_NEEDS} or more."
    if goal not in state.tiles:
        return f"{cost}, revealing {names[goal]}: {_chance_after(rules, state, walk)}% for a special room."
    if rules.homes[state.seat - 1] in walk.path and state.bandit.bag:
        return f"{cost}, stashing {counted(state.bandit.bag, 'gem')}."
    if any(map(state.has_gem, walk.path)):
        return f"{cost}, " + ("taking a gem." if state.bandit.bag < rules.level.bag else "but your bag is full.")
    return f"{cost} to {names[goal]}."


def _chance_after(rules: BanditMoves, state: Position, walk: Walk) -> int:
    """The rooms on the way change the count."""
    seat = state.seat
    for cell in walk.path[:-1]:
        if state.phase is Phase.STEP:
            state = rules.apply(state, rules.step_moves[cell])[0]
    return rules.special_chance(state, seat)


def why_no_walk(rules: BanditMoves, state: Position, goal: Cell) -> str:
    name, routes = rules.grid.names[goal], Routes(rules, state)
    if far := distances([routes.start], routes.onward).get(goal):
        return f"it is {far} steps to {name}, and you have {state.steps}"
    if goal in rules.dungeon.rock or goal in rules.dungeon.neighbours(routes.start) or not state.has_tiles_left:
        return why_no_step(rules, state, goal)
    return f"no door leads to {name} yet"
