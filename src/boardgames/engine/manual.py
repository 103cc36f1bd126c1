"""A game's rules page, as data. Each game writes its own from the level, so the numbers are the ones in play."""

from typing import NamedTuple


class Entry(NamedTuple):
    """A piece, tile or card beside its picture."""

    sprite: str
    name: str
    text: str


class Section(NamedTuple):
    title: str
    parts: tuple[str | Entry, ...]
    """Paragraphs and entries, in order."""
