"""The board in the editor: what the pointer and the keys do to it."""

from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

from pygame import Rect, Surface, Vector2

from boardgames.engine.editing.arrangement import Arrangement, Item, Symmetry
from boardgames.engine.editing.kit import Brush
from boardgames.engine.grid import Cell, Direction
from boardgames.screens.editor.edits import Edits
from boardgames.ui.app import App
from boardgames.ui.audio import sounds
from boardgames.ui.board_painter import BoardPainter, Cells
from boardgames.ui.drag import Drag, DragTarget
from boardgames.ui.drawing import surfaces
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.input import ARROWS, LEFT, RIGHT, Blur, Input, Key, Motion, Pixel, Press, Release, Wheel


@dataclass(eq=False)
class _Stroke:
    brush: Brush | None
    """None erases."""
    button: int
    cells: Cells
    """As they were when it began: ground that rises must not slide from under the pointer."""
    pos: Pixel
    layer: str = ""
    """An eraser keeps to the layer that it met first."""
    visited: set[Cell] = field(default_factory=set)


class BoardEditor(DragTarget[Cell]):
    """With neither a brush nor the eraser, the tool is Move. Pieces can be dragged with a piece's brush too."""

    painter: BoardPainter[Any]

    def __init__(self, app: App, edits: Edits) -> None:
        self._app = app
        self.edits = edits
        self.kit = edits.draft.kit
        self.drag = Drag(self)
        self.brush: Brush | None = None
        self.erasing = False
        self.symmetry: Symmetry | None = None
        self.inspected: Cell | None = None
        """The cell whose pieces the form shows."""
        self.stroke: _Stroke | None = None
        self._swatches: dict[Hashable, Surface] = {}
        self._may_become_drag = False

    @property
    def arrangement(self) -> Arrangement:
        return self.edits.draft.arrangement

    def pieces_on(self, cell: Cell | None) -> list[Item]:
        """Topmost first."""
        stack = [] if cell is None else self.kit.stack(self.arrangement, cell)
        return [item for item in stack if not self.kit.is_painted(item.layer)]

    def take(self, brush: Brush | None, *, erasing: bool = False) -> None:
        self.brush, self.erasing = brush, erasing
        self.drag.cancel()

    def swatch(self, canvas: Canvas, item: Item, side: int) -> Surface:
        key = (item.layer, item.kind, item.seat, *item.traits.items(), side)
        if key not in self._swatches:
            picture = self._swatches[key] = surfaces.clear((side * 3 // 2,) * 2)
            self.painter.draw_swatch(canvas.on(picture), item, Vector2(picture.get_rect().center), side)
        return self._swatches[key]

    def let_go(self) -> None:
        """For when the board has changed under the hand."""
        self.drag.reset()
        self._swatches.clear()  # A level's numbers show in its pieces.
        self.stroke = None
        if not self.pieces_on(self.inspected):
            self.inspected = None
        if self.drag.cursor not in self.arrangement.grid.cells:
            self.drag.cursor = None

    # Edits.

    def commit(self, after: Arrangement, gesture: Hashable = None) -> bool:
        if self.symmetry:
            after = self.kit.echoed(self.arrangement, after, self.symmetry)
        return self.edits.arrange(after, gesture)

    def put(self, brush: Brush, cell: Cell, gesture: Hashable = None) -> None:
        old = self.arrangement.at(brush.item.layer, cell)
        item = brush.alter(old) if brush.alter else brush.item
        is_ground = self.kit.is_painted(item.layer)
        if not item.is_like(old) and self.commit(self.kit.placed(self.arrangement, cell, item), gesture):
            self._app.audio.play(sounds.PLACE, 0.4 if is_ground else 1)
        if not is_ground:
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
        self.edits.arrange(self.arrangement.resized(edge, lines))
        self.let_go()

    def make_symmetric(self) -> None:
        if self.symmetry and not self.edits.arrange(self.kit.made_symmetric(self.arrangement, self.symmetry)):
            self._app.notify("It is symmetric already.")
        self.let_go()

    def turn(self, source: Cell, steps: int) -> bool:
        """Steps the first trait of the piece there; or, on a bare cell, of the piece about to be put down."""
        there = self.pieces_on(source)
        item = there[0] if there else self.brush.item if self.holds_piece and self.brush else None
        traits = self.kit.traits(self.edits.draft.level, item) if item else ()
        if not traits:
            return False
        turned = traits[0].change(traits[0].stepped(steps))
        if there:
            self.inspected = source
            self.commit(self.arrangement.put(source, turned), ("turn", source))
        else:
            self.brush = next(b for b in self.edits.brushes if turned.is_like(b.item))._replace(item=turned)
        self._app.audio.play(sounds.CLICK)
        return True

    @property
    def holds_piece(self) -> bool:
        return self.brush is not None and not self.kit.is_painted(self.brush.item.layer)

    @property
    def is_moving(self) -> bool:
        return self.brush is None and not self.erasing

    def advice(self) -> str:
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
        return (self.stroke.cells if self.stroke else self.painter.cells).cell_at(pos)

    def can_lift(self, spot: Cell) -> bool:
        return bool(self.pieces_on(spot)) and (self.is_moving or self._may_become_drag)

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

    # Input.

    def handle(self, event: Input) -> bool:
        """Says whether it used the event."""
        if self.stroke:
            return self._go_on(self.stroke, event)
        match event:
            case Press(pos, button) if self._begin_stroke(pos, button):
                return True
            case Wheel(_, steps) if steps and self.drag.selected is None:
                return self.drag.cursor is not None and self.turn(self.drag.cursor, -steps)
            case Key(ctrl=False) if not self.drag.dragging and self._key(event):
                return True
        # With a brush, a click puts down, so a piece is lifted only once the pointer has strayed.
        self._may_become_drag = self.holds_piece and isinstance(event, Motion)
        used = self.drag.handle(event)
        self._may_become_drag = False
        return used

    def _key(self, key: Key) -> bool:
        grid, cursor = self.arrangement.grid, self.drag.cursor
        chosen = next((cell for cell in (self.drag.selected, cursor, self.inspected) if cell is not None), None)
        if key.name in ARROWS:
            east, south = ARROWS[key.name]
            onward = grid.at(grid.width // 2, grid.height // 2) if cursor is None else grid.step(cursor, (east, -south))
            self.drag.cursor, self.drag.by_keyboard = cursor if onward is None else onward, True
            if key.shift and onward is not None:
                self.tap(onward)
        elif key.name in ("delete", "backspace") and chosen is not None:
            self.erase(chosen)
        elif key.name == "r" and chosen is not None:
            self.turn(chosen, -1 if key.shift else 1)
        else:
            return False
        return True

    def _begin_stroke(self, pos: Pixel, button: int) -> bool:
        cell = self.spot_at(pos)
        if cell is None or self.drag.dragging:
            return False
        if button == LEFT and (self.is_moving or (self.holds_piece and self.pieces_on(cell))):
            return False
        if button not in (LEFT, RIGHT):
            return False
        self.drag.reset()
        self.stroke = _Stroke(self.brush if button == LEFT else None, button, self.painter.cells, pos)
        self._go_on(self.stroke, Motion(pos))
        return True

    def _go_on(self, stroke: _Stroke, event: Input) -> bool:
        match event:
            case Motion(pos):
                self.drag.handle(event)
                # A quick hand skips cells between two events.
                start, stroke.pos = Vector2(stroke.pos), pos
                samples = 1 + int(start.distance_to(pos) * 3 / self.painter.side)
                for number in range(1, samples + 1):
                    x, y = start.lerp(pos, number / samples)
                    self._touch(stroke, stroke.cells.cell_at((round(x), round(y))))
            case Release() | Blur() if isinstance(event, Blur) or event.button == stroke.button:
                self.stroke = None
            case Key("escape") | Press():
                self.edits.abandon(stroke)
        return True

    def _touch(self, stroke: _Stroke, cell: Cell | None) -> None:
        if cell is None or cell in stroke.visited:
            return
        stroke.visited |= {cell, self.symmetry.twin(self.arrangement.grid, cell) if self.symmetry else cell}
        if stroke.brush is None:
            stroke.layer = self.erase(cell, stroke.layer, stroke)
        elif not (self.holds_piece and self.arrangement.at(stroke.brush.item.layer, cell)):
            self.put(stroke.brush, cell, stroke)
