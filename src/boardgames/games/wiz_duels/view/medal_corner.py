"""A level's bonus goals, under the strip of earlier rounds."""

from pygame import Rect

from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import Duel
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, inset
from boardgames.ui.match.goal_list import GoalList


class MedalCorner:
    def __init__(self, rules: WizDuels) -> None:
        self._rules, self._rect = rules, Rect()

    def arrange(self, canvas: Canvas, column: Rect) -> None:
        """Cuts its room off the foot of `column`: enough for a line of progress under each goal."""
        if lines := [line._replace(progress="0") for line in self._rules.bonus_lines(self._rules.start())]:
            height = GoalList(canvas, lines, {"bonus": "For a medal"}, column.w - canvas.px(20)).height
            self._rect = cut_bottom(column, min(column.h // 2, height + canvas.px(20)), canvas.px(8))
            self._listed_for = -1

    def draw(self, canvas: Canvas, view: Duel) -> None:
        if not self._rules.level.bonus:
            return
        room = inset(self._rect, canvas.px(10))
        if self._listed_for != len(view.history):
            self._listed_for = len(view.history)
            self._list = GoalList(canvas, self._rules.bonus_lines(view), {"bonus": "For a medal"}, room.w)
        canvas.box(self._rect, theme.PANEL, canvas.px(theme.RADIUS), border=theme.BORDER)
        with canvas.clipped(self._rect):
            self._list.draw(canvas, room)
