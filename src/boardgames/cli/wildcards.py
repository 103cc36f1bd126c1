"""`*.json`, which shells on Windows pass on as it is."""

import os
from argparse import Namespace
from pathlib import Path


def expand_wildcards(arguments: Namespace) -> None:
    if arguments.command in ("check", "export"):
        arguments.paths = [name for pattern in arguments.paths for name in _matches(pattern)]
    elif arguments.command == "replay":
        arguments.records = [Path(name) for pattern in arguments.records for name in _matches(str(pattern))]


def _matches(pattern: str) -> list[str]:
    """As in a shell, a pattern that matches nothing stays, to be reported as a missing file."""
    if os.path.lexists(pattern) or not {"*", "?"} & set(pattern):
        return [pattern]
    from glob import glob

    # A bracket is far more often part of a name, as in "levels [old]".
    return sorted(glob(pattern.replace("[", "[[]"))) or [pattern]  # noqa: PTH207 (Path.glob takes no absolute pattern)
