"""The baseline for `moves` and `simulate`: python-chess playing random games. The command takes a count of moves."""

import random
import sys

import chess


def play(moves, seed=0):
    """Gives the mean number of legal moves. A game ends with no move or by the fifty-move rule, the cheapest tests."""
    board, rng, listed = chess.Board(), random.Random(seed), 0
    for _ in range(moves):
        legal = list(board.legal_moves)
        if not legal or board.halfmove_clock >= 100:
            board = chess.Board()
            legal = list(board.legal_moves)
        listed += len(legal)
        board.push(rng.choice(legal))
    return listed / moves


if __name__ == "__main__":
    play(int(sys.argv[1]))
