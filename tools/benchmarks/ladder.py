"""How often one player beats others in a game for two, with seats swapped from game to game.

    python -m tools.benchmarks.ladder LEVEL[,LEVEL...] PLAYER RIVAL... [--games N] [--seed N]

A player is a bot's name; `NAME@COMMIT`, for that bot as it was then; or `MODULE:NAME`, for a function that is no bot
of the game's. Several levels take turns, two games each.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.engine.simulation import interval
from tests.support.matches import match_of

ROOT = Path(__file__).resolve().parents[2]


class Score(NamedTuple):
    wins: int
    games: int
    seconds: list[float]
    """Of processor time, for each of the player's decisions."""

    @property
    def percent(self):
        return 100 * self.wins / self.games

    def __str__(self):
        low, high = interval(self.wins, self.games)
        thought = f"{sum(self.seconds) / len(self.seconds):.3f} s a decision, {max(self.seconds):.3f} s at most"
        return f"{self.wins} of {self.games}, {self.percent:.0f}% ({low:.0%} to {high:.0%}); {thought}"


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=True, encoding="utf-8").stdout


@cache
def bots_at(commit, package):
    """The game's `bots` folder as it was, playing by today's rules."""
    name = f"{package.split('.')[-2]}_bots_at_{git('rev-parse', '--short', commit).strip()}"
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / name).mkdir()
        for path in git("ls-tree", "--name-only", commit, f"src/{package.replace('.', '/')}/").split():
            source = git("show", f"{commit}:{path}").replace(package, name)
            (Path(folder) / name / Path(path).name).write_text(source, "utf-8")
        sys.path.append(folder)
        return import_module(name).BOTS


def bot_named(game, player):
    name, _, commit = player.partition("@")
    if commit:
        return bots_at(commit, f"{game.bots.package}.bots")[name]
    return resolve_name(name) if ":" in name else game.bots.load()[name]


def scores(levels, player, rival, games, seed=1):
    """The score after each game. Players are named, or given as functions. A draw is no win."""
    wins, seconds = 0, []
    for number in range(games):
        match, own_seat = match_of(levels[number // 2 % len(levels)]), 1 + number % 2
        own, other = (bot if callable(bot) else bot_named(match.game, bot) for bot in (player, rival))
        rules, state, rngs = match.rules, match.rules.start(), [Rng(seed, number, seat) for seat in range(3)]
        while (seat := rules.to_move(state)) is not None:
            start = time.process_time()
            if seat == CHANCE:
                plan = [rules.roll(state, rngs[seat])]
            else:
                plan = (own if seat == own_seat else other)(rules, rules.view(state, seat), rngs[seat])
            if seat == own_seat:
                seconds.append(time.process_time() - start)
            for move in plan:
                state = rules.apply(state, rules.check(state, move))[0]
        wins += rules.outcome(state).winners == (own_seat,)
        yield Score(wins, number + 1, seconds)


def score(levels, player, rival, games, seed=1):
    return list(scores(levels, player, rival, games, seed))[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("levels", metavar="LEVEL")
    parser.add_argument("player", metavar="PLAYER")
    parser.add_argument("rivals", nargs="+", metavar="RIVAL")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for rival in arguments.rivals:
        for result in scores(arguments.levels.split(","), arguments.player, rival, arguments.games, arguments.seed):
            print(f"{result.wins} of {result.games}", end="\r", file=sys.stderr, flush=True)
        print(f"{arguments.levels}: {arguments.player} beats {rival} in {result}", flush=True)


if __name__ == "__main__":
    main()
