"""Ways into The Silent Shipyard, for its tests and its gallery pictures."""

from boardgames.games.laser_chess.campaign.expedition import Stores
from tests.support.campaigns import campaign_of, open_campaign, with_wins
from tests.support.campaigns import play_out as play_out

NAME = "laser-chess/silent-shipyard"
LOADED = campaign_of(NAME)
CAMPAIGN = LOADED.campaign


def having_won(journey, losses, loadout=None):
    """The first missions, each for so many losses."""
    won = {mission.id: lost for mission, lost in zip(CAMPAIGN.missions, losses, strict=False)}
    return with_wins(journey, len(won)).carrying(Stores(losses=won, loadout=loadout or {}))


def open_map(driver, losses=(), loadout=None):
    return open_campaign(driver, NAME, (lambda journey: having_won(journey, losses, loadout)) if losses else None)
