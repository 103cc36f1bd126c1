"""Goals and dialogue beside the board."""

import pytest

from boardgames.engine.bitboards import cells_of
from boardgames.engine.scenario.standing import goal_lines, goal_squares, tag_roles
from boardgames.screens.match.result import ResultScreen
from boardgames.screens.menus.replays import watch
from boardgames.ui.drawing import text
from tests.support.matches import match_of
from tests.support.scenarios import CROWDED, ERRAND, QUICK_WIN, SLOW_WIN

FIRST, SECOND = (event["say"] for event in ERRAND["events"][:2])


def lines_of(level, moves=(), seat=1):
    match = match_of(level, moves)
    return goal_lines(match.rules.scenario, match.state, seat)


def test_a_goal_is_open_until_it_is_met_or_lost_for_good():
    assert [line.verdict for line in lines_of(ERRAND)] == [None] * 6
    assert [line.progress for line in lines_of(ERRAND, SLOW_WIN[:4])][3:] == [
        "6 rounds left",
        "1 round left",
        "0/1 and holding",
    ]
    assert [line.verdict for line in lines_of(ERRAND, SLOW_WIN[:6])] == [None, None, None, None, False, True]
    assert [line.verdict for line in lines_of(ERRAND, QUICK_WIN)] == [True, None, None, None, True, False]


def test_a_limit_counts_what_is_allowed():
    assert lines_of({**ERRAND, "bonus": [{"not": {"fallen": "blue", "count": 2}}]})[-1].progress == "0 of 1 allowed"


def test_a_goal_is_out_of_reach_once_too_few_are_left_or_still_to_come():
    burnt = {
        **ERRAND,
        "hp": {"b1": 1},
        "ground": [*["......"] * 5, ".x...."],
        "bonus": [{"reach": ["c1"], "who": "soldier"}, {"not": {"fallen": "blue"}}, {"gone": "soldier"}],
    }
    round_1 = ["wait a1", "wait f6", "wait b1", "wait f5"]
    assert [line.verdict for line in lines_of(burnt, round_1)][4:] == [False, False, True]
    relief = {"when": {"after_round": 3}, "arrive": {"a2": {"kind": "soldier", "side": "blue"}}}
    assert [line.verdict for line in lines_of({**burnt, "events": [relief]}, round_1)][4:] == [None, False, None]


def test_seat_2_reads_the_goals_and_the_marks_from_its_own_side():
    level = {**ERRAND, "lose": [{"gone": "envoy"}, {"not": {"reach": ["a1"], "who": "blue"}}]}
    assert [(line.purpose, line.words) for line in lines_of(level, seat=2)] == [
        ("win", "The envoy falls"),
        ("win", "No blue unit is on a1"),
        ("lose", "Get the envoy to a6 or b6"),
    ]
    scenario = match_of(ERRAND).rules.scenario
    first, second = goal_squares(scenario, 1), goal_squares(scenario, 2)
    assert (second["win"], second["lose"], second["bonus"]) == (first["lose"], first["win"], 0)
    assert tag_roles(scenario, 1) == {"envoy": "ward", "warden": "named"}
    assert tag_roles(scenario, 2)["envoy"] == "target"


def test_a_plain_level_gives_up_no_room(driver):
    assert driver.play("high-ground").sidebar is None


@pytest.mark.parametrize("size", [(960, 540), (540, 960)])
@pytest.mark.parametrize("level", [ERRAND, CROWDED], ids=["usual", "crowded"])
def test_nothing_is_covered_or_cut_short_with_the_largest_text(driver, monkeypatch, size, level):
    driver.resize(size)
    driver.app.change_settings(text_size=130)
    scene = driver.play(level)
    driver.force(SLOW_WIN[0])
    driver.tick()
    squares = [scene.controller.rect_of(cell) for cell in range(36)]
    assert scene.sidebar.rect.collidelist([*squares, scene.panel.rect]) == -1
    assert scene.sidebar.rect.contains(driver.control("Next line").rect)
    written = []
    render = text.render
    monkeypatch.setattr(text, "render", lambda words, *style: written.append(words) or render(words, *style))
    scene.sidebar.draw(driver.app.canvas)
    assert " ".join(written).endswith(scene.sidebar.dialogue.line.words)
    last = ("Goal", len(lines_of(level)) - 1)
    driver.click(last)
    assert driver.control(last).contains(driver.control(last).rect.center)


def test_pointing_at_a_goal_lights_its_squares_and_pieces(driver):
    scene = driver.play(ERRAND)
    squares = {
        name: scene.controller.rect_of(cell) for cell, name in enumerate(scene.client.rules.scenario.world.grid.names)
    }
    before = {name: driver.pixels(rect.inflate(-4, -4)) for name, rect in squares.items()}
    driver.move(driver.control(("Goal", 0)).rect.center)
    driver.wait(0.4)
    lit = scene.sidebar.goals.pointed_at
    assert list(cells_of(lit.cells | lit.pieces)) == [0, 30, 31]
    assert all(driver.pixels(squares[name].inflate(-4, -4)) != before[name] for name in ("a1", "a6", "b6"))
    assert driver.pixels(squares["d3"].inflate(-4, -4)) == before["d3"]


def test_lines_said_at_once_each_have_their_time_even_after_a_skip(driver):
    scene = driver.play(ERRAND)
    dialogue = scene.sidebar.dialogue
    driver.submit(SLOW_WIN[0])
    driver.key("return")
    driver.wait(2, step=0.1)
    assert (dialogue.line.words, dialogue.speaker_of(dialogue.line).kind.name) == (FIRST, "scout")
    driver.wait_until(lambda: dialogue.line.words == SECOND)
    assert dialogue.is_speaking and dialogue.speaker_of(dialogue.line).seat == 2
    assert scene.board.picture_of(dialogue.speaker_of(dialogue.line)) != scene.stage.sprite("guard"), "it is red"
    driver.click("Next line")
    assert not dialogue.is_speaking and dialogue.line.words == SECOND
    assert {f"Envoy: {FIRST}", f"Warden: {SECOND}"} <= {line.words for line in scene.log.lines()}


def test_an_undo_takes_lines_back_and_resuming_does_not_repeat_them(driver):
    dialogue = driver.play(ERRAND, SLOW_WIN[:1], settle=False).sidebar.dialogue
    assert not dialogue.is_speaking
    for _ in driver.match.steps[:]:
        driver.ctrl("z")
    driver.tick()
    assert dialogue.line is None


def test_a_long_speech_is_shown_whole_in_parts_by_a_speaker_who_is_not_there(driver):
    dialogue = driver.play(CROWDED).sidebar.dialogue
    driver.force(SLOW_WIN[0])
    driver.tick()
    parts = []
    while dialogue.is_speaking:
        parts.append(dialogue.line.words.removesuffix(" …"))
        dialogue.go_on()
    assert len(parts) > 1 and " ".join(parts) == CROWDED["events"][0]["say"].strip()
    assert dialogue.speaker_of(dialogue.line).kind.name == "slinger"


def test_a_replay_waits_for_its_lines_and_a_leap_passes_them(driver):
    watch(driver.app, match_of(ERRAND, SLOW_WIN), None)
    scene = driver.scene
    driver.wait_until(lambda: scene.sidebar.dialogue.is_speaking)
    driver.wait(3, step=0.1)
    assert scene.director.position == 1
    driver.key("home", "end")
    driver.tick()
    assert scene.director.position == len(SLOW_WIN) and not scene.sidebar.dialogue.is_speaking


def test_the_result_waits_for_last_words(driver):
    last_words = {"when": ERRAND["win"][0], "say": "Made it."}
    scene = driver.play({**ERRAND, "events": [last_words]})
    driver.force(*QUICK_WIN)
    driver.wait(1.5, step=0.1)
    assert driver.scene is scene
    driver.wait_until(lambda: isinstance(driver.scene, ResultScreen))


def test_the_rules_page_lists_the_goals(driver):
    driver.play(ERRAND)
    driver.key("f1")
    goals = driver.scene.pages["Rules"][0]
    assert goals.title == "Goals"
    assert [part.text for part in goals.parts[:6]] == [line.words for line in lines_of(ERRAND)]
