"""Gathers the licences of what is really bundled. A package or a library with no known licence stops the build.

notices/ has the texts that the wheels and Python leave out, from the projects' sources or from Debian's packages.
"""

import csv
import json
import os
import platform
import re
import shutil
import sys
import sysconfig
from collections import defaultdict
from importlib import metadata
from pathlib import Path

from tools.download.contents import ROOT

NOTICES = Path(__file__).with_name("notices")
LIBRARIES = {
    "ALSA": "asound",
    "Brotli": "brotli(common|dec)",
    "bzip2": "bz2",
    "FLAC": "flac",
    "FluidSynth": "fluidsynth",
    "FreeType": "freetype",
    "HarfBuzz": "harfbuzz",
    "libjpeg": "jpeg",
    "libpng": "png",
    "libsndfile": "sndfile",
    "libtiff": "tiff",
    "libwebp": "webp(demux|mux)?|sharpyuv",
    "libxmp": "xmp",
    "Microsoft": "vcruntime|msvcp",
    "mpg123": "mpg123",
    "Ogg-Vorbis": "ogg|vorbis(enc|file)?",
    "OpenSSL": "ssl|crypto",
    "Opus": "opus(file)?",
    "PortMidi": "portmidi",
    "Python-parts": "python|ffi|expat|mpdec",
    "SDL": "sdl2",
    "SQLite": "sqlite",
    "WavPack": "wavpack",
    "xz": "lzma",
    "zlib": "z|zlib",
    "zstd": "zstd",
}
"""Each notice, and a pattern for how its libraries' file names begin."""
COMPILED_IN = {
    "Python": ["Python-parts", "bzip2", "xz", "zlib", "SQLite"],
    "pygame-ce": ["pygame-ce", "HarfBuzz"],
    "pymunk": ["Munk2D"],
    "resvg-py": ["Rust-crates"],
    "font-fredoka-one": ["Fredoka-One"],
}
"""The notices that a package needs though no file shows it."""
_WITH_THEIR_LIBRARIES = ("numpy", "pillow")
"""Their own licence files cover the libraries in their wheels."""
_NO_TEXT_OF_USE = ("pygame-ce", "font-fredoka-one")
"""One has none outside its manual. The other's names the authors of a different font."""
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|ofl)[^/]*(?<!\.py)(?<!\.pyc)$", re.IGNORECASE)
_INTRODUCTION = """\
Boardgames is under the licence in boardgames.txt. It carries the following under their own.
The libraries under the LGPL are separate files that you may replace; the notices say where their source is.
This software is based in part on the work of the Independent JPEG Group.

"""


def gather(entries, folder):
    """`entries` are PyInstaller's (name, source, kind)."""
    owners = _owners()
    packages, notices = {}, defaultdict(set)
    for name, source, kind in entries:
        if kind == "SYMLINK" or source in (None, "-"):  # A link to another entry, or a package with no file.
            continue
        path = Path(source).resolve()
        package = owners.get(os.path.normcase(path))
        if package and _name_of(package) != "boardgames":
            packages[_name_of(package)] = package
        elif not package and "site-packages" in path.parts:
            sys.exit(f"No package owns {path}, so its licence is unknown.")
        if kind == "BINARY" and (notice := notice_for(Path(name).name, _name_of(package) if package else "")):
            notices[notice].add(Path(name).name)

    folder.mkdir()
    shutil.copy(ROOT / "LICENSE", folder / "boardgames.txt")
    shutil.copy(_pythons_licence(), folder / "Python.txt")
    lines = [f"Python {platform.python_version()}: Python.txt"]
    for name, package in sorted(packages.items()):
        if name not in _NO_TEXT_OF_USE:
            (folder / f"{name}.txt").write_text(_text_of(package), "utf-8")
        files = [name] * (name not in _NO_TEXT_OF_USE) + COMPILED_IN.get(name, [])
        lines.append(f"{name} {package.version}: {', '.join(f'{file}.txt' for file in files)}")
    lines += ["", *(f"{', '.join(sorted(files))}: {notice}.txt" for notice, files in sorted(notices.items()))]
    hidden = [notice for name in ("Python", *packages) for notice in COMPILED_IN.get(name, [])]
    for notice in {*notices, *hidden, "LGPL-2.1", "Apache-2.0"}:
        shutil.copy(NOTICES / f"{notice}.txt", folder)
    (folder / "README.txt").write_text(_INTRODUCTION + "\n".join(lines) + "\n", "utf-8")


def notice_for(library, package):
    """None if the package's own licence covers it."""
    for notice, pattern in LIBRARIES.items():
        if re.match(f"(lib)?({pattern})(?![a-z])", library, re.IGNORECASE):
            return notice
    if package not in _WITH_THEIR_LIBRARIES and not re.search(r"\.(pyd|(abi3|cpython-[\w-]+)\.so)$", library):
        sys.exit(f"The licence of {library} is unknown. Add it to {NOTICES} and to LIBRARIES, or leave it out.")
    return None


def _owners():
    """The package that installed each file."""
    owners = {}
    for package in metadata.distributions():
        top = Path(package.locate_file("")).resolve()
        for file, *_ in csv.reader((package.read_text("RECORD") or "").splitlines()):
            owners[os.path.normcase(f"{top}/{file}")] = package
    return owners


def _name_of(package):
    return package.name.lower().replace("_", "-")


def _pythons_licence():
    base = Path(sys.base_prefix)
    places = [Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), base / "LICENSE_PYTHON.txt", base / "LICENSE.txt"]
    return next(filter(Path.exists, places), None) or sys.exit(f"This Python has no licence file at {places[0]}.")


def _text_of(package):
    files = [file for file in package.files if _LICENCE_FILE.match(file.name)]
    if not files:
        sys.exit(f"{package.name} comes with no licence file. Add its text to {NOTICES} and to COMPILED_IN.")
    parts = [f"==== {file} ====\n\n{file.locate().read_text('utf-8', 'replace')}" for file in files]
    for file in package.files:
        if file.name.endswith(".cyclonedx.json"):  # The crates in a library that is written in Rust.
            crates = [one for one in json.loads(file.read_text("utf-8"))["components"] if one["scope"] != "excluded"]
            parts.append("==== Compiled in ====\n\n" + "\n".join(map(_credit, crates)))
    return "\n\n".join(parts) + "\n"


def _credit(crate):
    terms = " AND ".join(licence["expression"] for licence in crate["licenses"])
    authors = crate.get("author") or "its authors"
    return f"{crate['name']} {crate['version']} ({terms}), by {authors}: https://crates.io/crates/{crate['name']}"
