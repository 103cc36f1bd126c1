"""Ways to play the squad without thinking, which a good level should defeat."""

from boardgames.engine.bitboards import bits_of, cells_of
from boardgames.engine.bots import best
from boardgames.engine.rng import Rng
from boardgames.games.laser_chess.bots import BOTS
from boardgames.games.laser_chess.bots.purpose import purpose_of
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Phase

FAR = 99


def idle(rules, state, rng):
    return ["end"]


def nearest(rules, state, rng):
    """Each piece goes for a shot at the nearest enemy."""
    return _turn(rules, state, rng, lambda state, cell: _shots_at(state, cell, cells_of(state.machine)))


def rush(rules, state, rng):
    """Each piece takes the shortest way to a goal's squares or to a shot at a target, and fires at what it meets."""

    def destination(state, cell):
        scenario = rules.scenario
        switches = [goal for at, goal in enumerate(scenario.triggers) if not state.progress.fired >> at & 1]
        goals = [aim.goal for aim in scenario.aims if aim.seat == 1] + switches
        squares = bits_of(square for goal in goals for square in cells_of(goal.cells))
        targets = [at for at, piece in state.pieces.items() if purpose_of(state).is_target(piece)]
        return _shots_at(state, cell, targets) | squares

    return _turn(rules, state, rng, destination, purpose_of(state).is_target)


def _shots_at(state, cell, targets):
    sources = state.deck.attacks[state.pieces[cell].kind].sources
    return bits_of(at for target in targets for at in cells_of(sources(target, state.occupied ^ 1 << cell)))


def _turn(rules, state, rng, destination, is_target=lambda piece: False):
    if state.phase is Phase.DEPLOY:
        return ["end"]
    plan = []
    for cell in rng.shuffled(cells_of(state.squad)):
        if state.outcome or not state.squad >> cell & 1:
            continue
        way = state.deck.moves_to[state.pieces[cell].kind, destination(state, cell)]
        square = best([cell, *state.destinations(cell)], lambda at, way=way: -way.get(at, FAR), rng)
        if way.get(square, FAR) < way.get(cell, FAR):
            plan.append(rules.notation.steps[cell][square])
            state, cell = rules.apply(state, plan[-1])[0], square
        if state.outcome or not state.squad >> cell & 1:
            continue
        if enemies := [at for at in state.targets(cell) if state.machine >> at & 1]:
            _, _, target = min((not is_target(state.pieces[at]), state.grid.manhattan(cell, at), at) for at in enemies)
            plan.append(rules.notation.attack(state.pieces[cell].kind, cell, target))
            state = rules.apply(state, plan[-1])[0]
    return plan if state.outcome else [*plan, "end"]


TRICKS = {"idle": idle, "nearest": nearest, "rush": rush}


def last_position(level, player, seed):
    """Of a game against the level's own machine. The player is a trick or a bot, by name."""
    rules, rng = LaserChess(level, 2), Rng(seed, player)
    state, players = rules.start(), {1: (TRICKS | BOTS)[player], 2: BOTS[level.machine]}
    while seat := rules.to_move(state):
        for move in players[seat](rules, state, rng):
            state = rules.apply(state, rules.check(state, move))[0]
    return state
