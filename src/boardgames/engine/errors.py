"""The mistakes a person can make, each with a message fit to show them."""

from pathlib import Path

from boardgames.engine.wording import printable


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
