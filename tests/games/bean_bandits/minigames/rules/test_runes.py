from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.minigames.rules.minigame import Keys
from boardgames.games.bean_bandits.minigames.rules.runes import LENGTHS, RUNES, Answered, Runes, RuneShown
from tests.games.bean_bandits.minigames.rules.test_minigames import run


def watch(game):
    shown = []
    while not game.is_open:
        shown += [event.rune for event in game.step({}) if isinstance(event, RuneShown)]
    return shown


def press(game, runes):
    for rune in runes:
        run(game, 3, {1: Keys(rune)})
        game.step({})


def test_repeating_all_that_was_shown_scores_every_rune():
    game = Runes((1, 2), Rng(1))
    for length in LENGTHS:
        shown = watch(game)
        assert len(shown) == length
        press(game, shown)
        run(game, game.spell.closes_at - game.tick)
    assert game.results() == {1: "22 runes", 2: "0 runes"}


def test_a_slip_ends_the_spell_but_keeps_what_was_right_and_nobody_waits_for_nothing():
    game = Runes((1,), Rng(1))
    first, second, third = watch(game)
    press(game, [first, next(rune for rune in RUNES if rune != second), second, third])
    assert (game.score(1), game.is_open) == (1, False)
    press(game, watch(game))
    assert game.score(1) == 6


def test_early_presses_and_diagonals_are_no_answers():
    game = Runes((1, 2), Rng(1))
    press(game, RUNES)
    first = watch(game)[0]
    assert run(game, 5, {1: Keys((1, 1))}) == []
    assert run(game, 5, {1: Keys(first)}) == [Answered(1, is_right=True)]
