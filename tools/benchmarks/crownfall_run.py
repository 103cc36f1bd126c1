"""How hard each fight of a Crownfall run is, and how much the spoils matter.

    python -m tools.benchmarks.crownfall_run [--bot normal] [--games 40] [--chooser sensible ...] [--fight ID...]
    python -m tools.benchmarks.crownfall_run --record --games 12     hard's whole runs; keeps two for the tests

A fight is played with the deck that the chooser has by then, as if all before it had been won with one medal each.
So the last fight is measured as well as the first. `tools.benchmarks.campaigns` plays runs to their first loss.
"""

import argparse
import json
from statistics import median

from boardgames.engine.campaign.journey import is_won
from boardgames.engine.campaign.playing import bot_game, play_through
from boardgames.engine.campaign.progress import Progress
from boardgames.engine.rng import Rng
from tests.games.crownfall.campaign.running import HARD_RUNS, RUN
from tests.support.campaigns import campaign_of
from tools.benchmarks.campaigns import spread
from tools.benchmarks.figure import Figure


def only(verb):
    """Does the one thing whenever it can, to any card."""
    return lambda journey, choice, rng: rng.choice([key for key in choice.keys if key.startswith(verb)] or [""])


def weapons(journey, choice, rng):
    cards = [key for key in choice.keys if key.startswith("take")]
    return rng.choice([key for key in cards if journey.tile_of(key).role != "mover"] or cards)


CHOOSERS = {
    "sensible": lambda journey, choice, rng: journey.bot_choice(choice, rng),
    "careless": lambda journey, choice, rng: rng.choice(choice.options).key,
    "upgrades": only("upgrade"),
    "removals": only("remove"),
    "weapons": weapons,
    "nothing": lambda journey, choice, rng: "",
}


def reaching(loaded, fight_id, seed, chooser="sensible"):
    journey, rng = loaded.journey(Progress(seed=seed)), Rng(seed, "chooser")
    for fight in journey.missions:
        if fight.id == fight_id:
            break
        journey = journey.carrying(journey.with_spoils(fight, journey.carried.renown + 2))
        while choice := journey.choice():
            journey = journey.choosing(CHOOSERS[chooser](journey, choice, rng))
    return journey


def games_of(loaded, fight_id, seeds, bot="normal", chooser="sensible"):
    journeys = (reaching(loaded, fight_id, seed, chooser) for seed in seeds)
    return [bot_game(journey, journey.mission(fight_id), bot, 0) for journey in journeys]


def figures():
    loaded = campaign_of(RUN)
    fights = [fight.id for fight in loaded.campaign.missions]
    for fight in fights:
        wins = list(map(is_won, games_of(loaded, fight, range(100))))
        bounds = {fights[0]: {"at_least": 90}, fights[-1]: {"at_most": 30}}.get(fight, {})
        yield Figure(f"{RUN}: normal wins {fight} ({spread(wins)})", sum(wins), "%", **bounds)
    finished = [list(play_through(loaded, "hard", seed))[-1][2].is_complete for seed in range(20)]
    yield Figure(f"{RUN}: hard finishes ({spread(finished)})", sum(finished), "of 20", at_least=1, at_most=19)


def record(loaded, seeds):
    """Keeps the player's moves in the shortest run that was won, and in the shortest that was lost."""
    runs = {True: [], False: []}
    for seed in seeds:
        played = list(play_through(loaded, "hard", seed))
        fight, _, journey = played[-1]
        moves = [", ".join(step.move for step in match.steps if step.seat == 1) for _, match, _ in played]
        runs[journey.is_complete].append({"seed": seed, "fights": moves})
        print(f"seed {seed}: {'finished' if journey.is_complete else f'lost at {fight.id}'}", flush=True)
    shortest = [min(each, key=lambda run: len(str(run))) for each in runs.values() if each]
    HARD_RUNS.write_text(json.dumps(shortest, indent=2) + "\n", "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    loaded = campaign_of(RUN)
    fights = [fight.id for fight in loaded.campaign.missions]
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1, help="of the first run")
    parser.add_argument("--chooser", nargs="+", choices=CHOOSERS, default=["sensible"])
    parser.add_argument("--fight", nargs="+", choices=fights, default=fights)
    parser.add_argument("--record", action="store_true")
    given = parser.parse_args()
    if given.record:
        record(loaded, range(given.seed, given.seed + given.games))
        return
    for chooser in given.chooser:
        for fight in given.fight:
            games = games_of(loaded, fight, range(given.seed, given.seed + given.games), given.bot, chooser)
            wins, won = list(map(is_won, games)), list(filter(is_won, games))
            rounds = sorted(game.rules.round(game.state) for game in won) or [0]
            medals = [sum(each) for each in zip(*(game.rules.scenario.medals(game.state) for game in won), strict=True)]
            print(
                f"{chooser:<10}{fight:<9}{sum(wins):>4} of {len(wins)}  {spread(wins):<14}"
                f"rounds: quickest quarter {rounds[len(rounds) // 4]}, median {median(rounds):g}; medals {medals}",
                flush=True,
            )


if __name__ == "__main__":
    main()
