"""What would spoil a game on a level that is valid."""

from typing import Any, Final

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BadContent, MoveError
from boardgames.engine.level import Level
from boardgames.engine.match import Match
from boardgames.engine.wording import quoted

SOLUTION_SEED: Final = 0
"""Bots break ties from the seed, so a solution holds for just this one."""


def warnings_about(game: GameInfo, level: Level) -> list[BadContent]:
    found = list(game.warnings.load()(level)) if game.warnings else []
    if fault := solution_fault(game, level):
        found.append(solution_warning(fault))
    return found


def solution_warning(fault: str) -> BadContent:
    return BadContent(f"it no longer wins; {fault}", key="solution")


def solution_fault(game: GameInfo, level: Level) -> str:
    """Why the stored solution fails against the level's own opponent. Empty if it wins or is absent."""
    if not level.solution:
        return ""
    match: Match[Any] = Match(game, level, game.default_players(level), SOLUTION_SEED)
    for number, move in enumerate(level.solution, start=1):
        match.advance()
        try:
            match.play(move)
        except MoveError as error:
            return f"move {number} ({quoted(move)}) is illegal: {error}"
    match.advance()
    if match.outcome is None:
        return "the game is not over after its last move"
    return "" if match.outcome.winners == (1,) else f"{game.seat_names[0]} does not win by it"
