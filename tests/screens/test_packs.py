"""Packs and friends' replays in the window, and playing a seed again."""

import json
import threading

import pygame
import pytest

from boardgames.cli import play
from boardgames.screens.campaign.launching import launch
from boardgames.screens.match.result import ResultScreen
from boardgames.screens.menus.replays import watch
from boardgames.screens.packs import file_chooser, packs_page
from boardgames.screens.packs.packs_page import PacksPage
from boardgames.storage.packs.importing import open_pack
from tests.support.packs import WIN, finish, png, wasps, write, zipped

GOOD = {"wasps.json": wasps(), "wasp.png": png("red")}


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    finish(driver)


def test_saves_and_marks_outlive_an_update_and_a_removal(driver, tmp_path):
    store = driver.app.store
    drop(driver, pack := write(tmp_path, {"summer.zip": zipped(GOOD)}))
    driver.click("Play")
    driver.submit(*WIN)
    driver.app.navigator.home()
    drop(driver, write(tmp_path, {"summer.zip": zipped(GOOD | {"more.json": wasps(max_rounds=9)})}))
    driver.click("Update")
    finish(driver)
    assert [pack.about.summary for pack in driver.scene.packs] == ["2 levels"]
    assert store.statistics.mark("laser-chess/summer:wasps") == "flawless"
    driver.click(("Remove", "summer"))
    driver.click("Remove")
    finish(driver)
    assert not driver.scene.packs and not list(store.library.packs.folder.iterdir())
    driver.app.navigator.open_file(store.saves.all()[0].path)
    assert (driver.app.stack[2].session.level_folder / "wasp.png").read_bytes() == png("red")
    driver.app.navigator.home()
    drop(driver, pack)
    assert store.statistics.mark("laser-chess/summer:wasps") == "flawless"


def test_a_campaign_travels_whole_and_keeps_its_progress(driver, call, tmp_path):
    missions = [{"id": "one", "level": "m/one.json", "emblem": "gone.png"}, {"id": "two", "level": "laser-chess/easy"}]
    campaign = {"format": 2, "game": "laser-chess", "name": "Hive", "backdrop": "map.png", "missions": missions}
    files = {"campaign.json": campaign, "map.png": png("blue"), "m/one.json": wasps(), "m/wasp.png": png("red")}
    pack, store = tmp_path / "hive.zip", driver.app.store
    status, output, problems = call("export", write(tmp_path / "hive", files).parent, "-o", pack)
    assert (status, output) == (0, f"{pack}: 1 campaign\n") and '"gone.png" is missing' in problems
    assert call("check", pack)[0] == 0

    def wins():
        return [entry.won for entry in store.campaigns.of("laser-chess") if entry.found.pack]

    drop(driver, pack)
    driver.click("Play")
    assert (driver.scene.logbook.folder / "map.png").read_bytes() == png("blue")
    launch(driver.app, driver.scene.logbook, driver.scene.chosen)
    driver.settle()
    driver.submit(*WIN)
    driver.wait_until(lambda: isinstance(driver.scene, ResultScreen))
    assert call("import", pack)[1].startswith("Updated") and wins() == [1]
    assert call("packs", "--remove", "hive")[0] == 0 and wins() == []
    call("import", write(tmp_path / "other", {"hive.zip": zipped(files)}))  # Somebody else's takes its id.
    call("import", pack)
    assert wins() == [0, 1]


def test_export_and_import_by_the_menus(driver, home, monkeypatch):
    monkeypatch.setattr(file_chooser, "places", lambda: {"Downloads": home})
    write(home / "levels/laser-chess", GOOD)
    for label in (("Play", "laser-chess"), "Levels", "Wasps", "Export", "Export"):
        driver.wait(0.6, step=0.2)
        driver.click(label)
    finish(driver)
    for label in ("Done", "More", "Packs"):
        driver.click(label)
    for answer in (None, "Keep both"):
        for label in ("Import", "exports", "wasps.zip"):
            driver.click(label)
        finish(driver)
        if answer:
            driver.click(answer)
            finish(driver)
    assert [pack.id for pack in driver.scene.packs] == ["wasps-2", "wasps"]
    driver.click("Back")
    driver.click("Edit")
    driver.ctrl("s")
    assert driver.app.stack[-2].work.path.is_relative_to(home / "packs") and "Save in place" not in driver.labels()


def test_the_window_answers_during_an_import_and_cancel_leaves_nothing(driver, home, tmp_path, monkeypatch):
    may_go_on = threading.Event()
    monkeypatch.setattr(packs_page, "open_pack", lambda *what, **how: may_go_on.wait(60) and open_pack(*what, **how))
    driver.post(pygame.DROPFILE, file=str(write(tmp_path, {"summer.zip": zipped(GOOD)})))
    job = driver.scene.job
    driver.click("Cancel")
    may_go_on.set()
    assert job.exception(timeout=60) and not list((home / "packs").iterdir())


def test_a_large_pack_s_levels_are_read_as_they_come_into_view(driver, call, tmp_path):
    call(
        "import",
        write(tmp_path, {"big.zip": zipped({f"{n:02}.json": wasps("tank", name=f"No. {n}") for n in range(30)})}),
    )
    driver.open_levels("laser-chess")
    assert driver.scene.level_list.listed[-1].is_unread
    driver.wait(0.6, step=0.2)
    driver.click("No. 29")
    driver.click("Play")
    assert driver.match.source == "laser-chess/big:29"


def test_a_bad_pack_says_why(driver, tmp_path):
    drop(driver, write(tmp_path, {"summer.zip": zipped(GOOD | {"run.exe": b""})}))
    assert '"run.exe" is neither JSON nor a picture' in driver.scene.message


def test_a_friend_s_replay_opens_at_its_first_move_and_its_seed_can_be_played(driver, tmp_path):
    record = {"level": wasps("tank"), "seed": 77, "players": ["human", "classic"], "moves": WIN}
    path = write(tmp_path, {"win.json": record | {"options": {"mission": "first", "name1": "Ann"}}})
    driver.post(pygame.DROPFILE, file=str(path))
    assert driver.scene.session.watching and driver.match.moves == []
    driver.click("From the start")
    assert (driver.match.seed, driver.match.options) == (77, {})
    driver.submit(*WIN)
    driver.wait_until(lambda: isinstance(driver.scene, ResultScreen))
    driver.app.navigator.home()
    watch(driver.app, driver.app.store.saves.resume(driver.app.store.saves.all()[0].path)[0], None)
    driver.settle()
    driver.click("From the start")
    assert (driver.match.seed, driver.match.moves, len(driver.app.store.saves.all())) == (77, [], 1)


@pytest.mark.parametrize(("mine", "is_shown"), [(wasps(), True), (wasps(max_rounds=9), False)])
def test_an_older_record_gets_pictures_only_from_its_very_level(driver, home, tmp_path, mine, is_shown):
    write(home / "levels/laser-chess", GOOD | {"wasps.json": mine})
    drop(driver, write(tmp_path, {"old.json": {"format": 2, "level": wasps(), "source": "laser-chess/wasps"}}))
    driver.submit("d2-d1")
    driver.app.store.writer.flush()
    assert bool(json.loads(next(home.glob("saves/*.json")).read_text())["pictures"]) == is_shown


def test_play_takes_a_pack(driver, call, tmp_path, monkeypatch):
    monkeypatch.setattr(play, "open_window", lambda _store, _size, go_on: go_on(driver.app.navigator) or 0)
    assert call("play", write(tmp_path, {"one.zip": zipped(GOOD)}), "--seed", 5)[0] == 0
    assert (driver.match.level.name, driver.match.seed, driver.app.store.library.packs.all()) == ("Wasps", 5, [])
    call("play", write(tmp_path, {"two.zip": zipped(GOOD | {"b.json": wasps()})}))
    finish(driver)
    assert isinstance(driver.scene, PacksPage) and driver.labels().count("Play") == 2
