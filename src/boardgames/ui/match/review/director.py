"""A replay with the coach: the graph is its scrubber, and each moment shows the better moves one at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final

from pygame import Rect, Vector2

from boardgames.engine.coach.findings import MOMENTS, Moment, Review, percent
from boardgames.engine.level import Level
from boardgames.engine.replay_cursor import ReplayCursor
from boardgames.engine.rules import Move, Seat, Step
from boardgames.engine.teacher import Teacher
from boardgames.engine.worker import Job
from boardgames.ui.audio import sounds
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.input import Input, Key
from boardgames.ui.match.hint import in_words
from boardgames.ui.match.panel import Panel
from boardgames.ui.match.parts import Parts
from boardgames.ui.match.pointers import draw_ring, draw_route
from boardgames.ui.match.replay_director import ReplayDirector
from boardgames.ui.match.review.graph import Graph, colour_of, draw_badge
from boardgames.ui.widgets.buttons import Action, button, button_row, focus_ring, tile

_HEIGHT: Final = 178
_ROW: Final = 34


def can_review(level: Level) -> bool:
    """A tutorial's moves were not the player's choice, and a puzzle's review would be its solution."""
    return not (level.tutorial or level.is_puzzle)


class ReviewDirector(ReplayDirector):
    def __init__(
        self,
        parts: Parts,
        teacher: Teacher[Any],
        job: Job[Review],
        seats: Sequence[Seat],
        cursor: ReplayCursor[Any],
        show: Callable[[int, Seat, Sequence[Move]], None],
        take_over: Callable[[], None],
        same_seed: Callable[[], None],
    ) -> None:
        super().__init__(parts.controller, cursor.length, cursor.round_starts, take_over, same_seed)
        self._card, self._teacher, self._job, self._show = parts.card, teacher, job, show
        self.review: Review | None = None
        self.moment: Moment | None = None
        self._seat, self._progress = seats[0], 0.0
        self._is_better = True
        self._done = 0
        """How many of the moment's moves the board has been wound past."""

    @property
    def position(self) -> int:
        return self.moment.index if self.moment else super().position

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.review and self._job.done and not self.client.pending:
            self.review = self._job.result()
            self.stage.sound(sounds.YOUR_TURN)
            self.stage.redraw()
            if self.review.moments and (self.playing or self.position == self.length):  # Not while they look round.
                self.choose(self.review.moments[0])
        elif self._progress != (progress := self._job.progress or 0.0):
            self._progress = progress
            self.stage.redraw()

    def leave(self) -> None:
        self._job.cancel()

    # Moments.

    def choose(self, moment: Moment, is_better: bool = True, done: int = 0) -> None:
        self.playing, self._winding, self.moment, self._seat = False, None, moment, moment.seat
        self._is_better, self._done = is_better and bool(moment.better), done
        if not moment.better:
            self._show(moment.end, moment.seat, ())
        else:
            self._show(moment.index, moment.seat, self._line[:done])
        self.stage.viewport.fit()

    @property
    def _line(self) -> Sequence[Move]:
        """The moves to point out. Bad luck has none."""
        if not (self.moment and self.moment.better):
            return ()
        return self.moment.better if self._is_better else self.moment.played

    def _next_step(self) -> Step[Any] | None:
        if not (self.moment and self._line) or len(self.client.steps) != self.moment.index + self._done:
            return None
        return self._teacher.foresee(self.client.view, [self._line[self._done]])[0]

    def seek(self, position: int, then: Callable[[], object] | None = None) -> None:
        self.moment = None
        super().seek(position, then)

    def _step(self, way: int) -> None:
        if self.moment and len(self._line) > 1:
            self.choose(self.moment, self._is_better, (self._done + way) % len(self._line))
        else:
            super()._step(way)

    def _play_or_pause(self) -> None:
        if self.moment:
            self.seek(self.position)
        super()._play_or_pause()

    def _try_again(self) -> None:
        self.seek(self.position, then=self._take_over)

    def advice(self) -> str:
        if step := self._next_step():
            count = f", {self._done + 1} of {len(self._line)}" * (len(self._line) > 1)
            return f"{'Better' if self._is_better else 'Played'}{count}: {in_words(self._card, self._teacher, step)}"
        return self.stage.ending() or f"Drag along the {'graph' if self.review else 'bar'} to go through the game."

    def actions(self) -> Sequence[Action]:
        is_open, tip = bool(self.moment or self.client.to_move is not None), "Play on from here, as a new game"
        return [Action("Try again from here", self._try_again, "restart", primary=True, enabled=is_open, tip=tip)]

    def shortcuts(self) -> dict[str, str]:
        return super().shortcuts() | {"1, 2, 3": "The moments that mattered. Left and Right go through their moves."}

    def handle(self, event: Input) -> bool:
        for number, moment in enumerate(self.review.moments if self.review else (), start=1):
            if isinstance(event, Key) and event.name == str(number) and not event.ctrl:
                self.choose(moment)
                return True
        return super().handle(event)

    # Drawing.

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self.strip = cut_bottom(area, canvas.px(_HEIGHT), canvas.px(theme.GAP))

    def draw(self, canvas: Canvas, panel: Panel) -> None:
        self._point_out(canvas)
        super().draw(canvas, panel)

    def _point_out(self, canvas: Canvas) -> None:
        """One arrow. A move of several drags gets a ring where each ends, since their arrows would tangle."""
        if not (step := self._next_step()):
            return
        controller = self.controller
        routes = [
            [controller.rect_of(spot) for spot in route] for route in controller.arrows_of(step.before, step.move)
        ]
        with self.stage.viewport.clipping(canvas):
            if len(routes) == 1:
                draw_route(canvas, routes[0], is_attack=self._teacher.is_attack(step))
            else:
                for route in routes:
                    draw_ring(canvas, route[-1])

    def _draw_bar(self, canvas: Canvas, room: Rect) -> None:
        gap, row = canvas.px(theme.GAP), canvas.px(_ROW)
        left, right = columns(room, (4, 5), canvas.px(14))
        buttons = cut_bottom(left, row, gap)
        for action in self._transport():
            button(canvas, cut_left(buttons, row, canvas.px(4)), replace(action, primary=False))
        if not self.review:
            self._draw_scrubber(canvas, centred((left.w, canvas.px(48)), left.center))
            self._draw_progress(canvas, right)
            return
        canvas.text(f"Move {self.position} of {self.length}", buttons, theme.CAPTION, theme.MUTED, "right")
        self._draw_graph(canvas, left, self.review)
        if moments := self.review.moments:
            for moment, place in zip(moments, columns(cut_top(right, row, gap), MOMENTS, canvas.px(5)), strict=False):
                self._draw_tab(canvas, place, moment)
        if self.moment and self.moment.better:
            self._draw_switch(canvas, cut_bottom(right, row, canvas.px(4)), self.moment)
        words = self.moment.why if self.moment else self.review.summary
        canvas.paragraph(words, right, theme.SMALL, align="left" if self.moment else "centre", middle=True)

    def _draw_progress(self, canvas: Canvas, room: Rect) -> None:
        room = centred((room.w - canvas.px(40), canvas.px(48)), room.center)
        canvas.text(
            "Looking over the game...", cut_top(room, canvas.px(26), canvas.px(12)), theme.LABEL, align="centre"
        )
        canvas.bar(room, self._progress, canvas.accent, theme.RAISED)

    def _draw_graph(self, canvas: Canvas, room: Rect, review: Review) -> None:
        seat, caption = self._seat, cut_top(room, canvas.px(18), canvas.px(4))
        whose = "Your" if self.client.people == [seat] else f"{self.stage.seat_name(seat)}'s"
        chance = percent(review.chances_at(self.position)[seat - 1])
        canvas.text(chance, cut_right(caption, canvas.px(48)), theme.CAPTION, align="right")
        canvas.text(f"{whose} chance of winning", caption, theme.CAPTION, theme.MUTED)
        graph = Graph(review, seat, inset(room, canvas.px(11), canvas.px(10)))
        touch = canvas.declare(Control("Position", room, slide=lambda pos: self.seek(graph.index_at(pos[0]))))
        canvas.box(room, theme.WELL)
        focus_ring(canvas, room, touch)
        x = graph.x_of(self.position)
        canvas.line((x, room.top + canvas.px(3)), (x, room.bottom - canvas.px(3)), canvas.accent, canvas.px(2))
        graph.draw(canvas, self.client.game.colour_of(seat))
        for moment in graph.marked:
            centre, radius = graph.point(moment.end), canvas.px(10 if moment is self.moment else 8)
            place, label = centred((radius * 2, radius * 2), centre), self._title(moment)
            key = "mark", moment.index, bool(moment.better)
            canvas.declare(Control(label, place, partial(self.choose, moment), key, tabbable=False, tip=label))
            draw_badge(canvas, centre, radius, moment)

    def _draw_tab(self, canvas: Canvas, rect: Rect, moment: Moment) -> None:
        key = "moment", moment.index, bool(moment.better)
        touch = canvas.declare(Control(self._title(moment), rect, partial(self.choose, moment), key))
        tile(canvas, rect, touch, moment is self.moment)
        room = inset(rect, canvas.px(8), 0)
        draw_badge(canvas, Vector2(cut_left(room, canvas.px(18), canvas.px(5)).center), canvas.px(9), moment)
        canvas.text(self._title(moment), room, theme.CAPTION, colour_of(moment))

    def _title(self, moment: Moment) -> str:
        kind = "Mistake" if moment.better else "Bad luck"
        who = kind if self.client.people == [moment.seat] else self.stage.seat_name(moment.seat)
        return f"{who} −{percent(moment.loss)}" if moment.loss > 0.005 else who

    def _draw_switch(self, canvas: Canvas, rect: Rect, moment: Moment) -> None:
        onward = Action("Next move", partial(self._step, 1), "next", enabled=len(self._line) > 1)
        played = Action("Played", partial(self.choose, moment, False), selected=not self._is_better)
        button_row(
            canvas, rect, [played, Action("Better", partial(self.choose, moment), selected=self._is_better), onward]
        )
