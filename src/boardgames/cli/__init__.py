"""From arguments to a window, or to a command that needs none."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from boardgames.cli.arguments import parse
from boardgames.cli.startup import importing
from boardgames.engine.errors import UserError, WrongCall
from boardgames.engine.wording import printable


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A level's name may be in any script.
    arguments = parse(sys.argv[1:] if argv is None else argv)
    try:
        # Each command is imported when it is chosen, so that only the ones with a window load pygame.
        with importing():
            command = import_module(f"boardgames.cli.{arguments.module}")
        status: int = command.run(arguments)
        sys.stdout.flush()
    except UserError as error:
        print(printable(str(error)), file=sys.stderr)
        return 2 if isinstance(error, WrongCall) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again while flushing on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
