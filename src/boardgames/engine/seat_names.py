"""What the players of one game are called. The names are among its options, so its save and its replay keep them."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardgames.engine.level import HUMAN
from boardgames.engine.rules import Seat
from boardgames.engine.wording import printable

LONGEST_NAME: Final = 16


def tidy_name(name: str) -> str:
    return " ".join(printable(name).split())


def name_options(names: Sequence[str]) -> dict[str, str]:
    """From the names by seat, of which any may be empty."""
    return {f"name{seat}": name for seat, name in enumerate(names, start=1) if name}


def names_in(options: Mapping[str, str], seats: int) -> list[str]:
    return [tidy_name(options.get(f"name{seat}", "")) for seat in range(1, seats + 1)]


def name_at(names: Sequence[str], seat: Seat) -> str:
    return tidy_name(names[seat - 1]) if seat <= len(names) else ""


def names_of_people(players: Sequence[str], names: Sequence[str]) -> list[str]:
    """By seat, and empty for a bot."""
    return [name_at(names, seat) if player == HUMAN else "" for seat, player in enumerate(players, start=1)]


def names_of_hosts(players: Sequence[str], names: Sequence[str]) -> list[str]:
    """As above, where others are friends. Someone alone at a machine is its first person, in whichever seat."""
    found = names_of_people(players, names)
    if players.count(HUMAN) == 1 and not any(found):
        found[players.index(HUMAN)] = name_at(names, 1)
    return found
