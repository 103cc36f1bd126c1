"""Small pieces of English, for messages, logs and manuals."""

from collections.abc import Iterable, Sequence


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
