"""One game's levels as thumbnails, with the set-up beside them."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from boardgames.engine.catalog import Extra, GameInfo, SetupOption
from boardgames.engine.level import Level
from boardgames.screens.library import level_actions
from boardgames.screens.library.achievements import draw_difficulty
from boardgames.screens.library.level_grid import LevelGrid
from boardgames.screens.library.level_list import Listed
from boardgames.screens.library.level_notes import LevelNotes
from boardgames.screens.library.setup import (
    chosen_file,
    options_of,
    start_level,
)
from boardgames.screens.library.setup_form import SetupForm
from boardgames.storage.watch import Watch
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import Action, button, button_row
from boardgames.ui.widgets.menu import more
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller


class LevelsPage(Page):
    def __init__(self, game: GameInfo) -> None:
        super().__init__()
        self.game = game
        self.title = game.title
        self.accent, self.music_of = game.accent, game.id
        self._form_scroller = Scroller()

    def enter(self) -> None:
        self.form = SetupForm(self.app, self.game)
        self._grid = LevelGrid(self.app, self.game)
        self.level_list = self._grid.levels
        self._watch = Watch(partial(self.app.store.library.stamps, self.game.id))
        listed = self.level_list.listed
        first = chosen_file(self.game, [item.file for item in listed], self.form.setup)
        self.chosen = next(item for item in listed if item.file is first)
        self._grid.reveal(self.chosen)

    def resume(self) -> None:
        """Whatever was saved last, here or in a text editor, is what the player wants to see."""
        self.form.refresh()
        changed, listed = self.level_list.refresh(), self.level_list.listed
        as_before = (item for item in listed if item.file.name == self.chosen.file.name)
        self._choose(changed[-1] if changed else next(as_before, listed[0]))
        if changed:
            self._grid.reveal(self.chosen)

    @property
    def busy(self) -> bool:
        return super().busy or self._grid.busy

    def update(self, seconds: float) -> None:
        self._grid.update()
        if self._watch.changed(seconds):
            self.resume()
            self.app.redraw()

    def _choose_or_play(self, item: Listed) -> None:
        self._play() if item is self.chosen and item.level else self._choose(item)

    def _choose(self, item: Listed) -> None:
        self.chosen = self.level_list.read(item)
        self._options: Sequence[SetupOption] = options_of(self.app.store, self.game, item.level) if item.level else ()
        if item.level:
            self.notes = LevelNotes(self.game, item.level, self.app.store.statistics.best_of(item.file))

    def _play(self) -> None:
        start_level(self.app, self.game, self.chosen.file, self.form.setup, with_friends=True)

    def _open_extra(self, extra: Extra) -> None:
        self.app.push(extra.scene.load()(self.game))

    def _open_rules(self) -> None:
        if self.chosen.level:
            self.app.navigator.rules(self.chosen.level, self.chosen.file.path.parent)

    def header_actions(self) -> Sequence[Action]:
        app, game = self.app, self.game
        generate = partial(level_actions.generate_level, app, game)
        folder = partial(level_actions.open_levels_folder, app, game)
        others = [
            *([Action("Generate", generate, "wand", tip="Have a level made for you")] if game.recipes else []),
            Action(
                "Packs", partial(level_actions.open_packs, app), "pack", tip="Import friends' levels, or send yours"
            ),
            Action("Campaigns", partial(app.navigator.campaigns, game.id), "map", tip="Play one, or make your own"),
            Action("Open levels folder", folder, "folder", tip="Your levels, as files"),
        ]
        return [
            *(Action(extra.label, partial(self._open_extra, extra), extra.icon) for extra in game.extras),
            Action("New level", partial(level_actions.edit_level, app, game), "plus"),
            more(app, others, icon_only=self._is_narrow),
        ]

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        self._tiles, self._is_narrow = self.body.copy(), not canvas.wide
        gap = canvas.px(theme.GAP)
        cut = partial(cut_right, size=canvas.px(372)) if canvas.wide else partial(cut_bottom, size=canvas.px(500))
        self._side = cut(self._tiles, gap=gap if canvas.wide else 2 * gap)

    def paint(self, canvas: Canvas) -> None:
        canvas.table()
        canvas.panel(self._side)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._grid.draw(canvas, self._tiles, self._choose_or_play, self.chosen)
        self._draw_setup(canvas, inset(self._side, canvas.px(18), canvas.px(14)))

    def _draw_setup(self, canvas: Canvas, room: Rect) -> None:
        level, path, gap = self.chosen.level, self.chosen.file.path, canvas.px(6)
        heading = cut_top(room, canvas.px(36), gap)
        rules = Action("Rules", self._open_rules, "book", enabled=bool(level), icon_only=True)
        button(canvas, cut_right(heading, heading.h, gap), rules)
        canvas.text(self.chosen.title, heading, theme.HEADING, self.accent)
        buttons = cut_bottom(room, canvas.px(50), canvas.px(theme.GAP))
        own = cut_bottom(room, canvas.px(38), gap) if self.chosen.file.own else None
        if self.chosen.problem:
            mend = partial(level_actions.show, self.app, path)
            button(canvas, cut_bottom(room, canvas.px(40), gap), Action("Open in a text editor", mend, "edit"))
            self.chosen.problem.draw(canvas, cut_top(room, self.chosen.problem.height(canvas, room.w), 2 * gap))
            canvas.paragraph("Mend the file and save it: the list reloads by itself.", room, theme.SMALL, theme.MUTED)
        elif level:
            self._draw_byline(canvas, room, level)
            rows = [] if level.tutorial else self.form.rows(level, self._options)
            room.w += canvas.px(16)
            words = min(canvas.px(130), canvas.text_height(level.description, room.w - canvas.px(16), theme.SMALL))
            notes = self.notes.height(canvas, room.w - canvas.px(BAR_ROOM))
            total = words + 3 * gap + sum(canvas.px(row.height) + gap for row in rows) + notes
            with self._form_scroller.showing(canvas, room, total) as content:
                canvas.paragraph(level.description, cut_top(content, words, 2 * gap), theme.SMALL, theme.MUTED)
                for row in rows:
                    row.draw(canvas, cut_top(content, canvas.px(row.height), gap))
                self.notes.draw(canvas, content.move(0, gap))
        if own:
            delete = partial(level_actions.ask_to_delete, self.app, self.chosen.title, path, self.resume)
            button_row(canvas, own, [Action("Delete", delete, "trash"), level_actions.export_action(self.app, path)])
        edit = Action("Edit", partial(level_actions.edit_level, self.app, self.game, path), "edit")
        button_row(canvas, buttons, [edit, self.form.start_action(level, "Play", self._play)])

    def _draw_byline(self, canvas: Canvas, room: Rect, level: Level) -> None:
        """Takes a line from the top of `room`, if there is a difficulty, an author or a place to tell of."""
        line, file = Rect(room.topleft, (room.w, canvas.px(22))), self.chosen.file
        draw_difficulty(canvas, line, level)
        folders = file.stem.rpartition("/")[0] if file.own else ""
        place = "Replaces the bundled level" if file.replaces_bundled else folders and f"In {folders}"
        words = " · ".join(filter(None, (level.author.strip() and f"By {level.author}", place)))
        if words:
            canvas.text(words, line, theme.SMALL, theme.MUTED)
        if words or line.w < room.w:
            cut_top(room, line.h, canvas.px(theme.GAP))
