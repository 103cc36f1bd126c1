"""The puzzle of the day, which follows from the date alone."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Final

PUZZLE_OPTION: Final = "puzzle"
"""In a match's options: the date of a daily puzzle, or `ENDLESS`."""
ENDLESS: Final = "endless"
RATINGS: Final = range(600, 1601, 100)


def rating_on(day: date) -> int:
    """From a gentle Monday to a hard Sunday."""
    return 800 + 100 * day.weekday()


def stars(rating: int) -> int:
    """From 1 to 5."""
    return max(1, min(5, rating // 200 - 2))


def streak(is_solved: Callable[[date], bool], today: date) -> int:
    """The days in a row. Today's puzzle can still be solved, so its lack breaks nothing yet."""
    last, days = today if is_solved(today) else today - timedelta(1), 0
    while is_solved(last - timedelta(days)):
        days += 1
    return days
