"""What goals and events put on the board in the editor: their squares, what will arrive, and the pieces' tags."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from boardgames.engine.editing.arrangement import Item
from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.editing.scenario.cast import Cast
from boardgames.engine.editing.scenario.squares import every_list
from boardgames.engine.errors import KeyPath
from boardgames.engine.grid import Cell
from boardgames.screens.editor.board.editor import BoardEditor
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred
from boardgames.ui.match.scenario_marks import PURPOSE_LOOKS

LOOKS: Final = {**{str(key): look for key, look in PURPOSE_LOOKS.items()}, "events": ("clock", (226, 190, 255))}
"""An icon and a colour for each list."""


class _Mark(NamedTuple):
    owner: KeyPath
    """The goal or the event."""
    cell: Cell
    item: Item | None
    """What an event puts there."""


def _find_marks(draft: LevelDraft) -> Iterator[_Mark]:
    cells, cast = draft.arrangement.grid.by_name, Cast(draft)
    for path, held in every_list(draft.data, draft.level) if Cast.has_goals(draft) else ():
        for square in filter(cells.__contains__, held):
            make = {"arrive": cast.arriving, "ground": cast.ground}.get(str(path[-1]))
            yield _Mark(path[:2], cells[square], make(held[square]) if make else None)


@lru_cache(maxsize=1)
def _marks_of(draft: LevelDraft) -> list[_Mark]:
    return list(_find_marks(draft))


def draw_marks(canvas: Canvas, board: BoardEditor, in_hand: KeyPath) -> None:
    """Those of the goal or the event that is open in the form stand out. The others are only badges."""
    side = board.painter.side
    for owner, cell, item in sorted(_marks_of(board.edits.settled), key=lambda mark: mark.owner == in_hand):
        (icon, colour), rect = LOOKS[str(owner[0])], board.rect_of(cell)
        if owner == in_hand:
            draw_mark(canvas, rect, "frame", colour)
            if item:
                canvas.blit(board.easel.swatch(canvas, item, max(2, round(side * 0.8))), rect.center, 0.75)
        radius = max(canvas.px(5), min(canvas.px(12), side * 0.16))
        corner = (rect.x + radius * 1.2, rect.bottom - radius * (3.3 if owner[0] == "events" else 1.2))
        canvas.disc(corner, radius, colour, border=theme.INK)
        canvas.icon(icon, corner, radius * 1.3, theme.INK)


def draw_tags(canvas: Canvas, board: BoardEditor) -> None:
    style = theme.Style("bold", 13)
    for (_, cell), item in board.arrangement.items.items():
        if item.tag and cell != board.drag.airborne:
            rect, padding = board.rect_of(cell), canvas.px(8)
            width = min(canvas.text_width(item.tag, style) + padding, rect.w)
            label = centred((width, min(canvas.px(16), rect.h // 2)), rect.center).move_to(top=rect.top)
            canvas.box(label, theme.TEXT, canvas.px(5), border=theme.INK)
            canvas.text(item.tag, label, style, theme.INK, "centre")
