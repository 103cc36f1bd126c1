"""Proving that a level can be won, and rating it by how strong a bot that takes."""

import math
from collections.abc import Generator
from typing import Final, Literal, NamedTuple

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.bots.search import Line, Planner
from boardgames.games.laser_chess.level import LaserLevel
from boardgames.games.laser_chess.pieces import SQUAD
from boardgames.games.laser_chess.rules import LaserChess

Difficulty = Literal["easy", "medium", "hard"]

_GAMES_TO_SETTLE: Final = 4
"""A bot plays the level until it has won, or failed to win, this many: the best of seven."""
_PATIENCE: Final = 40
"""A game still going after this many rounds counts as not won."""


class Rating(NamedTuple):
    difficulty: Difficulty
    solution: tuple[Move, ...]


class Judge:
    """Its methods yield what they are doing after each turn searched, so that a caller can show it or give up."""

    def __init__(self, rng: Rng, effort_limit: float = math.inf) -> None:
        self._rng = rng
        self._effort_limit = effort_limit
        self.effort = 0
        """All that its planners have spent."""

    def rate(self, level: LaserLevel, widths: tuple[int, ...]) -> Generator[str, None, Rating | None]:
        """Easy if the `easy` bot mostly wins, medium if `normal` does, and hard if there is any win at all.

        For that last it tries the `hard` bot's search, with beams of these widths.
        """
        rules = LaserChess(level, 2)
        wins: list[Line] = []
        bots: tuple[tuple[Difficulty, bool], ...] = (("easy", False), ("medium", True))
        for difficulty, foresight in bots:
            won = lost = 0
            while max(won, lost) < _GAMES_TO_SETTLE:
                if win := (yield from self.search(rules, 1, foresight)):
                    won += 1
                    wins.append(win)
                else:
                    lost += 1
            if won > lost:
                return Rating(difficulty, _shortest(wins))
        for width in widths:
            if not wins and (win := (yield from self.search(rules, width))):
                wins.append(win)
        return Rating("hard", _shortest(wins)) if wins else None

    def search(self, rules: LaserChess, width: int, foresight: bool = True) -> Generator[str, None, Line | None]:
        """A whole game won against the level's own machine, if this beam finds one."""
        if self.effort > self._effort_limit:
            return None
        planner, effort_before = Planner(rules, self._rng, width=width, foresight=foresight), self.effort
        for best, *_ in planner.turns(rules.start()):
            self.effort = effort_before + planner.effort
            yield "Searching for a win" if width > 1 else f"The {'normal' if foresight else 'easy'} bot is trying it"
            if best.state.outcome and SQUAD in best.state.outcome.winners:
                return best
            if best.state.round > _PATIENCE or self.effort > self._effort_limit:
                break
        return None


def _shortest(wins: list[Line]) -> tuple[Move, ...]:
    return min(wins, key=lambda win: (win.state.round, len(win.moves))).moves
