"""Sets a puzzle from a seed: drafts a position, tightens it until few ways are left, and varies it towards a rating.

No bot takes part, so a seed gives the same puzzle however the bots change.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, Final, Generic, NamedTuple, TypeVar

from boardgames.engine.catalog import Catalog, GameInfo
from boardgames.engine.grid import Grid
from boardgames.engine.match import Match
from boardgames.engine.puzzles.daily import RATINGS
from boardgames.engine.puzzles.solver import Plan, Solution, Solver
from boardgames.engine.reading.board import Board
from boardgames.engine.recipes import Choices, Generated, Ingredient, Progress, Recipe
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Rules
from boardgames.engine.wording import counted

R = TypeVar("R", bound=Rules[Any])
Draft = dict[str, Any]
"""A level as plain JSON data."""

MOST_WAYS: Final = 3
_SMALL: Final = 1000
_NEAR_ENOUGH: Final = 75
_TRIES_TO_TIGHTEN: Final = 6
_ONE_SEARCH: Final = 6_000
_SETTING_UP: Final = 300
"""What reading a level and making its tables costs, in options."""


class Puzzle(NamedTuple):
    data: Draft
    rating: int
    ways: int


class Setter(ABC, Generic[R]):
    """A game's part. Its puzzles are levels that seat 1 must win before anybody else, or chance, has a say."""

    solver: type[Solver[Any]]
    budget: int
    """The options to try before settling for the puzzle whose rating is nearest."""

    @abstractmethod
    def draft(self, rng: Rng, rating: int) -> Draft:
        """A position of a fitting size. It need not have a win."""

    @abstractmethod
    def varied(self, draft: Draft, rng: Rng) -> Draft:
        """With one thing somewhere else, which may make it harder, easier or impossible."""

    @abstractmethod
    def tightened(self, draft: Draft, rules: R, plans: Sequence[Plan], rng: Rng) -> Iterator[Draft]:
        """Each a little harder, so as to spoil some of these wins. The first that can still be won is taken."""

    def is_worthy(self, rules: R, plans: Sequence[Plan]) -> bool:
        return True


def rows_of(grid: Grid, letters: Iterable[str]) -> list[str]:
    return list(Board(grid, "".join(letters)).rows())


def squares_of(rows: Sequence[str]) -> list[str]:
    """A draft's letters, by cell."""
    return [letter for row in reversed(rows) for letter in row.split()]


def rating_of(luck: float) -> int:
    """200, and 100 more for each doubling of the tries that a hasty player needs. A logarithm may round unevenly."""
    return 200 + 10 * ((int(1 / luck) ** 10).bit_length() - 1)


def set_puzzle(game: GameInfo, seed: int | str, rating: int) -> Generator[Progress, None, Puzzle]:
    assert game.puzzles
    setter, rng, work = game.puzzles.load(), Rng("puzzle", game.id, seed), 0
    best: Puzzle | None = None
    while not (best and (abs(best.rating - rating) <= _NEAR_ENOUGH or work > setter.budget)):
        if best and rng.below(4):
            first = setter.varied(best.data, rng)
        else:  # If a large one will not come, a small one can be made harder.
            first = setter.draft(rng, min(rating, _SMALL) if work > setter.budget // 3 else rating)
        for data, rules, solution in _tightening(game, first, rng):
            work += _SETTING_UP + solution.work
            if solution.is_complete and setter.is_worthy(rules, solution.plans):
                plans = solution.plans
                found = Puzzle({**data, "solution": list(plans[0])}, rating_of(solution.luck), len(plans))
                best = min(best or found, found, key=lambda puzzle: abs(puzzle.rating - rating))
                if found.rating >= rating - _NEAR_ENOUGH or work > setter.budget:
                    break
        yield Progress(min(0.95, work / setter.budget), "Setting a puzzle")
    _prove(game, best.data)
    return best


def _tightening(game: GameInfo, first: Draft, rng: Rng) -> Iterator[tuple[Draft, Rules[Any], Solution]]:
    """Each try, for as long as one that can be won turns up soon enough."""
    assert game.puzzles
    setter, catalog, too_large = game.puzzles.load(), Catalog(game), 0
    drafts: Iterator[Draft] = iter([first])
    while draft := next(drafts, None):
        rules = game.rules.load()(catalog.read_level(draft), 2)
        solution = setter.solver(rules).solve(rules.start(), _ONE_SEARCH, MOST_WAYS)
        yield draft, rules, solution
        too_large += solution.work > _ONE_SEARCH
        if too_large > 1:
            return
        if solution.plans:
            drafts = islice(setter.tightened(draft, rules, solution.plans, rng), _TRIES_TO_TIGHTEN)


def _prove(game: GameInfo, data: Draft) -> None:
    """Through the gate that every player's move passes, rather than by the solver's word."""
    level = Catalog(game).read_level(data)
    match: Match[Any] = Match(game, level, game.default_players(level), 0)
    match.replay(level.solution)
    assert match.outcome and match.outcome.winners == (1,)


def recipe_for(game: GameInfo) -> Recipe:
    return Recipe("A puzzle", (Ingredient("rating", "Rating", RATINGS, 1000),), partial(_generate, game))


def _generate(game: GameInfo, seed: int, choices: Choices) -> Generator[Progress, None, Generated]:
    data, rating, ways = yield from set_puzzle(game, seed, choices["rating"])
    remark = f"Rated {rating}, with {counted(ways, 'way')} to win."
    return Generated({"game": game.id, "name": f"Puzzle {seed}", **data}, remark)
