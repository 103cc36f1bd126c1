"""Players with one idea each, which a strong bot must not fall for."""

from boardgames.engine.bitboards import cells_of
from boardgames.engine.rules import opponent
from boardgames.games.high_ground.bots import normal
from boardgames.games.high_ground.bots.evaluation import Evaluator, Option
from boardgames.games.high_ground.state import Phase


def camper(rules, state, rng):
    """Waits on the hills, striking what comes, until the enemy has 4 points."""
    if state.phase is Phase.DRAFT or state.points[opponent(state.seat) - 1] >= 4:
        return normal(rules, state, rng)
    evaluator, heights = Evaluator(rules, state, rng), rules.terrain.heights
    blows = [o for o in evaluator.options(state) if o.target is not None and heights[o.stop] >= heights[o.start]]
    climbs = [
        Option(heights[stop] - heights[start] + rng.random(), start, stop)
        for start in cells_of(rules.commandable(state))
        for stop in cells_of(rules.stops(state, start))
    ]
    return evaluator.plan(state, max(blows or climbs))


def wary(rules, state, rng):
    """`normal`, but it shuns cells that the enemy threatens."""
    evaluator = Evaluator(rules, state, rng)
    if state.phase is Phase.DRAFT:
        return normal(rules, state, rng)
    dreads = {
        start: evaluator.dread(state, state.units[start], rules.stops(state, start))
        for start in cells_of(rules.commandable(state))
    }

    def score(option):
        dread = dreads[option.start]
        return option.score - 0.5 * (dread[option.stop] - dread[option.start])

    return evaluator.plan(state, max(evaluator.options(state, stops_each=99), key=score))
