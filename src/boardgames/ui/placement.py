"""The window's size: chosen to fit the desktop, followed as the player changes it, and remembered."""

from typing import Final

import pygame
from msgspec.structs import replace

from boardgames.storage.document import Document
from boardgames.storage.store import Store
from boardgames.storage.window import WindowState

Size = tuple[int, int]

SMALLEST_SIDE: Final = 540
_USUAL_SIZES: Final = ((2560, 1440), (1920, 1080), (1600, 900), (1280, 720))
_FRAME: Final = (16, 40)
"""Room for the window's border and title."""
_TASK_BAR: Final = 48
_SETTLING: Final = 0.5
"""Seconds. A window that is being maximised may report its new size before it says why."""


def size_on(desktop: Size, state: WindowState) -> Size:
    """The remembered size, or else the largest usual one that leaves some of the desktop free; cut down to fit."""
    usual = next((s for s in _USUAL_SIZES if s[0] <= desktop[0] * 0.9 and s[1] <= desktop[1] * 0.9), (960, 540))
    width = max(SMALLEST_SIDE, state.width or usual[0])
    height = max(SMALLEST_SIDE, min(state.height or usual[1], desktop[1] - _FRAME[1] - _TASK_BAR))
    return min(width, desktop[0] - _FRAME[0]), min(height, desktop[1] - _FRAME[1])


class Placement:
    """Opens the window. Only the player's own changes are stored: not a size that was given, or cut down to fit."""

    def __init__(self, store: Store, size: Size | None) -> None:
        self._stored = Document(store.folder / "window.json", WindowState, store.writer)
        self._maximised = size is None and self._stored.value.maximised
        self._size = size or size_on(pygame.display.get_desktop_sizes()[0], self._stored.value)
        self._just_maximised = self._maximised
        self._maximised_size: Size | None = None
        self._until_settled: float | None = _SETTLING
        self._full_screen = False
        self.minimised = False
        self.window = pygame.Window(
            "Boardgames", self._size, resizable=True, allow_high_dpi=True, maximized=self._maximised
        )
        self.window.minimum_size = [min(side, SMALLEST_SIDE) for side in self._size]

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == self._full_screen:
            return
        self.remember()
        self._full_screen = wanted
        if wanted:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            if self._maximised:
                self.window.maximize()
            self._just_maximised = self._maximised

    def see(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN | pygame.WINDOWSHOWN:
                self.minimised = event.type != pygame.WINDOWSHOWN
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                self._just_maximised = event.type == pygame.WINDOWMAXIMIZED
                self.minimised, self._until_settled = False, _SETTLING
            case pygame.WINDOWSIZECHANGED:
                self._until_settled = _SETTLING

    def update(self, seconds: float) -> None:
        if self._until_settled is not None:
            self._until_settled -= seconds
            if self._until_settled <= 0:
                self.remember()

    def remember(self) -> None:
        was_changed, self._until_settled = self._until_settled is not None, None
        if not was_changed or self._full_screen:
            return
        if self._just_maximised:
            self._just_maximised, self._maximised_size = False, self.window.size
        # The size decides, since X11 also says "restored" of a maximised window that comes back from the task bar.
        maximised = self.window.size == self._maximised_size
        size = self._size if maximised else self.window.size
        if (size, maximised) != (self._size, self._maximised):
            self._size, self._maximised = size, maximised
            self._stored.change(lambda state: replace(state, width=size[0], height=size[1], maximised=maximised))
