"""A pack as a zip file: its limits, unpacking one safely, and making one."""

import io
import stat
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import IO, Any, Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from boardgames.engine.errors import BadContent
from boardgames.engine.progress import Progress, unwatched
from boardgames.engine.wording import quoted
from boardgames.storage.files import JSON_ENDINGS, write_new
from boardgames.storage.levels.picture_reading import check_length, check_size
from boardgames.storage.levels.pictures import is_own
from boardgames.storage.portable import folded, parts_within, portable
from boardgames.storage.reading import MEGABYTE

MOST_MEGABYTES: Final = 100
MOST_FILES: Final = 2000
_TOO_LARGE: Final = f"this pack is too large; the limit is {MOST_MEGABYTES} MB unpacked"
_TOO_MANY: Final = f"this pack has too many files; the limit is {MOST_FILES:,}"
_LARGEST_INDEX: Final = 4 * MEGABYTE
"""Far more than the most files need, with their folders and all that a desktop adds."""
_LITTER: Final = ("__macosx", "thumbs.db", "desktop.ini")
_DAMAGE: Final = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


def unpack(file: IO[bytes], folder: Path, progress: Progress = unwatched) -> None:
    """Into an empty folder, and only once every name and size has passed. Raises `BadContent` and `OSError`."""
    try:
        with _opened(file) as archive:
            entries = _entries(archive)
            for done, (name, entry) in enumerate(entries.items()):
                progress(done / len(entries))
                with archive.open(entry) as packed, _about(name):
                    content = packed.read(entry.file_size + 1)  # Given a size, it inflates no more than that.
                    if is_own(name):
                        check_size(content)
                write_new(folder / name, content)
    except _DAMAGE as error:
        raise BadContent(f"this is not a pack, or it is damaged: {error}") from None


def packed(files: Mapping[str, bytes]) -> bytes:
    """A zip that `unpack` will take. The same files give the same bytes. Raises `BadContent`."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            with _about(name):
                entry = ZipInfo(portable(name))
                if _is_litter(entry.filename):
                    raise BadContent("would be taken for a hidden file; rename it")
                if is_own(name):
                    check_size(content)
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
        _entries(archive)
    return buffer.getvalue()


def check_totals(files: int, length: int) -> None:
    if files > MOST_FILES:
        raise BadContent(_TOO_MANY)
    if length > MOST_MEGABYTES * MEGABYTE:
        raise BadContent(_TOO_LARGE)


class _ShortReads:
    """`ZipFile` reads a zip's whole index in one go, and would spend many seconds on one of a million files."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.is_in_index = True

    def read(self, size: int = -1) -> bytes:
        if self.is_in_index and size > _LARGEST_INDEX:
            raise BadContent(_TOO_MANY)
        return self._file.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


def _opened(file: IO[bytes]) -> ZipFile:
    guarded: Any = _ShortReads(file)
    try:
        archive = ZipFile(guarded, metadata_encoding="utf-8")  # As macOS writes names, without saying so.
    except UnicodeDecodeError:
        archive = ZipFile(guarded)
    guarded.is_in_index = False
    return archive


def _entries(archive: ZipFile) -> dict[str, ZipInfo]:
    """The files by where they go."""
    files = []
    for entry in archive.infolist():
        name = entry.orig_filename
        with _about(name):
            if not (_is_litter(name) or name.endswith(("/", "\\"))):
                files.append(entry)
    check_totals(len(files), sum(entry.file_size for entry in files))
    entries: dict[str, ZipInfo] = {}
    spellings: dict[str, str] = {}
    for entry in files:
        with _about(entry.orig_filename):
            _check_entry(entry, name := portable(entry.orig_filename))
            # Folders that differ only in letter case become one, as they would on Windows.
            path = ""
            for part in name.split("/"):
                is_taken = folded(path := f"{path}/{part}".lstrip("/")) in spellings
                path = spellings.setdefault(folded(path), path)
                if path in entries:
                    break
            if is_taken:
                raise BadContent("has the name of another file or folder, but for letter case at most; rename one")
        entries[path] = entry
    return _unwrapped(entries)


def _is_litter(name: str) -> bool:
    """What desktops, editors and this program leave in folders by themselves."""
    parts = [part.lower() for part in parts_within(name)]
    return name.lower().endswith(".bak") or any(part in _LITTER or part[0] == "." for part in parts)


def _check_entry(entry: ZipInfo, name: str) -> None:
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise BadContent("is a link, which could lead outside its folder")
    if is_own(name):
        check_length(entry.file_size)
    elif not name.lower().endswith(JSON_ENDINGS):
        raise BadContent("is neither JSON nor a picture, and a pack holds only those")
    if entry.flag_bits & 1:
        raise BadContent("needs a password; zip it again without one")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # The others cannot be unpacked in bounded memory.
        raise BadContent("is compressed in an unusual way; zip it again with the usual method, Deflate")


def _unwrapped(entries: dict[str, ZipInfo]) -> dict[str, ZipInfo]:
    """Without the folders that hold everything."""
    for folder in PurePosixPath(next(iter(entries), "")).parents:
        with suppress(ValueError):
            return {PurePosixPath(name).relative_to(folder).as_posix(): entry for name, entry in entries.items()}
    return entries


@contextmanager
def _about(name: str) -> Iterator[None]:
    try:
        yield
    except BadContent as error:
        raise BadContent(f"{quoted(name, 200)} {error.problem}") from None
