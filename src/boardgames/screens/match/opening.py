"""Opening a record of any length while the window goes on answering."""

import gc
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, TypeVar

from boardgames.engine.match import Match
from boardgames.engine.progress import Progress, unwatched
from boardgames.storage.files import stamp
from boardgames.storage.matches.saves import Slot
from boardgames.ui.app import App
from boardgames.ui.widgets.working import work_then

T = TypeVar("T")

MANY_MOVES: Final = 2000
"""Several times a usual game's. Fewer are played through within a frame or two."""
_MANY_BYTES: Final = 24_000
_TITLE: Final = "Opening the game"


def read_file(app: App, path: Path, read: Callable[[Progress], T], then: Callable[[T], object]) -> None:
    _, _, size = stamp(path) or (0, 0, 0)
    is_long = size > _MANY_BYTES
    work_then(app, _TITLE, "Cannot open this file", _uncollected(read) if is_long else read, then, is_long)


def open_save(app: App, path: Path, then: Callable[[Match[Any], Slot], object]) -> None:
    read_file(app, path, lambda progress: app.store.saves.resume(path, progress), lambda found: then(*found))


def go_through(app: App, match: Match[Any], work: Callable[[Progress], T], then: Callable[[T], object]) -> None:
    """For work that takes as long as the match is."""
    if len(match.steps) > MANY_MOVES:
        work_then(app, _TITLE, "Cannot open this game", work, then)
    else:
        then(work(unwatched))


def _uncollected(work: Callable[[Progress], T]) -> Callable[[Progress], T]:
    """A long game is a million objects and no garbage, and every thread would stand still while they were searched."""

    def run(progress: Progress) -> T:
        def report(share: float) -> None:
            progress(share)
            if share:
                gc.freeze()

        return work(report)

    return run
