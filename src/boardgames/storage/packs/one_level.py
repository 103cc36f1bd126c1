"""One level and its pictures as the bytes of a pack, for sending to another machine.

Either way can take seconds with large pictures, so keep it off the frame's thread.
"""

import io
from pathlib import Path
from typing import Final

from boardgames.engine.catalog import Catalog
from boardgames.engine.errors import BadContent
from boardgames.engine.level import Level
from boardgames.engine.reading.text import parse
from boardgames.storage.files import encode
from boardgames.storage.levels.small_pictures import small_pictures
from boardgames.storage.packs.archive import packed, unpack
from boardgames.storage.portable import scratch_folder
from boardgames.storage.reading import read_text

_LEVEL: Final = "level.json"


def pack_level(level: Level, folder: Path | None) -> bytes:
    """`folder` has its pictures, which go as a save keeps them: 1 MB in all. A bad or missing one is left out."""
    return packed({_LEVEL: encode(level), **small_pictures(level, folder)})


def open_level(content: bytes, catalog: Catalog) -> tuple[Level, Path]:
    """The checked level, and a folder with its pictures that lasts until the program ends. Raises `BadContent`."""
    try:
        unpack(io.BytesIO(content), folder := scratch_folder())
        return catalog.read_level(parse(read_text(folder / _LEVEL))), folder
    except OSError as error:
        raise BadContent(f"the level cannot be unpacked: {error.strerror}") from None
    except BadContent as error:
        error.path = Path(_LEVEL) if error.path else None
        raise
