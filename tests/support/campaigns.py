"""Ways into any campaign, for tests, gallery pictures and benchmarks."""

from msgspec.structs import replace

from boardgames.engine.campaign.progress import Win
from boardgames.storage.campaigns.finding import find_campaigns
from boardgames.storage.campaigns.reading import read_campaign
from tests.support.matches import BUNDLED


def bundled_campaigns():
    """Paths by name, as in "laser-chess/silent-shipyard"."""
    return {f"{game}/{found.id}": found.path for game in BUNDLED.catalog for found in find_campaigns(BUNDLED, game)}


def campaign_of(name):
    return read_campaign(bundled_campaigns()[name], BUNDLED)


def with_wins(journey, count):
    """As if the first missions had been won, with no change to what is carried."""
    wins = {mission.id: Win() for mission in journey.missions[:count]}
    return journey.loaded.journey(replace(journey.progress, wins=wins))


def open_campaign(driver, name, step=None):
    """Its map. `step` takes the journey and gives the one to show."""
    from boardgames.screens.campaign.map import CampaignMap
    from boardgames.storage.campaigns.logbook import Logbook

    game_id, _, campaign_id = name.partition("/")
    entry = next(entry for entry in driver.app.store.campaigns.of(game_id) if entry.found.id == campaign_id)
    if step:
        Logbook(driver.app.store, entry).change(step)
    return driver.open(CampaignMap(entry))


def play_out(driver, moves):
    """Plays the player's moves straight into the match, and lets the screen catch up."""
    driver.force(*moves, advance=True)
    driver.settle()
