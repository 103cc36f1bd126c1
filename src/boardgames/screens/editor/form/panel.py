"""The panel beside the board: a page of the form under a row of tabs, and at its foot the selected piece."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from pygame import Rect

from boardgames.engine.editing.fields import REMOVE
from boardgames.engine.editing.scenario.cast import Cast
from boardgames.engine.errors import KeyPath
from boardgames.engine.rules import Move
from boardgames.screens.editor.form.events import EventsPage
from boardgames.screens.editor.form.goals import GoalsPage
from boardgames.screens.editor.form.kinds import KindsPage
from boardgames.screens.editor.form.level import LevelPage
from boardgames.screens.editor.form.piece import piece_rows
from boardgames.screens.editor.form.rows import Page, Row, Rows
from boardgames.screens.editor.problems import Problem, Problems
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_left, cut_top, inset
from boardgames.ui.widgets.buttons import Action, button
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_GAP, _INDENT = 4, 8
_DEEPEST: Final = 5


class FormPanel:
    def __init__(self, rows: Rows, problems: Problems) -> None:
        self._rows, self._problems, draft = rows, problems, rows.edits.draft
        self._pages: list[Page] = [LevelPage(rows)]
        if Cast.has_goals(draft):
            self._pages.append(GoalsPage(rows))
        if Cast.suits(draft):
            self._pages.append(EventsPage(rows))
        if draft.kit.tables:
            self._pages.append(KindsPage(rows))
        self.page = self._pages[0]
        self._scrollers = {page: Scroller() for page in self._pages}
        self._made: dict[Page, list[Row]] = {}
        self._made_for: object = None
        self._drawn_for: object = None
        self._places: list[tuple[Row, Rect]] = []

    @property
    def in_hand(self) -> KeyPath:
        return self._rows.open_card

    @property
    def tabs(self) -> list[str]:
        return [page.title for page in self._pages]

    def press_key(self, name: str) -> bool:
        """A tab's initial turns to it, and I goes to the selected piece. Says whether it used the key."""
        controls = self._rows.form.controls
        if name == "i" and (pinned := list(piece_rows(self._rows))):
            controls.focus = pinned[min(1, len(pinned) - 1)].key
        elif len(self._pages) > 1 and (page := next((p for p in self._pages if p.title[0].lower() == name), None)):
            self._turn_to(page)
            controls.focus = page.title
        else:
            return False
        return True

    def cure_for(self, problem: Problem) -> Action | None:
        """Stored moves that have gone wrong can be removed. A row that is at fault can be shown."""
        if problem.key_path[:1] in (("solution",), ("tutorial",)):
            remove = partial(self._rows.edits.patch, {problem.key_path[:1]: REMOVE})
            return Action("Remove", remove, key=("Remove", problem.key_path[0]))
        for page in self._pages:
            if at_fault := _at_fault(self._rows_of(page, problem.key_path), problem.key_path):
                return Action("Show", partial(self._show, page, at_fault[0]), tip="Go to the row at fault")
        return None

    def update(self) -> None:
        """Brings rows that have just been opened into view, once they have been drawn."""
        if (is_wanted := self._rows.to_reveal) and is_wanted is self._drawn_for:
            self._rows.to_reveal = None
            if places := [rect for row, rect in self._places if is_wanted(row)]:
                self._scrollers[self.page].reveal(places[0].unionall(places[1:]))
                self._rows.app.redraw()

    def _turn_to(self, page: Page) -> None:
        if page is not self.page:
            self.page, self._rows.board.inspected = page, None  # Its rows would crowd the page.
            self._rows.open(())

    def _show(self, page: Page, row: Row) -> None:
        self._turn_to(page)
        self._rows.open(row.card or (row.path if row.key == row.path else ()))
        self._rows.to_reveal, self._rows.form.controls.focus = lambda other: other.path == row.path, row.key

    def _rows_of(self, page: Page, about: KeyPath | None = None) -> list[Row]:
        """They are made afresh when the level or the tool changes. None, if the page has nothing `about` that key."""
        if about is not None and not (about and page.shows(str(about[0]))):
            return []
        if self._made_for != (now := (self._rows.edits.settled, self._rows.board.tool)):
            self._made, self._made_for = {}, now
        if page not in self._made:
            self._made[page] = list(page.rows())
        return self._made[page]

    def draw(self, canvas: Canvas, rect: Rect, win: tuple[Move, ...]) -> None:
        """`win` is from a play-test of the level as it stands."""
        room, gap = inset(rect, canvas.px(12), canvas.px(10)), canvas.px(_GAP)
        if len(self._pages) > 1:
            self._draw_tabs(canvas, cut_top(room, canvas.px(36), canvas.px(8)))
        if win and win != self._rows.edits.draft.level.solution:
            keep = partial(self._rows.edits.patch, {("solution",): list(win)})
            action = Action("Keep your win as the solution", keep, "trophy", primary=True)
            button(canvas, cut_top(room, canvas.px(38), canvas.px(8)), action)
        # The selected piece is pinned to the foot, so that the other rows do not jump when it changes.
        pinned, foot = list(piece_rows(self._rows)), room.copy()
        room.h -= sum(canvas.px(row.height) + gap for row in pinned) + (canvas.px(12) if pinned else 0)
        room.w += canvas.px(BAR_ROOM - 8)
        rows = [row for row in self._rows_of(self.page) if row.card in ((), self._rows.open_card)]
        height = sum(canvas.px(row.height) + gap for row in rows)
        with self._scrollers[self.page].showing(canvas, room, height) as content:
            self._places, self._drawn_for = self._draw_rows(canvas, content, rows), self._rows.to_reveal
        if pinned:
            cut_top(foot, room.h + canvas.px(8))
            canvas.fill(canvas.accent, Rect(rect.x + 1, foot.y, rect.w - 2, canvas.px(2)))
            cut_top(foot, canvas.px(6))
            self._draw_rows(canvas, foot, pinned)

    def _draw_tabs(self, canvas: Canvas, rect: Rect) -> None:
        for page, place in zip(self._pages, columns(rect, len(self._pages), canvas.px(_GAP)), strict=True):
            turn = partial(self._turn_to, page)
            button(canvas, place, Action(page.title, turn, selected=page is self.page, shortcut=page.title[0].lower()))
            for problem in self._problems.all:
                if _at_fault(self._rows_of(page, problem.key_path), problem.key_path):
                    canvas.disc(inset(place, canvas.px(3)).topright, canvas.px(6), problem.colour, border=theme.INK)
                    break

    def _draw_rows(self, canvas: Canvas, room: Rect, rows: Sequence[Row]) -> list[tuple[Row, Rect]]:
        faults = {id(row): p.colour for p in reversed(self._problems.all) for row in self._blamed(rows, p.key_path)}
        places = []
        for row in rows:
            rect = cut_top(room, canvas.px(row.height), canvas.px(_GAP))
            for _ in range(min(row.depth, _DEEPEST)):
                margin = cut_left(rect, canvas.px(_INDENT))
                rule = margin.inflate(0, canvas.px(_GAP)).move_to(w=canvas.px(2))
                canvas.fill(theme.BORDER, rule)
            row.draw(canvas, rect.copy())
            if row.help and (not canvas.scroller or rect.colliderect(canvas.scroller.rect)):
                self._rows.help.offer(rect, row.help, row.key)
            if id(row) in faults:
                canvas.box(rect, None, border=faults[id(row)], width=canvas.px(2))
            places.append((row, rect))
        return places

    def _blamed(self, shown: Sequence[Row], path: KeyPath) -> list[Row]:
        """A closed card takes the blame for a row inside it."""
        cards = {row.card for row in _at_fault(self._rows_of(self.page), path)} - {(), self._rows.open_card}
        return [row for row in shown if row.key in cards] or _at_fault(shown, path)


def _at_fault(rows: Sequence[Row], path: KeyPath) -> list[Row]:
    """Those that show the most of the way to it."""
    near = [(len(way), row) for row in rows for way in (row.path, *row.also) if way and path[: len(way)] == way]
    longest = max((length for length, _ in near), default=0)
    return [row for length, row in near if length == longest]
