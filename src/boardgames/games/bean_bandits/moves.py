"""Who moves in a position, and which moves are open to a player or to chance."""

from collections.abc import Mapping
from typing import Any, Final

from boardgames.engine.bitboards import cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Move, Rules, Seat
from boardgames.games.bean_bandits.dungeon import Doors, doors_of, rotations, spell
from boardgames.games.bean_bandits.level import BanditLevel
from boardgames.games.bean_bandits.minigames.setup_options import MINIGAMES_KEY, SKIP
from boardgames.games.bean_bandits.notation import END, argument, doors_move, order_move, rank_move, ranking_of
from boardgames.games.bean_bandits.rooms import TRAP
from boardgames.games.bean_bandits.state import Phase, Position

FACES: Final = range(1, 7)
EXTRA_STEPS: Final = 1
"""Added to the roll, so that even a 1 leads somewhere and back."""
THEFT_NEEDS: Final = 4

_CHANCE_VERBS: Final = {
    Phase.ORDER: "order",
    Phase.ROLL: "roll",
    Phase.DRAW: "draw",
    Phase.THEFT: "roll",
    Phase.MINIGAME: "minigame",
    Phase.RANK: "rank",
}


class BanditMoves(Rules[Position]):
    """The half of the rules that only looks at a position."""

    level: BanditLevel

    def __init__(self, level: BanditLevel, seats: int) -> None:
        super().__init__(level, seats)
        self.dungeon = level.dungeon()
        self.grid = self.dungeon.grid
        self.homes = level.homes(seats)
        self.room_doors = {kind: doors_of(str(room.doors)) for kind, room in level.rooms.items()}
        self.turn_enders = frozenset(kind for kind, room in level.rooms.items() if room.ends_turn)
        self.step_moves = tuple(f"step {name}" for name in self.grid.names)

    def to_move(self, state: Position) -> Seat | None:
        if state.phase in _CHANCE_VERBS:
            return CHANCE
        return None if state.outcome else state.seat

    def round(self, state: Position) -> int:
        return state.round

    # A player's moves.

    def legal_moves(self, state: Position) -> list[Move]:
        if state.phase is Phase.STEP:
            return [END, *map(self.step_moves.__getitem__, self.exits(state, state.bandit.at))]
        if state.phase is Phase.ROTATE:
            return [doors_move(doors) for doors in self.rotations(state)]
        return []

    def exits(self, state: Position, cell: Cell) -> list[Cell]:
        """Where one step from a tile can lead."""
        known = self.dungeon.passages(state.tiles, cell)
        return known + self.dungeon.openings(state.tiles, cell) if state.has_tiles_left else known

    def rotations(self, state: Position) -> tuple[Doors, ...]:
        """The valid rotations of the room that has just been drawn."""
        return rotations(self.room_doors[state.drawn], self.dungeon.side_facing(state.target, state.bandit.at))

    def may_steal(self, state: Position) -> bool:
        return not state.tried_theft and state.bandit.bag < self.level.bag

    def stops_at(self, state: Position, cell: Cell) -> bool:
        """Whether entering this placed tile ends the turn."""
        return state.tiles[cell].kind == TRAP and TRAP in self.turn_enders

    # Chance's moves.

    def special_chance(self, state: Position, seat: Seat, count: int | None = None) -> int:
        """In percent, that this seat's next reveal draws from the special deck; or that it would with another count."""
        if not state.deck:
            return 100 if state.special_deck else 0
        if not state.special_deck or state.round == 1:
            return 0
        chance = self.level.special_chance
        count = state.bandits[seat - 1].count if count is None else count
        return min(100, chance.base + chance.per_step * count + chance.lantern * (seat in state.lanterns))

    def minigames_left(self, state: Position) -> list[str]:
        return [name for name in self.level.minigames if name not in state.minigames_played]

    def thrower(self, state: Position) -> Seat | None:
        """A theft's die throws itself, so that a walk is one gesture."""
        return state.seat if state.phase is Phase.ROLL else None

    def is_contest(self, state: Position, options: Mapping[str, str]) -> bool:
        return state.phase is Phase.RANK and options.get(MINIGAMES_KEY) != SKIP

    def roll(self, state: Position, rng: Rng) -> Move:
        match state.phase:
            case Phase.ROLL | Phase.THEFT:
                return f"roll {rng.choice(FACES)}"
            case Phase.DRAW:
                deck = state.special_deck if rng.below(100) < self.special_chance(state, state.seat) else state.deck
                return f"draw {rng.weighted(list(deck), list(deck.values()))}"
            case Phase.MINIGAME:
                return f"minigame {rng.choice(self.minigames_left(state))}"
        seats = rng.shuffled(range(1, self.seats + 1))
        return order_move(seats) if state.phase is Phase.ORDER else rank_move([seat] for seat in seats)

    def is_possible(self, state: Position, move: Move) -> bool:
        verb, rest = self.verb(move), argument(move)
        if verb != _CHANCE_VERBS.get(state.phase):
            return False
        match verb:
            case "roll":
                return int(rest) in FACES
            case "draw":
                chance = self.special_chance(state, state.seat)
                return (rest in state.deck and chance < 100) or (rest in state.special_deck and chance > 0)
            case "minigame":
                return rest in self.minigames_left(state)
        # Chance never ties anyone, but a minigame that is played can.
        return sorted(seat for group in ranking_of(move) for seat in group) == list(range(1, self.seats + 1))

    # The position as data.

    def describe(self, state: Position) -> dict[str, Any]:
        names = self.grid.names
        return {
            "round": state.round,
            "phase": state.phase.name.lower(),
            "order": list(state.order),
            "turn": state.seat if state.order else None,
            "steps": state.steps,
            "tried_theft": state.tried_theft,
            "lanterns": list(state.lanterns),
            "minigame": state.minigames_played[-1] if state.phase is Phase.RANK else None,
            "bandits": [{"at": names[b.at], "bag": b.bag, "stash": b.stash, "count": b.count} for b in state.bandits],
            "tiles": {
                names[cell]: {"kind": tile.kind, "doors": spell(tile.doors)} for cell, tile in state.tiles.items()
            },
            "gems": [names[cell] for cell in cells_of(state.gems)],
            "revealing": names[state.target] if state.phase in (Phase.DRAW, Phase.ROTATE) else None,
            "drawn": state.drawn or None,
            "deck": dict(state.deck),
            "special_deck": dict(state.special_deck),
        }
