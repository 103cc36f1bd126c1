"""The bundled campaign. tests/campaigns replays its stored wins, which have the weakest company."""

import json
from pathlib import Path

import pytest

from boardgames.engine.campaign.playing import at_worst
from boardgames.games.high_ground.editor.warnings import warnings
from tests.games.high_ground.campaign.marching import BELL, NAME
from tests.support.campaigns import open_campaign, play_out
from tools.benchmarks.high_ground_campaign import wins

MISSIONS = BELL.campaign.missions
BEST_WINS = json.loads(Path(__file__).with_name("best-wins.json").read_text("utf-8"))


def test_every_mission_is_a_sound_level_in_a_place_of_its_own():
    levels = [BELL.site(mission).level for mission in MISSIONS]
    assert len({level.floor for level in levels}) == len({mission.light for mission in MISSIONS}) == 10
    for mission, level in zip(MISSIONS, levels, strict=True):
        assert not list(warnings(level)) and level.briefing and mission.debriefing and mission.solution, mission.id


def test_the_stored_wins_count_on_no_survivor():
    assert at_worst(BELL, MISSIONS[-1]).career("pip").experience == 5


def test_one_way_through_makes_every_par_and_earns_every_medal():
    march = BELL.journey()
    for mission in MISSIONS:
        while choice := march.choice():
            march = march.choosing(choice.keys[0])
        match = march.match(mission, BEST_WINS[mission.id]["seed"])
        for move in BEST_WINS[mission.id]["moves"]:
            match.advance()
            match.play(move)
        match.advance()
        march = march.finishing(mission, match)
        assert march.wins[mission.id].medals == (1, 2) and march.wins[mission.id].rounds <= match.level.par, mission.id
    assert march.is_complete


@pytest.mark.parametrize("player", ["runner", "camper"])
def test_never_striking_or_never_moving_wins_nothing_even_with_the_best_company(player):
    assert [mission.id for mission in MISSIONS if wins(BELL, mission, player, 1, standing=100)] == []


def test_waiting_on_the_hill_does_not_win_the_first_mission():
    assert (wins(BELL, MISSIONS[0], "climber", 3), wins(BELL, MISSIONS[0], "normal", 3)) == (0, 3)


def test_a_win_leads_to_promotions_and_a_skill_can_be_changed_in_camp(driver, words_on):
    chart = open_campaign(driver, NAME)
    driver.click("Launch")
    driver.click("Begin")
    driver.match.seed = MISSIONS[0].seed
    play_out(driver, MISSIONS[0].solution)
    driver.click("Result")
    driver.click("Next mission")
    assert {"Promote Maud", "Javelins", "Shield charge"} <= set(words_on())
    for skill in ("Javelins", "Stand fast", "Hawk eye", "Sling"):
        driver.click(skill)
        driver.click(f"Choose {skill}")
    driver.click("Company")
    assert "Wren" in words_on() and "Bram" not in words_on()
    driver.click(("maud", 0, "shield-charge"))
    assert not driver.control(("wren", 1, "war-bow")).enabled
    driver.click("Done")
    driver.click("Begin")
    kinds = {kind.person: kind for kind in driver.match.state.kinds_of(1)}
    assert (kinds["Maud"].shove, kinds["Maud"].range, kinds["Tobin"].stops) == (2, (1, 1), True)
    assert list(chart.journey.wins) == ["hay-hill"]
