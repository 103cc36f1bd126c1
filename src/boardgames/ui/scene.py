"""One screen on the app's stack."""

import pygame
from pygame import Rect

from boardgames.ui.app import App
from boardgames.ui.audio.sounds import Sound
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset
from boardgames.ui.input import Input, Key
from boardgames.ui.screen import Screen


class Scene(Screen):
    app: App

    @property
    def window_rect(self) -> Rect:
        return self.app.canvas.rect

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.name == "escape":
            self.close()

    def close(self) -> None:
        self.app.remove(self)

    def ask_to_quit(self) -> None:
        """A scene with unsaved work asks first; otherwise the one beneath decides."""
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
