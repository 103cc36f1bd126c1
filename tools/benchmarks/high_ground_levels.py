"""How The High Ground's scenarios go for good, careless and one-trick players, against each level's own opponent.

python -m tools.benchmarks.high_ground_levels [LEVEL...] [--games N] [--players BLUE,RED] [--seed N]
"""

import argparse
from statistics import median

from boardgames.engine.bitboards import cells_of
from boardgames.engine.rng import Rng
from boardgames.games.high_ground import GAME
from boardgames.games.high_ground.bots import BOTS
from boardgames.games.high_ground.bots.evaluation import Evaluator, Option
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Phase
from tests.support.matches import level_of
from tools.benchmarks.figure import Figure


def one_trick(likes):
    """Plays the best of the `normal` bot's ideas that it likes, and otherwise waits."""

    def bot(rules, state, rng):
        evaluator = Evaluator(rules, state, rng)
        options = list(evaluator.options(state))
        if state.phase is not Phase.DRAFT:
            options = list(filter(likes, options)) or [Option(0, options[0].start, options[0].start)]
        return evaluator.plan(state, max(options))

    return bot


def careless(rules, state, rng):
    """`easy`, but a quarter of its activations begin with any legal move."""
    return BOTS["random" if rng.below(4) == 0 else "easy"](rules, state, rng)


def rusher(rules, state, rng):
    """Strikes whenever it can, from anywhere, and otherwise makes for the nearest enemy."""
    if state.phase is Phase.DRAFT or not state.enemies_of(state.seat):
        return BOTS["easy"](rules, state, rng)
    evaluator, apart = Evaluator(rules, state, rng), rules.terrain.grid.manhattan
    if blows := [option for option in evaluator.options(state) if option.target is not None and not option.heals]:
        return evaluator.plan(state, rng.choice(blows))
    start, enemies = next(cells_of(rules.commandable(state))), list(cells_of(state.enemies_of(state.seat)))
    stop = min(cells_of(rules.stops(state, start)), key=lambda cell: min(apart(cell, enemy) for enemy in enemies))
    return evaluator.plan(state, Option(0, start, stop))


def climber(rules, state, rng):
    """Climbs as high as it can, waits there, and strikes only where that costs it no height."""
    if state.phase is Phase.DRAFT:
        return BOTS["normal"](rules, state, rng)
    evaluator, heights = Evaluator(rules, state, rng), rules.terrain.heights
    blows = [o for o in evaluator.options(state) if o.target is not None and heights[o.stop] >= heights[o.start]]
    start = next(cells_of(rules.commandable(state)))
    stop = max(cells_of(rules.stops(state, start)), key=lambda cell: (heights[cell], cell == start))
    return evaluator.plan(state, max(blows, default=Option(0, start, stop)))


PLAYERS = {
    **BOTS,
    "careless": careless,
    "runner": one_trick(lambda option: option.target is None),  # Heads for the goal, and never strikes.
    "camper": one_trick(lambda option: option.stop == option.start),  # Strikes what comes, and never moves.
    "rusher": rusher,
    "climber": climber,
}
TRIED_AS_BLUE = ("normal", "careless", "runner", "camper", "random")


def last_position(rules, bots, rng):
    state = rules.start()
    while not state.outcome:
        for move in bots[state.seat - 1](rules, state, rng):
            state = rules.apply(state, move)[0]
    return state


def endings(level, players, games, seed=1):
    rules, bots = HighGround(level), [PLAYERS[name] for name in players]
    return [last_position(rules, bots, Rng(seed, number)) for number in range(games)]


def blue_wins(positions):
    return sum(state.outcome.winners == (1,) for state in positions)


def ended_on_points(positions):
    return sum(bool(state.blue and state.red) and state.points[0] != state.points[1] for state in positions)


def scenarios():
    return [stem for stem in GAME.levels if level_of(f"{GAME.id}/{stem}").solution]


def figures():
    for stem in scenarios():
        level = level_of(f"{GAME.id}/{stem}")
        games = endings(level, ("normal", "normal"), 200)
        least = 90 if level.difficulty == "easy" else None
        yield Figure(f"The High Ground: normal wins {stem}", blue_wins(games) / 2, "%", at_least=least)
        if level.has_shrine:
            share = ended_on_points(games) / 2
            yield Figure(f"The High Ground: {stem} ends on points", share, "%", at_least=30, at_most=70)


def main():
    parser = argparse.ArgumentParser(description="Count Blue's wins on The High Ground's scenarios.")
    parser.add_argument("levels", nargs="*", metavar="LEVEL")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--players", help=f"two of {', '.join(PLAYERS)}; default: several, each against normal")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    pairs = [arguments.players.split(",")] if arguments.players else [(name, "normal") for name in TRIED_AS_BLUE]
    for stem in arguments.levels or scenarios():
        for players in pairs:
            games = endings(level_of(f"{GAME.id}/{stem}"), players, arguments.games, arguments.seed)
            tally = f"Blue wins {blue_wins(games)} of {len(games)}, {ended_on_points(games)} end on points"
            print(
                f"{stem}, {' against '.join(players)}: {tally}, median {median(s.round for s in games)} rounds",
                flush=True,
            )


if __name__ == "__main__":
    main()
