"""What would spoil a game of The High Ground."""

from collections.abc import Iterable, Iterator

from boardgames.engine.bitboards import bits_of
from boardgames.engine.errors import BadContent
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat, opponent
from boardgames.engine.search import distances
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.units import SIDE_NAMES, Kind, kind_of


def warnings(level: HighGroundLevel) -> Iterator[BadContent]:
    kinds = {name: kind_of(name, spec) for name, spec in level.classes.items()}
    walks = {
        seat: {cell: _walk(level, [cell], kinds[name]) for cell, name in level.army(seat).items()}
        for seat in SIDE_NAMES
    }
    ground = {seat: set[Cell]().union(*walks[seat].values()) for seat in SIDE_NAMES}
    if level.draft:
        for seat in SIDE_NAMES:
            ground[seat].update(*(_walk(level, level.terrain.home_cells(seat), kind) for kind in kinds.values()))
    yield from _about_the_shrine(level, ground)

    for seat, side in SIDE_NAMES.items():
        enemies = bits_of(ground[opponent(seat)])
        for cell, name in level.army(seat).items():
            walk, square = walks[seat][cell], level.terrain.grid.names[cell]
            can_strike = any(level.terrain.in_range(there, kinds[name].range) & enemies for there in walk)
            if not can_strike and walk.isdisjoint(level.shrine_cells()):
                problem = f"{side}'s {name} on {square} can reach neither the shrine nor an enemy"
                yield BadContent(f"{problem}; clear a way that it can climb", cell=square)


def _about_the_shrine(level: HighGroundLevel, ground: dict[Seat, set[Cell]]) -> Iterator[BadContent]:
    shrine, cure = level.shrine_cells(), "clear a way that units can climb"
    shut = [square for square, cell in zip(level.shrine, shrine, strict=True) if not _enters(ground.values(), cell)]
    for square in shut:
        yield BadContent(f"no unit can enter the shrine on {square}; {cure}", key="shrine", at=square, cell=square)
    for seat, side in SIDE_NAMES.items():
        if len(shut) < len(shrine) and ground[seat].isdisjoint(shrine):
            yield BadContent(f"no unit of {side}'s can enter the shrine; {cure}", key="shrine", cell=level.shrine[0])


def _enters(grounds: Iterable[set[Cell]], cell: Cell) -> bool:
    return any(cell in ground for ground in grounds)


def _walk(level: HighGroundLevel, starts: list[Cell], kind: Kind) -> set[Cell]:
    """Everywhere that it could get to in any number of rounds, with nobody in its way."""
    return set(distances(starts, level.terrain.exits(kind.climb).__getitem__) if kind.move else starts)
