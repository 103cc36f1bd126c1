"""Ways into the campaign, for its tests and its gallery pictures."""

from msgspec.structs import replace

from boardgames.games.laser_chess import GAME
from boardgames.games.laser_chess.campaign.progress import saved_progress
from boardgames.games.laser_chess.campaign.reading import read_campaign
from tests.support.matches import BUNDLED

CAMPAIGN = read_campaign(BUNDLED.campaign("laser-chess"))


def open_map(driver, losses=(), loadout=None):
    """With the first missions won, each for so many losses."""
    won = {mission.id: lost for mission, lost in zip(CAMPAIGN.missions, losses, strict=False)}
    if won:
        saved_progress(driver.app.store).change(lambda old: replace(old, losses=won, loadout=loadout or {}))
    return driver.open(GAME.extras[0].scene.load()(GAME))


def play_out(driver, moves):
    """Plays the squad's moves straight into the match, and lets the screen catch up."""
    driver.force(*moves, advance=True)
    driver.settle()
