"""The mistakes a person can make, each with a message fit to show them."""

from collections.abc import Iterable
from pathlib import Path


class UserError(Exception):
    """Shown as it is, never as a traceback."""


class WrongCall(UserError):
    """A request that names no game, level or player that exists."""


class MoveError(UserError):
    """A move that the match refused."""


class MalformedMove(MoveError):
    """Text that is no move of this game in any position."""


class IllegalMove(MoveError):
    """A well-formed move that this position does not allow."""


class BadContent(UserError):
    """Something wrong in a level, record or other file, and where it is.

    `key` is a path such as `pieces.tank.hp`, and leads the message. `cell` lets a screen mark the square.
    """

    def __init__(self, problem: str, *, key: str = "", cell: str = "", position: tuple[int, int] | None = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self.key = key
        self.cell = cell
        self.position = position
        self.path: Path | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, *(self.position or ())) if part)
        return printable(": ".join(part for part in (place, self.key, self.problem) if part))


class NewerFormat(BadContent):
    """A sound file from a later version, which must be left as it is."""


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal or a font would act on."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else " " if char.isspace() else "?" for char in text)


def quoted(text: str, longest: int = 40) -> str:
    return f'"{printable(text[:longest])}{"..." if len(text) > longest else ""}"'


def suggestion(word: str, known: Iterable[str]) -> str:
    """The cure for an unknown word: the nearest known one, or else all of them."""
    from difflib import get_close_matches  # Slow to import, and only mistakes need it.
    from unicodedata import normalize

    choices = list(known)
    if nearest := get_close_matches(normalize("NFKC", word[:80]).lower(), choices, n=1, cutoff=0.55):
        return f'did you mean "{nearest[0]}"?'
    return f"use one of {', '.join(choices)}" if choices else "remove it"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
