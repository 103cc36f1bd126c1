"""pygame's events, reduced to the few that scenes need, with the platform's quirks taken out."""

import math
import sys
from functools import cache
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
DOUBLE_CLICK: Final = 0.5
"""Seconds from one press to the next."""
ON_MAC = sys.platform == "darwin"


class Press(Struct, frozen=True):
    pos: Pixel
    button: int = LEFT
    clicks: int = 1
    """2 for the second press of a double click, and so on."""
    shift: bool = False


class Release(Struct, frozen=True):
    pos: Pixel
    button: int = LEFT


class Motion(Struct, frozen=True):
    pos: Pixel


class Wheel(Struct, frozen=True):
    pos: Pixel
    steps: int
    """For turning things: one for each notch, but one for a whole swipe, so often 0. Positive is away."""
    distance: float = 0
    """For scrolling, in notches."""
    ctrl: bool = False


class Pinch(Struct, frozen=True):
    pos: Pixel
    distance: float
    """In notches of a wheel. Positive is apart."""


class Key(Struct, frozen=True):
    name: str
    """As printed on the key, in pygame's words: "z", "return", "f1". Never empty."""
    ctrl: bool = False
    """Or Cmd."""
    shift: bool = False
    place: str = ""
    """The key in this position on a US keyboard, for controls such as WASD."""
    by_gamepad: bool = False


class KeyUp(Struct, frozen=True):
    place: str


class Thumbs(Struct, frozen=True):
    """What a gamepad now holds, for games in real time. Each press also comes as a `Key`."""

    gamepad: int
    direction: tuple[int, int]
    """One of eight, or (0, 0)."""
    held: bool
    """The A button."""


class Plugged(Struct, frozen=True):
    gamepad: int
    is_in: bool


class Typed(Struct, frozen=True):
    text: str


class Composing(Struct, frozen=True):
    """What an input method has so far. `Typed` follows when the player has chosen."""

    text: str


class FullScreen(Struct, frozen=True):
    """One of the keys that switch it."""


class Blur(Struct, frozen=True):
    """The window or the scene has lost the input. No release will come for what is held."""


class FileDropped(Struct, frozen=True):
    path: Path


Typing = Key | Typed | Composing
Input = Press | Release | Motion | Wheel | Pinch | Typing | KeyUp | Thumbs | Plugged | FullScreen | Blur | FileDropped

_LETTER_PLACES: Final = {pygame.KSCAN_A + index: chr(ord("a") + index) for index in range(26)}
_PLACES: Final = {
    **_LETTER_PLACES,
    **dict(enumerate("1234567890", start=pygame.KSCAN_1)),
    **dict(enumerate("-=[]\\", start=pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", start=pygame.KSCAN_SEMICOLON)),
}
"""The keys that layouts move about, by scancode."""
_ALIASES: Final = {"enter": "return", "[+]": "+", "[-]": "-"}
_REPEATING: Final = {*ARROWS, "tab", "backspace", "delete", "page up", "page down"}
_FIRST_REPEAT, _NEXT_REPEAT = 0.35, 0.06
_BY_WORD: Final = {"left", "right", "backspace", "delete"}
_WITH_CTRL: Final = {*_BY_WORD, "home", "end", "insert"}
"""Besides letters and signs. Ctrl+Space, Cmd+Tab and their like belong to the system."""
_MAC_ENDS: Final = {"left": "home", "up": "home", "right": "end", "down": "end"}
_SWIPE_GAP, _SWIPE_LENGTH = 0.2, 0.5
"""The seconds of quiet that end a swipe, and the notches that it must cover to count."""
_NOTCHES_A_PINCH: Final = 40
"""For fingers that spread by the whole width of what they touch."""


def as_on_keyboard(words: str) -> str:
    """Help about keys, in the names that this computer's keys have."""
    return words.replace("Ctrl+", "Cmd+").replace("F11, Alt+", "Option+") if ON_MAC else words


def key_label(place: str) -> str:
    """What is printed on the key in this place, on this computer's keyboard."""
    if len(place) > 1:
        return f"Num {place[1]}" if place.startswith("[") else place.title()
    sign = _layout().get(place, place)
    return sign.upper() if len(sign.upper()) == 1 else sign  # ß has no capital on a key.


@cache
def _layout() -> dict[str, str]:
    """Latin signs only: a keyboard for another script has the US letters on it too."""
    # Indexing one of these by key is pygame's only way from a key to its place.
    scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {_PLACES[scancodes[key]]: chr(key) for key in range(255, 32, -1) if scancodes[key] in _PLACES}


class _Swipe:
    """Wheel events without a pause. A notch is a whole number; a trackpad sends fractions, and coasts afterwards."""

    def __init__(self) -> None:
        self._is_smooth = False
        self._covered = 0.0
        self._turned = 0

    def steps(self, across: float, along: float) -> int:
        self._is_smooth |= bool(across % 1 or along % 1)
        if abs(across) >= abs(along):
            return 0
        way = 1 if along > 0 else -1
        self._covered = along + (self._covered if self._covered * way > 0 else 0)
        if self._is_smooth and (way == self._turned or abs(self._covered) < _SWIPE_LENGTH):
            return 0
        self._turned = way
        return way if self._is_smooth else round(along)


class Translator:
    def __init__(self) -> None:
        self.pointer: Pixel = NOWHERE
        self.pixels_per_point = 1.0
        """On a high-density screen the mouse reports points, while drawing is in pixels."""
        self.clock = 0.0
        """The app's seconds, which leave out stalls: a slow screen does not part the halves of a double click."""
        self.composing = False
        self._buttons: set[int] = set()
        self._last_press: tuple[Press, float] | None = None
        self._swipe, self._swipe_ends = _Swipe(), 0.0
        self._repeating: tuple[int, Key] | None = None
        self._until_repeat = 0.0
        self._is_command = False

    def translate(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Motion(self._point_at(event.pos))
            # Buttons 4 and 5 are the wheel over again.
            case pygame.MOUSEBUTTONDOWN if event.button <= RIGHT:
                self._buttons.add(event.button)
                return self._press(self._point_at(event.pos), event.button)
            case pygame.MOUSEBUTTONUP if event.button <= RIGHT:
                self._buttons.discard(event.button)
                return Release(self._point_at(event.pos), event.button)
            case pygame.MOUSEWHEEL:
                return self._wheel(getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y))
            case pygame.MULTIGESTURE if event.num_fingers == 2:
                return Pinch(self.pointer, event.pinched * _NOTCHES_A_PINCH)
            case pygame.WINDOWLEAVE if not self._buttons:
                self.pointer = NOWHERE
                return Motion(NOWHERE)
            case pygame.WINDOWFOCUSLOST:
                self._buttons.clear()
                self.composing = self._is_command = False
                return Blur()
            case pygame.KEYDOWN:
                return self._key_down(event)
            case pygame.KEYUP:
                self._is_command = False
                return KeyUp(_names(event)[1])
            case pygame.KEYMAPCHANGED:
                _layout.cache_clear()
            case pygame.TEXTEDITING:
                self.composing = bool(event.text)
                return Composing(event.text)
            case pygame.TEXTINPUT if not self._is_command:
                self.composing = False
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

    def _press(self, pos: Pixel, button: int) -> Press:
        clicks = 1
        if self._last_press:
            last, when = self._last_press
            is_near = math.dist(pos, last.pos) <= WOBBLE * self.pixels_per_point
            clicks += last.clicks if is_near and button == last.button and self.clock - when < DOUBLE_CLICK else 0
        press = Press(pos, button, clicks, bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        self._last_press = (press, self.clock)
        return press

    def _wheel(self, across: float, along: float) -> Wheel | None:
        if self.clock > self._swipe_ends:
            self._swipe = _Swipe()
        self._swipe_ends = self.clock + _SWIPE_GAP
        steps = self._swipe.steps(across, along)
        ctrl = bool(pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        return Wheel(self.pointer, steps, along, ctrl) if along else None

    def _key_down(self, event: pygame.Event) -> Key | FullScreen | None:
        mod = getattr(event, "mod", 0)
        # X11 sends the letter of Alt+F as text too. AltGr, Ctrl+Alt and a Mac's Option are meant to type.
        self._is_command = bool(mod & (pygame.KMOD_LALT | pygame.KMOD_GUI) and not (mod & pygame.KMOD_CTRL or ON_MAC))
        key = None if self.composing else _meaning(*_names(event), mod)
        self._repeating = (event.key, key) if isinstance(key, Key) and key.name in _REPEATING else None
        self._until_repeat = _FIRST_REPEAT
        return key


def _meaning(name: str, place: str, mod: int) -> Key | FullScreen | None:
    """None for a key without a name, and for a combination that is not ours: neither may pass for a plain key."""
    ctrl, shift = bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)), bool(mod & pygame.KMOD_SHIFT)
    alt = bool(mod & (pygame.KMOD_ALT | pygame.KMOD_MODE))
    if not ctrl and name == ("return" if alt else "f11"):
        return FullScreen()
    if ON_MAC and alt and name in _BY_WORD:
        return Key(name, True, shift, place)
    if ON_MAC and mod & pygame.KMOD_GUI:
        name = _MAC_ENDS.get(name, name)
    if alt or not name or (ctrl and len(name) > 1 and name not in _WITH_CTRL):
        return None
    return Key(name, ctrl, shift, place)


def _names(event: pygame.Event) -> tuple[str, str]:
    """A Latin layout is taken at its word, so Z is Z in Berlin and Paris. Any other borrows the US letters."""
    scancode = getattr(event, "scancode", 0)
    place = _PLACES.get(scancode)
    if place and scancode in _LETTER_PLACES and not 0 < event.key < 128:
        return place, place
    name = pygame.key.name(event.key) or (chr(event.key) if place and 0 < event.key <= sys.maxunicode else "")
    name = _ALIASES.get(name, name)
    return name, place or name
