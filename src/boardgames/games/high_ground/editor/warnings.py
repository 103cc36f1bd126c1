"""What would spoil a game of The High Ground, and what a level says to no effect."""

from collections.abc import Iterator
from itertools import accumulate

from boardgames.engine.bitboards import bits_of
from boardgames.engine.errors import BadContent, Key
from boardgames.engine.rules import opponent
from boardgames.engine.scenario.keys import STANDARD
from boardgames.engine.scenario.warnings import ScenarioReview, idle_terrain
from boardgames.engine.wording import counted
from boardgames.games.high_ground.classes import STANDARD_CLASSES
from boardgames.games.high_ground.editor.roaming import Roaming
from boardgames.games.high_ground.ground import complete_ground
from boardgames.games.high_ground.level import Draft, HighGroundLevel
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.units import RED, SIDE_NAMES


def warnings(level: HighGroundLevel) -> Iterator[BadContent]:
    rules = HighGround(level)
    roaming = Roaming(rules)
    yield from _about_the_shrine(level, roaming)
    yield from _about_idle_units(rules, roaming)
    yield from ScenarioReview(
        rules.scenario, roaming.start, level.max_rounds, roaming.roams, roaming.can_fall
    ).warnings()
    if STANDARD in level.win and not level.has_shrine and not roaming.ground[RED]:
        yield BadContent(
            "this can never hold: there is no shrine, and no enemy", key=Key("win", level.win.index(STANDARD))
        )
    yield from _about_classes(level)
    yield from _about_terrain(level)
    if level.draft and level.draft.budget:
        yield from _about_the_budget(level, level.draft)


def _shrines(level: HighGroundLevel) -> list[tuple[str, tuple[str, ...]]]:
    """Each with its key."""
    later = [(Key("events", index, "shrine"), event.shrine) for index, event in enumerate(level.events) if event.shrine]
    return [("shrine", level.shrine), *later]


def _about_the_shrine(level: HighGroundLevel, roaming: Roaming) -> Iterator[BadContent]:
    cell_of, cure = level.terrain.grid.by_name, "clear a way that units can climb"
    for key, squares in _shrines(level):
        entered = {seat: [at for at in squares if cells >> cell_of[at] & 1] for seat, cells in roaming.ground.items()}
        for square in squares:
            if not any(square in theirs for theirs in entered.values()):
                yield BadContent(f"no unit can enter the shrine on {square}; {cure}", key=key, at=square, cell=square)
        for seat, side in SIDE_NAMES.items():
            if roaming.ground[seat] and entered[opponent(seat)] and not entered[seat]:
                yield BadContent(f"no unit of {side}'s can enter the shrine; {cure}", key=key, cell=squares[0])
    if level.has_shrine and level.points_to_win > level.max_rounds and STANDARD in level.win + level.lose:
        most = f"nobody can score more than {level.max_rounds} in {counted(level.max_rounds, 'round')}"
        yield BadContent(f'{most}; lower it, or raise "max_rounds"', key="points_to_win")


def _about_idle_units(rules: HighGround, roaming: Roaming) -> Iterator[BadContent]:
    grid, scenario = rules.terrain.grid, rules.scenario
    goals = [
        aim.goal for goal in scenario.win + scenario.lose + scenario.bonus + scenario.triggers for aim in goal.aims(1)
    ]
    places = bits_of(grid.by_name[square] for _, squares in _shrines(rules.level) for square in squares)
    for goal in goals:
        places |= goal.cells
    for cell, unit in roaming.everyone:
        enemies = roaming.ground[opponent(unit.seat)]
        has_a_part = unit.kind.heal or any(scenario.is_one(unit, goal.who) for goal in goals)
        if cell not in grid.cells or has_a_part or not enemies:
            continue
        if not (roaming.strikes(unit, cell) & enemies or roaming.roams(unit, cell) & places):
            problem = f"{SIDE_NAMES[unit.seat]}'s {unit.kind.name} on {grid.names[cell]}"
            cure = "clear a way that it can climb"
            yield BadContent(f"{problem} can reach neither the shrine nor an enemy; {cure}", cell=grid.names[cell])


def _about_classes(level: HighGroundLevel) -> Iterator[BadContent]:
    used = {*level.blue.values(), *level.red.values(), *(arrival.kind for arrival in level.arrivals())}
    if level.draft:
        used.update(level.draft.classes or level.classes)
    for name, spec in level.classes.items():
        if name not in used and spec != STANDARD_CLASSES.get(name):
            yield BadContent("no unit is of this class; place one, or remove it", key=Key("classes", name))


def _about_terrain(level: HighGroundLevel) -> Iterator[BadContent]:
    yield from idle_terrain(level, level.terrain_kinds, complete_ground({}), ("cost", "cover", "health"))
    terrain = level.terrain
    for cell, under in enumerate(terrain.ground):
        if under and terrain.is_rock(cell):
            square = terrain.grid.names[cell]
            problem = f"{square} is rock, so its {under.name} does nothing; give it a height, or make it plain"
            yield BadContent(problem, key="ground", cell=square)


def _about_the_budget(level: HighGroundLevel, draft: Draft) -> Iterator[BadContent]:
    costs = {name: level.classes[name].cost for name in draft.classes or level.classes}
    for name, cost in costs.items():
        if cost > draft.budget:
            yield BadContent(f"nobody can afford it on a budget of {draft.budget}", key=Key("classes", name, "cost"))
    prices = sorted([*costs.values()] * draft.per_class)
    most = sum(total <= draft.budget for total in accumulate(prices))
    if most < draft.units:
        problem = f'the budget buys at most {counted(most, "unit")}; lower it to that, or raise "budget"'
        yield BadContent(problem, key=Key("draft", "units"))
