"""A part of a board that has been copied, with the definitions that another level would need for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from boardgames.engine.editing.arrangement import Arrangement
from boardgames.engine.editing.fields import Data, Patch
from boardgames.engine.editing.kinds.stock import TERRAIN, Stock
from boardgames.engine.editing.kit import Kit
from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.editing.regions import Region
from boardgames.engine.errors import BadContent, KeyPath
from boardgames.engine.grid import grid_of
from boardgames.engine.wording import listed


@dataclass(frozen=True)
class Clip:
    patch: Arrangement
    """A small board of its own."""
    kinds: Mapping[KeyPath, Data] = field(default_factory=dict)
    """Those on it that are not standard, by table and name."""

    @classmethod
    def of(cls, draft: LevelDraft, region: Region) -> "Clip":
        cells = region.cells(draft.arrangement.grid)
        items = {(layer, cells[cell]): item for (layer, cell), item in draft.arrangement.items.items() if cell in cells}
        used = {(item.layer, item.kind) for item in items.values()}
        kinds: dict[KeyPath, Data] = {
            (table.key, kind): draft.data.get(table.key, {}).get(kind, spec)
            for table in draft.kit.tables
            for kind, spec in Stock(table, draft.level).kinds.items()
            if kind not in table.standard and any((layer, kind) in used for layer in table.layers)
        }
        return cls(Arrangement(grid_of(region.width, region.height), items), kinds)

    def fitted(self, draft: LevelDraft) -> tuple["Clip", Patch]:
        """In another level's terms, and the definitions that the level must gain. Raises `BadContent`.

        A kind that the level has under the same name keeps the level's numbers.
        """
        items = dict(self.patch.items)
        gains: dict[KeyPath, Data] = {}
        for table in draft.kit.tables:
            stock = Stock(table, draft.level)
            for (key, name), spec in self.kinds.items():
                if key != table.key:
                    continue
                title = str(spec["name"] if key == TERRAIN else name)
                if (here := stock.named(title)) is None:
                    here, gains[key, here] = stock.admit(title, spec, symbol=str(name))
                for place, item in self.patch.items.items():
                    if item.kind == name and item.layer in table.layers:
                        items[place] = replace(item, kind=here)
        brushes = draft.kit.palette(draft.patched(gains).level)
        if strangers := [item.kind for item in items.values() if not any(item.is_like(b.item) for b in brushes)]:
            raise BadContent(f"This cannot be pasted: the level's palette has no {listed(strangers)}.")
        return Clip(Arrangement(self.patch.grid, items)), gains

    def put(self, kit: Kit[Any], arrangement: Arrangement, region: Region) -> Arrangement:
        """Its ground replaces the ground there. Pieces are replaced only by pieces."""
        cells = region.cells(arrangement.grid)
        ground = ((layer.name, cell) for layer in kit.layers if layer.painted for cell in cells)
        arrangement, under = arrangement.without(*ground), {own: cell for cell, own in cells.items()}
        for (_, own), item in self.patch.items.items():
            if own in under:
                arrangement = kit.placed(arrangement, under[own], item)
        return arrangement


def cleared(arrangement: Arrangement, region: Region) -> Arrangement:
    cells = region.cells(arrangement.grid)
    return arrangement.without(*(place for place in arrangement.items if place[1] in cells))
