"""Opening a pack out of sight, and then installing it in one step or not at all."""

import os
import re
import shutil
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Final

from msgspec.structs import asdict, replace

from boardgames.engine.errors import MOST_PROBLEMS, BadContent, UserError, problems_of, raise_all
from boardgames.engine.progress import Progress, unwatched
from boardgames.engine.wording import numbered, printable
from boardgames.storage.files import encode, is_within, move, stem_of, write_safely
from boardgames.storage.folders import levels_of
from boardgames.storage.levels.level_files import LONGEST_STEM, stem_for
from boardgames.storage.levels.library import Library
from boardgames.storage.packs.archive import unpack
from boardgames.storage.packs.contents import Content, content_files, read_content, read_label
from boardgames.storage.packs.installed import INDEX, KINDS, PREVIOUS, Index, Item, Pack, Packs
from boardgames.storage.portable import scratch_folder

_ABANDONED_AFTER: Final = 24 * 3600
_RESERVED: Final = ("bundled",)
"""It already leads some levels' names."""


@dataclass(frozen=True)
class Opened:
    """A pack that has passed every check, in a folder that no list looks in."""

    folder: Path
    about: Index
    warnings: Sequence[BadContent]

    def named(self, name: str) -> "Opened":
        return Opened(self.folder, replace(self.about, name=name), self.warnings)

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def open_pack(path: Path, library: Library, progress: Progress = unwatched, *, to_keep: bool = False) -> Opened:
    """Only one that is opened `to_keep` can be installed. Raises `BadContent`, and then leaves nothing behind."""
    folder = None
    try:
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on names that are too long)
            is_there = os.path.lexists(path)
            raise BadContent("this is not a file; name a .zip" if is_there else "there is no such file")
        with path.open("rb") as file:
            folder = _hidden_folder(library.packs) if to_keep else scratch_folder()
            unpack(file, folder, lambda share: progress(share / 2))
        with as_in(path, folder):
            return _checked(path, folder, library, lambda share: progress((1 + share) / 2))
    except BaseException as error:
        if folder:
            shutil.rmtree(folder, ignore_errors=True)
        if isinstance(error, OSError):
            error = BadContent(f"cannot be unpacked: {error.strerror}")
        if isinstance(error, BadContent):
            error.path = error.path or path
        raise error from None


@contextmanager
def as_in(pack: Path, folder: Path) -> Iterator[None]:
    """Problems name the files as they are in the pack, and not where they were unpacked."""
    try:
        yield
    except BadContent as error:
        rename_places(error.all, pack, folder)
        raise


def rename_places(problems: Sequence[BadContent], pack: Path, folder: Path) -> None:
    for problem in problems:
        problem.problem = problem.problem.replace(str(folder), str(pack))
        if problem.path and problem.path.is_relative_to(folder):
            problem.path = pack / problem.path.relative_to(folder)


def _checked(path: Path, folder: Path, library: Library, progress: Progress) -> Opened:
    label, files = read_label(folder), content_files(folder)
    contents: list[Content] = []

    def read(file: Path) -> None:
        progress(len(contents) / len(files))
        contents.append(content := read_content(file, library))
        if not all(is_within(need, folder) or is_within(need, levels_of(content.game)) for need in content.needs):
            problem = BadContent("this needs a file that is not in the pack; make the pack with `export`")
            problem.path = file
            raise problem

    problems: list[BadContent] = []
    for file in files:  # Not as one check, which would list the same mistake in two files once.
        if len(problems := problems + problems_of(partial(read, file))) > MOST_PROBLEMS:
            break
    raise_all(problems)
    if not contents:
        raise BadContent("there is no level, campaign, deck or record in this pack")
    warnings = [warning for content in contents for warning in content.warnings]
    rename_places(warnings, path, folder)
    # A browser numbers a file that it downloads again.
    name = printable(label.name.strip() or re.sub(r"\s*\(\d+\)$", "", path.stem))[:80]
    return Opened(folder, Index(**asdict(replace(label, name=name)), items=_items(contents, folder)), warnings)


def _items(contents: list[Content], folder: Path) -> tuple[Item, ...]:
    """A campaign's missions are reached through it, and are not listed as levels."""
    missions = {need for content in contents if content.kind == "campaign" for need in content.needs}
    contents = [content for content in contents if content.path not in missions]
    short = {content.path: (content.id or stem_of(content.path)).lower() for content in contents}
    stems = Counter((content.kind, content.game, short[content.path]) for content in contents)
    items: dict[tuple[str, str, str], Item] = {}
    for kind, game, path, title, *_ in sorted(contents, key=lambda content: KINDS.index(content.kind)):
        file, wanted = path.relative_to(folder), short[path]
        if stems[kind, game, wanted] > 1:
            wanted = "/".join([*(part for part in file.parts[:-1] if part != game), wanted]).lower()
        stem = next(stem for stem in numbered(wanted, "~") if (kind, game, stem) not in items)
        items[kind, game, stem] = Item(kind, game, file.as_posix(), stem, title[:200])
    return tuple(items.values())


def earlier_version(opened: Opened, packs: Packs) -> Pack | None:
    """The installed pack of the same name, from the same hands, that has something of the same name in it."""

    def names(about: Index) -> set[tuple[str, str, str]]:
        return {(item.kind, item.game, item.stem) for item in about.items}

    new = opened.about
    return next((old for old in packs.all() if old.about.origin == new.origin and names(old.about) & names(new)), None)


def install(opened: Opened, packs: Packs, replacing: Pack | None = None) -> Pack:
    """Under a new id, unless it is `replacing` a pack, which is then kept until the next update. Raises `UserError`."""
    about = opened.about
    target = replacing.folder if replacing else _free_folder(packs, about.name)
    previous = target.with_suffix(PREVIOUS)
    try:
        write_safely(opened.folder / INDEX, encode(about))
        if replacing:
            _delete(previous)
            move(target, previous)
        try:
            move(opened.folder, target)
        except OSError:
            if replacing:
                move(previous, target)
            raise
    except OSError as error:
        raise UserError(f"cannot install {about.name}: {error.strerror}. Nothing has changed") from None
    finally:
        opened.discard()
    return Pack(target, about)


def uninstall(pack: Pack) -> None:
    """Saves, marks and progress are not in its folder, and stay. Raises `UserError`."""
    try:
        _delete(pack.folder.with_suffix(PREVIOUS))  # First, or it would take the pack's place.
        _delete(pack.folder)
    except OSError as error:
        raise UserError(f"cannot remove {pack.about.name}: {error.strerror}") from None


def _delete(folder: Path) -> None:
    """It leaves the lists in one step."""
    if folder.exists():
        shutil.rmtree(move(folder, _hidden_name(folder.parent)), ignore_errors=True)


def _free_folder(packs: Packs, name: str) -> Path:
    stem, taken = stem_for(name, "pack"), {*_RESERVED, *(pack.id.lower() for pack in packs.all())}
    ids = numbered(stem, longest=LONGEST_STEM - 4)
    return next(packs.folder / free for free in ids if free not in taken and not (packs.folder / free).exists())


def _hidden_name(parent: Path) -> Path:
    return parent / f".{os.urandom(6).hex()}.tmp"


def _hidden_folder(packs: Packs) -> Path:
    """Beside the packs, so that one rename installs it. Those that a killed run left are cleared away."""
    for old in packs.folder.glob(".*.tmp"):
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(old)
    (folder := _hidden_name(packs.folder)).mkdir(parents=True)
    return folder
