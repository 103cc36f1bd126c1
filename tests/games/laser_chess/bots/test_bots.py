import pytest

from boardgames.engine.rng import Rng
from tests.games.laser_chess.positions import extra_kinds, game, random_pieces
from tests.support.matches import match_of

SQUAD_BOTS = ["easy", "normal", "hard"]


def wins(level, bot, games, machine="classic"):
    matches = [match_of(f"laser-chess/{level}", players=[bot, machine], seed=seed) for seed in range(games)]
    for match in matches:
        match.advance()
    return sum(match.outcome.winners == (1,) for match in matches)


@pytest.mark.parametrize("bot", SQUAD_BOTS)
def test_a_bot_takes_a_win_that_needs_two_pieces(bot):
    match = game("Ta6 Jf5 Cd7:4 Nh8")
    match.play_plan(match.question(bot).answer())
    assert match.outcome.winners == (1,)


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_bot_with_foresight_stops_a_breakthrough(bot):
    match = game("Gc1 Dd2 Cg8", players=["human", "classic"])
    match.play_plan(match.question(bot).answer())
    match.advance()
    assert match.outcome is None


def test_hard_clears_its_own_line_of_fire():
    kinds = {"tank": {"move": None}}
    match = game("Td1 Gd2 Cd8:2", pieces=kinds)
    match.play_plan(match.question("hard").answer())
    assert (match.moves[-1], match.outcome.winners) == ("d1xd8", (1,))


@pytest.mark.parametrize("bot", SQUAD_BOTS)
def test_a_bot_finishes_any_half_played_turn(bot):
    rng, kinds = Rng(bot), extra_kinds()
    for _ in range(4 if bot == "hard" else 30):
        match = game(random_pieces(rng, "GJSB", "DNKY", most=6), pieces=kinds)
        for _ in range(rng.below(5)):
            if moves := [move for move in match.legal_moves() if move != "end"]:
                match.play(rng.choice(moves))
        if not match.outcome:
            assert {step.seat for step in match.play_plan(match.question(bot).answer())} == {1}
            assert match.to_move != 1


def test_a_person_playing_the_machine_can_have_a_hint():
    match = match_of("laser-chess", ["end"])
    assert match.question("hard").answer() == match.question("cunning").answer()


@pytest.mark.parametrize("bot", SQUAD_BOTS)
def test_the_seed_breaks_ties(bot):
    def plan(seed):
        return tuple(game("Gb1 Gg1 Cd8 Ce8", seed=seed).question(bot).answer())

    assert plan(1) == plan(1)
    assert len({plan(seed) for seed in range(6)}) > 1


def test_the_three_levels_get_harder():
    assert wins("easy", "normal", 20) > wins("medium", "normal", 20) > wins("hard", "normal", 20)


def test_the_bots_get_stronger():
    assert wins("medium", "random", 20) == 0
    assert wins("easy", "random", 20) < wins("easy", "easy", 20) < wins("easy", "normal", 20)
    assert wins("hard", "hard", 1) == 1


def test_the_cunning_machine_is_the_stronger():
    assert wins("medium", "normal", 20, "cunning") < wins("medium", "normal", 20)
