"""A Laser Chess position, and how one leads to the next."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import Final

from msgspec import field
from msgspec.structs import replace

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell, Grid
from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.scenario.goals import Progress
from boardgames.engine.search.budget import Budget
from boardgames.engine.turns import Event, State
from boardgames.engine.wording import counted
from boardgames.games.laser_chess.arena import Arena, bare_arena
from boardgames.games.laser_chess.damage import Damage
from boardgames.games.laser_chess.deck import Deck
from boardgames.games.laser_chess.events import Attacked, Exploded, Hit, Hurt, Moved, Placed, Pushed
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.pieces import MACHINE, NEUTRAL, SQUAD, Piece

__all__ = ["GRID", "Attacked", "Exploded", "Hit", "Hurt", "Moved", "Phase", "Position", "Pushed"]

MOST_PLACINGS: Final = 500
"""So that even a bot that never ends its deployment has to."""


class Phase(IntEnum):
    SQUAD = 1
    MACHINE = 2
    OVER = 3
    DEPLOY = 4


class Position(State, frozen=True):
    """Each `after_` method plays out all that follows, the level's events included, and adds it to any `events`."""

    phase: Phase
    round: int
    pieces: Mapping[Cell, Piece]
    squad: Bits
    machine: Bits
    moved: Bits = 0
    """The squares of the pieces that have moved this turn."""
    attacked: Bits = 0
    outcome: Outcome | None = None
    neutral: Bits = 0
    progress: Progress = Progress()
    arena: Arena = field(default_factory=bare_arena)
    placings: int = 0
    """The moves made so far in deployment."""

    @property
    def grid(self) -> Grid:
        return self.arena.grid

    @property
    def deck(self) -> Deck:
        return self.arena.decks[self.progress.ground]

    @property
    def occupied(self) -> Bits:
        return self.squad | self.machine | self.neutral

    def enemies_of(self, seat: Seat) -> Bits:
        return self.machine if seat == SQUAD else self.squad

    def destinations(self, cell: Cell) -> list[Cell]:
        """Where the piece may still move this turn."""
        if (self.moved | self.attacked) >> cell & 1:
            return []
        occupied = self.squad | self.machine | self.neutral
        return list(cells_of(self.deck.moves[self.pieces[cell].kind].reach(cell, occupied) & ~occupied))

    def targets(self, cell: Cell) -> list[Cell]:
        """Whom the piece may still attack this turn: all but friends that its lines of fire meet."""
        if self.attacked >> cell & 1:
            return []
        kind, occupied = self.pieces[cell].kind, self.squad | self.machine | self.neutral
        friends = self.squad if kind.seat == SQUAD else self.machine
        found = self.deck.attacks[kind].reach(cell, occupied) & (occupied ^ friends)
        return list(cells_of(found)) if found else []

    def places(self, cell: Cell) -> list[Cell]:
        """Where the piece may be put during deployment. It changes places with any that is there."""
        zone = self.arena.zone
        is_free = self.phase is Phase.DEPLOY and (zone & self.squad) >> cell & 1 and self.placings < MOST_PLACINGS
        return list(cells_of(zone ^ 1 << cell)) if is_free else []

    def pierced(self, cell: Cell, target: Cell) -> tuple[Cell, ...]:
        """All that a shot at this target would hit, nearest first."""
        self.arena.budget.left -= 100
        kind = self.pieces[cell].kind
        met = self.deck.attacks[kind].pieces_met(cell, target, self.occupied)
        return tuple(square for square in met if self.pieces[square].seat != kind.seat)

    def lines_of_fire(self, cell: Cell) -> tuple[tuple[Cell, ...], ...]:
        """The squares along each, round any mirrors, as if no other piece were there."""
        return self.deck.attacks[self.pieces[cell].kind].rays[cell]

    def shot_path(self, cell: Cell, target: Cell) -> tuple[Cell, ...]:
        """The corners of the beam: `cell`, each mirror that turns it, and `target`. Of two ways, the shorter."""
        deck = self.deck
        way = deck.attacks[self.pieces[cell].kind].path(cell, target, self.occupied)
        return cell, *(square for square in way[:-1] if deck.terrain[square].is_mirror), target

    def standard_win(self, seat: Seat) -> Outcome | None:
        if seat == SQUAD:
            for standing in self.pieces.values():
                if standing.kind.behaviour == "evade":
                    return None
            waiting = (self.arena.scenario.changes[index].piece for index in self.progress.waiting)
            if any(piece and piece.kind.behaviour == "evade" for piece in waiting):
                return None
            return Outcome((SQUAD,), "The last command unit was destroyed.")
        if not self.squad:
            return Outcome((MACHINE,), "The last squad piece was destroyed.")
        for cell in cells_of(self.machine & (1 << self.grid.width) - 1):
            if (kind := self.pieces[cell].kind).behaviour == "advance":
                return Outcome((MACHINE,), f"The {kind.title} broke through to {self.grid.names[cell]}.")
        return None

    # Changes that are no move, so that nothing is judged after them.

    def refreshed(self) -> "Position":
        """As if no piece had acted yet."""
        return replace(self, moved=0, attacked=0)

    def charging(self, budget: Budget) -> "Position":
        """All the work on this, and on what follows from it, goes to that budget."""
        return replace(self, arena=self.arena.charging(budget))

    def with_pieces(self, pieces: Mapping[Cell, Piece]) -> "Position":
        self.arena.budget.left -= 20 + 3 * len(pieces)
        sides = [0, 0, 0]
        for cell, piece in pieces.items():
            sides[piece.kind.seat] |= 1 << cell
        stayed = self.squad & sides[SQUAD] | self.machine & sides[MACHINE]
        return replace(
            self,
            pieces=pieces,
            squad=sides[SQUAD],
            machine=sides[MACHINE],
            neutral=sides[NEUTRAL],
            moved=self.moved & stayed,
            attacked=self.attacked & stayed,
        )

    def with_piece(self, cell: Cell, piece: Piece) -> "Position":
        return self.with_pieces({**self.pieces, cell: piece})

    def with_health(self, cell: Cell, hp: int, events: list[Event]) -> "Position":
        damage = Damage(self.deck, self.pieces, events)
        damage.wound(cell, self.pieces[cell].hp - hp)
        damage.explode()
        return self.with_pieces(damage.pieces)

    def shifted(self, start: Cell, end: Cell) -> "Position":
        self.arena.budget.left -= 25 + len(self.pieces) // 6
        pieces = dict(self.pieces)
        piece = pieces[end] = pieces.pop(start)
        both, moved = 1 << start | 1 << end, self.moved | 1 << end
        if piece.kind.seat == SQUAD:
            return replace(self, pieces=pieces, squad=self.squad ^ both, moved=moved)
        return replace(self, pieces=pieces, machine=self.machine ^ both, moved=moved)

    # Moves.

    def after_placing(self, start: Cell, end: Cell, events: list[Event] | None = None) -> "Position":
        if events is not None:
            events.append(Placed(self.pieces[start], start, end))
        swap = {start: end, end: start}
        state = self.with_pieces({swap.get(cell, cell): piece for cell, piece in self.pieces.items()})
        return replace(state, placings=self.placings + 1)

    def after_deployment(self) -> "Position":
        return replace(self, phase=Phase.SQUAD, placings=0)

    def after_move(self, start: Cell, end: Cell, events: list[Event] | None = None) -> "Position":
        if events is not None:
            events.append(Moved(self.pieces[start], start, end))
        state, arena = self.shifted(start, end), self.arena
        if arena.is_plain and (end >= arena.grid.width or self.pieces[start].kind.behaviour != "advance"):
            return state
        return state._judged(events)

    def after_attack(self, cell: Cell, targets: Iterable[Cell], events: list[Event] | None = None) -> "Position":
        attacker, targets = self.pieces[cell], tuple(targets)
        kind, damage = attacker.kind, Damage(self.deck, self.pieces, [] if events is None else events)
        self.arena.budget.left -= 45 + len(self.pieces) // 6 + (150 * len(targets) if kind.pierce else 0)
        if kind.pierce and not kind.hits_all:
            targets = self.pierced(cell, targets[0])
        if events is not None:
            events.append(Attacked(attacker, cell, targets, tuple(self.shot_path(cell, at) for at in targets)))
            events += [Hit(attacker, self.pieces[target], target) for target in targets]
        for target in targets:
            damage.wound(target, kind.damage_to(self.pieces[target].kind))
        if kind.push or kind.pull:
            self._shove(cell, [target for target in targets if target in damage.pieces], damage)
        damage.explode()
        self.arena.budget.left -= 80 * (len(self.pieces) - len(damage.pieces))
        state = replace(self, pieces=damage.pieces, attacked=self.attacked | 1 << cell)
        if kind.push or kind.pull or len(damage.pieces) < len(self.pieces):
            return state.with_pieces(damage.pieces)._judged(events)
        return state if self.arena.is_plain else state._judged(events)

    def _shove(self, cell: Cell, survivors: list[Cell], damage: Damage) -> None:
        self.arena.budget.left -= 130 * len(survivors)
        kind = self.pieces[cell].kind
        ways = [(cell, *self.deck.attacks[kind].path(cell, target, self.occupied)) for target in survivors]
        if kind.pierce:  # Of several on one line, the one in front goes first.
            ways.sort(key=len, reverse=bool(kind.push))
        for *_, before, target in ways:
            if kind.pull:
                damage.push(target, self.grid.offset(target, before), kind.pull, is_pull=True)
            else:
                damage.push(target, self.grid.offset(before, target), kind.push)

    def after_squad_turn(self, events: list[Event] | None = None) -> "Position":
        return self.refreshed() if self.arena.is_plain else self.refreshed()._judged(events)

    def after_round(self, events: list[Event] | None = None) -> "Position":
        state, scenario, events = self, self.arena.scenario, [] if events is None else events
        if not self.arena.is_plain:
            state = scenario.admit_waiting(scenario.end_round(state, events), events)._judged(events)
        if state.outcome:
            return state
        if state.round == self.arena.level.max_rounds:
            return replace(state, outcome=Outcome((), f"Neither side won in {counted(state.round, 'round')}."))
        return replace(state, round=state.round + 1, moved=0, attacked=0)

    def _judged(self, events: list[Event] | None) -> "Position":
        if self.arena.is_plain:
            outcome = self.standard_win(MACHINE) or self.standard_win(SQUAD)
            return replace(self, outcome=outcome) if outcome else self
        self.arena.budget.left -= self.arena.judging_work(len(self.pieces))
        state: Position = self.arena.scenario.after_move(self, [] if events is None else events)
        return state
