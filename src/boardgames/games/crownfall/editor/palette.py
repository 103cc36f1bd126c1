"""Crownfall in the level editor."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from msgspec import structs

from boardgames.engine.catalog import Lazy
from boardgames.engine.editing.arrangement import Arrangement, Item, Symmetry
from boardgames.engine.editing.fields import Data, Field, Group
from boardgames.engine.editing.kit import Brush, KindTable, Kit, Layer
from boardgames.engine.errors import BadContent, Key
from boardgames.engine.grid import MAX_SIDE
from boardgames.engine.rules import Seat
from boardgames.games.crownfall import GAME
from boardgames.games.crownfall.card_text import summary
from boardgames.games.crownfall.editor import options
from boardgames.games.crownfall.kinds import EXTRAS, STANDARD, unknown_tile
from boardgames.games.crownfall.level import PILLAR, CrownLevel
from boardgames.games.crownfall.tiles import AIMS, CROWN, PLAYER, SEATS, Kind

PILLARS, MOVERS, PIECES = "pillars", "movers", "pieces"

_OWNERS: Final = dict(zip(SEATS, GAME.seat_names, strict=True))
_AIMS_BY_DIRECTION: Final = {direction: aim for aim, direction in AIMS.items()}


class CrownKit(Kit[CrownLevel]):
    layers = (Layer(PILLARS, painted=True), Layer(MOVERS), Layer(PIECES))
    tables = (
        KindTable(
            "kinds",
            "tile",
            STANDARD,
            {"role": "mover"},
            (MOVERS, PIECES),
            EXTRAS,
            mentions=[("opening_hands", "*", "*")],
            keyed=[("decks", "*"), ("costs",)],
        ),
    )
    sides = range(2, MAX_SIDE + 1)
    easel = Lazy(str(__package__), "board_painter:CrownPainter")

    def filled(self, level: CrownLevel) -> CrownLevel:
        return structs.replace(level, kinds={name: kind.spec for name, kind in level.tile_kinds().items()})

    def palette(self, level: CrownLevel) -> Sequence[Brush]:
        return [
            Brush("Board", "Pillar", Item(PILLARS, "pillar"), "It stops pieces, and takes no tile."),
            *(Brush("Board", f"{owner}'s crown", Item(PIECES, CROWN.name, seat)) for seat, owner in _OWNERS.items()),
            *(
                Brush(
                    owner,
                    f"{owner}'s {kind.title}",
                    _new_tile(kind, seat),
                    f"{kind.role.capitalize()}. {summary(kind)}",
                )
                for seat, owner in _OWNERS.items()
                for kind in level.tile_kinds().values()
            ),
        ]

    def read(self, level: CrownLevel) -> Arrangement:
        board, kinds = level.read_board(), level.tile_kinds()
        items = {(PILLARS, cell): Item(PILLARS, "pillar") for cell in board.find(PILLAR)}
        for index, tile in enumerate(level.tiles):
            if tile.kind not in kinds:
                raise BadContent(unknown_tile(tile.kind, kinds), key=Key("tiles", index, "kind"))
            kind, cell = kinds[tile.kind], board.grid.read_cell(tile.at, Key("tiles", index, "at"))
            item = _new_tile(kind, tile.seat)
            item = item.having("aim", tile.aim) if tile.aim in kind.aims else item
            items[item.layer, cell] = item.having("durability", tile.durability) if tile.durability else item
        items |= {(PIECES, cell): Item(PIECES, CROWN.name, seat) for seat in SEATS for cell in board.find(str(seat))}
        return Arrangement(board.grid, items)

    def write(self, level: CrownLevel, arrangement: Arrangement) -> Data:
        letters, tiles = dict.fromkeys(arrangement.on(PILLARS), PILLAR), []
        for (layer, cell), item in arrangement.items.items():
            if item.kind == CROWN.name:
                letters[cell] = str(item.seat)
            elif layer != PILLARS:
                tiles.append({"at": arrangement.grid.names[cell], "seat": item.seat, "kind": item.kind, **item.traits})
        return {"board": arrangement.rows(letters), "tiles": tiles}

    def traits(self, level: CrownLevel, item: Item) -> Sequence[Field[Item]]:
        if item.kind == CROWN.name:
            return ()
        kind = level.tile_kinds()[item.kind]
        durability = item.traits.get("durability", kind.durability or level.durability)
        fields = [
            Field("Durability", durability, range(1, 10), partial(item.having, "durability"), "What it has left."),
            Field("Owner", item.seat, _OWNERS, lambda seat: replace(item, seat=seat)),
        ]
        if item.layer == MOVERS:
            aims = {aim: aim.upper() for aim in kind.aims}
            fields.insert(0, Field("Aim", item.traits["aim"], aims, partial(item.having, "aim"), "Where it leads."))
        return fields

    def is_unique(self, item: Item) -> bool:
        return item.kind == CROWN.name

    def mirrored(self, item: Item, symmetry: Symmetry) -> Item | None:
        if item.kind == CROWN.name and not symmetry.swaps_sides:
            return None
        if item.layer == MOVERS:
            item = item.having("aim", _AIMS_BY_DIRECTION[symmetry.reflect(AIMS[item.traits["aim"]])])
        return super().mirrored(item, symmetry)

    def options(self, level: CrownLevel) -> Sequence[Group]:
        return options.groups(level, _OWNERS)


def _new_tile(kind: Kind, seat: Seat) -> Item:
    """A mover starts out aimed at the other side."""
    if kind.role != "mover":
        return Item(PIECES, kind.name, seat)
    return Item(MOVERS, kind.name, seat, {"aim": kind.aims[0 if seat == PLAYER else len(kind.aims) // 2]})


EDITING = CrownKit()
