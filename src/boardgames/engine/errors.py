"""The mistakes a person can make, each with a message fit to show them."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Final, Self, TypeVar

from boardgames.engine.wording import printable

T = TypeVar("T")

MOST_PROBLEMS: Final = 20
"""How many of one file's problems are listed. The search ends at the next."""

KeyPath = tuple[str | int, ...]
"""The keys and list indexes that lead to a value."""


class Key(str):
    """A key path that reads as messages show it: `Key("tiles", 0, "at")` is "tiles entry 1.at"."""

    path: KeyPath

    def __new__(cls, *steps: str | int) -> Self:
        path = tuple(part for step in steps for part in (step.path if isinstance(step, Key) else [step]) if part != "")
        words = (f" entry {step + 1}" if isinstance(step, int) else f".{step[:40]}" for step in path)
        key = super().__new__(cls, "".join(words)[1:])
        key.path = path
        return key


class UserError(Exception):
    """Shown as it is, never as a traceback."""


class WrongCall(UserError):
    """A request that names no game, level or player that exists."""


class BotError(UserError):
    """A player's own bot gave no legal move. The match is as it was."""


class BotNotChosen(BotError):
    """A bot file must move that only a record names. It is code, so it waits for the player to choose it."""


class MoveError(UserError):
    """A move that the match refused."""


class MalformedMove(MoveError):
    """Text that is no move of this game in any position."""


class IllegalMove(MoveError):
    """A well-formed move that this position does not allow."""


class BadContent(UserError):
    """Something wrong in a level, record or other file, and where it is.

    `key` is one key or a `Key`, and leads the message. `at` goes on from there to a part that the message itself names.
    `cell` lets a screen mark the square; with neither of the others, the problem is on the "board".
    """

    def __init__(
        self,
        problem: str,
        *,
        key: str = "",
        at: str | int = "",
        cell: str = "",
        position: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(problem)
        self.problem = problem
        self.key = key
        self.key_path = Key(key, at).path or (("board",) if cell else ())
        self.cell = cell
        self.position = position
        self.length = 1
        """How many characters at `position` are at fault."""
        self.path: Path | None = None
        self.others: list[BadContent] = []
        """The further problems of the same file."""

    @property
    def all(self) -> list["BadContent"]:
        return [self, *self.others]

    @property
    def place(self) -> str:
        return ":".join(str(part) for part in (self.path, *(self.position or ())) if part)

    @property
    def words(self) -> str:
        return printable(f"{self.key}: {self.problem}" if self.key else self.problem)

    def __str__(self) -> str:
        return printable(f"{self.place}: {self.words}" if self.place else self.words)

    def report(self) -> str:
        """A line for each problem."""
        lines = [str(problem) for problem in self.all[:MOST_PROBLEMS]]
        if self.all[MOST_PROBLEMS:]:
            lines.append(printable(f"{self.path}: there are more problems; mend these {MOST_PROBLEMS} first"))
        return "\n".join(lines)


class NewerFormat(BadContent):
    """A sound file from a later version, which must be left as it is."""


def problems_of(*checks: Callable[[], object]) -> list[BadContent]:
    """A check yields the problems that it can go on from, and raises one that it cannot.

    Checks that need the same broken part all raise its problem, which is listed once.
    """
    found: dict[object, BadContent] = {}
    for problem in (problem for check in checks for problem in _run(check)):
        found.setdefault((problem.key_path, problem.cell, problem.problem, problem.position), problem)
        if len(found) > MOST_PROBLEMS:
            break
    return list(found.values())


def _run(check: Callable[[], object]) -> Iterator[BadContent]:
    try:
        if isinstance(result := check(), Generator):
            yield from result
    except BadContent as error:
        yield from error.all


def raise_all(problems: list[BadContent]) -> None:
    """Raises the first, if there is any, with the rest as its `others`."""
    for problem in problems:
        problem.others = []
    if problems:
        problems[0].others = problems[1:]
        raise problems[0] from None


def check_all(*checks: Callable[[], object]) -> None:
    raise_all(problems_of(*checks))


def check_each(check: Callable[[T], object], items: Iterable[T]) -> None:
    check_all(*(partial(check, item) for item in items))


@contextmanager
def within(*steps: str | int) -> Iterator[None]:
    """For reading something that is only a part of its file, such as a record's level."""
    try:
        yield
    except BadContent as error:
        for problem in error.all:
            problem.key, problem.key_path = Key(*steps, problem.key), (*steps, *problem.key_path)
        raise
