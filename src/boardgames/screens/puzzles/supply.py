"""Has puzzles set in a process of its own, ahead of need, and files them in the book."""

from datetime import date
from functools import partial

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BadContent
from boardgames.engine.level import Level
from boardgames.engine.puzzles.daily import ENDLESS, RATINGS, rating_on
from boardgames.engine.puzzles.setter import Puzzle, set_puzzle
from boardgames.engine.rng import fresh_seed
from boardgames.engine.worker import Job, Worker
from boardgames.storage.matches.puzzle_book import RISE, OpenPuzzle
from boardgames.storage.store import Store


class Supply:
    """A puzzle is known by its game and its mark: a date, or `ENDLESS`."""

    def __init__(self, store: Store) -> None:
        self._book, self._catalog = store.puzzles, store.catalog
        self.worker = Worker()
        self._jobs: dict[tuple[str, str, int], Job[Puzzle]] = {}
        self._levels: dict[tuple[str, str], tuple[object, Level]] = {}

    def level(self, game: GameInfo, mark: str) -> Level | None:
        """None until it has been set. One that no longer reads is set afresh."""
        if (puzzle := self._book.track(game.id).open.get(mark)) is None:
            return None
        if (known := self._levels.get((game.id, mark))) is None or known[0] is not puzzle.level:
            try:
                known = self._levels[game.id, mark] = puzzle.level, self._catalog.read_level(puzzle.level)
            except BadContent:
                return None
        return known[1]

    def progress(self, game: GameInfo, mark: str) -> float:
        job = self._jobs.get(self._key(game, mark))
        return job.progress.share if job and job.progress else 0

    def fetch(self, game: GameInfo, mark: str) -> bool:
        """Call it until it says that the puzzle is there. Any other that is on its way must wait."""
        if self.level(game, mark):
            return True
        key = self._key(game, mark)
        job = self._jobs.get(key) or self._start(game, key)
        if job.done:
            data, rating, _ = self._jobs.pop(key).result()
            self._book.keep(game.id, mark, OpenPuzzle(level={**data, "name": self._name(game, mark)}, rating=rating))
        return job.done

    def expect_a_win(self, game: GameInfo) -> None:
        """Sets the endless mode's next puzzle while the player is busy with this one."""
        key = game.id, ENDLESS, min(RATINGS[-1], self._book.track(game.id).rating + RISE)
        if key not in self._jobs:
            self._start(game, key)

    def _start(self, game: GameInfo, key: tuple[str, str, int]) -> Job[Puzzle]:
        for other in [other for other, job in self._jobs.items() if not job.done]:
            self._jobs.pop(other).cancel()
        _, mark, rating = key
        seed = fresh_seed() if mark == ENDLESS else mark
        job = self._jobs[key] = self.worker.submit(partial(set_puzzle, game, seed, rating))
        return job

    def _key(self, game: GameInfo, mark: str) -> tuple[str, str, int]:
        rating = self._book.track(game.id).rating if mark == ENDLESS else rating_on(date.fromisoformat(mark))
        return game.id, mark, rating

    def _name(self, game: GameInfo, mark: str) -> str:
        if mark == ENDLESS:
            return f"Endless puzzle {self._book.track(game.id).solved + 1}"
        return f"Puzzle of {day_in_words(date.fromisoformat(mark))}"


def day_in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"
