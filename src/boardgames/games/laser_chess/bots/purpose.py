"""How far the squad has got with a level's own goals, in points, so that its bots pursue them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Final

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.memo import Memo
from boardgames.engine.scenario.goals import Aim, Goal
from boardgames.engine.scenario.scenario import Scenario
from boardgames.games.laser_chess.bots.classic import danger
from boardgames.games.laser_chess.bots.measures import measures_of
from boardgames.games.laser_chess.bots.worth import is_blocked, marching_risk, material, worth
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD, Piece
from boardgames.games.laser_chess.state import Position

_NO_WAY: Final = 30
"""The moves that a journey counts as, when the ground leaves no way."""
_DEED: Final = 400
"""For an event that the squad needs, once it has fired."""
_NOT_YET: Final = 20_000
"""For a journey that has to wait for a fight. More than any journey costs, so that winning the fight is a gain."""


class Purpose:
    def __init__(self, scenario: Scenario[Position]) -> None:
        self._scenario, self._aims = scenario, scenario.aims
        self._has_standard = {seat for goal, seat in self._aims if goal.test == "standard" and goal.seat == seat}
        deadlines = (goal.count for goal, seat in self._aims if goal.test == "after_round" and seat == MACHINE)
        self.deadline = min(deadlines, default=None)
        self._errands = {event: list(scenario.triggers[event].aims(SQUAD)) for event in self._helpful_events()}
        self._fights_before = {
            part: [other for other in goal.parts if other.test in ("standard", "gone", "fallen", "hold")]
            for goal in scenario.win
            for part in goal.parts
            if goal.test == "all" and part.test == "reach"
        }
        """In "destroy it and get out", getting out comes last."""
        self._to_come: Mapping[tuple[Bits, tuple[int, ...]], int] = Memo(self._worth_to_come)

    def is_ward(self, piece: Piece) -> bool:
        """Whether its fall would help the machine to win."""
        return self._is_at_stake(piece, MACHINE)

    def is_target(self, piece: Piece) -> bool:
        return self._is_at_stake(piece, SQUAD) or (piece.kind.behaviour == "evade" and SQUAD in self._has_standard)

    def _is_at_stake(self, piece: Piece, seat: int) -> bool:
        goals = (aim.goal for aim in self._aims if aim.seat == seat and aim.goal.test in ("gone", "fallen"))
        return any(self._scenario.is_one(piece, goal.who) for goal in goals)

    def _helpful_events(self) -> Iterator[int]:
        """Those that open a way, or bring a friend or a target."""
        terrain, ground = self._scenario.world.terrain, self._scenario.start.ground
        for event, cell, piece, symbol in self._scenario.changes:
            was_open, is_open = (at not in terrain or terrain[at].is_open for at in (ground[cell], symbol))
            if (piece.seat == SQUAD or self.is_target(piece)) if isinstance(piece, Piece) else is_open > was_open:
                yield event

    def _worth_to_come(self, so_far: tuple[Bits, tuple[int, ...]]) -> int:
        """Enemies count before they arrive, or a bot would put off whatever brings them."""
        fired, waiting = so_far
        return sum(
            worth(piece) + self.is_target(piece) * _bounty(piece)
            for index, (event, _, piece, _) in enumerate(self._scenario.changes)
            if isinstance(piece, Piece) and piece.seat == MACHINE and (index in waiting or not fired >> event & 1)
        )

    def score(self, state: Position) -> int:
        progress, aims = state.progress, list(self._aims)
        score = material(state) - self._to_come[progress.fired, progress.waiting]
        for event, errand in self._errands.items():
            if progress.fired >> event & 1:
                score += _DEED
            else:
                aims += [aim for aim in errand if aim.seat == SQUAD]
        targets: set[Cell] = set()
        state.arena.budget.left -= 60 + len(aims) * (20 + 2 * len(state.pieces))
        for aim in aims:
            score += self._points(state, aim, targets)
        for cell in targets:
            piece = state.pieces[cell]
            score += 12 * min(danger(state, cell, cell), piece.hp) - _bounty(piece)
        impatience = max(1, min(state.round // 2 - 4, 10))  # Without it, a bot would wait for ever for a safe shot.
        return score - impatience * _closing_in(state, targets)

    def _points(self, state: Position, aim: Aim, targets: set[Cell]) -> int:
        """Adds the pieces that the squad should go after to `targets`."""
        goal, is_ours = aim.goal, aim.seat == SQUAD
        if goal.test == "standard":
            if goal.seat == SQUAD and is_ours:
                targets.update(cell for cell, piece in state.pieces.items() if piece.kind.behaviour == "evade")
            return -_breakthrough_risk(state) if goal.seat == MACHINE and not is_ours else 0
        if goal.test == "after_round":
            return 0
        if not all(self._scenario.holds(state, fight) for fight in self._fights_before.get(goal, ())):
            return -_NOT_YET
        such = self._scenario.cells_of(state, goal.who)
        if goal.test in ("gone", "fallen"):
            if not is_ours:
                return sum(_safety(state, cell) for cell in such) // max(1, goal.count)
            if not self._scenario.holds(state, goal):
                targets.update(cell for cell in such if not state.squad >> cell & 1)
            return 0
        points = 0
        if goal.test == "hold":
            rounds = min(self._scenario.tally(state, goal), goal.count)
            points = 220 * rounds + 80 * (rounds == goal.count or self._scenario.is_holding(state, goal))
        if is_ours:
            targets.update(_barricade(state, such, goal.cells))
            return points - self._way_to_go(state, goal, such)
        invaders = [cell for cell in such if state.machine >> cell & 1]
        risk = sum(marching_risk(state, cell, max(1, _moves_to(state, cell, goal.cells))) for cell in invaders)
        defence = sum(_moves_to(state, cell, goal.cells) for cell in cells_of(state.squad)) if invaders else 0
        return -points - risk - 4 * defence

    def _way_to_go(self, state: Position, goal: Goal, such: list[Cell]) -> int:
        """The nearest of those that may go hurry, the more as time passes. The rest of the squad follows."""
        needed = goal.count if goal.test == "reach" else 1
        moves = {cell: _moves_to(state, cell, goal.cells) for cell in cells_of(state.squad)}
        if goal.test == "reach":  # One that does not count is only in the way there.
            moves |= {cell: 3 for cell in cells_of(state.squad & goal.cells) if cell not in such}
        runners = [*sorted(moves[cell] for cell in such if cell in moves), *[_NO_WAY] * needed][:needed]
        cost = (26 + 3 * min(state.round, 20)) * sum(runners) + (10 if goal.test == "hold" else 3) * sum(moves.values())
        if self.deadline and runners[-1] < _NO_WAY:
            cost += 200 * max(0, runners[-1] + state.progress.rounds_ended + 1 - self.deadline)
        return cost


@lru_cache(maxsize=8)
def _purpose_in(scenario: Scenario[Position]) -> Purpose:
    return Purpose(scenario)


def purpose_of(state: Position) -> Purpose:
    return _purpose_in(state.arena.scenario)


def _moves_to(state: Position, cell: Cell, squares: Bits) -> int:
    state.arena.budget.left -= 8
    return state.deck.moves_to[state.pieces[cell].kind, squares].get(cell, _NO_WAY)


def _barricade(state: Position, runners: list[Cell], squares: Bits) -> list[Cell]:
    """The nearest neutral piece, if such pieces leave the runners no way."""
    if not state.neutral or not runners:
        return []
    free = state.deck.open & ~state.neutral
    for cell in runners:
        state.arena.budget.left -= 4 * len(state.grid.cells)
        reached = ring = squares & free
        while ring and not reached >> cell & 1:
            ring = state.deck.moves[state.pieces[cell].kind].backwards(ring, free) & ~reached
            reached |= ring
        if ring or _moves_to(state, cell, squares) == _NO_WAY:
            return []
    return [min(cells_of(state.neutral), key=measures_of(state.grid).steps[runners[0]].__getitem__)]


def _bounty(piece: Piece) -> int:
    """On top of its worth, which for a command unit has this in it already."""
    return 0 if piece.kind.behaviour == "evade" else 60 + 20 * piece.hp


def _safety(state: Position, cell: Cell) -> int:
    """Of a piece that must not fall: its health, and a little room between it and the machine."""
    piece, steps = state.pieces[cell], measures_of(state.arena.grid).steps[cell]
    state.arena.budget.left -= 10 + 3 * state.machine.bit_count()
    room = min((steps[enemy] for enemy in cells_of(state.machine)), default=5)
    return 150 + 35 * piece.hp + (5 * min(room, 5) if piece.seat != MACHINE else 2 * worth(piece))


def _breakthrough_risk(state: Position) -> int:
    home = (1 << state.arena.grid.width) - 1
    return sum(
        marching_risk(state, cell, _moves_to(state, cell, home), is_blocked=is_blocked(state, cell))
        for cell, piece in state.pieces.items()
        if piece.kind.behaviour == "advance"
    )


def _closing_in(state: Position, targets: set[Cell]) -> int:
    """How far each fighter is from a square with a shot at a target."""
    if not targets:
        return 0
    deck, steps, total = state.deck, measures_of(state.arena.grid).steps, 0
    for cell in cells_of(state.squad):
        if (kind := state.pieces[cell].kind).spec.attack:
            state.arena.budget.left -= 20 + len(targets) + 4 * state.arena.sight_work * min(3, len(targets))
            sources = deck.attacks[kind].sources
            nearest = sorted(targets, key=steps[cell].__getitem__)[:3]
            total += min(5 * _moves_to(state, cell, sources(target, 0)) + steps[cell][target] for target in nearest)
    return total
