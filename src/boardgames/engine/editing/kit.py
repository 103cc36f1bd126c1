"""What a game supplies to the level editor, and the board edits that follow from it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from boardgames.engine.catalog import Lazy
from boardgames.engine.editing.arrangement import Arrangement, Item, Place, Symmetry
from boardgames.engine.editing.fields import Data, Field, Group
from boardgames.engine.errors import KeyPath
from boardgames.engine.grid import Cell, grid_of
from boardgames.engine.level import Level

L = TypeVar("L", bound=Level)


class Layer(NamedTuple):
    name: str
    painted: bool = False
    """Ground, which is painted in strokes. The items of other layers are put down one by one, and can be dragged."""


class Brush(NamedTuple):
    """An entry of the palette."""

    group: str
    label: str
    item: Item
    help: str = ""
    shortcut: str = ""
    icon: str = ""
    """Shown in place of the item."""
    alter: Callable[[Item | None], Item] | None = None
    """For a brush whose result depends on what is there."""

    @property
    def key(self) -> tuple[str, str]:
        return self.group, self.label


class KindTable(NamedTuple):
    """A key of the level that changes and defines kinds, such as "pieces" or "terrain"."""

    key: str
    noun: str
    standard: Collection[str]
    new: Data
    """The keys of a new kind. A "letter" among them is exchanged for a free one."""
    layer: str | tuple[str, ...] = ""
    """Whose items are of these kinds."""
    extras: Mapping[str, Any] = {}
    """Bundled kinds that the palette offers. One is copied into the level when it is first used."""
    mentions: Sequence[KeyPath] = ()
    """The game's own keys that may name a kind or a tag. A step "*" stands for every entry."""
    counts: str = ""
    """A key that holds a number for each kind."""
    keyed: Sequence[KeyPath] = ()
    """Other objects that may have a kind as a key. A step "*" stands for every entry."""

    @property
    def layers(self) -> tuple[str, ...]:
        return (self.layer,) if isinstance(self.layer, str) else self.layer


class Kit(Generic[L]):
    """The levels that it is given are `filled`, but may break any rule: they are being made."""

    layers: Sequence[Layer] = ()
    """Lowest first. A game without any has only its options, and a preview."""
    sides: range | None = None
    """How long a side of the board may be, if that can change."""
    tables: Sequence[KindTable] = ()
    """`filled` completes each. The kinds that goals and events call by name come first."""
    symmetries: Sequence[Symmetry] = tuple(Symmetry)
    easel: Lazy[Callable[..., Any]] | None = None
    """Draws the board: an `BoardPainter`."""
    preview: Lazy[Callable[..., None]] | None = None
    """For a game without a board, if its thumbnail shows too little."""

    def blank(self) -> Data:
        """The keys of a new level, which should be ready to play."""
        return {}

    def filled(self, level: L) -> L:
        """With the defaults that the palette and the forms show. Raises `BadContent` if it cannot even be shown."""
        return level

    def options(self, level: L) -> Sequence[Group]:
        return ()

    def palette(self, level: L) -> Sequence[Brush]:
        return ()

    def read(self, level: L) -> Arrangement:
        """Raises `BadContent`."""
        return Arrangement(grid_of(0, 0), {})

    def write(self, level: L, arrangement: Arrangement) -> Data:
        """The keys that `read` reads."""
        return {}

    def traits(self, level: L, item: Item) -> Sequence[Field[Item]]:
        """The wheel and R change the first."""
        return ()

    def is_unique(self, item: Item) -> bool:
        """Whether putting it down takes it from wherever it was."""
        return False

    def mirrored(self, item: Item, symmetry: Symmetry) -> Item | None:
        """Its image. None for an item that mirroring leaves alone."""
        return replace(item, seat=3 - item.seat) if item.seat and symmetry.swaps_sides else item

    # The same for every game.

    def is_painted(self, layer: str) -> bool:
        return Layer(layer, painted=True) in self.layers

    def stack(self, arrangement: Arrangement, cell: Cell) -> list[Item]:
        """What is on a cell, topmost first."""
        return [item for layer in reversed(self.layers) if (item := arrangement.at(layer.name, cell))]

    def placed(self, arrangement: Arrangement, cell: Cell, item: Item) -> Arrangement:
        if self.is_unique(item):
            arrangement = arrangement.without(*(at for at, other in arrangement.items.items() if item.is_like(other)))
        return arrangement.put(cell, item)

    def echoed(self, before: Arrangement, after: Arrangement, symmetry: Symmetry) -> Arrangement:
        """With the same change made on the other side too."""
        changed = [at for at in {**before.items, **after.items} if before.items.get(at) != after.items.get(at)]
        return self._reflected(after, changed, symmetry, before)

    def made_symmetric(self, arrangement: Arrangement, symmetry: Symmetry) -> Arrangement:
        """The lower or the left half, copied over the other."""
        half = [cell for cell in arrangement.grid.cells if cell < symmetry.twin(arrangement.grid, cell)]
        places = [(layer.name, cell) for layer in self.layers for cell in half]
        return self._reflected(arrangement, places, symmetry, arrangement)

    def _reflected(
        self, arrangement: Arrangement, places: Iterable[Place], symmetry: Symmetry, before: Arrangement
    ) -> Arrangement:
        """A tag is not reflected: the image keeps its own, even when it moves."""
        origins = {id(item): cell for (_, cell), item in before.items.items()}
        sources = {place: arrangement.items.get(place) for place in places}
        for (layer, cell), item in sources.items():
            twin = symmetry.twin(arrangement.grid, cell)
            old = arrangement.at(layer, twin)
            if (layer, twin) in sources or (old and not self.mirrored(old, symmetry)):
                continue
            if image := item and self.mirrored(item, symmetry):
                was = before.at(layer, symmetry.twin(arrangement.grid, origins.get(id(item), cell)))
                tag = was.tag if was and ((item and item.tag) or image.is_like(was)) else ""
                arrangement = self.placed(arrangement, twin, replace(image, tag=tag))
            elif old:
                arrangement = arrangement.without((layer, twin))
        return arrangement
