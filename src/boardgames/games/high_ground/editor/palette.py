"""The High Ground in the level editor."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from msgspec.structs import replace

from boardgames.engine.catalog import Lazy
from boardgames.engine.editing.arrangement import Arrangement, Item
from boardgames.engine.editing.fields import REMOVE, Data, Field, Group, Keys, Patch
from boardgames.engine.editing.kit import Brush, KindTable, Kit, Layer
from boardgames.engine.editing.scenario.ground import terrain_brushes, terrain_groups, terrain_items
from boardgames.engine.errors import BadContent, Key
from boardgames.engine.grid import MAX_SIDE
from boardgames.engine.reading.board import read_board
from boardgames.engine.wording import capitalised, unknown
from boardgames.games.high_ground.classes import EXTRA_CLASSES, STANDARD_CLASSES, complete_classes
from boardgames.games.high_ground.ground import STANDARD_TERRAIN, GroundSpec, complete_ground
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.terrain import LETTERS
from boardgames.games.high_ground.units import BLUE, RED, SIDE_NAMES, Kind, kind_of
from boardgames.games.high_ground.view.forecast import effects_of

GROUND, TERRAIN, SHRINE, UNITS = "ground", "terrain", "shrine", "units"
FLAT, ROCK_LETTER = "0", "#"

_ARMIES: Final = {BLUE: "blue", RED: "red"}
_HIGHEST: Final = 9
_NUMBERS: Final = {"Health": "hp", "Attack": "attack", "Armour": "armour", "Move": "move", "Climb": "climb"}
_TRAITS: Final = {
    "Shove": "shove",
    "Heals": "heal",
    "Range per height": "range_per_height",
    "Stops passers": "stops",
    "Cost": "cost",
    "Person": "person",
    "Rank": "rank",
}
_TERRAIN_KEYS: Final = {"Steps": "cost", "Cover": "cover", "Health": "health", "Blocks": "blocks", "Deadly": "deadly"}
_NEW_CLASS: Final = {"hp": 20, "attack": 4}
_NAME_CLASSES: Final = (("blue", "*"), ("red", "*"), ("draft", "classes", "*"))


class HighGroundKit(Kit[HighGroundLevel]):
    layers = (Layer(GROUND, painted=True), Layer(TERRAIN, painted=True), Layer(SHRINE, painted=True), Layer(UNITS))
    sides = range(2, MAX_SIDE + 1)
    tables = (
        KindTable("classes", "class", STANDARD_CLASSES, _NEW_CLASS, UNITS, EXTRA_CLASSES, _NAME_CLASSES),
        KindTable("terrain", "terrain", STANDARD_TERRAIN, {"name": "mud", "cost": 2}, TERRAIN),
    )
    easel = Lazy(str(__package__), "board_painter:HighGroundPainter")

    def blank(self) -> Data:
        return {
            "board": [" ".join(FLAT * 10)] * 10,
            "shrine": ["e5", "f5", "e6", "f6"],
            "blue": {"e1": "soldier"},
            "red": {"f10": "soldier"},
        }

    def filled(self, level: HighGroundLevel) -> HighGroundLevel:
        return replace(
            level, classes=complete_classes(level.classes), terrain_kinds=complete_ground(level.terrain_kinds)
        )

    def palette(self, level: HighGroundLevel) -> Sequence[Brush]:
        flat, kinds = Item(GROUND, FLAT), [kind_of(name, spec) for name, spec in level.classes.items()]
        return [
            Brush("Ground", "Raise", flat, "Each stroke adds 1 to the height.", "u", "up", partial(_raised, 1)),
            Brush("Ground", "Lower", flat, "Each stroke takes 1 from the height.", "d", "down", partial(_raised, -1)),
            Brush("Ground", "Rock", Item(GROUND, ROCK_LETTER), "Nothing enters it or shoots through it."),
            Brush("Ground", "Shrine", Item(SHRINE, "shrine"), "The cells that score."),
            *terrain_brushes(TERRAIN, level.terrain_kinds, _terrain_help),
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
        items |= terrain_items(TERRAIN, level)
        for seat, key in _ARMIES.items():
            for square, name in getattr(level, key).items():
                if name not in level.classes:
                    problem = unknown("class", name, level.classes)
                    raise BadContent(problem, key=Key(key, square))
                wound = {"hp": level.hp[square]} if square in level.hp else {}
                items[UNITS, grid.read_cell(square, key)] = Item(UNITS, name, seat, wound)
        return Arrangement(grid, items)

    def write(self, level: HighGroundLevel, arrangement: Arrangement) -> Data:
        names, units = arrangement.grid.names, arrangement.on(UNITS)
        heights, terrain = ({cell: item.kind for cell, item in arrangement.on(on).items()} for on in (GROUND, TERRAIN))
        return {
            "board": arrangement.rows(heights, FLAT),
            "ground": arrangement.rows(terrain) if terrain else [],
            "shrine": [names[cell] for cell in arrangement.on(SHRINE)],
            **{
                key: {names[cell]: unit.kind for cell, unit in units.items() if unit.seat == seat}
                for seat, key in _ARMIES.items()
            },
            "hp": {
                names[cell]: health_of(level, unit)
                for cell, unit in units.items()
                if health_of(level, unit) != level.classes[unit.kind].hp
            },
        }

    def traits(self, level: HighGroundLevel, item: Item) -> Sequence[Field[Item]]:
        if item.layer != UNITS:
            return []
        classes = {name: name.capitalize() for name in level.classes}
        healths = range(1, (level.classes[item.kind].hp or 1) + 1)
        return [
            Field("Class", item.kind, classes, lambda name: Item(UNITS, name, item.seat, tag=item.tag)),
            Field("Side", item.seat, SIDE_NAMES, lambda seat: Item(UNITS, item.kind, seat, item.traits, item.tag)),
            Field("Health", health_of(level, item), healths, partial(item.having, "hp"), "It may start wounded."),
        ]

    def options(self, level: HighGroundLevel) -> Sequence[Group]:
        keys = Keys(level)
        rules = [
            keys.field("Points to win", "points_to_win"),
            keys.field("Rounds", "max_rounds"),
            keys.field("Rating", "difficulty"),
            Field("Draft the armies", bool(level.draft), None, _drafting, "The players pick and place their units."),
        ]
        if level.draft:
            limits = {"Units each": "units", "Most of a class": "per_class", "Budget": "budget"}
            rules += [keys.field(label, "draft", key) for label, key in limits.items()]
        return [
            Group("Rules", rules),
            Group("Look", [keys.field("Floor", "floor"), keys.field("Water at height 0", "water")]),
            *(_class_group(keys, level, name) for name in level.classes),
            *terrain_groups(keys, level.terrain_kinds, _TERRAIN_KEYS),
        ]


def health_of(level: HighGroundLevel, unit: Item) -> int:
    return int(unit.traits.get("hp") or level.classes[unit.kind].hp or 1)


def _terrain_help(spec: GroundSpec) -> str:
    return capitalised(", ".join(effects_of(spec)) or "1 step") + "."


def _raised(steps: int, ground: Item | None) -> Item:
    if ground and ground.kind == ROCK_LETTER:
        return ground
    return Item(GROUND, str(max(0, min(_HIGHEST, int(ground.kind if ground else FLAT) + steps))))


def _help(kind: Kind) -> str:
    numbers = ", ".join(f"{label.lower()} {getattr(kind, key)}" for label, key in _NUMBERS.items())
    return f"{numbers.capitalize()}, range {'; '.join([kind.range_text, *kind.traits])}."


def _drafting(on: bool) -> Patch:
    return {("draft",): {}, **{(key,): REMOVE for key in ("blue", "red", "hp", "tags")}} if on else {("draft",): REMOVE}


def _offering(offered: Sequence[str], name: str, on: bool) -> Patch:
    return {("draft", "classes"): [other for other in offered if other != name] + [name] * on}


def _class_group(keys: Keys, level: HighGroundLevel, name: str) -> Group:
    fields = [keys.field(label, "classes", name, key) for label, key in _NUMBERS.items()]
    fields += [
        keys.field(f"{end} shot", "classes", name, "range", at) for at, end in enumerate(("Nearest", "Farthest"))
    ]
    fields += [keys.field(label, "classes", name, key) for label, key in _TRAITS.items()]
    if level.draft:
        offered = level.draft.classes or tuple(level.classes)
        fields.append(Field("In the draft", name in offered, None, partial(_offering, offered, name)))
    return Group(name.capitalize(), fields, folded=True, defines=("classes", name))


EDITING = HighGroundKit()
