"""`puzzles.json`: the days solved, the endless mode's level, and the puzzles that are open."""

import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from boardgames.engine.level import level_id
from boardgames.engine.puzzles.daily import ENDLESS, PUZZLE_OPTION, RATINGS, streak
from boardgames.storage.document import Document
from boardgames.storage.writer import Writer

if TYPE_CHECKING:  # The home screen has no use for it.
    from boardgames.engine.match import Match

RISE: Final = 40
FALL: Final = 80
"""Twice the rise, so the level settles where two puzzles in three are solved at the first try."""


class OpenPuzzle(Struct, frozen=True, kw_only=True):
    level: Any
    rating: int
    has_slipped: bool = False
    """A hint was taken, or a try failed."""


class Track(Struct, frozen=True, kw_only=True):
    """One game's puzzles."""

    days: dict[str, Literal["won", "flawless"]] = field(default_factory=dict)
    rating: Annotated[int, Meta(ge=RATINGS[0], le=RATINGS[-1])] = 800
    solved: Annotated[int, Meta(ge=0)] = 0
    """In the endless mode."""
    open: dict[str, OpenPuzzle] = field(default_factory=dict)
    """By date, or as `ENDLESS`."""


class Tracks(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    games: dict[str, Track] = field(default_factory=dict)


def today() -> date:
    return date(*time.localtime()[:3])


class PuzzleBook:
    def __init__(self, folder: Path, writer: Writer) -> None:
        self._tracks = Document(folder / "puzzles.json", Tracks, writer)

    def track(self, game_id: str) -> Track:
        return self._tracks.value.games.get(game_id, Track())

    def is_solved(self, day: date) -> bool:
        """A day counts if any game's daily puzzle was solved."""
        return any(day.isoformat() in track.days for track in self._tracks.value.games.values())

    def streak(self, day: date) -> int:
        return streak(self.is_solved, day)

    def keep(self, game_id: str, mark: str, puzzle: OpenPuzzle) -> None:
        """A day's puzzle takes the place of any other day's."""

        def with_it(track: Track) -> Track:
            others = {key: kept for key, kept in track.open.items() if ENDLESS in (key, mark)}
            return replace(track, open=others | {mark: puzzle})

        self._change(game_id, with_it)

    def note(self, match: "Match[Any]") -> None:
        """Hears every change, so that quitting cannot take back a hint. Only the open puzzle counts."""
        game_id, mark, outcome = match.game.id, match.options[PUZZLE_OPTION], match.outcome
        puzzle, is_won = self.track(game_id).open.get(mark), outcome is not None and outcome.winners == (1,)
        if puzzle is None or match.level_id != level_id(puzzle.level):
            return
        if (match.hints or (outcome and not is_won)) and not puzzle.has_slipped:
            self._change(game_id, lambda track: _slipped(track, mark))
        if is_won:
            self._change(game_id, lambda track: _solved(track, mark))

    def skip(self, game_id: str) -> None:
        """Gives up the endless mode's puzzle."""
        self._change(game_id, lambda track: _closed(_slipped(track, ENDLESS)))

    def _change(self, game_id: str, edit: Callable[[Track], Track]) -> None:
        self._tracks.change(
            lambda old: replace(old, games=old.games | {game_id: edit(old.games.get(game_id, Track()))})
        )


def _slipped(track: Track, mark: str) -> Track:
    if (puzzle := track.open.get(mark)) is None or puzzle.has_slipped:
        return track
    rating = max(RATINGS[0], track.rating - FALL) if mark == ENDLESS else track.rating
    return replace(track, rating=rating, open=track.open | {mark: replace(puzzle, has_slipped=True)})


def _solved(track: Track, mark: str) -> Track:
    if (puzzle := track.open.get(mark)) is None:
        return track
    if mark != ENDLESS:
        return replace(track, days={mark: "won" if puzzle.has_slipped else "flawless", **track.days})
    rating = track.rating if puzzle.has_slipped else min(RATINGS[-1], track.rating + RISE)
    return _closed(replace(track, rating=rating, solved=track.solved + 1))


def _closed(track: Track) -> Track:
    return replace(track, open={mark: puzzle for mark, puzzle in track.open.items() if mark != ENDLESS})
