"""What keys and clicks do to a text and its selection. `textfield.py` draws the result."""

import re
import sys
from contextlib import suppress
from typing import Final

import pygame

from boardgames.engine.wording import printable
from boardgames.ui.input import Composing, Key, Typed, Typing

_PIECES: Final = re.compile(r"\w+(?:['’]\w+)*|\s+|[^\w\s]+")
"""Words, gaps and runs of punctuation."""


class Caret:
    """The place of typing in the field that has the focus. The text itself belongs to the scene."""

    def __init__(self) -> None:
        # A field that is reached without the mouse starts with everything selected.
        self.anchor, self.at = 0, sys.maxsize
        self.composing = ""
        """What an input method has so far, which is shown but is not yet part of the text."""
        self.scrolled = 0
        """Pixels of a single line, or lines of a wrapped text."""
        self.rect: pygame.Rect | None = None
        """Where it was last drawn."""
        self._clicks, self._grabbed = 1, (0, 0)

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.at), max(self.anchor, self.at)

    def keep_within(self, text: str) -> None:
        """The text may change by other means, such as Undo."""
        self.anchor, self.at = min(self.anchor, len(text)), min(self.at, len(text))

    def move_to(self, index: int, *, selecting: bool = False) -> None:
        self.anchor, self.at = self.anchor if selecting else index, index

    def grab(self, text: str, index: int, clicks: int, *, selecting: bool) -> None:
        """One click places the caret, two select a word, and three select everything."""
        self._clicks = clicks
        self._grabbed = (self.anchor, self.anchor) if selecting else self._around(text, index)
        self.drag(text, index)

    def drag(self, text: str, index: int) -> None:
        (first, last), (start, end) = self._grabbed, self._around(text, index)
        self.anchor, self.at = (last, start) if start < first else (first, max(last, end))

    def _around(self, text: str, index: int) -> tuple[int, int]:
        if self._clicks == 1:
            return index, index
        pieces = [piece.span() for piece in _PIECES.finditer(text) if piece.start() <= index]
        # The index is the nearest gap between letters, so the last letter of a word gives the space after it.
        on_word_end = len(pieces) > 1 and pieces[-1][0] == index and text[index].isspace()
        return pieces[-2 if on_word_end else -1] if pieces and self._clicks == 2 else (0, len(text))

    def edit(self, event: Typing, text: str, longest: int) -> str | None:
        """The text afterwards, or None if the event is not for a text."""
        start, end = self.span
        match event:
            case Composing(composing):
                self.composing = printable(composing)
            case Typed(typed):
                return self._replace(text, typed, longest)
            case Key("a", ctrl=True):
                self.anchor, self.at = 0, len(text)
            case Key("c" | "insert", ctrl=True):
                copy(text[start:end])
            case Key("x", ctrl=True) | Key("delete", ctrl=False, shift=True):
                return self._replace(text, "", longest) if copy(text[start:end]) else text
            case Key("v", ctrl=True) | Key("insert", shift=True):
                return self._replace(text, copied, longest) if (copied := clipboard()) else text
            case Key("backspace" | "delete" as name, ctrl):
                if start == end:
                    self.at = self._beside(text, 1 if name == "delete" else -1, by_word=ctrl)
                return self._replace(text, "", longest)
            case Key("left" | "right" as name, ctrl=False, shift=False) if start < end:
                self.move_to(end if name == "right" else start)
            case Key("left" | "right" as name, ctrl, shift):
                self.move_to(self._beside(text, 1 if name == "right" else -1, by_word=ctrl), selecting=shift)
            case Key("home" | "end" as name, _, shift):
                self.move_to(len(text) if name == "end" else 0, selecting=shift)
            case Key(name, ctrl) if ctrl or (len(name) > 1 and name != "space"):
                return None  # Any other key arrives again as text, and so is no shortcut.
        return text

    def _beside(self, text: str, way: int, *, by_word: bool) -> int:
        if not by_word:
            return max(0, min(len(text), self.at + way))
        words = [piece for piece in _PIECES.finditer(text) if not piece[0].isspace()]
        if way > 0:
            return next((word.end() for word in words if word.end() > self.at), len(text))
        return next((word.start() for word in reversed(words) if word.start() < self.at), 0)

    def _replace(self, text: str, new: str, longest: int) -> str:
        start, end = self.span
        new = printable(new[: max(0, longest - len(text) + end - start)])
        self.composing = ""
        self.move_to(start + len(new))
        return text[:start] + new + text[end:]


def copy(text: str) -> bool:
    """Says whether the clipboard took it."""
    if text:
        with suppress(pygame.error):
            pygame.scrap.put_text(printable(text))
            return True
    return False


def clipboard() -> str:
    """On one line. Empty if it holds something other than text."""
    try:
        return " ".join(pygame.scrap.get_text().splitlines())
    except (pygame.error, UnicodeError):
        return ""
