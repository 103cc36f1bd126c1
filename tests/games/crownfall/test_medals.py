import pytest

from boardgames.engine.errors import BadContent
from boardgames.engine.scenario.standing import goal_lines
from boardgames.games.crownfall.editor.warnings import warnings
from tests.games.crownfall.boards import deal, played, staged
from tests.support.matches import described, level_of

SPARE_ALL = {"not": {"fallen": "player attacker"}}


def lines(match):
    return [(line.words, line.progress, line.verdict) for line in goal_lines(match.rules.scenario, match.state)]


def test_pieces_that_come_from_the_hand_count_when_they_fall():
    bonus = [SPARE_ALL, {"fallen": "enemy wall", "count": 2}, {"fallen": "enemy attacker"}]
    match = played("2 wall a3", ["bomb a2", "step a2 n"], "bomb step", bonus=bonus)
    assert [verdict for *_, verdict in lines(match)] == [None, None, None]
    match.play("end")
    assert lines(match) == [
        ("Let no friendly attacker fall", "", False),
        ("Destroy 2 enemy Walls", "1/2", None),
        ("Destroy an enemy attacker", "", None),
    ]


def test_a_goal_stays_open_while_more_such_pieces_could_be_played():
    match = deal(played(bonus=[{"fallen": "enemy wall", "count": 2}, {"gone": "enemy"}]))
    match.play("end")
    assert [verdict for *_, verdict in lines(match)] == [None, None]


def test_medals_are_earned_at_the_win_and_decide_nothing():
    bonus = [SPARE_ALL, {"not": {"after_round": 1}}, {"hold": ["d7"], "who": "player"}]
    match = deal(played("1 sword d7", hand="step", bonus=bonus))
    match.play("end")
    assert described(deal(match))["medals"] == [False] * 3
    match.replay(["step d7 n", "end"])
    assert described(match)["medals"] == [True, False, True]
    assert match.outcome.reason == "A Sword struck the crown on d8."


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ({"fallen": "enemy wal"}, 'did you mean "enemy wall"'),
        ({"gone": "dash"}, 'no tag, side or kind "dash"'),
        ({"reach": ["z9"], "who": "player"}, '"z9" is not a square'),
    ],
)
def test_a_wrong_goal_is_named(goal, words):
    with pytest.raises(BadContent, match=words):
        level_of(staged(bonus=[goal]))


def test_check_warns_of_a_medal_that_nobody_could_earn():
    bonus = [SPARE_ALL, {"fallen": "enemy bomb"}, {"after_round": 40}, {"not": {"after_round": 40}}]
    found = warnings(level_of({"game": "crownfall", "bonus": bonus}))
    assert [problem.key_path for problem in found] == [("bonus", 1), ("bonus", 2)]


@pytest.mark.parametrize(("steps", "words"), [(0, "needs at least 14 .add 1 card"), (4, "needs at most 16 .remove 1")])
def test_decks_may_differ_in_size_within_a_range(steps, words):
    def level(steps):
        deck = {"step": steps, "dash": 3, "slant": 3, "gust": 3, "sword": 4}
        return level_of(staged(decks=[deck, "charge"], deck_rules={"min_size": 14, "max_copies": 4}))

    assert sum(level(1).deck(1).values()) == 14
    with pytest.raises(BadContent, match=words):
        level(steps)
