"""Reading a player's picture, in bounded time and memory. Import it late: Pillow would slow the launch."""

import io
import json
import math
import subprocess
from pathlib import Path
from threading import Lock
from typing import Final, NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError

from boardgames.engine.errors import BadContent
from boardgames.engine.processes import start_module
from boardgames.engine.wording import quoted
from boardgames.storage.files import patiently
from boardgames.storage.levels.pictures import SVG_SUFFIXES, Illustrated, as_on_disk, own_files
from boardgames.storage.reading import MEGABYTE

MOST_MEGABYTES: Final = 10
LONGEST_SIDE: Final = 8192
KEPT_SIDE: Final = 512
"""A picture is kept no larger than this, which is about twice a square of a board on a 4K screen."""
SVG_SECONDS = 5.0
_FORMATS: Final = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_PIXEL_ART_SIDE: Final = 128
_FAINTEST: Final = 4
_decoding: Final = Lock()
"""One at a time: at the limit, a PNG takes 300 MB while it is decoded, and a WebP 1 GB."""

Image.MAX_IMAGE_PIXELS = None  # `opened` has a lower limit, and says what it is.

Swaps = tuple[tuple[str, str], ...]


class Picture(NamedTuple):
    image: Image.Image | None
    """RGBA. None if there is nothing to show."""
    problem: str = ""
    """Follows the picture's name in a sentence."""


def read_picture(path: Path, swaps: Swaps = ()) -> Picture:
    """`swaps` are pairs of hex colours, old and new, for an SVG."""
    try:
        content = _content(as_on_disk(path))
        picture = _draw_svg(content, swaps) if path.suffix.lower() in SVG_SUFFIXES else Picture(_decode(content))
    except BadContent as error:
        return Picture(None, error.problem)
    if picture.image and not any(picture.image.getchannel("A").histogram()[_FAINTEST:]):
        return Picture(None, picture.problem or "is blank: nothing in it can be seen")
    return picture


def fitted(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """As large as fits in `size`, in its own proportions. Pixel art is enlarged without blurring."""
    scale = min(size[0] / image.width, size[1] / image.height)
    is_crisp = scale >= 1 and max(image.size) <= _PIXEL_ART_SIDE and image.getcolors(256)
    new_size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    return image.resize(new_size, Image.Resampling.NEAREST if is_crisp else Image.Resampling.LANCZOS)


def check_length(length: int) -> None:
    if length > MOST_MEGABYTES * MEGABYTE:
        raise BadContent(f"is too large; the limit is {MOST_MEGABYTES} MB")


def check_size(content: bytes) -> None:
    """Only against the limit. What else is wrong with a picture is found when it is shown."""
    try:
        opened(content).close()
    except BadContent:
        raise
    except Exception:  # An SVG, or damaged. Pillow raises many kinds.
        return


def opened(content: bytes) -> Image.Image:
    """Reads only the header."""
    image = Image.open(io.BytesIO(content), formats=_FORMATS)
    if max(image.size) > LONGEST_SIDE:
        raise BadContent(f"is {image.width}x{image.height} pixels; the limit is {LONGEST_SIDE} a side")
    return image


def _content(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise BadContent("is missing")
        check_length(path.stat().st_size)
        content = patiently(path.read_bytes)
    except OSError as error:
        raise BadContent(f"cannot be read: {error.strerror}") from None
    if not content:
        raise BadContent("is an empty file")
    return content


def _decode(content: bytes) -> Image.Image:
    try:
        with _decoding, opened(content) as image:
            image.draft(None, (KEPT_SIDE, KEPT_SIDE))  # A JPEG can be decoded small.
            small = _reduced(image, max(1, max(image.size) // KEPT_SIDE))
            small.info["exif"] = image.getexif().tobytes()
        small.thumbnail((KEPT_SIDE, KEPT_SIDE), Image.Resampling.LANCZOS)
        ImageOps.exif_transpose(small, in_place=True)
        return small
    except UnidentifiedImageError:
        raise BadContent("is not a PNG, JPEG, WebP, GIF or BMP picture") from None
    except BadContent:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds.
        raise BadContent(f"is damaged: {error}") from None


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """A strip at a time, since each conversion of a whole large picture would be another copy of it."""
    small, rows = Image.new("RGBA", (math.ceil(image.width / factor), math.ceil(image.height / factor))), 16 * factor
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if strip.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white.
            strip = strip.point(lambda grey: grey / 257)
        small.paste(strip.convert("RGBA").reduce(factor), (0, top // factor))
    return small


def _draw_svg(content: bytes, swaps: Swaps) -> Picture:
    """In a process of its own, because a few lines of SVG can hang or crash the native code that draws them."""
    arguments = str(SVG_SECONDS), json.dumps(swaps)
    try:
        with start_module("boardgames.storage.levels.svg_process", *arguments, stderr=subprocess.PIPE) as done:
            answer, complaint = done.communicate(content)
    except OSError as error:
        raise BadContent(f"cannot be drawn just now: {error.strerror}") from None
    if done.returncode:
        cost = f"takes more than {SVG_SECONDS:g} seconds" if b"Timeout" in complaint else "needs too much memory"
        raise BadContent(f"{cost} to draw; simplify it, or export it as a PNG")
    problem, _, png = answer.partition(b"\0")
    return Picture(_decode(png) if png else None, problem.decode())


def picture_problems(level: Illustrated, folder: Path) -> list[BadContent]:
    """Reads the pictures that are there. A level is still played with a bad one, behind a stand-in."""
    problems = {name: read_picture(path).problem for name, path in own_files(level, folder).items()}
    named = level.sprites().items()
    return [BadContent(f"{quoted(name, 200)} {problems[name]}", key=key) for key, name in named if problems.get(name)]
