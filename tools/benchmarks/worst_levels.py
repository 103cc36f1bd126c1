"""Every bot, the hint and the warnings on the worst valid levels that we could make, against their usual time.

    python -m tools.benchmarks.worst_levels [GAME...]

A usual time is that of the slowest decision met on the game's own levels, and counts as at least `QUICK`. Each level
has a process of its own, so that it starts with nothing remembered and its memory can be told. Not for Windows.
"""

import resource
import sys
import time
from collections import defaultdict
from importlib import import_module
from multiprocessing import get_context

from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.games import CATALOG
from tests.games.laser_chess.worst import WORST
from tests.support.matches import level_names, match_of
from tools.benchmarks.figure import Figure

QUICK = 0.1
"""Seconds. Nobody notices less, and three times a bot's half a millisecond would not even read a large level."""
ASKED_AT = (0, 1, 6, 17)
"""The decisions of a game at which every bot is asked."""


def worst_levels(game_id):
    if game_id == "laser-chess":
        return WORST
    return import_module(f"tests.games.{game_id.replace('-', '_')}.bots.worst_levels").WORST_LEVELS


def costs(level):
    """The seconds that each job took at most, and the megabytes."""
    seconds = defaultdict(float)

    def timed(job, work, *arguments):
        start = time.process_time()
        result = work(*arguments)
        seconds[job] = max(seconds[job], time.process_time() - start)
        return result

    match = match_of(level)
    game, rules, bots, rng = match.game, match.rules, match.game.bots.load(), Rng(0)
    teacher, warnings = game.teacher.load()(rules), game.warnings.load()
    timed("warnings", lambda: list(warnings(rules.level)))
    for number in range(max(ASKED_AT) + 1):
        while match.to_move == CHANCE:
            match.play_chance()
        if (seat := match.to_move) is None:
            break
        view = match.view(seat)
        for name in reversed(game.bots_for(seat)) if number in ASKED_AT else ():
            plan = timed(name, bots[name], rules, view, rng)
            if name == game.adviser:
                timed("a hint's reason", teacher.reason, teacher.foresee(view, plan))
        match.play_plan(bots[game.usual_bot(seat, "easy")](rules, view, rng))
    return dict(seconds), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def apart(levels):
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        yield from pool.imap(costs, levels)


def figures(game_ids=CATALOG, tell=lambda line: None):
    for game_id in game_ids:
        names, levels = level_names(game_id), worst_levels(game_id)
        usual = [seconds for seconds, _ in apart(names[:: max(1, len(names) // 3)][:3])]
        worst = {}
        for name, (seconds, megabytes) in zip(levels, apart(levels.values()), strict=True):
            worst[name] = seconds, megabytes
            tell(f"  {name}: {', '.join(f'{job} {spent:.2f}' for job, spent in seconds.items())}; {megabytes:.0f} MB")
        for job in dict.fromkeys(job for seconds, _ in worst.values() for job in seconds):
            slowest, name = max((seconds.get(job, 0), name) for name, (seconds, _) in worst.items())
            baseline = max(QUICK, *(seconds.get(job, 0) for seconds in usual))
            yield Figure(f"{game_id}, {job}, on {name}", slowest, "s", baseline, at_most=3)
        largest, name = max((megabytes, name) for name, (_, megabytes) in worst.items())
        yield Figure(f"{game_id}, memory, on {name}", largest, "MB", at_most=300)


if __name__ == "__main__":
    from tools.bench import describe

    for figure in figures(sys.argv[1:] or CATALOG, print):
        print(describe(figure), flush=True)
