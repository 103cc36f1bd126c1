"""Runs the project from a fresh clone, with nothing installed but Python.

    python tools/dev.py play [ARGUMENTS]    the program; arguments go to `boardgames`
    python tools/dev.py test [ARGUMENTS]    the tests; arguments go to pytest
    python tools/dev.py conform FOLDER [ARGUMENTS]    the conformance suite, on the plug-in in that folder
    python tools/dev.py lint                ruff, mypy and the import rules
    python tools/dev.py app [--check]       builds and checks the download, in dist/; see tools/download
    python tools/dev.py wine [ARGUMENTS]    tests on Windows Python, under Wine; see tools/wine.py
    python tools/dev.py bench|gallery|monkey|kills|drops|two_windows [ARGUMENTS]    the script of that name in tools/

The first run makes .venv and installs what the command needs.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
TOOLS = ("bench", "gallery", "monkey", "kills", "drops", "two_windows")
COMMANDS = ("play", "test", "conform", "lint", "app", "wine", *TOOLS)
EXTRAS = {"test": "dev", "conform": "dev", "lint": "dev", "app": "app", "bench": "bench"}


def run(*command, folder=None, environment=None):
    return subprocess.call([str(part) for part in command], cwd=folder, env=environment)


def install(extra):
    """Does nothing unless pyproject.toml has changed, or the clone has moved, since the last time."""
    stamp = VENV / f"installed-{extra or 'base'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV} ...", file=sys.stderr)
    # An environment made by uv has no pip; making it again in place adds one.
    has_pip = PYTHON.exists() and any(SCRIPTS.glob("pip*"))
    if not has_pip and run(sys.executable, "-m", "venv", VENV):
        sys.exit("Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    target = f".[{extra}]" if extra else "."
    if run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target, folder=ROOT):
        sys.exit("Could not install the dependencies; pip's message is above.")
    stamp.write_text(wanted)


def lint():
    checks = [
        (PYTHON, "-m", "ruff", "check", "."),
        (PYTHON, "-m", "ruff", "format", "--check", "."),
        (PYTHON, "-m", "mypy"),
        (SCRIPTS / "lint-imports",),
    ]
    return max(run(*check, folder=ROOT) for check in checks)


def conform(package="", *arguments):
    """The plug-in is installed for this run only, so that neither `play` nor `test` ever sees it."""
    if not (package and Path(package, "pyproject.toml").is_file()):
        sys.exit("conform needs the folder that holds a plug-in's pyproject.toml, such as examples/breakthrough.")
    with tempfile.TemporaryDirectory() as target:
        options = ("--quiet", "--disable-pip-version-check", "--no-deps", "--target", target)
        if run(PYTHON, "-m", "pip", "install", *options, Path(package).resolve()):
            sys.exit("Could not install the plug-in; pip's message is above.")
        suite = sorted(ROOT.glob("tests/games/test_conformance*.py"))
        environment = os.environ | {"PYTHONPATH": target, "BOARDGAMES_TEST_PLUG_INS": "1"}
        return run(PYTHON, "-m", "pytest", *suite, *arguments, folder=ROOT, environment=environment)


def main(command="", *arguments):
    if command not in COMMANDS:
        print(__doc__, file=sys.stderr)
        return 0 if command in ("-h", "--help") else 2
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may run this file)
        sys.exit(f"boardgames needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if command == "wine":  # It has an environment of its own.
        return run(sys.executable, ROOT / "tools" / "wine.py", *arguments)
    install(EXTRAS.get(command, ""))
    if command == "play":
        return run(PYTHON, "-m", "boardgames", *arguments)
    if command == "test":
        # Hundreds of tests start the program, and where Python may keep no bytecode each would compile it afresh.
        run(PYTHON, "-m", "compileall", "-q", "src", "tests/support", folder=ROOT)
        return run(PYTHON, "-m", "pytest", *(arguments or ("-n", "auto", "--dist", "loadfile")), folder=ROOT)
    if command == "conform":
        return conform(*arguments)
    if command == "lint":
        return lint()
    if command == "app":
        return run(PYTHON, "-m", "tools.download", *arguments, folder=ROOT)
    return run(PYTHON, ROOT / "tools" / f"{command}.py", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
