"""Bean Bandits in the level editor."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from msgspec.structs import replace

from boardgames.engine.catalog import Lazy
from boardgames.engine.editing.arrangement import Arrangement, Item, Symmetry
from boardgames.engine.editing.fields import REMOVE, Data, Field, Group, Keys, Patch, plain
from boardgames.engine.editing.kit import Brush, KindTable, Kit, Layer
from boardgames.engine.grid import MAX_SIDE, Cell
from boardgames.engine.wording import capitalised
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.dungeon import doors_of, spell, turned
from boardgames.games.bean_bandits.items import STANDARD_ITEMS, complete_items
from boardgames.games.bean_bandits.level import ALL_MINIGAMES, ROCK, STANDARD_DECK, START_LETTERS, BanditLevel
from boardgames.games.bean_bandits.manual import room_effect
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.rooms import READY_MADE_ROOMS, STANDARD_ROOMS, START, TRAP, TREASURE, complete_rooms

ROCKS, ROOMS, STARTS = "rocks", "rooms", "starts"

_DOORS: Final = {spell(doors): " ".join(spell(doors)) for doors in sorted(range(1, 16), key=int.bit_count)}
_CLOCKWISE: Final = [
    spell(turned(doors_of(shape), turn)) for shape in ("N", "NE", "NS", "NES", "NESW") for turn in range(4)
]


class BanditKit(Kit[BanditLevel]):
    layers = (Layer(ROCKS, painted=True), Layer(ROOMS), Layer(STARTS))
    tables = (
        KindTable("rooms", "room", STANDARD_ROOMS, {"doors": "NE"}, ROOMS, READY_MADE_ROOMS, counts="deck"),
        KindTable("items", "item", STANDARD_ITEMS, {"effect": "steps"}),
    )
    sides = range(2, MAX_SIDE + 1)
    easel = Lazy(str(__package__), "board_painter:BanditPainter")

    def filled(self, level: BanditLevel) -> BanditLevel:
        rooms = complete_rooms(level.rooms)
        new_rooms = {name: 0 for name in rooms if name not in STANDARD_ROOMS}
        return replace(
            level, rooms=rooms, items=complete_items(level.items), deck=STANDARD_DECK | new_rooms | level.deck
        )

    def palette(self, level: BanditLevel) -> Sequence[Brush]:
        starts = [
            Brush("Start tiles", f"Start {seat}", Item(STARTS, "start", seat), f"{name}'s home.", str(seat))
            for seat, name in enumerate(GAME.seat_names, start=1)
        ]
        rooms = [
            Brush(
                "Placed rooms",
                capitalised(kind),
                Item(ROOMS, kind, traits={"doors": room.doors}),
                room_effect(level, kind),
            )
            for kind, room in level.rooms.items()
            if kind != START
        ]
        return [Brush("Ground", "Rock", Item(ROCKS, "rock"), "No room is ever laid here."), *starts, *rooms]

    def read(self, level: BanditLevel) -> Arrangement:
        board = level.layout()
        items = {(ROCKS, cell): Item(ROCKS, "rock") for cell in board.find(ROCK)}
        items |= {(STARTS, cell): Item(STARTS, "start", int(board.letters[cell])) for cell in board.find(START_LETTERS)}
        for square, room in level.placed.items():
            if square in board.grid.by_name:
                kind = level.rooms.get(room.kind, level.rooms[START])
                doors = spell(doors_of(str(room.doors or kind.doors)))
                items[ROOMS, board.grid.by_name[square]] = Item(ROOMS, room.kind, traits={"doors": doors})
        return Arrangement(board.grid, items)

    def write(self, level: BanditLevel, arrangement: Arrangement) -> Data:
        starts = {cell: str(item.seat) for cell, item in arrangement.on(STARTS).items()}
        rooms, before = arrangement.on(ROOMS), level.layout().grid.by_name
        # A room that is off the board is a mistake still to be mended, and is kept.
        placed = {at: plain(room) for at, room in level.placed.items() if at not in before}
        placed |= {
            arrangement.grid.names[cell]: {"kind": item.kind, "doors": item.traits["doors"]}
            for cell, item in rooms.items()
        }
        return {"board": arrangement.rows(dict.fromkeys(arrangement.on(ROCKS), ROCK) | starts), "placed": placed}

    def traits(self, level: BanditLevel, item: Item) -> Sequence[Field[Item]]:
        if item.layer != ROOMS:
            return ()
        doors, change = item.traits["doors"], partial(item.having, "doors")
        turns = {spell(turned(doors_of(doors), turn)) for turn in range(4)}
        clockwise = {name: _DOORS[name] for name in _CLOCKWISE if name in turns}
        return [
            Field("Turn", doors, clockwise or _DOORS, change, "The same doors, turned."),
            Field("Doors", doors, _DOORS, change, "Any doors, whatever its kind has."),
        ]

    def placed(self, arrangement: Arrangement, cell: Cell, item: Item) -> Arrangement:
        """A room shares its cell with nothing."""
        others = (ROCKS,) if item.layer == ROOMS else (ROOMS,)
        return super().placed(arrangement.without(*((layer, cell) for layer in others)), cell, item)

    def is_unique(self, item: Item) -> bool:
        return item.layer == STARTS

    def mirrored(self, item: Item, symmetry: Symmetry) -> Item | None:
        if item.layer == ROOMS:
            swaps = {"E": "W", "W": "E"} if symmetry.value[0] < 0 else {}
            swaps |= {"N": "S", "S": "N"} if symmetry.value[1] < 0 else {}
            return item.having("doors", spell(doors_of(item.traits["doors"].translate(str.maketrans(swaps)))))
        return None if item.layer == STARTS else item

    def options(self, level: BanditLevel) -> Sequence[Group]:
        keys = Keys(level)
        fewest = "How many treasure rooms there are. Never fewer than lets somebody win, which is what 0 gives."
        rules = [
            keys.field("Gems to win", "gems_to_win"),
            keys.field("Gems in a bag", "bag"),
            keys.field("Rounds", "max_rounds"),
            keys.field("Rooms to choose from", "draw_choices"),
        ]
        dice = [
            keys.field("Sides", "die"),
            keys.field("Free steps", "free_steps"),
            keys.field("Theft needs", "theft_roll"),
        ]
        helps = [
            keys.field("Items in a hand", "hand"),
            keys.field("Steps for the last", "last_place", "steps"),
            keys.field("An item for the last", "last_place", "item"),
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
            Group("The die", dice, folded=True),
            Group("Items and last place", helps, folded=True),
            Group("Minigames", minigames, folded=True),
            *(_room_group(keys, name) for name in level.rooms),
        ]


def _playing(level: BanditLevel, minigame: str, on: bool) -> Patch:
    return {("minigames",): [name for name in ALL_MINIGAMES if (on if name == minigame else name in level.minigames)]}


def _room_group(keys: Keys, name: str) -> Group:
    doors = keys.field("Doors", "rooms", name, "doors", values=_DOORS)
    fields = [doors, keys.field("Ends the turn", "rooms", name, "ends_turn")]
    if name not in (START, TREASURE, TRAP):
        fields += [keys.field("Effect", "rooms", name, "effect"), keys.field("Steps", "rooms", name, "amount")]
    return Group(name.capitalize(), fields, defines=("rooms", name))


EDITING = BanditKit()
