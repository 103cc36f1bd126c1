import json

import pytest

from boardgames.engine.campaign.playing import at_worst, stored_win
from boardgames.engine.editing.fields import patched, plain
from boardgames.engine.errors import BadContent
from boardgames.games.wiz_duels.bots import BOTS
from boardgames.games.wiz_duels.campaign.satchel import SatchelPage
from boardgames.games.wiz_duels.editor.palette import EDITING
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.view.floors import LOOKS
from boardgames.games.wiz_duels.wizards import WIZARDS
from boardgames.storage.campaigns.reading import read_campaign
from tests.games.wiz_duels.opponents import played_out, tell_finder
from tests.support.campaigns import campaign_of, open_campaign, with_wins
from tests.support.matches import BUNDLED, described, level_of, match_of

TOWER = campaign_of("wiz-duels/tower")
MISSIONS = TOWER.campaign.missions
DUEL = {"game": "wiz-duels", "health": [6, 3], "spells": ["mend", "hush", "mist"]}
TWO_ROUNDS = [
    *("roll 4 4 1 1 1", "place de/abc", "roll 4 4 1 1 1", "place ab/abc"),
    *("roll 4 4 1 1 1", "place de/abc", "roll 4 4 1 1 1", "place ae/abc"),
]


def test_each_wizard_has_a_floor_a_story_and_a_prize_of_its_own():
    climb = TOWER.journey()
    assert [mission.opponents for mission in MISSIONS] == [(name,) for name in WIZARDS]
    assert len({LOOKS[climb.level(mission).floor] for mission in MISSIONS}) == len(climb.prizes) == 10
    assert all(mission.briefing and mission.debriefing for mission in MISSIONS)


def test_the_stored_wins_make_par_earn_every_medal_and_lead_to_the_top():
    climb = TOWER.journey()
    for mission in MISSIONS:
        assert climb.next_missions == [mission]
        match = stored_win(TOWER, mission)
        assert set(match.level.named_hand(1)) <= set(climb.won)
        climb = climb.finishing(mission, match)
        assert climb.wins[mission.id].rounds <= match.level.par and climb.wins[mission.id].medals == (1, 2)
    assert climb.is_complete and climb.packed == ("mend", "thorns", "shatter")


def test_the_tower_gets_harder_and_a_tell_is_the_way_up():
    def wins(mission, bot):
        rules = WizDuels(at_worst(TOWER, mission).level(mission), 2)
        return sum(played_out(rules, (bot, BOTS[mission.id]), seed).outcome.winners == (1,) for seed in range(24))

    first, last = MISSIONS[0], MISSIONS[-1]
    assert wins(first, BOTS["normal"]) >= 20
    assert wins(last, BOTS["normal"]) <= 10 and wins(last, tell_finder(last.id)) >= 15


def test_spells_are_packed_before_a_duel_and_come_into_it(driver):
    open_campaign(driver, "wiz-duels/tower", lambda climb: with_wins(climb, 4))
    driver.click("Launch")
    driver.click("Begin")
    assert isinstance(driver.scene, SatchelPage)
    for spell in ("Mend", "Thorns", "Shatter", "Mist", "Thorns", "Mist"):  # There is no room for Mist at first.
        driver.click(spell)
    driver.click("To the duel")
    assert driver.match.state.spells == (("mend", "shatter", "mist"), ("bulwark",))
    assert driver.match.players[1] == "tock"


def test_an_unknown_prize_is_refused(tmp_path):
    mission = {"id": "a", "level": "wiz-duels/classic", "prize": "mendd"}
    path = tmp_path / "campaign.json"
    path.write_text(json.dumps({"format": 2, "game": "wiz-duels", "name": "Mine", "missions": [mission]}))
    with pytest.raises(BadContent, match=r'"mendd" is neither standard nor in its level.*mend'):
        read_campaign(path, BUNDLED)


@pytest.mark.parametrize(
    ("goal", "is_earned"),
    [
        *(({key: most}, True) for key, most in {"health": 5, "blow": 2, "blocks": 3, "unhurt": 1, "casts": 0}.items()),
        *(({key: most + 1}, False) for key, most in {"health": 5, "blow": 2, "blocks": 3, "unhurt": 1}.items()),
        ({"health": 5, "blow": 3}, False),
    ],
)
def test_a_medal_is_earned_at_exactly_its_figure(goal, is_earned):
    level = {**DUEL, "hand": 0, "bonus": [goal]}
    assert described(match_of(level, TWO_ROUNDS[:4]))["medals"] == [False]
    assert described(match_of(level, TWO_ROUNDS))["medals"] == [is_earned]


def test_a_cast_or_a_defeat_costs_the_medal():
    level = {**DUEL, "hand": [["hush"], 0], "bonus": [{"casts": 0}, {"blocks": 1}]}
    match = match_of(level, [TWO_ROUNDS[0], "place de/abc cast hush", *TWO_ROUNDS[2:4]])
    assert [line.verdict for line in match.rules.bonus_lines(match.state)] == [False, True]
    lost = match_of({**level, "health": [1, 9]}, TWO_ROUNDS)
    assert lost.outcome.winners == (2,) and described(lost)["medals"] == [False, False]


def test_a_named_hand_is_known_to_both_and_a_dealt_one_is_not():
    match = match_of({**DUEL, "hand": [["Mist", "mend"], 1]}, [*TWO_ROUNDS[:2], "deal hush"])
    assert match.view(1).spells == (("mist", "mend"), None)
    assert match.view(2).spells == (("mist", "mend"), ("hush",))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"hand": [["mnd"], 0]}, 'not among the "spells"'),
        ({"hand": [["mend", "mend"], 0]}, "none twice"),
        ({"bonus": [{"text": "Smile"}]}, "asks for nothing"),
    ],
)
def test_bad_hands_and_goals_are_refused(keys, words):
    with pytest.raises(BadContent, match=words):
        level_of({**DUEL, **keys})


def test_the_editor_sets_medals_and_named_hands():
    data = {**DUEL, "spells": {"mend": {}, "hush": {}}, "hand": [["mend"], 1]}

    def change(group, label, value):
        level = level_of(data)
        fields = next(each.fields for each in EDITING.options(level) if each.title == group)
        return patched(data, next(field for field in fields if field.label == label).change(value), plain(level))

    for step in (("Medal 1", "Blow", True), ("Medal 1", "Blow: least", 3), ("Spell: Hush", "Sun holds it", True)):
        data = change(*step)
    assert (data["bonus"], data["hand"]) == ([{"blow": 3}], [["mend", "hush"], 1])
    for step in (("Medal 1", "Blow", False), ("Spells", "Mend", False)):
        data = change(*step)
    assert "bonus" not in data and level_of(data).hands == (("hush",), 1)
