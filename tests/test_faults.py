"""Short runs of the tools that try to break the whole program."""

import re
import subprocess
import sys
from pathlib import Path

TOOLS = Path(__file__).parent.parent / "tools"


def run(tool, *arguments):
    result = subprocess.run([sys.executable, TOOLS / tool, *arguments], capture_output=True, text=True, timeout=900)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def numbers(pattern, output):
    return map(int, re.search(pattern, output).groups())


def test_the_monkey_breaks_nothing():
    output = run("monkey.py", "--events", "4000", "--visit", "400")
    assert ", 0 failed" in output
    share, moves, saves = numbers(r"(\d+)% of the events in games; checked (\d+) legal moves and (\d+) saves", output)
    assert share > 50 and moves >= 10 and saves >= 10


def test_a_kill_loses_at_most_the_move_in_flight():
    output = run("kills.py", "--kills", "5", "--scene-kills", "2", "--scene", "cup", "--scene", "packs")
    [staged] = numbers(r"(\d+) kills at the stages of a write", output)
    [late] = numbers(r"5 kills at random moments: .* (\d+) in a game's last quarter", output)
    assert staged >= 4 and late >= 2
    assert "2 kills on other screens" in output
