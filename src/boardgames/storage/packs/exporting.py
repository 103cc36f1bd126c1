"""Making a pack of files, with everything that they need."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple
from zipfile import is_zipfile

from msgspec.structs import replace

from boardgames.engine.errors import BadContent, UserError
from boardgames.engine.progress import Progress, unwatched
from boardgames.engine.reading.values import check_version, convert, lookup
from boardgames.engine.wording import counted, listed, numbered
from boardgames.storage.files import encode, patiently, stem_of, write_safely
from boardgames.storage.levels.library import Library
from boardgames.storage.levels.picture_reading import check_length
from boardgames.storage.matches.kept_pictures import pictures_for
from boardgames.storage.matches.records import RECORD_MEGABYTES, match_from
from boardgames.storage.packs.archive import check_totals, packed
from boardgames.storage.packs.contents import LABEL, Content, read_content
from boardgames.storage.packs.installed import KINDS, PACK_FORMAT, Label, Packs
from boardgames.storage.portable import folded
from boardgames.storage.reading import blaming, read_json

_MAKER: Final = "maker.json"


class Exported(NamedTuple):
    summary: str
    warnings: Sequence[BadContent]


def export(
    paths: Sequence[Path], target: Path, label: Label, library: Library, progress: Progress = unwatched
) -> Exported:
    """Writes nothing unless importing will take it. Raises `UserError`."""
    paths = list(dict.fromkeys(Path(os.path.abspath(path)) for path in paths))  # noqa: PTH100 (links stay as they are)
    check_totals(len(paths), 0)
    try:
        if target.exists() and not is_zipfile(target):
            raise UserError(f"{target} is there already, and is not a pack; choose another name")
        contents = []
        for done, path in enumerate(paths):
            progress(done / len(paths))
            contents.append(read_content(path, library))
        needed = {need for content in contents if content.kind == "campaign" for need in content.needs}
        contents = [content for content in contents if content.path not in needed]
        files = _gather(contents, library)
        label = replace(label, name=label.name or target.stem, maker=label.maker or _maker(library.packs))
        content = packed({LABEL: encode(label), **files})
        progress(1)
        write_safely(target, content)
    except OSError as error:
        raise UserError(f"cannot make {target}: {error.strerror}") from None
    kinds = [content.kind for content in contents]
    summary = listed([counted(kinds.count(kind), kind) for kind in KINDS if kind in kinds])
    return Exported(summary, [warning for content in contents for warning in content.warnings])


def _gather(contents: Sequence[Content], library: Library) -> dict[str, bytes]:
    """Files that were in different folders stay apart, so none is rewritten and no two pictures clash."""
    files: dict[str, bytes] = {}
    folders: dict[tuple[str, Path], str] = {}
    taken: set[str] = set()
    length = 0
    for content in contents:
        shelf, home = f"{content.kind}s" if content.kind in ("deck", "record") else content.game, content.path.parent
        free = (folder for folder in numbered(shelf) if folder not in folders.values())
        folder, stems = folders.setdefault((shelf, home), next(free)), numbered(stem_of(content.path))
        name = next(name for stem in stems if folded(name := f"{folder}/{stem}.json") not in taken)
        if content.kind == "record":
            new = {name: _whole_record(content.path, library)}
        else:
            needs = {f"{folder}/{need.relative_to(home).as_posix()}": need for need in content.needs}
            new = {
                place: _bytes_of(path) for place, path in {name: content.path, **needs}.items() if place not in files
            }
        files |= new
        taken.update(map(folded, new))
        check_totals(len(files), length := length + sum(map(len, new.values())))
    return files


def _bytes_of(path: Path) -> bytes:
    with blaming(path):
        check_length(path.stat().st_size)
    return patiently(path.read_bytes)


def _whole_record(path: Path, library: Library) -> bytes:
    """With its level and its pictures in it, and no path from this machine."""
    data = read_json(path, RECORD_MEGABYTES)
    match = match_from(data, path, library)
    source = "" if Path(match.source).is_absolute() else match.source
    played = convert(lookup(data, "played") or 0, float)
    return encode(replace(match.record(), pictures=pictures_for(match, library), source=source, played=played))


def _maker(packs: Packs) -> str:
    """Random, and made up at the first export. Without one, a pack is known by its author."""
    with suppress(BadContent, OSError):
        if not (path := packs.folder / _MAKER).exists():
            write_safely(path, encode({"format": PACK_FORMAT, "maker": os.urandom(8).hex()}))
        check_version(data := read_json(path), PACK_FORMAT)
        return convert(data, Label).maker
    return ""
