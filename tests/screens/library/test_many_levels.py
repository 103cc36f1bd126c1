"""However many levels there are, a screen reads only those that it shows, and a few to a frame."""

import pytest

from boardgames.games import CATALOG
from boardgames.screens.campaign.editor.level_picker import LevelPicker
from boardgames.screens.library.levels_page import LevelsPage
from boardgames.screens.packs.export_page import ExportPage
from boardgames.storage.levels import library
from boardgames.storage.levels.library import Library
from tests.support.packs import write

GAME, COUNT = CATALOG["wiz-duels"], 150


@pytest.fixture
def opened(driver, monkeypatch):
    """The names of the player's files that have been opened, for any reason."""
    files = {f"{n:03}.json": {"game": GAME.id, "name": f"Duel {n}"} for n in range(COUNT)}
    write(driver.folder / "levels" / GAME.id, files)
    names = set()

    def read_json(path, megabytes=1, read_json=library.read_json):
        names.update([path.stem] * (path.name in files))
        return read_json(path, megabytes)

    monkeypatch.setattr(library, "read_json", read_json)
    return names


def reads_per_frame(driver, monkeypatch, until):
    counts = []

    def read(self, path, read=Library.read):
        counts[-1] += 1
        return read(self, path)

    with monkeypatch.context() as patch:
        patch.setattr(Library, "read", read)
        while not counts or not until():
            counts.append(0)
            driver.tick()
    return counts


@pytest.mark.parametrize("page", [lambda: LevelsPage(GAME), lambda: LevelPicker(GAME, print)])
def test_a_list_fills_in_what_comes_into_view(driver, opened, monkeypatch, page):
    driver.app.change_settings(reduced_motion=True)
    scene = driver.open(page())
    assert len(opened) < COUNT * 2 // 3 and "Duel 149" not in driver.labels()
    scene.controls.scrollers[0].scroll_by(1000)
    driver.app.redraw()
    driver.wait(2 / 30)
    counts = reads_per_frame(driver, monkeypatch, lambda: not scene.busy)
    assert max(counts) == 2 and 4 <= sum(counts) <= 24
    driver.click("Duel 149")
    assert scene not in driver.app.stack or scene.chosen.level.name == "Duel 149"


def test_the_level_played_last_is_in_view_however_far_down_it_is(driver, opened):
    driver.open(LevelsPage(GAME))
    write(driver.folder / "levels" / GAME.id, {"140.json": {"game": GAME.id, "name": "Far down"}})
    driver.wait(0.9, step=0.3)
    driver.click("Play")
    driver.app.navigator.home()
    driver.open(LevelsPage(GAME))
    tile = driver.control("Far down")
    assert tile.scroller.rect.contains(tile.rect)


def test_a_cup_can_be_set_up_while_the_player_s_levels_are_read(driver, opened, monkeypatch):
    driver.app.navigator.cup()
    page = driver.scene
    assert page.fixtures and not opened
    page._set_count(2)
    assert max(reads_per_frame(driver, monkeypatch, lambda: not page.busy)) == 3
    assert "Duel 149" in [fixture.title for shelf in page.shelves for fixture in shelf.fixtures]


def test_exporting_reads_only_the_names_in_view(driver, opened):
    driver.open(ExportPage())
    assert "Duel 0" in driver.labels() and len(opened) < 20


def test_the_library_s_kept_list_follows_the_folder(driver):
    levels, folder = driver.app.store.library, driver.folder / "levels"

    def own():
        return [file.stem for file in levels.files(GAME.id) if file.own]

    assert own() == []
    path = write(folder, {"loose.json": {"game": GAME.id}})
    assert own() == ["loose"] and levels.find(f"{GAME.id}/loose") == path
    write(folder, {"loose.json": {"game": "laser-chess"}})
    assert own() == []
