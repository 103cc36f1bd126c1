"""The Crownfall level file."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Annotated, Any, Final, Literal, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key, check_all, check_each, problems_of, raise_all
from boardgames.engine.level import Level
from boardgames.engine.reading.board import Board, read_board, row_pattern
from boardgames.engine.reading.values import Word, convert
from boardgames.engine.rules import Seat
from boardgames.engine.scenario.keys import Conditions
from boardgames.engine.wording import counted
from boardgames.games.crownfall.decks import STARTERS, Counts, Deck, DeckRules, StarterName, tidied
from boardgames.games.crownfall.kinds import KindSpec, TileSet, complete_kinds, unknown_tile
from boardgames.games.crownfall.medals import check_bonus
from boardgames.games.crownfall.tiles import SEATS, AimName, Kind, kinds_of

PILLAR: Final = "#"
MAX_HAND: Final = 8
OPEN_FIELD: Final = (". . . 2 . . .", *[". . . . . . ."] * 6, ". . . 1 . . .")

Floor = Literal["parchment", "meadow", "river", "wheat", "forest", "quarry", "barrow", "snow", "camp", "throne"]
Durability = Annotated[int, Meta(ge=1, le=9)]
Hand = Annotated[tuple[Word, ...], Meta(max_length=MAX_HAND)]


class TileSpec(Struct, frozen=True, kw_only=True):
    at: Annotated[Word, Meta(description="Its square.")]
    seat: Annotated[int, Meta(ge=1, le=2, description="Its owner: 1 for Player, 2 for Enemy.")]
    kind: Annotated[Word, Meta(description="Which tile it is.")]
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
    durability: Annotated[Durability, Meta(description="What a card enters the board with, unless its kind says.")] = 2
    max_movers: Annotated[int, Meta(ge=1, le=16, description="The most movers that one side has on the board.")] = 4
    plays: Annotated[
        dict[Annotated[int, Meta(ge=1, le=9999)], Annotated[int, Meta(ge=0, le=MAX_HAND)]],
        Meta(description="The most plays in a turn, by the turn from which each number holds."),
    ] = field(default_factory=lambda: {1: 1, 4: 2, 26: 3, 40: 4})
    costs: Annotated[
        dict[Word, Annotated[int, Meta(ge=0, le=99)]],
        Meta(description="What each tile costs in a deck, whatever its kind says."),
    ] = field(default_factory=dict)
    deck_rules: Annotated[DeckRules, Meta(description="What both decks must keep to.")] = DeckRules()
    tiles: Annotated[
        tuple[TileSpec, ...], Meta(description="Tiles that start on the board, oldest first, in addition to the decks.")
    ] = ()
    tile_set: Annotated[TileSet, Meta(description="The twelve classic tiles, or all that come with the game.")] = (
        "classic"
    )
    kinds: Annotated[
        dict[Word, KindSpec], Meta(description="Changes to the bundled kinds of tile, and new kinds, by name.")
    ] = field(default_factory=dict)
    mulligan: Annotated[
        bool, Meta(description="Whether each side may change its whole hand once, before its first play.")
    ] = False
    bonus: Annotated[Conditions, Meta(description="Each that holds when Player wins earns a medal.")] = ()
    floor: Annotated[Floor, Meta(description="What the board and its pillars look like.")] = "parchment"

    def completed(self) -> Self:
        check_all(self._board_problems, self._check_plays, self._check_cards)
        kinds = self.tile_kinds()
        fresh = {name: kind.durability or self.durability for name, kind in kinds.items()}
        return replace(
            self,
            kinds={name: kind.spec for name, kind in kinds.items()},
            board=self.read_board().rows(),
            decks=tuple(tidied(self.deck(seat)) for seat in SEATS),
            plays=dict(sorted(self.plays.items())),
            costs=self.tile_costs(),
            tiles=tuple(replace(tile, durability=tile.durability or fresh[tile.kind]) for tile in self.tiles),
        )

    @property
    def is_puzzle(self) -> bool:
        return self.at_limit == "loss" and self.opening_hands is not None

    def read_board(self) -> Board:
        return read_board(self.board, f".12{PILLAR}")

    def deck(self, seat: Seat) -> Deck:
        deck = self.decks[seat - 1]
        return STARTERS[deck] if isinstance(deck, str) else deck

    def with_deck(self, seat: Seat, deck: Deck) -> Self:
        decks: list[Any] = list(self.decks)
        decks[seat - 1] = dict(deck)
        return replace(self, decks=tuple(decks)).completed()

    def guest_s_deck(self, seat: Seat) -> Mapping[str, int]:
        return self.deck(seat)

    def with_guest_s_deck(self, seat: Seat, cards: Any) -> Self:
        if self.is_puzzle:
            return super().with_guest_s_deck(seat, cards)
        return self.with_deck(seat, convert(cards, Counts, "deck"))

    def allows(self, deck: Deck) -> bool:
        return self.deck_rules.allows(deck, self.tile_costs(), self.tile_kinds())

    def tile_kinds(self) -> dict[str, Kind]:
        return kinds_of(complete_kinds(self.kinds, self.tile_set))

    def tile_costs(self) -> dict[str, int]:
        return {name: self.costs.get(name, kind.cost) for name, kind in self.tile_kinds().items()}

    def sprites(self) -> Mapping[str, str]:
        return {Key("kinds", name, "sprite"): kind.sprite for name, kind in self.tile_kinds().items()}

    def plays_on(self, turn: int) -> int:
        return self.plays[max(start for start in self.plays if start <= turn)]

    def next_extra_play(self, turn: int) -> int | None:
        """The next turn that allows more plays than this one, if the game lasts so long."""
        later = (start for start, plays in self.plays.items() if start > turn and plays > self.plays_on(turn))
        return min((start for start in later if start <= self.max_turns), default=None)

    def _check_plays(self) -> None:
        if 1 not in self.plays:
            raise BadContent('the first turn has no number of plays; add "1": 1', key="plays")

    def _check_cards(self) -> None:
        """Nothing that names a tile can be judged until the kinds are sound."""
        kinds = self.tile_kinds()
        check_all(
            partial(self._tile_problems, kinds),
            lambda: check_bonus(self.bonus, self.read_board().grid, kinds) if self.bonus else None,
            partial(check_each, partial(self._check_deck, kinds), SEATS),
            lambda: (_unknown(name, kinds, "costs", name) for name in self.costs if name not in kinds),
            lambda: (
                _unknown(name, kinds, "opening_hands", side, index)
                for side, hand in enumerate(self.opening_hands or ())
                for index, name in enumerate(hand)
                if name not in kinds
            ),
        )

    def _check_deck(self, kinds: Mapping[str, Kind], seat: Seat) -> None:
        deck, key = self.deck(seat), Key("decks", seat - 1)
        strangers = [name for name in deck if name not in kinds]
        if strangers and isinstance(self.decks[seat - 1], str):
            raise _unknown(strangers[0], kinds, key)
        raise_all([_unknown(name, kinds, key, name) for name in strangers])
        self.deck_rules.check(deck, self.tile_costs(), key, kinds)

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

    def _tile_problems(self, kinds: Mapping[str, Kind]) -> Iterator[BadContent]:
        board = self.read_board()
        taken: set[tuple[str, str]] = set()
        movers = dict.fromkeys(SEATS, 0)
        for index, tile in enumerate(self.tiles):
            key = Key("tiles", index)
            if (kind := kinds.get(tile.kind)) is None:
                yield _unknown(tile.kind, kinds, key, "kind")
                continue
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


def _unknown(name: str, kinds: Mapping[str, Kind], *path: str | int) -> BadContent:
    return BadContent(unknown_tile(name, kinds), key=Key(*path))
