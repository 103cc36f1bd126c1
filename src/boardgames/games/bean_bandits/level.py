"""The Bean Bandits level file."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Final, Literal, Self

from msgspec import UNSET, Meta, Struct, field
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key, check_all
from boardgames.engine.grid import Cell
from boardgames.engine.level import Level
from boardgames.engine.reading.board import Board, read_board, row_pattern
from boardgames.engine.reading.values import Word
from boardgames.engine.wording import counted, quoted, suggestion
from boardgames.games.bean_bandits.dungeon import Dungeon, Tile, doors_of
from boardgames.games.bean_bandits.items import ItemSpec, complete_items
from boardgames.games.bean_bandits.rooms import (
    STANDARD_ROOMS,
    START,
    TRAP,
    TREASURE,
    PlacedRoom,
    RoomSpec,
    complete_rooms,
    tidy_doors,
)

Minigame = Literal["sumo", "dash", "stare", "lockpick", "hockey", "barrels", "bats", "runes"]
MINIGAMES: Final[tuple[Minigame, ...]] = ("sumo", "dash", "stare", "lockpick")
"""Those that a level plays unless it says otherwise."""
ALL_MINIGAMES: Final[tuple[Minigame, ...]] = (*MINIGAMES, "hockey", "barrels", "bats", "runes")

ROCK: Final = "#"
START_LETTERS: Final = "1234"
STANDARD_BOARD: Final = (*[".........."] * 4, "....12....", "....43....", *[".........."] * 4)
STANDARD_DECK: Final = {"corner": 12, "hall": 8, "t": 16, "cross": 8}

_NOT_IN_THE_DECK: Final = {
    TREASURE: 'set the number of treasure rooms with "gems"',
    TRAP: 'set the number of traps with "traps"',
    START: "write start tiles on the board, as 1 to 4",
}


class SpecialChance(Struct, frozen=True):
    base: Annotated[int, Meta(ge=0, le=100, description="The chance in percent with a count of 0.")] = 3
    per_step: Annotated[int, Meta(ge=0, le=100, description="What each point of a bandit's count adds.")] = 3
    lantern: Annotated[int, Meta(ge=0, le=100, description="What a lantern adds.")] = 35


class LastPlace(Struct, frozen=True):
    steps: Annotated[int, Meta(ge=0, le=9, description="Steps added to the roll of whoever has the fewest gems.")] = 0
    item: Annotated[bool, Meta(description="Whether they also find an item after rolling, if they hold none.")] = False


class BanditLevel(Level, frozen=True, kw_only=True):
    board: Annotated[
        tuple[Annotated[str, row_pattern(".#1-4")], ...],
        Meta(description="Rows from the top: a dot is unexplored, # is rock, and 1 to 4 are the start tiles."),
    ] = STANDARD_BOARD
    deck: Annotated[
        dict[Word, Annotated[int, Meta(ge=0, le=600)]],
        Meta(description="How many of each room the normal deck holds. Rooms left out keep their standard number."),
    ] = field(default_factory=dict)
    traps: Annotated[int, Meta(ge=0, le=600, description="How many traps the special deck holds.")] = 4
    special_chance: Annotated[
        SpecialChance, Meta(description="The chance that a revealed room comes from the special deck.")
    ] = SpecialChance()
    bag: Annotated[int, Meta(ge=1, le=99, description="How many gems a bandit can carry.")] = 2
    gems_to_win: Annotated[int, Meta(ge=1, le=99, description="How many stashed gems win the game.")] = 3
    max_rounds: Annotated[int, Meta(ge=1, le=9999, description="The round after which the curse falls.")] = 20
    gems: Annotated[
        Annotated[int, Meta(ge=0, le=600)] | None,
        Meta(description="How many treasure rooms there are. Never fewer than lets somebody win; null is just that."),
    ] = None
    minigames: Annotated[
        tuple[Minigame, ...], Meta(description="The minigames played between rounds. With none, the order stays.")
    ] = MINIGAMES
    rooms: Annotated[
        dict[Word, RoomSpec], Meta(description="Changes to the standard kinds of room, and new kinds, by name.")
    ] = field(default_factory=dict)
    placed: Annotated[
        dict[Word, PlacedRoom], Meta(description="Rooms that are down at the start, by square. No deck is the smaller.")
    ] = field(default_factory=dict)
    items: Annotated[
        dict[Word, ItemSpec], Meta(description="Changes to the standard items, and new items, by name.")
    ] = field(default_factory=dict)
    hand: Annotated[int, Meta(ge=1, le=3, description="How many items a bandit can hold.")] = 2
    die: Annotated[int, Meta(ge=4, le=20, multiple_of=2, description="How many sides the die has.")] = 6
    free_steps: Annotated[int, Meta(ge=0, le=9, description="Steps added to every roll.")] = 1
    theft_roll: Annotated[int, Meta(ge=1, le=20, description="The least roll that steals a gem.")] = 4
    draw_choices: Annotated[
        int, Meta(ge=1, le=3, description="How many different rooms from the normal deck a bandit chooses among.")
    ] = 1
    last_place: Annotated[LastPlace, Meta(description="Help for whoever has the fewest gems.")] = LastPlace()

    def completed(self) -> Self:
        check_all(lambda: complete_rooms(self.rooms), self._deck_problems, self._check_board, self._item_problems)
        return replace(
            self,
            board=self.layout().rows(),
            deck=STANDARD_DECK | self.deck,
            minigames=tuple(dict.fromkeys(self.minigames)),
            rooms=complete_rooms(self.rooms),
            placed={square: PlacedRoom(room.kind, self._doors_on(square)) for square, room in self.placed.items()},
            items=complete_items(self.items),
        )

    def slips(self) -> Iterator[BadContent]:
        for index, name in enumerate(self.minigames):
            if name in self.minigames[:index]:
                problem = f"{quoted(name)} is listed again, but each is played once in a cycle; remove it"
                yield BadContent(problem, key="minigames", at=index)

    def seat_counts(self) -> range:
        return range(2, len(self.layout().find(START_LETTERS)) + 1)

    def sprites(self) -> Mapping[str, str]:
        rooms = {Key("rooms", name, "sprite"): str(room.sprite) for name, room in self.rooms.items()}
        return rooms | {Key("items", name, "sprite"): str(item.sprite) for name, item in self.items.items()}

    def kinds_in_play(self) -> list[str]:
        supply = {**STANDARD_DECK, **self.deck, TRAP: self.traps, TREASURE: 1, START: 1}
        placed = {room.kind for room in self.placed.values()}
        return [kind for kind in self.rooms if supply.get(kind) or kind in placed]

    @property
    def has_items(self) -> bool:
        return self.last_place.item or any(self.rooms[kind].effect == "chest" for kind in self.kinds_in_play())

    def layout(self) -> Board:
        return read_board(self.board, "." + ROCK + START_LETTERS)

    def dungeon(self) -> Dungeon:
        layout = self.layout()
        portals = frozenset(kind for kind, room in self.rooms.items() if room.effect == "portal")
        return Dungeon(layout.grid, frozenset(layout.find(ROCK)), portals)

    def start_tiles(self) -> dict[Cell, Tile]:
        """In the order of their numbers."""
        layout, tile = self.layout(), Tile(START, doors_of(str(self.rooms[START].doors)))
        return {cell: tile for letter in START_LETTERS for cell in layout.find(letter)}

    def first_tiles(self) -> dict[Cell, Tile]:
        """The start tiles, then the placed rooms."""
        cells = self.layout().grid.by_name
        placed = {cells[at]: Tile(room.kind, doors_of(self._doors_on(at))) for at, room in self.placed.items()}
        return self.start_tiles() | placed

    def homes(self, seats: int) -> list[Cell]:
        """Two players on a board for four start opposite each other."""
        starts = list(self.start_tiles())
        return starts[::2] if (seats, len(starts)) == (2, 4) else starts[:seats]

    def gem_count(self, seats: int) -> int:
        """At least one more than the players can stash without anybody winning."""
        return max(self.gems or 0, (self.gems_to_win - 1) * seats + 1)

    def buried_gems(self, seats: int) -> int:
        """Those in the special deck: a placed treasure room is one of the level's gems."""
        return max(0, self.gem_count(seats) - sum(room.kind == TREASURE for room in self.placed.values()))

    def _doors_on(self, square: str) -> str:
        room = self.placed[square]
        doors = complete_rooms(self.rooms)[room.kind].doors if room.doors is UNSET else room.doors
        return tidy_doors(str(doors), Key("placed", square, "doors"))

    def _item_problems(self) -> Iterator[BadContent]:
        items = complete_items(self.items)
        if (
            not any(item.weight for item in items.values())
            and replace(self, rooms=complete_rooms(self.rooms)).has_items
        ):
            yield BadContent('there is no item to find; give one a "weight" above 0', key="items")

    def _placed_problems(self) -> Iterator[BadContent]:
        layout, known = self.layout(), [name for name in STANDARD_ROOMS | self.rooms if name != START]
        for square, room in self.placed.items():
            cell, key = layout.grid.by_name.get(square), Key("placed", square, "kind")
            if cell is None:
                problem = f"{quoted(square)} is not on the board; use a1 to {layout.grid.names[-1]}"
                yield BadContent(problem, key="placed", at=square)
            elif layout.letters[cell] != ".":
                there = "rock" if layout.letters[cell] == ROCK else "a start tile"
                yield BadContent(f"there is {there} on {square}; use an empty cell", key="placed", at=square)
            elif room.kind == START:
                yield BadContent(_NOT_IN_THE_DECK[START], key=key)
            elif room.kind not in known:
                problem = (
                    f'unknown room {quoted(room.kind)}; define it under "rooms", or {suggestion(room.kind, known)}'
                )
                yield BadContent(problem, key=key)
            else:
                self._doors_on(square)

    def _check_board(self) -> None:
        check_all(self._start_number_problems, self._placed_problems)
        level = replace(self, rooms=complete_rooms(self.rooms))
        check_all(level._starting_area_problems, level._space_problems)

    def _deck_problems(self) -> Iterator[BadContent]:
        known = [name for name in STANDARD_ROOMS | self.rooms if name not in _NOT_IN_THE_DECK]
        for name in self.deck:
            if name in _NOT_IN_THE_DECK:
                problem = f"{quoted(name)} is not in the normal deck; {_NOT_IN_THE_DECK[name]}"
                yield BadContent(problem, key="deck", at=name)
            elif name not in known:
                problem = f'unknown room {quoted(name)}; define it under "rooms", or {suggestion(name, known)}'
                yield BadContent(problem, key="deck", at=name)

    def _start_number_problems(self) -> Iterator[BadContent]:
        layout = self.layout()
        highest = max(2, *(int(letter) for letter in layout.letters + "0" if letter.isdigit()))
        for letter in START_LETTERS[:highest]:
            squares = [layout.grid.names[cell] for cell in layout.find(letter)]
            if not squares:
                cure = "it needs 1 and 2, then 3 and 4 for more players"
                yield BadContent(f"board has no start tile {letter}; {cure}", at="board")
            if len(squares) > 1:
                problem = f"board has start tile {letter} on both {squares[0]} and {squares[1]}; keep one"
                yield BadContent(problem, cell=squares[1])

    def _starting_area_problems(self) -> Iterator[BadContent]:
        dungeon, (first, *others) = self.dungeon(), self.start_tiles()
        area = dungeon.within_rock(self.first_tiles(), first)
        for cell in others:
            if cell not in area:
                square = dungeon.grid.names[cell]
                problem = f"rock parts the start tile on {square} from start tile 1; open a way, or place two portals"
                yield BadContent(problem, cell=square)

    def _space_problems(self) -> Iterator[BadContent]:
        check_all(self._deck_problems)
        dungeon, starts, tiles = self.dungeon(), self.start_tiles(), self.first_tiles()
        free = len({cell for start in starts for cell in dungeon.within_rock(tiles, start)} - tiles.keys())
        needed = sum((STANDARD_DECK | self.deck).values()) + self.traps + self.buried_gems(len(starts))
        if free < needed:
            yield BadContent(
                f"board has {counted(free, 'free cell')} within reach of the start, too few for the {needed} tiles of "
                f'a game for {len(starts)}; remove rock, enlarge the board, or lower "deck", "traps" or "gems"',
                at="board",
            )
            return
        regions = {start: dungeon.region(tiles, start) for start in starts}
        shut = [start for start in starts if not any(dungeon.openings(tiles, cell) for cell in regions[start])]
        if needed and len(shut) == len(starts):
            yield BadContent("no door of a start tile faces a free cell; add doors", key=Key("rooms", START, "doors"))
        elif stuck := [start for start in starts if (start in shut or not needed) and starts.keys() - regions[start]]:
            square = dungeon.grid.names[stuck[0]]
            yield BadContent(
                f"the start tile on {square} is shut in; give it a way to dig or to the others", cell=square
            )
