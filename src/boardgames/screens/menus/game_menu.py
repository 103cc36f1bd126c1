"""What a game's card opens: its campaign, its levels, and a quick game, which is set up as it was last time."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final, NamedTuple

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import UserError
from boardgames.engine.level import Level
from boardgames.screens.library.setup import is_new_to, options_of, start_level, start_tutorial, usual_level
from boardgames.screens.library.setup_form import SetupForm
from boardgames.screens.library.thumbnails import card_of
from boardgames.screens.menus.controls import ControlsPage
from boardgames.ui.controls import Control
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button, leading_icon, tile
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_GAP, _HEADER, _WAY, _HEADING, _FOOTER, _PROBLEM = 6, 76, 68, 32, 50, 100
_BETWEEN: Final = 108
"""The margins and the gaps, in units."""


class _Way(NamedTuple):
    """A way to play other than the quick game."""

    title: str
    icon: str
    words: str
    go: Callable[[], object]
    is_advised: bool = False


class GameMenu(Overlay):
    def __init__(self, game: GameInfo, *, with_a_friend: bool = False) -> None:
        super().__init__()
        self.game, self._with_a_friend = game, with_a_friend
        self.music_of = game.id
        self.problem = ""
        """Why there can be no quick game. The levels and the campaign are still there."""
        self._level: Level | None = None
        self._scroller = Scroller()

    def enter(self) -> None:
        store, self.accent = self.app.store, self.game.accent
        self.form = SetupForm(self.app, self.game)
        self.campaign = store.campaigns.current(self.game.id)
        self._ways = list(self._other_ways())
        try:
            self._file, level = usual_level(store, self.game, for_friends=self._with_a_friend)
            self._options, self._level = options_of(store, self.game, level), level
        except UserError as error:
            self.problem = str(error)
        if self._level and self._with_a_friend:
            self.form.seat_a_friend(self._level)

    def _other_ways(self) -> Iterator[_Way]:
        app, game = self.app, self.game
        if is_new_to(app.store, game):
            yield _Way("Tutorial", "hint", "New here? Learn it in minutes", partial(start_tutorial, app, game), True)
        if entry := self.campaign:
            words = f"{entry.found.name} · {entry.standing}" if entry.progress.played else entry.found.name
            yield _Way("Campaign", "map", words, partial(app.navigator.campaign, game.id))
        yield _Way("Levels", "levels", "Choose one, or make your own", self._open_levels)

    def layout(self, canvas: Canvas) -> None:
        """With room for a full table, so that nothing moves as seats are added."""
        level = self._level
        form = self.form.height_when_full(level, self._options, _GAP, is_wide=canvas.wide) if level else _PROBLEM
        self._ways_height = _WAY if canvas.wide else len(self._ways) * (_WAY + theme.GAP) - theme.GAP
        self.size = (900, _BETWEEN + _HEADER + self._ways_height + _HEADING + form + _FOOTER)
        super().layout(canvas)

    def _leave_for(self, go: Callable[[], object]) -> None:
        self.close()
        go()

    def _start(self) -> None:
        start_level(self.app, self.game, self._file, self.form.setup, with_friends=True)

    def _open_levels(self) -> None:
        from boardgames.screens.library.levels_page import LevelsPage

        self.app.push(LevelsPage(self.game))

    def draw(self, canvas: Canvas) -> None:
        room, gap = self.content.copy(), canvas.px(theme.GAP)
        self._draw_header(canvas, cut_top(room, canvas.px(_HEADER), 2 * gap))
        strip = cut_top(room, canvas.px(self._ways_height), 2 * gap)
        for way, rect in zip(self._ways, (columns if canvas.wide else rows)(strip, len(self._ways), gap), strict=True):
            self._draw_way(canvas, rect, way)
        footer = cut_bottom(room, canvas.px(_FOOTER), canvas.px(12))
        heading = cut_top(room, canvas.px(_HEADING), gap)
        cut_left(heading, canvas.text("Quick game", heading, theme.HEADING).w, canvas.px(14))
        if self._level:
            canvas.text(self._level.name, heading.move(0, canvas.px(2)), theme.LABEL, self.accent)
            self._draw_form(canvas, room, self._level)
        else:
            canvas.paragraph(f"Cannot start this level. {self.problem}", room, colour=theme.BAD)
        start = cut_right(footer, footer.w * 2 // 5, gap)
        width = min(canvas.px(170), (footer.w - gap) // 2)
        button(canvas, cut_left(footer, width, gap), Action("Back", self.close, "back"))
        if self.game.controls:
            keys = Action("Change keys", lambda: self.app.push(ControlsPage()), "gamepad")
            button(canvas, cut_left(footer, width), keys)
        button(canvas, start, self.form.start_action(self._level, "Start", partial(self._leave_for, self._start)))

    def _draw_header(self, canvas: Canvas, room: Rect) -> None:
        picture = cut_left(room, room.h, canvas.px(18))
        canvas.surface.blit(sprites.cover(card_of(self.game), picture.size, canvas.px(9)), picture)
        canvas.text(self.game.title, cut_top(room, canvas.px(46)), theme.TITLE, self.accent)
        canvas.text(self.game.blurb, cut_top(room, canvas.px(26)), colour=theme.MUTED)

    def _draw_way(self, canvas: Canvas, rect: Rect, way: _Way) -> None:
        touch = canvas.declare(Control(way.title, rect, partial(self._leave_for, way.go)))
        tile(canvas, rect, touch, way.is_advised, theme.RAISED)
        room = inset(rect, canvas.px(14), canvas.px(9))
        leading_icon(canvas, room, way.icon, self.accent, size=28, gap=12)
        title, words = rows(room, (6, 5))
        canvas.text(way.title, title, theme.HEADING)
        canvas.text(way.words, words, theme.SMALL, theme.TEXT if way.is_advised else theme.MUTED)

    def _draw_form(self, canvas: Canvas, room: Rect, level: Level) -> None:
        lines, gap = self.form.rows(level, self._options, is_wide=canvas.wide), canvas.px(_GAP)
        room.w += canvas.px(BAR_ROOM)
        with self._scroller.showing(canvas, room, sum(canvas.px(row.height) + gap for row in lines) - gap) as content:
            for row in lines:
                row.draw(canvas, cut_top(content, canvas.px(row.height), gap))
