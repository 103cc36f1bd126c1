"""The `hard` bot: an expectimax search over the rest of its turn.

Known rooms are searched exactly, theft rolls included. The dark is searched as a corridor of unknown rooms, each of
which may turn out to be a treasure room or a trap, or to have no way on. It never paces: from the last place
where something happened, each step leads further away.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from math import fsum
from typing import Final, NamedTuple

from msgspec.structs import replace

from boardgames.engine.bots import best
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.engine.search import distances
from boardgames.games.bean_bandits.bots.effort import ROOM, Effort, OutOfWork, within_budget
from boardgames.games.bean_bandits.bots.evaluation import WEIGHTS, Evaluation, Haul, Merits
from boardgames.games.bean_bandits.bots.greedy import greedy_plan
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.notation import END
from boardgames.games.bean_bandits.rooms import START, TRAP, TREASURE
from boardgames.games.bean_bandits.state import Phase, Position

VICTORY: Final = 5
"""Added to the worth of a winning haul at home, so that nothing else compares."""
DUD: Final = 0.3
"""What drawing a trap is worth for being out of the way. Without it, a bot in a deck of traps would stop digging."""
_MOST_BOONS: Final = 2
"""The chests and rooms with extra steps that it counts on at once. A field of them has countless orders."""
_AT_REST: Final = 0.0001
"""Settles a tie in favour of staying put."""

Searching = Callable[[Position], "TurnSearch"]


class Style(NamedTuple):
    weights: Merits
    way_on: float
    """How often a new room has another door into the dark."""


HARD: Final = Style(WEIGHTS, way_on=0.85)


def plan_turn(rules: BanditMoves, state: Position, rng: Rng, style: Style = HARD) -> list[Move]:
    """Where the dungeon is too tangled to search at all, it walks as `normal` does."""

    def think(effort: Effort) -> list[Move]:
        search = partial(TurnSearch, rules, style=style, effort=effort)
        if state.phase in (Phase.PICK, Phase.ROTATE):
            worth = _after_picking if state.phase is Phase.PICK else _after_placing
            return [best(rules.legal_moves(state), partial(worth, search, rules, state), rng)]
        plan: list[Move] = []
        try:
            plan += _walk(search, rules, state, rng)
        except OutOfWork:
            if not plan:  # Otherwise the rest is planned once these moves are made.
                raise
        return plan

    return within_budget(think, partial(greedy_plan, rules, state, rng))


def _walk(searching: Searching, rules: BanditMoves, state: Position, rng: Rng) -> Iterator[Move]:
    seat, move, search, origin = state.seat, "", None, state.bandit.at
    while rules.to_move(state) == seat and move != END:
        search = search or searching(state)
        worths, before = search.options(state, origin), search.haul_in(state)
        uses = {use: _after_using(searching, rules, state, use) for use in rules.uses(state)}
        worths |= {use: round(worth + search.evaluation.rivals_worth(), 6) for use, worth in uses.items()}
        yield (move := best(worths, worths.__getitem__, rng))
        state = rules.apply(state, move)[0]
        after = search.haul_in(state)
        if move in uses or after.spent != before.spent:
            search = None  # It takes the rivals for fixed, and counts on only so many boons.
        origin = origin if search and _is_uneventful(before, after) else state.bandit.at


def _is_uneventful(before: Haul, after: Haul) -> bool:
    return after._replace(rooms=before.rooms) == before


def _after_using(searching: Searching, rules: BanditMoves, state: Position, move: Move) -> float:
    after = rules.apply(state, move)[0]
    search, at = searching(after), after.bandit.at
    return search.standing(at, after.steps, search.haul_in(after), at) - search.evaluation.rivals_worth()


def _after_picking(searching: Searching, rules: BanditMoves, state: Position, move: Move) -> tuple[float, int]:
    after = rules.apply(state, move)[0]
    if after.phase is not Phase.ROTATE:
        return _after_placing(searching, rules, state, move)
    return max(_after_placing(searching, rules, after, rotation) for rotation in rules.legal_moves(after))


def _after_placing(searching: Searching, rules: BanditMoves, state: Position, move: Move) -> tuple[float, int]:
    """Among rotations that are worth the same, it prefers the one that leaves more to explore."""
    after = rules.apply(state, move)[0]
    ways_on = len(rules.dungeon.openings(after.tiles, state.target))
    placed = replace(state, tiles=after.tiles, bandits=after.bandits, gems=after.gems, sprung=after.sprung)
    search = searching(placed)
    steps, haul = after.steps if after.phase in (Phase.STEP, Phase.ITEM) else 0, search.haul_in(placed)
    haul = haul._replace(items=haul.items + (after.phase is Phase.ITEM))
    return round(search.standing(state.target, steps, haul, state.target), 6), ways_on


class TurnSearch:
    def __init__(self, rules: BanditMoves, state: Position, style: Style, effort: Effort) -> None:
        self._effort, self._way_on = effort, style.way_on
        self.rules = rules
        self.state = state
        self.seat = state.seat
        self.evaluation = Evaluation(rules, state, style.weights, effort)
        self.victims = {rival.at: state.victim_at(rival.at) for rival in state.bandits}
        self._spent = self.haul_in(state).spent
        self.standing = cache(self._standing)
        self.revealing = cache(self._revealing)
        self.stopping = cache(self.evaluation.worth)
        self.steps_from = cache(self._steps_from)

    def haul_in(self, state: Position) -> Haul:
        me = state.bandit
        return Haul(
            me.bag, me.stash, me.count, not state.tried_theft, state.gems, None, len(me.items), me.opened | state.sprung
        )

    def options(self, state: Position, origin: Cell) -> dict[Move, float]:
        """Worths are rounded, so that no machine's last digit can decide a move."""
        at, haul = state.bandit.at, self.haul_in(state)
        ways = self._ways_on(at, haul, origin)
        worths = {self.rules.step_moves[to]: self._stepping(at, to, state.steps, haul, origin) for to in ways}
        worths[END] = self.stopping(at, 0, haul) + _AT_REST
        return {move: round(worth, 6) for move, worth in worths.items()}

    def worth(self) -> float:
        """Of the rest of the turn, from whatever the bandit is in the middle of. It has no room to pick or lay."""
        state, level = self.state, self.rules.level
        at, haul = state.bandit.at, self.haul_in(state)
        match state.phase:
            case Phase.ROLL:
                rolls = [max(1, face + level.free_steps - state.bandit.slowed) for face in self.rules.faces]
                return fsum(self.standing(at, steps, haul._replace(may_steal=True), at) for steps in rolls) / len(rolls)
            case Phase.DRAW | Phase.THEFT:
                return self._stepping(at, state.target, state.steps + 1, haul, at)
        return self.standing(at, state.steps, haul._replace(items=haul.items + (state.phase is Phase.ITEM)), at)

    def _steps_from(self, origin: Cell) -> dict[Cell, int]:
        routes = self.evaluation.routes
        self._effort.charge(self.evaluation.doors)
        return distances([origin], lambda cell: routes.onward(cell) if cell == origin else routes.clear(cell))

    def _ways_on(self, cell: Cell, haul: Haul, origin: Cell) -> list[Cell]:
        """The one way back is to a rival or a gem in the very room that the bandit set out from."""
        far, exits = self.steps_from(origin), self.evaluation.routes.exits[cell]
        self._effort.charge(len(exits))
        has_prize = (self.victims.get(origin) and haul.may_steal) or haul.loose_gems >> origin & 1
        may_return = has_prize and haul.bag < self.rules.level.bag
        return [
            to for to in exits if to not in self.state.tiles or far[to] > far[cell] or (to == origin and may_return)
        ]

    def _standing(self, cell: Cell, steps: int, haul: Haul, origin: Cell) -> float:
        if haul.stash >= self.rules.level.gems_to_win:
            return self.stopping(cell, 0, haul) + VICTORY + steps / 100
        ways = self._ways_on(cell, haul, origin) if steps else ()
        return max([self.stopping(cell, 0, haul), *(self._stepping(cell, to, steps, haul, origin) for to in ways)])

    def _stepping(self, start: Cell, cell: Cell, steps: int, haul: Haul, origin: Cell) -> float:
        steps = min(steps, self._effort.horizon)
        if cell not in self.state.tiles:
            return self.revealing(start, 1, steps - 1, haul) + self.evaluation.lure(start, cell, haul)
        victim = self.victims.get(cell)
        if not (victim and haul.may_steal and haul.bag < self.rules.level.bag):
            return self._entering(cell, steps - 1, haul, origin)
        failed = haul._replace(may_steal=False)
        robbed = failed._replace(bag=haul.bag + 1, robbed=victim)
        won, lost = self._entering(cell, steps - 1, robbed, cell), self._entering(cell, steps - 1, failed, cell)
        return self.evaluation.theft_odds * won + (1 - self.evaluation.theft_odds) * lost

    def _entering(self, cell: Cell, steps: int, haul: Haul, origin: Cell) -> float:
        self._effort.charge(ROOM)
        kind, before = self.state.tiles[cell].kind, haul
        if kind == TRAP:
            steps, haul = 0 if cell in self.evaluation.routes.traps else steps, haul._replace(rooms=0)
        elif kind == TREASURE:
            if haul.loose_gems >> cell & 1:
                if haul.bag < self.rules.level.bag:
                    haul = haul._replace(bag=haul.bag + 1, loose_gems=haul.loose_gems & ~(1 << cell))
                haul = haul._replace(rooms=0)
        elif kind != START:
            steps, haul = self._in_a_room(cell, kind, steps, haul._replace(rooms=haul.rooms + 1))
        elif cell == self.rules.homes[self.seat - 1]:
            haul = haul._replace(bag=0, stash=haul.stash + haul.bag)
        return self.standing(cell, steps, haul, origin if _is_uneventful(before, haul) else cell)

    def _in_a_room(self, cell: Cell, kind: str, steps: int, haul: Haul) -> tuple[int, Haul]:
        change = self.rules.step_changes.get(kind, 0)
        if change < 0:
            return max(0, steps + change), haul
        has_item = kind in self.rules.chests and haul.items < self.rules.level.hand
        boons = (haul.spent & ~self._spent).bit_count()
        if (change or has_item) and not haul.spent >> cell & 1 and boons < _MOST_BOONS:
            return steps + change, haul._replace(items=haul.items + has_item, spent=haul.spent | 1 << cell)
        return steps, haul

    def _revealing(self, door: Cell, depth: int, steps: int, haul: Haul) -> float:
        """Reveals the room that lies `depth` beyond the placed tile `door`, with `steps` left afterwards."""
        self._effort.charge(2 * ROOM)
        special = self.rules.special_chance(self.state, self.seat, haul.rooms) / 100
        onward = haul._replace(rooms=haul.rooms + 1)
        worth = self.stopping(door, depth, onward, 0)
        if steps >= depth:
            worth = max(worth, self._entering(door, steps - depth, onward._replace(rooms=haul.rooms + depth), door))
        if steps:
            deeper = self.revealing(door, depth + 1, steps - 1, onward)
            worth = max(worth, self._way_on * deeper + (1 - self._way_on) * worth)
        if not special:
            return worth
        gem = self.stopping(door, depth, haul._replace(bag=min(haul.bag + 1, self.rules.level.bag), rooms=0), 2)
        trap = self.stopping(door, depth, haul._replace(bag=max(haul.bag - 1, 0), rooms=0), 0)
        share = self.evaluation.gem_share
        found = share * gem + (1 - share) * (trap + DUD * (0 < share < 0.5))
        return special * found + (1 - special) * worth
