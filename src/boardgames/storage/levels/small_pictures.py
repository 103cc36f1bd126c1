"""Copies of a level's pictures that are small enough to be written with every move, or sent over a network."""

import base64
import gzip
import io
from contextlib import suppress
from pathlib import Path
from typing import Final

from boardgames.engine.errors import BadContent
from boardgames.storage.files import patiently
from boardgames.storage.levels.pictures import SVG_SUFFIXES, Illustrated, own_files
from boardgames.storage.portable import folded, portable
from boardgames.storage.reading import MEGABYTE

MOST_FOR_ONE: Final = 96 * 1024
MOST_FOR_ALL: Final = MEGABYTE


def small_pictures(level: Illustrated, folder: Path | None) -> dict[str, bytes]:
    """By their paths within the folder. One that cannot be had is left out, and shows as a stand-in."""
    files = {}
    for name, path in own_files(level, folder).items():
        with suppress(BadContent):
            if not any(part[0] == "." for part in portable(name).split("/")):
                files[folded(portable(name))] = portable(name), path
    pictures = {}
    for name, path in files.values():
        with suppress(OSError, BadContent):
            pictures[name] = _small_copy(path, min(MOST_FOR_ONE, MOST_FOR_ALL // len(files)))
    return pictures


def _small_copy(path: Path, most: int) -> bytes:
    """The file itself if it fits. Otherwise what the game would show of it, under the same name."""
    from boardgames.storage.levels.picture_reading import check_length, check_size, read_picture

    check_length(path.stat().st_size)
    content, is_svg = patiently(path.read_bytes), path.suffix.lower() in SVG_SUFFIXES
    check_size(content)
    if is_svg and len(content) > most and content.lstrip()[:1] == b"<":
        content = gzip.compress(content, mtime=0)  # Still a drawing, so it can still be given a side's colours.
    if len(content) <= most:
        return content
    image, problem = read_picture(path)
    if image is None:
        raise BadContent(problem)
    while True:
        buffer = io.BytesIO()
        image.save(buffer, "WEBP", quality=90, lossless=bool(image.getcolors(256)))
        content = _as_svg(buffer.getvalue(), *image.size) if is_svg else buffer.getvalue()
        if len(content) <= most or max(image.size) < 16:
            return content
        image.thumbnail((max(image.size) * 3 // 4,) * 2)


def _as_svg(webp: bytes, width: int, height: int) -> bytes:
    size, data = f'width="{width}" height="{height}"', base64.b64encode(webp).decode()
    image = f'<image {size} href="data:image/webp;base64,{data}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{image}</svg>'.encode()
