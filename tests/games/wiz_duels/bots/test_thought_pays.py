"""Small samples of what `tools/bench.py wiz_duels` measures."""

import pytest

from boardgames.games.wiz_duels.advice import Advice, advice_for
from boardgames.games.wiz_duels.bots import BOTS
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.spells import STANDARD
from boardgames.games.wiz_duels.wizards import WIZARDS, tell_of
from boardgames.storage.levels.pictures import sprite_file
from tests.games.wiz_duels import opponents
from tests.games.wiz_duels.opponents import TRIALS_OF_ADVICE, played_out, reader_of, rounds_to_name, score
from tests.games.wiz_duels.test_high_magic import DEALT, NEW_LEVELS
from tests.support.matches import level_of, match_of

HIGH_MAGIC = "wiz-duels/high-magic"


def share(*duels):
    wins, losses, _ = score(*duels)
    return wins / (wins + losses)


@pytest.mark.parametrize("careless", ["random", opponents.from_the_left])
def test_normal_beats_careless_play_with_few_draws(careless):
    wins, losses, draws = score(HIGH_MAGIC, "normal", careless, 150)
    assert wins / (wins + losses) >= 0.9 and draws < 0.08 * 150


def test_hard_beats_normal():
    assert 0.6 < share(HIGH_MAGIC, "hard", "normal", 80) < 0.9


@pytest.mark.parametrize("name", NEW_LEVELS)
def test_every_bot_plays_legally_on_the_new_rules(name):
    for players in (["easy", "hard"], ["normal", "echo"]):
        match = match_of(name, players=players)
        match.advance()
        assert match.outcome


def test_hard_casts_every_spell_and_each_has_art():
    rules = WizDuels(level_of("wiz-duels/spellbound"), 2)
    duels = (played_out(rules, [BOTS["hard"]] * 2, seed) for seed in range(15))
    assert {plan.spell for duel in duels for past in duel.history for plan in past.plans} == {"", *STANDARD}
    assert all(sprite_file("wiz-duels", name) for name in STANDARD)


@pytest.mark.parametrize("name", WIZARDS)
def test_a_tell_shows_in_a_few_rounds_and_finding_it_wins(name):
    assert rounds_to_name(name, seed=1) <= 5
    assert score("wiz-duels/classic", reader_of(name, after=2), name, 60)[0] >= 0.85 * 60


def test_ten_wizards_have_their_own_portraits_and_tells():
    assert len({sprite_file("wiz-duels", name).read_bytes() for name in WIZARDS}) == 10
    assert len({tell_of(wizard._replace(name="")) for wizard in WIZARDS.values()}) == 10
    assert tell_of(WIZARDS["corvin"]) == "Corvin attacks from the right, and defends from the left."


@pytest.mark.parametrize("advice", [advice for advice in Advice if advice not in (Advice.NONE, Advice.NO_HABIT)])
def test_following_the_advice_wins_more(advice):
    level, follower, other, rival = TRIALS_OF_ADVICE[advice]
    duels, margin = (12, 0.25) if rival == "hard" else (100, 0.08)
    assert share(level, follower, rival, duels) > share(level, other, rival, duels) + margin


@pytest.mark.parametrize("shape", [opponents.stacking, opponents.from_the_left])
def test_no_shape_gains_on_a_rival_without_a_habit(shape):
    assert 0.42 < share("wiz-duels/classic", shape, "normal", 400) < 0.58


@pytest.mark.parametrize(
    ("level", "moves", "rival", "advice"),
    [
        ("classic", [], "normal", Advice.NO_HABIT),
        ("ley-lines", [], "normal", Advice.NONE),
        ("classic", [], "pip", Advice.FIND_THE_TELL),
        ("classic", [], "hard", Advice.VARY),
        ("spellbound", DEALT[:2], "normal", Advice.REROLL),
        ("spellbound", DEALT[:4], "normal", Advice.LEAD_WEAK),
        ("spellbound", DEALT, "normal", Advice.ANSWER),
    ],
)
def test_advice_is_given_where_it_holds(level, moves, rival, advice):
    match = match_of(f"wiz-duels/{level}", moves)
    assert advice_for(match.rules, match.view(1), rival) is advice


def test_the_price_of_spells_is_mentioned_once_the_dice_are_down_and_only_if_one_has_a_price():
    match = match_of("wiz-duels/spellbound", [*DEALT, "place b3c2/d3"])
    assert advice_for(match.rules, match.view(2), "normal", has_placed=True) is Advice.CAST
    assert advice_for(match.rules, match.rules.view(match.steps[-1].before, 1), "normal", True) is Advice.ANSWER
