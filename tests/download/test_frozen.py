"""How the download starts, without building it."""

import os
import pickle
import subprocess
import sys

import pytest

from boardgames import cli, frozen
from boardgames.engine.processes import MODULE_FLAG, start_module


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(frozen, "_show", shown.append)
    return shown


def without_a_console(monkeypatch):
    """As boardgames.exe is."""
    for name, value in {"platform": "win32", "stdout": None, "stderr": None}.items():
        monkeypatch.setattr(sys, name, value)


@pytest.fixture
def as_the_download(monkeypatch):
    """Python runs `boardgames.frozen` wherever the download would run itself."""
    popen = subprocess.Popen

    def start(command, **options):
        assert command[0] == sys.executable
        return popen([sys.executable, "-m", "boardgames.frozen", *command[1:]], **options)

    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(subprocess, "Popen", start)


def test_a_worker_is_a_worker_and_sees_the_plug_ins_folder(as_the_download, home):
    (home / "plug-ins").mkdir(parents=True)
    (home / "plug-ins" / "visitor.py").write_text("def answer():\n    return 42\n")
    with start_module("boardgames.engine.worker") as worker:
        worker.stdin.write(b"cvisitor\nanswer\n.")  # That function, pickled.
        worker.stdin.flush()
        assert pickle.load(worker.stdout) == ("result", 42)
    assert worker.returncode == 0


def test_a_module_gets_its_own_arguments(as_the_download):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
    with start_module("boardgames.storage.levels.svg_process", "60", "[]") as drawing:
        assert drawing.communicate(svg)[0].startswith(b"\0\x89PNG")


@pytest.mark.parametrize("arguments", [["-m", "boardgames.engine.worker"], ["-c", "pass"], [MODULE_FLAG, "pdb"]])
def test_being_taken_for_python_opens_no_window(arguments, boxes, capsys):
    assert frozen.run(arguments) == 2
    assert "usage: boardgames" in capsys.readouterr().err and not boxes


def test_a_child_has_somewhere_to_print_when_the_window_has_not(monkeypatch):
    monkeypatch.setattr(sys, "__stderr__", None)
    monkeypatch.setattr(subprocess, "Popen", lambda _command, **options: options)
    assert start_module("any")["stderr"] == subprocess.DEVNULL
    assert start_module("any", stderr=subprocess.PIPE)["stderr"] == subprocess.PIPE


@pytest.mark.parametrize("original", [{}, {"LD_LIBRARY_PATH_ORIG": "/opt/lib"}])
def test_other_programs_get_the_library_path_that_the_player_had(original, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    environment = {"LD_LIBRARY_PATH": "/download/_internal:/opt/lib", **original}
    frozen.restore_library_path(environment)
    assert environment.pop("LD_LIBRARY_PATH", None) == original.get("LD_LIBRARY_PATH_ORIG")
    assert environment == {"PYINSTALLER_RESET_ENVIRONMENT": "1"}


def test_a_file_dropped_on_the_icon_is_played_and_its_fault_is_shown(boxes, tmp_path, capsys):
    (level := tmp_path / "My level.JSON").write_text('{"game": "ludo"}')
    assert frozen.run([os.fspath(level)]) == 1
    assert len(boxes) == 1 and "ludo" in boxes[0] and "ludo" in capsys.readouterr().err


def test_a_command_shows_no_box(boxes, capsys):
    assert frozen.run(["play", "missing.json"]) == 1
    assert "missing.json" in capsys.readouterr().err and not boxes


def test_without_a_console_a_window_may_print_and_a_command_is_refused(boxes, monkeypatch):
    ran = []
    monkeypatch.setattr(cli, "main", lambda arguments: ran.append(sys.stdout.write(arguments[0])) or 0)
    with monkeypatch.context() as windows:
        without_a_console(windows)
        statuses = frozen.run(["host", "crownfall"]), frozen.run(["serve", "crownfall"])
    assert statuses == (0, 2) and len(ran) == 1
    assert len(boxes) == 1 and "boardgames.com" in boxes[0]
