"""What would spoil a game of Crownfall."""

from collections.abc import Iterator

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.rules import opponent
from boardgames.games.crownfall.level import CrownLevel
from boardgames.games.crownfall.terrain import terrain_of
from boardgames.games.crownfall.tiles import KINDS, SEATS


def warnings(level: CrownLevel) -> Iterator[BadContent]:
    terrain = terrain_of(level)
    grid = terrain.grid
    for seat in SEATS:
        crown, rival = terrain.crowns[seat], opponent(seat)
        if set(terrain.zones[seat]) <= set(terrain.crowns.values()):
            yield BadContent(f"seat {seat} has no free square to place a piece on; deepen it, or clear it", key="zone")
        attackers = [grid.by_name[t.at] for t in level.tiles if t.seat == rival and KINDS[t.kind].role == "attacker"]
        if terrain.steps_from(crown).keys().isdisjoint([*terrain.zones[rival], *attackers]):
            square = grid.names[crown]
            problem = f"pillars wall in the crown on {square}, so only a Knight's leap could get at it"
            yield BadContent(f"{problem}; open a gap", cell=square)
    for index, tile in enumerate(level.tiles):
        if tile.aim and not terrain.fan(tile.seat, KINDS[tile.kind], grid.by_name[tile.at])[tile.aim].path:
            problem = f"the {tile.kind} on {tile.at} leads off the board or into a pillar; turn it"
            yield BadContent(problem, key=Key("tiles", index), cell=tile.at)
