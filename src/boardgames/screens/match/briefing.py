"""What a level says before its first move: the story, the goals, the par and the author."""

import textwrap
from typing import Any, Final

from boardgames.engine.scenario.scenario import scenario_of
from boardgames.screens.library.achievements import par_words
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top
from boardgames.ui.input import Input, Key
from boardgames.ui.match.goal_board import goals_for
from boardgames.ui.match.stage import Stage
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button, leading_icon
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_WIDTH: Final = 680
_LONGEST_PARAGRAPH: Final = 1900
"""Letters. The canvas draws no more at once."""


class Briefing(Overlay):
    dimming = 0.5

    def __init__(self, stage: Stage[Any, Any], way_on: str) -> None:
        super().__init__()
        self._stage, self._level, self._way_on = stage, stage.client.level, way_on
        lines = self._level.briefing.splitlines()
        self.paragraphs = [part for line in lines for part in textwrap.wrap(line, _LONGEST_PARAGRAPH)]
        self._scroller = Scroller()

    def layout(self, canvas: Canvas) -> None:
        self.size = (_WIDTH, 0)
        super().layout(canvas)
        width, scenario = self.content.w, scenario_of(self._stage.rules)
        self._heights = [canvas.text_height(words, width) + canvas.px(10) for words in self.paragraphs]
        self._goals = goals_for(self._stage, scenario, canvas, width) if scenario else None
        self._height = sum(self._heights) + (self._goals.height + canvas.px(6) if self._goals else 0)
        self.size = (_WIDTH, (186 if self._level.author.strip() else 162) + round(self._height / canvas.unit))
        super().layout(canvas)

    def draw(self, canvas: Canvas) -> None:
        room, gap, level = self.content.copy(), canvas.px(12), self._level
        canvas.text(level.name, cut_top(room, canvas.px(44)), theme.TITLE, self.accent)
        if level.author.strip():
            canvas.text(f"By {level.author}", cut_top(room, canvas.px(24)), theme.SMALL, theme.MUTED)
        cut_top(room, gap)
        footer = cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), gap)
        way_on = Action(self._way_on, self.close, "play", primary=True, default=True)
        button(canvas, cut_right(footer, canvas.px(170), gap), way_on)
        if level.par:
            leading_icon(canvas, footer, "clock", theme.MUTED, size=20, gap=8)
            canvas.text(par_words(level), footer, theme.LABEL, theme.MUTED)
        room.w += canvas.px(BAR_ROOM)
        with self._scroller.showing(canvas, room, self._height) as content:
            for words, height in zip(self.paragraphs, self._heights, strict=True):
                if (place := cut_top(content, height)).colliderect(room):
                    canvas.paragraph(words, place)
            if self._goals:
                self._goals.draw(canvas, content.move(0, canvas.px(6)))

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.name in ("space", "b"):
            self.close()
        else:
            super().handle(event)
