"""The rules' raw speed, and `hard`'s slowest turn, against python-chess making random moves."""

import time
from collections import Counter
from statistics import median

import chess

from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.games import CATALOG
from tests.support.matches import level_of, match_of
from tools.benchmarks.figure import Figure

MOVES = 20_000
GAMES = 3
WITH_A_TARGET = ("laser-chess", "wiz-duels", "bean-bandits")


def chess_seconds():
    board, rng, start = chess.Board(), Rng(0), time.process_time()
    for _ in range(MOVES):
        legal = list(board.legal_moves)
        if not legal or board.halfmove_clock >= 100:
            board = chess.Board()
            legal = list(board.legal_moves)
        board.push(rng.choice(legal))
    return time.process_time() - start


def game_seconds(game_id):
    """Chance's moves take time, but are not counted."""
    rules = match_of(game_id).rules
    state, rng, played, start = rules.start(), Rng(0), 0, time.process_time()
    while played < MOVES:
        seat = rules.to_move(state)
        if seat is None:
            state = rules.start()
        else:
            state = rules.apply(state, rng.choice(rules.legal_moves(state)) if seat else rules.roll(state, rng))[0]
            played += seat != CHANCE
    return time.process_time() - start


def slowest_turn(game_id):
    """A turn is all of a seat's thinking in a round; where a round has many activations, it is one of them."""
    players = ["hard", *level_of(game_id).default_players()[1:]]
    turns = Counter()
    for seed in range(GAMES):
        match = match_of(game_id, players=players, seed=seed)
        while (seat := match.to_move) is not None:
            if seat == CHANCE:
                match.play_chance()
                continue
            turn = len(match.steps) if game_id == "high-ground" else match.rules.round(match.state)
            start = time.process_time()
            match.play_plan(match.question().answer())
            turns[seed, turn] += (time.process_time() - start) * (seat == 1)
    return max(turns.values())


def figures():
    for game_id in CATALOG:
        theirs, ours = map(median, zip(*((chess_seconds(), game_seconds(game_id)) for _ in range(3)), strict=True))
        target = 1.5 if game_id in WITH_A_TARGET else None
        yield Figure(f"random moves, {game_id}", MOVES / ours / 1000, "k/s", MOVES / theirs / 1000, at_least=target)
        yield Figure(f"hard's slowest turn, {game_id}", slowest_turn(game_id), "s", theirs, at_most=1.5)
