import json

import pytest
from PIL import Image

from boardgames.engine.campaign.draft import CampaignDraft
from boardgames.games import CATALOG
from boardgames.screens.campaign.editor.opening import edit_campaign
from boardgames.screens.campaign.map import CampaignMap
from boardgames.screens.editor.scene import Editor
from boardgames.storage.campaigns.campaign_document import CampaignDocument
from boardgames.storage.campaigns.reading import check_campaign, read_campaign
from boardgames.storage.store import Store
from tests.campaigns.conftest import SHOT, WIN, chain, write
from tests.games.laser_chess.campaigning import LOADED
from tests.support.campaigns import bundled_campaigns, play_out


def editing(driver, data):
    edit_campaign(driver.app, write(driver.folder, data))
    driver.tick()
    return driver.scene


def on_disk(editor):
    editor.app.store.writer.flush()
    return read_campaign(editor.work.path, editor.app.store.library).campaign


def roads(draft):
    return " ".join(sorted(start + end for start, end in draft.roads))


def test_roads_are_made_unmade_and_closed_up():
    draft = CampaignDraft.read(CATALOG["laser-chess"], chain(*"abc"))
    assert roads(draft.moving(2, 0)) == "ab ca"
    assert roads(draft.removing(1)) == "ac" and "after" not in draft.removing(1).missions[1]
    assert roads(draft.linking(1, 0)) == "bc"
    fork = draft.adding({"id": "d"}, 0).linking(3, 2)
    assert (roads(fork), roads(fork.moving(3, 1))) == ("ab ad bc cd", "ab ad bc dc")
    placed = draft.placing(0, (0.5, 0.8)).adding({"id": "d"}, 0)
    assert len({tuple(mission["place"]) for mission in placed.missions}) == 4


def test_a_campaign_is_put_together_and_played(driver, tmp_path):
    own = write(driver.folder, {**SHOT, "name": "Shot"}, "laser-chess/a-shot.json")
    driver.app.navigator.campaigns("laser-chess")
    driver.tick()
    driver.click("New campaign")
    editor = driver.scene
    assert not editor.work.path.exists()
    driver.click("Add mission")
    driver.key("page down", "page down", "page down")
    driver.settle()
    driver.click("laser-chess/a-shot")
    own.unlink()
    driver.click("Story before it")
    driver.type("Fire!")
    driver.drag_between(driver.control(("mission", 1)).rect.center, editor._map.center)
    driver.click("Link")
    driver.click(("mission", 0))
    Image.new("RGB", (40, 20), "teal").save(tmp_path / "sea.png")
    driver.move((0, 0))
    driver.app.navigator.open_file(tmp_path / "sea.png")
    driver.click("Try it")
    driver.click("Begin")
    play_out(driver, WIN)
    driver.click("Editor")
    driver.click("Keep it")
    campaign = on_disk(editor)
    added = campaign.missions[1]
    assert (added.briefing, added.place, added.after, added.solution) == ("Fire!", (0.5, 0.5), (), tuple(WIN))
    assert campaign.backdrop == "sea.png" and check_campaign(editor.work.path, driver.app.store.library)
    assert not [file for file in driver.app.store.library.files("laser-chess") if file.own]
    for _ in range(4):
        driver.ctrl("z")
    assert (on_disk(editor).missions[1].briefing, bool(on_disk(editor).missions[1].place)) == ("Fire!", False)
    driver.key("escape")
    driver.click(("Open", f"own.{campaign.id}"))
    assert isinstance(driver.scene, CampaignMap) and driver.scene.problem is None


def test_a_mission_opens_in_the_level_editor_and_its_problems_show_on_the_map(driver):
    editor = editing(driver, chain())
    driver.click("Edit level")
    assert isinstance(driver.scene, Editor) and driver.scene.work.saves_in_place
    assert on_disk(editor).missions[0].level == "a.json"
    write(driver.folder, {**SHOT, "hp": {"a1": 1}}, "mine/a.json")
    driver.app.remove(driver.scene)
    [problem] = editor.problems
    assert problem.key_path[:2] == ("missions", 0) and "no piece on a1" in problem.words


def test_what_the_editor_did_not_write_is_kept_and_a_new_name_keeps_its_progress(driver):
    written = "// Mine.\n" + json.dumps(chain({"id": "A", "_note": "hi"}, "b")).replace("missions", "Missions")
    editor = editing(driver, written)
    editor.use(editor.draft.with_keys(name="Better"))
    assert (on_disk(editor).id, editor.work.path.with_suffix(".json.bak").read_text()) == ("mine", written)
    assert '"_note": "hi"' in editor.work.path.read_text()
    editor.work.path.write_text(theirs := json.dumps(chain(name="Theirs")))
    editor.use(editor.draft.with_keys(author="Me"))
    assert (on_disk(editor).name, editor.work.path.with_suffix(".json.2.bak").read_text()) == ("Better", theirs)
    driver.wait(0.6)
    editor.work.path.write_text(theirs)
    driver.wait(0.8)
    assert editor.draft.campaign.name == "Theirs"


def test_a_copy_of_the_released_campaign_plays_the_same_once_its_missions_are_files(home):
    work = CampaignDocument.copy_of(Store(CATALOG, home), LOADED.path)
    for index in (0, 5):
        work.history.record(work.level_file(index)[1])
    assert "board" not in work.draft.missions[5] and work.draft.campaign.id != LOADED.campaign.id
    was, now = LOADED.journey(), work.check().journey()
    assert [now.level(mission) for mission in now.missions] == [was.level(mission) for mission in was.missions]


@pytest.mark.parametrize("name", bundled_campaigns())
def test_the_last_mission_of_each_bundled_campaign_opens_from_a_copy(home, name):
    store = Store(CATALOG, home)
    work = CampaignDocument.copy_of(store, bundled_campaigns()[name])
    path, draft = work.level_file(len(work.draft.missions) - 1)
    work.history.record(draft)
    loaded = work.check()
    assert loaded.site(loaded.journey().missions[-1]).path == path and store.library.owns(path)


def test_a_campaign_from_anywhere_opens_and_is_remembered(driver, tmp_path):
    path = write(tmp_path / "downloads", chain())
    driver.app.navigator.open_file(path)
    assert isinstance(driver.scene, CampaignMap)
    driver.app.store.writer.flush()
    assert Store(CATALOG, driver.folder).campaigns.of("laser-chess")[-1].found.path == path
