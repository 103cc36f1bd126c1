"""A tutorial: one sentence above the board, and one highlighted action, at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, Any, Final

from pygame import Rect

from boardgames.engine.errors import IllegalMove
from boardgames.engine.match import Step
from boardgames.engine.rules import CHANCE, Move
from boardgames.engine.turns import S
from boardgames.engine.tutorial import PANEL_PARTS, Tutorial
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top, inset
from boardgames.ui.match.director import Director
from boardgames.ui.match.game_director import GameDirector
from boardgames.ui.match.pointers import POINTING, draw_ring, draw_route, point_at_button
from boardgames.ui.widgets.buttons import Action, button, leading_icon

if TYPE_CHECKING:
    from boardgames.ui.match.scene import MatchScene

_WORDS: Final = theme.Style("bold", 19)
_BESIDE_WORDS: Final = 244
"""Units of the strip's width that its icon, buttons and margins take."""


class TutorialDirector(Director[S]):
    def __init__(self, scene: "MatchScene[S, Any]", tutorial: Tutorial[S]) -> None:
        super().__init__(scene)
        self.tutorial = tutorial
        self._shown_index = tutorial.index
        """A sentence stays up until the moves that it announced have been seen."""

    @property
    def _is_settled(self) -> bool:
        return self.scene.caught_up and self._shown_index == self.tutorial.index and not self.tutorial.is_over

    @property
    def awaits_action(self) -> bool:
        """Otherwise the step waits for Next."""
        if self.tutorial.is_over or not self.tutorial.awaited:
            return False
        seat = self.match.to_move
        return self.scene.waits_for_chance() if seat == CHANCE else self.match.is_human(seat)

    def update(self, seconds: float) -> None:
        tutorial, scene = self.tutorial, self.scene
        if not tutorial.is_over and tutorial.lesson.play and not tutorial.awaited:
            self._finish_step()
        if scene.caught_up and self._shown_index != tutorial.index:
            if tutorial.is_over:
                scene.hand_over(GameDirector(scene))
            else:
                self._shown_index = tutorial.index
                scene.app.redraw()

    def _finish_step(self) -> None:
        self.scene.refusal = ""
        self.scene.present(self.session.keep(self.tutorial.finish_step()))

    def _next(self) -> None:
        self.scene.drag.cancel()
        self._finish_step()

    def play(self, moves: Sequence[Move]) -> None:
        self.match.check(moves[0])  # The rules' own objection teaches more than the tutorial's.
        self._insist(not self.tutorial.is_over and self.tutorial.allows(moves))
        super().play(moves)

    def play_chance(self) -> Step[S]:
        self._insist(self.awaits_action)
        return self.session.play(self.tutorial.awaited[0])

    def _insist(self, is_on_script: bool) -> None:
        if not is_on_script:
            raise IllegalMove("for now, do just what the yellow box says" if self.awaits_action else "press Next first")

    def actions(self) -> Sequence[Action]:
        """The game's main button is dark while the step needs Next or a drag."""
        is_due = self.awaits_action and all(len(route) == 1 for route in self.routes())
        return [
            replace(action, enabled=False) if action.primary and not is_due else action for action in super().actions()
        ]

    def advice(self) -> str:
        if not self._is_settled:
            return ""
        if not self.awaits_action:
            return self.scene.ending() or "Press Next, or Enter, to go on."
        if label := self.tutorial.lesson.button:
            return f"Press {label}."
        if any(len(route) > 1 for route in self.routes()):
            return "Follow the yellow arrow: drag, click its ends, or use the arrows and Enter."
        return self.scene.prompt()

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        """As high as the longest sentence needs, so that the board never shifts from step to step."""
        width = area.w - canvas.px(_BESIDE_WORDS)
        words = max(canvas.text_height(lesson.say, width, _WORDS) for lesson in self.tutorial.lessons)
        height = min(max(words, canvas.px(52)) + canvas.px(22), area.h // 4)
        self.strip = cut_top(area, height, canvas.px(theme.GAP))

    def draw(self, canvas: Canvas) -> None:
        self._draw_strip(canvas, self.strip)
        if self._is_settled:
            self._highlight(canvas)

    def _draw_strip(self, canvas: Canvas, strip: Rect) -> None:
        lessons, gap = self.tutorial.lessons, canvas.px(theme.GAP)
        canvas.box(strip, theme.PANEL, canvas.px(theme.RADIUS), border=POINTING, width=canvas.px(2))
        room = inset(strip, canvas.px(14), canvas.px(7))
        canvas.bar(cut_bottom(room, canvas.px(4), canvas.px(3)), (self._shown_index + 1) / len(lessons), POINTING)
        leading_icon(canvas, room, "hint", POINTING, size=26, gap=10)
        buttons = inset(cut_right(room, canvas.px(168), gap), 0, (room.h - canvas.px(42)) // 2)
        skip = partial(self.scene.app.navigator.skip_tutorial, self.scene)
        tip = "Leave the tutorial, and start a game"
        skip_rect = cut_right(buttons, canvas.px(62), gap)
        is_due = self._is_settled and not self.awaits_action
        label = "Finish" if self._shown_index == len(lessons) - 1 else "Next"
        button(canvas, buttons, Action(label, self._next, enabled=is_due, primary=True, default=True, key="Next"))
        button(canvas, skip_rect, Action("Skip", skip, tip=tip, key="Skip tutorial"))
        canvas.paragraph(lessons[self._shown_index].say, room, _WORDS, middle=True)

    def _highlight(self, canvas: Canvas) -> None:
        scene, lesson = self.scene, self.tutorial.lesson
        for name in lesson.look:
            if name in PANEL_PARTS:
                draw_ring(canvas, getattr(scene.panel, name))
            else:
                first, *others = map(scene.rect_of, scene.teacher.spots_named(name))
                draw_ring(canvas, first.unionall(others))
        if lesson.button:
            point_at_button(canvas, lesson.button)
        if not self.awaits_action:
            return
        routes = self.routes()
        for index, route in reversed(list(enumerate(routes))):
            draw_route(canvas, [scene.rect_of(spot) for spot in route], is_next=index == 0)
        if not routes and not lesson.button and (action := scene.main_action()):
            point_at_button(canvas, action.label)

    def routes(self) -> list[Sequence[Any]]:
        """The spots of each drag that the step still needs. Empty if it needs a button next."""
        scene = self.scene
        if self.match.to_move == CHANCE:
            return []
        first, *later = self.tutorial.awaited
        routes = list(scene.arrows_of(scene.view, first))
        if routes and later:
            steps = takewhile(
                lambda step: step.seat == scene.viewer, scene.teacher.foresee(scene.view, [first, *later])
            )
            return [route for step in steps for route in scene.arrows_of(step.before, step.move)]
        return routes[:1]
