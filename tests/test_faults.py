"""Short runs of the tools that try to break the whole program."""

import subprocess
import sys
from pathlib import Path

TOOLS = Path(__file__).parent.parent / "tools"


def run(tool, *arguments):
    result = subprocess.run([sys.executable, TOOLS / tool, *arguments], capture_output=True, text=True, timeout=900)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_the_monkey_breaks_nothing():
    assert ", 0 failed" in run("monkey.py", "--events", "4000", "--visit", "400")


def test_a_kill_loses_at_most_the_move_in_flight():
    assert "5 kills" in run("kills.py", "--kills", "5")
