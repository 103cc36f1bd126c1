"""The rules of The High Ground."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Final

from msgspec.structs import replace

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move, Outcome, Rules, Seat, opponent
from boardgames.engine.turns import Event, On, TurnMachine, When, always
from boardgames.engine.wording import counted
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.notation import notation_of
from boardgames.games.high_ground.objections import objection_to
from boardgames.games.high_ground.state import Blow, Deployed, Moved, Phase, Position, RoundBegan, ShrineScored, Waited
from boardgames.games.high_ground.units import BLUE, RED, SIDE_NAMES, Unit, attack_damage, counter_damage, kind_of

_ACTING: Final = (Phase.CHOOSE, Phase.MOVED)


class HighGround(Rules[Position]):
    level: HighGroundLevel
    event_types = (Deployed, RoundBegan, Moved, Blow, Waited, ShrineScored)

    def __init__(self, level: HighGroundLevel, seats: int = 2) -> None:
        super().__init__(level, seats)
        self.terrain = level.terrain
        self.shrine: Bits = bits_of(level.shrine_cells())
        self.kinds = {name: kind_of(name, spec) for name, spec in level.classes.items()}
        self.notation = notation_of(self.terrain.grid, tuple(self.kinds))

    def start(self) -> Position:
        state = Position(Phase.DRAFT if self.level.draft else Phase.NEW_ROUND, BLUE, units={}, blue=0, red=0)
        for seat in (BLUE, RED):
            for cell, name in self.level.army(seat).items():
                state = self._with_unit(state, seat, name, cell)
        return self.turns.settle(self, state, [])

    def to_move(self, state: Position) -> Seat | None:
        return None if state.outcome else state.seat

    def round(self, state: Position) -> int:
        return max(1, state.round)

    # What may be done.

    def legal_moves(self, state: Position) -> list[Move]:
        notation, terrain, units = self.notation, self.terrain, state.units
        if state.phase is Phase.DRAFT:
            cells = self.free_home_cells(state, state.seat)
            on_offer = self.on_offer(state, state.seat)
            return [notation.deploy(name, cell) for name, left in on_offer.items() if left for cell in cells]
        enemies = state.enemies_of(state.seat)
        moves = []
        for cell in cells_of(self.commandable(state)):
            kind = units[cell].kind
            moves.append(notation.waits[cell])
            if targets := terrain.in_range(cell, kind.range) & enemies:
                moves += [notation.attack(cell, target) for target in cells_of(targets)]
            if state.active is None:
                move_to = notation.moves_from(cell)
                moves += [move_to[end] for end in terrain.reach(cell, kind, enemies).cells if end not in units]
        return moves

    def commandable(self, state: Position) -> Bits:
        """The units that take orders now."""
        if state.active is not None:
            return 1 << state.active
        return 0 if state.outcome else state.ready & state.army(state.seat)

    def stops(self, state: Position, cell: Cell) -> Bits:
        """Where the unit on `cell` can end its move, that cell included."""
        if cell == state.active:
            return 1 << cell
        unit = state.units[cell]
        reach = self.terrain.reach(cell, unit.kind, state.enemies_of(unit.seat))
        return reach.bits & ~(state.blue | state.red) | 1 << cell

    def on_offer(self, state: Position, seat: Seat) -> dict[str, int]:
        """How many more of each class the seat may draft."""
        taken = Counter(unit.kind.name for unit in state.units.values() if unit.seat == seat)
        per_class = self.level.draft.per_class if self.level.draft else 0
        return {name: per_class - taken[name] for name in self.kinds}

    def free_home_cells(self, state: Position, seat: Seat) -> list[Cell]:
        return [cell for cell in self.terrain.home_cells(seat) if cell not in state.units]

    def fight(self, attacker: Unit, start: Cell, target: Unit, end: Cell) -> list[Blow]:
        """The attack from `start` on `end`, and the counter if there is one. Changes nothing."""
        heights = self.terrain.heights
        blow = Blow(attacker, start, target, end, attack_damage(attacker.kind, heights[start], target.kind))
        if blow.kills or not self.terrain.in_range(end, target.kind.range) >> start & 1:
            return [blow]
        damage = counter_damage(target.kind, heights[end], attacker.kind)
        return [blow, Blow(target.wounded(blow.damage), end, attacker, start, damage, is_counter=True)]

    def holders(self, state: Position) -> tuple[int, int]:
        """How many units Blue and Red have on the shrine."""
        return (state.blue & self.shrine).bit_count(), (state.red & self.shrine).bit_count()

    # What moves do.

    def _with_unit(self, state: Position, seat: Seat, name: str, cell: Cell) -> Position:
        kind = self.kinds[name]
        state = replace(state, units={**state.units, cell: Unit(cell, seat, kind, kind.hp)})
        return (
            replace(state, blue=state.blue | 1 << cell) if seat == BLUE else replace(state, red=state.red | 1 << cell)
        )

    def _deploy(self, state: Position, move: Move, events: list[Event]) -> Position:
        order = self.notation.read(move)
        state = self._with_unit(state, state.seat, order.kind, order.end)
        events.append(Deployed(state.units[order.end], order.end))
        return replace(state, seat=opponent(state.seat))

    def _move(self, state: Position, move: Move, events: list[Event]) -> Position:
        _, start, end, _ = self.notation.read(move)
        units = dict(state.units)
        unit = units[end] = units.pop(start)
        events.append(Moved(unit, start, end))
        both = 1 << start | 1 << end
        blue, red = (state.blue ^ both, state.red) if unit.seat == BLUE else (state.blue, state.red ^ both)
        return replace(state, units=units, blue=blue, red=red, ready=state.ready ^ both, active=end)

    def _attack(self, state: Position, move: Move, events: list[Event]) -> Position:
        _, start, end, _ = self.notation.read(move)
        units = dict(state.units)
        standing = state.blue | state.red
        for blow in self.fight(units[start], start, units[end], end):
            events.append(blow)
            if blow.kills:
                del units[blow.end]
                standing ^= 1 << blow.end
            else:
                units[blow.end] = blow.victim.wounded(blow.damage)
        blue, red, ready = state.blue & standing, state.red & standing, state.ready & standing & ~(1 << start)
        return replace(state, units=units, blue=blue, red=red, ready=ready, active=None)

    def _wait(self, state: Position, move: Move, events: list[Event]) -> Position:
        cell = self.notation.read(move).start
        events.append(Waited(state.units[cell], cell, has_moved=state.active is not None))
        return replace(state, ready=state.ready ^ 1 << cell, active=None)

    # What happens between moves.

    def _armies_are_drafted(self, state: Position) -> bool:
        return self.level.draft is not None and len(state.units) == 2 * self.level.draft.units

    def _begin_round(self, state: Position, events: list[Event]) -> Position:
        number, (blue_points, red_points) = state.round + 1, state.points
        blue_opens = number % 2 == 1 if blue_points == red_points else blue_points < red_points
        first = BLUE if blue_opens else RED
        events.append(RoundBegan(number, first))
        return replace(state, round=number, seat=first, ready=state.blue | state.red)

    def _an_army_is_gone(self, state: Position) -> bool:
        return not (state.blue and state.red)

    def _a_unit_is_ready(self, state: Position) -> bool:
        return state.ready != 0

    def _pass_turn(self, state: Position, _events: list[Event]) -> Position:
        """A side with no ready unit is skipped."""
        return replace(state, seat=opponent(state.seat)) if state.ready & state.enemies_of(state.seat) else state

    def _score_shrine(self, state: Position, events: list[Event]) -> Position:
        blue, red = holders = self.holders(state)
        if self.shrine:
            events.append(ShrineScored(None if blue == red else BLUE if blue > red else RED, holders))
        return replace(state, points=(state.points[0] + (blue > red), state.points[1] + (red > blue)))

    def _has_enough_points(self, state: Position) -> bool:
        return max(state.points) >= self.level.points_to_win

    def _was_the_last_round(self, state: Position) -> bool:
        return state.round >= self.level.max_rounds

    def _name_winner(self, state: Position, _events: list[Event]) -> Position:
        return replace(state, outcome=self._result(state, SIDE_NAMES))

    def _result(self, state: Position, names: Mapping[Seat, str]) -> Outcome:
        if self._an_army_is_gone(state):
            winner = BLUE if state.blue else RED
            return Outcome((winner,), f"{names[opponent(winner)]}'s last unit fell.")
        if self._has_enough_points(state):
            winner = BLUE if state.points[0] > state.points[1] else RED
            return Outcome((winner,), f"{names[winner]} held the shrine for {counted(max(state.points), 'round')}.")
        after = f"After {counted(state.round, 'round')}"
        for what, (blue, red) in (("points", state.points), ("health", (state.health(BLUE), state.health(RED)))):
            if blue != red:
                winner, score = BLUE if blue > red else RED, f"{max(blue, red)} to {min(blue, red)}"
                return Outcome((winner,), f"{after}, {names[winner]} had more {what}: {score}.")
        return Outcome((RED,), f"{after}, points and health were level, and a tie goes to {names[RED]}.")

    turns = TurnMachine(
        On(Phase.DRAFT, "deploy", do=_deploy),
        When(Phase.DRAFT, _armies_are_drafted, to=Phase.NEW_ROUND),
        When(Phase.NEW_ROUND, always, do=_begin_round, to=Phase.CHOOSE),
        On(Phase.CHOOSE, "move", do=_move, to=Phase.MOVED),
        On(_ACTING, "attack", do=_attack, to=Phase.SPENT),
        On(_ACTING, "wait", do=_wait, to=Phase.SPENT),
        When(Phase.SPENT, _an_army_is_gone, do=_name_winner, to=Phase.OVER),
        When(Phase.SPENT, _a_unit_is_ready, do=_pass_turn, to=Phase.CHOOSE),
        When(Phase.SPENT, always, do=_score_shrine, to=Phase.SCORED),
        When(Phase.SCORED, _has_enough_points, do=_name_winner, to=Phase.OVER),
        When(Phase.SCORED, _was_the_last_round, do=_name_winner, to=Phase.OVER),
        When(Phase.SCORED, always, to=Phase.NEW_ROUND),
    )

    # Moves and positions in words.

    def verb(self, move: Move) -> str:
        return self.notation.read(move).verb

    def parse(self, text: str) -> Move:
        return self.notation.spell(self.notation.read(text))

    def objection(self, state: Position, move: Move) -> str:
        return objection_to(self.notation.read(move), state, self.level)

    def ending(self, state: Position, names: Sequence[str]) -> str:
        return self._result(state, dict(enumerate(names, start=1))).reason if state.outcome else ""

    def describe(self, state: Position) -> dict[str, Any]:
        names = self.terrain.grid.names
        return {
            "round": self.round(state),
            "drafting": state.phase is Phase.DRAFT,
            "points": list(state.points),
            "units": {
                names[cell]: {"seat": unit.seat, "kind": unit.kind.name, "hp": unit.hp}
                for cell, unit in sorted(state.units.items())
            },
            "ready": [names[cell] for cell in cells_of(state.ready)],
            "moved": None if state.active is None else names[state.active],
        }
