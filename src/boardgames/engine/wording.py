"""Small pieces of English, for messages, logs and manuals."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from unicodedata import normalize

_JOINERS = "\u200c\u200d"
"""Part of the spelling in Persian and Indian scripts, and of many emoji."""


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal or a font would act on."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in _JOINERS else " " if char.isspace() else "?" for char in text)


def quoted(text: str, longest: int = 40) -> str:
    return f'"{printable(text[:longest])}{"..." if len(text) > longest else ""}"'


def suggestion(word: str, known: Iterable[str]) -> str:
    """The cure for an unknown word: the known one that it is a slip for, or else all of them."""
    choices = list(known)
    if meant := slip_for(word, choices):
        return f'did you mean "{meant}"?'
    return f"use one of {', '.join(choices)}" if choices else "remove it"


def unknown(noun: str, word: str, known: Iterable[str]) -> str:
    return f"unknown {noun} {quoted(word)}; {suggestion(word, known)}"


def slip_for(word: str, known: Sequence[str]) -> str | None:
    """The known word that is one typing mistake away, or two from eight letters on. A tiny word gets no guess."""
    word = normalize("NFKC", word[:80]).lower()
    most = 0 if len(word) < 3 else 1 if len(word) < 8 else 2
    return next((choice for slips in range(most + 1) for choice in known if _is_near(word, choice, slips)), None)


def _is_near(typed: str, meant: str, slips: int) -> bool:
    """A slip adds, drops or changes a letter, or swaps two."""
    while typed and typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    if not (slips and typed and meant):
        return max(len(typed), len(meant)) <= slips
    mended = (typed[1:], meant[0] + typed, meant[0] + typed[1:], typed[1:2] + typed[0] + typed[2:])
    return any(_is_near(attempt, meant, slips - 1) for attempt in mended)


def numbered(name: str, joint: str = "-", longest: int | None = None) -> Iterator[str]:
    """The name, then name-2, name-3 and so on, to pick a free one from. Before a number it is cut to `longest`."""
    yield name
    yield from (f"{name[:longest]}{joint}{number}" for number in count(2))


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, this leaves the names among the later words alone."""
    return words[:1].upper() + words[1:]


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(phrases: Sequence[str], most: int = 4) -> str:
    """As in "a, b and c", or past the `most` "a, b and 3 more", without repeats."""
    named = list(dict.fromkeys(phrases))
    if len(named) > most:
        named[most:] = [f"{len(named) - most} more"]
    if len(named) < 2:
        return "".join(named)
    return f"{', '.join(named[:-1])} and {named[-1]}"
