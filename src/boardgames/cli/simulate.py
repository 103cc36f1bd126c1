"""`boardgames simulate`"""

import os
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import structs

from boardgames.cli.common import open_library, print_json, show_progress
from boardgames.engine.errors import UserError
from boardgames.engine.rng import fresh_seed
from boardgames.engine.simulation import Series, interval
from boardgames.engine.wording import counted, numbered, printable, quoted
from boardgames.storage.matches.kept_pictures import pictures_in
from boardgames.storage.matches.records import write_record


def run(arguments: Namespace) -> int:
    library = open_library()
    path, folder = library.find(arguments.level), arguments.save
    level = library.read(path)
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    series = Series(
        library.catalog[level.game], level, arguments.players, seed, arguments.rotate, arguments.think_limit
    )
    series = replace(series, forced=tuple(arguments.force))
    if folder:
        series = replace(series, keeps_records=True, source=library.name_of(path, level.game))
        _make_folder(folder)
    results, pictures = [], pictures_in(path.parent, level) if folder else ()
    show_progress(0, arguments.games)
    with _leaving_tidily_on_sigterm():
        for number, result in enumerate(series.results(arguments.games, arguments.jobs), start=1):
            if result.record:
                stem = f"{level.game}-{seed}-{number:0{len(str(arguments.games))}}"
                write_record(_unused_path(folder, stem), structs.replace(result.record, pictures=pictures))
            results.append(result._replace(record=None))
            show_progress(len(results), arguments.games)
    summary = series.summary(results)
    for move, times in summary.get("forced", {}).items():
        if not times:
            raise UserError(f"chance could never play {quoted(move)} in these games, so --force changed nothing")
    if arguments.json:
        print_json(summary | {"seed": seed})
    else:
        _print_plainly(series, summary)
    return 0


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"cannot make the folder {folder}: {error.strerror}") from None


def _unused_path(folder: Path, stem: str) -> Path:
    paths = (folder / f"{name}.json" for name in numbered(stem, "~"))
    return next(path for path in paths if not os.path.lexists(path))


@contextmanager
def _leaving_tidily_on_sigterm() -> Iterator[None]:
    """Otherwise Python warns that the pool's semaphores have leaked."""
    if threading.current_thread() is not threading.main_thread():
        yield  # Only the main thread may handle signals.
        return
    before = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _print_plainly(series: Series, summary: dict[str, Any]) -> None:
    games = summary["games"]
    print(printable(f"{series.game.title}, {series.level.name}: {counted(games, 'game')}, seed {series.seed}"))
    tallies = [*zip(series.players, summary["wins"], strict=True), ("drawn", summary["draws"])]
    if series.rotate:
        tallies += [(f"seat {seat}", wins) for seat, wins in enumerate(summary["seat_wins"], start=1)]
    width = max(10, *(len(label) for label, _ in tallies))
    for label, wins in tallies:
        low, high = interval(wins, games)
        print(printable(f"  {label:<{width}}{wins:>7}{wins / games:>8.1%}   95% interval {low:.1%} to {high:.1%}"))
    print("  rounds: mean {mean}, median {median}, max {max}".format(**summary["rounds"]))
    for move, times in summary.get("forced", {}).items():
        print(printable(f"  forced {move}: {counted(times, 'time')}"))
    for name, mean in summary.get("figures", {}).items():
        print(f"  {name.replace('_', ' ')}: {mean}")
