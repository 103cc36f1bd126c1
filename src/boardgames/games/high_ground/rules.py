"""The rules of The High Ground."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Final

from msgspec import UNSET
from msgspec.structs import replace

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move, Outcome, Rules, Seat, opponent
from boardgames.engine.scenario.world import SCENARIO_EVENTS
from boardgames.engine.turns import Event, On, TurnMachine, When, always
from boardgames.engine.wording import counted
from boardgames.games.high_ground import combat
from boardgames.games.high_ground.draft import funds_left, is_complete, picks_left
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.notation import notation_of
from boardgames.games.high_ground.objections import objection_to
from boardgames.games.high_ground.state import (
    Blow,
    Deployed,
    Healed,
    Moved,
    Phase,
    Position,
    RoundBegan,
    Shoved,
    ShrineMoved,
    ShrineScored,
    Waited,
)
from boardgames.games.high_ground.terrain import Terrain
from boardgames.games.high_ground.units import BLUE, RED, SIDE_NAMES, Unit, kind_of
from boardgames.games.high_ground.world import Battlefield

_ACTING: Final = (Phase.CHOOSE, Phase.MOVED)


class HighGround(Rules[Position]):
    """Events can change the ground and move the shrine, so ask `terrain_in` and `shrine_in` about a position.

    Even a step can end the game, or fire an event that fells a unit. The attack meant to follow it is then illegal.
    """

    level: HighGroundLevel
    event_types = (
        *(Deployed, RoundBegan, Moved, Blow, Shoved, Healed, Waited, ShrineScored, ShrineMoved),
        *SCENARIO_EVENTS,
    )

    def __init__(self, level: HighGroundLevel, seats: int = 2) -> None:
        super().__init__(level, seats)
        self.terrain = level.terrain
        self.shrine: Bits = bits_of(level.shrine_cells())
        self.kinds = {name: kind_of(name, spec) for name, spec in level.classes.items()}
        self.notation = notation_of(self.terrain.grid, tuple(self.kinds))
        self.world = Battlefield(level, self.kinds)
        self.scenario = self.world.scenario
        self.shrine_in = self.world.shrine_in
        self._terrain_with = lru_cache(maxsize=32)(level.terrain_with)
        self._has_stoppers = any(kind.stops for kind in self.kinds.values())

    def start(self) -> Position:
        state = Position(Phase.DRAFT if self.level.draft else Phase.NEW_ROUND, BLUE, units={}, blue=0, red=0)
        for seat in (BLUE, RED):
            for cell, name in self.level.army(seat).items():
                kind = self.kinds[name]
                hp = self.level.hp.get(self.terrain.grid.names[cell], kind.hp)
                state = state.with_unit(cell, Unit(cell, seat, kind, hp))
        return self.turns.settle(self, self.scenario.begin(state), [])

    def to_move(self, state: Position) -> Seat | None:
        return None if state.outcome else state.seat

    def round(self, state: Position) -> int:
        return max(1, state.round)

    def terrain_in(self, state: Position) -> Terrain:
        return self._terrain_with(state.progress.ground) if state.progress.fired else self.terrain

    def coming_shrine(self, state: Position) -> Bits | None:
        """Where the end of this round will move the shrine by the clock alone. None if it stays."""
        moves = (self.world.shrine_after(self.level.events[index]) for index in self.scenario.timed_events(state))
        return [None, *(shrine for shrine in moves if shrine is not None)][-1]

    # What may be done.

    def legal_moves(self, state: Position) -> list[Move]:
        notation, terrain, units = self.notation, self.terrain_in(state), state.units
        if state.phase is Phase.DRAFT:
            cells = self.free_home_cells(state, state.seat)
            on_offer = self.on_offer(state, state.seat)
            return [notation.deploy(name, cell) for name, left in on_offer.items() if left for cell in cells]
        enemies, halts = state.enemies_of(state.seat), self.halts(state, state.seat)
        moves = []
        for cell in cells_of(self.commandable(state)):
            kind = units[cell].kind
            moves.append(notation.waits[cell])
            in_range = terrain.strikes(cell, kind)
            if targets := in_range & enemies:
                moves += [notation.attack(cell, target) for target in cells_of(targets)]
            if kind.heal:
                moves += [notation.heal(cell, friend) for friend in cells_of(in_range & self.patients(state, cell))]
            if state.active is None:
                move_to, hindrances = notation.moves_from(cell), enemies | halts & ~(1 << cell) if halts else enemies
                moves += [move_to[end] for end in terrain.reach(cell, kind, hindrances).cells if end not in units]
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
        hindrances = state.enemies_of(unit.seat)
        if self._has_stoppers:
            hindrances |= self.halts(state, unit.seat) & ~(1 << cell)
        return self.terrain_in(state).reach_bits(cell, unit.kind, hindrances) & ~(state.blue | state.red) | 1 << cell

    def halts(self, state: Position, seat: Seat) -> Bits:
        """The cells on which this seat's walks end, being next to an enemy that stops them."""
        if not self._has_stoppers:
            return 0
        cells = 0
        for cell, unit in state.units.items():
            if unit.kind.stops and unit.seat != seat:
                cells |= self.terrain.in_range(cell, (1, 1))
        return cells

    def path(self, state: Position, start: Cell, end: Cell) -> list[Cell] | None:
        """The way that the unit on `start` would walk, with both its ends."""
        unit = state.units[start]
        enemies, halts = state.enemies_of(unit.seat), self.halts(state, unit.seat)
        return self.terrain_in(state).path(start, end, unit.kind, enemies, halts)

    def patients(self, state: Position, cell: Cell) -> Bits:
        """The friends that the unit on `cell` could heal, were they in range."""
        healer = state.units[cell]
        wounded = (at for at, unit in state.units.items() if unit.seat == healer.seat and unit.hp < unit.kind.hp)
        return bits_of(wounded) & ~(1 << cell) if healer.kind.heal else 0

    def on_offer(self, state: Position, seat: Seat) -> dict[str, int]:
        """How many more of each class the seat may draft. A class that the draft leaves out has no entry."""
        draft = self.level.draft
        return picks_left(draft, self.kinds, state.kinds_of(seat)) if draft else dict.fromkeys(self.kinds, 0)

    def funds(self, state: Position, seat: Seat) -> int | None:
        """What the seat has left to spend in the draft. None without a budget."""
        return funds_left(self.level.draft, state.kinds_of(seat)) if self.level.draft else None

    def free_home_cells(self, state: Position, seat: Seat) -> list[Cell]:
        return [cell for cell in self.terrain.home_cells(seat) if cell not in state.units]

    def fight(self, attacker: Unit, start: Cell, target: Unit, end: Cell, state: Position | None = None) -> list[Blow]:
        """The attack from `start` on `end`, and the counter if there is one. Changes nothing.

        The attacker need not be on `start` yet. Without a `state`, the two are alone on the map as it starts.
        """
        terrain, units = (self.terrain_in(state), state.units) if state else (self.terrain, {})
        return combat.blows(terrain, units, attacker, start, target, end)

    def shove(self, state: Position, attack: Blow) -> Shoved | None:
        """What follows the first blow of a `fight`, if it pushes its victim back. Changes nothing."""
        return combat.shove(self.terrain_in(state), state.units, attack)

    def holders(self, state: Position) -> tuple[int, int]:
        """How many units Blue and Red have on the shrine."""
        shrine = self.shrine_in(state)
        return (state.blue & shrine).bit_count(), (state.red & shrine).bit_count()

    # What moves do.

    def _deploy(self, state: Position, move: Move, events: list[Event]) -> Position:
        _, cell, _, name = self.notation.read(move)
        unit = Unit(cell, state.seat, self.kinds[name], self.kinds[name].hp)
        events.append(Deployed(unit, cell))
        state = self.scenario.begin(state.with_unit(cell, unit))
        return state if self._has_drafted(state, opponent(state.seat)) else replace(state, seat=opponent(state.seat))

    def _move(self, state: Position, move: Move, events: list[Event]) -> Position:
        _, start, end, _ = self.notation.read(move)
        events.append(Moved(state.units[start], start, end))
        state = replace(state.with_step(start, end), active=end)
        return state if self.scenario.is_plain else self.scenario.after_move(state, events)

    def _attack(self, state: Position, move: Move, events: list[Event]) -> Position:
        _, start, end, _ = self.notation.read(move)
        blows = self.fight(state.units[start], start, state.units[end], end, state)
        shoved = self.shove(state, blows[0]) if blows[0].striker.kind.shove else None
        events += blows
        for blow in blows:
            state = state.with_health(blow.end, blow.victim.hp - blow.damage)
        if shoved:
            events.append(shoved)
            state = state.with_step(end, shoved.end).with_health(shoved.end, shoved.unit.hp - shoved.damage)
        return self._spend(state, start, events)

    def _heal(self, state: Position, move: Move, events: list[Event]) -> Position:
        _, start, end, _ = self.notation.read(move)
        events.append(healed := combat.healing(state.units[start], start, state.units[end], end))
        return self._spend(state.with_health(end, healed.patient.hp + healed.amount), start, events)

    def _wait(self, state: Position, move: Move, events: list[Event]) -> Position:
        cell = self.notation.read(move).start
        events.append(Waited(state.units[cell], cell, has_moved=state.active is not None))
        return self._spend(state, cell, events)

    def _spend(self, state: Position, cell: Cell, events: list[Event]) -> Position:
        state = replace(state, ready=state.ready & ~(1 << cell), active=None)
        if self.scenario.is_plain and state.blue and state.red:
            return state
        return self.scenario.after_move(state, events)

    # What happens between moves.

    def _has_drafted(self, state: Position, seat: Seat) -> bool:
        return self.level.draft is not None and is_complete(self.level.draft, self.kinds, state.kinds_of(seat))

    def _armies_are_drafted(self, state: Position) -> bool:
        return self._has_drafted(state, BLUE) and self._has_drafted(state, RED)

    def _begin_round(self, state: Position, events: list[Event]) -> Position:
        number, (blue_points, red_points) = state.round + 1, state.points
        blue_opens = number % 2 == 1 if blue_points == red_points else blue_points < red_points
        first = BLUE if blue_opens or not state.red else RED
        events.append(RoundBegan(number, first))
        is_ambush = self.level.ambush and number == 1
        return replace(state, round=number, seat=first, ready=state.blue if is_ambush else state.blue | state.red)

    def _is_decided(self, state: Position) -> bool:
        return state.outcome is not None

    def _cannot_go_on(self, state: Position) -> bool:
        """The step has ended the game, or fired an event that felled the unit."""
        return state.outcome is not None or state.active is None or not state.is_ready(state.active)

    def _forget_mover(self, state: Position, _events: list[Event]) -> Position:
        return replace(state, active=None)

    def _a_unit_is_ready(self, state: Position) -> bool:
        return state.ready != 0

    def _pass_turn(self, state: Position, _events: list[Event]) -> Position:
        """A side with no ready unit is skipped."""
        return replace(state, seat=opponent(state.seat)) if state.ready & state.enemies_of(state.seat) else state

    def _end_round(self, state: Position, events: list[Event]) -> Position:
        state = self._score_shrine(self.scenario.end_round(state, events), events)
        return self.scenario.after_move(self.scenario.admit_waiting(state, events), events)

    def _score_shrine(self, state: Position, events: list[Event]) -> Position:
        blue, red = holders = self.holders(state)
        if self.shrine_in(state):
            events.append(ShrineScored(None if blue == red else BLUE if blue > red else RED, holders))
        return replace(state, points=(state.points[0] + (blue > red), state.points[1] + (red > blue)))

    def _was_the_last_round(self, state: Position) -> bool:
        return state.round >= self.level.max_rounds

    def _name_leader(self, state: Position, _events: list[Event]) -> Position:
        return replace(state, outcome=self._result_on_time(state, SIDE_NAMES))

    def _result_on_time(self, state: Position, names: Mapping[Seat, str]) -> Outcome:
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
        On(_ACTING, "heal", do=_heal, to=Phase.SPENT),
        On(_ACTING, "wait", do=_wait, to=Phase.SPENT),
        When(Phase.MOVED, _cannot_go_on, do=_forget_mover, to=Phase.SPENT),
        When((Phase.SPENT, Phase.SCORED), _is_decided, to=Phase.OVER),
        When(Phase.SPENT, _a_unit_is_ready, do=_pass_turn, to=Phase.CHOOSE),
        When(Phase.SPENT, always, do=_end_round, to=Phase.SCORED),
        When(Phase.SCORED, _was_the_last_round, do=_name_leader, to=Phase.OVER),
        When(Phase.SCORED, always, to=Phase.NEW_ROUND),
    )

    # Moves and positions in words.

    def verb(self, move: Move) -> str:
        return self.notation.read(move).verb

    def parse(self, text: str) -> Move:
        return self.notation.spell(self.notation.read(text))

    def objection(self, state: Position, move: Move) -> str:
        return objection_to(
            self.notation.read(move), state, self.level, self.terrain_in(state), self.halts(state, state.seat)
        )

    def ending(self, state: Position, names: Sequence[str]) -> str:
        if (outcome := state.outcome) is None:
            return ""
        [winner], named = outcome.winners, dict(enumerate(names, start=1))
        if outcome == self.world.standard_win(state, winner):
            return (self.world.standard_win(state, winner, named) or outcome).reason
        is_on_time = outcome == self._result_on_time(state, SIDE_NAMES)
        return (self._result_on_time(state, named) if is_on_time else outcome).reason

    def describe(self, state: Position) -> dict[str, Any]:
        names = self.terrain.grid.names
        described = {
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
        if any(event.shrine is not UNSET for event in self.level.events):
            described["shrine"] = [names[cell] for cell in cells_of(self.shrine_in(state))]
        if state.phase is Phase.DRAFT and self.funds(state, BLUE) is not None:
            described["funds"] = [self.funds(state, BLUE), self.funds(state, RED)]
        return described | self.scenario.describe(state)
