"""The buttons and other controls on a screen: hovering, pressing and keyboard focus.

Widgets declare their controls while they draw, so a label or an enabled state can never be out of date. Input is
then matched against the last frame's declarations.
"""

from collections.abc import Callable, Hashable
from typing import Protocol

from msgspec import Struct
from pygame import Rect

from boardgames.ui.drawing.layout import nearest_towards
from boardgames.ui.input import (
    ARROWS,
    LEFT,
    NOWHERE,
    Blur,
    Composing,
    Input,
    Key,
    Motion,
    Pixel,
    Press,
    Release,
    Typed,
    Typing,
    Wheel,
)
from boardgames.ui.widgets.text_editing import Caret


class Scrollable(Protocol):
    rect: Rect

    def scroll_by(self, lines: float) -> None: ...

    def reveal(self, rect: Rect) -> None: ...


class Control(Struct):
    label: str
    rect: Rect
    activate: Callable[[], object] | None = None
    key: Hashable = None
    """Tells apart controls with one label, and keeps the focus on one whose label changes."""
    enabled: bool = True
    default: bool = False
    """Enter activates it while nothing has the focus."""
    tabbable: bool = True
    tip: str = ""
    adjust: Callable[[int], object] | None = None
    """The left and right arrows."""
    slide: Callable[[Pixel], object] | None = None
    """Pressing and dragging."""
    grab: Callable[[Press], object] | None = None
    """The press, where it means something other than the dragging that follows."""
    edit: Callable[[Typing], bool] | None = None
    """Typing. Says whether it used the input."""
    scroller: Scrollable | None = None

    @property
    def identity(self) -> Hashable:
        return self.label if self.key is None else self.key

    def contains(self, pos: Pixel) -> bool:
        return self.rect.collidepoint(pos) and (not self.scroller or self.scroller.rect.collidepoint(pos))


class Controls:
    def __init__(self, on_activate: Callable[[], None] = lambda: None) -> None:
        self.declared: list[Control] = []
        self.scrollers: list[Scrollable] = []
        self.pointer: Pixel = NOWHERE
        self.caret = Caret()
        self.pressed: Hashable = None
        self._on_activate = on_activate
        self._focus: Hashable = None

    @property
    def focus(self) -> Hashable:
        return self._focus

    @focus.setter
    def focus(self, identity: Hashable) -> None:
        if identity != self._focus:
            self._focus, self.caret = identity, Caret()

    def begin_frame(self) -> None:
        self.declared, self.scrollers = [], []

    def at(self, pos: Pixel) -> Control | None:
        return next((control for control in reversed(self.declared) if control.contains(pos)), None)

    def find(self, identity: Hashable) -> Control | None:
        if identity is None:
            return None
        return next((control for control in self.declared if control.enabled and control.identity == identity), None)

    def handle(self, event: Input, arrows_move_focus: bool) -> bool:
        """Says whether a control took the event."""
        match event:
            case Motion(pos):
                self.pointer = pos
                if (held := self.find(self.pressed)) and held.slide:
                    held.slide(pos)
            case Press(_, button) if button == LEFT:
                return self._press(event)
            case Release(pos, button) if button == LEFT and self.pressed is not None:
                held, self.pressed = self.find(self.pressed), None
                if held and held.contains(pos):
                    self._activate(held)
                return True
            case Wheel(pos, _, distance):
                scroller = next((area for area in reversed(self.scrollers) if area.rect.collidepoint(pos)), None)
                if scroller:
                    scroller.scroll_by(-distance)
                return scroller is not None
            case Blur():
                self.pressed, self.caret.composing = None, ""
            case Key() | Typed() | Composing():
                focused = self.find(self.focus)
                can_type = not (isinstance(event, Key) and event.by_gamepad)
                if can_type and focused and focused.edit and focused.edit(event):
                    return True
                return isinstance(event, Key) and not event.ctrl and self._key(event, focused, arrows_move_focus)
        return False

    def _press(self, press: Press) -> bool:
        self.pointer, self.pressed = press.pos, None
        control = self.at(press.pos)
        self.focus = control.identity if control and control.enabled and control.edit else None
        if control and control.enabled:
            self.pressed = control.identity
            if control.grab:
                control.grab(press)
            elif control.slide:
                control.slide(press.pos)
        return control is not None

    def _key(self, key: Key, focused: Control | None, arrows_move_focus: bool) -> bool:
        reachable = [control for control in self.declared if control.enabled and control.tabbable]
        if key.name == "tab" and reachable:
            step = -1 if key.shift else 1
            index = reachable.index(focused) + step if focused in reachable else min(step, 0)
            self._move_focus(reachable[index % len(reachable)])
            return True
        if key.name in ("return", "space"):
            chosen = focused or next((c for c in reachable if c.default and key.name == "return"), None)
            if chosen:
                self._activate(chosen)
            return chosen is not None
        if key.name == "n" and not arrows_move_focus:
            self.focus = None  # It goes to a piece, so the Enter that follows is the board's.
        if key.name in ("page up", "page down") and self.scrollers:
            scroller = (focused and focused.scroller) or self.scrollers[-1]
            scroller.scroll_by(5 if key.name == "page down" else -5)
            return True
        return key.name in ARROWS and self._arrow(ARROWS[key.name], focused, reachable, arrows_move_focus)

    def _arrow(
        self, way: tuple[int, int], focused: Control | None, reachable: list[Control], moves_focus: bool
    ) -> bool:
        if focused and focused.adjust and way[0]:
            focused.adjust(way[0])
            self._on_activate()
        elif not moves_focus:
            self.focus = None
            return False
        elif way[1] and self.scrollers and not any(control.scroller for control in reachable):
            self.scrollers[-1].scroll_by(way[1])  # A page of plain text.
        elif focused:
            if onward := nearest_towards(focused.rect, way, ((control, control.rect) for control in reachable)):
                self._move_focus(onward)
        elif reachable:
            self._move_focus(next((control for control in reachable if control.default), reachable[0]))
        return True

    def _move_focus(self, control: Control) -> None:
        self.focus = control.identity
        if control.scroller:
            control.scroller.reveal(control.rect)

    def _activate(self, control: Control) -> None:
        if control.activate:
            self._on_activate()
            control.activate()
