"""Finding the place in a file's text that an error is about."""

from boardgames.engine.errors import BadContent
from boardgames.engine.reading.scanner import Span as Span
from boardgames.engine.reading.scanner import places_of


def place_of(error: BadContent, text: str) -> Span | None:
    return Span(*error.position, error.length) if error.position else places_of([error], text)[0]
