"""Plays The High Ground: tries each move, lets the enemy answer at its best, and keeps the move that leaves the most.

boardgames simulate high-ground --players examples/bots/look_ahead.py,random --rotate

For another game, rewrite `worth` with the keys of that game's `state`.
"""


def choose(turn):
    return max(turn.rng.shuffled(turn.legal), key=lambda move: outlook(turn.after(move)))


def outlook(turn):
    """What a position is worth after the best attack that can be made in it, whoever makes it."""
    turn = turn.sample()  # Where chance is to move, this imagines one way that it could go.
    attacks = [worth(turn.after(move).sample()) for move in turn.legal if "x" in move]
    return (max if turn.to_move == turn.seat else min)([worth(turn), *attacks])


def worth(turn):
    if turn.winners is not None:
        return 1000 if turn.seat in turn.winners else -1000 if turn.winners else 0
    points = turn.state["points"]
    lead = 2 * points[turn.seat - 1] - sum(points)
    armies = sum((3 + unit["hp"]) * (1 if unit["seat"] == turn.seat else -1) for unit in turn.state["units"].values())
    return 5 * lead + armies
