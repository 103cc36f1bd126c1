"""A data folder that has seen years of play."""

import os
from itertools import cycle

from msgspec.structs import replace

from boardgames.storage.files import encode

LONG_AGO = 1_700_000_000


def write_save(folder, name, record, played):
    path = folder / "saves" / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode(replace(record, played=played)))
    os.utime(path, (played, played))
    return path


def write_saves(folder, records, count):
    """The records in turn, a minute apart. Gives the paths, oldest first."""
    numbered = zip(range(count), cycle(records))
    return [write_save(folder, f"{record.level.game}-{n}", record, LONG_AGO + 60 * n) for n, record in numbered]
