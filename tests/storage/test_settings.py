"""Settings from before there was music, and since."""

import json
import shutil
from pathlib import Path

import pytest

from boardgames.games import CATALOG
from boardgames.storage.files import encode
from boardgames.storage.store import Store


@pytest.mark.parametrize(("volume", "music_volume"), [(0, 0), (5, 0), (35, 20), (70, 40), (100, 40)])
def test_music_is_turned_down_as_far_as_the_one_old_volume_was(home, volume, music_volume):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "volume": volume}))
    store = Store(CATALOG, home)
    assert store.settings.music_volume == music_volume
    store.change_settings(volume=50)
    store.writer.flush()
    assert Store(CATALOG, home).settings.music_volume == music_volume


def test_format_2_opens_whole(home):
    home.mkdir()
    path = shutil.copy(Path(__file__).parents[1] / "fixtures/settings/format-2.json", home / "settings.json")
    stored = json.loads(path.read_text("utf-8"))
    opened = json.loads(encode(Store(CATALOG, home).settings))
    assert all(opened[key] == stored[key] for key in stored.keys() - {"format"})
