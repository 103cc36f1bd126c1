"""One game's levels as thumbnails, with the set-up beside them."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Final

from pygame import Rect

from boardgames.engine.catalog import Extra, GameInfo, SetupOption
from boardgames.engine.level import Level
from boardgames.screens.library import level_actions
from boardgames.screens.library.achievements import draw_difficulty, draw_on_thumbnail
from boardgames.screens.library.level_list import LevelList, Listed
from boardgames.screens.library.level_notes import LevelNotes
from boardgames.screens.library.marks import draw_level_mark
from boardgames.screens.library.setup import (
    TUTORIAL_STEM,
    chosen_file,
    options_of,
    start_level,
    start_tutorial,
)
from boardgames.screens.library.setup_form import SetupForm
from boardgames.screens.library.thumbnails import Thumbnails
from boardgames.storage.watch import Watch
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top, inset, tiles
from boardgames.ui.widgets.buttons import Action, button, button_row, focus_ring
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_MOST_LARGE_TILES: Final = 12
"""With more levels the tiles are smaller, so that most are still in view at once."""


class LevelsPage(Page):
    def __init__(self, game: GameInfo) -> None:
        super().__init__()
        self.game = game
        self.title = game.title
        self.accent, self.music_of = game.accent, game.id
        self._thumbnails = Thumbnails(game)
        self._grid_scroller, self._form_scroller = Scroller(), Scroller()

    def enter(self) -> None:
        library = self.app.store.library
        self.form = SetupForm(self.app, self.game)
        self.level_list = LevelList(library, self.game)
        self._watch = Watch(partial(library.stamps, self.game.id))
        self._chosen_name = chosen_file(self.game, [item.file for item in self.level_list.listed], self.form.setup).name
        self._reveals_chosen = True

    def resume(self) -> None:
        """Whatever was saved last, here or in a text editor, is what the player wants to see."""
        self.form.refresh()
        if changed := self.level_list.refresh():
            self._chosen_name, self._reveals_chosen = changed[-1].file.name, True
        listed = self.level_list.listed
        self._choose(next((item for item in listed if item.file.name == self._chosen_name), listed[0]))

    def update(self, seconds: float) -> None:
        if self._watch.changed(seconds):
            self.resume()
            self.app.redraw()
        elif self._reveals_chosen and (tile := self.controls.find(self._chosen_name)):
            self._reveals_chosen = False
            self._grid_scroller.reveal(tile.rect)
            self.app.redraw()

    def _choose(self, item: Listed) -> None:
        item = self.level_list.looked_at(item)
        self.chosen, self._chosen_name = item, item.file.name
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
        extras = [Action(extra.label, partial(self._open_extra, extra), extra.icon) for extra in self.game.extras]
        tutorial = Action("Tutorial", partial(start_tutorial, self.app, self.game), "hint", icon_only=self._is_narrow)
        has_tutorial = any(item.file.stem.lower() == TUTORIAL_STEM for item in self.level_list.listed)
        return [
            Action("Campaigns", partial(self.app.navigator.campaigns, self.game.id), "map", icon_only=self._is_narrow),
            *extras,
            *([tutorial] if has_tutorial else []),
            Action("Rules", self._open_rules, "book", enabled=bool(self.chosen.level), icon_only=self._is_narrow),
        ]

    def _making_actions(self) -> Sequence[Action]:
        generate = Action("Generate", partial(level_actions.generate_level, self.app, self.game), "wand")
        return [
            Action("New level", partial(level_actions.edit_level, self.app, self.game), "plus"),
            *([generate] if self.game.recipes else []),
            Action("Open levels folder", partial(level_actions.open_levels_folder, self.app, self.game), "folder"),
            Action("Packs", partial(level_actions.open_packs, self.app), "pack", tip="Import and export"),
        ]

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        self._grid, self._is_narrow = self.body.copy(), not canvas.wide
        gap = canvas.px(theme.GAP)
        cut = partial(cut_right, size=canvas.px(372)) if canvas.wide else partial(cut_bottom, size=canvas.px(500))
        self._side = cut(self._grid, gap=gap if canvas.wide else 2 * gap)
        self._making = cut_bottom(self._grid, canvas.px(theme.BUTTON_HEIGHT), canvas.px(14))
        self._making.w -= canvas.px(BAR_ROOM)

    def paint(self, canvas: Canvas) -> None:
        canvas.table()
        canvas.panel(self._side)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        listed, gap = self.level_list.listed, canvas.px(12)
        per_row = max(2, self._grid.w // canvas.px(200 if len(listed) <= _MOST_LARGE_TILES else 165))
        height = self._grid.w // per_row + canvas.px(2)
        total = math.ceil(len(listed) / per_row) * (height + gap) - gap
        with self._grid_scroller.showing(canvas, self._grid, total) as content:
            for item, rect in zip(listed, tiles(content, len(listed), per_row, height, gap), strict=True):
                self._draw_tile(canvas, rect, item)
        button_row(canvas, self._making, self._making_actions())
        self._draw_setup(canvas, inset(self._side, canvas.px(18), canvas.px(14)))

    def _draw_tile(self, canvas: Canvas, rect: Rect, item: Listed) -> None:
        item = self.level_list.looked_at(item) if rect.colliderect(self._grid) else item
        is_chosen = item is self.chosen
        activate = self._play if is_chosen and item.level else partial(self._choose, item)
        touch = canvas.declare(Control(item.title, rect, activate, key=item.file.name))
        if not rect.colliderect(self._grid):
            return
        border = self.accent if is_chosen else theme.BORDER if item.level else theme.BAD
        fill = theme.RAISED if is_chosen or touch.hover > 0.5 else theme.PANEL
        canvas.box(rect, fill, canvas.px(12), border=border, width=canvas.px(3 if is_chosen else 1))
        focus_ring(canvas, rect, touch, 12)
        room = inset(rect, canvas.px(7))
        if len(self.level_list.listed) <= _MOST_LARGE_TILES:
            canvas.text(item.title, cut_bottom(room, canvas.px(26), canvas.px(3)), theme.LABEL, align="centre")
        else:  # Room for two lines.
            canvas.paragraph(item.title, cut_bottom(room, canvas.px(40)), theme.CAPTION, align="centre", middle=True)
        if item.last_good:
            self._thumbnails.draw(canvas, room, item.file.path, item.last_good, item.file.path.parent)
        if item.problem:
            canvas.box(room, theme.WELL, alpha=0.55 if item.last_good else 1)
            canvas.icon("warning", room.center, room.h * 0.35, theme.BAD)
        if item.level:
            draw_on_thumbnail(canvas, room, item.level, self.app.store.statistics.best_of(item.file))
        draw_level_mark(canvas, room, self.app.store.statistics.mark_of(item.file))
        if item.file.own or item.file.pack:
            folders = item.file.stem.rpartition("/")[0]
            yours = f"Yours, in {folders}" if folders else "Yours"
            words = "Yours, replaces bundled" if item.file.replaces_bundled else item.file.pack or yours
            tag = Rect(
                room.topleft, (min(room.w, canvas.text_width(words, theme.CAPTION) + canvas.px(14)), canvas.px(22))
            )
            canvas.box(tag, self.accent, canvas.px(7))
            canvas.text(words, tag, theme.CAPTION, theme.INK, "centre")

    def _draw_setup(self, canvas: Canvas, room: Rect) -> None:
        level, gap = self.chosen.level, canvas.px(6)
        canvas.text(self.chosen.title, cut_top(room, canvas.px(34), gap), theme.HEADING, self.accent)
        buttons = cut_bottom(room, canvas.px(50), 2 * gap)
        if self.chosen.problem:
            mend = partial(level_actions.show, self.app, self.chosen.file.path)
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
        path = self.chosen.file.path
        delete = partial(level_actions.ask_to_delete, self.app, self.chosen.title, path, self.resume)
        own = [Action("Delete", delete, "trash", icon_only=True), level_actions.export_action(self.app, path)]
        actions = [
            *(own if self.chosen.file.own else []),
            Action("Edit", partial(level_actions.edit_level, self.app, self.game, path), "edit"),
            self.form.start_action(level, "Play", self._play),
        ]
        button_row(canvas, buttons, actions)

    def _draw_byline(self, canvas: Canvas, room: Rect, level: Level) -> None:
        """Takes a line from the top of `room`, if the level has a difficulty or an author."""
        line = Rect(room.topleft, (room.w, canvas.px(22)))
        draw_difficulty(canvas, line, level)
        if level.author.strip():
            canvas.text(f"By {level.author}", line, theme.SMALL, theme.MUTED)
        if level.author.strip() or line.w < room.w:
            cut_top(room, line.h, canvas.px(theme.GAP))
