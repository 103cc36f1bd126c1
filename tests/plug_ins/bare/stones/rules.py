from enum import Enum
from typing import Annotated

from msgspec import Meta

from boardgames.engine.bots import random_bot
from boardgames.engine.level import Level
from boardgames.engine.rules import Outcome, Rules, opponent
from boardgames.engine.turns import State

BOTS = {"dozy": random_bot}
"""Only for the test of a game with neither `normal` nor `hard`."""


class Heap(Level, frozen=True, kw_only=True):
    heap: Annotated[int, Meta(ge=1, description="How many stones there are.")]


class Phase(Enum):
    PLAYING = "playing"


class Position(State, frozen=True):
    phase: Phase
    left: int
    seat: int = 1
    outcome: Outcome | None = None


class Stones(Rules):
    def start(self):
        return Position(Phase.PLAYING, self.level.heap)

    def to_move(self, state):
        return state.seat if state.left else None

    def legal_moves(self, state):
        return ["1", "2"][: state.left]

    def apply(self, state, move):
        left = state.left - int(move)
        outcome = None if left else Outcome((state.seat,), "The last stone is taken.")
        return Position(state.phase, left, opponent(state.seat), outcome), []
