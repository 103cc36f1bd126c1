"""`boardgames check`"""

import os
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from boardgames.cli.common import open_library, print_json, print_warnings
from boardgames.engine.editing.fields import plain
from boardgames.engine.editing.notes import with_notes
from boardgames.engine.editing.review import warnings_about
from boardgames.engine.errors import BadContent, WrongCall, raise_all
from boardgames.engine.level import Level
from boardgames.engine.reading.values import convert
from boardgames.engine.wording import printable
from boardgames.storage.campaigns.reading import check_campaign, pictures_of
from boardgames.storage.files import json_files
from boardgames.storage.levels.library import Library, is_campaign, is_level
from boardgames.storage.levels.picture_reading import picture_problems
from boardgames.storage.levels.pictures import missing_pictures
from boardgames.storage.packs.contents import content_files, is_label, is_pack, kind_of, read_content
from boardgames.storage.packs.importing import as_in, open_pack, rename_places
from boardgames.storage.reading import blaming, placed, read_json


def run(arguments: Namespace) -> int:
    library = open_library()
    status = 0
    for name in arguments.paths:
        paths = _files(name, library)
        if not paths:
            print(printable(f"{name}: there are no level files in this folder"), file=sys.stderr)
            status = 1
        for path in paths:
            status |= _check_pack(path, library, arguments) if is_pack(path) else _check(path, library, arguments)
    return status


def _check(path: Path, library: Library, arguments: Namespace, pack: tuple[Path, Path] | None = None) -> int:
    """`pack` is the zip that the file came from, and where that was unpacked."""
    zip_path, folder = pack or (path, path)
    try:
        with as_in(zip_path, folder):
            title, warnings, level = _read(path, library)
    except BadContent as error:
        print(error.report(), file=sys.stderr)
        return 1
    rename_places(warnings, zip_path, folder)
    print_warnings(warnings)
    if not arguments.json:
        print(printable(f"{zip_path / path.relative_to(folder)}: ok ({title})"))
    elif level:
        print_json(with_notes(read_json(path), plain(level)))
    return bool(warnings and arguments.strict)


def _check_pack(path: Path, library: Library, arguments: Namespace) -> int:
    try:
        opened = open_pack(path, library)
    except BadContent as error:
        print(error.report(), file=sys.stderr)
        return 1
    pack = path, opened.folder
    status = max(_check(file, library, arguments, pack) for file in content_files(opened.folder))
    opened.discard()
    if not (status or arguments.json):
        print(printable(f"{path}: ok ({opened.about.name}: {opened.about.summary})"))
    return status


def _read(path: Path, library: Library) -> tuple[str, list[BadContent], Level | None]:
    """What to call the file, its warnings, and its level if it is one."""
    if is_campaign(path) or (kind := kind_of(path)) == "campaign":
        return "a campaign", _check_campaign(path, library), None
    if kind != "level":
        return f"a {kind}: {read_content(path, library).title}", [], None
    level = library.read(path)
    raise_all(placed(picture_problems(level, path.parent), path))
    warnings = [*convert(read_json(path), type(level)).slips(), *missing_pictures(level, path.parent)]
    return level.name, placed(warnings + warnings_about(library.catalog[level.game], level), path), level


def _check_campaign(path: Path, library: Library) -> list[BadContent]:
    game = library.catalog.get(path.resolve().parent.name.lower())
    with blaming(path):
        if game and game.check_campaign and not game.journey:  # A plug-in with campaigns of its own making.
            raise_all(picture_problems(game.check_campaign.load()(path, library), path.parent))
            return []
        raise_all(picture_problems(pictures_of(check_campaign(path, library)), path.parent))
    return list(read_content(path, library, "campaign").warnings)


def _is_label(path: Path) -> bool:
    with suppress(BadContent):  # Checking it as a level says why.
        return is_label(path)
    return False


def _files(name: str, library: Library) -> list[Path]:
    if os.path.isdir(name):  # noqa: PTH112 (Path.is_dir raises on names that are too long)
        return [
            path for path in json_files(Path(name)) if (is_level(path) or is_campaign(path)) and not _is_label(path)
        ]
    try:
        return [library.find(name)]
    except WrongCall:
        return [Path(name)]  # Reading it says that it is missing.
