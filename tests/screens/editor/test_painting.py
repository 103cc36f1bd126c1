"""A stroke paints only what it changes, and the picture is that of a fresh painting."""

import pytest

from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.rng import Rng
from boardgames.games.high_ground.view import board_art
from tests.support.editing import cell, new_editor, open_editor
from tests.support.full_redraw import stale_parts

STROKES = {
    "laser-chess/broom-closet": ("Wall", "Sniper", "Erase"),
    "bean-bandits/dead-ends": ("Rock", "Erase"),
    "crownfall/siege": ("Pillar", "Player's Dash", "Erase"),
    "high-ground/tutorial": ("Raise", "Road", "Ford", "Rock", "Shrine", "Forest", "Lower", "Erase"),
}


@pytest.mark.parametrize("level", STROKES)
def test_the_picture_in_mid_stroke_is_that_of_a_fresh_painting(driver, level):
    editor, rng = open_editor(driver, level), Rng(level)
    driver.settle()
    for brush in STROKES[level]:
        driver.click(brush)
        bare = [spot for spot in editor.board.spots() if not editor.board.pieces_on(spot)]
        places, before = [driver.at(spot) for spot in rng.shuffled(bare)[:3]], editor.draft
        driver.press(places[0])
        for place in places[1:]:
            driver.move(place)
            assert stale_parts(driver.app) == [], brush
        driver.release(places[-1])
        assert editor.draft is not before
        assert editor.draft.stocked == LevelDraft(editor.draft.game, editor.draft.data).stocked


def test_raising_one_square_paints_only_those_near_it(driver, monkeypatch):
    new_editor(driver, "high-ground")
    driver.click("Raise")
    driver.settle()
    driver.press(driver.at(cell(driver, "b3")))
    painted = []
    monkeypatch.setattr(board_art, "_draw_cell", lambda *what, draw=board_art._draw_cell: painted.append(draw(*what)))
    driver.move(driver.at(cell(driver, "c3")))
    assert 0 < len(painted) <= 24
    assert sum(patch.w * patch.h for patch in driver.app.changed) < 960 * 540 / 10


def test_a_height_map_keeps_still_until_the_stroke_ends(driver):
    editor = new_editor(driver, "high-ground")
    driver.click("Height 1")
    far, before = cell(driver, "j1"), editor.rect_of(cell(driver, "j1"))
    driver.press(place := driver.at(cell(driver, "b10")))
    assert editor.rect_of(far) == before
    driver.release(place)
    assert editor.rect_of(far) == editor.board.easel.painter_of(editor.draft).cells.rect_of(far) != before
