"""Where the board stands in the editor: its painter, kept in step with the level, and the zoom."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import Rect, Surface, Vector2

from boardgames.engine.editing.arrangement import Item
from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.grid import Grid
from boardgames.screens.editor.edits import Edits
from boardgames.ui.app import App
from boardgames.ui.board_painter import BoardPainter
from boardgames.ui.drawing import surfaces
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.input import Input, Key, Wheel
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.zooming.viewport import Viewport


class Easel:
    def __init__(self, app: App, edits: Edits, folder: Callable[[], Path]) -> None:
        self._edits, self._folder = edits, folder
        self.viewport = Viewport(app.repaint)
        self._area = Rect()
        self._fitted: tuple[Rect, Grid] | None = None
        self._painter: tuple[LevelDraft, BoardPainter[Any]] | None = None
        self._swatches: dict[Hashable, Surface] = {}

    @property
    def painter(self) -> BoardPainter[Any]:
        draft = self._edits.draft
        if not self._painter or self._painter[0] is not draft:
            painter = self.painter_of(draft)
            if self._painter and self._edits.before_stroke:
                painter.keep_still(self._painter[1].cells)
            self._painter = draft, painter
        return self._painter[1]

    def painter_of(self, draft: LevelDraft) -> BoardPainter[Any]:
        assert draft.kit.easel
        make: Callable[..., BoardPainter[Any]] = draft.kit.easel.load()
        return make(draft.stocked, draft.arrangement, self._area.copy(), self._folder())

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        """A board or a window that changes size is shown whole again."""
        self._painter = None
        if self._fitted != (wanted := (area, self._edits.draft.arrangement.grid)):
            self._fitted = wanted
            self.viewport.arrange(canvas, area, self._lay_out, comfortable=0)

    def _lay_out(self, area: Rect) -> tuple[Rect, int]:
        self._area, self._painter = area, None
        return area, self.painter.side

    def swatch(self, canvas: Canvas, item: Item, side: int, painter: BoardPainter[Any] | None = None) -> Surface:
        key = (item.layer, item.kind, item.seat, *item.traits.items(), side)
        if key not in self._swatches:
            picture = self._swatches[key] = surfaces.clear((side * 3 // 2,) * 2)
            (painter or self.painter).draw_swatch(canvas.on(picture), item, Vector2(picture.get_rect().center), side)
        return self._swatches[key]

    def forget_swatches(self) -> None:
        self._swatches.clear()

    def handle(self, event: Input) -> bool:
        """The plain wheel turns pieces, and a plain 0 may be a brush, so here both take Ctrl."""
        is_plain = isinstance(event, Wheel | Key) and not event.ctrl
        if is_plain and not (isinstance(event, Key) and event.name in ("+", "=", "-")):
            return False
        return self.viewport.controls.handle(event)

    def buttons(self) -> list[Action]:
        view, icon = self.viewport, partial[Action](Action, icon_only=True)
        closer, farther = (partial(view.zoom, steps, view.area.center) for steps in (2, -2))
        way_back = [
            icon("Show the whole board", view.fit, "target", tip="The whole board (Ctrl+0)"),
            icon("Zoom out", farther, "zoom-out", tip="Zoom out (−)"),
        ]
        return [*way_back * view.is_zoomed, icon("Zoom in", closer, "zoom-in", tip="Zoom in (+, or Ctrl+wheel)")]
