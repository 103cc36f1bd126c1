"""The rows for the selected piece: its traits, and its tag."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from boardgames.engine.editing.arrangement import Item
from boardgames.engine.editing.scenario import mentions
from boardgames.engine.editing.scenario.cast import Cast
from boardgames.engine.errors import BadContent
from boardgames.engine.grid import Cell
from boardgames.engine.wording import quoted
from boardgames.screens.editor.form.dialogs import NameQuestion
from boardgames.screens.editor.form.rows import Row, Rows
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_right
from boardgames.ui.widgets.buttons import Action, button

TAG_HELP = "A name by which goals and events can call this piece. Several pieces may share one."


def piece_rows(make: Rows) -> Iterator[Row]:
    board, draft = make.board, make.edits.draft
    if (cell := board.inspected) is None:
        return
    for item in board.pieces_on(cell):
        yield Row(partial(_draw_heading, make, cell, item), 32, key=("Remove", item.layer))
        for field in draft.kit.traits(draft.stocked, item):
            key = (item.layer, field.label)
            yield make.field(field, key, partial(board.change, cell, gesture=(key, cell)))
        if Cast.suits(draft):
            ask = partial(ask_for_tag, make, item.kind, item.tag, partial(_retag, make, cell, item))
            path = ("tags", draft.arrangement.grid.names[cell])
            yield make.value("Tag", item.tag or "None", ask, path, TAG_HELP, key="Tag", icon="edit")


def ask_for_tag(make: Rows, kind: str, tag: str, use: Callable[[str], object]) -> None:
    cast = Cast(make.edits.draft)

    def attempt(name: str) -> None:
        if name in cast.sides:
            raise BadContent(f"{quoted(name)} is a side; use another word")

    others = [Action("No tag", partial(use, ""), "close")] * bool(tag)
    others += [Action(other, partial(use, other)) for other in cast.tags if other != tag]
    make.app.push(NameQuestion(f"Tag the {kind}", tag or kind, attempt, use, TAG_HELP, others))


def _retag(make: Rows, cell: Cell, item: Item, tag: str) -> None:
    """When the last piece of a tag gets another, the goals that named it follow."""
    draft = make.edits.draft
    after = draft.arrangement.put(cell, replace(item, tag=tag))
    is_renamed = tag and item.tag and item.tag not in mentions.tags_in(draft.arranged(after).level)
    named = mentions.of_who(draft.data, draft.kit.tables[0].mentions, item.tag) if is_renamed else ()
    make.edits.arrange(after, patch=dict.fromkeys(named, tag))


def _draw_heading(make: Rows, cell: Cell, item: Item, canvas: Canvas, rect: Rect) -> None:
    board = make.board
    name = next((brush.label for brush in make.edits.brushes if item.is_like(brush.item)), item.kind.title())
    erase = partial(board.erase, cell, item.layer)
    remove = Action("Remove", erase, "trash", icon_only=True, key=("Remove", item.layer), tip="Remove (Delete)")
    button(canvas, cut_right(rect, canvas.px(38), canvas.px(6)), remove)
    canvas.text(f"{name} on {board.arrangement.grid.names[cell]}", rect, theme.LABEL, canvas.accent)
