"""What a bot is, and the searches that bots share."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, Rules

T = TypeVar("T")

Bot = Callable[[Any, Any, Rng], list[Move]]
"""From the rules, its seat's view and a generator: its next moves, never past a chance move or its turn's end.

A bot is a module-level function, or a `partial` of one, so that it can be sent to a worker process. It counts its
budget in positions, not seconds, so that a seed gives the same game on any machine.
"""


def random_bot(rules: Rules[Any], view: Any, rng: Rng) -> list[Move]:
    return [rng.choice(rules.offer(view))]


def best(options: Iterable[T], score: Callable[[T], Any], rng: Rng) -> T:
    """The option with the highest score. The seed breaks ties."""
    return max(rng.shuffled(options), key=score)


def best_few(
    options: Iterable[T], score: Callable[[T], Any], rng: Rng, width: int, same: Callable[[T], Hashable]
) -> list[T]:
    """One step of a beam search: the `width` best, best first, scoring only one of those with equal `same`."""
    distinct = {same(option): option for option in options}
    return sorted(rng.shuffled(distinct.values()), key=score, reverse=True)[:width]
