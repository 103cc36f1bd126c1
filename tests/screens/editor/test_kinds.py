"""Kinds of piece, room and terrain in the editor."""

from string import ascii_uppercase

import pygame
import pytest

from boardgames.engine.editing.kinds.changes import KindChanges
from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.errors import BadContent
from boardgames.games import CATALOG
from tests.support.editing import LASER, answer, click_each, new_editor, open_editor, own_level, paint, pick, rows

TABLES = [(game.id, table.key) for game in CATALOG.values() if game.editing for table in game.editing.load().tables]


def changes(draft, key):
    return KindChanges(draft, next(table for table in draft.kit.tables if table.key == key))


@pytest.mark.parametrize(("game_id", "key"), TABLES)
def test_a_kind_is_made_used_renamed_copied_and_removed(driver, game_id, key):
    editor = new_editor(driver, game_id)
    blank, table = editor.draft.playable, next(table for table in editor.draft.kit.tables if table.key == key)
    click_each(driver, "Kinds", f"New {table.noun}", *["Your own"] * bool(table.extras))
    answer(driver, "Bog")
    driver.settle()
    pick(driver, "b2")
    driver.click("Rename")
    answer(driver, "Fen")
    driver.settle()
    driver.click("Copy")
    driver.key("return")
    names = [spec.get("name", name) for name, spec in editor.draft.data[key].items()]
    assert names == ["fen", "fen 2"] and editor.draft.playable
    kind = next(iter(editor.draft.data[key]))
    assert sum(item.kind == kind for item in editor.draft.arrangement.items.values()) == bool(table.layer)
    for kind in reversed(editor.draft.data[key]):
        driver.settle()
        click_each(driver, *[(key, kind)] * (editor.panel.in_hand != (key, kind)), ("Remove", key, kind))
    assert editor.draft.playable == blank


def test_an_extra_comes_with_its_first_piece_under_a_free_letter_and_goes_with_its_last(driver, home):
    own = {"scout": {"letter": "S", "side": "squad", "hp": 1}}
    editor = open_editor(driver, own_level(home, {**LASER, "pieces": own}))
    places = [driver.control(name).rect for name in ("Sniper", "Envoy")]
    paint(driver, "Sniper", "a1", "b1")
    assert [driver.control(name).rect for name in ("Sniper", "Envoy")] == places
    sniper = editor.draft.playable.pieces["sniper"]
    assert list(editor.draft.data["pieces"]) == ["scout", "sniper"] and sniper.power == 3
    assert rows(editor)[7][:2] == sniper.letter * 2 != "SS"
    paint(driver, "Erase", "a1", "b1")
    assert editor.draft.data["pieces"] == own


def test_renaming_and_removing_reach_everything_that_names_a_kind():
    pieces = {"spy": {"letter": "S", "side": "squad", "hp": 1}, "drone": {"hunt": "spy"}}
    event = {"when": {"fallen": "spy"}, "speaker": "spy", "arrive": {"a1": "spy", "b1": {"kind": "spy", "tag": "x"}}}
    data = {**LASER, "pieces": pieces, "hunt": "spy", "events": [event], "win": [{"not": {"gone": "spy"}}]}
    draft = changes(LevelDraft.read(CATALOG["laser-chess"], data), "pieces").renamed("spy", "Mole")
    assert draft.playable and str(draft.data | {"board": LASER["board"]}) == str(data).replace("spy", "mole")
    draft = changes(draft, "pieces").removed("mole")
    assert [error.key_path[0] for error in draft.errors] == ["win", "events", "events"]


def test_a_new_letter_or_symbol_is_written_through_the_level():
    data = {
        **LASER,
        "board": [*LASER["board"][:7], "S..T...."],
        "ground": ["m.......", *["........"] * 7],
        "pieces": {"spy": {"letter": "S", "side": "squad", "hp": 1}},
        "terrain": {"m": {"name": "mud"}},
        "events": [{"when": {"after_round": 1}, "ground": {"a2": "m"}}],
    }
    draft = changes(LevelDraft.read(CATALOG["laser-chess"], data), "pieces").marked("spy", "Z")
    level = changes(draft, "terrain").marked("m", "q").playable
    assert (level.board[7][0], level.ground[0][0], level.events[0].ground) == ("Z", "q", {"a2": "q"})


def test_the_brush_in_hand_follows_its_terrain_to_a_new_symbol(driver):
    editor = new_editor(driver, "high-ground")
    click_each(driver, "Kinds", "New terrain", "OK", "Symbol: next")
    pick(driver, "a10")
    assert editor.draft.data["terrain"][rows(editor, "ground")[0][0]]["name"] == "new terrain"


def test_a_name_that_is_taken_and_a_kind_with_no_letter_left_are_refused():
    free = [letter for letter in ascii_uppercase if letter not in "GJTDNC"]
    pieces = {f"kind {letter}": {"letter": letter, "side": "squad", "hp": 1} for letter in free}
    draft = LevelDraft.read(CATALOG["laser-chess"], {**LASER, "pieces": pieces})
    assert draft.extras == {}
    for name, words in (("Tank", "already"), (" ", "needs a name"), ("spy", "no free letter")):
        with pytest.raises(BadContent, match=words):
            changes(draft, "pieces").added(name, draft.kit.tables[0].new)


def test_a_picture_is_chosen_from_the_games_own_or_from_beside_the_level(driver, home):
    path = own_level(home)
    (path.parent / "art").mkdir()
    picture = pygame.Surface((8, 8))
    picture.fill("red")
    pygame.image.save(picture, path.parent / "art" / "Mine.png")
    editor = open_editor(driver, path)
    click_each(driver, "Kinds", ("pieces", "tank"), "Picture", "sniper")
    assert editor.draft.data["pieces"] == {"tank": {"sprite": "sniper"}}
    click_each(driver, "Picture", "art/Mine.png")
    assert editor.draft.data["pieces"] == {"tank": {"sprite": "art/Mine.png"}} and editor.problems.errors == []
    driver.click("Reset")
    assert "pieces" not in editor.draft.data


def test_a_tile_is_renamed_and_removed_in_decks_hands_and_on_both_layers():
    deck = {"step": 3, "dash": 3, "tide": 2, "sword": 3, "ram": 2, "wall": 3}
    tiles = [{"at": "a1", "seat": 1, "kind": "tide", "aim": "n"}, {"at": "a1", "seat": 1, "kind": "ram"}]
    keys = {"decks": [deck, "charge"], "opening_hands": [["ram"], []], "costs": {"ram": 1}, "tiles": tiles}
    draft = LevelDraft.read(CATALOG["crownfall"], {"game": "crownfall", "tile_set": "full", **keys})
    draft = changes(changes(draft, "kinds").renamed("ram", "Old goat"), "kinds").renamed("tide", "wave")
    assert str({key: draft.data[key] for key in keys}) == str(keys).replace("ram", "old goat").replace("tide", "wave")
    assert draft.playable.tile_kinds()["old goat"].shoves == 2
    draft = changes(draft, "kinds").removed("old goat")
    assert "goat" not in str(draft.data) and "add 2 cards" in draft.errors[0].words


def test_a_new_tile_comes_with_its_first_piece_and_stays_while_a_deck_holds_it(driver):
    editor = new_editor(driver, "crownfall")
    paint(driver, "Player's Ram", "a1")
    paint(driver, "Enemy's Tide", "b5")
    editor.edits.patch({("decks", 0): {"ram": 1}})
    paint(driver, "Erase", "a1", "b5")
    assert list(editor.draft.data["kinds"]) == ["ram"]


def test_every_field_of_a_tile_can_be_changed():
    draft = LevelDraft.blank(CATALOG["crownfall"])
    for group in draft.kit.options(draft.level):
        for field in group.fields if group.defines in (("kinds", "dash"), ("kinds", "wall")) else ():
            value = field.stepped(1) if field.values else not field.value
            changed = draft.patched(field.change(value)).level.tile_kinds()[group.defines[1]]
            assert getattr(changed.spec, field.label.lower()) == value
