"""Plays any game, at random. Try it with `boardgames play wiz-duels --players human,examples/bots/any_move.py`."""


def choose(turn):
    return turn.rng.choice(turn.legal)
