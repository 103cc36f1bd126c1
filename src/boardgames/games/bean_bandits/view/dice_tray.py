"""The dice tray, which appears in a corner of the board whenever the die is needed."""

from collections.abc import Callable
from typing import Final

from pygame import Rect

from boardgames.ui.dice.style import DieStyle
from boardgames.ui.dice.view import DiceView
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_top, inset
from boardgames.ui.drawing.tween import Script, wait
from boardgames.ui.feedback import Feedback

_FELT: Final = (78, 38, 50)
_BRASS: Final = (185, 132, 56)


class DiceTray:
    def __init__(self, feedback: Feedback, sides: int, on_throw: Callable[[], object]) -> None:
        self.dice = DiceView(feedback, DieStyle(sides), count=1, on_throw=on_throw)
        self._label = ""

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        px, room = canvas.px, inset(area, canvas.px(10))
        self._home, self._left = Rect(0, 0, px(216), px(204)).move_to(bottomright=room.bottomright), room.x
        self._rim, self._heading_height, self._gap, self._radius = px(8), px(26), px(4), px(28)
        self._place(self._home)

    def keep_off(self, bandit: Rect) -> None:
        """It stays in one corner, where the hand expects it, unless the bandit is there."""
        if not self.dice.dice:
            self._place(self._home.move_to(x=self._left) if self._home.colliderect(bandit) else self._home)

    def _place(self, rect: Rect) -> None:
        self.rect, self._felt = rect, inset(rect, self._rim)
        self._heading = cut_top(self._felt, self._heading_height, self._gap)
        self.dice.arrange(self._felt, self._radius)

    def offer(self, label: str) -> None:
        self._label = label
        self.dice.offer()

    def roll(self, face: int, speed: float, label: str, verdict: str) -> Script:
        self._label = label
        yield from self.dice.roll([face], speed)
        self._label = verdict
        yield wait(0.55)

    def draw(self, canvas: Canvas) -> None:
        if self.dice.dice:
            canvas.panel(self.rect, border=_BRASS)
            canvas.box(self._felt, _FELT, border=theme.INK, width=canvas.px(2))
            canvas.text(self._label, self._heading, theme.Style("display", 21), align="centre")
            self.dice.draw(canvas)
