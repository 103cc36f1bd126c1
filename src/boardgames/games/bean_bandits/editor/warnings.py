"""What would spoil a game of Bean Bandits."""

import math
from collections.abc import Iterator

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.search import distances
from boardgames.engine.wording import counted, listed, quoted
from boardgames.games.bean_bandits.items import STANDARD_ITEMS
from boardgames.games.bean_bandits.level import BanditLevel, SpecialChance
from boardgames.games.bean_bandits.rooms import STANDARD_ROOMS, TRAP, TREASURE


def warnings(level: BanditLevel) -> Iterator[BadContent]:
    dungeon = level.dungeon()
    accounted_for = {*dungeon.within_rock(level.first_tiles(), level.homes(2)[0]), *dungeon.rock}
    for cell in dungeon.grid.cells:
        if cell not in accounted_for:
            pocket, square = distances([cell], dungeon.neighbours), dungeon.grid.names[cell]
            accounted_for.update(pocket)
            problem = f"rock shuts off {counted(len(pocket), 'cell')} at {square} from every bandit"
            yield BadContent(f"{problem}; open a way, or fill it in", cell=square)
    chance, normal_rooms = level.special_chance, sum(level.deck.values())
    is_buried = all(room.kind != TREASURE for room in level.placed.values())
    if normal_rooms and is_buried and not (chance.base or chance.per_step or (chance.lantern and level.minigames)):
        problem = f"no gem can turn up until all {normal_rooms} normal rooms are laid"
        yield BadContent(f'{problem}; raise "base" or "per_step"', key="special_chance")
    yield from _about_the_goal(level)
    yield from _about_numbers(level)
    yield from _about_rooms(level)
    yield from _about_items(level)


def _about_the_goal(level: BanditLevel) -> Iterator[BadContent]:
    """It takes the best of luck for granted, so the goal is certainly out of reach."""
    if level.placed or level.has_items or any(room.effect == "steps" for room in level.rooms.values()):
        return
    most_steps = level.die + level.free_steps + level.last_place.steps
    seats, rounds = level.seat_counts()[-1], level.max_rounds
    steps_needed = level.gems_to_win + math.ceil(level.gems_to_win / level.bag)
    # While normal rooms are left, round 1 brings no treasure.
    digging_rounds = rounds - (sum(level.deck.values()) >= seats * most_steps)
    most_found = digging_rounds * seats * (1 if level.rooms[TREASURE].ends_turn else most_steps)
    if steps_needed > rounds * most_steps or most_found < level.gems_to_win:
        problem = f"nobody can stash {counted(level.gems_to_win, 'gem')} in {counted(rounds, 'round')}"
        yield BadContent(f'{problem}; lower "gems_to_win", or raise "max_rounds"', key="max_rounds")


def _about_numbers(level: BanditLevel) -> Iterator[BadContent]:
    """Standard values are left alone, since the author did not choose them."""
    raised = [seats for seats in level.seat_counts() if level.gems is not None and level.gem_count(seats) > level.gems]
    if raised:
        counts = listed([f"{level.gem_count(seats)} for {seats} players" for seats in raised])
        problem = f"{level.gems} is too few for somebody to be sure to win, so the game uses {counts}"
        yield BadContent(f"{problem}; raise it, or leave it out", key="gems")
    if level.theft_roll > level.die:
        yield BadContent(f"the die stops at {level.die}, so no theft can succeed; lower it", key="theft_roll")
    chance, standard = level.special_chance, SpecialChance()
    for name in ("per_step", "lantern"):
        if (bonus := getattr(chance, name)) != getattr(standard, name) and chance.base + bonus > 100:
            problem = f"the chance stops at 100, so {bonus} counts as {100 - chance.base} at most; lower it"
            yield BadContent(problem, key=Key("special_chance", name))
    if chance.lantern not in (0, standard.lantern) and not level.minigames:
        yield BadContent("without minigames nobody wins a lantern; remove it", key=Key("special_chance", "lantern"))


def _about_rooms(level: BanditLevel) -> Iterator[BadContent]:
    in_play = level.kinds_in_play()
    portals = [kind for kind in in_play if level.rooms[kind].effect == "portal"]
    if (
        sum(level.deck.get(kind, 0) for kind in portals) + sum(room.kind in portals for room in level.placed.values())
        == 1
    ):
        yield BadContent(
            "a single portal leads nowhere; place another, or add one to the deck", key="rooms", at=portals[0]
        )
    for name, room in level.rooms.items():
        if name not in in_play and room != STANDARD_ROOMS.get(name):
            cure = 'raise "traps"' if name == TRAP else 'give it a number in "deck"'
            yield BadContent(f"the room {quoted(name)} is never drawn; {cure}, or remove it", key="rooms", at=name)


def _about_items(level: BanditLevel) -> Iterator[BadContent]:
    if level.items != STANDARD_ITEMS and not level.has_items:
        cure = 'add a room with "effect": "chest", or set "item" in "last_place"'
        yield BadContent(f"nobody can find an item; {cure}", key="items")
