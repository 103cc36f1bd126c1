"""Results and level marks in `statistics.json`, and every die's face in `dice.json`.

The dice have a file of their own because it is rewritten at every roll, and so must stay small.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from boardgames.engine.reading.values import Word
from boardgames.engine.record import Count
from boardgames.storage.document import Document
from boardgames.storage.levels.library import CAMPAIGN, LevelFile, Library
from boardgames.storage.writer import Writer

STATISTICS_FORMAT: Final = 3

Mark = Literal["none", "won", "flawless"]
"""Flawless is a win with no hint and no undo."""
_MARKS: Final[tuple[Mark, ...]] = ("none", "won", "flawless")

Verdict = Literal["won", "lost", "drawn", "shared-screen"]
"""When several people play, none of them is "you", so the game counts as played and no more."""


class Person(Struct, frozen=True):
    """How a game went for someone with a name."""

    name: str
    verdict: Verdict


class Result(Struct, frozen=True):
    game: Word
    opponent: str
    verdict: Verdict
    people: tuple[Person, ...] = ()
    level: str = ""
    ended: Annotated[float, Meta(ge=0, le=2**33)] = 0
    """In seconds since 1970. Results from before format 3 have neither."""


class Best(Struct, frozen=True):
    """Of all one's wins on a level."""

    rounds: Count
    medals: tuple[Count, ...] = ()
    """The bonus goals that any of them met, counting from 1."""


class Results(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = STATISTICS_FORMAT
    results: dict[str, Result] = field(default_factory=dict)
    """By the name of the match's save, in the order in which they first ended."""
    marks: dict[str, Mark] = field(default_factory=dict)
    """The best ever earned, by `level_id`."""
    bests: dict[str, Best] = field(default_factory=dict)
    """By `level_id`."""


class Faces(Struct, frozen=True):
    """How often each face of one kind of die has come up."""

    people: dict[int, Count] = field(default_factory=dict)
    bots: dict[int, Count] = field(default_factory=dict)


class Dice(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    games: dict[Word, dict[Annotated[int, Meta(ge=2, le=100)], Faces]] = field(default_factory=dict)
    """By game, then by the die's number of sides."""


class Thrown(NamedTuple):
    by_person: bool
    sides: int
    face: int


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    streak: int = 0
    """Wins in a row, up to the latest game."""
    best_streak: int = 0


class Statistics:
    def __init__(self, folder: Path, writer: Writer, library: Library) -> None:
        self._results = Document(folder / "statistics.json", Results, writer, STATISTICS_FORMAT)
        self._library = library
        if self._results.value.format < STATISTICS_FORMAT:
            self._results.change(self._migrated)
        self._dice = Document(folder / "dice.json", Dice, writer)

    def _migrated(self, old: Results) -> Results:
        """Format 1 kept marks by the level's name. Each goes to the level that has that name now."""
        if old.format > 1:
            return replace(old, format=STATISTICS_FORMAT)
        marks: dict[str, Mark] = {}
        for name, mark in sorted(old.marks.items(), key=lambda entry: _MARKS.index(entry[1])):
            if not name.endswith(f"{CAMPAIGN}.json"):  # A path of the install. A campaign has its own stars.
                marks[self._library.id_of(name) or name] = mark
        return replace(old, format=STATISTICS_FORMAT, marks=marks)

    def tally(self, game_id: str) -> Tally:
        return _tally(result.verdict for result in self.results_of(game_id))

    def tallies_by_opponent(self, game_id: str) -> dict[str, Tally]:
        results = self.results_of(game_id)
        opponents = dict.fromkeys(result.opponent for result in results)
        return {name: _tally(one.verdict for one in results if one.opponent == name) for name in opponents}

    def tallies_by_name(self, game_id: str) -> dict[str, Tally]:
        """Most wins first. Names that differ only in their capitals are one person's."""
        people = [person for result in self.results_of(game_id) for person in result.people]
        names = {person.name.casefold(): person.name for person in people}
        tallies = {
            name: _tally(person.verdict for person in people if person.name.casefold() == key)
            for key, name in names.items()
        }
        return dict(sorted(tallies.items(), key=lambda entry: -entry[1].won))

    def results_of(self, game_id: str) -> list[Result]:
        """Oldest first."""
        return [result for result in self._results.value.results.values() if result.game == game_id]

    def mark(self, level_name: str) -> Mark:
        files = self._library.files(level_name.lower().partition("/")[0])
        return next((self.mark_of(file) for file in files if file.name.lower() == level_name.lower()), "none")

    def mark_of(self, file: LevelFile) -> Mark:
        """A level that was away when its mark was migrated is still known by its name."""
        marks = self._results.value.marks
        return max((marks.get(key, "none") for key in (file.id, file.name.lower())), key=_MARKS.index)

    def best_of(self, file: LevelFile) -> Best | None:
        return self._results.value.bests.get(file.id)

    def dice(self, game_id: str) -> dict[int, Faces]:
        return dict(sorted(self._dice.value.games.get(game_id, {}).items()))

    def set_result(self, match_key: str, result: Result) -> None:
        """A match that ends again, after an undo, replaces its earlier result."""
        self._results.change(
            lambda old: replace(self._migrated(old), results={**old.results, match_key.lower(): result})
        )

    def award(self, level_id: str, mark: Mark, win: Best | None = None) -> None:
        def keep_best(old: Results) -> Results:
            old = self._migrated(old)
            if win:
                before = old.bests.get(level_id, win)
                merged = Best(min(win.rounds, before.rounds), tuple(sorted({*win.medals, *before.medals})))
                old = replace(old, bests={**old.bests, level_id: merged})
            best = max(mark, old.marks.get(level_id, mark), key=_MARKS.index)
            return replace(old, marks={**old.marks, level_id: best})

        self._results.change(keep_best)

    def add_dice(self, game_id: str, thrown: Sequence[Thrown]) -> None:
        def add(old: Dice) -> Dice:
            by_sides = dict(old.games.get(game_id, {}))
            for die in thrown:
                faces, whose = by_sides.get(die.sides, Faces()), "people" if die.by_person else "bots"
                counts = getattr(faces, whose)
                by_sides[die.sides] = replace(faces, **{whose: {**counts, die.face: counts.get(die.face, 0) + 1}})
            return replace(old, games={**old.games, game_id: by_sides})

        self._dice.change(add)


def _tally(oldest_first: Iterable[Verdict]) -> Tally:
    verdicts = list(oldest_first)
    streak = best = 0
    for verdict in verdicts:
        if verdict != "shared-screen":
            streak = streak + 1 if verdict == "won" else 0
            best = max(best, streak)
    return Tally(len(verdicts), verdicts.count("won"), verdicts.count("drawn"), verdicts.count("lost"), streak, best)
