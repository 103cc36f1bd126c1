"""Runs a level's goals, events and terrain."""

from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from boardgames.engine.bitboards import Bits, bits_of
from boardgames.engine.grid import Cell
from boardgames.engine.memo import Recent
from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.scenario.goals import Aim, Goal, GoalMaker, Progress
from boardgames.engine.scenario.keys import ScenarioLevel, arrival_of
from boardgames.engine.scenario.terrain import PLAIN, standard_symbol
from boardgames.engine.scenario.wording import GoalWords
from boardgames.engine.scenario.world import Arrived, Figure, GroundActed, GroundChanged, Said, World
from boardgames.engine.turns import Event, S


class Change(NamedTuple):
    """What an event does to one cell: a piece arrives, or else the ground changes."""

    event: int
    cell: Cell
    piece: Figure | None = None
    symbol: str = ""


def progress_of(state: Any) -> Progress:
    progress: Progress = state.progress
    return progress


def scenario_of(rules: object) -> "Scenario[Any] | None":
    """Of a game that has one, as its rules' `scenario`."""
    return getattr(rules, "scenario", None)


class Scenario(Generic[S]):
    """A game calls `begin` once, and `after_move` after every move.

    At a round's end it calls `end_round`, does its own scoring, and then calls `admit_waiting` and `after_move`.
    """

    def __init__(self, level: ScenarioLevel, world: World[S], ground: str) -> None:
        self.level, self.world = level, world
        grid, maker = world.grid, GoalMaker(world.grid)
        self.win = tuple(map(maker.make, level.win))
        self.lose = tuple(maker.make(condition, 2) for condition in level.lose)
        self.bonus = tuple(map(maker.make, level.bonus))
        self.triggers = tuple(maker.make(event.when) for event in level.events)
        self._pending = Recent(self._may_fire, 256)
        self._fallen, self._holds = maker.fallen, maker.holds
        self.tags = {grid.by_name[square]: tag for square, tag in level.tags.items()}
        """By piece id."""
        self.changes: list[Change] = []
        for index, event in enumerate(level.events):  # Ground first, so that a door can open for what comes through.
            for square, symbol in event.ground.items():
                self.changes.append(Change(index, grid.by_name[square], symbol=standard_symbol(symbol)))
            for square, entry in event.arrive.items():
                arrival, piece_id = arrival_of(entry), len(grid.cells) + len(self.changes)
                self.changes.append(Change(index, grid.by_name[square], world.newcomer(piece_id, arrival)))
                if arrival.tag:
                    self.tags[piece_id] = arrival.tag
        self.start = Progress(ground, entered=(0,) * len(maker.fallen), held=(0,) * len(maker.holds))
        self.is_plain = not (level.has_goals or level.events or ground.strip(PLAIN))
        """The game's own rules say it all, so it may leave this out for speed."""
        self._census: tuple[S | None, dict[str, Bits]] = None, {}
        self.words = GoalWords(world, list(self.tags.values()))

    @property
    def aims(self) -> list[Aim]:
        """For bots: every simple goal that bears on who wins, with the seat that wants it to hold."""
        return [aim for seat, goals in ((1, self.win), (2, self.lose)) for goal in goals for aim in goal.aims(seat)]

    # Testing goals.

    def is_one(self, piece: Figure, who: str) -> bool:
        if who == piece.kind.name or who == self.tags.get(piece.id):
            return True
        return who in self.world.sides and self.world.sides[who] == piece.seat

    def cells_of(self, state: S, who: str) -> list[Cell]:
        return [cell for cell, piece in self.world.pieces(state).items() if self.is_one(piece, who)]

    def _census_of(self, state: S, who: str) -> Bits:
        """Their cells. Hundreds of goals may ask about one position, so the last is remembered."""
        if (known := self.world.known_cells(state, who)) is not None:
            return known
        asked, census = self._census
        if asked is not state:
            self._census = _, census = state, {}
        if who not in census:
            census[who] = bits_of(self.cells_of(state, who))
        return census[who]

    def tally(self, state: S, goal: Goal) -> int:
        """What a simple goal counts. It holds at `goal.count`, except that "gone" holds at 0."""
        progress = progress_of(state)
        match goal.test:
            case "after_round":
                return progress.rounds_ended
            case "gone":
                to_come = self._to_come(progress, goal.who) if progress.waiting else 0
                return self._census_of(state, goal.who).bit_count() + to_come
            case "fallen":
                return progress.entered[goal.slot] - self._census_of(state, goal.who).bit_count()
            case "reach":
                return (goal.cells & self._census_of(state, goal.who)).bit_count()
            case "hold":
                return progress.held[goal.slot]
        return int(self.holds(state, goal))

    def _to_come(self, progress: Progress, who: str) -> int:
        waiting = (self.changes[index].piece for index in progress.waiting)
        return sum(1 for piece in waiting if piece and self.is_one(piece, who))

    def holds(self, state: S, goal: Goal) -> bool:
        match goal.test:
            case "standard":
                return self.world.standard_win(state, goal.seat) is not None
            case "all":
                return all(self.holds(state, part) for part in goal.parts)
            case "not":
                return not self.holds(state, goal.parts[0])
            case "gone":
                return self.tally(state, goal) == 0
        return self.tally(state, goal) >= goal.count

    def is_holding(self, state: S, goal: Goal) -> bool:
        """Whether this round would count for a "hold", if it ended now."""
        there = [piece for cell, piece in self.world.pieces(state).items() if goal.cells >> cell & 1]
        holders = [piece for piece in there if self.is_one(piece, goal.who)]
        friendly = {0, *(piece.seat for piece in holders)}
        return len(holders) > sum(piece.seat not in friendly for piece in there)

    def outcome(self, state: S) -> Outcome | None:
        for piece in self.world.pieces(state).values():
            if piece.seat == 1:
                break
        else:
            return self.world.standard_win(state, 2)
        for seat, goals in ((2, self.lose), (1, self.win)):
            for goal in goals:
                if self.holds(state, goal):
                    return self._outcome_by(state, goal, seat)
        return None

    def _outcome_by(self, state: S, goal: Goal, seat: Seat) -> Outcome | None:
        if goal.test == "standard":
            return self.world.standard_win(state, seat)
        return Outcome((seat,), self.words.reason(goal))

    def medals(self, state: S) -> tuple[bool, ...]:
        """For each bonus goal, whether it was earned."""
        outcome: Outcome | None = getattr(state, "outcome", None)
        return tuple(outcome is not None and outcome.winners == (1,) and self.holds(state, g) for g in self.bonus)

    def timed_events(self, state: S) -> list[int]:
        """Those that the end of this round will fire by the clock alone."""
        progress = progress_of(state)
        later = replace(state, progress=replace(progress, rounds_ended=progress.rounds_ended + 1))
        return [at for at, goal in self._pending[progress.fired, progress.rounds_ended + 1] if self.holds(later, goal)]

    def upcoming(self, state: S) -> list[Change]:
        """What waits for its square, and what the timed events will bring."""
        waiting, due = progress_of(state).waiting, self.timed_events(state)
        return [change for at, change in enumerate(self.changes) if at in waiting or change.event in due]

    # Playing.

    def begin(self, state: S) -> S:
        """Once the pieces that start the game are on the board."""
        entered = tuple(len(self.cells_of(state, goal.who)) for goal in self._fallen)
        return replace(state, progress=replace(self.start, entered=entered))

    def after_move(self, state: S, events: list[Event]) -> S:
        """Events, then "lose", then "win". The outcome is this one's to say, whatever the game had put there."""
        while (index := self._first_due(state)) is not None:
            state = self._fire(state, index, events)
        return replace(state, outcome=self.outcome(state))

    def end_round(self, state: S, events: list[Event]) -> S:
        """Terrain acts, and holds are counted."""
        ground = progress_of(state).ground
        for cell in sorted(self.world.pieces(state)):
            if (spec := self.world.terrain.get(ground[cell])) and spec.health:
                state = self._let_ground_act(state, cell, spec.health, events)
        progress = progress_of(state)
        held = tuple(so_far + self.is_holding(state, g) for so_far, g in zip(progress.held, self._holds, strict=True))
        return replace(state, progress=replace(progress, rounds_ended=progress.rounds_ended + 1, held=held))

    def admit_waiting(self, state: S, events: list[Event]) -> S:
        """At a round's end, after the scoring."""
        waiting = progress_of(state).waiting
        state = replace(state, progress=replace(progress_of(state), waiting=())) if waiting else state
        for index in waiting:
            state = self._make(state, index, events)
        return state

    def _first_due(self, state: S) -> int | None:
        progress = progress_of(state)
        for at, goal in self._pending[progress.fired, progress.rounds_ended]:
            if self.holds(state, goal):
                return at
        return None

    def _may_fire(self, moment: tuple[Bits, int]) -> list[tuple[int, Goal]]:
        """Most events wait for a round, and need no test until it has ended."""
        fired, rounds_ended = moment
        unfired = ((at, goal) for at, goal in enumerate(self.triggers) if not fired >> at & 1)
        return [(at, goal) for at, goal in unfired if goal.test != "after_round" or goal.count <= rounds_ended]

    def _fire(self, state: S, index: int, events: list[Event]) -> S:
        progress, happening = progress_of(state), self.level.events[index]
        state = replace(state, progress=replace(progress, fired=progress.fired | 1 << index))
        if happening.say.strip():
            events.append(Said(happening.say.strip(), happening.speaker))
        for at, change in enumerate(self.changes):
            if change.event == index:
                state = self._make(state, at, events)
        return self.world.on_event(state, happening, events)

    def _make(self, state: S, index: int, events: list[Event]) -> S:
        """A piece cannot arrive on another, and a wall cannot rise under one. Either waits."""
        _, cell, piece, symbol = self.changes[index]
        progress, is_taken = progress_of(state), cell in self.world.pieces(state)
        spec = self.world.terrain.get(progress.ground[cell] if piece else symbol)
        if (is_taken or (spec and not spec.is_open)) if piece else (is_taken and spec and spec.blocks):
            return replace(state, progress=replace(progress, waiting=(*progress.waiting, index)))
        if piece:
            events.append(Arrived(cell, piece.id, piece.kind.name, piece.seat))
            counts = zip(progress.entered, self._fallen, strict=True)
            progress = replace(progress, entered=tuple(count + self.is_one(piece, goal.who) for count, goal in counts))
            return self.world.with_piece(replace(state, progress=progress), cell, piece)
        events.append(GroundChanged(cell, symbol))
        waiting = tuple(at for at in progress.waiting if self.changes[at].piece or self.changes[at].cell != cell)
        ground = progress.ground[:cell] + symbol + progress.ground[cell + 1 :]
        state = replace(state, progress=replace(progress, ground=ground, waiting=waiting))
        if is_taken and spec and spec.deadly:
            return self._let_ground_act(state, cell, -self.world.pieces(state)[cell].hp, events)
        return state

    def _let_ground_act(self, state: S, cell: Cell, change: int, events: list[Event]) -> S:
        if (piece := self.world.pieces(state).get(cell)) is None:  # A blast from its neighbour took it.
            return state
        hp = max(0, min(piece.kind.hp, piece.hp + change))
        if hp == piece.hp:
            return state
        symbol = progress_of(state).ground[cell]
        events.append(GroundActed(cell, symbol, piece.kind.name, piece.seat, hp - piece.hp, hp))
        return self.world.with_health(state, cell, hp, events)

    def describe(self, state: S) -> dict[str, Any]:
        """The keys that a scenario adds to a position's JSON."""
        if self.is_plain and not self.tags:
            return {}
        progress, grid, pieces = progress_of(state), self.world.grid, sorted(self.world.pieces(state).items())
        waiting = (self.changes[index] for index in progress.waiting)
        return {
            "ground": {grid.names[cell]: symbol for cell, symbol in enumerate(progress.ground) if symbol != PLAIN},
            "tags": {grid.names[cell]: self.tags[piece.id] for cell, piece in pieces if piece.id in self.tags},
            "fired": [index + 1 for index in range(len(self.triggers)) if progress.fired >> index & 1],
            "waiting": [{"square": grid.names[c.cell], "kind": c.piece.kind.name} for c in waiting if c.piece],
            "held": list(progress.held),
            "medals": list(self.medals(state)),
        }
