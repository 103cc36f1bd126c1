"""The High Ground in the level editor."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from msgspec.structs import replace

from boardgames.engine.catalog import Lazy
from boardgames.engine.editing.arrangement import Arrangement, Item
from boardgames.engine.editing.fields import REMOVE, Data, Field, Group, Keys, Patch
from boardgames.engine.editing.kit import Brush, Kit, Layer
from boardgames.engine.errors import BadContent, Key
from boardgames.engine.grid import MAX_SIDE
from boardgames.engine.reading.board import read_board
from boardgames.engine.wording import quoted, suggestion
from boardgames.games.high_ground.classes import complete_classes
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.terrain import LETTERS
from boardgames.games.high_ground.units import BLUE, RED, SIDE_NAMES, Kind, kind_of

GROUND, SHRINE, UNITS = "ground", "shrine", "units"
FLAT, ROCK_LETTER = "0", "#"

_ARMIES: Final = {BLUE: "blue", RED: "red"}
_HIGHEST: Final = 9
_NUMBERS: Final = {"Health": "hp", "Attack": "attack", "Armour": "armour", "Move": "move", "Climb": "climb"}


class HighGroundKit(Kit[HighGroundLevel]):
    layers = (Layer(GROUND, painted=True), Layer(SHRINE, painted=True), Layer(UNITS))
    sides = range(2, MAX_SIDE + 1)
    easel = Lazy(str(__package__), "board_painter:HighGroundPainter")

    def blank(self) -> Data:
        return {
            "board": [" ".join(FLAT * 10)] * 10,
            "shrine": ["e5", "f5", "e6", "f6"],
            "blue": {"e1": "soldier"},
            "red": {"f10": "soldier"},
        }

    def filled(self, level: HighGroundLevel) -> HighGroundLevel:
        return replace(level, classes=complete_classes(level.classes))

    def palette(self, level: HighGroundLevel) -> Sequence[Brush]:
        flat, kinds = Item(GROUND, FLAT), [kind_of(name, spec) for name, spec in level.classes.items()]
        return [
            Brush("Ground", "Raise", flat, "Each stroke adds 1 to the height.", "u", "up", partial(_raised, 1)),
            Brush("Ground", "Lower", flat, "Each stroke takes 1 from the height.", "d", "down", partial(_raised, -1)),
            Brush("Ground", "Rock", Item(GROUND, ROCK_LETTER), "Nothing enters it or shoots through it."),
            Brush("Ground", "Shrine", Item(SHRINE, "shrine"), "The cells that score."),
            *(
                Brush("Heights", f"Height {height}", Item(GROUND, str(height)), shortcut=str(height))
                for height in range(_HIGHEST + 1)
            ),
            *(
                Brush(SIDE_NAMES[seat], f"{SIDE_NAMES[seat]} {kind.name}", Item(UNITS, kind.name, seat), _help(kind))
                for seat in (() if level.draft else _ARMIES)
                for kind in kinds
            ),
        ]

    def read(self, level: HighGroundLevel) -> Arrangement:
        grid, letters = read_board(level.board, LETTERS)
        items = {(GROUND, cell): Item(GROUND, letter) for cell, letter in enumerate(letters) if letter != FLAT}
        items |= {(SHRINE, grid.read_cell(square, "shrine")): Item(SHRINE, "shrine") for square in level.shrine}
        for seat, key in _ARMIES.items():
            for square, name in getattr(level, key).items():
                if name not in level.classes:
                    problem = f"unknown class {quoted(name)}; {suggestion(name, level.classes)}"
                    raise BadContent(problem, key=Key(key, square))
                items[UNITS, grid.read_cell(square, key)] = Item(UNITS, name, seat)
        return Arrangement(grid, items)

    def write(self, level: HighGroundLevel, arrangement: Arrangement) -> Data:
        names, units = arrangement.grid.names, arrangement.on(UNITS)
        return {
            "board": arrangement.rows({cell: item.kind for cell, item in arrangement.on(GROUND).items()}, FLAT),
            "shrine": [names[cell] for cell in arrangement.on(SHRINE)],
            **{
                key: {names[cell]: unit.kind for cell, unit in units.items() if unit.seat == seat}
                for seat, key in _ARMIES.items()
            },
        }

    def traits(self, level: HighGroundLevel, item: Item) -> Sequence[Field[Item]]:
        classes = {name: name.capitalize() for name in level.classes}
        return [
            Field("Class", item.kind, classes, lambda name: Item(UNITS, name, item.seat)),
            Field("Side", item.seat, SIDE_NAMES, partial(Item, UNITS, item.kind)),
        ]

    def options(self, level: HighGroundLevel) -> Sequence[Group]:
        keys = Keys(level)
        rules = [
            keys.field("Points to win", "points_to_win"),
            keys.field("Rounds", "max_rounds"),
            Field("Draft the armies", bool(level.draft), None, _drafting, "The players pick and place their units."),
        ]
        if level.draft:
            rules += [keys.field("Units each", "draft", "units"), keys.field("Most of a class", "draft", "per_class")]
        look = Group("Look", [keys.field("Water at height 0", "water")])
        return [Group("Rules", rules), look, *(_class_group(keys, name) for name in level.classes)]


def _raised(steps: int, ground: Item | None) -> Item:
    if ground and ground.kind == ROCK_LETTER:
        return ground
    return Item(GROUND, str(max(0, min(_HIGHEST, int(ground.kind if ground else FLAT) + steps))))


def _help(kind: Kind) -> str:
    numbers = ", ".join(f"{label.lower()} {getattr(kind, key)}" for label, key in _NUMBERS.items())
    return f"{numbers.capitalize()}, range {kind.range_text}."


def _drafting(on: bool) -> Patch:
    return {("draft",): {}, ("blue",): REMOVE, ("red",): REMOVE} if on else {("draft",): REMOVE}


def _class_group(keys: Keys, name: str) -> Group:
    fields = [keys.field(label, "classes", name, key) for label, key in _NUMBERS.items()]
    fields += [
        keys.field(f"{end} shot", "classes", name, "range", at) for at, end in enumerate(("Nearest", "Farthest"))
    ]
    return Group(name.capitalize(), fields, folded=True)


EDITING = HighGroundKit()
