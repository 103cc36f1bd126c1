import json
import re
from collections import Counter

import pytest
from msgspec.structs import replace

from boardgames.engine.campaign.playing import bot_game
from boardgames.engine.errors import BadContent
from boardgames.games.crownfall.card_text import summary
from boardgames.games.crownfall.editor.warnings import warnings
from boardgames.storage.campaigns.reading import campaign_from, pictures_of
from tests.games.crownfall.campaign.running import HARD_RUNS, after_wins, bots_choosing, loaded_run, new_run
from tests.support.matches import BUNDLED

DUEL = {"board": [".2.", "...", ".1."], "zone": 1, "opening_hands": [["step"], []], "max_turns": 2, "at_limit": "loss"}
DUEL |= {"tiles": [{"at": "b2", "seat": 1, "kind": "sword"}], "bonus": [{"not": {"after_round": 1}}]}
TINY = {
    "game": "crownfall",
    "name": "Tiny",
    "deck": {"step": 2, "sword": 1},
    "min_deck": 2,
    "prizes": {"dash": 0, "ram": 2, "wraith": 5},
    "upgrades": {"step": {"name": "stride", "reach": 2}},
    "levels": {"duel": DUEL},
    "missions": [{"id": name, "boards": ["duel"], "opponents": ["easy"]} for name in "abc"],
}


def tiny(**changes):
    return campaign_from(json.loads(json.dumps(TINY | changes)), loaded_run().path, BUNDLED).journey()


def winning(journey):
    [fight] = journey.next_missions
    return journey.finishing(fight, bot_game(journey, fight, "normal", 0))


def test_the_spoils_are_a_card_an_upgrade_or_a_removal():
    won = winning(tiny())
    assert won.choice().keys == ["take ram", "take dash", "upgrade", "remove", ""]
    assert won.choosing("take ram").deck == {"step": 2, "sword": 1, "ram": 1}
    assert won.choosing("upgrade").choosing("upgrade step").deck == {"step": 1, "sword": 1, "stride": 1}
    assert won.choosing("remove").choosing("remove step").deck == {"step": 1, "sword": 1}
    assert won.choosing("upgrade").choosing("").choice() == won.choice()
    assert (won.choosing("").deck, won.choosing("").choice()) == (won.deck, None)
    assert won.choosing("take ram").choosing("take dash").deck == won.choosing("take ram").deck


def test_no_removal_leaves_a_deck_too_small_or_unable_to_attack():
    removing = winning(tiny()).choosing("remove")
    assert removing.choice().keys == ["remove step", ""]
    assert "remove" not in winning(removing.choosing("remove step")).choice().keys


def test_the_next_fight_is_played_with_the_new_deck():
    journey = winning(tiny()).choosing("upgrade").choosing("upgrade step")
    match = journey.match(journey.next_missions[0], 0)
    assert match.state.cards_of(1).deck == ("step", "stride", "sword")
    assert (match.rules.kinds["stride"].reach, match.rules.kinds["stride"].starred) == (2, True)


def test_a_tile_that_the_level_changes_is_the_levels():
    levels = {"duel": DUEL | {"kinds": {"sword": {"damage": 3}}}}
    journey = tiny(kinds={"step": {"reach": 2}, "sword": {"damage": 2}}, levels=levels)
    kinds = journey.level(journey.missions[0]).tile_kinds()
    assert (kinds["step"].reach, kinds["sword"].damage) == (2, 3)


def test_wins_and_medals_unlock_tiles_for_later_runs():
    first = tiny()
    second = winning(first)
    assert second.report(first.missions[0], None, first) == ["+2 renown. Unlocked for good: Ram."]
    assert "wraith" not in winning(second.choosing("")).carried.offer
    done = winning(winning(second.choosing("take ram")).choosing(""))
    assert (done.is_complete, done.choice(), done.progress.history[-1].words) == (True, None, "4 cards, with Ram")
    again = done.starting_over(7)
    assert again.deck == first.deck
    assert "wraith" in winning(again).carried.offer


def test_a_run_goes_on_when_its_file_has_lost_a_tile():
    progress = winning(tiny()).choosing("upgrade").choosing("upgrade step").progress
    journey = tiny(upgrades={}).loaded.journey(progress)
    assert journey.deck == {"step": 1, "sword": 1}
    assert winning(journey).wins.keys() == {"a", "b"}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"deck": {"stepp": 2, "sword": 1}}, 'deck.stepp.*did you mean "step"'),
        ({"deck": {"gust": 2, "sword": 1}}, "needs an attacker, and a mover that carries it"),
        ({"deck": {"step": 97, "sword": 1}}, "keep it to 97 cards"),
        ({"deck": {}}, 'a run needs a "deck"'),
        ({"prizes": {"catapul": 0}}, 'did you mean "catapult"'),
        ({"upgrades": {"step": {"name": "dash"}}}, 'upgrades.step.name.*already a tile "dash"'),
        ({"upgrades": {"step": {"name": "end run"}}}, 'upgrades.step.*"end" already has a meaning'),
        ({"upgrades": {"sword": {"name": "pike", "reach": 2}}}, "upgrades.sword.reach.*only movers"),
        ({"missions": [{"id": "a", "boards": ["duel", "dual"]}]}, 'boards entry 2.*did you mean "duel"'),
    ],
)
def test_a_mistake_in_the_file_is_named(changes, words):
    with pytest.raises(BadContent, match=words):
        tiny(**changes)


def test_a_pack_would_take_an_upgrades_own_picture():
    campaign = tiny(upgrades={"sword": {"name": "pike", "sprite": "pike.png"}}).campaign
    assert pictures_of(campaign).names == {"upgrades.sword.sprite": "pike.png"}


def test_runs_differ_and_a_seed_repeats_one():
    def course(seed):
        journey = after_wins(new_run(seed), 3)
        return tuple(fight.level for fight in journey.missions), journey.carried.offer

    courses = [course(seed) for seed in range(6)]
    assert [len(set(part)) for part in zip(*courses, strict=True)] == [6, 6]
    assert course(0) == courses[0]
    assert {len(offer) for _, offer in courses} == {3}


def test_hard_finishes_one_run_and_loses_another():
    """Its recorded moves, against the fights' own bots. It is asked for the last turn but one of each fight.

    After a change to the run or the bots: python -m tools.benchmarks.crownfall_run --record --games 12
    """
    endings = []
    for run in json.loads(HARD_RUNS.read_text("utf-8")):
        journey = new_run(run["seed"])
        for moves in run["fights"]:
            journey = bots_choosing(journey)
            [fight] = journey.next_missions
            match, turns = journey.match(fight, 0), re.split("(?<=end), |(?<=mulligan), ", moves)
            for left, turn in enumerate(turns, start=1 - len(turns)):
                match.advance()
                assert left != -1 or match.question("hard").answer() == turn.split(", ")
                match.replay(turn.split(", "))
            match.advance()
            journey = journey.finishing(fight, match)
        endings.append((journey.is_over, journey.is_complete))
    assert endings == [(True, True), (True, False)]


def test_a_sensible_chooser_mixes_its_spoils():
    decks = [after_wins(new_run(seed), 8, choose_last=True).deck for seed in range(3)]
    kinds, first = new_run().kinds, new_run().deck
    assert all(any(kinds[name].starred for name in deck) for deck in decks)
    assert all(any(name not in first and not kinds[name].starred for name in deck) for deck in decks)
    assert len({str(deck) for deck in decks}) == 3


def test_every_fight_has_its_own_place_story_and_goals():
    journey, floors = new_run(), Counter()
    for fight in journey.missions:
        levels = [journey.level(replace(fight, level=board)) for board in fight.boards]
        floors.update({level.floor for level in levels})
        assert fight.debriefing and all(level.briefing and level.par and level.bonus for level in levels)
        assert not [problem for level in levels for problem in warnings(level)], fight.id
    assert list(floors.values()) == [1] * 9


def test_every_prize_can_be_upgraded_to_a_card_that_reads_differently():
    journey = new_run()
    for name in {*journey.campaign.prizes, *journey.deck}:
        assert summary(journey.tile_of(f"upgrade {name}")) != summary(journey.kinds[name]), name
