"""What a row of a form opens: a choice among many, and a question for a name."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import Any, Final, NamedTuple

from pygame import Rect

from boardgames.engine.errors import BadContent
from boardgames.engine.wording import capitalised
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_right, cut_top, inset, tiles
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.input import Input, Key
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button, button_row, tile
from boardgames.ui.widgets.letter_pad import name_field
from boardgames.ui.widgets.scroller import Scroller

_HEADING, _GAP = 28, 6
_NAME: Final = "Its name"
_LONGEST_NAME: Final = 24
_MOST_OFFERED: Final = 5


class Choice(NamedTuple):
    value: Any
    label: str
    picture: Sprite = ""
    help: str = ""
    group: str = ""


class Chooser(Overlay):
    """Tiles with pictures; or, for choices that need explaining, wide ones with words."""

    def __init__(self, title: str, choices: Sequence[Choice], chosen: Any, use: Callable[[Any], object]) -> None:
        super().__init__()
        self._title, self._chosen, self._use = title, chosen, use
        self._groups = [(group, list(members)) for group, members in groupby(choices, lambda choice: choice.group)]
        self._per_row, self._tile_height = (2, 82) if any(choice.help for choice in choices) else (6, 92)
        self._scroller = Scroller()
        self.size = (700, 112 + sum(self._height(*group) for group in self._groups))
        start = next((choice for choice in choices if choice.value == chosen), choices[0])
        self.controls.focus, self._is_new = (start.group, start.label), True

    def _height(self, title: str, choices: Sequence[Choice]) -> int:
        return _HEADING * bool(title) + math.ceil(len(choices) / self._per_row) * (self._tile_height + _GAP)

    def update(self, seconds: float) -> None:
        if self._is_new and (control := self.controls.find(self.controls.focus)):
            self._is_new = False
            self._scroller.reveal(control.rect)
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        room = self.content.copy()
        header = cut_top(room, canvas.px(theme.BUTTON_HEIGHT), canvas.px(12))
        close = cut_right(header, header.h, canvas.px(8))
        canvas.text(self._title, header, theme.HEADING)
        heights = [canvas.px(self._height(*group)) for group in self._groups]
        with self._scroller.showing(canvas, room, sum(heights)) as content:
            for (title, choices), height in zip(self._groups, heights, strict=True):
                block = cut_top(content, height)
                if title:
                    canvas.text(title, cut_top(block, canvas.px(_HEADING)), theme.CAPTION, theme.MUTED)
                places = tiles(block, len(choices), self._per_row, canvas.px(self._tile_height), canvas.px(_GAP))
                for choice, place in zip(choices, places, strict=True):
                    self._draw_choice(canvas, place, choice)
        button(canvas, close, Action("Cancel", self.close, "close", icon_only=True, tip="Cancel (Esc)"))

    def _draw_choice(self, canvas: Canvas, rect: Rect, choice: Choice) -> None:
        touch = canvas.declare(Control(choice.label, rect, partial(self._choose, choice), (choice.group, choice.label)))
        if not rect.colliderect(self._scroller.rect):
            return
        tile(canvas, rect, touch, choice.value == self._chosen, theme.RAISED)
        if choice.help:
            room = inset(rect, canvas.px(12), canvas.px(6))
            canvas.text(choice.label, cut_top(room, canvas.px(26)), theme.LABEL)
            canvas.paragraph(choice.help, room, theme.SMALL, theme.MUTED)
            return
        room = inset(rect, canvas.px(5))
        canvas.text(choice.label, cut_bottom(room, canvas.px(20)), theme.CAPTION, align="centre")
        if choice.picture:
            is_icon = isinstance(choice.picture, str) and choice.picture.startswith("ui/")
            canvas.sprite(choice.picture, room.center, room.h * (0.55 if is_icon else 1))

    def _choose(self, choice: Choice) -> None:
        self.close()
        self._use(choice.value)


class NameQuestion(Overlay):
    """`attempt` raises `BadContent` for a name that will not do. `others` are answers that need no typing."""

    def __init__(
        self,
        title: str,
        name: str,
        attempt: Callable[[str], object],
        use: Callable[[str], object],
        hint: str = "",
        others: Sequence[Action] = (),
    ) -> None:
        super().__init__()
        self._title, self._attempt, self._use, self._hint = title, attempt, use, hint
        self._others = others[:_MOST_OFFERED]
        self.size = (600, 270 + 48 * bool(others))
        self._write(name)
        self.controls.focus = _NAME
        self.controls.caret.anchor, self.controls.caret.at = 0, len(name)

    def _write(self, name: str) -> None:
        self._name, self._objection = name, ""
        try:
            self._attempt(self._tidied)
        except BadContent as error:
            self._objection = capitalised(error.problem).rstrip(".") + "."

    @property
    def _tidied(self) -> str:
        return " ".join(self._name.lower().split())

    def receive(self, event: Input) -> None:
        if isinstance(event, Key) and self.controls.focus == _NAME and event.name in ("return", "escape"):
            if event.name == "return" and self._objection:
                return
            self.controls.focus = None  # So that they answer the question, and not merely leave the field.
        super().receive(event)

    def draw(self, canvas: Canvas) -> None:
        room, gap = self.content.copy(), canvas.px(theme.GAP)
        canvas.text(self._title, cut_top(room, canvas.px(36), gap), theme.HEADING)
        name_field(self.app, canvas, cut_top(room, canvas.px(42), gap), _NAME, self._name, self._write, _LONGEST_NAME)
        if self._others:
            places = columns(cut_top(room, canvas.px(40), gap), max(3, len(self._others)), gap)
            for other, place in zip(self._others, places, strict=False):
                button(canvas, place, Action(other.label, partial(self._answer, other.run), other.icon))
        accept = partial(self._answer, partial(self._use, self._tidied))
        done = Action("OK", accept, "check", enabled=not self._objection, primary=True, default=True)
        button_row(canvas, cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), gap), [Action("Cancel", self.close), done])
        colour = theme.BAD if self._objection else theme.MUTED
        canvas.paragraph(self._objection or self._hint, room, theme.SMALL, colour)

    def _answer(self, run: Callable[[], object]) -> None:
        self.close()
        run()
