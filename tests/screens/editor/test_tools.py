"""Fill, rectangle, select, copy, paste and zoom."""

import json

import pygame
import pytest

from tests.support.editing import (
    LASER,
    cell,
    click_each,
    drag,
    finish_writing,
    new_editor,
    open_editor,
    own_level,
    paint,
    pick,
    rows,
)

SHIFT = pygame.KMOD_LSHIFT
GROUND = {"laser-chess": "Wall", "high-ground": "Rock", "crownfall": "Pillar", "bean-bandits": "Rock"}
WASP = {"letter": "W", "side": "machine", "hp": 1, "behaviour": "hunt"}


def walls(editor):
    board = editor.draft.arrangement
    return {board.grid.names[at] for (_, at), item in board.items.items() if item.kind in ("#", "pillar", "rock")}


@pytest.mark.parametrize("game_id", GROUND)
def test_each_tool_obeys_the_mirror_and_is_one_undo(driver, game_id):
    editor = new_editor(driver, game_id)
    files, before, steps = "abcdefghij"[: editor.draft.arrangement.grid.width], walls(editor), [editor.draft.data]

    def expect(*squares):
        twins = {files[-1 - files.index(square[0])] + square[1:] for square in squares}
        assert walls(editor) - before == {*squares, *twins}
        steps.append(editor.draft.data)

    click_each(driver, "Mirror: next", GROUND[game_id], "Rectangle")
    drag(driver, "b3", "a2")
    expect("a2", "b2", "a3", "b3")
    driver.click("Select")
    drag(driver, "a3", "b3")
    drag(driver, "a3", "a4")
    expect("a2", "b2", "a4", "b4")
    driver.click("Cut")
    expect("a2", "b2")
    driver.click("Paste")
    pick(driver, "b3")
    expect("a2", "b2", "a3", "b3")
    drag(driver, "a1", "a2")
    driver.click("Delete")
    expect("b2", "a3", "b3")
    click_each(driver, "Erase", "Fill")
    pick(driver, "a3")
    expect()
    for data in reversed(steps[:-1]):
        driver.ctrl("z")
        assert editor.draft.data == data


def test_a_fill_stops_at_other_ground_and_a_piece_is_not_poured_by_accident(driver, home):
    ground = ["........"] * 5 + ["###.....", "..#.....", "..#....."]
    editor = open_editor(driver, own_level(home, {**LASER, "ground": ground}))
    driver.key("f")
    paint(driver, "Live grate", "a1")
    assert rows(editor, "ground")[4:] == ["........", "###.....", "xx#.....", "xx#....."]
    paint(driver, "Grunt", "h1")
    assert "".join(rows(editor)).count("G") == 1


def test_the_tools_work_by_keyboard_alone(driver):
    editor = new_editor(driver, "high-ground")
    driver.key("2", "w", "up", "return", "right", "up", "return")
    assert rows(editor)[3:5] == ["0000022000"] * 2
    driver.key("s")
    driver.key("left", mod=SHIFT)
    driver.key("return", "up", "up", "return")
    assert rows(editor)[1:5] == ["0000022000", "0000000000", "0000000000", "0000022000"]
    driver.ctrl("c")
    driver.ctrl("v")
    driver.key(*["left"] * 9, "return", "1", "f", "return")
    assert rows(editor)[1] == "1100022000"
    driver.ctrl("a")
    driver.key("delete")
    assert editor.draft.arrangement.items == {}


def test_escape_gives_up_a_rectangle_a_move_and_a_paste(driver):
    editor = new_editor(driver, "laser-chess")
    click_each(driver, "Wall", "Rectangle")
    drag(driver, "a2", "c4", release=False)
    driver.key("escape")
    driver.release(driver.at(0))
    paint(driver, "Select", "d1")
    drag(driver, "d1", "f2", release=False)
    driver.key("escape")
    driver.release(driver.at(0))
    driver.ctrl("c")
    driver.ctrl("v")
    driver.hover(cell(driver, "b5"))
    ghostly = driver.pixels(editor.rect_of(cell(driver, "b5")))
    driver.key("escape")
    assert driver.pixels(editor.rect_of(cell(driver, "b5"))) != ghostly
    assert driver.scene is editor and not editor.work.is_unsaved


def test_a_paste_brings_its_kinds_and_terrain_into_another_level(driver, home):
    board, ground = ["W..C....", *LASER["board"][1:]], [".m......", *["........"] * 7]
    source = {"board": board, "ground": ground, "pieces": {"wasp": WASP}, "terrain": {"m": {"name": "mud", "cost": 3}}}
    open_editor(driver, own_level(home, {**LASER, **source, "tags": {"a8": "queen"}}))
    driver.click("Select")
    drag(driver, "a8", "b8")
    click_each(driver, "Copy", "Back")
    target = {"pieces": {"worm": WASP}, "terrain": {"m": {"name": "moss"}}}
    editor = open_editor(driver, own_level(home, {**LASER, **target}, "other"))
    driver.click("Paste")
    pick(driver, "f6")
    level = editor.draft.playable
    assert (rows(editor)[2], rows(editor, "ground")[2], level.tags) == ("....A...", ".....u..", {"e6": "queen"})
    assert (level.pieces["wasp"].letter, level.terrain["u"].cost, level.terrain["m"].name) == ("A", 3, "moss")
    driver.ctrl("z")
    assert not editor.work.is_unsaved


@pytest.mark.parametrize("is_own", [True, False])
def test_a_paste_brings_its_picture_from_another_folder(driver, home, tmp_path, is_own):
    source, target = tmp_path / "gift" / "gift.json", own_level(home if is_own else tmp_path / "elsewhere")
    source.parent.mkdir()
    wasps = {"board": ["W..C....", *LASER["board"][1:]], "pieces": {"wasp": {**WASP, "sprite": "wasp.png"}}}
    source.write_text(json.dumps({**LASER, **wasps}), "utf-8")
    for folder, side in ((source.parent, 8), (target.parent, 9)):
        pygame.image.save(pygame.Surface((side, side)), folder / "wasp.png")
    open_editor(driver, source)
    driver.click("Select")
    drag(driver, "a8", "b8")
    click_each(driver, "Copy", "Back")
    editor = open_editor(driver, target)
    driver.click("Paste")
    pick(driver, "f6")
    if not is_own:
        assert pygame.image.load(editor.work.folder / editor.draft.playable.pieces["wasp"].sprite).width == 8
        assert len(list(target.parent.iterdir())) == 2
        editor.saver.save_to(target)
        finish_writing(driver)
    assert editor.draft.playable.pieces["wasp"].sprite == "wasp-2.png"
    assert [pygame.image.load(target.parent / name).width for name in ("wasp-2.png", "wasp.png")] == [8, 9]


def test_a_paste_that_the_level_cannot_take_is_refused(driver):
    editor = new_editor(driver, "high-ground")
    driver.ctrl("a")
    click_each(driver, "Copy", "Draft the armies")
    drafted = editor.draft.data
    driver.click("Paste")
    pick(driver, "e5")
    assert editor.draft.data == drafted and "has no soldier" in driver.app.notices.waiting[-1][0]


def test_zooming_keeps_the_square_under_the_pointer_and_outlasts_an_edit(driver):
    editor = new_editor(driver, "bean-bandits")
    square = cell(driver, "c3")
    whole = editor.rect_of(square)
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    driver.wheel(4, whole.center)
    pygame.key.set_mods(0)
    close = editor.rect_of(square)
    assert close.w > 1.8 * whole.w and close.collidepoint(whole.center)
    paint(driver, "Rock", "c3")
    assert editor.rect_of(square) == close and "c3" in walls(editor)
    driver.press(close.center, button=2)
    driver.move((close.centerx - 30, close.centery))
    driver.release((close.centerx - 30, close.centery), button=2)
    assert editor.rect_of(square).x == pytest.approx(close.x - 30, abs=1)
    driver.key(*["right"] * 9)
    driver.settle()
    assert editor.frame.board.contains(editor.rect_of(cell(driver, "j3")))
    driver.click("Show the whole board")
    assert editor.rect_of(square) == whole
