"""From arguments to a window, or to a command that needs none."""

import sys
from collections.abc import Sequence
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from boardgames.cli.output import ReaderLeft, guarded_output
from boardgames.cli.startup import importing
from boardgames.engine.errors import BadContent, UserError, WrongCall
from boardgames.engine.wording import printable


def main(argv: Sequence[str] | None = None) -> int:
    with guarded_output():
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        except UserError as error:
            print(error.report() if isinstance(error, BadContent) else printable(str(error)), file=sys.stderr)
            return 2 if isinstance(error, WrongCall) else 1
        except KeyboardInterrupt:
            return 130
        except ReaderLeft:
            return 141


def _parse(argv: Sequence[str]) -> Any:
    if not argv:  # The usual start need not wait for the grammar.
        return SimpleNamespace(module="window", size=None)
    from boardgames.cli.arguments import parse
    from boardgames.cli.wildcards import expand_wildcards

    expand_wildcards(arguments := parse(argv))
    return arguments


def _run(argv: Sequence[str]) -> int:
    try:
        arguments = _parse(argv)
        # Each command is imported when it is chosen, so that only the ones with a window load pygame.
        with importing():
            command = import_module(f"boardgames.cli.{arguments.module}")
            from boardgames.games import PLUG_IN_PROBLEMS
        for problem in PLUG_IN_PROBLEMS:
            print(problem, file=sys.stderr)
        status: int = command.run(arguments)
        return status
    finally:
        sys.stdout.flush()  # Also after --help, which leaves by SystemExit.
