"""How The Stolen Bell goes for good, careless and one-trick players.

    python -m tools.benchmarks.high_ground_campaign [MISSION...] [--players normal,rusher] [--games N] [--standing 50]

Each game has a company of its own. It has come by one of the shortest ways, each member was standing at the end of each
mission with the given chance in 100, and its skills are drawn at random.
"""

import argparse

from boardgames.engine.campaign.progress import Progress, Win
from boardgames.engine.rng import Rng
from boardgames.games.high_ground.campaign.march import Roll
from boardgames.games.high_ground.rules import HighGround
from tests.support.campaigns import campaign_of
from tools.benchmarks.figure import Figure
from tools.benchmarks.high_ground_levels import PLAYERS, blue_wins, last_position

NAME = "high-ground/stolen-bell"


def arriving_at(loaded, mission, standing, rng):
    campaign, way = loaded.campaign, []
    while before := campaign.leading_to(mission):
        mission = campaign.mission(rng.choice(before))
        way.insert(0, mission.id)
    members = campaign.company.members
    stood = {name: tuple(tag for tag in members if rng.below(100) < standing) for name in way}
    skills = {tag: tuple(map(rng.choice, member.skills)) for tag, member in members.items()}
    return loaded.journey(Progress(wins=dict.fromkeys(way, Win()))).carrying(Roll(stood=stood, skills=skills))


def wins(loaded, mission, player, games, standing=50, seed=1):
    def ending(number):
        level = arriving_at(loaded, mission, standing, Rng(seed, "company", number)).level(mission)
        return last_position(HighGround(level), [PLAYERS[player], PLAYERS["normal"]], Rng(seed, number))

    return blue_wins(map(ending, range(games)))


def figures():
    loaded = campaign_of(NAME)
    first, *_, last = loaded.campaign.missions
    for mission, limit in ((first, {"at_least": 90}), (last, {"at_most": 30})):
        yield Figure(
            f"The Stolen Bell: normal wins {mission.id}", wins(loaded, mission, "normal", 200) / 2, "%", **limit
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("missions", nargs="*", metavar="MISSION")
    parser.add_argument("--players", default="normal", help=f"any of {', '.join(PLAYERS)}")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--standing", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    given, loaded = parser.parse_args(), campaign_of(NAME)
    for mission in loaded.campaign.missions:
        if mission.id in given.missions or not given.missions:
            players = given.players.split(",")
            counts = (
                f"{name} {wins(loaded, mission, name, given.games, given.standing, given.seed)}" for name in players
            )
            print(f"{mission.id}, of {given.games}: {', '.join(counts)}", flush=True)


if __name__ == "__main__":
    main()
