"""The window, the main loop and the stack of scenes."""

import gc
import sys
from collections.abc import Callable, Hashable
from functools import cached_property
from math import dist
from typing import TYPE_CHECKING, Any, Final, TypeVar

import pygame

from boardgames.storage.store import Store
from boardgames.ui.audio.player import Audio
from boardgames.ui.controls import Control
from boardgames.ui.drawing import sprites, surfaces
from boardgames.ui.drawing.cache import forget_pictures
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.tween import Followers
from boardgames.ui.gamepads import Gamepads
from boardgames.ui.input import DOUBLE_CLICK, Blur, FileDropped, FullScreen, Input, Motion, Plugged, Press, Translator
from boardgames.ui.navigator import Navigator
from boardgames.ui.notices import Notices
from boardgames.ui.placement import Placement
from boardgames.ui.screen import Screen
from boardgames.ui.widgets.buttons import tooltip
from boardgames.ui.widgets.text_editing import Caret

if TYPE_CHECKING:
    from boardgames.engine.worker import Job, Work, Worker

T = TypeVar("T")

_LONGEST_STEP: Final = 0.1
"""After a stall, animation goes on from where it was rather than jump."""
_FADE: Final = 0.14
_TIP_DELAY: Final = 0.5
_WOBBLE: Final = 8
_DOZE_AFTER, _DOZE_STEP = 1.0, 0.15
"""After a second with nothing to draw, input is still answered at once, but timers run in steps this long."""
_SWEEP_AT_REST, _SWEEP_AT_LATEST = 10, 300
"""In minor collections. A full one takes as long as several frames, so it waits for a doze or for Home."""


class App:
    canvas: Canvas
    _backdrop: Canvas
    _last_look: pygame.Surface

    def __init__(
        self, store: Store, size: tuple[int, int] | Placement | None, navigator: Callable[["App"], Navigator]
    ) -> None:
        """With no size, the window opens as it was left. A `Placement` is a window that is open already."""
        pygame.display.init()
        pygame.font.init()
        self.store = store
        self._placement = size if isinstance(size, Placement) else Placement(store, size)
        self.window = self._placement.window
        pygame.key.stop_text_input()
        self.audio = Audio(store)
        self.notices = Notices()
        self.navigator = navigator(self)
        self.stack: list[Screen] = []
        self.every_frame: list[Callable[[float], None]] = []
        """Background chores, given the seconds that have passed, whichever scene is on top."""
        self.wakers: set[Screen] = set()
        """Scenes whose chores cannot wait, such as answering the network. While there are any, the loop never dozes."""
        self.running = True
        self.frames_drawn = 0
        self.changed: list[pygame.Rect] = []
        """The parts of the window that the last frame painted."""
        self.input = Translator()
        self.gamepads = Gamepads()
        self._last_click: tuple[Hashable, float] = (None, 0.0)
        self._typing_at: Caret | None = None
        self._typing_rect: pygame.Rect | None = None
        self._painted: Screen | None = None
        """The scene whose `paint` is on the backdrop."""
        self._fade_left = 0.0
        self._pointer_rest = 0.0
        self._hushed_at: tuple[int, int] | None = None
        """Where the pointer was left by a click or a change of scene. It has asked for no tip until it moves away."""
        self._since_frame = 0.0
        self._unspent = 0.0
        self._needs_frame = True
        self._controls_stale = True
        self._apply_settings()

    @cached_property
    def worker(self) -> "Worker":
        from boardgames.engine.worker import Worker  # The home screen has no use for it.

        return Worker(notify=self.store.writer.notices.append)

    def submit(self, work: "Work[T]") -> "Job[T]":
        """To the worker, which starts only now if this is its first."""
        return self.worker.submit(work)

    # The stack.

    @property
    def scene(self) -> Screen:
        return self.stack[-1]

    @property
    def music_of(self) -> str:
        return next((scene.music_of for scene in reversed(self.stack) if scene.music_of), "")

    def beneath(self, scene: Screen) -> Screen:
        return self.stack[self.stack.index(scene) - 1]

    def push(self, scene: Screen) -> None:
        if self.stack:
            self.scene.receive(Blur())
        scene.app = self
        self.stack.append(scene)
        scene.enter()
        self._changed_scene()

    def remove(self, scene: Screen) -> None:
        """Takes off a scene and all above it. The bottom one stays."""
        if scene in self.stack[1:]:
            while scene in self.stack:
                self.stack.pop().leave()
            self.repaint()
            self._changed_scene()
            if len(self.stack) == 1:
                _sweep()

    def _changed_scene(self) -> None:
        if self.frames_drawn and not self.store.settings.reduced_motion:
            self._last_look.blit(self.window.get_surface())
            self._fade_left = _FADE
            self.canvas.sheet.spoil([self.canvas.rect])
        self.redraw()
        self.scene.controls.pointer = self._hushed_at = self.input.pointer
        self._lay_out(self.scene)
        self.scene.resume()

    # What scenes may ask for.

    def redraw(self) -> None:
        """For a change that came from neither input nor animation."""
        self._needs_frame = self._controls_stale = True

    def repaint(self) -> None:
        self._painted = None
        self.redraw()

    def notify(self, message: str, *, warning: bool = False) -> None:
        self.notices.add(message, warning)
        self.redraw()

    def change_settings(self, **changes: Any) -> None:
        self.store.change_settings(**changes)
        if changes.keys() & {"text_size", "high_contrast", "full_screen"}:
            self._apply_settings()
        self.redraw()

    def quit(self) -> None:
        self.running = False

    def picture(self, scene: Screen, canvas: Canvas) -> None:
        """Draws any scene on the stack, with its controls left dead."""
        self._lay_out(scene)
        is_painted = scene is self._painted and canvas is self._backdrop and not canvas.sheet.strokes
        if is_painted:
            canvas.sheet.cancel()
        still = canvas.on(canvas.surface)
        still.accent = scene.accent
        if not is_painted:
            scene.paint(still)
        scene.draw(still)

    # The loop.

    def run(self) -> None:
        clock = pygame.Clock()
        self.tick(0)
        self.window.set_icon(sprites.load("ui/logo", (64, 64)))
        pygame.display.set_allow_screensaver(True)
        self.start()
        while self.running:
            # Polling costs less than `event.wait`, which also ignores Ctrl+C.
            self.tick(min(clock.tick(60) / 1000, _LONGEST_STEP))

    def start(self) -> None:
        """What can wait until after the first frame."""
        self.audio.start()
        self.gamepads.start()
        gc.set_threshold(*gc.get_threshold()[:2], _SWEEP_AT_LATEST)

    def tick(self, seconds: float) -> None:
        """One turn of the loop. Draws only if something has changed."""
        events = pygame.event.get()
        self.input.clock += seconds
        self._unspent += seconds
        is_quiet = not (events or self._needs_frame or self.wakers or self.audio.is_fading)
        if is_quiet and self._since_frame > _DOZE_AFTER and self._unspent < _DOZE_STEP:
            _sweep()
            return
        seconds, self._unspent = (seconds if events else self._unspent), 0.0
        self._since_frame += seconds
        self._follow_window()
        for event in events:
            self._take(event)
        for repeated in filter(None, (self.input.repeat(seconds), self.gamepads.repeat(seconds))):
            self._dispatch(repeated)
        for chore in self.every_frame:
            chore(seconds)
        self._update(seconds)
        if self._needs_frame:
            self._draw_scene()
            self._needs_frame = False
            self.draw_on_top(self.canvas)
            self.changed = self.canvas.sheet.finish()
            if self.changed:
                self.window.flip()
            self.frames_drawn += 1
            self._since_frame = 0.0
            self._follow_typing()

    def close(self) -> None:
        while self.stack:
            self.stack.pop().leave()
        if "worker" in vars(self):
            self.worker.close()
        self.audio.close()
        self._placement.remember()
        self.store.writer.close()
        self.window.destroy()

    def _take(self, event: pygame.Event) -> None:
        self._placement.see(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.scene.ask_to_quit()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._follow_window()
            self.canvas.sheet.spoil([self.canvas.rect])
            self.redraw()
        elif translated := self.input.translate(event):
            self._dispatch(translated)
        for from_gamepad in self.gamepads.translate(event):
            self._dispatch(from_gamepad)

    def _dispatch(self, event: Input) -> None:
        if not isinstance(event, Motion) and self._controls_stale:
            self._draw_scene()  # So that a second click in one frame meets the buttons as they now are.
        self._needs_frame = True
        if isinstance(event, Press) and self._is_stray(event):
            return
        self._controls_stale |= not isinstance(event, Motion)
        self._pointer_rest = 0.0
        if isinstance(event, Press):
            self._hushed_at = event.pos
        elif isinstance(event, Motion) and self._hushed_at and dist(event.pos, self._hushed_at) > _WOBBLE:
            self._hushed_at = None
        match event:
            case FullScreen():
                self.change_settings(full_screen=not self.store.settings.full_screen)
            case FileDropped(path):
                self.navigator.open_file(path)
            case Plugged(number, is_in):
                self.notify(f"Gamepad {number} is {'plugged in' if is_in else 'unplugged'}.")
                pygame.display.set_allow_screensaver(not self.gamepads.plugged)  # Which a gamepad does not put off.
                self.scene.receive(event)
            case Press(pos) if self.notices.waiting and self.notices.rect.collidepoint(pos):
                self.notices.dismiss()
                self.scene.receive(event)
            case _:
                self.scene.receive(event)

    def _is_stray(self, press: Press) -> bool:
        """Whether it is the rest of a double click, and something new has come under the pointer since the start."""
        meaning = (self.scene, self.scene.meaning_at(press.pos))
        meant, when = self._last_click
        if press.clicks > 1 and meaning != meant and self.input.clock - when < DOUBLE_CLICK:
            return True
        self._last_click = (meaning, self.input.clock)
        return False

    def _follow_typing(self) -> None:
        """Text input is on only in a field. Anywhere else, an input method would swallow the shortcuts."""
        controls = self.scene.controls
        field = controls.find(controls.focus)
        caret = controls.caret if field and field.edit else None
        if field and caret and (rect := caret.rect or field.rect) != self._typing_rect:
            self._typing_rect = rect
            pygame.key.set_text_input_rect([round(length / self.input.pixels_per_point) for length in rect])
        if caret is not self._typing_at:
            if self._typing_at:
                pygame.key.stop_text_input()  # Between two fields too, which drops a half-composed word.
                self._typing_at.composing, self.input.composing = "", False
            if caret:
                pygame.key.start_text_input()
            self._typing_at = caret

    def _update(self, seconds: float) -> None:
        scene, settings = self.scene, self.store.settings
        self.audio.update(seconds, self.music_of, self._placement.minimised)
        self._placement.update(seconds)
        while self.store.writer.notices:
            self.notify(self.store.writer.notices.popleft(), warning=True)
        was_busy = scene.busy
        scene.effects.reduced_motion = settings.reduced_motion
        if was_busy:
            scene.timeline.update(seconds * settings.animation_speed / 100, settings.reduced_motion)
            scene.effects.update(seconds * settings.animation_speed / 100)
        if scene is self.scene:
            scene.update(seconds)
        if was_busy or scene.busy:
            self.redraw()
        tip_due = self._pointer_rest < _TIP_DELAY <= self._pointer_rest + seconds
        self._pointer_rest += seconds
        moved = scene.followers.update(seconds, at_once=settings.reduced_motion)
        if self.notices.update(seconds) or moved or self._fade_left or (tip_due and self._tipped()):
            self._needs_frame = True
        self._fade_left = max(0, self._fade_left - seconds)

    def _draw_scene(self) -> None:
        scene, canvas = self.scene, self.canvas
        self._lay_out(scene)
        canvas.accent, canvas.controls, canvas.followers = scene.accent, scene.controls, scene.followers
        if self._painted is not scene:
            self._backdrop.accent = scene.accent
            self._backdrop.controls.begin_frame()
            self._backdrop.followers = Followers()
            self._backdrop.begin_frame()
            scene.paint(self._backdrop)
            canvas.sheet.spoil(self._backdrop.sheet.finish())
            self._painted = scene
        canvas.begin_frame(self._backdrop.sheet.surface)
        scene.controls.begin_frame()
        scene.followers.begin_frame()
        scene.draw(canvas)
        scene.effects.draw(canvas)
        self._controls_stale = False

    def draw_on_top(self, canvas: Canvas) -> None:
        """What lies over any scene."""
        canvas.blit(self._last_look, canvas.rect.center, self._fade_left / _FADE)
        if self._pointer_rest >= _TIP_DELAY and (control := self._tipped()):
            tooltip(canvas, control.tip, control.rect)
        self.notices.draw(canvas)

    def _tipped(self) -> Control | None:
        controls = self.scene.controls
        control = controls.find(controls.focus) or (None if self._hushed_at else controls.at(controls.pointer))
        return control if control and control.tip else None

    def _lay_out(self, scene: Screen) -> None:
        if scene.laid_out_on is not self.canvas:
            scene.laid_out_on = self.canvas
            scene.effects.clear()
            scene.layout(self.canvas)

    def _follow_window(self) -> None:
        surface = self.window.get_surface()
        if surface.size != self.canvas.rect.size:
            self._new_canvas()
            self._lay_out(self.scene)
        self.canvas.sheet.surface = surface

    def _apply_settings(self) -> None:
        self._placement.set_full_screen(self.store.settings.full_screen)
        self._new_canvas()

    def _new_canvas(self) -> None:
        surface = self.window.get_surface()
        forget_pictures(surface.size)
        if "canvas" in vars(self):
            self.canvas.forget()
            del self._backdrop, self._last_look
            _return_free_memory()
        self.canvas = Canvas(surface, self.store.settings)
        self._backdrop = self.canvas.on(surfaces.opaque(surface.size))
        self.input.pixels_per_point = surface.width / self.window.size[0]
        self._last_look, self._fade_left = surfaces.opaque(surface.size), 0.0
        """What a new scene fades in from. Fresh memory for each would cost more than the rest of the frame."""
        self.repaint()


def _sweep() -> None:
    """The full collection that `App.start` has put off, if one is due."""
    if gc.get_count()[2] > _SWEEP_AT_REST and gc.get_threshold()[2] == _SWEEP_AT_LATEST:
        gc.collect()


def _return_free_memory() -> None:
    """glibc keeps the holes that pictures of each old size leave in its heap, unless it is asked."""
    if sys.platform == "linux":
        import ctypes  # Not at launch.

        getattr(ctypes.CDLL(None), "malloc_trim", int)(0)
