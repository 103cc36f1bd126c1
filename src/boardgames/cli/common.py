"""What the printing commands share."""

import json
import sys
from collections.abc import Iterable

import msgspec

from boardgames.engine.errors import BadContent
from boardgames.engine.wording import printable
from boardgames.games import CATALOG
from boardgames.storage.folders import data_folder
from boardgames.storage.levels.library import Library


def open_library() -> Library:
    return Library(CATALOG, data_folder())


def print_json(value: object) -> None:
    print(json.dumps(msgspec.to_builtins(value)))


def print_warnings(warnings: Iterable[BadContent]) -> None:
    for warning in warnings:
        print(printable(f"{warning.place}: warning: {warning.words}"), file=sys.stderr)


def show_progress(done: int, total: int) -> None:
    """A bar on a terminal, which erases itself when full. Nothing in a pipe or a file."""
    if sys.stderr.isatty():
        filled = 30 * done // total
        line = f"[{'#' * filled}{'.' * (30 - filled)}] {done}/{total}"
        print("\r" + (line if done < total else " " * len(line) + "\r"), end="", file=sys.stderr, flush=True)
