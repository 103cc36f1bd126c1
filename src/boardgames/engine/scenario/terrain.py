"""Terrain as level data: what each symbol means, and the rows that lay it out."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Final, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.grid import Grid
from boardgames.engine.kinds import complete_each, overlay, tidy_sprite
from boardgames.engine.level import SpriteName
from boardgames.engine.reading.board import Board, read_board
from boardgames.engine.wording import capitalised, quoted

PLAIN: Final = "."


class TerrainSpec(Struct, frozen=True, kw_only=True):
    """A key that is left out keeps its standard value. In a completed level, none is. A game may add keys."""

    name: Annotated[str, Meta(description="What the game calls it.")] | UnsetType = UNSET
    sprite: SpriteName | UnsetType = UNSET
    cost: Annotated[int, Meta(ge=1, le=50, description="The steps that entering it takes.")] | UnsetType = UNSET
    blocks: Annotated[bool, Meta(description="No piece can enter it.")] | UnsetType = UNSET
    deadly: (
        Annotated[bool, Meta(description="No piece enters by choice, and one that is forced in is destroyed.")]
        | UnsetType
    ) = UNSET
    health: (
        Annotated[int, Meta(ge=-999, le=999, description="Gained on it at each round's end. Below 0, lost.")]
        | UnsetType
    ) = UNSET

    @property
    def is_open(self) -> bool:
        return not (self.blocks or self.deadly)


Spec = TypeVar("Spec", bound=TerrainSpec)


def complete_terrain(standard: Mapping[str, Spec], changes: Mapping[str, Spec], blank: Spec) -> dict[str, Spec]:
    """Every symbol but the dot. `blank` has the value of each key that is left out."""

    def complete(symbol: str, change: Spec) -> Spec:
        if len(symbol) != 1 or not "!" <= symbol <= "~" or symbol in '."\\':
            cure = "use one letter, digit or sign, other than a dot, a quote or a backslash"
            raise BadContent(f"{quoted(symbol)} cannot be a symbol; {cure}", key="terrain", at=symbol)
        spec = overlay(overlay(blank, standard.get(symbol, blank)), change)
        if not str(spec.name or "").strip():
            raise BadContent('a new terrain needs a "name"', key=Key("terrain", symbol))
        return replace(spec, sprite=tidy_sprite(str(spec.sprite)))

    return complete_each(standard, changes, complete)


def standard_symbol(symbol: str) -> str:
    """JSON makes a backslash awkward to write, so a backquote stands for it."""
    return symbol.strip().lower().replace("\\", "`")


def terrain_label(symbol: str, names: Mapping[str, object]) -> str:
    """Its name, and its symbol too if another terrain has that name."""
    name = str(names[symbol])
    is_shared = list(names.values()).count(name) > 1
    return capitalised(f"{name} {symbol}".replace("`", "\\") if is_shared else name)


def read_ground(rows: Sequence[str], symbols: Sequence[str], grid: Grid) -> str:
    """A symbol for each cell, in cell order. Raises `BadContent`."""
    if not rows:
        return PLAIN * len(grid.cells)
    allowed, size = PLAIN + "".join(symbols), (grid.width, grid.height)
    return read_board([standard_symbol(row) for row in rows], allowed, size, key="ground").letters.lower()


def ground_rows(ground: str, grid: Grid) -> tuple[str, ...]:
    """The standard spelling. Plain ground has no rows."""
    return Board(grid, ground).rows() if ground.strip(PLAIN) else ()
