"""Each person's keys in the minigames, kept in `keys.json`. A key is named by its place on a US keyboard."""

from string import ascii_lowercase, digits
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Struct

from boardgames.engine.errors import BadContent
from boardgames.engine.wording import quoted


class Cluster(NamedTuple):
    """Four keys. `up` is also the single key."""

    up: str
    left: str
    down: str
    right: str


ARROW_KEYS: Final = Cluster("up", "left", "down", "right")
DEFAULT_KEYS: Final = (Cluster(*"wasd"), ARROW_KEYS, Cluster(*"ijkl"), Cluster(*"tfgh"))
"""From the ends of the keyboard inwards, so that any number of people have as much room as there is."""
BINDABLE: Final = {*ascii_lowercase, *digits, *"-=[]\\;'`,./", *ARROW_KEYS, "space", *(f"[{n}]" for n in digits)}
"""Those in brackets are the number pad's."""

_WAYS: Final = len(Cluster._fields)


class KeyBindings(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    people: tuple[tuple[str, ...], ...] = tuple(map(tuple, DEFAULT_KEYS))
    """Up, left, down and right for each person, in the order of their seats. Bots are not counted."""

    def __post_init__(self) -> None:
        if [len(keys) for keys in self.people] != [_WAYS] * len(DEFAULT_KEYS):
            raise BadContent(f'"people" needs {len(DEFAULT_KEYS)} lists of {_WAYS} keys')
        places = [place for keys in self.people for place in keys]
        for place in places:
            if place not in BINDABLE:
                raise BadContent(f"{quoted(place)} is not a key that the minigames can use")
            if places.count(place) > 1:
                raise BadContent(f"the key {quoted(place)} has two jobs")

    def cluster(self, person: int) -> Cluster:
        """People count from 1."""
        return Cluster(*self.people[person - 1])

    def job_of(self, place: str) -> tuple[int, str] | None:
        """Whose key it is, and for which way."""
        for person, keys in enumerate(self.people, start=1):
            if place in keys:
                return person, Cluster._fields[keys.index(place)]
        return None

    def rebound(self, person: int, way: str, place: str) -> "KeyBindings":
        """A key that is in use changes jobs with the old one, so none ever has two."""
        old = getattr(self.cluster(person), way)
        swaps = {old: place, place: old}
        return KeyBindings(people=tuple(tuple(swaps.get(key, key) for key in keys) for keys in self.people))
