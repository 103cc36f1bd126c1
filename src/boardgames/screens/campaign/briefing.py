"""A page of the story before a mission, with its goals."""

import textwrap
from typing import Any, Final

from pygame import Rect

from boardgames.engine.campaign.journey import PLAYER
from boardgames.engine.scenario.scenario import scenario_of
from boardgames.engine.scenario.standing import GoalLine, Purpose, goal_headings, goal_lines
from boardgames.screens.campaign.launching import launch
from boardgames.screens.campaign.stops import heading
from boardgames.screens.library.achievements import par_words
from boardgames.storage.campaigns.logbook import Logbook
from boardgames.ui.campaign.art import art_of, draw_emblem
from boardgames.ui.campaign.camp import camp_of
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top
from boardgames.ui.match.goal_list import GoalList
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button, button_row
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_WIDTH: Final = 780
_STORY: Final = theme.Style("regular", 20)
_LONGEST_PARAGRAPH: Final = 1900
_MEDALS_ONLY: Final[dict[Purpose, str]] = {"bonus": "For a medal"}


class Briefing(Overlay):
    def __init__(self, logbook: Logbook, mission: Any) -> None:
        """Raises `BadContent`."""
        super().__init__()
        self._logbook, self.mission, journey = logbook, mission, logbook.journey
        match = journey.match(mission, 0)
        self._level, self._emblem = match.level, journey.campaign.emblem_of(mission)
        lines = self._level.briefing.splitlines()
        self.paragraphs = [part for line in lines for part in textwrap.wrap(line, _LONGEST_PARAGRAPH)]
        scenario = scenario_of(match.rules)
        goals = [line for line in goal_lines(scenario, match.state) if line.purpose != "bonus"] if scenario else []
        self._headings = goal_headings(scenario, (), PLAYER) if scenario else _MEDALS_ONLY
        self.goals = goals + [GoalLine("bonus", medal.words, "", False, 0) for medal in journey.medals(mission, match)]
        self._scroller = Scroller()

    def enter(self) -> None:
        super().enter()
        self._camp = camp_of(self.app, self._logbook)

    def _begin(self) -> None:
        self.close()
        launch(self.app, self._logbook, self.mission)

    def layout(self, canvas: Canvas) -> None:
        self.size = (_WIDTH, 0)
        super().layout(canvas)
        self._picture = canvas.px(170 if canvas.wide else 120) if self._emblem else 0
        width = self.content.w - self._picture - canvas.px(22 if self._emblem else 0)
        self._heights = [canvas.text_height(words, width, _STORY) + canvas.px(10) for words in self.paragraphs]
        self._goals = GoalList(canvas, self.goals, self._headings, width) if self.goals else None
        self._height = sum(self._heights) + (self._goals.height + canvas.px(6) if self._goals else 0)
        self.size = (_WIDTH, max(300, 194 + round(self._height / canvas.unit)))
        super().layout(canvas)

    def draw(self, canvas: Canvas) -> None:
        room, journey, camp = self.content.copy(), self._logbook.journey, self._camp.action()
        begin = Action("Begin", self._begin, "play", primary=True, default=True)
        foot = cut_bottom(room, canvas.px(48), canvas.px(16))
        button(canvas, cut_right(foot, foot.w * 2 // 5, canvas.px(theme.GAP)), begin)
        others = [Action("Not yet", self.close, "back"), *([camp] if camp else [])]
        button_row(canvas, foot if camp else cut_left(foot, foot.w * 2 // 5), others)
        if self._emblem:
            picture = cut_left(room, self._picture, canvas.px(22))
            draw_emblem(canvas, art_of(journey.loaded, self._emblem), picture, self.mission.colour or self.accent)
        caption = " · ".join(filter(None, (heading(journey, self.mission), par_words(self._level))))
        canvas.text(caption, cut_top(room, canvas.px(24)), theme.CAPTION, self.accent)
        canvas.text(self._level.name, cut_top(room, canvas.px(46), canvas.px(10)), theme.TITLE)
        self._draw_story(canvas, room)

    def _draw_story(self, canvas: Canvas, room: Rect) -> None:
        room.w += canvas.px(BAR_ROOM)
        with self._scroller.showing(canvas, room, self._height) as content:
            for words, height in zip(self.paragraphs, self._heights, strict=True):
                if (place := cut_top(content, height)).colliderect(room):
                    canvas.paragraph(words, place, _STORY)
            if self._goals:
                self._goals.draw(canvas, content.move(0, canvas.px(6)))
