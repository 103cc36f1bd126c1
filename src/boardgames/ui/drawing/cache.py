"""One store for every picture that is costly to make, bounded by memory rather than by count."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from pygame import Surface

P = ParamSpec("P")
T = TypeVar("T")
Given = TypeVarTuple("Given")

_SMALLEST_GENERATION = 4_000_000
_WINDOWS_A_GENERATION = 3


class _Pictures:
    """Two generations. When the young one is full it becomes the old one, and what nobody asked for again goes.

    Unlike least-recently-used order, this costs nothing on a hit, and a frame has hundreds of hits.
    """

    def __init__(self) -> None:
        self.young: dict[Hashable, Surface] = {}
        self.old: dict[Hashable, Surface] = {}
        self.in_use: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        """Older still, but on show: a kept part of the frame holds its pictures without asking for them."""
        self.pixels = 0
        self.edition = 0
        self.budget = _SMALLEST_GENERATION

    def add(self, key: Hashable, picture: Surface) -> None:
        if self.pixels > self.budget:
            self.in_use.update(self.old)
            self.old, self.young, self.pixels = self.young, {}, 0
        self.young[key] = picture
        self.pixels += picture.width * picture.height + 200  # Even the smallest has a key and a header.


_pictures = _Pictures()


def cached_picture(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """For functions of hashable arguments. Callers share the result, so they must not draw on it."""

    @wraps(make)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (make, args, *kwargs.items()) if kwargs else (make, args)
        picture = _pictures.young.get(key)
        if picture is None:
            picture = _pictures.old.pop(key, None) or _pictures.in_use.pop(key, None) or make(*args, **kwargs)
            _pictures.add(key, picture)
        return picture

    return remembered


def latest(work: Callable[[*Given], T]) -> Callable[[*Given], T]:
    """Remembers the last few answers, for what every frame asks about a position.

    Unlike `lru_cache` it finds them without hashing, which for a position costs as much as most questions.
    """
    answers: list[tuple[tuple[*Given], T]] = []

    @wraps(work)
    def remembered(*given: *Given) -> T:
        for asked, answer in answers:
            if asked == given:
                return answer
        hash(given)  # Something that can be changed in place would always equal itself.
        answers[:] = (given, answer := work(*given)), *answers[:2]
        return answer

    return remembered


def edition() -> int:
    """Changes when the pictures are forgotten. Whoever keeps one of their own should then drop it too."""
    return _pictures.edition


def forget_pictures(window_size: tuple[int, int]) -> None:
    """After a resize every picture is the wrong size, and any may show a player's picture that has changed."""
    _pictures.edition += 1
    _pictures.young, _pictures.old, _pictures.pixels = {}, {}, 0
    _pictures.in_use.clear()
    _pictures.budget = max(_SMALLEST_GENERATION, window_size[0] * window_size[1] * _WINDOWS_A_GENERATION)
