"""Runs the tests, or the program, on Windows Python under Wine. For Linux on x86-64.

    python tools/dev.py wine                       the storage, command and fault tests
    python tools/dev.py wine ARGUMENTS             arguments go to pytest; name any tests to run those instead
    python tools/dev.py wine play [ARGUMENTS]      the program; arguments go to `boardgames`
    python tools/dev.py wine app [--check]         builds and checks the download for Windows
    python tools/dev.py wine python [ARGUMENTS]    that Python itself

The first run downloads Python and the dependencies into .wine, or into the folder that BOARDGAMES_WINE names.
"""

import os
import shutil
import subprocess
import sys
import threading
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = Path(os.environ.get("BOARDGAMES_WINE") or ROOT / ".wine").resolve()
PYTHON = FOLDER / "python" / "python.exe"
SYSTEM = FOLDER / "prefix" / "drive_c" / "windows" / "system32"
VERSION = "3.11"
TESTS = "tests/storage tests/cli tests/net tests/engine/test_worker.py tests/test_old_files.py tests/test_faults.py"
# Wine's desktop starts first. Started by a test's child, it would hold that child's pipes open for ever.
DESKTOP = "import ctypes; ctypes.windll.user32.GetDesktopWindow()"
PYTEST = f"{DESKTOP}; import sys, pytest; sys.exit(pytest.main())"
# pip judges "only on Windows" by the system that it runs on, so it would miss pytest's colorama.
TEST_PACKAGES = ["pytest", "pytest-xdist", "colorama", "hypothesis", "jsonschema", "hatchling", "editables"]
APP_PACKAGES = ["pefile", "pywin32-ctypes"]  # And PyInstaller's.
WHERE_TO_GET = {
    "wine": "On Debian or Ubuntu: apt-get install wine wine64",
    "ld": "Install binutils, or a newer Wine.",
    "micromamba": "It fetches Python for Windows; see https://mamba.readthedocs.io",
}


def need(program):
    if not shutil.which(program):
        sys.exit(f"This needs {program}, which is not on the PATH. {WHERE_TO_GET[program]}")


def windows_path(path):
    return "Z:" + str(Path(path).resolve()).replace("/", "\\")


def environment():
    changed = os.environ | {
        "WINEPREFIX": str(FOLDER / "prefix"),
        "WINEDEBUG": "-all",
        # No offers to install .NET or a browser, no menu entries, no crash dialog; and Microsoft's own C library.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
        "LC_ALL": "C.UTF-8",  # How Wine reads file names. Python still sees Windows-1252.
        "PYTHONPATH": windows_path(ROOT / "src"),
        "WINEPATH": windows_path(PYTHON.parent / "Library" / "bin"),  # Where PyInstaller finds this Python's libraries.
    }
    if home := os.environ.get("BOARDGAMES_HOME"):
        changed["BOARDGAMES_HOME"] = windows_path(Path(home).expanduser())
    return changed


def step(purpose, *command, env=None):
    print(f"{purpose} ...", file=sys.stderr)
    if subprocess.call([str(part) for part in command], env=env):
        sys.exit(f"{purpose} failed; {Path(command[0]).name}'s message is above.")


def project():
    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def install(packages):
    command = f"-m pip install --quiet --upgrade --platform win_amd64 --python-version {VERSION} --only-binary :all:"
    target = PYTHON.parent / "Lib" / "site-packages"
    step("Installing the dependencies", sys.executable, *command.split(), "--target", target, *packages)


def set_up():
    """Does nothing unless the dependencies have changed since the last time."""
    need("wine")
    packages = project()["dependencies"] + TEST_PACKAGES
    stamp, wanted = FOLDER / "installed", "\n".join(packages)
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    if not PYTHON.exists():
        need("micromamba")
        create = f"create --quiet --yes --platform win-64 --override-channels -c conda-forge python={VERSION} pip"
        step(f"Fetching Python into {FOLDER}", "micromamba", *create.split(), "--prefix", PYTHON.parent)
    install(packages)
    step("Setting up Wine", "wine", "winecfg", "-v", "win10", env=environment())
    if not (SYSTEM / "bcryptprimitives.dll").exists():
        supply_random_numbers()
    stamp.write_text(wanted, "utf-8")


def set_up_for_the_app():
    packages = project()["optional-dependencies"]["app"] + APP_PACKAGES
    stamp, wanted = FOLDER / "installed-app", "\n".join(packages)
    if not (stamp.exists() and stamp.read_text("utf-8") == wanted):
        install(packages)
        # The download leaves out what Windows has, so this Wine must have it too.
        for library in filter(Path.exists, map(PYTHON.with_name, ["ucrtbase.dll", "bcryptprimitives.dll"])):
            (SYSTEM / library.name).unlink(missing_ok=True)  # A running program keeps the old one.
            shutil.copy(library, SYSTEM)
        stamp.write_text(wanted, "utf-8")


def supply_random_numbers():
    """Libraries written in Rust, such as resvg, need a function that Wine 8 has only under its older name."""
    need("ld")
    exports = PYTHON.with_name("bcryptprimitives.def")
    exports.write_text("LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n", "ascii")
    link = "ld -m i386pep --shared --entry 0 -o"
    step("Adding what this Wine lacks", *link.split(), exports.with_suffix(".dll"), exports)


def python(*arguments, folder=None):
    """Through pipes, since Python cannot start under Wine with a Linux file for a standard stream."""

    def copy(source, target):
        while chunk := source.read1():
            target.write(chunk)
            target.flush()

    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    child = subprocess.Popen(["wine", PYTHON, *arguments], cwd=folder, env=environment(), **pipes)
    # Wine's own services inherit standard error and may outlive the program, so nothing waits long for its end.
    problems = threading.Thread(target=copy, args=(child.stderr, sys.stderr.buffer), daemon=True)
    problems.start()
    copy(child.stdout, sys.stdout.buffer)
    problems.join(0.5)
    return child.wait()


def main(*arguments):
    if arguments[:1] in (("-h",), ("--help",)):
        print(__doc__)
        return 0
    set_up()
    if arguments[:1] == ("play",):
        return python("-m", "boardgames", *arguments[1:])
    if arguments[:1] == ("app",):
        set_up_for_the_app()
        return python("-c", f"{DESKTOP}; from tools.download.__main__ import main; main()", *arguments[1:], folder=ROOT)
    if arguments[:1] == ("python",):
        return python(*arguments[1:])
    return python("-c", PYTEST, "-o", f"testpaths={TESTS}", *arguments, folder=ROOT)


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
