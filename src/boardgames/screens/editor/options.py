"""The editor's form: the selected piece, the level's name, and the game's own numbers."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from boardgames.engine.editing.arrangement import Item
from boardgames.engine.editing.fields import REMOVE, Field, Group, Patch
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move
from boardgames.screens.editor.board_editor import BoardEditor
from boardgames.screens.editor.help_line import HelpLine
from boardgames.screens.editor.problems import Problems
from boardgames.ui.app import App
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import Action, button, focus_ring, leading_icon
from boardgames.ui.widgets.form import ROW_HEIGHT, Form
from boardgames.ui.widgets.letter_pad import spell_action
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller
from boardgames.ui.widgets.text_field import LONGEST_TEXT

_DESCRIPTION_HEIGHT = 72


class _Row(NamedTuple):
    draw: Callable[[Canvas, Rect], None]
    height: int = ROW_HEIGHT


class Options:
    def __init__(self, app: App, board: BoardEditor, form: Form, help_line: HelpLine, problems: Problems) -> None:
        self._app, self._board, self._edits = app, board, board.edits
        self._form, self._help, self._problems = form, help_line, problems
        self._scroller = Scroller()
        self._groups: list[Group] | None = None
        self._unfolded = ""
        """Of the groups that start folded, one is open at a time."""
        self._to_reveal: str | None = None

    def refresh(self) -> None:
        self._groups = None

    def update(self) -> None:
        """Brings a group that has just been unfolded into view, once it has been drawn."""
        declared = self._form.controls.declared if self._to_reveal else ()
        rows = [c.rect for c in declared if isinstance(c.key, tuple) and c.key[0] == self._to_reveal]
        if rows and (heading := self._form.controls.find(("Group", self._to_reveal))):
            self._to_reveal = None
            self._scroller.reveal(heading.rect.unionall(rows))
            self._app.redraw()

    def _unfold(self, title: str) -> None:
        self._unfolded, self._to_reveal = title, title or None

    def draw(self, canvas: Canvas, rect: Rect, win: tuple[Move, ...]) -> None:
        """`win` is from a play-test of the level as it stands."""
        room, gap = inset(rect, canvas.px(12), canvas.px(10)), canvas.px(4)
        # The selected piece is pinned to the foot, so that the other rows do not jump when it changes.
        pinned = list(self._piece_rows())
        foot = room.copy()
        room.h -= sum(canvas.px(row.height) + gap for row in pinned) + (canvas.px(12) if pinned else 0)
        room.w += canvas.px(BAR_ROOM - 8)
        rows = list(self._level_rows(win))
        with self._scroller.showing(canvas, room, sum(canvas.px(row.height) + gap for row in rows)) as content:
            for row in rows:
                row.draw(canvas, cut_top(content, canvas.px(row.height), gap))
        if pinned:
            cut_top(foot, room.h + canvas.px(8))
            canvas.surface.fill(canvas.accent, Rect(rect.x + 1, foot.y, rect.w - 2, canvas.px(2)))
            cut_top(foot, canvas.px(6))
            for row in pinned:
                row.draw(canvas, cut_top(foot, canvas.px(row.height), gap))

    # The selected piece.

    def _piece_rows(self) -> Iterator[_Row]:
        board, draft = self._board, self._edits.draft
        if (cell := board.inspected) is None:
            return
        for item in board.pieces_on(cell):
            yield _Row(partial(self._draw_piece_heading, cell=cell, item=item), 32)
            for field in draft.kit.traits(draft.level, item):
                key = (item.layer, field.label)
                use = partial(self._change_piece, cell, key)
                yield _Row(partial(self._draw_field, field=field, use=use, key=key))

    def _change_piece(self, cell: Cell, key: object, item: Item) -> None:
        board = self._board
        board.commit(board.arrangement.put(cell, item), (key, cell))

    def _draw_piece_heading(self, canvas: Canvas, rect: Rect, cell: Cell, item: Item) -> None:
        board = self._board
        name = next((brush.label for brush in self._edits.brushes if item.is_like(brush.item)), item.kind.title())
        erase = partial(board.erase, cell, item.layer)
        remove = Action("Remove", erase, "trash", icon_only=True, key=("Remove", item.layer), tip="Remove (Delete)")
        button(canvas, cut_right(rect, canvas.px(38), canvas.px(6)), remove)
        canvas.text(f"{name} on {board.arrangement.grid.names[cell]}", rect, theme.LABEL, canvas.accent)

    # The level.

    def _level_rows(self, win: tuple[Move, ...]) -> Iterator[_Row]:
        draft = self._edits.draft
        if self._groups is None:
            about = [
                _text_field("Name", "name", draft.level.name, "Shown in the level list."),
                _text_field("Description", "description", draft.level.description, "A sentence or two for the list."),
            ]
            self._groups = [Group("Level", about), *draft.kit.options(draft.level)]
        if win and win != draft.level.solution:
            keep = partial(self._edits.patch, {("solution",): list(win)})
            yield _Row(partial(button, action=Action("Keep your win as the solution", keep, "trophy", primary=True)))
        for group in self._groups:
            yield _Row(partial(self._draw_heading, group=group), 32 if group.folded else 26)
            if not group.folded or group.title == self._unfolded:
                for field in group.fields:
                    key = (group.title, field.label)
                    draw = partial(self._draw_field, field=field, use=partial(self._edits.patch, gesture=key), key=key)
                    yield _Row(draw, _DESCRIPTION_HEIGHT if key == ("Level", "Description") else ROW_HEIGHT)
        for stored in ("solution", "tutorial"):
            if draft.data.get(stored):
                remove = Action(f"Remove the {stored}", partial(self._edits.patch, {(stored,): REMOVE}), "trash")
                yield _Row(partial(button, action=remove))

    def _draw_heading(self, canvas: Canvas, rect: Rect, group: Group) -> None:
        if not group.folded:
            canvas.text(group.title, rect, theme.CAPTION, theme.MUTED)
            return
        is_open = group.title == self._unfolded
        toggle = partial(self._unfold, "" if is_open else group.title)
        touch = canvas.declare(Control(group.title, rect, toggle, ("Group", group.title)))
        canvas.box(rect, theme.mix(theme.PANEL, theme.RAISED, 1 if is_open else 0.4 + round(touch.hover * 4) * 0.15))
        focus_ring(canvas, rect, touch)
        room = inset(rect, canvas.px(10), 0)
        leading_icon(canvas, room, "down" if is_open else "next", canvas.accent, size=13, gap=8)
        if any(self._is_at_fault(field) for field in group.fields):
            canvas.icon("warning", cut_right(room, canvas.px(18)).center, canvas.px(18), theme.BAD)
        canvas.text(group.title, room, theme.Style("bold", 16))

    def _draw_field(self, canvas: Canvas, rect: Rect, field: Field[Any], use: Callable[[Any], Any], key: Any) -> None:
        if field.values is None and isinstance(field.value, str):
            spell = spell_action(self._app, field.label, field.value, lambda s: use(field.change(s)), LONGEST_TEXT)
            button(canvas, cut_top(cut_right(rect, canvas.px(34), canvas.px(4)), canvas.px(ROW_HEIGHT)), spell)
        self._form.row(canvas, rect, field, use, key)
        limits = f" From {field.values[0]} to {field.values[-1]}." if isinstance(field.values, range) else ""
        if not canvas.scroller or rect.colliderect(canvas.scroller.rect):
            self._help.offer(rect, field.help + limits, key)
        if self._is_at_fault(field):
            canvas.box(rect, None, border=theme.BAD, width=canvas.px(2))

    def _is_at_fault(self, field: Field[Any]) -> bool:
        return bool(field.key) and any(problem.key == field.key for problem in self._problems.errors)


def _text_field(label: str, key: str, value: str, meaning: str) -> Field[Patch]:
    return Field(label, value, None, lambda text: {(key,): text or REMOVE}, meaning)
