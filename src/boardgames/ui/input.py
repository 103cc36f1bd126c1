"""pygame's events, reduced to the few that scenes need, with the platform's quirks taken out."""

from pathlib import Path
from typing import Final

import pygame
from msgspec import Struct

Pixel = tuple[int, int]

NOWHERE: Final = (-1, -1)
LEFT, MIDDLE, RIGHT = 1, 2, 3
WOBBLE: Final = 6
"""Pixels that the pointer may stray during a click."""
ARROWS: Final = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Press(Struct, frozen=True):
    pos: Pixel
    button: int = LEFT


class Release(Struct, frozen=True):
    pos: Pixel
    button: int = LEFT


class Motion(Struct, frozen=True):
    pos: Pixel


class Wheel(Struct, frozen=True):
    pos: Pixel
    steps: int
    """Positive is away from the player."""


class Key(Struct, frozen=True):
    name: str
    """As printed on the key, in pygame's words: "z", "return", "f1"."""
    ctrl: bool = False
    """Or Cmd."""
    shift: bool = False
    place: str = ""
    """The key in this position on a US keyboard, for controls such as WASD."""


class KeyUp(Struct, frozen=True):
    place: str


class Typed(Struct, frozen=True):
    text: str


class Blur(Struct, frozen=True):
    """The window or the scene has lost the input. No release will come for what is held."""


class FileDropped(Struct, frozen=True):
    path: Path


Input = Press | Release | Motion | Wheel | Key | KeyUp | Typed | Blur | FileDropped

_LETTER_PLACES: Final = {pygame.KSCAN_A + index: chr(ord("a") + index) for index in range(26)}
_ALIASES: Final = {"enter": "return", "[+]": "+", "[-]": "-"}
_REPEATING: Final = {*ARROWS, "tab", "backspace", "delete", "page up", "page down"}
_FIRST_REPEAT, _NEXT_REPEAT = 0.35, 0.06


class Translator:
    def __init__(self) -> None:
        self.pointer: Pixel = NOWHERE
        self.pixels_per_point = 1.0
        """On a high-density screen the mouse reports points, while drawing is in pixels."""
        self._buttons: set[int] = set()
        self._repeating: tuple[int, Key] | None = None
        self._until_repeat = 0.0

    def translate(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Motion(self._point_at(event.pos))
            # Buttons 4 and 5 are the wheel over again.
            case pygame.MOUSEBUTTONDOWN if event.button <= RIGHT:
                self._buttons.add(event.button)
                return Press(self._point_at(event.pos), event.button)
            case pygame.MOUSEBUTTONUP if event.button <= RIGHT:
                self._buttons.discard(event.button)
                return Release(self._point_at(event.pos), event.button)
            case pygame.MOUSEWHEEL if event.y:
                return Wheel(self.pointer, event.y)
            case pygame.WINDOWLEAVE if not self._buttons:
                self.pointer = NOWHERE
                return Motion(NOWHERE)
            case pygame.WINDOWFOCUSLOST:
                self._buttons.clear()
                return Blur()
            case pygame.KEYDOWN:
                return self._key_down(event)
            case pygame.KEYUP:
                return KeyUp(_names(event)[1])
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.DROPFILE:
                return FileDropped(Path(event.file))
        return None

    def repeat(self, seconds: float) -> Key | None:
        """Only keys that move repeat: a held Enter must not play a second move."""
        if self._repeating is None or not pygame.key.get_pressed()[self._repeating[0]]:
            self._repeating = None
            return None
        self._until_repeat -= seconds
        if self._until_repeat > 0:
            return None
        self._until_repeat = _NEXT_REPEAT
        return self._repeating[1]

    def _point_at(self, pos: tuple[float, float]) -> Pixel:
        self.pointer = (round(pos[0] * self.pixels_per_point), round(pos[1] * self.pixels_per_point))
        return self.pointer

    def _key_down(self, event: pygame.Event) -> Key:
        name, place = _names(event)
        mod = getattr(event, "mod", 0)
        key = Key(name, bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)), bool(mod & pygame.KMOD_SHIFT), place)
        self._repeating = (event.key, key) if name in _REPEATING else None
        self._until_repeat = _FIRST_REPEAT
        return key


def _names(event: pygame.Event) -> tuple[str, str]:
    """A Latin layout is taken at its word, so Z is Z in Berlin and Paris. Any other borrows the US letters."""
    place = _LETTER_PLACES.get(getattr(event, "scancode", 0))
    if place and not 0 < event.key < 128:
        return place, place
    name = pygame.key.name(event.key)
    name = _ALIASES.get(name, name)
    return name, place or name
