"""A tutorial: one sentence above the board, and one highlighted action, at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any, Final

from pygame import Rect

from boardgames.engine.hosting.messages import NextLesson
from boardgames.engine.level import Lesson
from boardgames.engine.rules import CHANCE
from boardgames.engine.teacher import Teacher
from boardgames.engine.tutorial import PANEL_PARTS
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top, inset
from boardgames.ui.match.director import Director
from boardgames.ui.match.panel import Panel
from boardgames.ui.match.parts import Controller
from boardgames.ui.match.pointers import POINTING, draw_ring, draw_route, point_at_button, point_at_main_button
from boardgames.ui.widgets.buttons import Action, button, leading_icon

_WORDS: Final = theme.Style("bold", 19)
_BESIDE_WORDS: Final = 244
"""Units of the strip's width that its icon, buttons and margins take."""


class TutorialDirector(Director):
    """The host keeps to the script. This shows where it has got to."""

    def __init__(self, controller: Controller[Any, Any, Any], teacher: Teacher[Any], skip: Callable[[], None]) -> None:
        super().__init__(controller)
        self._teacher = teacher
        self._skip = skip
        self._lessons = self.client.level.tutorial
        self._shown_index = self.client.status.lesson or 0
        """A sentence stays up until the moves that it announced have been seen."""
        self._practised_at: int | None = None
        self._is_practising = False

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._shown_index]

    @property
    def _is_settled(self) -> bool:
        return self.stage.caught_up and self._shown_index == self.client.status.lesson and not self.client.pending

    @property
    def awaits_action(self) -> bool:
        """Otherwise the step waits for Next."""
        return bool(self.client.status.awaited)

    @property
    def _awaits_practice(self) -> bool:
        return bool(self.lesson.practise) and self._practised_at != self._shown_index

    def update(self, seconds: float) -> None:
        if self._is_practising:  # The game is updated again only once the minigame has closed.
            self._is_practising = False
            self._next()
        index = self.client.status.lesson
        if self.stage.caught_up and self._shown_index != index:
            self.is_done = index is None
            self._shown_index = self._shown_index if index is None else index
            self.stage.redraw()
        if self.awaits_action and self.client.to_move != CHANCE:
            self.controller.pointed_out(self.client.status.awaited[0])

    def _next(self) -> None:
        self.controller.drag.cancel()
        if self._awaits_practice:
            self._practised_at, self._is_practising = self._shown_index, True
            self.controller.practise(self.lesson.practise)
        else:
            self.stage.ask(NextLesson)

    def actions(self) -> Sequence[Action]:
        """The game's main button is dark while the step needs Next or a drag, and plain while it needs a click."""
        routes = self.routes() if self.awaits_action else []
        is_due = self.awaits_action and all(len(route) == 1 for route in routes)
        return [
            replace(action, enabled=action.enabled and is_due, quiet=bool(routes)) if action.primary else action
            for action in super().actions()
        ]

    def advice(self) -> str:
        if not self._is_settled:
            return ""
        if self._awaits_practice:
            return "Press Play, or Enter, to try the minigame."
        if not self.awaits_action:
            return self.stage.ending() or "Press Next, or Enter, to go on."
        if name := self.lesson.button:
            labels = {action.key: action.label for action in self.controller.actions()}
            return f"Press {labels.get(self.lesson.button_key, name)}."
        if any(len(route) > 1 for route in self.routes()):
            return "Follow the yellow arrow: drag, click its ends, or use the arrows and Enter."
        main = next((action for action in self.actions() if action.primary), None)
        if main and self.client.to_move != CHANCE and not self.routes():
            return f"Press {main.label}."  # The game's own prompt would offer moves that the lesson refuses.
        return self.controller.prompt()

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        """As high as the longest sentence needs, so that the board never shifts from step to step."""
        width = area.w - canvas.px(_BESIDE_WORDS)
        words = max(canvas.text_height(lesson.say, width, _WORDS) for lesson in self._lessons)
        height = min(max(words, canvas.px(52)) + canvas.px(22), area.h // 4)
        self.strip = cut_top(area, height, canvas.px(theme.GAP))

    def draw(self, canvas: Canvas, panel: Panel) -> None:
        self._draw_strip(canvas, self.strip)
        if self._is_settled:
            self._highlight(canvas, panel)

    def _draw_strip(self, canvas: Canvas, strip: Rect) -> None:
        lessons, gap = self._lessons, canvas.px(theme.GAP)
        canvas.box(strip, theme.PANEL, canvas.px(theme.RADIUS), border=POINTING, width=canvas.px(2))
        room = inset(strip, canvas.px(14), canvas.px(7))
        canvas.bar(cut_bottom(room, canvas.px(4), canvas.px(3)), (self._shown_index + 1) / len(lessons), POINTING)
        leading_icon(canvas, room, "hint", POINTING, size=26, gap=10)
        buttons = inset(cut_right(room, canvas.px(168), gap), 0, (room.h - canvas.px(42)) // 2)
        tip = "Leave the tutorial, and start a game"
        skip_rect = cut_right(buttons, canvas.px(62), gap)
        is_due = self._is_settled and not self.awaits_action
        label = "Finish" if self._shown_index == len(lessons) - 1 else "Next"
        label = "Play" if self._awaits_practice else label
        button(canvas, buttons, Action(label, self._next, enabled=is_due, primary=True, default=True, key="Next"))
        button(canvas, skip_rect, Action("Skip", self._skip, tip=tip, key="Skip tutorial"))
        canvas.paragraph(lessons[self._shown_index].say, room, _WORDS, middle=True)

    def _highlight(self, canvas: Canvas, panel: Panel) -> None:
        rect_of = self.controller.rect_of
        for name in self.lesson.look:
            if name in PANEL_PARTS:
                draw_ring(canvas, getattr(panel, name))
            else:
                first, *others = map(rect_of, self._teacher.spots_named(name))
                draw_ring(canvas, first.unionall(others))
        if self.lesson.button:
            point_at_button(canvas, self.lesson.button_key)
        if not self.awaits_action:
            return
        arrows = self._arrows()
        with self.stage.viewport.clipping(canvas):
            for index, (route, is_attack) in reversed(list(enumerate(arrows))):
                draw_route(canvas, [rect_of(spot) for spot in route], is_next=index == 0, is_attack=is_attack)
        if not arrows and not self.lesson.button:
            point_at_main_button(canvas, self.controller.actions())

    def routes(self) -> list[Sequence[Any]]:
        """The spots of each drag that the step still needs. Empty if it needs a button next."""
        return [route for route, _ in self._arrows()]

    def _arrows(self) -> list[tuple[Sequence[Any], bool]]:
        """Each route, and whether it is an attack's."""
        client, arrows_of, awaited = self.client, self.controller.arrows_of, self.client.status.awaited
        if client.to_move == CHANCE or not arrows_of(client.view, awaited[0]):
            return []
        steps = takewhile(lambda step: step.seat == client.seat, self._teacher.foresee(client.view, awaited))
        arrows = [(way, self._teacher.is_attack(step)) for step in steps for way in arrows_of(step.before, step.move)]
        return arrows if len(awaited) > 1 else arrows[:1]
