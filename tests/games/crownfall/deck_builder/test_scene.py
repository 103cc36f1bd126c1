import json

import pytest

from boardgames.games import CATALOG
from boardgames.games.crownfall.deck_builder.deck_files import list_decks
from boardgames.games.crownfall.decks import STARTERS
from boardgames.games.crownfall.kinds import BUNDLED
from boardgames.screens.library.levels_page import LevelsPage
from boardgames.screens.library.setup import remember
from boardgames.storage.settings import Setup

GAME = CATALOG["crownfall"]


@pytest.fixture
def builder(driver):
    return driver.open(GAME.extras[0].scene.load()(GAME))


def saved(driver):
    driver.app.store.writer.flush()
    return {deck.name: deck.cards for deck in list_decks(driver.folder)[len(STARTERS) :]}


def test_cards_are_dragged_in_and_out_and_saved(driver, builder):
    driver.click("New")
    for name in ("sword", "step", "step"):
        driver.drag(name, 15)
    driver.drag(2, "tower")
    assert saved(driver) == {"My deck": {"step": 2}}
    driver.ctrl("z")
    assert saved(driver) == {"My deck": {"step": 2, "sword": 1}}


def test_two_clicks_and_the_keyboard_do_the_same(driver, builder):
    driver.click("New")
    for spot in ("wall", "wall", "bomb", 3):
        driver.tap(spot)
    driver.hover("step")
    driver.key("right", "return", "return")
    assert saved(driver) == {"My deck": {"dash": 1, "bomb": 1, "wall": 1}}


def test_changing_a_starter_makes_a_copy_and_a_full_deck_swaps(driver, builder):
    driver.drag("tower", 15)
    assert saved(driver) == {"My Charge": {**STARTERS["charge"], "guard": 1, "tower": 1}}
    assert builder.bench.folder.decks[0].cards == STARTERS["charge"]


def test_a_deck_is_copied_named_and_deleted(driver, builder):
    driver.click("Ambush")
    driver.click("Copy")
    driver.click("Deck name")
    driver.ctrl("a")
    driver.type("Night raid")
    driver.key("return")
    assert saved(driver) == {"Night raid": STARTERS["ambush"]}
    driver.click("Delete")
    driver.click("Cancel")
    assert saved(driver)
    driver.click("Delete")
    driver.click("Delete")
    assert saved(driver) == {}


def test_an_oversized_file_can_be_trimmed_and_a_broken_one_cannot_be_changed(driver):
    folder = driver.folder / "decks"
    folder.mkdir(parents=True)
    (folder / "big.json").write_text(json.dumps({"cards": {"step": 99}}))
    (folder / "torn.json").write_text("{")
    driver.open(GAME.extras[0].scene.load()(GAME))
    driver.drag(20, "step")
    driver.click("torn")
    driver.tap("step")
    driver.tap("step")
    assert saved(driver) == {"big": {"step": 98}, "torn": {}}
    assert (folder / "torn.json").read_text() == "{"


def test_a_new_deck_can_be_chosen_at_set_up(driver):
    driver.open(LevelsPage(GAME))
    driver.click("Deck builder")
    driver.drag("wall", 15)
    driver.key("escape")
    driver.click("Enemy's deck: previous")
    driver.click("Play")
    assert driver.match.level.deck(2) == {**STARTERS["charge"], "guard": 1, "wall": 1}


def test_typing_after_new_names_the_deck(driver, builder):
    driver.click("New")
    driver.type("Boom")
    driver.drag("bomb", 0)
    assert saved(driver) == {"Boom": {"bomb": 1}}


def test_a_deck_is_named_by_mouse_alone(driver, builder):
    driver.click("New")
    for label in ("Spell with the mouse", *["Erase"] * len("My deck"), "O", "x", "Done"):
        driver.click(label)
    assert saved(driver) == {"Ox": {}}


def test_a_deck_is_made_by_keyboard_alone(driver, builder):
    for _ in driver.labels():
        if builder.controls.focus != driver.control("New").identity:
            driver.key("tab")
    driver.key("return")
    driver.type("Keys")
    driver.key("return", "right", *["return"] * 4)
    assert list(saved(driver)) == ["Keys"]
    assert sum(saved(driver)["Keys"].values()) == 2


def test_every_tile_is_on_offer_and_the_shelves_sort_them(driver, builder):
    offers = [builder.controller.rect_of(name) for name in BUNDLED]
    assert all(len(rect.collidelistall(offers)) == 1 for rect in offers)
    driver.click("New")
    driver.click("Defenders")
    assert [spot for spot in builder.controller.spots() if spot in BUNDLED] == [
        name for name, spec in BUNDLED.items() if spec.role == "defender"
    ]
    driver.drag("squire", 0)
    driver.click("Movers")
    driver.drag("tide", 1)
    assert saved(driver) == {"My deck": {"tide": 1, "squire": 1}}
    driver.drag(1, "step")
    assert saved(driver) == {"My deck": {"tide": 1}}


def test_undo_can_be_clicked_straight_after_changing_a_starter(driver, builder):
    driver.drag("tower", 15)
    assert builder.bench.was_copied and not driver.app.notices.waiting
    driver.click("Undo")
    assert saved(driver) == {"My Charge": STARTERS["charge"]}


@pytest.mark.parametrize(("tile", "level"), [("wall", "crownfall/pillars"), ("banner", "crownfall/tourney")])
def test_play_with_this_deck_picks_a_level_that_takes_it(driver, builder, tile, level):
    remember(driver.app.store, GAME, Setup(level="crownfall/pillars", players=("human", "easy")))
    driver.drag(tile, 15)
    driver.click("Play with this deck")
    assert (driver.match.source, driver.match.players) == (level, ("human", "easy"))
    assert driver.match.level.deck(1) == {**STARTERS["charge"], "guard": 1, tile: 1}


def test_an_unfinished_deck_cannot_be_played(driver, builder):
    driver.click("New")
    assert not driver.control("Play with this deck").enabled
