"""The level generator's screen."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Final

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.engine.editing.fields import Field, labelled
from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.errors import BadContent
from boardgames.engine.recipes import Generated, Progress
from boardgames.engine.rng import fresh_seed
from boardgames.engine.worker import Job, Worker
from boardgames.screens.editor.saving import Saver
from boardgames.screens.editor.scene import Editor
from boardgames.screens.library.setup import players_for, remembered
from boardgames.screens.library.thumbnails import Thumbnails
from boardgames.storage.levels.level_document import LevelDocument
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import Action, button_row
from boardgames.ui.widgets.form import ROW_HEIGHT, Form
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_SEEDS: Final = range(1_000_000_000)


class GeneratePage(Page):
    def __init__(self, game: GameInfo) -> None:
        super().__init__()
        assert game.recipes
        self.game = game
        self.title = f"Generate a level of {game.title}"
        self.accent = game.accent
        self.recipes = game.recipes.load()
        self.recipe = self.recipes[0]
        self.choices = {key: value for recipe in self.recipes for key, value in recipe.defaults().items()}
        self.seed = fresh_seed()
        self.made: Generated | None = None
        self.job: Job[Generated] | None = None
        self._asked: object = None
        """The recipe, choices and seed of the level that is shown or on its way."""
        self._progress = Progress(0, "")
        self._worker = Worker()
        self._form, self._scroller, self._thumbnails = Form(self.controls), Scroller(), Thumbnails(game)

    def enter(self) -> None:
        self._generate()

    def leave(self) -> None:
        self._worker.close()

    # Generating.

    def _chosen(self) -> dict[str, Any]:
        return {key: self.choices[key] for key in self.recipe.defaults()}

    @property
    def _is_as_asked(self) -> bool:
        return self._asked == (self.recipe, self._chosen(), self.seed)

    def _generate(self) -> None:
        """Asking again for the very same would be no use, so that takes a new seed."""
        if self._is_as_asked:
            self.seed = fresh_seed()
        self._asked, self._progress = (self.recipe, self._chosen(), self.seed), Progress(0, "Starting")
        self.job = self._worker.submit(partial(self.recipe.make, self.seed, self._chosen()))

    def _cancel(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = self._asked = None

    def update(self, seconds: float) -> None:
        job = self.job
        if job and job.done:
            self.job, self.made = None, job.result()
            self._level = self.app.store.catalog.read_level(self.made.data)
            self._saver = Saver(self.app, self._workpiece())
            self.app.redraw()
        elif job and job.progress and job.progress is not self._progress:
            self._progress = job.progress
            self.app.redraw()
        if self._form.update(seconds):
            self.app.redraw()
        if self.made:
            self._saver.update()

    # Using the result.

    def _workpiece(self) -> LevelDocument:
        assert self.made
        work = LevelDocument(self.app.store.library, LevelDraft.read(self.game, self.made.data))
        work.count_as_unsaved()
        return work

    def _play(self) -> None:
        self.app.navigator.start(
            self._level, players_for(self.game, self._level, remembered(self.app.store, self.game))
        )

    def _edit(self) -> None:
        path = self._saver.work.path
        try:
            work = LevelDocument.open(self.app.store.library, path) if path else self._workpiece()
        except BadContent:
            work = self._workpiece()
        self.app.push(Editor(work))

    # Drawing.

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        self._result, gap = self.body.copy(), canvas.px(theme.MARGIN)
        cut = partial(cut_right, size=canvas.px(400)) if canvas.wide else partial(cut_bottom, size=canvas.px(484))
        self._side = cut(self._result, gap=gap)

    def paint(self, canvas: Canvas) -> None:
        canvas.table()
        canvas.panel(self._result)
        canvas.panel(self._side)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_form(canvas, inset(self._side, canvas.px(16)))
        self._draw_result(canvas, inset(self._result, canvas.px(16)))

    def _fields(self) -> Iterator[Field[None]]:
        if len(self.recipes) > 1:
            labels = {recipe: recipe.label for recipe in self.recipes}
            yield Field("Method", self.recipe, labels, partial(setattr, self, "recipe"))
        for part in self.recipe.ingredients:
            values = part.values if isinstance(part.values, range) else labelled(*part.values)
            yield Field(part.label, self.choices[part.key], values, partial(self.choices.__setitem__, part.key))
        yield Field("Seed", self.seed, _SEEDS, partial(setattr, self, "seed"))

    def _draw_form(self, canvas: Canvas, room: Rect) -> None:
        gap, height, objection = canvas.px(5), canvas.px(ROW_HEIGHT), self.recipe.objection(self._chosen())
        footer = cut_bottom(room, canvas.px(48), gap)
        note = f"{objection.capitalize()}." if objection else "The same seed and choices always give the same level."
        colour = theme.BAD if objection else theme.MUTED
        canvas.paragraph(note, cut_bottom(room, canvas.px(42), gap), theme.SMALL, colour, "centre", middle=True)
        fields = list(self._fields())
        room.w += canvas.px(BAR_ROOM - 4)
        with self._scroller.showing(canvas, room, len(fields) * (height + gap) - gap) as content:
            for field in fields:
                self._form.row(canvas, cut_top(content, height, gap), field, lambda _: None)
        label, is_due = "Generate another" if self._is_as_asked else "Generate", not self._is_as_asked
        generate = Action(
            label, self._generate, "wand", enabled=not objection, primary=is_due, default=is_due, key="go"
        )
        button_row(canvas, footer, [Action("Cancel", self._cancel, "close", key="go") if self.job else generate])

    def _draw_result(self, canvas: Canvas, room: Rect) -> None:
        gap, is_ready = canvas.px(theme.GAP), self.made is not None and self.job is None
        is_saved = is_ready and self._saver.work.path is not None
        actions = [
            Action(
                "Saved" if is_saved else "Save", lambda: self._saver.save(), "save", enabled=is_ready and not is_saved
            ),
            Action("Edit", self._edit, "edit", enabled=is_ready),
            Action("Play", self._play, "play", primary=self._is_as_asked, default=True, enabled=is_ready),
        ]
        button_row(canvas, cut_bottom(room, canvas.px(48), gap), actions)
        remark, name = cut_bottom(room, canvas.px(42), gap // 2), cut_bottom(room, canvas.px(32), gap // 2)
        if self.made:
            self._thumbnails.draw(canvas, room, "made", self._level, None)
        if self.made and is_ready:
            canvas.text(self._level.name, name, theme.HEADING, self.accent, "centre")
            canvas.paragraph(self.made.remark or self._level.description, remark, theme.SMALL, align="centre")
            return
        canvas.box(room, theme.WELL, alpha=0.8)
        middle = centred((room.w * 0.7, canvas.px(150)), room.center)
        emblem = cut_top(middle, canvas.px(72), 2 * gap)
        canvas.icon("wand", emblem.center, emblem.h, self.accent if self.job else theme.DISABLED)
        words = self._progress.words if self.job else "Cancelled"
        canvas.text(words, cut_top(middle, canvas.px(30), gap), theme.LABEL, align="centre")
        if self.job:
            canvas.bar(cut_top(middle, canvas.px(12)), self._progress.share, self.accent, theme.RAISED)
