"""Five tabletop games in one window. Run `python -m boardgames`, or play from Python with `new_match`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from boardgames.api import BotError, BotNotChosen, Match, MoveError, Turn, UserError, load_match, new_match

__version__ = "0.1.0"
__all__ = ["BotError", "BotNotChosen", "Match", "MoveError", "Turn", "UserError", "load_match", "new_match"]


def __getattr__(name: str) -> object:
    """Every command and worker imports this package, and none of them should wait for the API."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from boardgames import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
