"""The room that a level's goals and dialogue take from the board, so that neither ever covers it."""

from typing import Any, Final

from pygame import Rect

from boardgames.engine.scenario.scenario import Scenario, scenario_of
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_top
from boardgames.ui.match.dialogue import Dialogue
from boardgames.ui.match.goal_board import GoalBoard
from boardgames.ui.match.parts import Parts
from boardgames.ui.match.session import MoreGoals

_WIDTH: Final = 232
_MOST_STRIP: Final = 220
"""Units for the goals above a board. More than that scrolls."""


class Sidebar:
    """A column to the left of the board where there is more width than height, and otherwise a strip above it."""

    def __init__(self, parts: Parts, scenario: Scenario[Any], more: MoreGoals | None) -> None:
        self._rect_of, self._viewport = parts.controller.rect_of, parts.board.stage.viewport
        self.goals = GoalBoard(parts.board.stage, scenario, more)
        self.dialogue = Dialogue(parts.board.stage, scenario, parts.board.picture_of)
        self._wants_strip = parts.board.fills_width
        self.rect = Rect()

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        """Cuts its room off `area`."""
        gap, self._is_strip = canvas.px(theme.GAP), self._wants_strip or area.w < area.h * 1.1
        width = area.w if self._is_strip else canvas.px(_WIDTH)
        speech = self.dialogue.height(canvas, width, self._is_strip)
        self._for_speech = speech and speech + gap
        if self._is_strip:
            # With a spare line, for when a goal is done or missed.
            goals = self.goals.height(canvas, width, True) + canvas.text_height("Done", width, theme.CAPTION)
            self.rect = cut_top(area, min(goals, canvas.px(_MOST_STRIP)) + self._for_speech, gap)
        else:
            self.rect = cut_left(area, width, gap)

    def draw(self, canvas: Canvas) -> None:
        room = self.rect.copy()
        height = room.h - self._for_speech
        if not self._is_strip:  # A column has no board to keep still, so the goals take what the line leaves.
            line = self.dialogue.line
            speech = self.dialogue.height_for(canvas, line.words, room.w, False) + canvas.px(theme.GAP) if line else 0
            height = min(room.h - speech, self.goals.height(canvas, room.w, False))
        self.goals.draw(canvas, cut_top(room, height, canvas.px(theme.GAP)), self._is_strip)
        self.dialogue.draw(canvas, room, self._is_strip)
        with self._viewport.clipping(canvas):
            self.goals.light_up(canvas, self._rect_of)


def sidebar_for(parts: Parts, more: MoreGoals | None = None) -> Sidebar | None:
    """Only for a level with goals of its own, or something to say."""
    scenario = scenario_of(parts.board.rules)
    if scenario and (scenario.level.has_goals or any(event.say.strip() for event in scenario.level.events)):
        return Sidebar(parts, scenario, more)
    return None
