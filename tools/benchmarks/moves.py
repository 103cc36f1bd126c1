"""The rules' raw speed, and `hard`'s slowest turn, against python-chess making random moves."""

import time
from collections import Counter
from statistics import fmean, median

from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from tests.support.matches import level_of, match_of
from tools.benchmarks import random_chess
from tools.benchmarks.figure import Figure

MOVES = 10_000
RUNS = 3
LONGEST_TURN = 20_000
"""`hard`'s slowest turn is set against python-chess's time for so many moves."""
GAMES = 3
WITH_A_TARGET = ("laser-chess", "wiz-duels", "bean-bandits")
RICH_LEVELS = {
    "laser-chess": "thin-ice",
    "wiz-duels": "spellbound",
    "bean-bandits": "party",
    "crownfall": "the-ford",
    "high-ground": "salt-road",
}
"""For each game, one that uses what its default level does not: goals, events, terrain, spells or items."""


def play_at_random(rules, moves, seed):
    """Gives the mean number of legal moves. Chance's moves take time, but are not counted."""
    state, rng, played, listed = rules.start(), Rng(seed), 0, 0
    while played < moves:
        seat = rules.to_move(state)
        if seat is None:
            state = rules.start()
        elif seat == CHANCE:
            state = rules.apply(state, rules.roll(state, rng))[0]
        else:
            legal = rules.legal_moves(state)
            state, played, listed = rules.apply(state, rng.choice(legal))[0], played + 1, listed + len(legal)
    return listed / moves


def timed(play, *arguments):
    start = time.process_time()
    legal = play(*arguments)
    return time.process_time() - start, legal


def chess_seconds():
    return timed(random_chess.play, LONGEST_TURN)[0]


def slowest_turn(name):
    """A turn is all of a seat's thinking in a round; where a round has many activations, it is one of them."""
    players = ["hard", *level_of(name).default_players()[1:]]
    turns = Counter()
    for seed in range(GAMES):
        match = match_of(name, players=players, seed=seed)
        while (seat := match.to_move) is not None:
            if seat == CHANCE:
                match.play_chance()
                continue
            turn = len(match.steps) if match.game.id == "high-ground" else match.rules.round(match.state)
            start = time.process_time()
            match.play_plan(match.question().answer())
            turns[seed, turn] += (time.process_time() - start) * (seat == 1)
    return max(turns.values())


def level_figures(name):
    rules = match_of(name).rules
    runs = [
        (*timed(random_chess.play, MOVES, seed), *timed(play_at_random, rules, MOVES, seed)) for seed in range(RUNS)
    ]
    their_times, their_legal, our_times, our_legal = zip(*runs, strict=True)
    theirs, ours = median(their_times), median(our_times)
    target = 1.5 if rules.level.game in WITH_A_TARGET else None
    yield Figure(f"random moves, {name}", MOVES / ours / 1000, "k/s", MOVES / theirs / 1000, at_least=target)
    yield Figure(f"mean legal moves, {name}", fmean(our_legal), "moves", fmean(their_legal))
    yield Figure(f"hard's slowest turn, {name}", slowest_turn(name), "s", theirs * LONGEST_TURN / MOVES, at_most=1.5)


def figures():
    for game_id, stem in RICH_LEVELS.items():
        yield from level_figures(game_id)
        yield from level_figures(f"{game_id}/{stem}")
