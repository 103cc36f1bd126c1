"""One screen on the app's stack."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from boardgames.ui.audio import sounds
from boardgames.ui.audio.sounds import Sound
from boardgames.ui.controls import Controls
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.effects import Effects
from boardgames.ui.drawing.layout import centred, inset
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import Followers, Timeline
from boardgames.ui.input import Input, Key, Pixel

if TYPE_CHECKING:
    from boardgames.ui.app import App


class Scene:
    """Only the top scene gets time and input. It is drawn after any input, and while it is `busy`."""

    app: "App"
    """Set before `enter`."""
    accent: Colour = theme.GOLD
    arrows_move_focus = True

    def __init__(self) -> None:
        self.controls = Controls(on_activate=lambda: self.sound(sounds.CLICK))
        self.followers = Followers()
        self.timeline = Timeline()
        self.effects = Effects()
        self.laid_out_on: Canvas | None = None

    def enter(self) -> None:
        """It has been put on the stack."""

    def resume(self) -> None:
        """It has come to the top, for the first time or again."""

    def leave(self) -> None:
        """It has been taken off the stack."""

    def layout(self, canvas: Canvas) -> None:
        """Called before the first frame, and when the window's size or the text size changes."""

    def paint(self, canvas: Canvas) -> None:
        """Draws what never moves, once. `app.repaint()` asks for it again."""
        canvas.table()

    def draw(self, canvas: Canvas) -> None:
        """Draws the rest over it, and declares the controls."""

    def update(self, seconds: float) -> None:
        """Called every frame, drawn or not, so it must be cheap while nothing happens."""

    @property
    def busy(self) -> bool:
        return self.timeline.busy or self.effects.busy

    def receive(self, event: Input) -> None:
        """Sees every input, before the controls do."""
        if not self.controls.handle(event, self.arrows_move_focus):
            self.handle(event)

    def handle(self, event: Input) -> None:
        """Sees the input that no control took."""
        if isinstance(event, Key) and event.name == "escape":
            self.close()

    def meaning_at(self, pos: Pixel) -> Hashable:
        """What a click here is aimed at. The second half of a double click counts only if this is still the same."""
        control = self.controls.at(pos)
        return control.identity if control and control.enabled else None

    def close(self) -> None:
        self.app.remove(self)

    def ask_to_quit(self) -> None:
        """The window's close button. A scene with unsaved work asks first; otherwise the one beneath decides."""
        if self is self.app.stack[0]:
            self.app.quit()
        else:
            self.app.beneath(self).ask_to_quit()

    def sound(self, sound: Sound, loudness: float = 1) -> None:
        self.app.audio.play(sound, loudness)


class Overlay(Scene):
    """A panel in front of the scene beneath, which waits, dimmed."""

    size = (480, 300)
    """In units. It shrinks to fit the window."""
    dimming = 0.62
    panel: Rect
    content: Rect

    def enter(self) -> None:
        self.accent = self.app.beneath(self).accent

    def layout(self, canvas: Canvas) -> None:
        room = inset(canvas.rect, canvas.px(theme.MARGIN))
        size = (min(room.w, canvas.px(self.size[0])), min(room.h, canvas.px(self.size[1])))
        self.panel = centred(size, canvas.rect.center)
        self.content = inset(self.panel, canvas.px(26), canvas.px(22))

    def paint(self, canvas: Canvas) -> None:
        self.app.picture(self.app.beneath(self), canvas)
        canvas.surface.fill((round(255 * (1 - self.dimming)),) * 3, special_flags=pygame.BLEND_RGB_MULT)
        canvas.panel(self.panel)
