"""Rows that show a `Field`: a number to type or step, a choice, a switch or a line of text."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Final, TypeVar

from pygame import Rect

from boardgames.engine.editing.fields import Field
from boardgames.ui.controls import Control, Controls
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, inset
from boardgames.ui.input import Key, Typed, Typing
from boardgames.ui.widgets.buttons import form_row, step_button, switch
from boardgames.ui.widgets.text_editing import clipboard, copy
from boardgames.ui.widgets.text_field import text_field

T = TypeVar("T")

ROW_HEIGHT: Final = 38
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.06


class Form:
    """Remembers what rows cannot: digits typed so far, and how long a button has been held."""

    def __init__(self, controls: Controls) -> None:
        self.controls = controls
        self._typed: tuple[Hashable, str] = (None, "")
        self._repeaters: set[Hashable] = set()
        self._until_repeat = _FIRST_REPEAT

    def row(
        self, canvas: Canvas, rect: Rect, field: Field[T], use: Callable[[T], object], key: Hashable = None
    ) -> None:
        """`use` is given what a new value means. `key` tells apart rows with one label."""

        def change(value: Any) -> None:
            if value != field.value:
                use(field.change(value))

        if isinstance(field.value, bool):
            switch(canvas, rect, field.label, field.value, change)
        elif field.values is None:
            text_field(canvas, rect, field.label, field.value, change, style=theme.SMALL, key=key, hint=field.help)
        else:
            self._stepper(canvas, rect, field, change, key or field.label)

    def update(self, seconds: float) -> bool:
        """Repeats a held + or −. Says whether it did."""
        held = self.controls.find(self.controls.pressed) if self.controls.pressed in self._repeaters else None
        self._until_repeat = self._until_repeat - seconds if held else _FIRST_REPEAT
        if not (held and held.activate and held.contains(self.controls.pointer)) or self._until_repeat > 0:
            return False
        self._until_repeat = _NEXT_REPEAT
        held.activate()
        return True

    def _stepper(
        self, canvas: Canvas, rect: Rect, field: Field[T], change: Callable[[Any], None], key: Hashable
    ) -> None:
        def step(way: int) -> None:
            self._typed = (None, "")
            change(field.stepped(way))

        numbers = field.values if isinstance(field.values, range) else None
        typing = None if numbers is None else partial(self._type, key, field.value, numbers, change)
        activate = None if typing else partial(step, 1)
        touch = canvas.declare(Control(field.label, rect, activate, key, adjust=step, edit=typing))
        if self._typed[0] == key and not touch.focused:
            self._typed = (None, "")
        form_row(canvas, rect, touch)

        if isinstance(field.values, range | None):
            shown, widest = self._typed[1] if self._typed[0] == key else str(field.value), canvas.px(46)
            widest = max(widest, canvas.text_width(shown, theme.LABEL) + canvas.px(10))
        else:
            shown = field.values.get(field.value, str(field.value))
            widths = (canvas.text_width(label, theme.LABEL) + canvas.px(10) for label in field.values.values())
            widest = max(canvas.px(92), *widths)
        room, side = inset(rect, canvas.px(5), 0), canvas.px(28)
        place = cut_right(room, min(widest + 2 * side, room.w * 2 // 3), canvas.px(4))
        canvas.text(field.label, inset(room, canvas.px(6), 0))
        for way, button in ((-1, cut_left(place, side)), (1, cut_right(place, side))):
            name, icon = ("next", "plus") if way > 0 else ("previous", "minus")
            icon = icon if typing else "next" if way > 0 else "back"
            control = Control(f"{field.label}: {name}", button, partial(step, way), (key, way), tabbable=False)
            step_button(canvas, control, icon, live=field.stepped(way) != field.value)
            if typing:
                self._repeaters.add(control.identity)
        is_refused = bool(typing and shown != str(field.value))
        if typing and touch.focused:
            canvas.box(inset(place, canvas.px(3), canvas.px(6)), theme.mix(theme.WELL, canvas.accent, 0.25))
        canvas.text(shown, place, theme.LABEL, theme.BAD if is_refused else theme.TEXT, "centre")

    def _type(self, key: Hashable, value: int, numbers: range, change: Callable[[int], None], event: Typing) -> bool:
        """The first digit replaces the number. What is typed counts as soon as it is within the limits."""
        digits = self._typed[1] if self._typed[0] == key else None
        match event:
            case Typed(text) if text.isascii() and text.isdigit():
                digits = str(int(((digits or "") + text)[: len(str(numbers[-1]))]))
            case Key("v", ctrl=True):
                self._typed = (None, "")
                self._type(key, value, numbers, change, Typed(clipboard().strip()))
                return True
            case Key("c", ctrl=True):
                return copy(str(value))
            case Key("a", ctrl=True):
                self._typed = (None, "")
                return True
            case Key("backspace", ctrl):
                digits = "" if ctrl else (str(value) if digits is None else digits)[:-1]
            case Key("return" | "escape"):
                self.controls.focus = None
                return True
            case _:
                return isinstance(event, Key) and event.name.isdigit()
        self._typed = (key, digits)
        if digits and int(digits) in numbers:
            change(int(digits))
        return True
