"""`boardgames replay`"""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from boardgames.cli.common import open_library, print_json
from boardgames.engine.errors import BotNotChosen, UserError, WrongCall
from boardgames.engine.hosting.position import position
from boardgames.engine.match import Match
from boardgames.engine.wording import counted, listed, printable
from boardgames.storage.matches.records import read_match


def run(arguments: Namespace) -> int:
    library = open_library()
    status = 0
    for path in arguments.records:
        try:
            match = read_match(path, library)
            if (arguments.seat or 0) > len(match.players):
                raise WrongCall(f"{path}: there is no seat {arguments.seat}; use 1 to {len(match.players)}")
            if arguments.advance:
                _advance(path, match)
        except UserError as error:
            status = max(status, 2 if isinstance(error, WrongCall) else 1)
            print(printable(str(error)), file=sys.stderr)
            if arguments.json:
                print_json({"error": str(error)})
            continue
        report = position(match, arguments.seat)
        if arguments.json:
            print_json(report)
        else:
            _print_plainly(path, match, report)
    return status


def _advance(path: Path, match: Match[Any]) -> None:
    try:
        match.advance()
    except BotNotChosen as error:
        raise BotNotChosen(f"{path}: {error}, as in `play RECORD --players {','.join(match.players)}`") from None


def _print_plainly(path: Path, match: Match[Any], report: dict[str, Any]) -> None:
    heading = f"{path}: {match.game.title}, {match.level.name}, after {counted(len(match.steps), 'move')}"
    print(printable(heading))
    for key, value in report["state"].items():
        print(f"  {key}: {json.dumps(value)}")
    if outcome := match.outcome:
        winners = listed([f"seat {seat}" for seat in outcome.winners]) or "none, it is a draw"
        print(printable(f"  winner: {winners}. {outcome.reason}"))
    else:
        print(f"  to move: {f'seat {match.to_move}' if match.to_move else 'chance'}")
    if report["legal"]:
        print(f"  legal: {', '.join(report['legal'])}")
