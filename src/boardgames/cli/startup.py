"""Keeping the start quick."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def importing() -> Iterator[None]:
    """Imports make many objects and no garbage, so the collector need not look at them, now or in any later frame."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
