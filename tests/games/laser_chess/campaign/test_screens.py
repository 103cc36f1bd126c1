import json
import shutil

import pytest

from boardgames.games.laser_chess.campaign.expedition import losses_in
from boardgames.games.laser_chess.campaign.shop import Shop
from boardgames.screens.campaign.briefing import Briefing
from boardgames.screens.campaign.debrief import Debrief
from boardgames.screens.campaign.map import CampaignMap
from tests.games.laser_chess.campaigning import CAMPAIGN, LOADED, open_map, play_out
from tests.games.laser_chess.positions import play_by_mouse
from tests.support.campaigns import open_campaign
from tests.support.driver import Driver

FIRST, SECOND, *_ = CAMPAIGN.missions


def begin(driver):
    driver.click("Launch")
    assert isinstance(driver.scene, Briefing)
    driver.click("Begin")
    driver.settle()
    return driver.scene


def restarted(driver):
    driver.close()
    return Driver(driver.folder)


def test_a_mission_won_by_mouse_earns_salvage_that_the_next_one_uses(driver):
    driver.app.change_settings(end_turn_automatically=False)
    chart = open_map(driver)
    match = begin(driver).session.match
    play_by_mouse(driver, FIRST.solution)
    assert isinstance(driver.scene, Debrief)
    assert (driver.scene.headline, chart.journey.earned) == ("Mission complete", 5 - losses_in(match))
    assert driver.scene.notes[0].startswith(f"+{chart.journey.earned} salvage")
    assert losses_in(match) == 4 - match.state.squad.bit_count()
    driver.click("Map")
    driver.click("Shop")
    driver.click("Buy tank health")
    driver.click("Done")
    assert (driver.scene, chart.chosen.id) == (chart, SECOND.id)
    assert begin(driver).session.match.level.pieces["tank"].hp == 5


def test_the_shop_sells_only_what_can_be_paid_for_and_buys_it_back(driver):
    logbook = open_map(driver, losses=[0]).logbook
    driver.click("Shop")
    assert "Buy tank pieces" not in driver.labels()
    assert not any("bulwark" in label or label.startswith("Sell") for label in driver.labels())
    driver.click("Buy grunt pieces")
    driver.click("Buy grunt health")
    assert logbook.journey.unspent == 0
    assert not any(label.startswith("Buy") for label in driver.labels())
    driver.click("Sell grunt pieces")
    assert logbook.journey.unspent == 3
    driver.click("Sell all")
    assert (logbook.journey.unspent, logbook.journey.loadout) == (5, {})


@pytest.mark.parametrize(
    ("offer", "is_open"),
    [({"health": [2, 0]}, False), ({"health": [0, 3]}, True), ({"refits": {"plate": {"price": 0, "armour": 1}}}, True)],
)
def test_before_any_salvage_the_shop_opens_only_for_what_is_free(driver, offer, is_open):
    own = driver.app.store.library.own_folder / "campaigns" / "gifts"
    path = shutil.copytree(LOADED.path.parent, own) / LOADED.path.name
    data = json.loads(path.read_text("utf-8")) | {"id": "gifts"}
    data["squad"]["tank"] |= offer
    path.write_text(json.dumps(data), "utf-8")
    open_campaign(driver, "laser-chess/gifts")
    assert "Launch" in driver.labels()
    assert ("Shop: 0 salvage" in driver.labels()) == is_open


def test_the_keyboard_alone_will_do(driver):
    def choose(name):
        for _ in range(40):
            if driver.scene.controls.focus != driver.control(name).identity:
                driver.key("tab")
        driver.key("return")

    open_map(driver, losses=[0])
    choose("Shop")
    assert isinstance(driver.scene, Shop)
    choose("Buy grunt pieces")
    driver.key("escape")
    choose(FIRST.name)
    choose("Play again")
    driver.key("return")
    assert (driver.match.level.name, driver.match.state.squad.bit_count()) == (FIRST.name, 5)


def test_a_later_mission_can_be_looked_at_but_not_launched(driver):
    chart = open_map(driver)
    driver.click(SECOND.name)
    driver.click(SECOND.name)
    driver.key("return")
    assert (driver.scene, chart.chosen.id) == (chart, SECOND.id)
    assert "Launch" not in driver.labels()


def test_a_defeat_costs_nothing_and_can_be_tried_again(driver):
    logbook = open_map(driver, losses=[1]).logbook
    scene = begin(driver)
    while not scene.session.match.outcome:
        play_out(driver, ["end"])
    assert (driver.scene.headline, logbook.journey.carried.losses) == ("Mission failed", {FIRST.id: 1})
    driver.click("Again")
    assert (driver.match.level, driver.match.moves) == (scene.session.match.level, [])


def test_a_mission_survives_quitting_and_so_does_its_win(driver):
    open_map(driver)
    begin(driver)
    play_out(driver, FIRST.solution[:2])
    driver = restarted(driver)
    driver.click(next(label for label in driver.labels() if label.startswith("Continue")))
    driver.settle()
    play_out(driver, FIRST.solution[2:])
    driver.click("Map")
    assert isinstance(driver.scene, CampaignMap)
    driver = restarted(driver)
    assert open_map(driver).chosen.id == SECOND.id
    driver.close()


def test_the_map_offers_to_continue_a_mission_that_was_left(driver):
    open_map(driver)
    begin(driver)
    play_out(driver, FIRST.solution[:1])
    driver.key("escape")
    driver.click("Map")
    driver.click("Continue")
    assert driver.match.moves == [FIRST.solution[0]]


def test_a_win_counts_even_if_the_program_closes_before_the_debrief(driver):
    open_map(driver)
    begin(driver)
    play_out(driver, FIRST.solution[:-1])
    driver.force(FIRST.solution[-1])
    driver = restarted(driver)
    assert FIRST.id in open_map(driver).logbook.journey.carried.losses
    driver.close()


def test_starting_over_asks_first_and_old_saves_do_not_undo_it(driver):
    chart = open_map(driver)
    begin(driver)
    play_out(driver, FIRST.solution)
    driver.click("Map")
    driver.click("Start over")
    driver.click("Cancel")
    assert chart.logbook.journey.earned
    driver.click("Start over")
    driver.click("Start over")
    assert chart.chosen.id == FIRST.id
    driver.key("escape")
    assert open_map(driver).logbook.journey.earned == 0


def test_a_better_result_counts_even_if_the_program_closes_before_the_debrief(driver, home):
    open_map(driver, [5, 5])
    driver.click(FIRST.name)
    driver.click("Play again")
    driver.click("Begin")
    for move in FIRST.solution:
        driver.force(move)
        driver.match.advance()
    driver = restarted(driver)
    assert open_map(driver).journey.carried.losses[FIRST.id] < 5
    assert [json.loads(path.read_text())["source"] for path in home.glob("saves/*.json")] == ["laser-chess/campaign"]
    driver.close()


def test_a_debrief_leads_to_the_review_and_trying_again_is_no_mission(driver):
    driver.app.change_settings(end_turn_automatically=False)
    chart = open_map(driver)
    begin(driver)
    play_by_mouse(driver, FIRST.solution)
    earned, driver.app.worker.holding = chart.journey.earned, True
    driver.click("Review")
    driver.key("home")
    driver.click("Try again from here")
    assert not driver.match.steps and "mission" not in driver.match.options
    assert driver.app.beneath(driver.scene) is chart and chart.journey.earned == earned
