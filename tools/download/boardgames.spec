# PyInstaller's recipe. `python tools/dev.py app` draws the icons first, and then runs it.
import sys

from boardgames import __version__
from tools.download import contents, licences
from tools.download.contents import ROOT, WORK

found = Analysis(
    [str(ROOT / "src" / "boardgames" / "frozen.py")],
    pathex=[str(ROOT / "src")],
    hiddenimports=contents.modules(),
    excludes=contents.LEFT_OUT,
    datas=contents.data_files(),
)
binaries, datas = contents.wanted(found.binaries), contents.wanted(found.datas)
licences.gather([*found.pure, *found.scripts, *binaries, *datas], WORK / "licences")
code = PYZ(found.pure)
# A frozen program ignores PYTHONHASHSEED, which `start_module` sets so that a player's bot repeats its games.
options = [("hash_seed=0", None, "OPTION")]


def program(name, console):
    icon = str(WORK / "boardgames.ico") if sys.platform == "win32" else None
    return EXE(code, found.scripts, options, name=name, console=console, icon=icon, exclude_binaries=True, upx=False)


programs = [program("boardgames", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("console", console=True))
folder = COLLECT(*programs, binaries, datas, name="boardgames", upx=False)
if sys.platform == "darwin":
    about = {
        "NSHighResolutionCapable": True,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "NSLocalNetworkUsageDescription": "To host a game for friends, or to join theirs.",
    }
    icon = str(WORK / "boardgames.icns")
    BUNDLE(folder, name="Boardgames.app", icon=icon, version=__version__, info_plist=about)
