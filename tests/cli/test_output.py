"""Output that cannot be written never gives a traceback."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

COMMANDS = [
    "--help",
    "--version",
    "list",
    "check wiz-duels --json",
    "replay record.json",
    "simulate wiz-duels --players easy,easy --games 2",
    "generate high-ground --seed 1",
    "generate high-ground --help",
]


@pytest.fixture(autouse=True)
def record(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("record.json").write_text('{"level": "wiz-duels"}', "utf-8")


def run(command, *flags, stdout=subprocess.PIPE, stderr=subprocess.PIPE):
    words = [sys.executable, *flags, "-m", "boardgames", *command.split()]
    result = subprocess.run(words, stdout=stdout, stderr=stderr, text=True, timeout=120)
    return result.returncode, result.stdout, result.stderr


@pytest.fixture
def pipe_without_reader():
    readable, writable = os.pipe()
    os.close(readable)
    yield writable
    os.close(writable)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_reader_that_has_left_ends_it_quietly(command, pipe_without_reader):
    assert run(command, stdout=pipe_without_reader) == (141, None, "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
@pytest.mark.parametrize(("command", "flags"), [("list", []), ("list", ["-u"]), ("--help", []), ("--help", ["-u"])])
def test_a_full_disk_is_named(command, flags):
    with Path("/dev/full").open("wb") as full:
        assert run(command, *flags, stdout=full) == (1, None, "cannot write the output: No space left on device\n")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_closed_output_is_named(call, monkeypatch, command):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)  # What Python makes of `>&-`.
        assert call(*command.split()) == (1, "", "cannot write the output: standard output is closed\n")


def test_problems_that_cannot_be_told_spoil_neither_results_nor_status(call, monkeypatch, pipe_without_reader):
    status, output, _ = run("check missing.json wiz-duels --json", stderr=pipe_without_reader)
    assert (status, json.loads(output)["game"]) == (1, "wiz-duels")
    assert run("dance", stderr=pipe_without_reader)[0] == 2
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        assert call("check", "missing.json", "wiz-duels", "--json") == (1, output, "")
        assert call("simulate", "wiz-duels", "--players", "easy,easy", "--games", 2)[0] == 0
