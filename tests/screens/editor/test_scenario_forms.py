"""Goals, events and tags in the editor."""

import pytest

from boardgames.engine.editing.fields import plain
from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.editing.scenario.cast import Cast
from boardgames.engine.editing.scenario.conditions import TESTS, retested
from boardgames.engine.scenario.scenario import scenario_of
from boardgames.games import CATALOG
from boardgames.storage.folders import BUNDLED_LEVELS
from boardgames.storage.reading import read_json
from tests.support.editing import (
    LASER,
    answer,
    click_each,
    drag,
    new_editor,
    open_editor,
    own_level,
    paint,
    pick,
    type_into,
)
from tests.support.matches import level_names

TAGGED = {**LASER, "board": [*LASER["board"][:7], "G..T...G"], "tags": {"a1": "vip"}, "lose": [{"gone": "vip"}]}


def test_goals_are_made_with_the_mouse_and_shown_in_the_games_words(driver):
    editor = new_editor(driver, "laser-chess")
    paint(driver, "Envoy", "b1")
    click_each(driver, "Tag", "OK", "Goals", "Add a way to win", "Reach squares")
    pick(driver, "a8", "b8", "c8", "c8")
    click_each(driver, "Done picking", "Get the envoy to a8 or b8", ("Remove", "win", 0))
    click_each(driver, "Add a way to lose", "None is left", "Add a medal", "All of these", "And also", "Not")
    type_into(driver, "Your own words", "Take your time")
    medal = {"all": [{"after_round": 5}, {"not": {"fallen": "envoy"}}], "text": "Take your time"}
    assert [editor.draft.data[key] for key in ("win", "lose", "bonus")] == [
        [{"reach": ["a8", "b8"], "who": "envoy"}],
        ["standard", {"gone": "envoy"}],
        [medal],
    ]
    assert {"The envoy falls", "Take your time"} <= set(driver.labels()) and editor.problems.errors == []


def test_a_game_with_only_medals_has_only_those(driver):
    editor = new_editor(driver, "crownfall")
    driver.click("Goals")
    assert not {"Add a way to win", "Events"} & set(driver.labels())
    click_each(driver, "Add a medal", "Reach squares")
    pick(driver, "a8")
    click_each(driver, "Done picking", "Who")
    assert "Dash" not in driver.labels()
    driver.click("Lance")
    assert editor.draft.data["bonus"] == [{"reach": ["a8"], "who": "lance"}]
    assert "Get a Lance to a8" in driver.labels() and editor.problems.errors == []


def test_a_goal_is_made_with_the_keyboard_alone(driver):
    editor = new_editor(driver, "high-ground")
    driver.key("g")
    while editor.controls.focus != "Add a way to win":
        driver.key("tab")
    driver.key("return", "down", "down", "right", "return")
    driver.key("up", "return", "right", "return", "escape", "down", "right")
    assert editor.draft.data["win"] == ["standard", {"hold": ["f6", "g6"], "who": "blue", "rounds": 4}]


@pytest.mark.parametrize("game_id", ["laser-chess", "high-ground"])
def test_any_test_can_become_any_other_and_the_level_still_plays(game_id):
    blank = LevelDraft.blank(CATALOG[game_id])
    side = Cast(blank).side_of(1)
    for first in TESTS:
        goals = [retested(retested(None, first, side, "a1"), second, side, "b2") for second in TESTS]
        draft = blank.patched({("bonus",): goals})
        assert draft.playable and all(Cast(draft).words(goal, "bonus") for goal in goals)


@pytest.mark.parametrize("game_id", ["laser-chess", "high-ground"])
def test_the_bundled_goals_read_as_they_do_in_play_and_survive_an_edit(game_id):
    game = CATALOG[game_id]
    for name in (name for name in level_names() if name.startswith(game_id)):
        draft = LevelDraft.read(game, read_json(BUNDLED_LEVELS / f"{name}.json"))
        level, scenario = draft.playable, scenario_of(game.rules.load()(draft.playable, 2))
        shown = [Cast(draft).words(goal, "win") for goal in plain(level.win)]
        assert shown == list(map(scenario.words.order, scenario.win))
        if draft.arrangement.grid.width < draft.kit.sides[-1]:
            assert draft.resized((-1, 0), 1).resized((-1, 0), -1).playable == level


def test_a_goal_keeps_its_last_square_and_picking_ends_if_it_is_undone(driver):
    editor = new_editor(driver, "laser-chess")
    click_each(driver, "Goals", "Add a way to win", "Reach squares")
    pick(driver, "a8", "a8")
    assert editor.draft.data["win"][1]["reach"] == ["a8"] and "needs a square" in driver.app.notices.waiting[-1][0]
    click_each(driver, "Undo", "Undo")
    pick(driver, "b8")
    assert not editor.work.is_unsaved


def test_an_event_speaks_brings_pieces_changes_ground_and_moves_the_shrine(driver):
    editor = new_editor(driver, "high-ground")
    click_each(driver, "Events", "Add an event", "Round: next")
    type_into(driver, "Say", "Help is coming.")
    click_each(driver, "Speaker", "Soldier", "Arrival", "Healer")
    drag(driver, "a1", "b1")
    click_each(driver, "Side: next", "Tag")
    answer(driver, "Relief")
    click_each(driver, ("Add", "events", 0, "ground"), "Fire")
    pick(driver, "c3")
    driver.click("New shrine")
    pick(driver, "j1")
    relief = {"kind": "healer", "side": "blue", "tag": "relief"}
    effects = {"arrive": {"a1": relief, "b1": relief}, "ground": {"c3": "x"}, "shrine": ["j1"]}
    said = {"when": {"after_round": 2}, "say": "Help is coming.", "speaker": "soldier"}
    assert editor.draft.data["events"] == [said | effects] and editor.draft.playable.classes["healer"].heal


def test_a_tag_follows_its_piece(driver, home):
    editor = open_editor(driver, own_level(home, TAGGED))
    driver.click("Mirror: next")
    drag(driver, "h1", "g2")
    assert editor.draft.data["tags"] == {"b2": "vip"}
    driver.click("Mirror: next")
    drag(driver, "b2", "d1")
    driver.click("Health: previous")
    assert editor.draft.data["tags"] == {"d1": "vip"}
    driver.click("Tag")
    answer(driver, "squad")
    assert "OK" not in driver.labels()
    driver.ctrl("a")
    answer(driver, "Old hand")
    assert editor.draft.data["lose"] == [{"gone": "old hand"}]
    paint(driver, "Select", "d1")
    click_each(driver, "Copy", "Paste")
    pick(driver, "e1")
    paint(driver, "Erase", "d1")
    assert editor.draft.data["tags"] == {"e1": "old hand"}


def test_squares_keep_their_places_when_the_board_is_resized():
    event = {"when": {"reach": ["a1", "c3"], "who": "red"}, "ground": {"a2": "x", "b2": "f"}, "shrine": ["a5"]}
    patch = {("events",): [event], ("win",): [{"not": {"hold": ["a9"], "who": "red"}}], ("tags",): {"e1": "hero"}}
    draft = LevelDraft.blank(CATALOG["high-ground"]).patched(patch).resized((0, -1), 1).resized((-1, 0), -1)
    assert draft.data["events"] == [{"when": {"reach": ["b4"], "who": "red"}, "ground": {"a3": "f"}}]
    assert (draft.data["win"][0]["not"]["hold"], draft.data["tags"]) == (["a10"], {"d2": "hero"})


def test_a_problem_leads_to_the_row_at_fault(driver, home):
    editor = open_editor(driver, own_level(home, TAGGED))
    paint(driver, "Erase", "a1")
    assert editor.problems.errors[0].words.startswith('Way to lose 1: there is no tag, side or kind "vip"')
    driver.click("Show")
    driver.key("return")
    driver.click("Tank")
    assert editor.draft.data["lose"] == [{"gone": "tank"}] and editor.problems.errors == []


def test_goals_and_events_that_are_wrong_in_the_file_can_be_opened_and_mended(driver, home):
    wrong = [{}, {"reach": ["z99"]}, {"gone": "x", "after_round": 2, "rounds": 1}, {"all": [{"not": {}}]}]
    events = [{"when": "standard", "arrive": {"q1": "ghost", "_why": "a note"}, "ground": {"a1": "?"}, "speaker": "x"}]
    editor = open_editor(driver, own_level(home, {**LASER, "bonus": wrong, "events": events}))
    click_each(driver, "Events", ("events", 0), "Remove these arrivals", "Remove this change", "Speaker", "Nobody")
    driver.click("Goals")
    for index in range(len(wrong)):
        click_each(driver, ("bonus", index), "If", "None is left", "Who", "Drone")
    assert editor.problems.errors == [] and editor.draft.data["events"][0]["arrive"] == {"_why": "a note"}


@pytest.mark.parametrize("game_id", CATALOG)
def test_every_game_has_an_author_a_briefing_and_a_par(driver, game_id):
    editor = new_editor(driver, game_id)
    click_each(driver, "Briefing, author and par", "Par: next")
    type_into(driver, "Author", "Ada")
    type_into(driver, "Briefing", "Hold on.")
    level = editor.draft.playable
    assert (level.author, level.briefing, level.par) == ("Ada", "Hold on.", 1)
