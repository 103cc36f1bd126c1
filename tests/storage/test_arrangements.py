"""Files as people really arrange, rename and copy them."""

import json
import os
import shutil
import time

import pytest

from boardgames.engine.errors import BadContent
from boardgames.games import CATALOG
from boardgames.storage.folders import BUNDLED_LEVELS
from boardgames.storage.store import Store
from tests.support.editing import LASER, own_level
from tests.support.matches import BUNDLED, level_of, match_of

WINNABLE = {**LASER, "pieces": {"tank": {"power": 9, "hp": 9}}}


@pytest.fixture
def store(home):
    return Store(CATALOG, home)


def own(store):
    files = store.library.files("laser-chess")
    return {file.stem: store.library.read(store.library.find(file.name)).name for file in files if file.own}


def link(path, target):
    try:
        path.symlink_to(target, target_is_directory=True)
        path.readlink()
    except OSError:
        pytest.skip("this account cannot make links")


def win(driver, path):
    driver.app.navigator.open_file(path)
    driver.settle()
    driver.submit("d1xd8")
    driver.app.navigator.home()


def marks(store):
    found = {file.stem: store.statistics.mark_of(file) for file in store.library.files("laser-chess")}
    return {stem: mark for stem, mark in found.items() if mark != "none"}


def test_levels_of_one_name_in_two_folders_are_both_listed(store, home):
    own_level(home, {**LASER, "name": "Spring"}, "spring/level1")
    assert own(store) == {"level1": "Spring"}
    assert store.library.find("laser-chess/spring/level1") == store.library.find("laser-chess/level1")
    own_level(home, {**LASER, "name": "Autumn"}, "autumn/level1")
    assert own(store) == {"autumn/level1": "Autumn", "spring/level1": "Spring"}
    assert store.library.find("laser-chess/level1").parent.name == "spring"


def test_no_level_is_hidden_by_its_name_or_place(store, home):
    own_level(home, {**LASER, "name": "Inside"}, "twin")
    (home / "levels" / "twin.json").write_text(json.dumps({**LASER, "name": "Loose"}))
    own_level(home, {**LASER, "name": "Summer"}, "summer-campaign")
    own_level(home, {**LASER, "name": "Notepad"}, "note").rename(home / "levels" / "laser-chess" / "note.json.txt")
    assert own(store) == {"note": "Notepad", "summer-campaign": "Summer", "twin": "Inside", "twin~2": "Loose"}


def test_a_linked_folder_is_listed_once_even_if_it_leads_in_a_circle(store, home, tmp_path):
    shared = own_level(tmp_path / "shared").parent
    link(own_level(home, stem="here").with_name("shared"), shared)
    link(shared / "back", home / "levels")
    assert set(own(store)) == {"here", "mine"}
    assert store.library.owns(store.library.find("laser-chess/mine"))


def test_a_bundled_level_has_a_name_even_when_its_place_is_taken(store, home):
    own_level(home, stem="easy")
    name = store.library.name_of(bundled := BUNDLED_LEVELS / "laser-chess" / "easy.json", "laser-chess")
    assert name == "laser-chess/bundled:easy" and store.library.find(name) == bundled


def test_a_mark_stays_with_the_level_that_was_won(driver, home):
    store, path = driver.app.store, own_level(home, WINNABLE)
    win(driver, path)
    assert marks(store) == {"mine": "flawless"}
    spaced = [" ".join(row) for row in LASER["board"]]
    own_level(home, {**WINNABLE, "name": "Retitled", "board": spaced}, "moved/renamed")
    own_level(home, {**WINNABLE, "max_rounds": 3})
    assert marks(store) == {"renamed": "flawless"}


def test_a_level_in_a_bundled_one_s_place_does_not_share_its_mark(driver, home):
    win(driver, path := own_level(home, WINNABLE, "easy"))
    assert marks(driver.app.store) == {"easy": "flawless"}
    path.unlink()
    assert marks(driver.app.store) == {}


def test_every_bundled_level_is_known_by_an_id_of_its_own():
    ids = [file.id for game_id in CATALOG for file in BUNDLED.files(game_id)]
    assert all(ids) and len(set(ids)) == len(ids)


def test_the_game_played_last_comes_first_whatever_its_file_or_the_clock_says(store, monkeypatch):
    for rounds, clock in ((1, 2e9), (2, 1e9)):
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda clock=clock: clock)
            (slot := store.saves.new_slot("laser-chess")).save(match_of("laser-chess", ["end"] * 2 * rounds).record())
        store.writer.flush()
    os.utime(slot.path.rename(slot.path.with_name("a.json")), (1e8, 1e8))
    assert [saved.round for saved in Store(CATALOG, store.folder).saves.all()] == [3, 2]


@pytest.mark.parametrize(
    "text",
    [
        '{"level": {"game": "sixth", "name": "x"}, "players": ["human"], "round": 1, "winners": null}',
        '{"level": {"game": "sixth"}}',
        '{"level": "laser-chess/gone"}',
        '{"level": "laser-chess/easy", "players": ["human", "tomorrow"]}',
    ],
)
def test_a_save_that_needs_what_is_not_here_is_left_alone(store, text):
    store.saves.folder.mkdir(parents=True)
    (path := store.saves.folder / "game.json").write_text(text)
    assert store.saves.all() == store.saves.all() == [] and len(store.writer.notices) == 1
    with pytest.raises(BadContent):
        store.saves.resume(path)
    assert list(store.saves.folder.iterdir()) == [path] and path.read_text() == text


@pytest.mark.parametrize("source", ["a\0b.json", "a\0/b", "x" * 5000 + ".json", "\ud800.json", ".", "/"], ids=range(6))
def test_a_record_opens_whatever_its_source_says(driver, tmp_path, source):
    (path := tmp_path / "record.json").write_text(json.dumps({"level": "laser-chess/easy", "source": source}))
    driver.app.navigator.open_file(path)
    driver.wait(1)
    driver.submit("end")
    assert len(driver.app.store.saves.all()) == 1


@pytest.mark.parametrize("game_id", CATALOG)
def test_a_game_left_before_its_people_move_leaves_no_save(driver, game_id):
    bots = level_of(game_id).default_players()[1:]
    driver.play(game_id, players=[*["random"] * len(bots), "human"])
    driver.app.navigator.home()
    assert driver.app.store.saves.all() == []


def test_a_puzzle_earns_its_mark_but_is_no_game_against_a_bot(driver):
    level = level_of("crownfall/long-road")
    driver.play("crownfall/long-road", players=level.default_players())
    driver.submit(*level.solution)
    statistics = driver.app.store.statistics
    assert statistics.mark("crownfall/long-road") == "flawless" and statistics.tally("crownfall").played == 0


def test_paths_of_the_install_leave_old_records_and_statistics(store, home):
    install = "/somewhere/site-packages/boardgames/_data/levels/laser-chess/campaign.json"
    store.saves.folder.mkdir(parents=True)
    (path := store.saves.folder / "a.json").write_text(
        json.dumps({"format": 1, "level": LASER, "source": install, "options": {"mission": "x"}})
    )
    (home / "statistics.json").write_text(
        json.dumps({"format": 1, "marks": {install: "won", "laser-chess/easy": "won"}})
    )
    assert store.saves.resume(path)[0].source == "laser-chess/campaign"
    assert marks(store) == {"easy": "won"}
    store.writer.flush()
    assert "site-packages" not in (home / "statistics.json").read_text()
    shutil.copy(BUNDLED_LEVELS / "laser-chess" / "hard.json", own_level(home, stem="easy"))
    assert marks(store) == {}
