"""The steps of the build."""

import argparse
import io
import shutil
import subprocess
import sys
from pathlib import Path

from tools import download
from tools.download.check import check
from tools.download.contents import FOLDER, LOGO, NAME, ROOT, WORK

ARCHIVE = FOLDER.with_name(NAME + (".zip" if sys.platform == "win32" else ".tar.gz"))  # tar keeps modes and links.
README = """\
Boardgames: five tabletop games in one window.

{start}

Keep this folder together; it runs from anywhere. Your saves and levels are kept outside it, so to upgrade, replace it.
For the commands, run `{command} --help` in a terminal.

The licences of the program, and of all that it carries, are in the licences folder.
"""
STARTS = {
    "linux": ("Run boardgames. boardgames.png is its icon, for a launcher.", "./boardgames"),
    "win32": (
        "Unpack the whole zip, then open boardgames.exe.\n"
        "It is not signed, so Windows may ask first: choose More info, then Run anyway.",
        r".\boardgames",
    ),
    "darwin": (
        "Open Boardgames.app.\n"
        "It is not signed, so macOS refuses at first: allow it in System Settings, under Privacy & Security.",
        "Boardgames.app/Contents/MacOS/boardgames",
    ),
}


def draw_icons():
    import resvg_py
    from PIL import Image

    logo = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(LOGO.read_text("utf-8"), width=1024, height=1024))))
    logo.resize((256, 256), Image.Resampling.LANCZOS).save(WORK / "boardgames.png")
    logo.save(WORK / "boardgames.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 128, 256)])
    logo.crop((-124, -124, 1148, 1148)).save(WORK / "boardgames.icns")  # Icons on macOS have a margin.


def freeze():
    options = ["--noconfirm", "--log-level", "WARN", "--workpath", WORK, "--distpath", WORK / "frozen"]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, Path(__file__).with_name("boardgames.spec")]):
        sys.exit("The build failed; the reason is above.")


def assemble():
    if FOLDER.exists():
        shutil.rmtree(FOLDER)
    FOLDER.parent.mkdir(exist_ok=True)
    if sys.platform == "darwin":
        FOLDER.mkdir()
        shutil.move(WORK / "frozen" / "Boardgames.app", FOLDER)
    else:
        shutil.move(WORK / "frozen" / "boardgames", FOLDER)
    if sys.platform == "win32":
        # A terminal takes `boardgames` to mean the .com, and a double click opens the .exe, which has no console.
        (FOLDER / "console.exe").rename(FOLDER / "boardgames.com")
    if sys.platform == "linux":
        shutil.copy(WORK / "boardgames.png", FOLDER)
        # Python's own may hold 30 MB of debugging symbols. Stripping a wheel's libraries can break them.
        own = [*FOLDER.glob("_internal/libpython*"), *FOLDER.glob("_internal/**/lib-dynload/*.so")]
        subprocess.check_call(["strip", "--strip-unneeded", *own])
    shutil.move(WORK / "licences", FOLDER)
    start, command = STARTS[sys.platform]
    (FOLDER / "README.txt").write_text(README.format(start=start, command=command), "utf-8")


def main():
    parser = argparse.ArgumentParser("tools/dev.py app", description=download.__doc__.partition("\n")[0])
    parser.add_argument("--check", action="store_true", help="only check the archive that is in dist/")
    if not parser.parse_args().check:
        print(f"Building {NAME} ...", flush=True)
        shutil.rmtree(WORK, ignore_errors=True)
        WORK.mkdir(parents=True)
        draw_icons()
        freeze()
        assemble()
        shutil.make_archive(FOLDER, "zip" if ARCHIVE.suffix == ".zip" else "gztar", FOLDER.parent, NAME)
    elif not ARCHIVE.exists():
        sys.exit(f"There is no {ARCHIVE} to check; leave out --check to build it.")
    check(ARCHIVE)
    unpacked = sum(path.lstat().st_size for path in FOLDER.rglob("*") if path.is_file())
    print(f"{ARCHIVE.relative_to(ROOT)}: {ARCHIVE.stat().st_size / 1e6:.0f} MB, and {unpacked / 1e6:.0f} MB unpacked")


if __name__ == "__main__":
    main()
