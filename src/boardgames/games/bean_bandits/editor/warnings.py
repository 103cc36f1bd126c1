"""What would spoil a game of Bean Bandits."""

import math
from collections.abc import Iterator
from typing import Final

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.search import distances
from boardgames.engine.wording import counted, listed, quoted
from boardgames.games.bean_bandits.level import BanditLevel, SpecialChance
from boardgames.games.bean_bandits.moves import EXTRA_STEPS
from boardgames.games.bean_bandits.rooms import STANDARD_ROOMS, START, TRAP, TREASURE

_MOST_STEPS: Final = 6 + EXTRA_STEPS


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
    yield from _about_the_goal(level)
    yield from _about_numbers(level)
    yield from _about_rooms(level)


def _about_the_goal(level: BanditLevel) -> Iterator[BadContent]:
    """It takes the best of luck for granted, so the goal is certainly out of reach."""
    seats, rounds = level.seat_counts()[-1], level.max_rounds
    steps_needed = level.gems_to_win + math.ceil(level.gems_to_win / level.bag)
    # While normal rooms are left, round 1 brings no treasure.
    digging_rounds = rounds - (sum(level.deck.values()) >= seats * _MOST_STEPS)
    most_found = digging_rounds * seats * (1 if level.rooms[TREASURE].ends_turn else _MOST_STEPS)
    if steps_needed > rounds * _MOST_STEPS or most_found < level.gems_to_win:
        problem = f"nobody can stash {counted(level.gems_to_win, 'gem')} in {counted(rounds, 'round')}"
        yield BadContent(f'{problem}; lower "gems_to_win", or raise "max_rounds"', key="max_rounds")


def _about_numbers(level: BanditLevel) -> Iterator[BadContent]:
    """Standard values are left alone, since the author did not choose them."""
    raised = [seats for seats in level.seat_counts() if level.gems is not None and level.gem_count(seats) > level.gems]
    if raised:
        counts = listed([f"{level.gem_count(seats)} for {seats} players" for seats in raised])
        problem = f"{level.gems} is too few for somebody to be sure to win, so the game uses {counts}"
        yield BadContent(f"{problem}; raise it, or leave it out", key="gems")
    chance, standard = level.special_chance, SpecialChance()
    for name in ("per_step", "lantern"):
        if (bonus := getattr(chance, name)) != getattr(standard, name) and chance.base + bonus > 100:
            problem = f"the chance stops at 100, so {bonus} counts as {100 - chance.base} at most; lower it"
            yield BadContent(problem, key=Key("special_chance", name))
    if chance.lantern not in (0, standard.lantern) and not level.minigames:
        yield BadContent("without minigames nobody wins a lantern; remove it", key=Key("special_chance", "lantern"))


def _about_rooms(level: BanditLevel) -> Iterator[BadContent]:
    copies = {**level.deck, TRAP: level.traps, TREASURE: 1, START: 1}
    for name, room in level.rooms.items():
        if not copies.get(name) and room != STANDARD_ROOMS.get(name):
            cure = 'raise "traps"' if name == TRAP else 'give it a number in "deck"'
            yield BadContent(f"the room {quoted(name)} is never drawn; {cure}, or remove it", key="rooms", at=name)
