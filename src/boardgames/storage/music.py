"""The player's own music: which files in the `music` folder play where."""

from contextlib import suppress
from pathlib import Path
from typing import Final

from boardgames.engine.catalog import Catalog
from boardgames.storage.files import write_new

HOME: Final = "home"
_READ_ME: Final = """\
Put Ogg, MP3, FLAC, Opus or WAV files here, and they play in place of the built-in music.

A file whose name starts with one of these, or that is in a folder of that name, plays only there:

{names}

Any other file plays everywhere else. Several files play in turn, in the order of their names.
"""


def prepare_folder(folder: Path, catalog: Catalog) -> None:
    """Makes it, with a note that says how it works."""
    names = "\n".join(f"    {name}" for name in ("Home", *(game.title for game in catalog.values())))
    with suppress(OSError):  # It is there already, or the disk is read-only.
        write_new(folder / "Read me.txt", _READ_ME.format(names=names).encode())
