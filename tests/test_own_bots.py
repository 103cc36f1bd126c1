"""Players' bot files: how they run, how they fail, and when they must not run."""

import json
import os

import pytest

import boardgames
from boardgames.cli.arguments import parse
from boardgames.cli.play import _match_to_play
from boardgames.engine.replay_cursor import branch
from boardgames.engine.rng import Rng
from boardgames.engine.simulation import interval
from boardgames.engine.worker import Job, Worker, perform_now
from boardgames.games import CATALOG
from boardgames.games.bean_bandits.minigames.entrants import Entrant
from boardgames.games.bean_bandits.minigames.rules.contest import Contest
from boardgames.screens.library.levels_page import LevelsPage
from boardgames.screens.library.setup import remembered, start_at_once, start_level
from boardgames.screens.match.leaving import play_again
from boardgames.storage.matches.scorekeeper import Scorekeeper
from boardgames.storage.store import Store
from tests.support.processes import PATIENCE, has_ended, start, thinkers
from tests.support.xvfb import eventually

FIRST = "def choose(turn):\n    return turn.legal[0]\n"
DUEL = "wiz-duels/quick-draw"


@pytest.fixture
def bot(tmp_path):
    def bot(code=FIRST, name="My Bots/MyBot.py"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(code, "utf-8")
        return path

    return bot


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("x = 1\ndef choose(turn)\n", "SyntaxError: expected ':' (MyBot.py, line 2)"),
        ("choose = 3", "has no function choose(turn)"),
        ("import not_there", "No module named 'not_there' (MyBot.py, line 1)"),
        ("def choose(): pass", "TypeError: choose() takes 0 positional arguments"),
        ("def choose(turn):\n    return turn.state['hp']", "KeyError: 'hp' (MyBot.py, line 2)"),
        ("def choose(turn):\n    return choose(turn)", "RecursionError"),
        ("def choose(turn):\n    return input()", "EOFError"),
        ("def choose(turn):\n    turn.after('fly')", "looked ahead with an illegal move"),
        ("import sys\ndef choose(turn):\n    sys.exit(0)", "called sys.exit(0) (MyBot.py, line 3)"),
        ("import os\ndef choose(turn):\n    os._exit(7)", "ended without a move (exit status 7)"),
        ("def choose(turn): pass", "returned None, but a move is text"),
        ("def choose(turn): return turn.legal[:1]", "returned ['place"),
        ("def choose(turn): return 'fly'", 'played "fly", which is illegal'),
        ("def choose(turn): return 'roll 1 1 1'", "has rolled and must place"),
    ],
)
def test_a_failure_names_the_bot_the_move_and_the_cause(call, bot, code, cause):
    status, output, problems = call("simulate", DUEL, "--players", f"easy,{bot(code)}", "--seed", 5, "--json")
    assert (status, output, problems.count("\n")) == (1, "", 1)
    assert problems.startswith("game 1 with --seed 5: MyBot.py (seat 2), at move 4: ")
    assert cause in problems


@pytest.mark.parametrize(("loop", "jobs"), [("while True: pass", 1), ("sum(range(10**15))", 2)])
def test_the_think_limit_stops_an_endless_loop(call, bot, loop, jobs):
    players = str(bot(f"def choose(turn):\n    {loop}")) + ",easy"
    status, _, problems = call("simulate", DUEL, "--players", players, "--think-limit", 0.2, "--jobs", jobs)
    assert status == 1
    assert "MyBot.py (seat 1), at move 2: passed the think limit of 0.2 s" in problems


def test_a_file_that_never_finishes_loading_is_stopped(bot):
    with pytest.raises(boardgames.BotError, match="more than 5 s to load"):
        boardgames.new_match(DUEL, [bot("while True: pass"), "easy"], think_limit=0.1).advance()


@pytest.mark.parametrize("limit", ["0", "-1", "nan", "inf", "soon"])
def test_a_senseless_think_limit_is_a_wrong_call(call, limit):
    status, _, problems = call("simulate", DUEL, "--players", "easy,easy", "--think-limit", limit)
    assert status == 2
    assert "seconds" in problems


def test_a_thinking_bot_ends_with_whoever_asked(bot, tmp_path):
    path = bot(f"from tests.support.processes import *\ndef choose(turn): think_for_ever({str(tmp_path)!r})")
    code = f"import boardgames; boardgames.new_match('wiz-duels', [{str(path)!r}, 'easy'], think_limit=999).advance()"
    with start(code) as asker:
        try:
            [pid] = thinkers(tmp_path, 1)
            asker.kill()
            eventually(lambda: has_ended(tmp_path, pid), PATIENCE)
        finally:
            (tmp_path / "stop").touch()


def test_prints_state_and_neighbours_leave_the_results_alone(bot, tmp_path):
    bot("calls = []", "My Bots/memory.py")
    code = """import os, memory
print("loading")
count = 0
def choose(turn):
    global count
    count += 1
    memory.calls.append(count)
    assert count == len(memory.calls) == turn.state["round"]
    os.write(1, b"thinking")
    return turn.rng.choice(turn.legal)
"""
    players, outputs = f"{bot(code)},{bot(code)}", []
    for jobs in "12":
        arguments = ["simulate", DUEL, "--players", players, "--games", "6", "--seed", "1", "--json", "--jobs", jobs]
        output, problems = start(f"from boardgames.cli import main; main({arguments!r})").communicate()
        assert problems.count("loading") == 12
        assert "thinking" in problems
        outputs.append(json.loads(output))
    assert outputs[0] == outputs[1]


def test_two_files_of_one_name_keep_their_own_seats(bot):
    match = boardgames.new_match(DUEL, [bot(name="old/bot.py"), bot("1 / 0", "new/bot.py")])
    with pytest.raises(boardgames.BotError, match=r"seat 2.*ZeroDivisionError"):
        match.advance()
    bot(name="new/bot.py")  # Mended, it is tried again.
    match.advance()
    assert match.outcome


@pytest.mark.parametrize("in_worker", [True, False])
def test_a_job_gives_the_bots_error_and_never_runs_it_here(bot, in_worker):
    match = boardgames.new_match(DUEL, [bot("import os\ndef choose(turn): raise OSError(os.getpid())"), "human"])
    match.play_chance()
    worker = Worker()
    try:
        if in_worker:
            job = worker.submit(match.question().answer)
        else:
            perform_now(job := Job(match.question().answer))
        eventually(lambda: job.done, PATIENCE)
    finally:
        worker.close()
    with pytest.raises(boardgames.BotError, match=r"MyBot\.py.*OSError") as raised:
        job.result()
    assert f"OSError: {os.getpid()} " not in str(raised.value)
    match.replace_player(1, "easy")
    match.advance()
    assert (match.to_move, match.record().players, match.bot_files) == (2, ("easy", "human"), {})


def test_a_record_never_runs_the_bot_that_it_names(call, bot, home, tmp_path, monkeypatch):
    code = f"open({str(tmp_path / 'ran')!r}, 'w').close()\n{FIRST}"
    path, record = bot(code, "MyBot.py"), tmp_path / "game.json"
    bot(code, "home/bots/MyBot.py")
    monkeypatch.chdir(tmp_path)
    record.write_text(json.dumps({"level": DUEL, "players": [str(path), "Human"]}))
    assert call("replay", record)[0] == 0
    status, output, problems = call("replay", record, "--advance", "--json")
    assert (status, list(json.loads(output))) == (1, ["error"])
    assert "--players MyBot.py,human" in problems
    store = Store(CATALOG, home)
    for match in (boardgames.load_match(record), _match_to_play(store, record, parse(["play", str(record)]))[0]):
        with pytest.raises(boardgames.BotNotChosen, match=r"MyBot\.py"):
            match.advance()
    assert not (tmp_path / "ran").exists()

    with pytest.raises(boardgames.UserError, match="no bot file in this game"):
        match.choose_bot_file(bot(name="other.py"))
    match.choose_bot_file(path)
    named = _match_to_play(store, record, parse(["play", str(record), "--players", "MyBot.py,human"]))[0]
    for chosen in (branch(match, match.players, []), match, named, boardgames.load_match(record, [path, "human"])):
        chosen.advance()
        assert (chosen.to_move, chosen.record().players) == (2, ("MyBot.py", "human"))
    assert (tmp_path / "ran").exists()


def test_simulate_saves_each_game_and_overwrites_none(call, bot, tmp_path):
    folder = tmp_path / "new" / "games"
    arguments = ["simulate", DUEL, "--players", f"{bot()},easy", "--games", 3, "--seed", 1, "--save", folder]
    summary = json.loads(call(*arguments, "--json", "--rotate", "--jobs", 2)[1])
    matches = [boardgames.load_match(path) for path in sorted(folder.iterdir())]
    assert [match.players.index("MyBot.py") for match in matches] == [0, 1, 0]
    assert sum(len(match.moves) for match in matches if match.outcome) == summary["moves"]
    assert summary["win_intervals"] == [interval(wins, 3) for wins in summary["wins"]]
    assert "95% interval" in call(*arguments)[1]
    assert ["My Bots" in path.read_text("utf-8") for path in folder.iterdir()] == [False] * 6
    status, _, problems = call(*arguments[:-1], bot())
    assert status == 1
    assert "cannot make the folder" in problems


def test_intervals_are_wilsons():
    assert [interval(0, 10), interval(50, 100), interval(10, 10)] == [[0, 0.2775], [0.4038, 0.5962], [0.7225, 1]]


def test_the_set_up_offers_remembers_and_forgets_a_bot_file(driver, bot, home):
    path, game = bot(name="home/bots/MyBot.py"), CATALOG["wiz-duels"]
    bot(name="home/bots/_helper.py")
    page = LevelsPage(game)
    driver.open(page)
    assert page.form.own_bots == ["MyBot.py"]
    for _ in game.bots_for(2):
        if "MyBot.py" not in page.form.setup.players:
            driver.click(f"{game.seat_names[1]}: next")
    start_level(driver.app, game, page.chosen.file, page.form.setup)
    assert driver.match.bot_files == {2: path}
    driver.tick()
    driver.click("Begin")
    play_again(driver.scene)
    assert driver.match.bot_files == {2: path}
    driver.app.store.writer.flush()
    assert remembered(Store(CATALOG, home), game).players[1] == "MyBot.py"
    path.unlink()
    start_at_once(driver.app, game)
    assert driver.match.players == ("human", "normal")


def test_a_bot_file_has_a_stand_in_for_minigames():
    own, normal = ([Entrant(1, "A", player), Entrant(2, "B", "easy")] for player in ("MyBot.py", "normal"))
    assert Contest("dash", own, Rng(1)).play_out() == Contest("dash", normal, Rng(1)).play_out()


def test_statistics_name_the_bot_file(home, bot):
    store, match = Store(CATALOG, home), boardgames.new_match(DUEL, ["human", bot()], seed=1)
    while match.advance() or not match.outcome:
        match.play(match.legal_moves()[0])
    Scorekeeper(store.statistics, match, "key").note(match.steps)
    assert list(store.statistics.tallies_by_opponent("wiz-duels")) == ["MyBot.py"]


def test_a_failing_bot_stops_the_game_and_not_the_window(driver, bot):
    path = bot("def choose(turn):\n    return 1 / 0\n")
    match = boardgames.new_match("laser-chess", ["human", str(path)], seed=0)
    driver.app.navigator.open_match(match)
    driver.submit("end")
    driver.settle()
    assert "ZeroDivisionError" in driver.scene.message
    path.write_text("def choose(turn):\n    return 'end'\n")
    driver.click("Try again")
    driver.settle()
    assert match.moves == ["end", "end"] and driver.scene.stage.my_turn


@pytest.mark.parametrize(("answer", "player"), [("Run it", "mine.py"), ("Use the cunning bot", "cunning")])
def test_a_saved_game_runs_its_bot_file_only_once_that_is_chosen(driver, home, tmp_path, answer, player):
    (home / "bots").mkdir(parents=True)
    ran = tmp_path / "ran"
    (home / "bots" / "mine.py").write_text(f"open({str(ran)!r}, 'w')\ndef choose(turn):\n    return 'end'\n")
    record = {"level": "laser-chess/easy", "players": ["human", "mine.py"], "moves": ["end"]}
    (tmp_path / "game.json").write_text(json.dumps(record))
    driver.app.navigator.open_file(tmp_path / "game.json")
    driver.settle()
    driver.key("return", "space")
    assert not ran.exists() and driver.match.moves == ["end"]
    driver.click(answer)
    driver.settle()
    assert driver.match.players[1] == player and driver.scene.stage.my_turn
    assert ran.exists() == (player == "mine.py")
