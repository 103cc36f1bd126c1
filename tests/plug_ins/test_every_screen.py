"""The example, a game with no optional part, and one with no usual bot, through every screen and command."""

import json
from dataclasses import replace
from itertools import combinations

import pytest

from boardgames.engine.catalog import Lazy
from boardgames.games import CATALOG
from boardgames.screens.editor.scene import Editor
from boardgames.storage.folders import levels_of
from tests.support.editing import finish_writing, type_into, wait_for_process
from tests.support.plug_ins import expose, register
from tests.support.pupil import ask_for_the_move, gesture_towards


@pytest.fixture(params=["breakthrough", "stones", "stones with one bot"])
def game(request, site, monkeypatch):
    game_id = request.param.split()[0]
    assert register(monkeypatch, expose(site, game_id)) == []
    if request.param != game_id:
        odd = replace(CATALOG[game_id], bots=Lazy("stones", "rules:BOTS"), bot_names=("dozy",))
        monkeypatch.setitem(CATALOG._games, game_id, odd)
    return CATALOG[game_id]


def go_home(driver):
    while len(driver.app.stack) > 1:
        driver.scene.close()
    driver.settle()


def test_from_home_to_a_hint_a_save_the_result_statistics_and_a_replay(game, driver):
    driver.click(("Play", game.id))
    driver.key("return")
    driver.settle()
    scene, match = driver.scene, driver.match
    assert match.players == ("human", "normal" if "normal" in game.bot_names else "dozy")
    ask_for_the_move(driver)
    assert scene.hint.words() == "The strongest bot would play this."
    gesture_towards(driver, scene.hint.steps[0].move)
    driver.settle()
    assert [step.seat for step in match.steps] == [1, 2]
    driver.key("f1")
    assert list(driver.scene.pages) == (["Rules", "Keys"] if game.manual else ["Keys"])

    go_home(driver)
    finish_writing(driver)
    driver.open_your_games("Saved games")
    driver.click("Continue")
    driver.settle()
    assert driver.match.moves == match.moves
    match = driver.match
    while not match.outcome:
        gesture_towards(driver, match.legal_moves()[0])
        driver.settle()
    driver.wait_until(lambda: hasattr(driver.scene, "headline"))

    go_home(driver)
    driver.open_your_games("Statistics")
    assert driver.scene.game is game and driver.scene.total.played == 1
    go_home(driver)
    driver.open_your_games("Replays")
    driver.click("Watch")
    driver.settle()
    driver.key("end")
    driver.settle()
    assert driver.scene.stage.shown == match.state


@pytest.mark.parametrize("button", ["Edit", "New level"])
def test_a_level_is_edited_tested_saved_and_played(game, driver, home, button):
    before = {path: path.read_bytes() for path in levels_of(game.id).iterdir()}
    driver.open_levels(game.id)
    driver.settle()
    driver.click("More")
    assert "Packs" in driver.labels() and "Generate" not in driver.labels()
    driver.key("escape")
    driver.click(button)
    driver.settle()
    editor = driver.scene
    assert isinstance(editor, Editor) and editor.draft.playable
    type_into(driver, "Name", "Mine")
    assert set(editor.trial.players(editor.draft.level)) <= set(game.bot_names)
    driver.app.worker.holding = True
    driver.click("test-balance")
    assert driver.scene is not editor
    driver.scene.close()
    driver.tick()
    driver.click("More")
    driver.click("save-as")
    driver.key("return")
    finish_writing(driver)
    (saved,) = (home / "levels" / game.id).glob("*.json")
    schema = json.loads((saved.parent / json.loads(saved.read_text())["$schema"]).read_text())
    assert schema["properties"]["game"]["enum"] == [game.id]
    assert before == {path: path.read_bytes() for path in levels_of(game.id).iterdir()}
    driver.click("Play")
    assert driver.match.level.name == "Mine"


def test_the_commands(game, call, tmp_path):
    listed = json.loads(call("list", "--json")[1])[-1]
    assert listed["game"] == game.id and listed["levels"] and listed["bots"] == list(game.bot_names)
    assert call("check", "--strict", levels_of(game.id))[0] == 0
    players = ",".join(game.bot_names[:1] * 2)
    status, output, _ = call("simulate", game.id, "--players", players, "--games", 3, "--jobs", 1, "--json")
    assert status == 0 and sum(json.loads(output)["wins"]) == 3
    (record := tmp_path / "record.json").write_text(json.dumps({"level": game.id, "moves": []}))
    status, output, _ = call("replay", record, "--json")
    assert status == 0 and json.loads(output)["state"]["seat"] == 1


def test_the_real_worker_process_thinks_for_a_plug_in(site, monkeypatch, home):
    from tests.support.driver import Driver

    folders = expose(site, "breakthrough")
    register(monkeypatch, folders)
    monkeypatch.setenv("PYTHONPATH", str(folders[1]))
    driver = Driver(home, real_worker=True)
    try:
        driver.play("breakthrough", players=["easy", "human"], settle=False)
        wait_for_process(driver, lambda: driver.match.steps)
        assert driver.app.worker.process and not driver.app.notices.waiting
    finally:
        driver.close()


@pytest.mark.parametrize("size", [(960, 540), (540, 960)])
@pytest.mark.parametrize("extra", [1, 2, 8])
def test_home_has_room_for_every_game(site, monkeypatch, driver, size, extra):
    register(monkeypatch, expose(site, "stones"))
    for number in range(1, extra):
        monkeypatch.setitem(CATALOG._games, f"game-{number}", replace(CATALOG["stones"], id=f"game-{number}"))
    driver.resize((600, 600))
    driver.resize(size)
    seen = []
    while len(seen) < len(CATALOG):
        controls = driver.scene.controls.declared
        seen += [control.key[1] for control in controls if control.key and control.key[0] == "Play"]
        assert all(driver.app.canvas.rect.contains(control.rect) and control.rect.w >= 32 for control in controls)
        assert not any(one.rect.colliderect(other.rect) for one, other in combinations(controls, 2))
        if extra > 1:
            driver.click("more")
    assert seen == list(CATALOG)


@pytest.mark.parametrize("game", ["stones"], indirect=True)
def test_a_campaign_is_made_and_played_as_a_plain_chain(game, driver):
    driver.app.navigator.campaign(game.id)
    driver.tick()
    for label in ("New campaign", "Light: next", "Back", "Open", "Launch", "Begin"):
        driver.click(label)
    while not driver.match.outcome:
        driver.force(driver.match.legal_moves()[0], advance=True)
    driver.settle()
    assert driver.scene.headline == ("Campaign complete" if 1 in driver.match.outcome.winners else "Mission failed")
    assert (driver.folder / "levels/schema/stones-campaign.schema.json").is_file()
