"""Bean Bandits in the level editor."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from msgspec.structs import replace

from boardgames.engine.catalog import Lazy
from boardgames.engine.editing.arrangement import Arrangement, Item, Symmetry
from boardgames.engine.editing.fields import REMOVE, Data, Field, Group, Keys, Patch
from boardgames.engine.editing.kit import Brush, KindTable, Kit, Layer
from boardgames.engine.grid import MAX_SIDE
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.dungeon import spell
from boardgames.games.bean_bandits.level import ALL_MINIGAMES, ROCK, STANDARD_DECK, START_LETTERS, BanditLevel
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.rooms import STANDARD_ROOMS, complete_rooms

ROCKS, STARTS = "rocks", "starts"

_DOORS: Final = {spell(doors): " ".join(spell(doors)) for doors in sorted(range(1, 16), key=int.bit_count)}


class BanditKit(Kit[BanditLevel]):
    layers = (Layer(ROCKS, painted=True), Layer(STARTS))
    tables = (KindTable("rooms", "room", STANDARD_ROOMS, {"doors": "NE"}, counts="deck"),)
    sides = range(2, MAX_SIDE + 1)
    easel = Lazy(str(__package__), "board_painter:BanditPainter")

    def filled(self, level: BanditLevel) -> BanditLevel:
        rooms = complete_rooms(level.rooms)
        new_rooms = {name: 0 for name in rooms if name not in STANDARD_ROOMS}
        return replace(level, rooms=rooms, deck=STANDARD_DECK | new_rooms | level.deck)

    def palette(self, level: BanditLevel) -> Sequence[Brush]:
        starts = [
            Brush("Start tiles", f"Start {seat}", Item(STARTS, "start", seat), f"{name}'s home.", str(seat))
            for seat, name in enumerate(GAME.seat_names, start=1)
        ]
        return [Brush("Ground", "Rock", Item(ROCKS, "rock"), "No room is ever laid here."), *starts]

    def read(self, level: BanditLevel) -> Arrangement:
        board = level.layout()
        items = {(ROCKS, cell): Item(ROCKS, "rock") for cell in board.find(ROCK)}
        items |= {(STARTS, cell): Item(STARTS, "start", int(board.letters[cell])) for cell in board.find(START_LETTERS)}
        return Arrangement(board.grid, items)

    def write(self, level: BanditLevel, arrangement: Arrangement) -> Data:
        starts = {cell: str(item.seat) for cell, item in arrangement.on(STARTS).items()}
        return {"board": arrangement.rows(dict.fromkeys(arrangement.on(ROCKS), ROCK) | starts)}

    def is_unique(self, item: Item) -> bool:
        return item.layer == STARTS

    def mirrored(self, item: Item, symmetry: Symmetry) -> Item | None:
        return None if item.layer == STARTS else item

    def options(self, level: BanditLevel) -> Sequence[Group]:
        keys = Keys(level)
        fewest = "How many treasure rooms there are. Never fewer than lets somebody win, which is what 0 gives."
        rules = [
            keys.field("Gems to win", "gems_to_win"),
            keys.field("Gems in a bag", "bag"),
            keys.field("Rounds", "max_rounds"),
        ]
        deck: list[Field[Patch]] = [
            *(keys.field(name.capitalize(), "deck", name) for name in level.deck),
            keys.field("Traps", "traps"),
            Field("Treasure rooms", level.gems or 0, range(601), lambda gems: {("gems",): gems or REMOVE}, fewest),
        ]
        chance = [
            keys.field("At first", "special_chance", "base"),
            keys.field("For each step", "special_chance", "per_step"),
            keys.field("With a lantern", "special_chance", "lantern"),
        ]
        minigames = [
            Field(KINDS[name].title, name in level.minigames, None, partial(_playing, level, name), KINDS[name].goal)
            for name in ALL_MINIGAMES
        ]
        return [
            Group("Rules", rules),
            Group("Rooms in the decks", deck),
            Group("Chance of a special room", chance, folded=True),
            Group("Minigames", minigames, folded=True),
            *(_room_group(keys, name) for name in level.rooms),
        ]


def _playing(level: BanditLevel, minigame: str, on: bool) -> Patch:
    return {("minigames",): [name for name in ALL_MINIGAMES if (on if name == minigame else name in level.minigames)]}


def _room_group(keys: Keys, name: str) -> Group:
    doors = keys.field("Doors", "rooms", name, "doors", values=_DOORS)
    fields = [doors, keys.field("Ends the turn", "rooms", name, "ends_turn")]
    return Group(name.capitalize(), fields, defines=("rooms", name))


EDITING = BanditKit()
