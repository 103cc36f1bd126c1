"""A level's goals and their progress, always on view beside the board."""

from collections.abc import Callable
from typing import Any, Final

from pygame import Rect

from boardgames.engine.bitboards import cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.scenario.scenario import Scenario
from boardgames.engine.scenario.standing import GoalLine, goal_headings, goal_lines
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.match.goal_list import GoalList
from boardgames.ui.match.scenario_marks import PURPOSE_LOOKS
from boardgames.ui.match.session import MoreGoals
from boardgames.ui.match.stage import Stage
from boardgames.ui.widgets.buttons import focus_ring
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_PADDING: Final = 12


def goals_for(
    stage: Stage[Any, Any],
    scenario: Scenario[Any],
    canvas: Canvas,
    width: int,
    side_by_side: bool = False,
    more: MoreGoals | None = None,
) -> GoalList:
    """Of the position in the picture, worded for whoever is at the screen."""
    seat = stage.own_seat
    headings = goal_headings(scenario, [stage.seat_name(1), stage.seat_name(2)], seat)
    lines = [*goal_lines(scenario, stage.shown, seat or 1), *(more(stage.client.rules, stage.shown) if more else ())]
    return GoalList(canvas, lines, headings, width, side_by_side)


class GoalBoard:
    def __init__(self, stage: Stage[Any, Any], scenario: Scenario[Any], more: MoreGoals | None = None) -> None:
        self._stage, self._scenario, self._more = stage, scenario, more
        self._scroller = Scroller()
        self._listed_for: object = None
        self.pointed_at: GoalLine | None = None

    def height(self, canvas: Canvas, width: int, side_by_side: bool) -> int:
        """What it needs for the position in the picture."""
        stage = self._stage
        if (wanted := (stage.shown, width, side_by_side, stage.settings, canvas.unit)) != self._listed_for:
            words = width - canvas.px(_PADDING + 3) - canvas.px(BAR_ROOM)
            self._listed_for, self._list = (
                wanted,
                goals_for(stage, self._scenario, canvas, words, side_by_side, self._more),
            )
        return self._list.height + 2 * canvas.px(_PADDING)

    def draw(self, canvas: Canvas, rect: Rect, side_by_side: bool) -> None:
        """It scrolls if `rect` is less than its `height`."""
        self.height(canvas, rect.w, side_by_side)
        canvas.box(rect, theme.PANEL, canvas.px(theme.RADIUS), border=theme.BORDER)
        room, self.pointed_at = inset(rect, canvas.px(_PADDING)), None
        room.w = rect.w - canvas.px(_PADDING + 3)
        with self._scroller.showing(canvas, room, self._list.height) as content:
            for index, (line, place) in enumerate(self._list.places(content)):
                around = inset(place, -canvas.px(2))
                touch = canvas.declare(Control(line.words, around, key=("Goal", index)))
                if touch.hover > 0.5:
                    self.pointed_at = line
                    canvas.box(around, theme.RAISED, canvas.px(5))
                focus_ring(canvas, place, touch, 3)
            canvas.keep_in(content, self._list.draw)
        scrollers = canvas.controls.scrollers
        scrollers.insert(0, scrollers.pop())  # Page Up and Down go to the last, which should stay the log.

    def light_up(self, canvas: Canvas, rect_of: Callable[[Cell], Rect]) -> None:
        """The squares and the pieces of the goal that is pointed at."""
        if line := self.pointed_at:
            for cell in cells_of(line.cells):
                draw_mark(canvas, rect_of(cell), "frame", theme.WHITE)
            for cell in cells_of(line.cells | line.pieces):
                draw_mark(canvas, rect_of(cell), "corners", PURPOSE_LOOKS[line.purpose][1])
