"""The game's part of the panel: where the other wizard has played so far."""

from collections.abc import Sequence

from pygame import Rect

from boardgames.games.wiz_duels.notation import LETTERS
from boardgames.games.wiz_duels.state import Placement
from boardgames.games.wiz_duels.view.board_art import NIGHT, ROW_COLOURS
from boardgames.games.wiz_duels.view.dice_arrangement import ROWS
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_top, inset, rows


def draw_tally(
    canvas: Canvas, rect: Rect, title: str, theirs: Sequence[Placement], across: range, lit: int | None, note: str
) -> None:
    """How often the other wizard has used each space, above a note."""
    canvas.box(rect, theme.WELL)
    room = inset(rect, canvas.px(10), canvas.px(6))
    canvas.paragraph(note, cut_bottom(room, canvas.px(62), canvas.px(4)), theme.SMALL, middle=True)
    canvas.text(title, cut_top(room, canvas.px(22), canvas.px(2)), theme.CAPTION, theme.MUTED)
    letters = cut_bottom(room, canvas.px(20))
    cut_left(letters, canvas.px(32))
    for column, place in zip(across, columns(letters, len(across), canvas.px(3)), strict=True):
        canvas.text(LETTERS[column], place, theme.CAPTION, canvas.accent if column == lit else theme.MUTED, "centre")
    for index, (row, line) in enumerate(zip(ROWS, rows(room, 2, canvas.px(3)), strict=True)):
        canvas.sprite(f"wiz-duels/{row}", cut_left(line, canvas.px(28), canvas.px(4)).center, canvas.px(26))
        for column, cell in zip(across, columns(line, len(across), canvas.px(3)), strict=True):
            count = sum(column in placement[index] for placement in theirs)
            heat = round(count / max(1, len(theirs)) * 8) / 8
            fill = theme.mix(theme.mix(NIGHT, theme.RAISED, 0.5), ROW_COLOURS[row], 0.72 * heat)
            canvas.box(cell, fill, canvas.px(5), border=canvas.accent if column == lit else None)
            canvas.text(str(count), cell, theme.CAPTION, theme.TEXT if count else theme.MUTED, "centre")
