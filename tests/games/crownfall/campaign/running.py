"""Short ways to a point in the bundled run."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from boardgames.engine.campaign.progress import Progress, Win
from tests.support.campaigns import campaign_of

RUN = "crownfall/tin-crown"
HARD_RUNS = Path(__file__).with_name("hard-runs.json")
loaded_run = cache(lambda: campaign_of(RUN))


def new_run(seed=1):
    return loaded_run().journey(Progress(seed=seed))


def after_wins(journey, count, *, choose_last=False):
    """As if so many more fights had been won with one medal each. The spoils of the last are still waiting."""
    for _ in range(count):
        journey = bots_choosing(journey)
        [fight] = journey.next_missions
        journey = journey.carrying(journey.with_spoils(fight, journey.carried.renown + 2))
        wins = {**journey.wins, fight.id: Win(rounds=fight.par, medals=(1,))}
        journey = journey.loaded.journey(replace(journey.progress, wins=wins))
    return bots_choosing(journey) if choose_last else journey


def bots_choosing(journey):
    while choice := journey.choice():
        journey = journey.choosing(journey.bot_choice(choice, None))
    return journey
