"""Who moves in a position, and which moves are open to a player or to chance."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Final

from boardgames.engine.bitboards import cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.memo import Memo, Recent
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Move, Rules, Seat
from boardgames.engine.search import distances
from boardgames.games.bean_bandits.dungeon import Doors, Tiles, doors_of, rotations, spell
from boardgames.games.bean_bandits.items import items_of
from boardgames.games.bean_bandits.level import BanditLevel
from boardgames.games.bean_bandits.minigames.setup_options import MINIGAMES_KEY, SKIP
from boardgames.games.bean_bandits.notation import (
    END,
    doors_move,
    order_move,
    rank_move,
    ranking_of,
    standard_spelling,
    use_move,
)
from boardgames.games.bean_bandits.rooms import TRAP
from boardgames.games.bean_bandits.state import REVEALING, Phase, Position

_CHANCE_VERBS: Final = {
    Phase.ORDER: "order",
    Phase.ROLL: "roll",
    Phase.DRAW: "draw",
    Phase.THEFT: "roll",
    Phase.ITEM: "item",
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
        self.faces = range(1, level.die + 1)
        self.items = items_of(level.items)
        self.spellings = Recent(partial(standard_spelling, rooms=level.rooms, items=self.items), 4096)
        self.has_items = level.has_items
        self.chests = frozenset(kind for kind, room in level.rooms.items() if room.effect == "chest")
        self.step_changes = {
            kind: int(room.amount or 0) * (1 if room.effect == "steps" else -1)
            for kind, room in level.rooms.items()
            if room.effect in ("steps", "toll")
        }
        self._last_dungeon: tuple[Tiles, Mapping[Cell, list[Cell]]] = {}, {}
        self.first_tiles = level.first_tiles()
        self.is_scattered = len(self.dungeon.region(self.first_tiles, self.homes[0])) < len(self.first_tiles)
        """Whether the dungeon starts in several parts. If not, every tile is always joined to every other."""

    def to_move(self, state: Position) -> Seat | None:
        if state.phase in _CHANCE_VERBS:
            return CHANCE
        return None if state.outcome else state.order[state.turn]

    def round(self, state: Position) -> int:
        return state.round

    # A player's moves.

    def legal_moves(self, state: Position) -> list[Move]:
        if state.phase is Phase.STEP:
            me = state.bandit
            moves = [END, *map(self.step_moves.__getitem__, self.exits(state, me.at))]
            return moves + self.uses(state) if me.items and not state.used_item else moves
        if state.phase is Phase.ROTATE:
            return [doors_move(doors) for doors in self.rotations(state)]
        return [f"pick {kind}" for kind in state.offered] if state.phase is Phase.PICK else []

    def uses(self, state: Position) -> list[Move]:
        user, names = state.seat, dict.fromkeys(state.bandit.items)
        return [
            use_move(name, None if seat == user else seat) for name in names for seat in self.item_targets(state, name)
        ]

    def item_targets(self, state: Position, name: str) -> list[Seat]:
        item, user = self.items[name], state.seat
        if item.is_for_oneself:
            return [] if self._bar_at_any_distance(state, name, user) else [user]
        everyone = range(1, self.seats + 1)
        seats = [seat for seat in everyone if seat != user and not self._bar_at_any_distance(state, name, seat)]
        if seats and item.needs_a_way:
            near = distances([state.bandit.at], self.passages_in(state).__getitem__, item.range or None)
            return [seat for seat in seats if state.bandits[seat - 1].at in near]
        return seats

    def item_bar(self, state: Position, name: str, seat: Seat) -> str:
        """Why the bandit whose turn it is cannot use an item that it holds on this seat. Empty if it can."""
        if seat in self.item_targets(state, name):
            return ""
        if bar := self._bar_at_any_distance(state, name, seat):
            return bar
        far = self.dungeon.region(state.tiles, state.bandit.at).get(state.bandits[seat - 1].at)
        if far is None:
            return "no way leads to that bandit yet"
        return f"that bandit is {far} steps away, and the {name} can reach only {self.items[name].range}"

    def _bar_at_any_distance(self, state: Position, name: str, seat: Seat) -> str:
        item, me, target = self.items[name], state.bandit, state.bandits[seat - 1]
        if state.used_item:
            return "you can use only one item a turn"
        if item.is_for_oneself != (seat == state.seat):
            return f"use the {name} on {'your own bandit' if item.is_for_oneself else 'a rival'}"
        if item.is_for_oneself:
            return ""
        if target.guarded:
            return "that bandit is shielded until its next roll"
        if item.effect in ("steal", "scare") and not target.bag:
            return "that bandit carries no gem"
        if item.effect == "steal" and me.bag == self.level.bag:
            return "your bag is full"
        if item.effect == "swap" and target.at == me.at:
            return "you are in the same room already"
        return ""

    def passages_in(self, state: Position) -> Mapping[Cell, list[Cell]]:
        """From each tile. They change only when one is placed, so the last dungeon's are remembered."""
        tiles, passages = self._last_dungeon
        if tiles is not state.tiles:
            self._last_dungeon = _, passages = state.tiles, Memo(partial(self.dungeon.passages, state.tiles))
        return passages

    def exits(self, state: Position, cell: Cell) -> list[Cell]:
        """Where one step from a tile can lead."""
        known = self.dungeon.passages(state.tiles, cell)
        return known + self.dungeon.openings(state.tiles, cell) if state.has_tiles_left else known

    def rotations(self, state: Position) -> tuple[Doors, ...]:
        """The valid rotations of the room that has just been drawn."""
        return rotations(self.room_doors[state.drawn], self.dungeon.side_facing(state.target, state.bandit.at))

    def may_steal(self, state: Position) -> bool:
        return not state.tried_theft and state.bandit.bag < self.level.bag

    def may_open(self, state: Position, cell: Cell) -> bool:
        """Whether this placed tile has a chest with an item for the bandit whose turn it is."""
        if state.tiles[cell].kind not in self.chests:
            return False
        return not state.bandit.opened >> cell & 1 and len(state.bandit.items) < self.level.hand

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

    def still_to_offer(self, state: Position) -> dict[str, int]:
        return {kind: left for kind, left in state.deck.items() if kind not in state.offered}

    def minigames_left(self, state: Position) -> list[str]:
        return [name for name in self.level.minigames if name not in state.minigames_played]

    def thrower(self, state: Position) -> Seat | None:
        """A theft's die throws itself, so that a walk is one gesture."""
        return state.seat if state.phase is Phase.ROLL else None

    def is_contest(self, state: Position, options: Mapping[str, str]) -> bool:
        return state.phase is Phase.RANK and options.get(MINIGAMES_KEY) != SKIP

    def roll(self, state: Position, rng: Rng) -> Move:
        match _CHANCE_VERBS[state.phase]:
            case "roll":
                return f"roll {rng.choice(self.faces)}"
            case "item":
                weights = {name: item.weight for name, item in self.items.items() if item.weight}
                return f"item {rng.weighted(list(weights), list(weights.values()))}"
            case "draw" if state.offered:
                others = self.still_to_offer(state)
                return f"draw {rng.weighted(list(others), list(others.values()))}"
            case "draw":
                deck = state.special_deck if rng.below(100) < self.special_chance(state, state.seat) else state.deck
                return f"draw {rng.weighted(list(deck), list(deck.values()))}"
            case "minigame":
                return f"minigame {rng.choice(self.minigames_left(state))}"
        seats = rng.shuffled(range(1, self.seats + 1))
        return order_move(seats) if state.phase is Phase.ORDER else rank_move([seat] for seat in seats)

    def is_possible(self, state: Position, move: Move) -> bool:
        verb, _, rest = move.partition(" ")
        if verb != _CHANCE_VERBS.get(state.phase):
            return False
        match verb:
            case "roll":
                return int(rest) in self.faces
            case "item":
                return self.items[rest].weight > 0
            case "draw" if state.offered:
                return rest in self.still_to_offer(state)
            case "draw":
                chance = self.special_chance(state, state.seat)
                return (rest in state.deck and chance < 100) or (rest in state.special_deck and chance > 0)
            case "minigame":
                return rest in self.minigames_left(state)
        # Chance never ties anyone, but a minigame that is played can.
        return sorted(seat for group in ranking_of(move) for seat in group) == list(range(1, self.seats + 1))

    # The position as data.

    def describe(self, state: Position) -> dict[str, Any]:
        """The keys for items and for a choice of rooms are only on levels that have those."""
        described = self._describe_dungeon(state)
        if self.level.draw_choices > 1:
            described["offered"] = list(state.offered)
        if self.has_items:
            described["used_item"] = state.used_item
            for entry, bandit in zip(described["bandits"], state.bandits, strict=True):
                opened = [self.grid.names[cell] for cell in cells_of(bandit.opened)]
                entry |= {
                    "items": list(bandit.items),
                    "opened": opened,
                    "slowed": bandit.slowed,
                    "guarded": bandit.guarded,
                }
        return described

    def _describe_dungeon(self, state: Position) -> dict[str, Any]:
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
            "revealing": names[state.target] if state.phase in REVEALING else None,
            "drawn": state.drawn or None,
            "deck": dict(state.deck),
            "special_deck": dict(state.special_deck),
        }
