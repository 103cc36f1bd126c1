"""Laser Chess in the level editor."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from boardgames.engine.catalog import Lazy
from boardgames.engine.editing.arrangement import Arrangement, Item, Symmetry
from boardgames.engine.editing.fields import Data, Field, Group, Keys, Patch, labelled
from boardgames.engine.editing.kit import Brush, Kit, Layer
from boardgames.games.laser_chess.kinds import KindSpec, complete_kinds
from boardgames.games.laser_chess.level import GRID, LaserLevel
from boardgames.games.laser_chess.manual import describe_attack, describe_move
from boardgames.games.laser_chess.pieces import kind_of

PIECES = "pieces"
_DIRECTIONS = labelled("none", "orthogonal", "diagonal", "any", "knight", "forward", "sideways")


class LaserKit(Kit[LaserLevel]):
    layers = (Layer(PIECES),)
    symmetries = (Symmetry.LEFT_RIGHT,)
    easel = Lazy(str(__package__), "board_painter:LaserPainter")

    def blank(self) -> Data:
        return {"board": [". . . . C . . .", *[". . . . . . . ."] * 6, ". . . T . . . ."]}

    def filled(self, level: LaserLevel) -> LaserLevel:
        return replace(level, pieces=complete_kinds(level.pieces))

    def palette(self, level: LaserLevel) -> Sequence[Brush]:
        kinds = sorted((kind_of(name, spec) for name, spec in level.pieces.items()), key=lambda kind: kind.seat)
        return [
            Brush(
                str(kind.spec.side).capitalize(),
                kind.name.capitalize(),
                Item(PIECES, kind.name),
                f"Health {kind.hp}, power {kind.power}. {describe_move(kind)} {describe_attack(kind)}",
            )
            for kind in kinds
        ]

    def read(self, level: LaserLevel) -> Arrangement:
        items = {}
        for cell, name in level.placement().items():
            hp = level.hp.get(GRID.names[cell])
            items[PIECES, cell] = Item(PIECES, name, traits={"hp": hp} if hp else {})
        return Arrangement(GRID, items)

    def write(self, level: LaserLevel, arrangement: Arrangement) -> Data:
        pieces = arrangement.on(PIECES)
        return {
            "board": arrangement.rows({cell: str(level.pieces[item.kind].letter) for cell, item in pieces.items()}),
            "hp": {
                GRID.names[cell]: health_of(level, item)
                for cell, item in pieces.items()
                if health_of(level, item) != level.pieces[item.kind].hp
            },
        }

    def traits(self, level: LaserLevel, item: Item) -> Sequence[Field[Item]]:
        values = range(1, (level.pieces[item.kind].hp or 1) + 1)
        return [Field("Health", health_of(level, item), values, partial(item.having, "hp"), "It may start wounded.")]

    def options(self, level: LaserLevel) -> Sequence[Group]:
        keys = Keys(level)
        rules = [
            keys.field("Machine", "machine"),
            keys.field("Deployment", "deployment"),
            keys.field("Rounds", "max_rounds"),
            keys.field("Rating", "difficulty", values=labelled("unrated", "easy", "medium", "hard")),
        ]
        kinds = [
            Group(name.capitalize(), list(_kind_fields(keys, name, spec)), folded=True)
            for name, spec in level.pieces.items()
        ]
        return [Group("Rules", rules), *kinds]


def health_of(level: LaserLevel, item: Item) -> int:
    return int(item.traits.get("hp") or level.pieces[item.kind].hp or 1)


def _kind_fields(keys: Keys, name: str, spec: KindSpec) -> Iterator[Field[Patch]]:
    yield keys.field("Health", "pieces", name, "hp")
    yield keys.field("Power", "pieces", name, "power")
    for label, part, pattern in (("Moves", "move", spec.move), ("Attacks", "attack", spec.attack)):
        directions = pattern.directions if pattern else "none"
        yield Field(label, directions, _DIRECTIONS, partial(_aimed, name, part), "The lines that it follows.")
        if pattern:
            yield keys.field(f"{part.capitalize()} range", "pieces", name, part, "range")
    if spec.attack:
        yield keys.field("Hits", "pieces", name, "attack", "hits")
    if spec.behaviour:
        yield keys.field("Behaviour", "pieces", name, "behaviour")


def _aimed(name: str, part: str, directions: str) -> Patch:
    return (
        {("pieces", name, part): None} if directions == "none" else {("pieces", name, part, "directions"): directions}
    )


EDITING = LaserKit()
