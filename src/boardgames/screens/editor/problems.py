"""What is wrong with the level being edited, kept up to date, and the strip that tells of it."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Final, NamedTuple

from pygame import Rect

from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.editing.review import solution_fault, solution_warning
from boardgames.engine.errors import BadContent, KeyPath
from boardgames.engine.wording import capitalised
from boardgames.engine.worker import Job, Worker
from boardgames.storage.levels.level_document import LevelDocument
from boardgames.storage.levels.pictures import check_sprites, missing_pictures
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_right, inset
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.widgets.buttons import Action, button, focus_ring, leading_icon

_PAUSE: Final = 0.4
"""Seconds without an edit before the stored solution is played through."""
_ENTRIES: Final = {"win": "way to win", "lose": "way to lose", "bonus": "medal", "events": "event"}


class Problem(NamedTuple):
    words: str
    cell: str
    key: str
    key_path: KeyPath
    is_error: bool
    """An error stops the level from being played; a warning would only spoil it."""

    @classmethod
    def of(cls, found: BadContent, is_error: bool, tables: Collection[str] = ()) -> "Problem":
        words = found.problem if found.cell else found.words
        match found.key_path:
            case (str(key), int(index), *_) if key in _ENTRIES:
                words = f"{_ENTRIES[key]} {index + 1}: {found.problem}"
            case (str(key), str(kind), *_) if key in tables and not found.cell:
                words = f"{kind if len(kind) > 1 else f'{key} {kind}'}: {found.problem}"
        return cls(f"{capitalised(words)}.", found.cell, found.key, found.key_path, is_error)

    @property
    def colour(self) -> Colour:
        return theme.BAD if self.is_error else theme.GOLD


class Problems:
    def __init__(self, work: LevelDocument) -> None:
        self._work = work
        self._found: list[Problem] = []
        self._about_solution: list[Problem] = []
        self._replaying: tuple[LevelDraft, Job[str]] | None = None
        self._replayed: LevelDraft | None = None
        self._quiet = 0.0
        self._shown = 0

    @property
    def all(self) -> list[Problem]:
        return self._found + self._about_solution

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self._found if problem.is_error]

    def refresh(self) -> None:
        draft = self._work.draft
        errors, tables = list(draft.errors), [table.key for table in draft.kit.tables]
        try:
            check_sprites(draft.level, self._work.folder)
        except BadContent as error:
            errors += error.all
        found = (*missing_pictures(draft.level, self._work.folder), *draft.warnings)
        warnings = [Problem.of(warning, False, tables) for warning in found]
        self._found = [*(Problem.of(error, True, tables) for error in errors), *warnings]
        self._quiet, self._shown = 0.0, 0
        if not (draft.playable and draft.level.solution):
            self._about_solution = []

    def update(self, seconds: float, worker: Callable[[], Worker]) -> bool:
        """Says whether anything changed. The opponent may be a slow bot, hence the worker."""
        draft = self._work.draft
        self._quiet += seconds
        if self._replaying and self._replaying[1].done:
            (self._replayed, job), self._replaying = self._replaying, None
            if self._replayed is draft:
                self._about_solution = [Problem.of(solution_warning(job.result()), False)] if job.result() else []
                return True
        if not self._replaying and self._replayed is not draft and self._quiet > _PAUSE:
            self._replayed = draft
            if draft.playable and draft.level.solution:
                self._replaying = draft, worker().submit(partial(solution_fault, draft.game, draft.playable))
        return False

    def draw(self, canvas: Canvas, rect: Rect, square: str, cure: Callable[[Problem], Action | None]) -> None:
        """The problem on `square`, if it has one, comes first. `cure` gives the button that goes with one."""
        problems, room = self.all, inset(rect, canvas.px(12), canvas.px(4))
        if not problems:
            canvas.box(rect, theme.PANEL, border=theme.BORDER)
            leading_icon(canvas, room, "check", theme.GOOD, size=20, gap=10)
            canvas.text("No problems. Ready to play.", room)
            return
        index = next((at for at, p in enumerate(problems) if square and p.cell == square), self._shown % len(problems))
        problem = problems[index]
        canvas.box(rect, theme.mix(theme.PANEL, problem.colour, 0.12), border=problem.colour)
        leading_icon(canvas, room, "warning", problem.colour, size=22, gap=10)
        if len(problems) > 1:
            onward = Control("Next problem", rect, partial(setattr, self, "_shown", index + 1))
            focus_ring(canvas, rect, canvas.declare(onward))
            canvas.icon("next", cut_right(room, canvas.px(14), canvas.px(4)).center, canvas.px(14), problem.colour)
            counter = cut_right(room, canvas.px(52), canvas.px(4))
            canvas.text(f"{index + 1} of {len(problems)}", counter, theme.CAPTION, problem.colour, "right")
        if action := cure(problem):
            button(canvas, inset(cut_right(room, canvas.px(84), canvas.px(6)), 0, canvas.px(3)), action)
        canvas.paragraph(problem.words, room, theme.SMALL, middle=True)
