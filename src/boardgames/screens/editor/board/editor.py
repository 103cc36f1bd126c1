"""The board in the editor: the tool in hand, and the edits that it makes."""

from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from pygame import Rect

from boardgames.engine.editing.arrangement import Arrangement, Item, Symmetry
from boardgames.engine.editing.fields import Patch
from boardgames.engine.editing.kit import Brush
from boardgames.engine.grid import Cell, Direction
from boardgames.screens.editor.board.easel import Easel
from boardgames.screens.editor.board.tool import Tool
from boardgames.screens.editor.edits import Edits
from boardgames.ui.app import App
from boardgames.ui.audio import sounds
from boardgames.ui.board_painter import BoardPainter, Cells
from boardgames.ui.controls import Controls
from boardgames.ui.drag import Drag, DragTarget
from boardgames.ui.input import Pixel


@dataclass(eq=False)
class Stroke:
    brush: Brush | None
    """None erases."""
    button: int
    cells: Cells
    """As they were when it began: ground that rises must not slide from under the pointer."""
    pos: Pixel
    layer: str = ""
    """An eraser keeps to the layer that it met first."""
    visited: set[Cell] = field(default_factory=set)
    last_piece: Cell | None = None
    """The form shows it once the stroke is over."""


class BoardEditor(DragTarget[Cell]):
    """With no brush, eraser or `tool`, pieces are moved. They can be dragged with a piece's brush too."""

    def __init__(self, app: App, edits: Edits, easel: Easel, controls: Controls) -> None:
        self._app = app
        self.controls = controls
        self.easel = easel
        self.edits = edits
        self.kit = edits.draft.kit
        self.drag = Drag(self)
        self.brush: Brush | None = None
        self.erasing = False
        self.tool: Tool | None = None
        self.tool_is_pressed = False
        self.symmetry: Symmetry | None = None
        self.inspected: Cell | None = None
        """The cell whose pieces the form shows."""
        self._stroke: Stroke | None = None
        self.may_become_drag = False

    @property
    def stroke(self) -> Stroke | None:
        return self._stroke

    @stroke.setter
    def stroke(self, stroke: Stroke | None) -> None:
        self._stroke, self.edits.before_stroke = stroke, self.edits.draft if stroke else None

    @property
    def arrangement(self) -> Arrangement:
        return self.edits.draft.arrangement

    @property
    def painter(self) -> BoardPainter[Any]:
        return self.easel.painter

    @property
    def is_pressed(self) -> bool:
        """A button is down on the board, which so gets all the input."""
        return self.stroke is not None or self.tool_is_pressed or self.easel.viewport.controls.panning

    def cursor_or_middle(self) -> Cell:
        grid, cursor = self.arrangement.grid, self.drag.cursor
        return grid.height // 2 * grid.width + grid.width // 2 if cursor is None else cursor

    def with_twins(self, cells: Collection[Cell]) -> list[Cell]:
        """And the cells that the mirror would change with them."""
        symmetry = self.symmetry if not self.tool or self.tool.is_mirrored else None
        return list(dict.fromkeys([*cells, *(symmetry.twin(self.arrangement.grid, c) for c in cells if symmetry)]))

    def pieces_on(self, cell: Cell | None) -> list[Item]:
        """Topmost first."""
        stack = [] if cell is None else self.kit.stack(self.arrangement, cell)
        return [item for item in stack if not self.kit.is_painted(item.layer)]

    def take(self, brush: Brush | None, *, erasing: bool = False, tool: Tool | None = None) -> None:
        left, self.brush, self.erasing, self.tool, self.tool_is_pressed = self.tool, brush, erasing, tool, False
        if left and left is not tool:
            left.let_go()
        self.drag.cancel()

    def check_brush(self) -> None:
        """Its kind may have been removed, renamed or given another symbol."""
        held, brushes = self.brush, self.edits.brushes
        if held and not any(brush.key == held.key and brush.item.is_like(held.item) for brush in brushes):
            self.take(next((brush for brush in brushes if brush.key == held.key), None))

    def let_go(self) -> None:
        """For when the board has changed under the hand."""
        self.drag.reset()
        self.easel.forget_swatches()  # A level's numbers show in its pieces.
        self.stroke, self.tool_is_pressed = None, False
        if self.tool:
            self.tool.let_go()
        if not self.pieces_on(self.inspected):
            self.inspected = None
        if self.drag.cursor not in self.arrangement.grid.cells:
            self.drag.cursor = None

    # Edits.

    def commit(self, after: Arrangement, gesture: Hashable = None, patch: Patch | None = None) -> bool:
        if self.symmetry:
            after = self.kit.echoed(self.arrangement, after, self.symmetry)
        return self.edits.arrange(after, gesture, patch)

    def change(self, cell: Cell, item: Item, gesture: Hashable) -> None:
        """Gives a piece other traits. It keeps its tag."""
        old = self.arrangement.at(item.layer, cell)
        self.commit(self.arrangement.put(cell, replace(item, tag=old.tag if old else "")), gesture)

    def cover(self, cells: Collection[Cell], layer: str = "") -> None:
        """Uses the brush on them all; or the eraser, on `layer` or else on the topmost that is among them."""
        after, brush = self.arrangement, self.brush
        if brush:
            for cell in cells:
                old = after.at(brush.item.layer, cell)
                item = brush.alter(old) if brush.alter else brush.item
                after = after if item.is_like(old) else self.kit.placed(after, cell, item)
        else:
            layers = (each.name for each in reversed(self.kit.layers))
            layer = layer or next((name for name in layers if any(after.at(name, cell) for cell in cells)), "")
            after = after.without(*((layer, cell) for cell in cells))
        if self.commit(after):
            self._app.audio.play(sounds.PLACE if brush else sounds.UNDO)

    def put(self, brush: Brush, cell: Cell, gesture: Hashable = None) -> None:
        old = self.arrangement.at(brush.item.layer, cell)
        item = brush.alter(old) if brush.alter else brush.item
        is_ground = self.kit.is_painted(item.layer)
        if not item.is_like(old) and self.commit(self.kit.placed(self.arrangement, cell, item), gesture):
            self._app.audio.play(sounds.PLACE, 0.4 if is_ground else 1)
        if self.stroke and not is_ground:
            self.stroke.last_piece = cell
        elif not is_ground:
            self.inspected = cell

    def erase(self, cell: Cell, layer: str = "", gesture: Hashable = None) -> str:
        """The topmost item, or the one of this layer. Returns the layer that it took from."""
        item = next((item for item in self.kit.stack(self.arrangement, cell) if layer in ("", item.layer)), None)
        if item and self.commit(self.arrangement.without((item.layer, cell)), gesture):
            self._app.audio.play(sounds.UNDO, 0.6)
            self.drag.reset()
        return item.layer if item else layer

    def resize(self, edge: Direction, lines: int) -> None:
        self.inspected = self.drag.cursor = None
        self.edits.make(partial(self.edits.draft.resized, edge, lines))
        self.let_go()

    def make_symmetric(self) -> None:
        if self.symmetry and not self.edits.arrange(self.kit.made_symmetric(self.arrangement, self.symmetry)):
            self._app.notify("It is symmetric already.")
        self.let_go()

    def turn(self, source: Cell, steps: int) -> bool:
        """Steps the first trait of the piece there; or, on a bare cell, of the piece about to be put down."""
        there = self.pieces_on(source)
        item = there[0] if there else self.brush.item if self.holds_piece and self.brush else None
        traits = self.kit.traits(self.edits.draft.stocked, item) if item else ()
        if not traits:
            return False
        turned = traits[0].change(traits[0].stepped(steps))
        if there:
            self.inspected = source
            self.change(source, turned, ("turn", source))
        else:
            self.brush = next(b for b in self.edits.brushes if turned.is_like(b.item))._replace(item=turned)
        self._app.audio.play(sounds.CLICK)
        return True

    @property
    def holds_piece(self) -> bool:
        return self.brush is not None and not self.kit.is_painted(self.brush.item.layer)

    @property
    def is_moving(self) -> bool:
        return self.brush is None and not self.erasing and self.tool is None

    def advice(self) -> str:
        if self.tool:
            return self.tool.advice()
        if self.erasing:
            return "Click or drag to erase."
        if self.brush:
            how = "Click to put one down, or drag a piece to move it" if self.holds_piece else "Click or drag to paint"
            return f"{self.brush.label}. {how}. The right button erases."
        if self.drag.selected is not None:
            return "Choose a square to move it to. Delete removes it."
        return "Choose something from the palette, or drag a piece. Click a piece to change it."

    # What the drag controller asks.

    def spots(self) -> Iterable[Cell]:
        return self.arrangement.grid.cells

    def rect_of(self, spot: Cell) -> Rect:
        return self.painter.cells.rect_of(spot)

    def spot_at(self, pos: Pixel) -> Cell | None:
        if self.easel.viewport.hides(pos):
            return None
        return (self.stroke.cells if self.stroke else self.painter.cells).cell_at(pos)

    def can_lift(self, spot: Cell) -> bool:
        return bool(self.pieces_on(spot)) and (self.is_moving or self.may_become_drag)

    def targets(self, source: Cell) -> Collection[Cell]:
        """A drag swaps two pieces, but a click on another piece selects it."""
        taken = {source} if self.drag.dragging else self.arrangement.on(self.pieces_on(source)[0].layer)
        return {cell for cell in self.spots() if cell not in taken}

    def lifted(self, source: Cell) -> None:
        self.inspected = source
        self._app.audio.play(sounds.LIFT)

    def drop(self, source: Cell, target: Cell, released_at: Pixel | None) -> None:
        self.commit(self.arrangement.swapped(self.pieces_on(source)[0].layer, source, target))
        self.inspected = target
        self._app.audio.play(sounds.PLACE)

    def tap(self, spot: Cell) -> None:
        if self.brush:
            self.put(self.brush, spot)
        elif self.erasing:
            self.erase(spot)
        else:
            self.inspected = None
