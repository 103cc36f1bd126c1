"""What would spoil a game of Crownfall."""

from collections.abc import Iterator

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.rules import Seat, opponent
from boardgames.engine.scenario.goals import GoalMaker
from boardgames.engine.wording import counted, quoted
from boardgames.games.crownfall.kinds import BUNDLED
from boardgames.games.crownfall.level import CrownLevel
from boardgames.games.crownfall.medals import names_for
from boardgames.games.crownfall.terrain import Terrain, terrain_of
from boardgames.games.crownfall.tiles import PLAYER, SEATS


def warnings(level: CrownLevel) -> Iterator[BadContent]:
    terrain = terrain_of(level)
    grid = terrain.grid
    for seat in SEATS:
        crown, rival = terrain.crowns[seat], opponent(seat)
        if set(terrain.zones[seat]) <= set(terrain.crowns.values()):
            yield BadContent(f"seat {seat} has no free square to place a piece on; deepen it, or clear it", key="zone")
        attackers = [
            grid.by_name[t.at] for t in level.tiles if t.seat == rival and terrain.kinds[t.kind].role == "attacker"
        ]
        if terrain.steps_from(crown).keys().isdisjoint([*terrain.zones[rival], *attackers]):
            square = grid.names[crown]
            problem = f"pillars wall in the crown on {square}, so only a jump could get at it"
            yield BadContent(f"{problem}; open a gap", cell=square)
    for index, tile in enumerate(level.tiles):
        if tile.aim and not terrain.fan(tile.seat, terrain.kinds[tile.kind], grid.by_name[tile.at])[tile.aim].path:
            problem = f"the {tile.kind} on {tile.at} leads off the board or into a pillar; turn it"
            yield BadContent(problem, key=Key("tiles", index), cell=tile.at)
    for seat in (PLAYER,) if level.at_limit == "loss" else SEATS:  # Enemy may win there by waiting.
        yield from _about_striking(level, terrain, seat)
    yield from _about_kinds(level, terrain)
    yield from _about_numbers(level)
    yield from _about_medals(level, terrain)


def _cards_of(level: CrownLevel, seat: Seat) -> set[str]:
    hand = level.opening_hands[seat - 1] if level.opening_hands else ()
    return {*level.deck(seat), *hand, *(tile.kind for tile in level.tiles if tile.seat == seat)}


def _about_medals(level: CrownLevel, terrain: Terrain) -> Iterator[BadContent]:
    present = {who for seat in SEATS for name in _cards_of(level, seat) for who in names_for(seat, terrain.kinds[name])}
    rounds_that_end = (level.max_turns - 1) // 2
    for index, condition in enumerate(level.bonus):
        for goal, wanted_by in GoalMaker(terrain.grid).make(condition).aims(PLAYER):
            if goal.who and goal.who not in present:
                problem = f"there is no {quoted(goal.who)} in a deck, in a hand or on the board; add one, or change it"
                yield BadContent(problem, key=Key("bonus", index))
            elif goal.test in ("after_round", "hold") and wanted_by == PLAYER and goal.count > rounds_that_end:
                problem = f'this can never hold: the game ends after turn {level.max_turns}; raise "max_turns"'
                yield BadContent(problem, key=Key("bonus", index))


def _about_kinds(level: CrownLevel, terrain: Terrain) -> Iterator[BadContent]:
    used = {name for seat in SEATS for name in _cards_of(level, seat)}
    for name, kind in terrain.kinds.items():
        key, fans = Key("kinds", name), (terrain.fan(PLAYER, kind, cell) for cell in terrain.squares)
        if name not in used:
            if name not in BUNDLED:
                yield BadContent(
                    f"the {name} is in no deck or hand, and not on the board; use it, or remove it", key=key
                )
        elif kind.role == "mover" and not any(mover.path for fan in fans for mover in fan.values()):
            yield BadContent(f"the {name} has no room to carry a piece on this board; change it, or the board", key=key)


def _about_striking(level: CrownLevel, terrain: Terrain, seat: Seat) -> Iterator[BadContent]:
    cards, lead = _cards_of(level, seat), f"seat {seat} can never strike the crown"
    if not any(terrain.kinds[name].role == "attacker" for name in cards):
        yield BadContent(f"{lead}: it has no attacker; add one", key=Key("decks", seat - 1))
    elif terrain.carriers.isdisjoint(cards):
        yield BadContent(f"{lead}: it has no mover that carries its pieces; add one", key=Key("decks", seat - 1))
    elif seat <= level.max_turns and not any(map(level.plays_on, _first_turns(level, seat))):
        yield BadContent(f"seat {seat} never gets to play a card; allow a play in one of its turns", key="plays")


def _first_turns(level: CrownLevel, seat: Seat) -> list[int]:
    """The seat's first turn at or after each change in the number of plays."""
    return [turn for start in level.plays if (turn := start + (start - seat) % 2) <= level.max_turns]


def _about_numbers(level: CrownLevel) -> Iterator[BadContent]:
    """Standard values are left alone, since the author did not choose them."""
    standard = CrownLevel(game=level.game)
    most_held = max([level.hand, *map(len, level.opening_hands or ())])
    for start, plays in level.plays.items():
        if standard.plays.get(start) == plays:
            continue
        if start > level.max_turns:
            problem = f'the game ends after turn {level.max_turns}, so this never applies; raise "max_turns"'
            yield BadContent(problem, key=Key("plays", str(start)))
        elif plays > most_held:
            problem = f'a hand holds {counted(most_held, "card")}, so {plays} plays count as {most_held}; raise "hand"'
            yield BadContent(problem, key=Key("plays", str(start)))
    openings = level.opening_hands or ((), ())
    cards = max(len(openings[seat - 1]) + sum(tile.seat == seat for tile in level.tiles) for seat in SEATS)
    if (cards := cards + level.deck_rules.size) < level.hand != standard.hand:
        yield BadContent(f"a side has only {counted(cards, 'card')}, so no hand reaches {level.hand}", key="hand")
