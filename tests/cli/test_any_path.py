"""The program works from a clone, and with a data folder, whose names are in any script."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NAME = "José Ёж 碁"  # As UTF-8, Ё holds a byte that Windows-1252 cannot read at all.


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / NAME
    for name in ("src", "levels", "sprites", "tools"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


def install(clone, kind):
    """Builds as pip and uv do, and unpacks the result."""
    code = f"import hatchling.build; hatchling.build.build_{kind}('dist')"
    subprocess.run([sys.executable, "-c", code], cwd=clone, check=True)
    with zipfile.ZipFile(next(clone.glob("dist/*.whl"))) as wheel:
        wheel.extractall(clone / "site")
    return clone / "site"


@pytest.mark.parametrize("kind", ["editable", "wheel"])
def test_an_install_runs_with_its_bots_and_jobs(clone, kind):
    pytest.importorskip("hatchling")
    pytest.importorskip("editables")
    site = install(clone, kind)
    assert kind == "editable" or (site / "boardgames" / "py.typed").exists()
    assert all(path.read_bytes().isascii() for path in site.glob("*.pth"))
    level = clone / "data" / "levels" / "wiz-duels" / "grün.json"
    level.parent.mkdir(parents=True)
    level.write_text('{"game": "wiz-duels"}', "utf-8")
    code = f"""
import site, sys
site.addsitedir({str(site)!a})
sys.path.append({sysconfig.get_path("platlib")!a})
import boardgames.cli, boardgames.engine.worker, boardgames.storage.folders as folders, time
assert {NAME!a} in boardgames.__file__ and (folders.SPRITES / "ui" / "logo.svg").exists()
job = boardgames.engine.worker.Worker(sys.stderr.write).submit(folders.data_folder)
while not job.done:
    time.sleep(0.05)
assert job.result() == folders.data_folder()
sys.exit(boardgames.cli.main({"simulate wiz-duels/grün --players easy,easy --games 4 --jobs 2 --json"!a}.split()))
"""
    environment = os.environ | {"BOARDGAMES_HOME": str(clone / "data"), "PYTHONPATH": ""}
    result = subprocess.run([sys.executable, "-S", "-c", code], env=environment, capture_output=True, timeout=120)
    assert (result.returncode, result.stderr) == (0, b"")
    assert json.loads(result.stdout)["games"] == 4
