"""The Last Lighthouse, and what it brought to campaign files: refits, lent pieces and landing zones."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from boardgames.engine.campaign.playing import at_worst, stored_win
from boardgames.engine.errors import BadContent
from boardgames.games.laser_chess.campaign.expedition import losses_in
from boardgames.games.laser_chess.campaign.file import Bought
from boardgames.games.laser_chess.kinds import EXTRA_KINDS
from boardgames.storage.campaigns.reading import check_campaign
from tests.games.laser_chess.tricks import TRICKS, last_position
from tests.support.campaigns import campaign_of, open_campaign, play_out, with_wins
from tests.support.matches import BUNDLED

NAME = "laser-chess/last-lighthouse"
LOADED = campaign_of(NAME)
MISSIONS = {mission.id: mission for mission in LOADED.campaign.missions}
MEDAL_WINS = json.loads((Path(__file__).parent / "medal-wins.json").read_text("utf-8"))
"""Further wins with the same squad, for the medals that a mission's own solution misses."""


@pytest.mark.parametrize("name", MISSIONS)
def test_what_is_certain_makes_par_and_every_medal(name):
    mission, journey = MISSIONS[name], at_worst(LOADED, MISSIONS[name])
    solutions = mission.solution, *map(str.split, MEDAL_WINS.get(name, ()))
    wins = [stored_win(LOADED, replace(mission, solution=moves)) for moves in solutions]
    assert min(match.state.round for match in wins) == wins[0].state.round == wins[0].rules.level.par
    medals = [[medal.is_earned for medal in journey.medals(mission, match)] for match in wins]
    assert [any(earned) for earned in zip(*medals, strict=True)] == [True, True]


@pytest.mark.parametrize("name", MISSIONS)
def test_it_takes_thought_to_win(name):
    level = at_worst(LOADED, MISSIONS[name]).level(MISSIONS[name])
    seeds = range(3 if name in list(MISSIONS)[:3] else 1)  # The first three forgive a lucky game.
    for player in ("random", *TRICKS):
        wins = [last_position(level, player, seed).outcome.winners == (1,) for seed in seeds]
        assert sum(wins) < len(wins) / 2, player


def test_each_place_is_its_own_and_the_road_forks_twice():
    levels = [LOADED.site(mission).level for mission in MISSIONS.values()]
    assert len({level.floor for level in levels}) == len({mission.light for mission in MISSIONS.values()}) == 12
    assert all(level.deploy and level.briefing for level in levels)
    assert [len(with_wins(LOADED.journey(), won).next_missions) for won in (3, 5, 9)] == [2, 1, 2]


def test_its_kinds_are_those_of_the_editor():
    kinds = {name: kind for m in MISSIONS.values() for name, kind in LOADED.site(m).level.pieces.items()}
    assert all(kinds[name] == EXTRA_KINDS[name] for name in ("lancer", "harpoon", "tortoise", "firefly"))


def test_refits_change_only_their_own_keys_and_a_lent_piece_stays_behind():
    loadout = {"jumpship": Bought(refits=("long jump", "shockwave")), "tank": Bought(refits=("lance", "plating"))}
    journey = with_wins(LOADED.journey(), 7).equipping(loadout)
    level = journey.level(MISSIONS["breakers"])
    ship, tank = level.pieces["jumpship"], level.pieces["tank"]
    assert (ship.move.directions, ship.move.range, ship.move.jumps) == ("knight", 2, True)
    assert (ship.attack.hits, ship.attack.push, tank.attack.range, tank.attack.pierce, tank.armour) == (
        "all",
        2,
        7,
        1,
        1,
    )
    assert journey.unspent == 21 - 12
    assert "lancer" in level.placement().values()
    assert "lancer" not in journey.level(MISSIONS["landfall"]).placement().values()


def test_a_win_says_what_it_puts_on_sale():
    mission = MISSIONS["breakers"]
    before, match = at_worst(LOADED, mission), stored_win(LOADED, mission)
    assert before.finishing(mission, match).report(mission, match, before)[-1] == "New in the shop: lance and lancer"


def test_the_shop_fits_and_sells_a_refit(driver):
    open_campaign(driver, NAME, lambda journey: with_wins(journey, 2))
    driver.click("Shop")
    shop = driver.scene
    driver.click("Buy tank lance")
    assert (shop.journey.loadout, shop.journey.unspent) == ({"tank": Bought(refits=("lance",))}, 3)
    assert not shop.journey.can_fit("tank", "lance")
    assert not shop.journey.can_fit("grunt", "jump pack")
    driver.click("Sell tank lance")
    assert (shop.journey.loadout, shop.journey.unspent) == ({}, 6)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"attack": {"pierce": 1}', '"attack": {"range": 7}', "tank.refits.lance: changes nothing"),
        ('"attack": {"range": 7, "pull": 4}', '"attack": {"push": 1}', 'both "push" and "pull"'),
        ('"after": "low-tide"', '"after": "low-tied"', 'there is no mission "low-tied"'),
        ('"lent": {"harpoon": 2}', '"lent": {"harpon": 2}', 'is not under "squad"'),
        ('"lent": {"harpoon": 2}', '"lent": {"harpoon": 16}', "does not fit; add squares to its level's"),
        ('"refits": ["lance"]', '"refits": ["plating"]', "does not sell this by then"),
        ('"refits": ["lance"]', '"refits": ["lanse"]', 'did you mean "lance"'),
        ('"loadout": {"grunt"', '"loadout": {"grant"', 'did you mean "grunt"'),
    ],
)
def test_a_bad_campaign_is_refused_with_its_cause(tmp_path, old, new, message):
    path = shutil.copytree(LOADED.path.parent, tmp_path / "copy") / LOADED.path.name
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(BadContent, match=message):
        check_campaign(path, BUNDLED)


def test_the_medal_for_losing_nothing_is_followed_beside_the_board(driver):
    open_campaign(driver, NAME)
    driver.click("Launch")
    driver.click("Begin")
    driver.settle()

    def verdict():
        driver.move(driver.control("Lose no piece").rect.center)
        driver.wait(0.3)
        return driver.scene.sidebar.goals.pointed_at.verdict

    assert verdict() is None
    while not losses_in(driver.match):
        play_out(driver, ["end"])
    assert verdict() is False
