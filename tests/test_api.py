"""`import boardgames`, and the manual's page on it."""

import json
import pickle
import pickletools
import re
from pathlib import Path

import pytest

import boardgames
from boardgames.engine.match import Question
from boardgames.engine.rng import Rng
from boardgames.games import CATALOG
from tests.support.processes import start

ROOT = Path(__file__).parents[1]
ANY_MOVE = ROOT / "examples" / "bots" / "any_move.py"
EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/developers/python.md").read_text("utf-8"), re.DOTALL)
SEED = 918_273_645


def test_the_manuals_script_runs_without_pygame(tmp_path):
    code = "import sys, boardgames; assert 'boardgames.engine' not in sys.modules\n"
    process = start(f"{code}{EXAMPLES[0]}assert 'pygame' not in sys.modules", cwd=tmp_path)
    assert (process.communicate(), process.returncode) == (("", ""), 0)
    assert boardgames.load_match(tmp_path / "game.json").outcome


@pytest.mark.parametrize("code", EXAMPLES[1:], ids=["random", "sampling"])
def test_the_manuals_bots_play_both_seats(tmp_path, code):
    (bot := tmp_path / "bot.py").write_text(code)
    match = boardgames.new_match("wiz-duels/quick-draw", [bot, bot], seed=1)
    match.advance()
    assert match.outcome


def test_the_example_that_looks_ahead_beats_random(call):
    players = f"{ANY_MOVE.with_name('look_ahead.py')},random"
    output = call("simulate", "high-ground", "--players", players, "--games", 4, "--seed", 1, "--rotate", "--json")[1]
    assert json.loads(output)["wins"] == [4, 0]


def test_mistakes_are_user_errors(tmp_path):
    match = boardgames.new_match("laser-chess")
    for mistake, words in [
        (lambda: boardgames.new_match("lazer-chess"), "did you mean"),
        (lambda: boardgames.new_match("laser-chess", ["human"]), "1 player given"),
        (lambda: boardgames.new_match("laser-chess", ["gone.py", "classic"]), "no bot file"),
        (lambda: boardgames.new_match("laser-chess", think_limit=0), "think limit"),
        (lambda: boardgames.load_match(tmp_path / "gone.json"), "no such file"),
        (lambda: match.save(tmp_path), "cannot write"),
        (lambda: match.turn(3), "seat from 1 to 2"),
        (lambda: match.turn().after("a1-h8"), "a1"),
    ]:
        with pytest.raises(boardgames.UserError, match=words):
            mistake()


@pytest.mark.parametrize("game", CATALOG)
def test_a_turn_is_what_replay_prints_and_looks_ahead_truly(call, tmp_path, game):
    match, rng = boardgames.new_match(game, seed=2), Rng(game)
    match.choose_players(["human"] * len(match.players))
    for _ in range(12):
        match.advance()
        turn = match.turn()
        match.save(tmp_path / "game.json")
        printed = json.loads(call("replay", tmp_path / "game.json", "--json", "--seat", turn.seat)[1])
        assert all(getattr(turn, key) == printed[key] for key in ("game", "state", "legal", "to_move", "winners"))
        after = turn.after(move := rng.choice(turn.legal))
        assert after.sample().to_move != "chance"
        match.play(move)
        if game != "wiz-duels" or turn.seat == 1:
            assert after.state == match.turn(turn.seat).state
        if match.outcome:
            break


def test_games_that_differ_only_in_a_secret_give_the_same_turn():
    seen = []
    for rng in (Rng(1), Rng(2)):
        match = boardgames.new_match("wiz-duels", ["human", ANY_MOVE], SEED)
        match.play(match.rules.roll(match.state, rng))
        match.play(rng.choice(match.legal_moves()))
        match.play_chance()
        turn, question = match.turn(), match.question()
        after = turn.after(turn.legal[0])
        assert (after.to_move, after.legal, after.state["placements"][0]) == ("chance", [], None)
        with pytest.raises(boardgames.MoveError, match="secret"):
            after.after(turn.legal[0])
        guesses = [after.sample().state["history"][0]["placements"] for _ in range(10)]
        assert len({theirs for theirs, _ in guesses}) > 1
        assert {f"place {own}" for _, own in guesses} == {turn.legal[0]}
        seen.append((match.moves[:2], turn.state, turn.legal, guesses, question.views, question.generators))
    assert seen[0][0] != seen[1][0]
    assert seen[0][1:] == seen[1][1:]


def holds_seed(value):
    return any(str(SEED) in str(argument) for _, argument, _ in pickletools.genops(pickle.dumps(value)))


@pytest.mark.parametrize("game", CATALOG)
def test_no_question_or_turn_holds_the_seed(game):
    match = boardgames.new_match(game, seed=SEED)
    match.advance()
    seat, hint = match.to_move, match.question("easy")
    with_seed = Question(hint.bot, hint.rules, SEED, seat, hint.first_position, hint.views, hint.played)
    assert hint.answer() == hint.answer() == with_seed.answer()
    match.replace_player(seat, str(ANY_MOVE))
    assert holds_seed(with_seed)
    assert not any(map(holds_seed, (hint, match.question(), match.turn())))
    assert match.question().answer() == [match.turn().rng.choice(match.turn().legal)]
