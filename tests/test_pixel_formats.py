"""Every screen looks the same in a window with an alpha channel, as macOS gives, as in one without."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from tests.support.xvfb import virtual_display, with_alpha

ROOT = Path(__file__).parent.parent
GALLERY = [sys.executable, ROOT / "tools" / "gallery.py", "--size", "960x540"]
ROUNDING = 2
"""Of 255. SDL and pygame each have a blitter for one of the formats, and they round differently."""
OVER_SOCKETS = ("friends", "friends_cup")
"""No two runs of these catch quite the same moment, so they are checked only for holes."""
SLOW = (*OVER_SOCKETS, "crownfall_run", "high_ground_campaign", "laser_lighthouse", "puzzles", "review", "wiz_tower")
"""They play whole games to reach their screens, and are compared only if BOARDGAMES_EVERY_PICTURE is set."""
SHOTS = sorted(path.stem for path in (ROOT / "tools" / "shots").glob("*.py"))


def test_surfaces_are_made_in_one_place():
    making = re.compile(
        r"\bSurface\(|\.convert\((\)|.*surface)|(\bsurface(\.subsurface\(.*\))?|get_surface\(\))\.copy\("
    )
    found = [
        f"{path.name}: {line.strip()}"
        for path in (ROOT / "src").rglob("*.py")
        for line in path.read_text("utf-8").splitlines()
        if making.search(line) and path.name != "surfaces.py"
    ]
    assert not found, "use boardgames.ui.surfaces"


@pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdpyinfo")) and not os.environ.get("CI"),
    reason="needs Xvfb and xdpyinfo",
)
@pytest.mark.parametrize(
    "shots", [name for name in SHOTS if name not in SLOW or os.environ.get("BOARDGAMES_EVERY_PICTURE")]
)
def test_the_gallery_is_the_same_on_both_formats(shots, tmp_path):
    plain, argb = tmp_path / "plain", tmp_path / "argb"
    with virtual_display() as display, subprocess.Popen([*GALLERY, shots, "--out", plain]) as other:
        subprocess.run([*GALLERY, shots, "--out", argb, "--window"], env=with_alpha(display), check=True)
    names = sorted(path.name for path in plain.iterdir())
    assert other.returncode == 0 and names and names == sorted(path.name for path in argb.iterdir())

    differences = {}
    for name in names:
        with Image.open(plain / name) as wanted, Image.open(argb / name) as seen:
            assert (wanted.mode, seen.mode) == ("RGB", "RGBA"), "only the second window should have an alpha mask"
            bands = ImageChops.difference(wanted.convert("RGBA"), seen).getextrema()
        differences[name] = max(most for _, most in (bands[3:] if shots in OVER_SOCKETS else bands))
    assert {name: most for name, most in differences.items() if most > ROUNDING} == {}
