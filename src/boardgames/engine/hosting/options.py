"""What a game between machines adds to a match's options, and so to its record. None of it is secret."""

import re
from collections.abc import Mapping, Sequence
from typing import Final

from boardgames.engine.rules import Outcome, Seat
from boardgames.engine.seat_names import names_in
from boardgames.engine.wording import listed

NETWORK_OPTION: Final = "network"
"""What the game is known by on every machine."""
HERE_OPTION: Final = "here"
"""The seats of the people at this machine, as in "1 3"."""
HINTS_OPTION: Final = "hints"
"""Either "on" or "off"."""
RESIGNED_OPTION: Final = "resigned"
"""Each seat that resigned, and after how many moves, as in "2@14 3@20"."""


def seats_here(options: Mapping[str, str], seats: int) -> list[Seat]:
    return [seat for seat in range(1, seats + 1) if str(seat) in options.get(HERE_OPTION, "").split()]


def allows_hints(options: Mapping[str, str]) -> bool:
    return options.get(HINTS_OPTION) != "off"


def resignations(options: Mapping[str, str]) -> dict[Seat, int]:
    found = re.findall(r"\b([0-9]{1,2})@([0-9]{1,9})\b", options.get(RESIGNED_OPTION, ""))
    return {int(seat): int(index) for seat, index in found}


def with_resignation(options: Mapping[str, str], seat: Seat, index: int) -> dict[str, str]:
    return {**options, RESIGNED_OPTION: f"{options.get(RESIGNED_OPTION, '')} {seat}@{index}".strip()}


def for_another_game(options: Mapping[str, str]) -> dict[str, str]:
    return {key: value for key, value in options.items() if key not in (NETWORK_OPTION, HERE_OPTION, RESIGNED_OPTION)}


def conceded(options: Mapping[str, str], seats: int, index: int, seat_names: Sequence[str]) -> Outcome | None:
    """The end that has come, after this many moves, if all seats but one have resigned."""
    if RESIGNED_OPTION not in options:
        return None
    gone = [seat for seat, at in resignations(options).items() if at <= index and 1 <= seat <= seats]
    left = tuple(seat for seat in range(1, seats + 1) if seat not in gone)
    if not gone or len(left) > 1:
        return None
    names = names_in(options, seats)
    return Outcome(left, f"{listed([names[seat - 1] or seat_names[seat - 1] for seat in gone])} resigned.")
