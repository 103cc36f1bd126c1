from boardgames.screens.campaign.briefing import Briefing
from boardgames.screens.campaign.campaigns_page import CampaignsPage
from boardgames.screens.campaign.map import CampaignMap
from boardgames.ui.campaign.choosing import ChoosingPage
from tests.campaigns.conftest import MISS, WIN, Prizes, Run, chain, write
from tests.support.campaigns import open_campaign, play_out
from tests.support.pupil import gestures


def open_mine(driver, *missions):
    write(driver.folder, chain(*missions))
    return open_campaign(driver, "laser-chess/mine")


def fight(driver, moves=WIN):
    if isinstance(driver.scene, CampaignMap):
        driver.click("Launch")
    driver.click("Begin")
    play_out(driver, moves)
    return driver.scene


def test_next_mission_leads_on_and_home_and_statistics_count_it(driver):
    open_mine(driver, {"id": "a", "name": "Gate", "debriefing": "It opens.", "light": "#ff8000"}, "b")
    debrief = fight(driver)
    assert (debrief.headline, debrief.story, debrief.mark) == ("Mission complete", "It opens.", "flawless")
    assert driver.app.beneath(debrief).session.light == (255, 128, 0)
    driver.click("Next mission")
    assert (type(driver.scene), driver.scene.mission.id) == (Briefing, "b")
    driver.app.navigator.home()
    driver.tick()
    driver.click(("Play", "laser-chess"))
    entry = driver.scene.campaign
    assert (entry.found.name, entry.standing) == ("Mine", "1 of 2")
    driver.click("Campaign")
    assert fight(driver).headline == "Campaign complete" and "Next mission" not in driver.labels()
    driver.app.navigator.home()
    driver.tick()
    driver.click(("Play", "laser-chess"))
    assert driver.scene.campaign.found.name == "The Silent Shipyard"
    driver.click("Back")
    driver.open_your_games("Statistics")
    page = driver.scene
    words, level, date = page.line_of(page.results[0])
    assert (words, level, bool(date)) == ("Won against classic bot", "Gate", True)
    assert sum(entry.won for entry in page.campaigns) == 2


def test_at_a_fork_next_mission_leaves_the_choice_to_the_map(driver):
    chart = open_mine(driver, "a", "b", {"id": "c", "after": ["a"]})
    fight(driver)
    driver.click("Next mission")
    assert driver.scene is chart


def test_a_choice_waits_until_it_is_made(driver, plug_in):
    plug_in(Prizes)
    chart = open_mine(driver)
    fight(driver)
    driver.click("Next mission")
    assert isinstance(driver.scene, ChoosingPage)
    driver.key("return", "escape")
    assert driver.scene is chart and "Launch" not in driver.labels()
    driver.click("Choose")
    driver.click("Sniper")
    driver.key("return")
    driver.click("Launch")
    driver.click("Begin")
    assert driver.match.level.author == "sniper"
    driver.key("escape")
    driver.click("Map")
    driver.click(("mission", "a"))
    driver.click("Go back to here")
    driver.click("Go back")
    assert (chart.journey.wins, chart.journey.carried.prizes) == ({}, ())


def test_a_run_has_one_try_at_each_fight_and_can_be_played_again_from_its_seed(driver, plug_in):
    plug_in(Run)
    chart = open_mine(driver)
    first = chart.chosen.name
    driver.click("Launch")
    driver.click("Begin")
    driver.key("escape")
    assert "Restart" not in driver.labels()
    driver.key("escape")
    play_out(driver, MISS)
    assert driver.scene.headline == "Run over" and "Again" not in driver.labels()
    driver.click("New run")
    assert chart.chosen.name != first
    driver.click("Runs")
    driver.click("Same luck")
    assert (driver.scene, chart.chosen.name) == (chart, first)


def test_a_broken_campaign_is_explained_and_the_others_still_open(driver):
    write(driver.folder, '{"squad": {}, "name": "Mine", "misions": []}', "laser-chess/campaign.json")
    assert 'did you mean "missions"' in open_campaign(driver, "laser-chess/mine").problem.report()
    driver.click("Campaigns")
    assert [type(scene) for scene in driver.app.stack[1:]] == [CampaignsPage]
    driver.click(("Open", "bundled.silent-shipyard"))
    assert driver.scene.problem is None


def test_the_map_offers_the_tutorial_whose_end_leads_back(driver):
    driver.open_campaign("laser-chess")
    driver.click("Tutorial")
    assert list(gestures(driver, step=2))
    driver.click("Campaign")
    assert [type(scene) for scene in driver.app.stack[1:]] == [CampaignMap]
