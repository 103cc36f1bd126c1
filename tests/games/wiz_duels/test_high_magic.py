"""Strengths, rerolls, the lead and spells."""

import pytest

from boardgames.engine.errors import BadContent, IllegalMove
from boardgames.engine.own_bots.turn import Turn
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.games.wiz_duels.editor.warnings import warnings
from boardgames.games.wiz_duels.figures import figures
from boardgames.games.wiz_duels.hints import DuelTeacher
from boardgames.games.wiz_duels.manual import manual
from boardgames.games.wiz_duels.spells import STANDARD
from tests.support.matches import level_names, level_of, match_of

NEW_LEVELS = [name for name in level_names("wiz-duels") if not level_of(name).is_classic]
FACES = [{"colour": colour, "strength": strength} for colour in ("blue", "red") for strength in (1, 2, 3)]
RED = [{"colour": "red"}] * 6
SUN_LEADS = ["roll 6 4 3 1 5", "reroll 1 4", "roll 5 2", "lead a2/b2"]
MOON_LEADS = ["roll 6 4 1 5 2", "keep", "roll", "lead d3/e2"]
ROUND = [*SUN_LEADS, *MOON_LEADS, "place b3c2/d3", "place b1c2/a1"]
DEALT = ["deal hush mend mist", *SUN_LEADS, "deal kindle mend swerve", *MOON_LEADS]


def level(**keys):
    return {"game": "wiz-duels", **keys}


def at_random(match, rng):
    return match.play_chance() if match.to_move == CHANCE else match.play(rng.choice(match.legal_moves()))


def test_an_attack_deals_its_strength_less_the_defence_times_its_column():
    assert match_of("wiz-duels/high-magic", ROUND).state.health == (18, 14)
    weighted = level(faces=FACES, rerolls=1, lead=2, health=20, column_damage=[5, 1, 2, 1, 1])
    assert match_of(weighted, ROUND).state.health == (16, 8)


def test_each_seat_may_have_faces_of_its_own():
    match = match_of(level(faces=[FACES, RED], dice=2), ["roll 3 3", "place /a3b3", "roll 3 3", "place b1c1/"])
    assert (match.level.sides, match.state.health) == (6, (9, 10))


def test_a_reroll_replaces_only_the_chosen_dice_and_all_count_as_thrown():
    match = match_of("wiz-duels/high-magic", ROUND)
    assert match.steps[2].after.hands[0].roll == (6, 5, 3, 2, 5)
    thrown = [roll.face for roll in DuelTeacher(match.rules).rolls(match.steps[-1].events) if roll.seat == 1]
    assert sorted(thrown) == [1, 2, 3, 4, 5, 5, 6]


def test_a_lead_needs_no_strengths():
    moves = ["roll 4 4 1", "lead a/", "roll 4 1 1", "lead /a", "place b/c", "place c/d"]
    assert match_of(level(lead=1, dice=3), moves).state.health == (10, 9)


@pytest.mark.parametrize(
    ("traits", "rival", "losses"),
    [
        ({"heal": 0, "price": 0, "pierce": 0, "counter": True}, "", (4, 1)),
        ({"attack": 2}, "", (4, 3)),
        ({"attack": -9}, "", (4, 0)),
        ({"defence": 1}, "", (3, 1)),
        ({"ward": 1}, "", (3, 1)),
        ({"pierce": 9}, "", (4, 3)),
        ({"reflect": 9}, "", (4, 2)),
        ({"heal": 3}, "", (1, 1)),
        ({"heal": 9}, "", (0, 1)),
        ({"price": 2}, "", (6, 1)),
        ({"shift": -1}, "", (4, 3)),
        ({"price": 2, "attack": 2}, " cast stop", (4, 1)),
    ],
)
def test_what_each_trait_does(traits, rival, losses):
    keys = level(faces=FACES, dice=3, spells={"own": traits, "stop": {"counter": True}})
    match = match_of(keys, ["roll 6 1 1", "place a3/b1e1 cast own", "roll 6 5 2", f"place b3c2/a2{rival}"])
    assert match.state.history[0].losses == losses
    assert match.state.spells == (("stop",), ("own",) if rival else ("own", "stop"))


@pytest.mark.parametrize(
    ("played", "move", "reason"),
    [
        (0, "roll 1 1 1 1 1", "must be dealt"),
        (0, "deal hush hush mend", "none twice"),
        (2, "lead a2/b2", "must keep its dice"),
        (2, "reroll 2", "the dice show 6 4 3 1 5"),
        (3, "roll 1 1 1", "2 dice, not 3"),
        (4, "place a2/b2", "must place its lead"),
        (4, "lead a2/", "the lead is 2 dice, not 1"),
        (4, "lead a/b", "strength after its column"),
        (4, "lead a1/b2", "1 red of strength 3, 2 red of strength 2"),
        (4, "lead a2/b2 cast mend", "after the lead"),
        (10, "place a3c2/d3", "only one die"),
        (10, "place b3c2/d3 cast kindle", 'holds no spell "kindle"'),
    ],
)
def test_a_refusal_says_why(played, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        match_of("wiz-duels/spellbound", DEALT[:played]).play(move)


@pytest.mark.parametrize("name", NEW_LEVELS)
def test_listed_moves_are_distinct_legal_and_in_standard_spelling(name):
    match, rng = match_of(name), Rng(name)
    for _ in range(14):
        legal = match.legal_moves()
        assert len(set(legal)) == len(legal)
        assert all(match.check(move.upper()) == move for move in legal[:: 1 + len(legal) // 20])
        at_random(match, rng)


def test_a_seat_sees_the_leads_together_and_nothing_else():
    match = match_of("wiz-duels/spellbound", DEALT[:-1])
    assert match.seen_moves(2) == ["?"] * 5 + DEALT[5:-1]
    assert match.rules.describe(match.view(2))["leads"] == [None, None]
    match.replay([DEALT[-1], "place b3c2/d3 cast mend"])
    assert match.seen_moves(CHANCE) == [*"????", "lead a2/b2", *"????", "lead d3/e2", "?"]
    seen = match.rules.describe(match.view(2))
    assert (seen["leads"], seen["spells"][0], seen["cast"]) == (["a2/b2", "d3/e2"], None, [None, None])
    match.replay(["place b1c2/a1", "roll 1 1 1 1 1"])
    assert match.seen_moves(1) == [*match.moves[:5], "?", *match.moves[6:]]
    assert match.rules.describe(match.view(2))["history"][0]["cast"] == ["mend", None]


@pytest.mark.parametrize("viewer", [CHANCE, 2])
def test_duels_that_differ_only_in_secrets_look_the_same_at_every_step(viewer):
    first = [*DEALT, "place b3c2/d3 cast mend"]
    second = ["deal bulwark mirror shatter", "roll 5 2 1 1 1", "keep", "roll", *DEALT[4:], "place /a1c1d1"]
    for count in range(1, len(first) + 1):
        matches = [match_of("wiz-duels/spellbound", moves[:count]) for moves in (first, second)]
        one, other = ((m.view(viewer), m.seen_moves(viewer), m.seen_step(m.steps[-1], viewer)) for m in matches)
        assert one == other


@pytest.mark.parametrize("name", [*NEW_LEVELS, level(spells=list(STANDARD), rerolls=1), level(lead=1)])
def test_a_bot_file_can_look_ahead_to_the_end_from_any_turn(name):
    match, rng = match_of(name), Rng("ahead")
    while len(match.state.history) < 2 and not match.outcome:
        if seat := match.to_move:
            turn = Turn(match.rules, match.view(seat), seat, rng)
            while turn.winners is None and turn.state["round"] < 4:
                turn = turn.after(rng.choice(turn._rules.legal_moves(turn._view))).sample()
                assert turn.to_move != "chance"
        at_random(match, rng)


def test_a_guess_keeps_the_lead_that_was_shown():
    match = match_of("wiz-duels/spellbound", [*DEALT, "place b3c2/d3 cast mend"])
    stopped = match.rules.foresee(match.view(2), "place b1c2/a1")
    guesses = [match.rules.guess(stopped, Rng(seed)).history[0].plans[0] for seed in range(30)]
    assert {(plan.spread.attack[0], plan.spread.defence[1]) for plan in guesses} == {(2, 2)}
    assert len({plan.spread for plan in guesses}) > 20 and len({plan.spell for plan in guesses}) > 3


def test_simulate_measures_the_spells_that_one_wizard_held():
    keys = level(faces=FACES, dice=1, health=1, spells=["mend", "mist", "hush"], hand=2)
    match = match_of(keys, ["deal hush mend", "roll 6", "place a3/ cast hush", "deal mend mist", "roll 1", "place /b1"])
    assert figures(match) == {"hush_cast": 1, "hush_won": 1, "mist_cast": 0, "mist_won": 0}


def test_the_rules_page_gives_the_level_s_own_dice_and_spells():
    page = str(manual(level_of(level(faces=[FACES, RED], rerolls=2, lead=1, spells={"zap": {"pierce": 4}}))))
    assert all(words in page for words in ("again, twice", "lead of 1 die", "Moon's dice", "Zap", "4 weaker"))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"faces": FACES[:5]}, "faces: has 5 faces, needs an even number"),
        ({"faces": [FACES]}, "faces: needs one list of faces, or two"),
        ({"faces": [FACES, RED[0]]}, "faces: needs one list of faces, or two"),
        ({"faces": [FACES, RED[:4]]}, "6 and 4 faces"),
        ({"faces": [[], []]}, "faces: has 0 faces"),
        ({"faces": FACES, "sides": 8}, '"sides" is 8'),
        ({"faces": [{"colour": "green"}] * 4}, "use one of"),
        ({"faces": FACES, "columns": 9}, "more than 1,000,000 ways"),
        ({"lead": 5}, "lead: .* use at most 4"),
        ({"rerolls": 4}, "rerolls: .* up to 3"),
        ({"spells": ["kindel"]}, 'did you mean "kindle"'),
        ({"spells": {"big bang": {"heal": 1}}}, "one word"),
        ({"spells": ["mend"], "hand": 2}, "hand: 2 cannot be dealt from 1 spell"),
    ],
)
def test_a_bad_level_names_the_key(keys, message):
    with pytest.raises(BadContent, match=message):
        level_of(level(**keys))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"faces": [FACES, [{"colour": "blue"}] * 6]}, "Moon's dice have no red face"),
        ({"faces": RED, "rerolls": 1}, "a reroll changes nothing"),
        ({"spells": ["mend"], "hand": 0}, "nobody is dealt"),
        ({"spells": {"bulwark": {"defence": 0}}}, "does nothing"),
        ({"spells": {"swerve": {"shift": 5}}}, "back to its own"),
    ],
)
def test_check_warns_of_an_option_that_does_nothing(keys, message):
    [warning] = warnings(level_of(level(**keys)))
    assert message in str(warning)
