"""Laser Chess in the level editor."""

from collections.abc import Iterator, Sequence
from functools import partial

from boardgames.engine.catalog import Lazy
from boardgames.engine.editing.arrangement import Arrangement, Item, Symmetry
from boardgames.engine.editing.fields import REMOVE, Data, Field, Group, Keys, Patch, labelled
from boardgames.engine.editing.kit import Brush, KindTable, Kit, Layer
from boardgames.engine.editing.scenario.ground import terrain_brushes, terrain_groups, terrain_items
from boardgames.engine.grid import Grid
from boardgames.games.laser_chess.kinds import EXTRA_KINDS, SIDES, STANDARD_KINDS, KindSpec
from boardgames.games.laser_chess.level import SIDE_LENGTHS, LaserLevel
from boardgames.games.laser_chess.manual import describe_attack, describe_behaviour, describe_move, describe_terrain
from boardgames.games.laser_chess.pieces import NEUTRAL, Kind, kind_of
from boardgames.games.laser_chess.terrain import STANDARD_TERRAIN

GROUND, ZONE, PIECES = "ground", "zone", "pieces"
_DIRECTIONS = labelled("none", "orthogonal", "diagonal", "any", "knight", "forward", "sideways")
_MIRRORS = {"/": "`", "`": "/"}
_NEW_KIND = {
    "letter": "A",
    "side": "squad",
    "hp": 3,
    "move": {"directions": "any"},
    "attack": {"directions": "orthogonal", "range": 3},
}
_TERRAIN_KEYS = {"Blocks pieces": "blocks", "Deadly": "deadly", "Shots": "shots", "Steps": "cost", "Health": "health"}


class LaserKit(Kit[LaserLevel]):
    layers = (Layer(GROUND, painted=True), Layer(ZONE, painted=True), Layer(PIECES))
    sides = SIDE_LENGTHS
    tables = (
        KindTable(
            "pieces", "piece", STANDARD_KINDS, _NEW_KIND, PIECES, EXTRA_KINDS, [("hunt",), ("pieces", "*", "hunt")]
        ),
        KindTable("terrain", "terrain", STANDARD_TERRAIN, {"name": "rubble", "cost": 2}, GROUND),
    )
    symmetries = (Symmetry.LEFT_RIGHT,)
    easel = Lazy(str(__package__), "board_painter:LaserPainter")

    def blank(self) -> Data:
        return {"board": [". . . . C . . .", *[". . . . . . . ."] * 6, ". . . T . . . ."]}

    def filled(self, level: LaserLevel) -> LaserLevel:
        return level.filled()

    def palette(self, level: LaserLevel) -> Sequence[Brush]:
        kinds = [kind_of(name, spec) for name, spec in level.pieces.items()]
        pieces = [
            Brush(
                str(kind.spec.side).capitalize(),
                kind.name.capitalize(),
                Item(PIECES, kind.name),
                _help(kind, level.grid),
            )
            for kind in sorted(kinds, key=lambda kind: SIDES.index(kind.spec.side))
        ]
        ground = terrain_brushes(GROUND, level.terrain, describe_terrain)
        zone = Brush("Squad", "Landing zone", Item(ZONE, ZONE), "The player rearranges the squad on these squares.")
        squad = sum(brush.group == zone.group for brush in pieces)
        return [*pieces[:squad], zone, *pieces[squad:], *ground]

    def read(self, level: LaserLevel) -> Arrangement:
        items = {}
        for cell, name in level.placement().items():
            hp = level.hp.get(level.grid.names[cell])
            items[PIECES, cell] = Item(PIECES, name, traits={"hp": hp} if hp else {})
        items |= terrain_items(GROUND, level)
        items |= {(ZONE, level.grid.read_cell(square, "deploy")): Item(ZONE, ZONE) for square in level.deploy}
        return Arrangement(level.grid, items)

    def write(self, level: LaserLevel, arrangement: Arrangement) -> Data:
        pieces, ground = arrangement.on(PIECES), {cell: item.kind for cell, item in arrangement.on(GROUND).items()}
        return {
            "board": arrangement.rows({cell: str(level.pieces[item.kind].letter) for cell, item in pieces.items()}),
            "ground": arrangement.rows(ground) if ground else [],
            "deploy": [arrangement.grid.names[cell] for cell in arrangement.on(ZONE)],
            "hp": {
                arrangement.grid.names[cell]: health_of(level, item)
                for cell, item in pieces.items()
                if health_of(level, item) != level.pieces[item.kind].hp
            },
        }

    def mirrored(self, item: Item, symmetry: Symmetry) -> Item | None:
        return Item(GROUND, _MIRRORS.get(item.kind, item.kind)) if item.layer == GROUND else item

    def traits(self, level: LaserLevel, item: Item) -> Sequence[Field[Item]]:
        if item.layer != PIECES:
            return []
        values = range(1, (level.pieces[item.kind].hp or 1) + 1)
        return [Field("Health", health_of(level, item), values, partial(item.having, "hp"), "It may start wounded.")]

    def options(self, level: LaserLevel) -> Sequence[Group]:
        keys = Keys(level)
        rules = [
            keys.field("Machine", "machine"),
            keys.field("Starting ranks", "deployment"),
            keys.field("Rounds", "max_rounds"),
            _hunt_field(keys, level, "hunt"),
            keys.field("Rating", "difficulty", values=labelled("unrated", "easy", "medium", "hard")),
        ]
        kinds = [
            Group(name.capitalize(), list(_kind_fields(keys, level, name, spec)), folded=True, defines=("pieces", name))
            for name, spec in level.pieces.items()
        ]
        terrain = terrain_groups(keys, level.terrain, _TERRAIN_KEYS)
        return [Group("Rules", rules), Group("Look", [keys.field("Floor", "floor")]), *kinds, *terrain]


def health_of(level: LaserLevel, item: Item) -> int:
    return int(item.traits.get("hp") or level.pieces[item.kind].hp or 1)


def _help(kind: Kind, grid: Grid) -> str:
    if kind.seat == NEUTRAL:
        return f"Health {kind.hp}. {describe_behaviour(kind)}"
    return f"Health {kind.hp}, power {kind.power}. {describe_move(kind, grid)} {describe_attack(kind, grid)}"


def _hunt_field(keys: Keys, level: LaserLevel, *path: str) -> Field[Patch]:
    prey = [*sorted(level.tag_names()), *(name for name, spec in level.pieces.items() if spec.side != "machine")]
    return keys.field("Hunts", *path, values={"": "Anyone", **labelled(*prey)})


def _kind_fields(keys: Keys, level: LaserLevel, name: str, spec: KindSpec) -> Iterator[Field[Patch]]:
    if name not in STANDARD_KINDS:
        yield keys.field("Side", "pieces", name, "side", change=partial(_sided, name))
    yield keys.field("Health", "pieces", name, "hp")
    yield keys.field("Armour", "pieces", name, "armour")
    yield keys.field("Explodes", "pieces", name, "explodes")
    if spec.side == "neutral":
        return
    yield keys.field("Power", "pieces", name, "power")
    for label, part, pattern in (("Moves", "move", spec.move), ("Attacks", "attack", spec.attack)):
        directions = pattern.directions if pattern else "none"
        yield Field(label, directions, _DIRECTIONS, partial(_aimed, name, part), "The lines that it follows.")
        if pattern:
            yield keys.field(f"{part.capitalize()} range", "pieces", name, part, "range")
        if pattern and part == "move":
            yield keys.field("Jumps", "pieces", name, part, "jumps")
    if spec.attack:
        yield keys.field("Hits", "pieces", name, "attack", "hits")
        yield keys.field("Pierces", "pieces", name, "attack", "pierce")
        yield keys.field("Pushes", "pieces", name, "attack", "push", change=partial(_shoving, name, "push", "pull"))
        yield keys.field("Pulls", "pieces", name, "attack", "pull", change=partial(_shoving, name, "pull", "push"))
    if spec.behaviour:
        yield keys.field("Behaviour", "pieces", name, "behaviour")
        yield _hunt_field(keys, level, "pieces", name, "hunt")


def _sided(name: str, side: str) -> Patch:
    """Takes away what the new side cannot have."""
    changes = {"side": side, "behaviour": "hunt" if side == "machine" else REMOVE, "hunt": REMOVE}
    changes |= {"move": REMOVE, "attack": REMOVE} if side == "neutral" else {}
    return {("pieces", name, key): value for key, value in changes.items()}


def _shoving(name: str, way: str, other_way: str, squares: int) -> Patch:
    return {("pieces", name, "attack", way): squares, ("pieces", name, "attack", other_way): REMOVE}


def _aimed(name: str, part: str, directions: str) -> Patch:
    return (
        {("pieces", name, part): None} if directions == "none" else {("pieces", name, part, "directions"): directions}
    )


EDITING = LaserKit()
