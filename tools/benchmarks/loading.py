"""Opening a record ten times as long as a usual game's."""

import os
import time
from pathlib import Path

import msgspec

from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.storage.files import encode
from boardgames.storage.matches.records import read_match
from tests.support.matches import BUNDLED, level_of, match_of
from tools.benchmarks.figure import Figure

USUAL = {
    "laser-chess": (60, {"max_rounds": 9999, "pieces": {"command": {"hp": 99}, "drone": {"move": None}}}),
    "wiz-duels": (30, {"health": 99, "sudden_death": 20}),
    "bean-bandits": (300, {"max_rounds": 999}),
    "crownfall": (170, {"max_turns": 999}),
    "high-ground": (200, {"max_rounds": 999, "shrine": []}),
    "laser-chess/thin-ice": (60, {"max_rounds": 9999, "win": [{"after_round": 999}], "lose": [{"gone": "squad"}]}),
    "wiz-duels/spellbound": (60, {"health": 99, "faces": [{"colour": "red"}, *[{"colour": "blue"}] * 5]}),
    "bean-bandits/party": (300, {"max_rounds": 999}),
    "crownfall/the-ford": (170, {"max_turns": 999}),
    "high-ground/two-fords": (200, {"max_rounds": 999, "shrine": []}),
}
"""A usual game's length in moves, and the changes that let the level last ten times that."""


def long_record(name, count, changes):
    """Random moves, but never one that ends the game."""
    level = msgspec.to_builtins(level_of(name)) | changes | {"solution": []}
    for seed in range(100):
        match, rng = match_of(msgspec.json.decode(encode(level)), seed=seed), Rng(seed)
        while match.to_move is not None and len(match.steps) < count:
            if match.to_move == CHANCE:
                match.play_chance()
                continue
            moves = rng.shuffled(match.legal_moves())
            lasting = (move for move in moves if not match.rules.outcome(match.rules.apply(match.state, move)[0]))
            match.play(next(lasting, moves[0]))
        if len(match.steps) == count:
            return match.record()
    raise RuntimeError(f"no game of {name} lasted {count} moves")


def milliseconds_to_load(record, count):
    path = Path(os.environ["BOARDGAMES_HOME"]) / "record.json"
    path.write_bytes(encode(msgspec.structs.replace(record, moves=record.moves[:count])))
    times = []
    for _ in range(9):
        start = time.perf_counter()
        read_match(path, BUNDLED)
        times.append(time.perf_counter() - start)
    return min(times) * 1000


def figures():
    for name, (usual, changes) in USUAL.items():
        record = long_record(name, 10 * usual, changes)
        long, short = (milliseconds_to_load(record, count) for count in (10 * usual, usual))
        yield Figure(f"loading {10 * usual} moves against {usual}, {name}", long, "ms", short, at_most=12)
