"""Terrain, board sizes and kinds in the editor."""

from boardgames.engine.editing.arrangement import Item, Symmetry
from boardgames.engine.editing.fields import plain
from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.grid import EAST, SOUTH
from boardgames.games.laser_chess import GAME
from boardgames.games.laser_chess.editor.palette import EDITING, GROUND
from boardgames.games.laser_chess.kinds import EXTRA_KINDS
from tests.support.editing import new_editor, paint

SMALL = {"game": "laser-chess", "board": ["C...", ".#..", "....", "T..."], "hp": {"a1": 2}}


def test_terrain_is_painted_on_the_ground(driver):
    editor = new_editor(driver, "laser-chess")
    paint(driver, "Wall", "a4", "b4")
    paint(driver, "Mirror \\", "c4")
    assert editor.draft.data["ground"][4].replace(" ", "") == "##`....."
    assert editor.problems.errors == []


def test_resizing_moves_walls_and_wounds_with_the_board():
    draft = LevelDraft(GAME, SMALL)
    level = draft.arranged(draft.arrangement.resized(SOUTH, 1).resized(EAST, 2)).level
    assert (level.grid.width, level.grid.height, level.hp) == (6, 5, {"a2": 2})
    assert level.grid.names[level.ground_symbols().index("#")] == "b4"


def test_the_image_of_a_mirror_leans_the_other_way():
    assert EDITING.mirrored(Item(GROUND, "/"), Symmetry.LEFT_RIGHT) == Item(GROUND, "`")


def test_a_kind_can_change_to_any_side():
    draft = LevelDraft(GAME, {**SMALL, "pieces": {"stalker": plain(EXTRA_KINDS["stalker"])}})
    for side in ("squad", "neutral", "machine"):
        fields = (field for group in EDITING.options(draft.level) for field in group.fields)
        draft = draft.patched(next(field for field in fields if field.label == "Side").change(side))
        assert draft.level.pieces["stalker"].side == side
