from boardgames.engine.campaign.playing import at_worst
from boardgames.engine.editing.fields import plain
from tests.support.campaigns import campaign_of, open_campaign, play_out, with_wins

NAME = "laser-chess/last-lighthouse"


def shots(driver):
    loaded = campaign_of(NAME)
    missions = loaded.campaign.missions
    open_campaign(driver, NAME)
    driver.wait(0.3)
    yield "map-new"
    driver.click("Launch")
    driver.wait(0.3)
    yield "briefing"
    driver.click("Begin")
    driver.settle()
    driver.drag(11, 9, release=False)
    driver.wait(0.2)
    yield "deploying"
    driver.key("escape")
    play_out(driver, missions[0].solution)
    yield "debrief"
    driver.app.navigator.home()

    open_campaign(driver, NAME, lambda journey: with_wins(journey, 5).equipping(missions[4].loadout))
    driver.wait(0.3)
    yield "map"
    driver.click("Shop")
    driver.wait(0.3)
    yield "shop"
    driver.app.navigator.home()

    for mission in missions[1:]:
        level = at_worst(loaded, mission).level(mission)
        driver.play({**plain(level), "briefing": ""}, players=level.default_players())
        driver.settle()
        yield mission.id
