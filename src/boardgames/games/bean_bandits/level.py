"""The Bean Bandits level file."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Final, Literal, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key, check_all
from boardgames.engine.grid import Cell
from boardgames.engine.level import Level
from boardgames.engine.reading.board import Board, read_board, row_pattern
from boardgames.engine.reading.values import Word
from boardgames.engine.search import distances
from boardgames.engine.wording import counted, quoted, suggestion
from boardgames.games.bean_bandits.dungeon import Dungeon, Tile, doors_of
from boardgames.games.bean_bandits.rooms import STANDARD_ROOMS, START, TRAP, TREASURE, RoomSpec, complete_rooms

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

    def completed(self) -> Self:
        check_all(lambda: complete_rooms(self.rooms), self._deck_problems, self._check_board)
        return replace(
            self,
            board=self.layout().rows(),
            deck=STANDARD_DECK | self.deck,
            minigames=tuple(dict.fromkeys(self.minigames)),
            rooms=complete_rooms(self.rooms),
        )

    def seat_counts(self) -> range:
        return range(2, len(self.layout().find(START_LETTERS)) + 1)

    def sprites(self) -> Mapping[str, str]:
        return {Key("rooms", name, "sprite"): str(room.sprite) for name, room in self.rooms.items()}

    def layout(self) -> Board:
        return read_board(self.board, "." + ROCK + START_LETTERS)

    def dungeon(self) -> Dungeon:
        layout = self.layout()
        return Dungeon(layout.grid, frozenset(layout.find(ROCK)))

    def start_tiles(self) -> dict[Cell, Tile]:
        """In the order of their numbers."""
        layout, tile = self.layout(), Tile(START, doors_of(str(self.rooms[START].doors)))
        return {cell: tile for letter in START_LETTERS for cell in layout.find(letter)}

    def homes(self, seats: int) -> list[Cell]:
        """Two players on a board for four start opposite each other."""
        starts = list(self.start_tiles())
        return starts[::2] if (seats, len(starts)) == (2, 4) else starts[:seats]

    def gem_count(self, seats: int) -> int:
        """At least one more than the players can stash without anybody winning."""
        return max(self.gems or 0, (self.gems_to_win - 1) * seats + 1)

    def _check_board(self) -> None:
        check_all(self._start_number_problems)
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
        dungeon, tiles = self.dungeon(), self.start_tiles()
        joined = distances(list(tiles)[:1], lambda cell: dungeon.passages(tiles, cell))
        for cell in tiles:
            if cell not in joined:
                square = dungeon.grid.names[cell]
                problem = (
                    f"the start tile on {square} is not joined to start tile 1; put them side by side, door to door"
                )
                yield BadContent(problem, cell=square)

    def _space_problems(self) -> Iterator[BadContent]:
        check_all(self._deck_problems)
        dungeon, tiles = self.dungeon(), self.start_tiles()
        free = len(distances(tiles, dungeon.neighbours)) - len(tiles)
        needed = sum((STANDARD_DECK | self.deck).values()) + self.traps + self.gem_count(len(tiles))
        if free < needed:
            yield BadContent(
                f"board has {counted(free, 'free cell')} within reach of the start, too few for the {needed} tiles of "
                f'a game for {len(tiles)}; remove rock, enlarge the board, or lower "deck", "traps" or "gems"',
                at="board",
            )
        elif not any(dungeon.openings(tiles, cell) for cell in tiles):
            yield BadContent("no door of a start tile faces a free cell; add doors", key=Key("rooms", START, "doors"))
