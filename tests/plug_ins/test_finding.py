"""How plug-ins are found, and what becomes of a bad one."""

import json
import os
import subprocess
import sys

import pytest

from boardgames.games import CATALOG
from tests.support.matches import level_names
from tests.support.plug_ins import expose, register, write_metadata
from tests.support.processes import ROOT

LIKE_STONES = "from dataclasses import replace\nimport stones\nfrom boardgames.engine.catalog import Lazy\n"
LIKE_STONES += "from pathlib import Path\nHOME = Path(stones.__file__).parent\n"


def python(folders, *arguments, **variables):
    path = os.pathsep.join(map(str, [ROOT / "src", *folders]))
    environment = os.environ | {"PYTHONPATH": path, **variables}
    return subprocess.run([sys.executable, *arguments], env=environment, cwd=ROOT, capture_output=True, text=True)


def test_without_plug_ins_the_metadata_library_is_never_imported():
    code = "import sys, boardgames.games as g; print(len(g.CATALOG), 'importlib.metadata' in sys.modules)"
    assert python([], "-c", code).stdout.split() == ["5", "False"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_library", "ModuleNotFoundError: No module named 'no_such_library'"),
        ("GAME = (", "SyntaxError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("GAME = 7", "it is not a GameInfo"),
        ("GAME = replace(stones.GAME, id='crownfall')", 'the id "crownfall" is taken'),
        ("GAME = replace(stones.GAME, id='breakthrough')", 'the id "breakthrough" is taken'),
        ("GAME = replace(stones.GAME, id='ui')", 'the id "ui" is taken'),
        ("GAME = replace(stones.GAME, id='My Game')", "must be lower-case letters"),
        ("GAME = replace(stones.GAME, id='mine')", "it has no level in"),
        ("GAME = replace(stones.GAME, id='mine', data_folder=HOME, rules=Lazy('stones', 'gone:X'))", "stones.gone"),
        ("GAME = replace(stones.GAME, id='mine', data_folder=HOME, bot_names=('sly',))", 'it has no bot "sly"'),
    ],
)
def test_a_bad_plug_in_is_named_and_the_others_are_kept(site, monkeypatch, source, cause):
    (site / "faulty.py").write_text(LIKE_STONES + source)
    write_metadata(site, {"mine": "faulty:GAME"})
    (problem,) = register(monkeypatch, expose(site, "breakthrough", "stones"))
    sys.modules.pop("faulty", None)
    assert problem.startswith('The plug-in "mine" (faulty:GAME) is left out: ') and cause in problem
    assert list(CATALOG)[5:] == ["breakthrough", "stones"]
    assert level_names("breakthrough")[0] == "breakthrough/small"


def test_worker_processes_play_a_plug_in_and_a_bad_one_is_named_once(site):
    write_metadata(site, {"mine": "missing:GAME"})
    command = ("-m", "boardgames", "simulate", "breakthrough", "--players", "easy,random", "--games", "4", "--json")
    folders = expose(site, "breakthrough")
    alone, shared = (python(folders, *command, "--seed", "1", "--jobs", jobs) for jobs in "12")
    assert shared.returncode == 0 and shared.stderr.count('"mine"') == 1
    assert json.loads(shared.stdout)["wins"] == json.loads(alone.stdout)["wins"] == [4, 0]


def test_the_conformance_suite_passes_on_both_plug_ins(site):
    suite = sorted(map(str, ROOT.glob("tests/games/test_conformance*.py")))
    folders = expose(site, "breakthrough", "stones")
    options = ("-v", "-p", "no:cacheprovider", "--basetemp", site.with_name("suite"))
    done = python(folders, "-m", "pytest", *options, *suite, BOARDGAMES_TEST_PLUG_INS="1")
    assert done.returncode == 0, done.stdout
    assert "breakthrough/classic] PASSED" in done.stdout and "stones] PASSED" in done.stdout
    assert "crownfall" not in done.stdout
