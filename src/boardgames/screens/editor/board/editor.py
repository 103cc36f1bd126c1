"""The board in the editor: what the pointer and the keys do to it."""

from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from pygame import Rect, Vector2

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
        self._tool_is_pressed = False
        self.symmetry: Symmetry | None = None
        self.inspected: Cell | None = None
        """The cell whose pieces the form shows."""
        self.stroke: _Stroke | None = None
        self._may_become_drag = False

    @property
    def arrangement(self) -> Arrangement:
        return self.edits.draft.arrangement

    @property
    def painter(self) -> BoardPainter[Any]:
        return self.easel.painter

    @property
    def is_pressed(self) -> bool:
        """A button is down on the board, which so gets all the input."""
        return self.stroke is not None or self._tool_is_pressed or self.easel.viewport.controls.panning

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
        left, self.brush, self.erasing, self.tool, self._tool_is_pressed = self.tool, brush, erasing, tool, False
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
        self.stroke, self._tool_is_pressed = None, False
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
        if not self._tool_is_pressed and self._move_the_view(event):
            return True
        if self.tool and self._use_tool(self.tool, event):
            return True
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
        if used and isinstance(event, Key):
            self._follow_cursor()
        return used

    @property
    def busy(self) -> bool:
        return self.drag.busy or self.easel.viewport.gliding

    def update(self, seconds: float) -> None:
        viewport = self.easel.viewport
        self.drag.update(seconds)
        if viewport.gliding:
            viewport.glide(1 if self._app.store.settings.reduced_motion else seconds)
        elif (self.drag.dragging or self._tool_is_pressed) and viewport.push_edge(self.drag.pointer, seconds):
            self.handle(Motion(self.drag.pointer))

    def _follow_cursor(self) -> None:
        if self.drag.cursor is not None:
            self.easel.viewport.keep_in_sight(self.rect_of(self.drag.cursor))

    def _move_the_view(self, event: Input) -> bool:
        viewport = self.easel.viewport
        match event:
            case Press(pos, button) if button == LEFT and self.is_moving and viewport.is_zoomed:
                if not (viewport.hides(pos) or self.pieces_on(self.spot_at(pos))):
                    viewport.controls.grab(pos)
        if not self.easel.handle(event):
            return False
        self.drag.forget_press()
        if not self.drag.by_keyboard:
            self.drag.cursor = self.spot_at(self.drag.pointer)
        return True

    def _use_tool(self, tool: Tool, event: Input) -> bool:
        match event:
            case Motion((x, y)):
                self.drag.handle(event)
                near = Rect(x, y, 1, 1).clamp(self.painter.cells.rect.clip(self.easel.viewport.area)).topleft
                if (cell := self.spot_at(near if self._tool_is_pressed else (x, y))) is not None:
                    tool.point(cell, self._tool_is_pressed)
            case Press() | Blur() | Key("escape") if self._tool_is_pressed:
                self._tool_is_pressed = False
                tool.let_go()
            case Release(_, button) if self._tool_is_pressed and button == LEFT:
                self._tool_is_pressed = False
                tool.release()
            case _ if self._tool_is_pressed:
                pass
            case Press(pos, button) if button == LEFT:
                self.drag.handle(Motion(pos))
                if self.drag.cursor is not None:
                    self._tool_is_pressed = True
                    tool.press(self.drag.cursor)
            case Press(_, button) if button == RIGHT:
                return tool.cancel()
            case Key("escape"):
                return tool.cancel()
            case Key("return" | "space", ctrl=False):
                if self.drag.cursor is not None:
                    tool.enter(self.drag.cursor)
                self.drag.cursor, self.drag.by_keyboard = self.cursor_or_middle(), True
            case Key("delete" | "backspace"):
                return tool.delete()
            case _:
                return False
        return True

    def _key(self, key: Key) -> bool:
        grid, cursor = self.arrangement.grid, self.drag.cursor
        chosen = next((cell for cell in (self.drag.selected, cursor, self.inspected) if cell is not None), None)
        if key.name in ARROWS:
            east, south = ARROWS[key.name]
            onward = self.cursor_or_middle() if cursor is None else grid.step(cursor, (east, -south))
            self.drag.cursor, self.drag.by_keyboard = cursor if onward is None else onward, True
            self._follow_cursor()
            if onward is not None:
                self._arrive(onward if cursor is None else cursor, onward, key.shift)
        elif key.name in ("delete", "backspace") and chosen is not None:
            self.erase(chosen)
        elif key.name == "r" and chosen is not None:
            self.turn(chosen, -1 if key.shift else 1)
        else:
            return False
        return True

    def _arrive(self, start: Cell, end: Cell, sweeping: bool) -> None:
        if self.tool:
            self.tool.sweep(start, end) if sweeping else self.tool.point(end, pressed=False)
        elif sweeping:
            self.tap(end)

    def _begin_stroke(self, pos: Pixel, button: int) -> bool:
        cell = self.spot_at(pos)
        if cell is None or self.drag.dragging:
            return False
        if button == LEFT and (self.is_moving or (self.holds_piece and self.pieces_on(cell))):
            return False
        if button not in (LEFT, RIGHT):
            return False
        self.drag.reset()
        self.controls.focus = None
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
                    self._touch(stroke, self.spot_at((round(x), round(y))))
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
