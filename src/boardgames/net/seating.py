"""Which seats a newcomer gets, and under what name."""

from collections.abc import Callable, Sequence

from boardgames.engine.level import REMOTE
from boardgames.engine.rules import Seat
from boardgames.engine.seat_names import LONGEST_NAME, tidy_name
from boardgames.net.door import is_same_secret
from boardgames.net.failures import NetFailure
from boardgames.net.hosted import Hosted
from boardgames.net.protocol import Join


def own_seats(hosted: Hosted, join: Join, is_taken: Callable[[Seat], object]) -> tuple[Seat, ...]:
    """Those that it is coming back to."""

    def held_by(token: str | None) -> tuple[Seat, ...]:
        return tuple(seat for seat, kept in enumerate(hosted.tokens, start=1) if is_same_secret(token, kept))

    if join.watch:
        return ()
    held = held_by(join.token)
    # Two windows with one data folder remember the same token, and the second is another player.
    is_second_window = join.key and held and _open_seats(hosted) and is_taken(held[0])
    return held_by(join.key) or (() if is_second_window else held)


def new_seats(hosted: Hosted, join: Join) -> tuple[Seat, ...]:
    """For one who has the code. Raises `NetFailure`."""
    if join.watch:
        return ()
    if join.token and not join.key:
        raise NetFailure("wrong-token")
    if not (seats := _open_seats(hosted)):
        raise NetFailure("full")
    return seats[:1]


def _open_seats(hosted: Hosted) -> tuple[Seat, ...]:
    seats = enumerate(zip(hosted.roster, hosted.tokens, strict=True), start=1)
    return tuple(seat for seat, (player, token) in seats if player == REMOTE and not token)


def distinct_name(wanted: str, seat: Seat, taken: Sequence[str]) -> str:
    name = tidy_name(wanted[: 4 * LONGEST_NAME])[:LONGEST_NAME].strip()
    return f"{name[: LONGEST_NAME - 2]} {seat}" if name and name.casefold() in map(str.casefold, taken) else name
