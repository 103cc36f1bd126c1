"""What Play asks. Everything is as it was last time, so Enter starts."""

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import UserError
from boardgames.engine.level import Level
from boardgames.screens.library.setup import (
    is_new_to,
    options_of,
    start_level,
    start_tutorial,
    usual_level,
)
from boardgames.screens.library.setup_form import SetupForm
from boardgames.screens.library.thumbnails import card_of
from boardgames.screens.menus.controls import ControlsPage
from boardgames.storage.levels.library import LevelFile
from boardgames.ui.app import App
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button, button_row
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_GAP, _HEADER, _FOOTER, _OFFER = 6, 84, 50, 56


def ask_who_plays(app: App, game: GameInfo, *, with_a_friend: bool = False) -> None:
    try:
        file, level = usual_level(app.store, game, for_friends=with_a_friend)
    except UserError as error:
        app.push(Dialog("Cannot start this level", str(error), dismiss="OK"))
    else:
        app.push(page := WhoPlays(game, file, level))
        if with_a_friend:
            page.form.seat_a_friend(level)


class WhoPlays(Overlay):
    def __init__(self, game: GameInfo, file: LevelFile, level: Level) -> None:
        super().__init__()
        self.game, self._file, self._level = game, file, level
        self._scroller = Scroller()

    def enter(self) -> None:
        self.accent = self.game.accent
        self.form = SetupForm(self.app, self.game)
        self._options = options_of(self.app.store, self.game, self._level)
        self._offers_tutorial = is_new_to(self.app.store, self.game)

    def layout(self, canvas: Canvas) -> None:
        """With room for a full table, so that nothing moves as seats are added."""
        rows = self.form.height_when_full(self._level, self._options, _GAP, is_wide=canvas.wide)
        self.size = (900, 76 + _HEADER + rows + _FOOTER + (_OFFER + 12) * self._offers_tutorial)
        super().layout(canvas)

    def _start(self) -> None:
        self.close()
        start_level(self.app, self.game, self._file, self.form.setup, with_friends=True)

    def _start_tutorial(self) -> None:
        self.close()
        start_tutorial(self.app, self.game)

    def _open_levels(self) -> None:
        from boardgames.screens.library.levels_page import LevelsPage

        self.close()
        self.app.push(LevelsPage(self.game))

    def draw(self, canvas: Canvas) -> None:
        room, gap = self.content.copy(), canvas.px(_GAP)
        self._draw_header(canvas, cut_top(room, canvas.px(_HEADER), canvas.px(16)))
        footer = cut_bottom(room, canvas.px(_FOOTER), canvas.px(12))
        offer = cut_bottom(room, canvas.px(_OFFER), canvas.px(12)) if self._offers_tutorial else None
        rows = self.form.rows(self._level, self._options, is_wide=canvas.wide)
        room.w += canvas.px(BAR_ROOM)
        with self._scroller.showing(canvas, room, sum(canvas.px(row.height) + gap for row in rows) - gap) as content:
            for row in rows:
                row.draw(canvas, cut_top(content, canvas.px(row.height), gap))
        if offer:
            self._draw_offer(canvas, offer)
        start = self.form.start_action(self._level, "Start", self._start)
        start_place = cut_right(footer, footer.w * 2 // 5, canvas.px(theme.GAP))
        actions = [Action("Back", self.close, "back"), Action("Another level", self._open_levels, "levels")]
        if self.game.controls:
            actions.append(Action("Change keys", lambda: self.app.push(ControlsPage()), "gamepad"))
        button_row(canvas, footer, actions)
        button(canvas, start_place, start)

    def _draw_header(self, canvas: Canvas, room: Rect) -> None:
        picture = cut_left(room, room.h, canvas.px(18))
        canvas.surface.blit(sprites.cover(card_of(self.game), picture.size, canvas.px(9)), picture)
        canvas.text("Who is playing?", cut_top(room, canvas.px(50)), theme.TITLE)
        canvas.text(f"{self.game.title}: {self._level.name}", cut_top(room, canvas.px(26)), theme.LABEL, self.accent)

    def _draw_offer(self, canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, theme.mix(theme.PANEL, self.accent, 0.16), border=self.accent)
        room = inset(rect, canvas.px(theme.GAP))
        button(canvas, cut_right(room, canvas.px(150)), Action("Tutorial", self._start_tutorial, "hint"))
        words = f"New to {self.game.title}? The tutorial teaches it in a few minutes."
        canvas.paragraph(words, inset(room, canvas.px(theme.GAP), 0), middle=True)
