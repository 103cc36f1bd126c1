"""One line of text that the player can type in."""

from collections.abc import Callable

from pygame import Rect

from boardgames.engine.wording import printable
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.controls import Control
from boardgames.ui.input import Key, Typed
from boardgames.ui.layout import inset


def text_field(
    canvas: Canvas, rect: Rect, label: str, value: str, change: Callable[[str], object], longest: int = 40
) -> None:
    """Shows `label` while it is empty. Typing adds at the end; Ctrl+Backspace clears; Enter or Esc leaves."""
    controls = canvas.controls

    def edit(event: Key | Typed) -> bool:
        match event:
            case Typed(typed):
                change((value + printable(typed))[: max(longest, len(value))])
            case Key("backspace", ctrl):
                change("" if ctrl else value[:-1])
            case Key("return" | "escape"):
                controls.focus = None
            case Key(name, ctrl=False):
                return len(name) == 1 or name == "space"  # These arrive again as text, and are no shortcuts.
            case _:
                return False
        return True

    touch = canvas.declare(Control(label, rect, edit=edit))
    border = canvas.accent if touch.focused else theme.BORDER
    canvas.box(rect, theme.WELL, border=border, width=canvas.px(2 if touch.focused else 1))
    room = inset(rect, canvas.px(12), canvas.px(4))
    shown = value
    while touch.focused and shown and canvas.text_width(shown) > room.w:
        shown = shown[1:]
    written = canvas.text(shown or label, room, colour=theme.TEXT if value else theme.MUTED)
    if touch.focused:
        caret = Rect(0, 0, canvas.px(2), room.h * 0.7).move_to(midleft=written.midright if value else room.midleft)
        canvas.surface.fill(canvas.accent, caret)
