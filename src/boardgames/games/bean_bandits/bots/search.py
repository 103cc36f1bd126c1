"""The `hard` bot: an expectimax search over the rest of its turn.

Known rooms are searched exactly, theft rolls included. The dark is searched as a corridor of unknown rooms, each of
which may turn out to be a treasure room or a trap, or to have no way on. It never paces: from the last place
where something happened, each step leads further away.
"""

from functools import cache
from typing import Final

from msgspec.structs import replace

from boardgames.engine.bots import best
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.engine.search import distances
from boardgames.games.bean_bandits.bots.evaluation import Evaluation, Haul
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.notation import END
from boardgames.games.bean_bandits.rooms import START, TRAP, TREASURE
from boardgames.games.bean_bandits.state import Phase, Position

VICTORY: Final = 5
"""Added to the worth of a winning haul at home, so that nothing else compares."""
DUD: Final = 0.3
"""What drawing a trap is worth for being out of the way. Without it, a bot in a deck of traps would stop digging."""
WAY_ON: Final = 0.85
"""How often a new room has another door into the dark."""
HORIZON: Final = 12
"""The most steps that it looks ahead, however large the die."""
_MOST_BOONS: Final = 2
"""The chests and rooms with extra steps that it counts on at once. A field of them has countless orders."""
_AT_REST: Final = 0.0001
"""Settles a tie in favour of staying put."""


def plan_turn(rules: BanditMoves, state: Position, rng: Rng) -> list[Move]:
    if state.phase is Phase.PICK:
        return [best(rules.legal_moves(state), lambda move: _after_picking(rules, state, move), rng)]
    if state.phase is Phase.ROTATE:
        return [best(rules.legal_moves(state), lambda move: _after_placing(rules, state, move), rng)]
    search = TurnSearch(rules, state)
    plan: list[Move] = []
    origin = state.bandit.at
    while rules.to_move(state) == search.seat and not (plan and plan[-1] == END):
        worths, before = search.options(state, origin), search.haul_in(state)
        uses = {move: _after_using(rules, state, move) + search.evaluation.rivals_worth() for move in rules.uses(state)}
        worths |= {move: round(worth, 6) for move, worth in uses.items()}
        plan.append(best(worths, worths.__getitem__, rng))
        state = rules.apply(state, plan[-1])[0]
        # A search takes the rivals for fixed, and counts on only so many boons.
        if plan[-1] in uses or (plan[-1] != END and search.haul_in(state).spent != before.spent):
            return plan + (plan_turn(rules, state, rng) if rules.to_move(state) == search.seat else [])
        origin = origin if _is_uneventful(before, search.haul_in(state)) else state.bandit.at
    return plan


def _is_uneventful(before: Haul, after: Haul) -> bool:
    return after._replace(rooms=before.rooms) == before


def _after_using(rules: BanditMoves, state: Position, move: Move) -> float:
    after = rules.apply(state, move)[0]
    search, at = TurnSearch(rules, after), after.bandit.at
    return search.standing(at, after.steps, search.haul_in(after), at) - search.evaluation.rivals_worth()


def _after_picking(rules: BanditMoves, state: Position, move: Move) -> tuple[float, int]:
    after = rules.apply(state, move)[0]
    if after.phase is not Phase.ROTATE:
        return _after_placing(rules, state, move)
    return max(_after_placing(rules, after, rotation) for rotation in rules.legal_moves(after))


def _after_placing(rules: BanditMoves, state: Position, move: Move) -> tuple[float, int]:
    """Among rotations that are worth the same, it prefers the one that leaves more to explore."""
    after = rules.apply(state, move)[0]
    ways_on = len(rules.dungeon.openings(after.tiles, state.target))
    placed = replace(state, tiles=after.tiles, bandits=after.bandits, gems=after.gems, sprung=after.sprung)
    search = TurnSearch(rules, placed)
    steps, haul = after.steps if after.phase in (Phase.STEP, Phase.ITEM) else 0, search.haul_in(placed)
    haul = haul._replace(items=haul.items + (after.phase is Phase.ITEM))
    return round(search.standing(state.target, steps, haul, state.target), 6), ways_on


class TurnSearch:
    def __init__(self, rules: BanditMoves, state: Position) -> None:
        self.rules = rules
        self.state = state
        self.seat = state.seat
        self.evaluation = Evaluation(rules, state)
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

    def _steps_from(self, origin: Cell) -> dict[Cell, int]:
        routes = self.evaluation.routes
        return distances([origin], lambda cell: routes.onward(cell) if cell == origin else routes.clear(cell))

    def _ways_on(self, cell: Cell, haul: Haul, origin: Cell) -> list[Cell]:
        """The one way back is to a rival or a gem in the very room that the bandit set out from."""
        far, exits = self.steps_from(origin), self.evaluation.routes.exits[cell]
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
        steps = min(steps, HORIZON)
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
        special = self.rules.special_chance(self.state, self.seat, haul.rooms) / 100
        onward = haul._replace(rooms=haul.rooms + 1)
        worth = self.stopping(door, depth, onward, 0)
        if steps >= depth:
            worth = max(worth, self._entering(door, steps - depth, onward._replace(rooms=haul.rooms + depth), door))
        if steps:
            worth = max(worth, WAY_ON * self.revealing(door, depth + 1, steps - 1, onward) + (1 - WAY_ON) * worth)
        if not special:
            return worth
        gem = self.stopping(door, depth, haul._replace(bag=min(haul.bag + 1, self.rules.level.bag), rooms=0), 2)
        trap = self.stopping(door, depth, haul._replace(bag=max(haul.bag - 1, 0), rooms=0), 0)
        share = self.evaluation.gem_share
        found = share * gem + (1 - share) * (trap + DUD * (0 < share < 0.5))
        return special * found + (1 - special) * worth
