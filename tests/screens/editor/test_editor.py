"""The editor's board and form, through posted mouse and key events."""

import pygame
import pytest

from boardgames.engine.level import HUMAN
from boardgames.screens.editor.scene import Editor
from boardgames.screens.library.levels_page import LevelsPage
from boardgames.ui.match.scene import MatchScene
from tests.support.editing import (
    cell,
    drag,
    finish_writing,
    new_editor,
    open_editor,
    own_level,
    paint,
    rows,
    type_into,
    wait_for_process,
)
from tests.support.matches import level_of


def make_laser_chess(driver):
    paint(driver, "Grunt", "b2")
    driver.click("Health: previous")
    paint(driver, "Drone", "g7")
    drag(driver, "d1", "c1")
    return {"board": ("....C...", "......D.", *["........"] * 4, ".G......", "..T....."), "hp": {"b2": 1}}


def make_wiz_duels(driver):
    driver.click("Columns: previous")
    driver.click("Column B: next")
    driver.click("Moon's health: next")
    return {"columns": 4, "dice": 4, "column_damage": (1, 2, 1, 1), "health": (10, 11)}


def make_bean_bandits(driver):
    driver.click("Remove the row at the top")
    driver.click("Rock")
    drag(driver, "a1", "c1")
    driver.click("Gems to win: previous")
    middle = ("....12....", "....43....")
    return {"board": (*[".........."] * 3, *middle, *[".........."] * 3, "###......."), "gems_to_win": 2}


def make_crownfall(driver):
    paint(driver, "Pillar", "a4")
    paint(driver, "Enemy's crown", "c8")
    paint(driver, "Player's Dash", "d2")
    driver.click("Aim: next")
    paint(driver, "Player's Lance", "d2")
    tiles = [{"at": "d2", "seat": 1, "kind": "dash", "aim": "e"}, {"at": "d2", "seat": 1, "kind": "lance"}]
    board = ("..2....", *["......."] * 3, "#......", ".......", ".......", "...1...")
    return {"board": board, "tiles": level_of({"game": "crownfall", "tiles": tiles}).tiles}


def make_high_ground(driver):
    driver.click("Mirror: previous")
    driver.click("Raise")
    drag(driver, "a3", "c3")
    paint(driver, "Raise", "b3")
    paint(driver, "Blue archer", "g1")
    flat = "0000000000"
    return {
        "board": (flat, flat, "0000000121", *[flat] * 4, "1210000000", flat, flat),
        "red": {"f10": "soldier", "d10": "archer"},
    }


MAKERS = {
    "laser-chess": make_laser_chess,
    "wiz-duels": make_wiz_duels,
    "bean-bandits": make_bean_bandits,
    "crownfall": make_crownfall,
    "high-ground": make_high_ground,
}


def make_a_move_with_the_mouse(driver):
    scene, match = driver.scene, driver.match
    filled = set()
    for _ in range(30):
        driver.settle()
        if any(match.is_human(step.seat) for step in match.steps):
            return
        button = next((action for action in scene.controller.actions() if action.primary and action.enabled), None)
        sources = [spot for spot in scene.controller.spots() if scene.controller.can_lift(spot) and spot not in filled]
        moves = [
            (source, target)
            for source in sources
            for target in scene.controller.targets(source)
            if target not in filled
        ]
        if button:
            driver.click(button.label)
        else:
            driver.drag(*moves[0])
            filled.add(moves[0][1])
    raise AssertionError("no move was made")


@pytest.mark.parametrize("game_id", MAKERS)
def test_a_level_is_made_saved_reopened_and_played_with_the_mouse(driver, home, monkeypatch, game_id):
    monkeypatch.setattr("boardgames.engine.rng.fresh_seed", lambda: 1)
    driver.open_levels(game_id)
    driver.click("New level")
    expected = MAKERS[game_id](driver)
    for label in (("Spell", "Name"), "O", "k", "Done"):
        driver.click(label)
    made = driver.scene.draft.playable
    driver.click("Save")
    driver.click("Save to my levels")
    finish_writing(driver)
    driver.click("Back")

    assert isinstance(driver.scene, LevelsPage)
    assert driver.scene.chosen.file.path == home / "levels" / game_id / "ok.json"
    driver.click("Edit")
    reopened = driver.scene.draft.playable
    for key, value in expected.items():
        assert (
            getattr(reopened, key) == getattr(made, key) == (tuple(map(" ".join, value)) if key == "board" else value)
        )
    driver.click("Back")
    driver.click("Play")
    assert all(getattr(driver.match.level, key) == getattr(made, key) for key in expected)
    make_a_move_with_the_mouse(driver)


def test_a_level_is_made_and_saved_with_the_keyboard_alone(driver, home):
    editor = new_editor(driver, "high-ground")
    driver.key("3", "up", "return")
    driver.key("right", "right", mod=pygame.KMOD_LSHIFT)
    driver.key("delete")
    assert rows(editor)[4] == "0000033000"
    driver.key("v", "n", "return", "up", "up", "return")
    assert editor.draft.data["blue"] == {"e3": "soldier"}
    driver.key("r")
    assert editor.draft.data["blue"] == {"e3": "guard"}
    while editor.controls.focus != ("Rules", "Points to win"):
        driver.key("tab")
    driver.type("1")
    driver.type("2")
    driver.key("right", "down", "left", "escape")
    driver.ctrl("s")
    driver.key("return")
    finish_writing(driver)
    saved = driver.app.store.library.read(home / "levels" / "high-ground" / "untitled.json")
    assert (saved.points_to_win, saved.max_rounds, saved.blue) == (13, 19, {"e3": "guard"})


def test_a_stroke_is_one_undo_and_escape_abandons_it(driver):
    editor = new_editor(driver, "high-ground")
    driver.click("Height 9")
    drag(driver, "a2", "j2")
    assert rows(editor)[8] == "9999999999"
    drag(driver, "a8", "j8", release=False)
    driver.key("escape")
    driver.release(driver.at(0))
    assert (rows(editor)[2], rows(editor)[8]) == ("0000000000", "9999999999")
    driver.ctrl("z")
    assert not editor.work.is_unsaved and "Undo" not in driver.labels()
    driver.ctrl("y")
    assert rows(editor)[8] == "9999999999" and "Redo" not in driver.labels()


def test_a_piece_is_dragged_from_the_palette_swapped_and_erased(driver):
    editor = new_editor(driver, "laser-chess")
    driver.drag_between(driver.control("Grunt").rect.center, driver.at(cell(driver, "a1")))
    driver.drag_between(driver.control("Jumpship").rect.center, (-5, -5))
    assert rows(editor)[7] == "G..T...."
    drag(driver, "a1", "d1")
    assert rows(editor)[7] == "T..G...."
    driver.drag_between(driver.at(cell(driver, "a1")), (-5, -5))
    driver.tap(cell(driver, "d1"))
    assert rows(editor)[7] == "T..J...."
    driver.click_at(driver.at(cell(driver, "a1")), button=3)
    assert rows(editor)[7] == "...J...."


def test_a_wound_travels_with_its_piece_and_goes_with_it(driver):
    editor = new_editor(driver, "laser-chess")
    driver.wheel(1, driver.at(cell(driver, "d1")))
    drag(driver, "d1", "h2")
    assert editor.draft.data["hp"] == {"h2": 3}
    paint(driver, "Grunt", "h2")
    assert "hp" not in editor.draft.data


def test_every_problem_shows_on_its_cell_and_stops_a_play_test(driver):
    editor = new_editor(driver, "laser-chess")
    paint(driver, "Grunt", "a5", "b1", "h4")
    assert sorted(problem.cell for problem in editor.problems.errors) == ["a5", "h4"]
    driver.settle()
    edge = editor.rect_of(cell(driver, "a5"))
    red, green, _, _ = max(tuple(driver.picture().get_at((edge.x + x, edge.centery))) for x in range(edge.w // 10))
    assert red > 200 > green
    driver.click("Play")
    assert driver.scene is editor and "outside the squad's ranks" in driver.app.notices.waiting[0][0]
    driver.click("Starting ranks: next")
    assert editor.problems.all == []


def test_a_stale_solution_is_noticed_and_can_be_removed(driver):
    editor = open_editor(driver, "laser-chess/easy")
    driver.wait(0.6)
    assert editor.problems.all == []
    drag(driver, "g2", "h2")
    driver.wait(0.6)
    assert [problem.key for problem in editor.problems.all] == ["solution"]
    driver.click(("Remove", "solution"))
    assert editor.problems.all == [] and "solution" not in editor.draft.data


def test_resizing_carries_everything_along(driver):
    editor = new_editor(driver, "high-ground")
    for handle in ("Add a column on the left", "Add a row at the bottom", "Remove the column on the right"):
        driver.click(handle)
    data = editor.draft.data
    assert (data["blue"], data["red"], data["shrine"][0]) == ({"f2": "soldier"}, {"g11": "soldier"}, "f6")
    driver.click("Remove the row at the top")
    assert "Red has no units" in editor.problems.errors[0].words


def test_copying_a_half_swaps_owners_and_turns_aims(driver):
    editor = new_editor(driver, "crownfall")
    drag(driver, "d1", "b1")
    paint(driver, "Player's Knight", "c3")
    paint(driver, "Pillar", "a2", "d6")
    driver.click("Mirror: previous")
    driver.click("Copy the lower half")
    assert rows(editor) == [".....2.", "......#", *["......."] * 4, "#......", ".1....."]
    assert editor.draft.data["tiles"][1] == {"at": "e6", "seat": 2, "kind": "knight", "aim": "ssw"}


def test_a_ready_made_room_is_placed_and_mirrored(driver):
    editor = new_editor(driver, "bean-bandits")
    driver.click("Mirror: next")
    paint(driver, "Chest room", "a1")
    placed = {square: room["doors"] for square, room in editor.draft.data["placed"].items()}
    assert placed == {"a1": "NES", "j1": "NSW"}
    assert editor.draft.level.has_items and not editor.draft.errors


def test_the_mirror_leaves_start_tiles_alone(driver):
    editor = new_editor(driver, "bean-bandits")
    driver.click("Mirror: next")
    paint(driver, "Rock", "a1")
    drag(driver, "d6", "e6")
    paint(driver, "Start 3", "e4")
    assert rows(editor)[4:] == ["...#12#...", "....4.....", "....3.....", *[".........."] * 2, "#........#"]


def test_a_number_outside_its_limits_is_not_taken_and_a_held_button_repeats(driver):
    editor = new_editor(driver, "wiz-duels")
    driver.click("Sides on a die")
    driver.type("1")
    assert editor.draft.level.sides == 4
    driver.type("2")
    assert editor.draft.level.sides == 12
    driver.press(driver.control("Sudden death: next").rect.center)
    driver.wait(1)
    assert editor.draft.level.sudden_death > 5


def test_text_is_edited_at_the_caret_without_setting_off_shortcuts(driver):
    editor = new_editor(driver, "laser-chess")
    type_into(driver, "Description", "An idea")
    driver.key("home", "right", "right", "p")
    driver.type(" Über")
    driver.key("end", "backspace")
    assert driver.scene is editor and editor.draft.data["description"] == "An Über ide"
    driver.ctrl("z")
    assert not editor.work.is_unsaved


def test_a_play_test_leaves_no_trace_and_its_win_can_become_the_solution(driver, home):
    path = own_level(home, {"game": "laser-chess", "board": ["...C....", *["........"] * 6, "...T...."]})
    editor = open_editor(driver, path)
    driver.tap(cell(driver, "d8"))
    type_into(driver, ("pieces", "Health"), "1")
    source, target = cell(driver, "d1"), cell(driver, "d8")
    driver.click("Play")
    assert isinstance(driver.scene, MatchScene) and driver.match.players == (HUMAN, "classic")
    driver.click("Menu")
    driver.click("Restart")
    driver.drag(source, target)
    driver.settle()
    driver.click("Back to editor")
    finish_writing(driver)
    assert isinstance(driver.scene, Editor) and [*home.glob("[!d]*/**/*.json"), *home.glob("*.json")] == [path]
    driver.click("Keep your win as the solution")
    driver.wait(0.6)
    assert editor.draft.data["solution"] == ["d1xd8"] and editor.problems.all == []


def test_bots_test_the_balance_in_the_background_until_cancelled(driver):
    editor = open_editor(driver, "wiz-duels/quick-draw")
    trial = editor.trial
    driver.click("test-balance")
    for _ in range(2):
        driver.click("Games: previous")
    driver.click("Start")
    driver.click("Keep editing")
    wait_for_process(driver, lambda: not trial.is_running)
    assert trial.tally.games == trial.tally.lengths.total() == 10

    driver.click("test-balance")
    driver.click("Games: previous")
    driver.click("Moon: next")
    driver.click("Start")
    wait_for_process(driver, lambda: trial.tally)
    driver.click("Cancel")
    assert not trial.is_running and trial.series.players == ("normal", "hard") and 0 < trial.tally.games < 1000
