"""The Crownfall level file."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Annotated, Any, Final, Literal, Self, cast

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key, check_all, check_each, problems_of
from boardgames.engine.level import Level
from boardgames.engine.reading.board import Board, read_board, row_pattern
from boardgames.engine.reading.values import Word
from boardgames.engine.rules import Seat
from boardgames.engine.wording import counted
from boardgames.games.crownfall.decks import STANDARD_COSTS, STARTERS, Counts, Deck, DeckRules, StarterName, tidied
from boardgames.games.crownfall.tiles import KINDS, SEATS, AimName, TileName

PILLAR: Final = "#"
MAX_HAND: Final = 8
OPEN_FIELD: Final = (". . . 2 . . .", *[". . . . . . ."] * 6, ". . . 1 . . .")

Durability = Annotated[int, Meta(ge=1, le=9)]
Hand = Annotated[tuple[TileName, ...], Meta(max_length=MAX_HAND)]


class TileSpec(Struct, frozen=True, kw_only=True):
    at: Annotated[Word, Meta(description="Its square.")]
    seat: Annotated[int, Meta(ge=1, le=2, description="Its owner: 1 for Player, 2 for Enemy.")]
    kind: Annotated[TileName, Meta(description="Which tile it is.")]
    aim: Annotated[AimName | None, Meta(description="A mover's direction.")] = None
    durability: Annotated[Durability | None, Meta(description="What it has left. Default: as new.")] = None


class CrownLevel(Level, frozen=True, kw_only=True):
    board: Annotated[
        tuple[Annotated[str, row_pattern(".12#")], ...],
        Meta(description="Rows of squares, top first: 1 and 2 are crowns, # a pillar, a dot empty."),
    ] = OPEN_FIELD
    decks: Annotated[
        tuple[StarterName | Counts, StarterName | Counts],
        Meta(description="Each seat's deck: a starter's name, or copies by tile."),
    ] = ("charge", "bastion")
    zone: Annotated[int, Meta(ge=1, le=26, description="How many ranks deep each side may place pieces.")] = 2
    max_turns: Annotated[int, Meta(ge=1, le=9999, description="The last turn, counting both sides'.")] = 80
    at_limit: Annotated[
        Literal["tie-break", "loss"],
        Meta(description="After the last turn: the nearest attacker wins, or, as in a puzzle, Player loses."),
    ] = "tie-break"
    hand: Annotated[int, Meta(ge=1, le=MAX_HAND, description="How many cards each side draws up to.")] = 4
    opening_hands: Annotated[
        tuple[Hand, Hand] | None,
        Meta(description="Both seats' first hands, in addition to the decks and in place of the first draw."),
    ] = None
    durability: Annotated[Durability, Meta(description="What every card enters the board with.")] = 2
    max_movers: Annotated[int, Meta(ge=1, le=16, description="The most movers that one side has on the board.")] = 4
    plays: Annotated[
        dict[Annotated[int, Meta(ge=1, le=9999)], Annotated[int, Meta(ge=0, le=MAX_HAND)]],
        Meta(description="The most plays in a turn, by the turn from which each number holds."),
    ] = field(default_factory=lambda: {1: 1, 4: 2, 26: 3, 40: 4})
    costs: Annotated[
        dict[TileName, Annotated[int, Meta(ge=0, le=99)]], Meta(description="What each tile costs in a deck.")
    ] = field(default_factory=dict)
    deck_rules: Annotated[DeckRules, Meta(description="What both decks must keep to.")] = DeckRules()
    tiles: Annotated[
        tuple[TileSpec, ...], Meta(description="Tiles that start on the board, oldest first, in addition to the decks.")
    ] = ()

    def completed(self) -> Self:
        check_all(
            self._board_problems, self._tile_problems, self._check_plays, lambda: check_each(self._check_deck, SEATS)
        )
        return replace(
            self,
            board=self.read_board().rows(),
            decks=tuple(tidied(self.deck(seat)) for seat in SEATS),
            plays=dict(sorted(self.plays.items())),
            costs=self.tile_costs(),
            tiles=tuple(replace(tile, durability=tile.durability or self.durability) for tile in self.tiles),
        )

    @property
    def is_puzzle(self) -> bool:
        return self.at_limit == "loss" and self.opening_hands is not None

    def read_board(self) -> Board:
        return read_board(self.board, f".12{PILLAR}")

    def deck(self, seat: Seat) -> Deck:
        deck = self.decks[seat - 1]
        return STARTERS[deck] if isinstance(deck, str) else cast(Deck, deck)

    def with_deck(self, seat: Seat, deck: Deck) -> Self:
        decks: list[Any] = list(self.decks)
        decks[seat - 1] = dict(deck)
        return replace(self, decks=tuple(decks)).completed()

    def tile_costs(self) -> dict[str, int]:
        return {**STANDARD_COSTS, **cast(Mapping[str, int], self.costs)}

    def plays_on(self, turn: int) -> int:
        return self.plays[max(start for start in self.plays if start <= turn)]

    def next_extra_play(self, turn: int) -> int | None:
        """The next turn that allows more plays than this one, if the game lasts so long."""
        later = (start for start, plays in self.plays.items() if start > turn and plays > self.plays_on(turn))
        return min((start for start in later if start <= self.max_turns), default=None)

    def _check_plays(self) -> None:
        if 1 not in self.plays:
            raise BadContent('the first turn has no number of plays; add "1": 1', key="plays")

    def _check_deck(self, seat: Seat) -> None:
        self.deck_rules.check(self.deck(seat), self.tile_costs(), key=Key("decks", seat - 1))

    def _board_problems(self) -> Iterator[BadContent]:
        board = self.read_board()
        for seat in SEATS:
            crowns = [board.grid.names[cell] for cell in board.find(str(seat))]
            if not crowns:
                yield BadContent(f"board has no crown for seat {seat}; put a {seat} on it", at="board")
            if len(crowns) > 1:
                problem = f"board has crowns for seat {seat} on {crowns[0]} and {crowns[1]}; keep one"
                yield BadContent(problem, cell=crowns[1])
        if self.zone > board.grid.height:
            yield BadContent(f"the board has only {counted(board.grid.height, 'rank')}; lower it", key="zone")

    def _tile_problems(self) -> Iterator[BadContent]:
        board = self.read_board()
        taken: set[tuple[str, str]] = set()
        movers = dict.fromkeys(SEATS, 0)
        for index, tile in enumerate(self.tiles):
            key, kind = Key("tiles", index), KINDS[tile.kind]
            if off_board := problems_of(partial(board.grid.read_cell, tile.at, Key(key, "at"))):
                yield from off_board
                continue
            letter = board.letters[board.grid.by_name[tile.at]]
            layer = "mover" if kind.role == "mover" else "piece"
            movers[tile.seat] += layer == "mover"
            if letter == PILLAR:
                problem = f"{tile.at} is a pillar, which takes no tile; pick another square"
            elif (tile.at, layer) in taken or (layer == "piece" and letter != "."):
                problem = f"{tile.at} already holds a {layer}; pick another square"
            elif layer == "piece" and tile.aim:
                problem = f'only movers are aimed; remove the {kind.name}\'s "aim"'
            elif layer == "mover" and tile.aim not in kind.aims:
                problem = f'a {kind.name} needs an "aim": one of {", ".join(kind.aims)}'
            elif layer == "mover" and movers[tile.seat] > self.max_movers:
                problem = f'seat {tile.seat} may have {counted(self.max_movers, "mover")}; raise "max_movers"'
            else:
                taken.add((tile.at, layer))
                continue
            yield BadContent(problem, key=key, cell=tile.at)
