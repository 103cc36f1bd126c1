from functools import partial

from msgspec.structs import replace

from boardgames.engine.rng import Rng
from tests.games.high_ground.campaign.marching import BELL, NAME
from tests.support.campaigns import open_campaign, play_out
from tools.benchmarks.high_ground_campaign import arriving_at


def brought_to(mission, journey):
    there = arriving_at(BELL, mission, 60, Rng(3)).progress
    return journey.loaded.journey(replace(journey.progress, wins=there.wins, carried=there.carried))


def shots(driver):
    first, *later = BELL.campaign.missions
    open_campaign(driver, NAME)
    driver.wait(0.3)
    yield "map-new"
    driver.click("Launch")
    driver.wait(0.3)
    yield "briefing"
    driver.click("Begin")
    driver.match.seed = first.seed
    play_out(driver, first.solution)
    driver.click("Result")
    driver.wait(2)
    yield "debrief"
    driver.click("Next mission")
    driver.wait(0.3)
    yield "promotion"

    for mission in later:
        driver.app.navigator.home()
        open_campaign(driver, NAME, partial(brought_to, mission)).choose(mission)
        if mission is later[-1]:
            driver.wait(0.3)
            yield "map-late"
            driver.click("Company")
            driver.wait(0.3)
            yield "company"
            driver.click("Done")
        driver.click("Launch")
        driver.click("Begin")
        driver.settle()
        driver.hover(min(driver.match.state.units))
        yield mission.id
