"""A data folder written under each format version, which every later version must open whole."""

import json
import re
import shutil
from importlib import import_module
from pathlib import Path

import pytest
from msgspec.structs import fields

import boardgames
from boardgames.cli.replay import position
from boardgames.games import CATALOG
from boardgames.games.crownfall.deck_builder.deck_files import read_deck
from boardgames.storage.campaigns.logbook import Logbook
from boardgames.storage.document import Document
from boardgames.storage.files import encode
from boardgames.storage.levels.drafts import read_draft
from boardgames.storage.matches.kept_pictures import folder_for
from boardgames.storage.packs.importing import earlier_version, open_pack
from boardgames.storage.people import People
from boardgames.storage.store import Store
from boardgames.storage.window import WindowState
from tests.support.packs import write

FIXTURES = Path(__file__).parent / "fixtures"
WHOLE_FOLDERS = sorted(path.parents[1] for path in FIXTURES.glob("format-*/home/settings.json"))
"""The others have only what their format changed."""


@pytest.fixture(params=WHOLE_FOLDERS, ids=lambda path: path.name)
def old(request, home):
    shutil.copytree(request.param / "home", home)
    return request.param


@pytest.fixture
def store(old, home):
    opened = Store(CATALOG, home)
    yield opened
    opened.writer.flush()
    assert not opened.writer.notices


def assert_holds(new, old):
    """A later version may add keys, but must lose and change nothing."""
    if isinstance(old, dict):
        for key in old.keys() - {"format", "rules", "played"}:
            assert_holds(new[key], old[key])
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_holds(*pair)
    else:
        assert new == old


def assert_kept(value, path):
    assert_holds(json.loads(encode(value)), json.loads(path.read_text("utf-8")))


def test_saves_reach_the_same_positions(old, store):
    expected = json.loads((old / "positions.json").read_text())
    saves = store.saves.all()
    assert {saved.path.name for saved in saves} == set(expected)
    assert {saved.game_id for saved in saves} == set(CATALOG)
    for saved in saves:
        match, _ = store.saves.resume(saved.path)
        assert_holds(position(match, None), expected[saved.path.name])
        assert_kept(match.record(), saved.path)


def test_a_released_save_still_earns_its_mark_though_its_level_has_been_reworded(driver):
    record = json.loads((FIXTURES / "format-1/home/saves/laser-chess.json").read_text("utf-8"))
    write(driver.folder, {"saves/a.json": record | {"moves": record["moves"][:-1]}})
    driver.app.navigator.open_file(driver.folder / "saves/a.json")
    driver.wait_until(lambda: hasattr(driver.scene, "session"))
    assert driver.match.level != driver.app.store.library.read(driver.app.store.library.find("laser-chess/easy"))
    driver.force(record["moves"][-1])
    assert driver.app.store.statistics.mark("laser-chess/easy") != "none"


def test_levels(store):
    for game_id in CATALOG:
        path = store.library.find(f"{game_id}/mine")
        level, written = store.library.read(path), json.loads(path.read_text("utf-8"))
        assert (level.game, level.name, level.description) == (game_id, "Mine", written["description"])
    assert store.library.read(store.library.find("high-ground/mine")).blue["e2"] == "scout"


def test_settings(store, home):
    assert_kept(store.settings, home / "settings.json")


def test_statistics(old, store, home):
    stored = json.loads((home / "statistics.json").read_text())
    for result in stored["results"].values():
        assert [found.verdict for found in store.statistics.results_of(result["game"])] == [result["verdict"]]
    # From format 2 a mark is kept by a digest of its level, so a changed bundled level would lose its players' marks.
    marks = stored["marks"] if stored["format"] == 1 else json.loads((old / "marks.json").read_text())
    assert marks and {name: store.statistics.mark(name) for name in marks} == marks
    bests = {file.id: store.statistics.best_of(file) for game_id in CATALOG for file in store.library.files(game_id)}
    assert_holds(json.loads(encode(bests)), stored.get("bests", {}))
    dice = {game_id: store.statistics.dice(game_id) for game_id in CATALOG}
    assert_kept({"games": dice}, home / "dice.json")


def test_a_deck(store, home):
    [path] = home.glob("decks/*.json")
    deck = read_deck(path)
    assert_kept({"name": deck.name, "cards": deck.cards}, path)


def test_campaign_progress(store, home):
    journey = Logbook(store, store.campaigns.of("laser-chess")[0]).journey
    kept = {"run": journey.progress.run, "losses": journey.carried.losses, "loadout": journey.loadout}
    assert_kept(kept, home / "laser-chess-progress.json")
    assert journey.wins.keys() == journey.carried.losses.keys()


@pytest.mark.parametrize("old", WHOLE_FOLDERS[1:], indirect=True, ids=lambda path: path.name)
def test_the_files_that_came_with_format_2(store, home):
    assert_kept({"cup": store.cups.latest}, home / "cup.json")
    assert_kept(store.keys.value, home / "keys.json")
    assert set(json.loads((home / "people.json").read_text("utf-8"))["names"]) <= set(People(store).known())
    [path] = home.glob("drafts/*.json")
    work = read_draft(store, path)
    assert work.is_unsaved and work.draft.data == json.loads(path.read_text("utf-8"))["level"]


@pytest.mark.parametrize("old", [FIXTURES / "format-3"], indirect=True, ids=["format-3"])
def test_the_pictures_and_packs_that_came_with_format_3(old, store, home):
    [pack] = store.library.packs.all()
    level = store.library.find("laser-chess/summer:wasps")
    assert (pack.about.summary, store.library.read(level).name) == ("1 level, 1 deck and 1 record", "Wasps")
    assert earlier_version(open_pack(old / "summer.zip", store.library), store.library.packs) == pack
    match, _ = store.saves.resume(home / "saves" / "wasps.json")
    assert_kept(match.record(), home / "saves" / "wasps.json")
    assert (folder_for(match, store.library) / "wasp.png").read_bytes() == level.with_name("wasp.png").read_bytes()


CAMPAIGNS = pytest.mark.parametrize("old", [FIXTURES / "campaigns-2"], indirect=True, ids=["campaigns-2"])


@CAMPAIGNS
@pytest.mark.parametrize("game_id", ["laser-chess", "wiz-duels", "crownfall", "high-ground"])
def test_each_game_s_campaign_goes_on_with_all_that_it_carried(store, home, game_id):
    [path], [progress] = (
        home.glob(f"levels/campaigns/{game_id}/*/campaign.json"),
        home.glob(f"campaigns/{game_id}/own*"),
    )
    written, stored = (json.loads(file.read_text("utf-8")) for file in (path, progress))
    logbook = Logbook(store, store.campaigns.at(path, game_id))
    logbook.count_unseen()
    journey = logbook.journey
    assert [mission.id for mission in journey.missions] == [mission["id"] for mission in written["missions"]]
    assert_kept(journey.progress, progress)
    assert_holds(json.loads(encode(journey.carried)), stored["carried"])
    mission = journey.next_missions[0]
    match, _ = store.saves.resume(save := logbook.unfinished_save(mission))
    assert_kept(match.record(), save)
    assert len(journey.wins) == 2 and journey.level(mission) == match.level


@CAMPAIGNS
def test_a_draft_s_pictures_and_the_window(store, home):
    [path] = home.glob("drafts/*.json")
    work = read_draft(store, path)
    assert work.draft.level.pieces["tank"].sprite == "wasp.png"
    assert (work.folder / "wasp.png").read_bytes() == (path.with_suffix(".pictures") / "wasp.png").read_bytes()
    assert_kept(Document(home / "window.json", WindowState, store.writer).value, home / "window.json")


KINDS_OF_FILE = {
    "Level": "**/levels/*/mine.json",
    "Record": "**/saves/*.json",
    "Campaign": "**/*campaign.json",
    "Progress": "**/home/campaigns/*/*.json",
    "_Released": "**/laser-chess-progress.json",
    "DeckFile": "**/decks/*.json",
    "DraftFile": "**/drafts/*.json",
    "Label": "**/packs/*/*.json",
    "Settings": "**/settings*",
    "KeyBindings": "**/keys.json",
    "WindowState": "**/window.json",
    "Results": "**/statistics.json",
    "Dice": "**/dice.json",
    "Tracks": "puzzles/*.json",
    "_File": "**/cup.json",
    "Names": "**/people.json",
    "Hosted": "**/hosted/0000000000000000.json",
    "VisitList": "**/visits.json",
    "LatestSaves": "latest-saves/*.json",
}


def versioned_types():
    """By name, the version that each now writes."""
    for path in sorted(Path(boardgames.__path__[0]).rglob("*.py")):
        parts = path.relative_to(Path(boardgames.__path__[0]).parent).with_suffix("").parts
        for name in re.findall(
            r"^class (\w+).*\n(?:(?:    .*)?\n)*?    format: Annotated", path.read_text("utf-8"), re.M
        ):
            kind = getattr(import_module(".".join(parts)), name)
            yield name, next(field.default for field in fields(kind) if field.name == "format")


def test_every_kind_of_file_has_a_fixture_of_each_of_its_versions():
    newest = dict(versioned_types())
    assert newest.keys() == KINDS_OF_FILE.keys()
    for name, pattern in KINDS_OF_FILE.items():
        files = [file for path in FIXTURES.glob(pattern) for file in (path.iterdir() if path.is_dir() else [path])]
        versions = {json.loads(file.read_text("utf-8")).get("format", 1) for file in files}
        assert versions == set(range(1, newest[name] + 1)), name
