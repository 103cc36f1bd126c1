"""What goes into the download."""

import platform
import re
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from boardgames import __version__

ROOT = Path(__file__).resolve().parents[2]
LOGO = ROOT / "sprites" / "ui" / "logo.svg"
SYSTEM = {"linux": "linux", "win32": "windows", "darwin": "macos"}[sys.platform]
NAME = f"boardgames-{__version__}-{SYSTEM}-{platform.machine().lower().replace('amd64', 'x86_64')}"
FOLDER = ROOT / "dist" / NAME
WORK = ROOT / "build" / NAME

FONTS = ("font_source_sans_pro", "font_fredoka_one")
LEFT_OUT = [
    # Other windows and terminals. readline and the dbm libraries are under the GPL.
    *["tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "curses", "_curses", "_curses_panel", "readline"],
    *["_dbm", "_gdbm", "dbm.gnu", "dbm.ndbm", "nis", "crypt", "_crypt", "_uuid", "antigravity", "this", "_pyrepl"],
    # For building, installing and testing.
    *["distutils", "ensurepip", "venv", "lib2to3", "pydoc_data", "msilib", "_msi", "test", "setuptools"],
    *["pkg_resources", "_distutils_hack", "cffi", "pycparser", "pytest", "attr", "attrs", "mypy", "numpy.f2py"],
    # 10 MB for what no level's picture can use.
    *["PIL._avif", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk"],
]
_UNWANTED_FILES = re.compile(
    # Every system has its own of these, and on Linux an older one would break the graphics driver.
    r"libstdc\+\+\.so.*|libgcc_s\.so.*|ucrtbase\.dll|api-ms-win-.*|bcryptprimitives\.dll"
    r"|freesansbold\.ttf",  # pygame's default font.
    re.IGNORECASE,
)


def modules():
    """Whole packages, since games load by name, and nobody knows what a bot or a plug-in will import."""
    library = Path(sysconfig.get_path("stdlib"))
    standard = [name for name in sys.stdlib_module_names if not _is_left_out(name) and find_spec(name)]
    inner = [module for name in standard for module in _modules_in(library / name)]
    names = [*standard, *inner, *_modules_in(ROOT / "src" / "boardgames"), *FONTS, "_cffi_backend", "pygame.gfxdraw"]
    return sorted({name for name in names if not _is_left_out(name)})


def _modules_in(package):
    paths = (path.relative_to(package.parent).with_suffix("") for path in package.rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    return [name for name in names if not {"test", "tests", "__main__"} & set(name.split("."))]


def _is_left_out(module):
    return any(f"{module}.".startswith(f"{name}.") for name in LEFT_OUT)


def data_files():
    """Pairs of a file and its folder in the download, laid out as in a wheel."""
    places = {ROOT / "src" / "boardgames": "boardgames"}
    places |= {ROOT / name: f"boardgames/_data/{name}" for name in ("levels", "sprites")}
    files = [
        (path, Path(target, path.parent.relative_to(source)))
        for source, target in places.items()
        for path in source.rglob("*")
        if path.is_file() and path.suffix not in (".py", ".pyc", ".bak") and not path.name.startswith(".")
    ]
    for font in FONTS:
        folder = Path(find_spec(font).origin).with_name("files")
        files += [(path, Path(font, "files")) for path in folder.iterdir() if path.suffix != ".otf"]
    return sorted((str(path), str(folder)) for path, folder in files)


def wanted(entries):
    """Of PyInstaller's (name, source, kind). On Windows it would put pygame's libraries beside pygame, and on top."""
    kept = {}
    for name, source, kind in entries:
        if kind == "BINARY" and Path(source).parent.name == "pygame":
            name = str(Path("pygame", Path(source).name))
        if not _UNWANTED_FILES.fullmatch(Path(name).name):
            kept[name] = (name, source, kind)
    return list(kept.values())
