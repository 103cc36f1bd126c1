"""`boardgames review`"""

from argparse import Namespace
from typing import Any

from boardgames.cli.common import open_library, print_json, show_progress
from boardgames.engine.coach.findings import Review, percent
from boardgames.engine.coach.review import review_of, seats_to_review
from boardgames.engine.match import Match
from boardgames.engine.rules import Seat
from boardgames.engine.wording import counted, printable
from boardgames.engine.worker import finished
from boardgames.storage.matches.records import read_match

_GRAPH_MARKS = 11


def run(arguments: Namespace) -> int:
    match = read_match(arguments.record, open_library())
    seats = seats_to_review(match, arguments.seat)
    review = finished(review_of(match, seats)(), lambda share: show_progress(min(99, int(share * 100)), 100))
    show_progress(100, 100)
    if arguments.json:
        print_json(review.describe(seats[0]))
    else:
        print(printable(f"{arguments.record}: {match.game.title}, {match.level.name}"))
        _print_plainly(match, review, seats[0])
    return 0


def _print_plainly(match: Match[Any], review: Review, seat: Seat) -> None:
    marks = sorted({len(match.steps) * mark // (_GRAPH_MARKS - 1) for mark in range(_GRAPH_MARKS)})
    chances = " ".join(percent(review.chances_at(mark)[seat - 1]) for mark in marks)
    print(f"  seat {seat}'s chance of winning, over {counted(len(match.steps), 'move')}: {chances}")
    print(f"  {review.summary}")
    for moment in review.moments:
        kind = "a mistake" if moment.better else "bad luck"
        print(f"\nMove {moment.index + 1}, seat {moment.seat}: {kind}, which cost {percent(moment.loss)}")
        print(printable(f"  played: {', '.join(moment.played)}"))
        if moment.better:
            print(printable(f"  better: {', '.join(moment.better)}"))
        print(printable(f"  {moment.why}"))
