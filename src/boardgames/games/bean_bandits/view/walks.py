"""Where the bandit can be dropped this turn, and what each walk would meet on its way."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Final, NamedTuple

from boardgames.engine.grid import Cell
from boardgames.engine.search import distances
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted, listed
from boardgames.games.bean_bandits.bots.routes import Routes
from boardgames.games.bean_bandits.events import ChestOpened, GemReached, Stashed, StepsChanged, TheftTried, Trapped
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.objections import why_no_step
from boardgames.games.bean_bandits.state import Phase, Position

_FAILED_THEFT: Final = "roll 0"
"""A walk goes on only after a theft that fails, as this one does whatever the level asks."""
_NOTABLE: Final = (TheftTried, GemReached, Stashed, Trapped, ChestOpened, StepsChanged)


class Walk(NamedTuple):
    """Foreseen by playing it through the rules."""

    path: list[Cell]
    """The cells to enter. A trap or an escape may end the walk before the last."""
    meetings: list[tuple[Cell, Event]]
    """Each theft, gem, stash, trap, chest and change of steps, in order."""
    after: Position

    def _first(self, kind: type[Event]) -> Cell | None:
        return next((cell for cell, event in self.meetings if isinstance(event, kind)), None)

    @property
    def trap(self) -> Cell | None:
        return self._first(Trapped)

    @property
    def theft(self) -> Cell | None:
        return self._first(TheftTried)

    @property
    def is_eventful(self) -> bool:
        """Whether anything happens before the last step."""
        return any(cell != self.path[-1] for cell, _ in self.meetings)


def walks_from(rules: BanditMoves, state: Position) -> dict[Cell, Walk]:
    if state.phase is not Phase.STEP:
        return {}
    routes = Routes(rules, state)
    goals = distances([routes.start], routes.onward, state.steps)
    return {goal: _foresee(rules, state, path) for goal in goals if (path := routes.this_turn(goal))}


def _foresee(rules: BanditMoves, state: Position, path: list[Cell]) -> Walk:
    meetings: list[tuple[Cell, Event]] = []
    for cell in path:
        state, events = rules.apply(state, rules.step_moves[cell])
        if state.phase is Phase.THEFT:
            state, events = rules.apply(state, _FAILED_THEFT)
        if state.phase is Phase.ITEM:  # Which item it is makes no difference to the walk.
            state, found = rules.apply(state, f"item {next(iter(rules.items))}")
            events += found
        meetings += [(cell, event) for event in events if isinstance(event, _NOTABLE)]
        if state.phase is not Phase.STEP:
            break
    return Walk(path, meetings, state)


def prizes(walks: Mapping[Cell, Walk]) -> tuple[Cell, ...]:
    """The rooms within reach where the bandit could take, steal or stash a gem, or open a chest."""
    return tuple(
        goal for goal, walk in walks.items() if any(cell == goal and _is_prize(event) for cell, event in walk.meetings)
    )


def _is_prize(event: Event) -> bool:
    return event.taken if isinstance(event, GemReached) else not isinstance(event, Trapped | StepsChanged)


def describe_walk(rules: BanditMoves, state: Position, walk: Walk) -> str:
    goal, names = walk.path[-1], rules.grid.names
    events = [event for _, event in walk.meetings]
    # What comes after a theft hangs on its roll.
    certain = list(takewhile(lambda event: not isinstance(event, TheftTried), events))
    taken = sum(isinstance(event, GemReached) and event.taken for event in certain)
    deeds = [f"taking {'a gem' if taken == 1 else counted(taken, 'gem')}"] if taken else []
    for event in certain:
        if isinstance(event, Stashed):
            is_first = not any(map(_is_prize, certain[: certain.index(event)]))
            deeds.insert(0 if is_first else 1, f"stashing {counted(event.gems, 'gem')}")
        elif isinstance(event, ChestOpened):
            deeds.append("opening a chest")
        elif isinstance(event, StepsChanged):
            deeds.append(f"{'gaining' if event.steps > 0 else 'paying a toll of'} {counted(abs(event.steps), 'step')}")

    if walk.theft is not None:
        deeds.append(f"trying a theft on {names[walk.theft]}: you need {rules.level.theft_roll} or more")
    elif walk.after.bandits[state.seat - 1].stash >= rules.level.gems_to_win:
        deeds.append("escaping")
    elif walk.after.phase is Phase.DRAW:
        deeds.append(f"revealing {names[goal]}: {rules.special_chance(walk.after, state.seat)}% for a gem or trap")

    clauses = [listed(deeds)] if deeds else []
    if walk.trap is not None:
        effect = "end your turn" if rules.stops_at(state, walk.trap) else "set Rooms walked to 0"
        clauses.append(f"but the trap on {names[walk.trap]} will {effect}")
    elif any(isinstance(event, GemReached) and not event.taken for event in certain):
        clauses.append("but a gem will not fit in your bag" if deeds else "but your bag is full")
    cost = counted(len(walk.path), "step")
    return f"{cost}, {', '.join(clauses)}." if clauses else f"{cost} to {names[goal]}."


def why_no_walk(rules: BanditMoves, state: Position, goal: Cell) -> str:
    name, routes = rules.grid.names[goal], Routes(rules, state)
    if far := distances([routes.start], routes.onward).get(goal):
        return (
            f"it is {counted(far, 'step')}{' and a toll' * (far <= state.steps)} to {name}, and you have {state.steps}"
        )
    if goal in rules.dungeon.rock or goal in rules.dungeon.neighbours(routes.start) or not state.has_tiles_left:
        return why_no_step(rules, state, goal)
    return f"no door leads to {name} yet"
