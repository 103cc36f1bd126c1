"""`boardgames check`"""

import os
import sys
from argparse import Namespace
from pathlib import Path

from boardgames.cli.common import open_library, print_json
from boardgames.engine.errors import BadContent, WrongCall, printable
from boardgames.storage.files import json_files
from boardgames.storage.library import Library, is_level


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
                level = library.read(path)
            except BadContent as error:
                print(error, file=sys.stderr)
                status = 1
                continue
            if arguments.json:
                print_json(level)
            else:
                print(printable(f"{path}: ok ({level.name})"))
    return status


def _files(name: str, library: Library) -> list[Path]:
    if os.path.isdir(name):  # noqa: PTH112 (Path.is_dir raises on names that are too long)
        return [path for path in json_files(Path(name)) if is_level(path)]
    try:
        return [library.find(name)]
    except WrongCall:
        return [Path(name)]  # Reading it says that it is missing.
