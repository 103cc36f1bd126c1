"""`boardgames check`"""

import os
import sys
from argparse import Namespace
from pathlib import Path

from boardgames.cli.common import open_library, print_json
from boardgames.engine.editing.fields import plain
from boardgames.engine.editing.notes import with_notes
from boardgames.engine.editing.review import warnings_about
from boardgames.engine.errors import BadContent, WrongCall, raise_all
from boardgames.engine.wording import printable
from boardgames.storage.campaigns.reading import check_campaign, pictures_of
from boardgames.storage.files import json_files
from boardgames.storage.levels.library import Library, is_campaign, is_level
from boardgames.storage.levels.picture_reading import picture_problems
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
            try:
                if is_campaign(path):
                    _check_campaign(path, library, arguments.json)
                elif _check_level(path, library, arguments.json) and arguments.strict:
                    status = 1
            except BadContent as error:
                print(error.report(), file=sys.stderr)
                status = 1
    return status


def _check_level(path: Path, library: Library, as_json: bool) -> list[BadContent]:
    """Returns the warnings, which it has printed."""
    level = library.read(path)
    raise_all(placed(picture_problems(level, path.parent), path))
    warnings = warnings_about(library.catalog[level.game], level)
    for warning in placed(warnings, path):
        print(printable(f"{warning.place}: warning: {warning.words}"), file=sys.stderr)
    if as_json:
        print_json(with_notes(read_json(path), plain(level)))
    else:
        print(printable(f"{path}: ok ({level.name})"))
    return warnings


def _check_campaign(path: Path, library: Library, as_json: bool) -> None:
    game = library.catalog.get(path.resolve().parent.name.lower())
    with blaming(path):
        if game and game.check_campaign and not game.journey:  # A plug-in with campaigns of its own making.
            raise_all(picture_problems(game.check_campaign.load()(path, library), path.parent))
        else:
            raise_all(picture_problems(pictures_of(check_campaign(path, library)), path.parent))
    if not as_json:
        print(printable(f"{path}: ok (a campaign)"))


def _files(name: str, library: Library) -> list[Path]:
    if os.path.isdir(name):  # noqa: PTH112 (Path.is_dir raises on names that are too long)
        return [path for path in json_files(Path(name)) if is_level(path) or is_campaign(path)]
    try:
        return [library.find(name)]
    except WrongCall:
        return [Path(name)]  # Reading it says that it is missing.
