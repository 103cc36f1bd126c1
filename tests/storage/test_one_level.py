"""A level and its pictures, as the bytes that go to another machine."""

import io
import random
import zipfile

import pytest
from PIL import Image

from boardgames.engine.errors import BadContent
from boardgames.games import CATALOG
from boardgames.storage.levels.picture_reading import read_picture
from boardgames.storage.levels.small_pictures import MOST_FOR_ONE, _as_svg
from boardgames.storage.packs.one_level import open_level, pack_level
from tests.support.packs import png, wasps, zipped


def test_a_level_arrives_with_its_picture(tmp_path):
    (tmp_path / "Art").mkdir()
    (tmp_path / "Art/Wasp.png").write_bytes(png("red"))
    level = CATALOG.read_level(wasps("art\\wasp.png"))
    arrived, folder = open_level(pack_level(level, tmp_path), CATALOG)
    assert arrived == level and (folder / "art/wasp.png").read_bytes() == png("red")
    assert open_level(pack_level(level, None), CATALOG)[0] == level


@pytest.mark.parametrize("name", ["wasp.png", "wasp.svg"])
def test_a_large_picture_goes_small_and_looks_the_same(tmp_path, name):
    image, buffer = Image.frombytes("RGB", (400, 300), random.Random(0).randbytes(360_000)), io.BytesIO()
    image.paste("red", (0, 0, 100, 100))
    image.save(buffer, "PNG" if name == "wasp.png" else "WEBP", lossless=True, method=0)
    (tmp_path / name).write_bytes(buffer.getvalue() if name == "wasp.png" else _as_svg(buffer.getvalue(), 400, 300))
    content = pack_level(CATALOG.read_level(wasps(name)), tmp_path)
    assert zipfile.ZipFile(io.BytesIO(content)).getinfo(name).file_size <= MOST_FOR_ONE
    shown = read_picture(open_level(content, CATALOG)[1] / name).image
    assert shown.getpixel((20, 20)) == pytest.approx((255, 0, 0, 255), abs=8)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"hello", "not a pack"),
        (zipped({"../level.json": wasps()}), "leads outside"),
        (zipped({"level.json": wasps(), "bot.py": b""}), "neither JSON nor a picture"),
        (zipped({"other.json": wasps()}), "^level.json: there is no such file"),
        (zipped({"level.json": {"game": "laser-chess", "bord": []}}), "unknown key"),
    ],
    ids=range(5),
)
def test_bad_bytes_are_refused(content, words):
    with pytest.raises(BadContent, match=words):
        open_level(content, CATALOG)
