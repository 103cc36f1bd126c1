"""`list`, `check`, `replay` and `simulate`: what they print, and how they end."""

import json
import os
import re
import subprocess
import sys

import pytest

from boardgames.storage.folders import BUNDLED_LEVELS

BOARD = ["........", "..C...N.", "........", "...D.D..", "........", "........", "...G..T.", ".....J.."]
LEVEL = {"game": "laser-chess", "board": BOARD}


@pytest.fixture
def write(tmp_path):
    def write(name, data):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(data if isinstance(data, str) else json.dumps(data))
        return path

    return write


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


def test_list_names_games_levels_and_bots(call):
    status, output, _ = call("list", "--json")
    first = json.loads(output)[0]
    assert (status, first["game"], first["levels"][0]) == (0, "laser-chess", "laser-chess/easy")
    assert first["bots"] == ["random", "easy", "normal", "hard", "expert", "classic", "cunning"]


def test_a_players_level_replaces_a_bundled_one_and_a_broken_one_hides_nothing(call, write):
    write("home/levels/laser-chess/Easy.JSON", LEVEL | {"name": "Mine\x1b[31m"})
    write("home/levels/laser-chess/broken.json", "{")
    write("home/levels/loose.json", LEVEL)
    status, output, _ = call("list")
    assert status == 0
    assert "Mine?[31m (yours, in place of the bundled one)" in output
    assert all(word in output for word in ("BROKEN", "laser-chess/loose", "laser-chess/medium"))
    assert lines(call("check", "laser-chess", "--json")[1])[0]["name"] == "Mine\x1b[31m"


def test_check_fills_in_defaults_and_goes_on_after_a_bad_file(call, write):
    bad = write("bad.json", LEVEL | {"board": [*BOARD[:2], "." * 7, *BOARD[3:]]})
    status, output, problems = call("check", bad, write("good.json", LEVEL), "missing.json", "--json")
    [level] = lines(output)
    assert (status, level["name"], level["max_rounds"], level["format"]) == (1, "good", 100, 1)
    assert problems.splitlines() == [
        f"{bad}:1:59: board rank 6 has 7 squares, needs 8",
        "missing.json: there is no such file",
    ]


@pytest.mark.parametrize("sprite", ["../own.svg", "grnt"])
def test_a_sprite_must_be_bundled_or_beside_the_level(call, write, sprite):
    write("own.svg", "<svg/>")
    level = write("levels/a.json", LEVEL | {"pieces": {"tank": {"sprite": sprite}}})
    status, _, problems = call("check", level)
    assert (status, "pieces.tank.sprite: there is no sprite" in problems) == (1, True)
    write("levels/own.svg", '<svg viewBox="0 0 2 2"><circle r="2"/></svg>')
    assert call("check", level)[0] == 1


def test_a_missing_picture_is_a_warning(call, write):
    level = write("levels/a.json", LEVEL | {"pieces": {"tank": {"sprite": "own.svg"}}})
    status, _, problems = call("check", level)
    assert status == 0 and 'warning: pieces.tank.sprite: the picture "own.svg" is missing' in problems
    assert call("check", "--strict", level)[0] == 1
    write("levels/own.svg", '<svg viewBox="0 0 2 2"><circle r="2"/></svg>')
    assert "own.svg" not in call("check", level)[2]


def test_replay_prints_each_position_or_its_error(call, write):
    good = write("good.json", {"level": LEVEL, "moves": ["D2-D3"]})
    bad = write("bad.json", {"level": LEVEL, "moves": ["d2-d3", "d3-d4"]})
    status, output, _ = call("replay", bad, good, "--json")
    error, position = lines(output)
    assert status == 1
    assert error == {"error": f'{bad}:1:162: move 2 ("d3-d4") is illegal: the grunt on d3 has already moved this turn'}
    assert (position["to_move"], position["winners"], position["moves"]) == (1, None, ["d2-d3"])
    assert position["legal"] == sorted(position["legal"])
    assert position["state"]["pieces"]["d3"] == {"kind": "grunt", "hp": 2}


def test_advance_lets_bots_play_but_not_people(call, write):
    record = {"level": LEVEL, "moves": ["end"]}
    files = write("people.json", record), write("bot.json", record | {"players": ["human", "classic"]})
    people, bot = lines(call("replay", *files, "--json", "--advance")[1])
    assert (people["to_move"], people["moves"]) == (2, ["end"])
    assert (bot["to_move"], bot["moves"][:2]) == (1, ["end", "d5-d4"])


def test_a_seat_sees_only_what_it_may_know(call, write):
    record = write("duel.json", {"level": "wiz-duels", "moves": ["roll 3 4 4 1 2", "place abc/ae", "roll 3 1 1 2 2"]})
    [first], [second] = (lines(call("replay", record, "--json", "--seat", seat)[1]) for seat in (1, 2))
    assert (first["moves"][1:], first["legal"]) == (["place abc/ae", "?"], [])
    assert second["moves"][:2] == ["?", "?"]
    assert "place d/abde" in second["legal"]


def test_a_record_finds_a_level_beside_it(call, write):
    write("away/level.json", LEVEL)
    status, output, _ = call("replay", write("away/record.json", {"level": "level.json"}))
    assert (status, "to move: seat 1" in output) == (0, True)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (LEVEL, "this is a level, not a record"),
        ({"level": "nope"}, 'level: there is no game or file "nope"'),
        ({"level": LEVEL | {"max_rounds": 0}}, "level.max_rounds: needs a whole number"),
        ({"level": LEVEL, "players": ["human"]}, "players: 1 player given"),
        ({"level": LEVEL, "rules": 2, "moves": ["castle"]}, "upgrade"),
        ({"level": LEVEL, "moves": ["end", 5]}, "moves entry 2: needs text"),
        ({"level": "wiz-duels", "moves": ["roll 1 1 1 1 5"]}, "move 1"),
        ({"level": LEVEL, "source": "x" * 21 * 2**20}, "the limit is 20 MB"),
    ],
)
def test_a_bad_record_says_why(call, write, record, message):
    status, output, problems = call("replay", write("record.json", record))
    assert (status, output) == (1, "")
    assert message in problems


def test_simulate_is_the_same_whatever_the_jobs(call):
    arguments = ["simulate", "wiz-duels", "--players", "easy,normal", "--games", 12, "--seed", 3, "--rotate", "--json"]
    alone, shared = call(*arguments), call(*arguments, "--jobs", 2)
    assert alone == shared
    summary = json.loads(alone[1])
    assert sum(summary["wins"]) + summary["draws"] == summary["games"] == 12
    assert summary["moves"] == round(summary["rounds"]["mean"] * 12) * 4


def test_a_seed_that_was_picked_is_told_and_gives_the_same_again(call):
    arguments = ["simulate", "wiz-duels", "--players", "easy,normal", "--games", 3, "--json"]
    first = call(*arguments)
    assert call(*arguments, "--seed", json.loads(first[1])["seed"]) == first
    _, level, told = call("generate", "high-ground")
    assert call("generate", "high-ground", "--seed", re.match(r"Using --seed (\d+)\n", told)[1])[1] == level


def test_wildcards_work_where_the_shell_leaves_them(call, write, tmp_path):
    for name in ("b", "a", "cc"):
        write(f"levels [old]/{name}.json", LEVEL)
        write(f"records/{name}.json", {"level": LEVEL, "moves": ["end"] * len(name)})
    status, output, _ = call("check", tmp_path / "levels [old]" / "*.json", "--json")
    assert (status, [level["name"] for level in lines(output)]) == (0, ["a", "b", "cc"])
    status, output, _ = call("replay", tmp_path / "rec*" / "?.json", "--json")
    assert (status, [position["moves"] for position in lines(output)]) == (0, [["end"], ["end"]])


@pytest.mark.parametrize("command", ["check", "replay"])
def test_a_wildcard_that_matches_nothing_says_so(call, tmp_path, command):
    assert call(command, tmp_path / "*.json") == (1, "", f"{tmp_path / '*.json'}: there is no such file\n")


def test_wins_follow_the_players_round_the_seats(call, write):
    level = write("uneven.json", {"game": "wiz-duels", "health": [99, 1]})
    summary = json.loads(call("simulate", level, "--players", "easy,normal", "--games", 5, "--rotate", "--json")[1])
    assert (summary["wins"], summary["seat_wins"]) == ([3, 2], [5, 0])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("simulate lazer-chess --players easy,classic", 'did you mean "laser-chess"?'),
        ("simulate laser-chess/esy --players easy,classic", 'did you mean "easy"?'),
        ("simulate laser-chess --players human,classic", "only bots"),
        ("simulate laser-chess --players easy,classic --rotate", "cannot change seats"),
        ("simulate laser-chess --players easy,classic --games 0", "whole number from 1"),
        ("play laser-chess --players hrd,classic", 'did you mean "hard"?'),
        ("play laser-chess --size big", "as in 1280x720"),
        ("dance", "invalid choice"),
    ],
)
def test_a_wrong_call_ends_with_2(call, arguments, message):
    status, output, problems = call(*arguments.split())
    assert (status, output) == (2, "")
    assert message in problems


def python(code, **environment):
    changed = {key: value for key, value in (os.environ | environment).items() if value is not None}
    return subprocess.run([sys.executable, "-c", code], env=changed, capture_output=True, text=True, timeout=120)


def test_the_printing_commands_never_import_pygame(write):
    record = write("record.json", {"level": "bean-bandits"})
    calls = [["list"], ["check", str(BUNDLED_LEVELS)], ["replay", str(record), "--advance"]]
    calls += [["simulate", "bean-bandits", "--players", "easy,easy", "--games", "1"], ["generate", "high-ground"]]
    code = f"import sys, boardgames.cli as c; sys.exit(any(map(c.main, {calls})) or 'pygame' in sys.modules)"
    assert python(code).returncode == 0


def test_the_home_screen_loads_no_rules_physics_or_numpy():
    code = """
import sys, boardgames.cli, boardgames.ui.app as app
app.App.run = lambda self: self.tick(0)
boardgames.cli.main([])
of_games = [m for m in sys.modules if m.startswith("boardgames.games.")]
slow = {"numpy", "pymunk", "argparse", "boardgames.engine.match", "boardgames.storage.levels.library"}
print(*slow & set(sys.modules), *(m for m in of_games if m.endswith(("level", "rules", "scene"))))
"""
    result = python(code)
    assert (result.stdout.strip(), result.stderr) == ("", "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_says_so():
    code = "import sys, boardgames.cli as c; sys.exit(c.main([]))"
    result = python(code, SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY=None, XDG_RUNTIME_DIR=os.devnull)
    assert (result.returncode, "no display" in result.stderr, "Traceback" in result.stderr) == (1, True, False)


def test_pygame_installed_over_pygame_ce_gets_the_cure():
    result = python("import sys, pygame, boardgames.cli as c; del pygame.IS_CE; sys.exit(c.main([]))")
    assert (result.returncode, "pip install --force-reinstall pygame-ce" in result.stderr) == (1, True)


def test_an_unexpected_error_keeps_the_save_and_writes_a_report(home):
    code = """
import sys, boardgames.cli, boardgames.ui.app as app
app.App.run = lambda self: (self.scene.controller.play("end"), self.scene.exchange(), 1 / 0)
sys.exit(boardgames.cli.main(["play", "laser-chess"]))
"""
    result = python(code, SDL_AUDIODRIVER="none")
    [report], [save] = home.glob("reports/*"), home.glob("saves/*.json")
    assert (result.returncode, str(report) in result.stderr, "Traceback" in result.stderr) == (1, True, False)
    assert "ZeroDivisionError" in report.read_text("utf-8")
    assert json.loads(save.read_text("utf-8"))["moves"] == ["end"]


def test_simulate_forces_a_move_of_chance(call, tmp_path):
    arguments = ["simulate", "bean-bandits/party", "--players", "normal,normal", "--games", 2, "--seed", 1, "--json"]
    summary = json.loads(call(*arguments, "--force", "Rank 2  1", "--save", tmp_path / "games")[1])
    moves = [move for path in (tmp_path / "games").iterdir() for move in json.loads(path.read_text())["moves"]]
    assert [move for move in moves if move.startswith("rank")] == ["rank 2 1"] * summary["forced"]["Rank 2  1"] != []
    for move, why in (("rank 1 2 3", "could never play"), ("rank first", "write the move as")):
        status, output, error = call(*arguments, "--force", move)
        assert status and not output and why in error
