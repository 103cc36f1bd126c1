"""A beam search for the squad: piece by piece through a turn, and on through as many turns as are wanted."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from itertools import islice
from operator import attrgetter
from typing import Final, NamedTuple

from boardgames.engine.bitboards import cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.engine.search.beam import Beam
from boardgames.engine.search.budget import Budget
from boardgames.games.laser_chess.bots.classic import acting_order, classic_turn, end_turn, follow_orders
from boardgames.games.laser_chess.bots.cunning import cunning_turn
from boardgames.games.laser_chess.bots.deployment import can_rearrange, placings_for, reshuffled
from boardgames.games.laser_chess.bots.evaluation import WIN, squad_score
from boardgames.games.laser_chess.bots.piece_actions import Action, attacks_from, may_backfire
from boardgames.games.laser_chess.bots.worth import material
from boardgames.games.laser_chess.notation import END
from boardgames.games.laser_chess.pieces import SQUAD
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Phase, Position

_MACHINES: Final = {"classic": classic_turn, "cunning": cunning_turn}
_POSITIONS_PER_REPLY: Final = {"classic": 1, "cunning": 20}
_MOST_PIECES_REMEMBERED: Final = 200_000
WORK_A_LINE: Final = 3_000_000
"""In one turn. On the usual board, with the usual pieces, a line never needs so much."""


class Line(NamedTuple):
    """One way that the game could go."""

    moves: tuple[Move, ...]
    """The squad's alone."""
    state: Position
    score: int = 0
    waiting: tuple[Cell, ...] = ()
    """The pieces whose part in this turn is still to be chosen."""

    def first_turn(self) -> list[Move]:
        return list(self.moves[: self.moves.index(END) + 1] if END in self.moves else self.moves)


class Planner:
    def __init__(self, rules: LaserChess, rng: Rng, *, width: int = 1, foresight: bool = True, work: int = 0) -> None:
        """Without `foresight`, it chooses each action as if the machine would not answer.

        `work` is the most for each turn. Where that is too little, the beam narrows, and then fewer actions are tried.
        """
        self._rules = rules
        self._rng = rng
        self._width = width
        self._foresight = foresight
        self.turn_work = work or WORK_A_LINE * width
        self._budget = Budget()
        self._looks: dict[Hashable, int] = {}
        self._look_work = self._latest_look = 0
        """What a look ahead takes: the less of the last two, as one may have paid for something new."""
        self._plays_on = True
        self.effort = 0
        """The positions judged so far, each weighed by its number of pieces."""

    @property
    def work(self) -> int:
        """All that it has done so far."""
        return -self._budget.left

    def plan(self, state: Position) -> list[Move]:
        """One turn, for a planner of one line, which has no use for the machine's true reply."""
        self._plays_on = state.phase is Phase.DEPLOY
        return next(self.turns(state))[0].first_turn()

    def turns(self, state: Position) -> Iterator[list[Line]]:
        """The best lines, best first, after one turn, after two, and so on until the best has ended the game.

        Deployment counts as a turn.
        """
        lines = [Line((), state.charging(self._budget))]
        while not lines[0].state.outcome:
            is_deploying = lines[0].state.phase is Phase.DEPLOY
            lines = self._deploy(lines[0].state) if is_deploying else self._turn(lines, self._width, self.turn_work)
            yield lines

    def _deploy(self, start: Position) -> list[Line]:
        """Moves a piece or two of the best layout so far, and judges the result by a first turn."""
        tried: list[Line] = []
        layout, limit = start, self.work + self.turn_work // 2
        tries = 3 + self._width if self._foresight and can_rearrange(start) else 1
        while not tried or (len(tried) < tries and self.work < limit):
            begun = layout.after_deployment()
            score = self._turn([Line((), begun)], 1, self.turn_work // 2)[0].score if tries > 1 else 0
            tried.append(Line((*placings_for(start, layout), END), begun, score))
            tried.sort(key=lambda line: line.score, reverse=True)
            layout = reshuffled(tried[0].state, self._rng)
        return tried[: 1 + self._width // 4]

    def _turn(self, lines: list[Line], width: int, work: int) -> list[Line]:
        # The order in which pieces act matters, so room to spare in the beam is filled with other orders.
        drafts = [self._begin(line) for line in lines for _ in range(max(1, width // len(lines)))]
        limit, self._looks = self.work + work, {}
        while steps := max(len(draft.waiting) for draft in drafts):
            share = (limit - self.work) * 10 // (10 * steps + 1)
            drafts = self._step(drafts, partial(self._next_piece, work=share), width, share)
        return self._step(drafts, partial(self._finish, work=work // 4), width, max(limit - self.work, work // 8))

    def _step(self, lines: list[Line], longer: Callable[[Line], Iterable[Line]], width: int, work: int) -> list[Line]:
        share = Budget(work)

        def charged(line: Line) -> list[Line]:
            before, found = self.work, list(longer(line))
            share.charge(self.work - before)
            return found

        return Beam(charged, attrgetter("score"), _position_reached, width, self._rng, share).step(lines)

    def _score(self, state: Position) -> int:
        return squad_score(state)

    def _begin(self, line: Line) -> Line:
        if line.state.outcome:
            return line
        return line._replace(waiting=tuple(self._rng.shuffled(cells_of(line.state.squad & ~line.state.attacked))))

    def _next_piece(self, line: Line, work: int) -> Iterator[Line]:
        if not line.waiting:
            yield line
            return
        limit, can_look = self.work + work, True
        actions = self._actions(line.state, line.waiting[0], work // 3)
        if self._look_work * len(actions) > limit - self.work:
            # Only the actions that look best at once are worth playing the machine's reply to.
            actions = self._best_at_once(actions, (limit - self.work) // 2)
            can_look = 2 * self._look_work <= limit - self.work
        for moves, after in actions if can_look else actions[:1]:
            waiting = () if after.outcome else tuple(cell for cell in line.waiting[1:] if after.squad >> cell & 1)
            yield Line(line.moves + moves, after, self._foresee(after, work // 2) if can_look else -WIN, waiting)
            if self.work > limit:
                return

    def _actions(self, state: Position, cell: Cell, work: int) -> list[Action]:
        """If they are too many, those from a scattering of its squares."""
        squares, limit = (cell, *state.destinations(cell)), self.work + work
        found: dict[int, list[Action]] = {}
        for index in sorted(range(len(squares)), key=lambda index: index * 37 % 101):
            for action in attacks_from(state, cell, squares[index]):
                found.setdefault(index, []).append(action)
                self._budget.left -= 60 + 2 * len(state.pieces)
            if self.work > limit:
                break
        return [action for index in sorted(found) for action in found[index]]

    def _best_at_once(self, actions: list[Action], work: int) -> list[Action]:
        limit = self.work + work
        actions = sorted(actions, key=lambda action: _at_a_glance(action.after), reverse=True)
        scores = [squad_score(action.after) for action in actions if self.work < limit]
        return [actions[index] for index in sorted(range(len(scores)), key=scores.__getitem__, reverse=True)] or actions

    def _foresee(self, state: Position, work: int) -> int:
        """The score if the rest of the squad fired from where it stands, and the machine followed its plain orders."""
        self.effort += effort_of(state)
        if (key := (frozenset(state.pieces.items()), state.attacked, state.progress)) not in self._looks:
            before, state = self.work, self._fire_at_will(state, work).after
            if self._foresight and not state.outcome:
                state = state.after_squad_turn()
                state = follow_orders(state, acting_order(state), [])
                if not (state.outcome or state.arena.is_plain):
                    state = state.after_round()
            if len(self._looks) * len(key[0]) > _MOST_PIECES_REMEMBERED:
                self._looks = {}
            self._looks[key] = self._score(state)
            self._look_work, self._latest_look = min(self._latest_look, self.work - before), self.work - before
        return self._looks[key]

    def _finish(self, line: Line, work: int) -> Iterator[Line]:
        if line.state.outcome:
            yield line._replace(score=self._score(line.state))
            return
        shots, state = self._fire_at_will(line.state, work)
        moves, state = end_turn(self._rules, state, list(shots))
        if self._plays_on and not state.outcome:
            self.effort += effort_of(state) * _POSITIONS_PER_REPLY[self._rules.level.machine]
            state = machine_turn(self._rules, state)[1]
        yield Line((*line.moves, *moves), state, self._score(state))

    def _fire_at_will(self, state: Position, work: int) -> Action:
        """Every piece that still has a shot takes its best one, including any whose line has opened since it moved."""
        moves: tuple[Move, ...] = ()
        limit = self.work + work
        self._budget.left -= state.squad.bit_count() * (8 + state.arena.sight_work)
        for cell in cells_of(state.squad & ~state.attacked):
            if not state.outcome and state.squad >> cell & 1 and (targets := state.targets(cell)):
                is_hurried = self.work > limit
                attacks = list(islice(attacks_from(state, cell, cell), 2 if is_hurried else None))
                is_simple = state.arena.is_plain and not may_backfire(state, cell, targets)
                judge = _at_a_glance if is_hurried else material if is_simple else squad_score
                shot, state = attacks[0] if len(attacks) == 1 else max(attacks, key=lambda shot: judge(shot.after))
                moves += shot
        return Action(moves, state)


class VariedPlanner(Planner):
    """Keeps a wide beam from filling up with copies of one idea."""

    def _next_piece(self, line: Line, work: int) -> Iterator[Line]:
        """Each line picks its own next piece, so orders of play compete as actions do."""
        return super()._next_piece(line._replace(waiting=tuple(self._rng.shuffled(line.waiting))), work)

    def _step(self, lines: list[Line], longer: Callable[[Line], Iterable[Line]], width: int, work: int) -> list[Line]:
        """Lines that score alike nearly always differ in nothing that matters, so all but one wait for spare room."""
        firsts: dict[Hashable, Line] = {}
        found = super()._step(lines, longer, 8 * width, work)
        spares = [line for line in found if firsts.setdefault((line.score, frozenset(line.waiting)), line) is not line]
        return [*firsts.values(), *spares][:width]

    def _score(self, state: Position) -> int:
        """Early in a turn every line may look lost, and those that do most harm are likeliest to turn out not to be."""
        is_lost = state.outcome and SQUAD not in state.outcome.winners
        return squad_score(state) + (material(state) // 4 if is_lost else 0)


def machine_turn(rules: LaserChess, state: Position) -> tuple[list[Move], Position]:
    """What the level's machine, which in a match is the seated one, would play from here, and the position after it."""
    return _MACHINES[rules.level.machine](rules, state)


def effort_of(state: Position) -> int:
    return len(state.pieces) + 4


def _position_reached(line: Line) -> Hashable:
    return frozenset(line.state.pieces.items()), line.state.attacked, frozenset(line.waiting), line.state.progress


def _at_a_glance(state: Position) -> int:
    return squad_score(state) if state.outcome else material(state)
