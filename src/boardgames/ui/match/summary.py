"""What a game says of a finished match, for the result."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.match.stage import Stage

E = TypeVar("E", bound=Event)
T = TypeVar("T")


class Standing(NamedTuple):
    seat: Seat
    picture: Sprite
    words: str
    """What the seat ended with, as in "3 gems"."""
    score: tuple[int, ...] = ()
    """Orders the seats that did not win: higher is better."""


class Summary(NamedTuple):
    standings: Sequence[Standing]
    facts: Sequence[str]
    """Sentences, the most telling first. Empty ones are left out, and two are shown."""


def events_of(stage: Stage[Any, Any], kind: type[E]) -> Iterator[E]:
    return (event for step in stage.client.steps for event in step.events if isinstance(event, kind))


def leader(counts: Counter[T]) -> tuple[T, int] | None:
    """The one with the most, unless that is nothing or is shared."""
    best = counts.most_common(2)
    return best[0] if best and best[0][1] > (best[1][1] if best[1:] else 0) else None
