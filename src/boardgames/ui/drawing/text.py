"""Fonts, and fitting text into the room that there is. Sizes are in pixels."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from pygame import Surface
from pygame.font import Font

from boardgames.engine.wording import printable
from boardgames.ui.drawing import surfaces
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.theme import INK, Colour

_FONT_FILES: Final = {
    "regular": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "display": ("font_fredoka_one", "FredokaOne-Regular.ttf"),
}
_LONGEST: Final = 2000
_SMALLEST_SHARE: Final = 0.72
"""Text that is too long shrinks this far before it is cut short."""
_STRAY_LENGTH: Final = 4
"""A last line this short takes a word from the one before: a lone "2." reads as the next item of a list."""


@cache
def font_folder(face: str) -> Path:
    spec = find_spec(_FONT_FILES[face][0])
    assert spec and spec.origin, f"the {face} font's package is not installed"
    return Path(spec.origin).parent / "files"


@lru_cache(maxsize=64)
def font(face: str, size: int) -> Font:
    return Font(font_folder(face) / _FONT_FILES[face][1], max(1, size))


def _face_for(text: str, face: str) -> str:
    """The display face has only Western letters."""
    return "bold" if face == "display" and any("ÿ" < char < "–" or char > "…" for char in text) else face


@lru_cache(maxsize=4096)
def width_of(text: str, face: str, size: int) -> int:
    return font(_face_for(text, face), size).size(printable(text[:_LONGEST]))[0]


def line_height(size: int) -> int:
    return round(size * 1.24)


@cached_picture
def render(text: str, face: str, size: int, colour: Colour, outline: bool = False) -> Surface:
    if not width_of(text, face, size):  # pygame refuses to render nothing.
        return surfaces.clear((0, line_height(size)))
    if not outline:
        return font(_face_for(text, face), size).render(printable(text[:_LONGEST]), True, colour)
    edge = max(1, size // 12)
    dark = render(text, face, size, INK)
    picture = surfaces.clear((dark.width + 2 * edge, dark.height + 2 * edge))
    picture.blits([(dark, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    picture.blit(render(text, face, size, colour), (edge, edge))
    return picture


@lru_cache(maxsize=2048)
def fit_line(text: str, face: str, size: int, width: int) -> tuple[str, int]:
    """The text and size at which one line fits."""
    smallest = round(size * _SMALLEST_SHARE)
    while size > smallest and width_of(text, face, size) > width:
        size -= 1
    return _shortened(text, face, size, width), size


@lru_cache(maxsize=1024)
def fit_lines(text: str, face: str, size: int, width: int, height: int) -> tuple[tuple[str, ...], int]:
    """The lines and size at which a paragraph fits."""
    smallest = round(size * _SMALLEST_SHARE)
    while size > smallest and len(wrap(text, face, size, width)) * line_height(size) > height:
        size -= 1
    lines = wrap(text, face, size, width)
    room = max(1, height // line_height(size))
    if len(lines) > room:
        lines = (*lines[: room - 1], _shortened(" ".join(lines[room - 1 : room + 1]), face, size, width))
    return lines, size


@lru_cache(maxsize=2048)
def wrap(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text[:_LONGEST].split("\n"):
        line = ""
        for word in paragraph.split():
            if line and width_of(f"{line} {word}", face, size) <= width:
                line += f" {word}"
                continue
            lines += [line] if line else []
            line = word
            while len(line) > 1 and width_of(line, face, size) > width:  # A long path has no spaces.
                cut = max(1, _fitting_length(line, "", face, size, width))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
        if len(line) <= _STRAY_LENGTH and line.split() != paragraph.split():
            kept, _, word = lines[-2].rpartition(" ")
            if kept and width_of(f"{word} {line}", face, size) <= width:
                lines[-2:] = kept, f"{word} {line}"
    return tuple(lines)


def _shortened(text: str, face: str, size: int, width: int) -> str:
    if width_of(text, face, size) <= width:
        return text
    return text[: _fitting_length(text, "…", face, size, width)].rstrip() + "…"


def _fitting_length(text: str, ending: str, face: str, size: int, width: int) -> int:
    low, high = 0, min(len(text), _LONGEST)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width_of(text[:middle] + ending, face, size) <= width else (low, middle - 1)
    return low
