"""Games won on Laser Chess's levels with goals of their own, by each bot and by players with one trick."""

from boardgames.games.laser_chess import GAME
from tests.games.laser_chess.tricks import TRICKS, last_position
from tests.support.matches import level_of
from tools.benchmarks.figure import Figure

GAMES = {**dict.fromkeys([*TRICKS, "random", "easy", "normal"], 20), "idle": 1, "hard": 2}


def figures():
    for stem in GAME.levels:
        level = level_of(f"laser-chess/{stem}")
        for player, most in GAMES.items() if level.has_goals else ():
            games = max(1, most // 2) if level.difficulty == "hard" else most  # Their games are long.
            wins = sum(last_position(level, player, seed).outcome.winners == (1,) for seed in range(games))
            yield Figure(f"Laser Chess: {player} wins {level.name}", wins, f"of {games}")
