"""Choose one of these: a prize, a promotion, a card to remove."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect

from boardgames.engine.campaign.journey import Choice, Option
from boardgames.ui.audio import sounds
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_top, inset, tiles
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.widgets.buttons import Action, button, tile
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_LARGE, _SMALL = (290, 400), (188, 244)
"""A tile's size, among a few and among many."""


class ChoosingPage(Page):
    """A tile is picked and then confirmed, since there is no taking it back. It closes before it calls `take`."""

    def __init__(
        self,
        choice: Choice,
        draw_option: Callable[[Canvas, Rect, Option], None],
        take: Callable[[str], object],
        accent: Colour,
    ) -> None:
        super().__init__()
        self.choice, self.title, self.accent = choice, choice.title, accent
        self.picked: Option | None = None
        self._draw_option, self._take = draw_option, take
        self._scroller = Scroller()

    def _press(self, option: Option) -> None:
        if option is self.picked:
            self._confirm(option.key)
        self.picked = option

    def _confirm(self, key: str) -> None:
        self.sound(sounds.GAIN)
        self.close()
        self._take(key)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        room, gap, picked = self.body.copy(), canvas.px(14), self.picked
        if self.choice.words:
            words = cut_top(room, min(canvas.px(90), canvas.text_height(self.choice.words, room.w)), gap)
            canvas.paragraph(self.choice.words, words, colour=theme.MUTED, align="centre")
        label, key = (f"Choose {picked.title}", picked.key) if picked else ("Pick one", "")
        take = partial(self._confirm, key)
        choose = Action(label, take, "check", enabled=bool(picked), primary=True, default=True, key="Choose")
        foot = cut_bottom(room, canvas.px(48), gap)
        foot = centred((min(foot.w, canvas.px(620 if self.choice.otherwise else 450)), foot.h), foot.center)
        if self.choice.otherwise:
            decline = Action(self.choice.otherwise, partial(self._confirm, ""))
            button(canvas, cut_left(foot, foot.w * 2 // 5, canvas.px(theme.GAP)), decline)
        button(canvas, foot, choose)
        self._draw_tiles(canvas, room, gap)

    def _draw_tiles(self, canvas: Canvas, room: Rect, gap: int) -> None:
        options = self.choice.options
        width, height = map(canvas.px, _LARGE if len(options) <= 4 else _SMALL)
        if len(options) > 4 and (share := (room.w - canvas.px(BAR_ROOM) + gap) // len(options) - gap) > width:
            width, height = share, height * share // width  # One row, as large as it fits.
        per_row = max(1, min(len(options), (room.w - canvas.px(BAR_ROOM) + gap) // (width + gap)))
        height = min(height, room.h)
        total = math.ceil(len(options) / per_row) * (height + gap) - gap
        with self._scroller.showing(canvas, room, max(total, room.h)) as sheet:
            grid = centred((per_row * (width + gap) - gap, total), (room.centerx, sheet.centery))
            for option, rect in zip(options, tiles(grid, len(options), per_row, height, gap), strict=True):
                control = Control(option.title, rect, partial(self._press, option), key=("option", option.key))
                tile(canvas, rect, canvas.declare(control), option is self.picked, theme.PANEL)
                if rect.colliderect(room):
                    self._draw_option(canvas, inset(rect, canvas.px(2)), option)
