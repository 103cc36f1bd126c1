import json
from pathlib import Path

import pytest

from boardgames.engine.campaign.playing import at_worst, stored_win
from boardgames.engine.errors import BadContent
from boardgames.engine.rng import Rng
from boardgames.games.laser_chess.campaign.expedition import losses_in
from boardgames.games.laser_chess.campaign.file import UPGRADES, Bought
from boardgames.storage.campaigns.reading import check_campaign
from boardgames.storage.files import encode
from tests.games.laser_chess.campaigning import CAMPAIGN, LOADED, having_won
from tests.games.laser_chess.positions import play_solution
from tests.support.matches import BUNDLED, level_of


def after_winning(count, losses=9, **loadout):
    return having_won(LOADED.journey(), [losses] * count, loadout)


@pytest.mark.parametrize("number", range(10))
def test_every_mission_is_won_with_only_the_salvage_that_is_certain(number):
    mission = CAMPAIGN.missions[number]
    expedition = at_worst(LOADED, mission)
    assert expedition.earned == sum(earlier.salvage for earlier in CAMPAIGN.missions[:number])
    assert expedition.next_missions == [mission]
    assert expedition.loadout == mission.loadout, "it is not all on sale, or costs too much"
    level = json.loads(encode(expedition.level(mission)))
    end = play_solution(level, mission.solution).state
    assert (end.outcome.winners, end.round) == ((1,), mission.par)


def test_the_campaign_has_the_same_extra_kinds_as_the_level_that_shows_them():
    assert level_of("laser-chess/new-recruits").pieces.items() <= CAMPAIGN.pieces.items()


def test_purchases_reach_the_board():
    level = after_winning(6, grunt=Bought(pieces=1, health=2), tank=Bought(power=1)).level(CAMPAIGN.missions[0])
    assert level.board[6:] == (". . G G . G . .", ". . . J T . . .")
    assert (level.pieces["grunt"].hp, level.pieces["tank"].power, level.pieces["tank"].hp) == (4, 3, 4)
    assert "foreman" not in level.pieces


def test_fewer_losses_earn_more_and_only_the_best_win_counts():
    assert [after_winning(1, losses).earned for losses in (0, 1, 2, 3)] == [5, 4, 3, 3]
    first = CAMPAIGN.missions[0]
    match = stored_win(LOADED, first)
    for before in (0, 9):
        assert after_winning(1, before).finishing(first, match).carried.losses == {
            first.id: min(before, losses_in(match))
        }


def test_no_run_of_trades_makes_or_loses_salvage():
    rng, expedition = Rng("shop"), after_winning(6)
    for _ in range(500):
        name, upgrade, change = rng.choice(list(CAMPAIGN.squad)), rng.choice(UPGRADES), rng.choice((1, 1, -1))
        if expedition.can_buy(name, upgrade) if change > 0 else expedition.steps(name, upgrade):
            loadout = expedition.traded(name, upgrade, change)
            expedition = after_winning(6, **loadout)
            assert expedition.loadout == loadout
            assert 0 <= expedition.unspent == 24 - CAMPAIGN.cost(loadout)
            assert all(CAMPAIGN.headcount(name, loadout) for name in loadout)


def test_progress_that_no_longer_fits_the_campaign_is_refunded():
    odd = after_winning(3, wizard=Bought(pieces=1), sniper=Bought(pieces=1), grunt=Bought(health=9))
    assert (odd.loadout, odd.unspent) == ({"grunt": Bought(health=2)}, 5)
    too_dear = after_winning(1, tank=Bought(pieces=2))
    assert (too_dear.loadout, too_dear.unspent) == ({}, 3)


def test_the_bundled_campaign_passes_its_check():
    assert len(check_campaign(LOADED.path, BUNDLED).missions) == 10


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], 3, "upgrade boardgames"),
        (["missions"], [], "needs at least 1"),
        (["squad"], {"grunt": {}}, "starts with no pieces"),
        (["squad", "drone"], {}, '"drone" is no squad piece'),
        (["squad", "sniper", "after"], "watchtower", 'did you mean "watchtowers"'),
        (["pieces", "sniper", "sprite"], "../gone.svg", "pieces.sniper.sprite: there is no sprite"),
        (["missions", 1, "id"], "wake-up", 'missions entry 2.id: "wake-up" is empty or taken'),
        (["missions", 1, "emblem"], "dron", 'did you mean "drone"'),
        (["missions", 1, "place"], [2, 0], "up to 1"),
        (["missions", 1, "board"], ["." * 8] * 8, "missions entry 2: board has no command unit"),
        (["missions", 1, "front"], ["z9"], 'missions entry 2.front: "z9" is not a square'),
        (["missions", 1, "front"], ["a2"], "the whole squad does not fit"),
        (["missions", 1, "loadout"], {"tank": {"pieces": 1}}, "costs 7 salvage, but only 3 is certain"),
        (["missions", 1, "loadout"], {"sniper": {"pieces": 1}}, "does not sell this"),
        (["missions", 1, "solution"], ["end"], "do not win"),
        (["missions", 1, "solution"], ["a4-a5"], r'move 1 \("a4-a5"\) is illegal'),
    ],
)
def test_a_bad_campaign_is_refused_with_its_cause(tmp_path, path, value, message):
    part = data = json.loads(LOADED.path.read_text())
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    file = tmp_path / "campaign.json"
    file.write_text(json.dumps(data))
    with pytest.raises(BadContent, match=message) as refusal:
        check_campaign(file, BUNDLED)
    assert refusal.value.path == file


def test_the_example_in_the_manual_is_a_sound_campaign(tmp_path):
    page = (Path(__file__).parents[4] / "docs/authors/laser-chess.md").read_text(encoding="utf-8")
    file = tmp_path / "campaign.json"
    file.write_text(page.split("## Campaign files")[1].split("```json")[1].split("```")[0])
    assert check_campaign(file, BUNDLED).missions[0].solution
