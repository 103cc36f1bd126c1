"""What would spoil a game of Bean Bandits."""

from collections.abc import Iterator

from boardgames.engine.errors import BadContent
from boardgames.engine.search import distances
from boardgames.engine.wording import counted
from boardgames.games.bean_bandits.level import BanditLevel


def warnings(level: BanditLevel) -> Iterator[BadContent]:
    dungeon = level.dungeon()
    accounted_for = {*distances(level.start_tiles(), dungeon.neighbours), *dungeon.rock}
    for cell in dungeon.grid.cells:
        if cell not in accounted_for:
            pocket, square = distances([cell], dungeon.neighbours), dungeon.grid.names[cell]
            accounted_for.update(pocket)
            problem = f"rock shuts off {counted(len(pocket), 'cell')} at {square} from every bandit"
            yield BadContent(f"{problem}; open a way, or fill it in", cell=square)
    chance, normal_rooms = level.special_chance, sum(level.deck.values())
    if normal_rooms and not (chance.base or chance.per_step or (chance.lantern and level.minigames)):
        problem = f"no gem can turn up until all {normal_rooms} normal rooms are laid"
        yield BadContent(f'{problem}; raise "base" or "per_step"', key="special_chance")
