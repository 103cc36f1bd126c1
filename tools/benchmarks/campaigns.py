"""A bot's win rate in each mission of a campaign, with 95% intervals.

    python -m tools.benchmarks.campaigns [NAME_OR_FILE...] [--bot normal] [--games 50] [--mission ID...] [--through]

Each mission is played with only what is certain by then. A run, or with --through any campaign, is played from its
start until the first loss, and a mission's rate is among the tries that reached it.
"""

import argparse
from collections import defaultdict
from pathlib import Path

from boardgames.engine.campaign.journey import is_won
from boardgames.engine.campaign.playing import at_worst, bot_game, play_through
from boardgames.engine.simulation import interval
from boardgames.storage.campaigns.reading import read_campaign
from tests.support.campaigns import bundled_campaigns
from tests.support.matches import BUNDLED
from tools.benchmarks.figure import Figure


def rates(loaded, bot="normal", games=50, only=(), through=False, first_seed=1):
    """Yields a label, and whether each game was won."""
    seeds, missions = range(first_seed, first_seed + games), loaded.campaign.missions
    if through or loaded.journey().is_run:
        results = defaultdict(list)
        for seed in seeds:
            for mission, match, _ in play_through(loaded, bot, seed):
                results[mission.id].append(is_won(match))
        yield from ((f"{number}. {each.id}", results[each.id]) for number, each in enumerate(missions, 1))
        yield "to the end", [index < sum(results[missions[-1].id]) for index in range(games)]
        return
    for number, mission in enumerate(missions, start=1):
        if not only or mission.id in only:
            journey = at_worst(loaded, mission)
            drawn = journey.drawn(mission)
            yield f"{number}. {journey.name(drawn)}", [is_won(bot_game(journey, drawn, bot, seed)) for seed in seeds]


def spread(wins):
    low, high = interval(sum(wins), len(wins))
    return f"{low:.0%} to {high:.0%}"


def figures():
    for name, path in bundled_campaigns().items():
        for label, wins in rates(read_campaign(path, BUNDLED)):
            if wins:
                yield Figure(f"{name}: normal wins {label} ({spread(wins)})", 100 * sum(wins) / len(wins), "%")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    known = bundled_campaigns()
    parser.add_argument("campaigns", nargs="*", default=list(known), help=f"a file, or one of {', '.join(known)}")
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--mission", nargs="*", default=())
    parser.add_argument("--through", action="store_true")
    given = parser.parse_args()
    for name in given.campaigns:
        loaded = read_campaign(known.get(name, Path(name)), BUNDLED)
        print(f"{loaded.campaign.name}: {given.bot} wins")
        for label, wins in rates(loaded, given.bot, given.games, given.mission, given.through, given.seed):
            share = f"{sum(wins) / len(wins):5.0%}  of {len(wins):<4} {spread(wins)}" if wins else "never reached"
            print(f"  {label:<36}{share}", flush=True)


if __name__ == "__main__":
    main()
