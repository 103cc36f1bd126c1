"""Names for files that come from somebody else, and a place to put such files for the length of one run."""

import atexit
import re
import shutil
import tempfile
import unicodedata
from functools import cache
from pathlib import Path
from typing import Final

from boardgames.engine.errors import BadContent

LONGEST_PATH: Final = 140
"""Leaves room for the data folder within Windows' 260 characters."""
_DEVICES: Final = re.compile(r"con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]")


def folded(name: str) -> str:
    """Names that fold alike are one file on Windows and macOS."""
    return unicodedata.normalize("NFC", name).casefold()


def is_device(name: str) -> bool:
    """Windows allows no file of these names, whatever their ending."""
    return bool(_DEVICES.fullmatch(name.partition(".")[0].rstrip().lower()))


def parts_within(name: str) -> list[str]:
    """The folders and the file that a name with either slash leads to. Raises `BadContent` if it leads outside."""
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", name))
    inner = [part for part in parts if part not in ("", ".")]
    # Windows reads ".. " as "..".
    if (name and not parts[0]) or re.match(r"[a-zA-Z]:", name) or any(not part.strip(". ") for part in inner):
        raise BadContent("leads outside its folder")
    return inner


def portable(name: str) -> str:
    """As a relative path that means the same on every system. Raises `BadContent`, with words that follow the name."""
    parts = parts_within(name)
    path = "/".join(parts)
    if len(path) > LONGEST_PATH or any(len(part.encode(errors="replace")) > 255 for part in parts):
        raise BadContent(f"has too long a name; the limit is {LONGEST_PATH} characters, with its folders")
    if any(letter in '<>:"|?*' or unicodedata.category(letter) in ("Cc", "Cs") for letter in path):
        raise BadContent('has a name that Windows does not allow; rename it without < > : " | ? * or control codes')
    if not parts or any(is_device(part) or part[-1] in ". " for part in parts):
        raise BadContent("has a name that Windows does not allow; rename it")
    return path


def scratch_folder() -> Path:
    """A new empty one, which goes when the program ends. Raises `OSError`."""
    _scratch().mkdir(mode=0o700, exist_ok=True)  # The system may have swept it away.
    return Path(tempfile.mkdtemp(dir=_scratch()))


@cache
def _scratch() -> Path:
    folder = tempfile.mkdtemp(prefix="boardgames-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
