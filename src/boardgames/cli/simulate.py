"""`boardgames simulate`"""

import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from boardgames.cli.common import open_library, print_json, show_progress
from boardgames.engine.rng import fresh_seed
from boardgames.engine.simulation import Series
from boardgames.engine.wording import counted, printable


def run(arguments: Namespace) -> int:
    library = open_library()
    level = library.read(library.find(arguments.level))
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    series = Series(library.catalog[level.game], level, arguments.players, seed, arguments.rotate)
    results = []
    show_progress(0, arguments.games)
    with _leaving_tidily_on_sigterm():
        for result in series.results(arguments.games, arguments.jobs):
            results.append(result)
            show_progress(len(results), arguments.games)
    summary = series.summary(results)
    if arguments.json:
        print_json(summary | {"seed": seed})
    else:
        _print_plainly(series, summary)
    return 0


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
    for label, count in tallies:
        print(f"  {label:<10}{count:>7}{count / games:>8.1%}")
    print("  rounds: mean {mean}, median {median}, max {max}".format(**summary["rounds"]))
    for name, mean in summary.get("figures", {}).items():
        print(f"  {name.replace('_', ' ')}: {mean}")
