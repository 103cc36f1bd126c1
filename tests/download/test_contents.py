"""What the build chooses to bundle, and the licences that it gathers for that."""

from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import pytest

from tools.download import contents, licences


def test_modules_that_are_loaded_by_name_are_bundled_and_so_is_the_standard_library():
    modules = set(contents.modules())
    assert {"boardgames.games.crownfall.rules", "boardgames.engine.own_bots.process", "heapq", "xml.sax"} <= modules
    assert not {"tkinter", "tkinter.ttk", "readline", "dbm.gnu", "unittest.test", "boardgames.__main__"} & modules


def test_the_data_is_where_a_wheel_has_it():
    files = {Path(folder, Path(file).name).as_posix() for file, folder in contents.data_files()}
    assert {"boardgames/_data/sprites/ui/logo.svg", "font_fredoka_one/files/FredokaOne-Regular.ttf"} <= files
    assert "boardgames/_data/levels/schema/crownfall.schema.json" in files
    assert "font_source_sans_pro/files/LICENSE.txt" in files  # The credits show it.


def test_each_library_in_pygames_wheel_has_a_notice():
    names = [file.name for file in metadata.files("pygame-ce") if {".so", ".dll", ".dylib"} & set(file.suffixes)]
    notices = {licences.notice_for(name, "pygame-ce") for name in names} - {None}
    assert {"SDL", "FreeType"} <= notices
    assert all((licences.NOTICES / f"{notice}.txt").is_file() for notice in licences.LIBRARIES)


def test_a_library_with_no_known_licence_stops_the_build():
    with pytest.raises(SystemExit, match=r"libreadline\.so\.8 is unknown"):
        licences.notice_for("libreadline.so.8", "")


def test_the_licences_are_those_of_what_is_bundled(tmp_path):
    entries = [(name, find_spec(name).origin, "PYMODULE") for name in ("font_fredoka_one", "resvg_py", "pymunk")]
    licences.gather([*entries, ("libssl.so.3", "/lib/libssl.so.3", "BINARY")], tmp_path / "licences")
    texts = {path.stem: path.read_text("utf-8") for path in (tmp_path / "licences").iterdir()}
    assert {"boardgames", "Python", "pymunk", "Munk2D", "OpenSSL"} <= texts.keys()
    assert not {"numpy", "SDL"} & texts.keys()
    assert "libssl.so.3: OpenSSL.txt" in texts["README"] and "tiny-skia" in texts["resvg-py"]
    assert "Milena B Brandao" in texts["Fredoka-One"] and not any("Press Start" in text for text in texts.values())
