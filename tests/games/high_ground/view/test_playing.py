"""The game as a person plays it, through posted events."""

import pygame
import pytest

from boardgames.engine.bitboards import cells_of
from boardgames.games.high_ground.view.forecast import fate_of, sum_of, threatened_by
from tests.games.high_ground.maps import CELL, field, on_hollow
from tests.support.bad_line import BadLine

SKIRMISH = on_hollow({"f6": "scout", "c6": "archer", "a1": "guard"}, {"f7": "soldier", "l12": "guard"})


def by_mouse(driver, source, target):
    if target is None:
        if driver.scene.controller.drag.selected != source:
            driver.tap(source)
        driver.click("Wait")
    elif driver.scene.client.view.active is not None:
        driver.tap(target)
    else:
        driver.drag(source, target)


def by_keyboard(driver, source, target):
    drag, grid = driver.scene.controller.drag, driver.scene.client.rules.terrain.grid
    while drag.selected != source:
        driver.key("return" if drag.cursor == source else "n")
    if target is None:
        driver.key("w")
        return
    if not isinstance(drag.cursor, int):
        driver.key("n")
    files, ranks = grid.offset(drag.cursor, target)
    driver.key(*["right"] * files, *["left"] * -files, *["up"] * ranks, *["down"] * -ranks, "return")


@pytest.mark.parametrize("give", [by_mouse, by_keyboard])
def test_a_whole_game_from_the_draft_to_the_end(driver, give):
    level = field(["0010", "0120", "0000", "0210", "0100"], {}, {}, draft={"units": 2}, shrine=["b3"], points_to_win=3)
    scene = driver.play(level, players=["human", "easy"], seed=1)
    match = driver.match
    while match.to_move:
        played, order = len(match.steps), scene.client.rules.notation.read(match.question("normal").answer()[0])
        give(driver, order.kind or order.start, None if order.verb == "wait" else order.end)
        assert len(match.steps) > played
        driver.settle(step=2)
        assert {cell: figure.hp for cell, figure in scene.board.animation.figures.items()} == {
            cell: unit.hp for cell, unit in match.state.units.items()
        }
    assert {scene.client.rules.verb(step.move) for step in match.steps if step.seat == 1} >= {
        "deploy",
        "move",
        "attack",
    }
    assert driver.scene is not scene, "the end screen is up"


def test_a_drop_on_an_enemy_does_what_was_previewed(driver):
    scene = driver.play(SKIRMISH)
    driver.drag(CELL["f6"], CELL["e7"], release=False)
    driver.hover(CELL["f7"])
    plan = scene.controller.plan()
    assert (plan.stop, driver.match.moves) == (CELL["e7"], [])
    assert [sum_of(blow, height) for blow, height in zip(plan.blows, (2, 0), strict=True)] == [
        "5 base + 2 height − 1 armour = 6",
        "(4 + 0 − 0) ÷ 2 = 2",
    ]
    assert [fate_of(blow) for blow in plan.blows] == ["Soldier 22 → 16", "Scout 21 → 19"]
    driver.release(driver.at(CELL["f7"]))
    assert driver.match.moves == ["f6-e7", "e7xf7"]


def test_the_best_cell_is_one_that_the_target_cannot_answer(driver):
    driver.play(field(["0010", "0000"], {"a1": "slinger"}, {"d2": "scout"}))
    driver.tap(0)
    driver.tap(7)
    assert driver.match.state.health(1) == 22
    assert driver.match.state.health(2) == 18


@pytest.mark.parametrize("dragged", [False, True])
def test_a_unit_put_down_where_it_stands_attacks_from_there(driver, dragged):
    scene = driver.play(SKIRMISH)
    if dragged:
        driver.drag(CELL["f6"], CELL["f4"], release=False)
        driver.release(driver.at(CELL["f6"]))
    else:
        driver.tap(CELL["f6"])
        driver.tap(CELL["f6"])
    assert (driver.match.moves, scene.controller.targets(CELL["f6"])) == ([], [CELL["f7"]])
    driver.tap(CELL["f7"])
    assert driver.match.moves == ["f6xf7"]


def test_dragging_away_and_back_never_spends_a_unit(driver):
    scene = driver.play(SKIRMISH)
    driver.drag(CELL["a1"], CELL["a3"], release=False)
    driver.release(driver.at(CELL["a1"]))
    driver.settle()
    assert (driver.match.moves, scene.controller.drag.selected) == ([], None)


def test_a_move_with_no_target_waits_by_itself_and_undoes_as_one(driver):
    scene = driver.play(SKIRMISH)
    driver.drag(CELL["a1"], CELL["a3"])
    driver.settle()
    assert driver.match.moves == ["a1-a3", "wait a3"]
    assert scene.board.animation.figures[CELL["a3"]].spent
    driver.ctrl("z")
    driver.settle()
    assert driver.match.moves == []


@pytest.mark.parametrize("cancel", [lambda driver: driver.key("escape"), lambda driver: driver.click_at((5, 5), 3)])
def test_cancelling_takes_the_move_back_and_frees_the_choice(driver, cancel):
    scene = driver.play(SKIRMISH)
    driver.drag(CELL["f6"], CELL["g7"])
    driver.settle()
    driver.tap(CELL["c6"])
    assert (scene.controller.drag.selected, driver.match.moves) == (CELL["g7"], ["f6-g7"])
    cancel(driver)
    assert (driver.scene, driver.match.moves, scene.controller.drag.selected) == (scene, [], None)
    driver.drag(CELL["c6"], CELL["f7"])
    assert driver.match.moves[-1].endswith("xf7")


@pytest.mark.parametrize(("refusals", "moves", "selected"), [(0, [], None), (1, ["f6-g7"], CELL["g7"])])
def test_cancelling_waits_for_the_hosts_answer(driver, refusals, moves, selected):
    scene = driver.play(SKIRMISH, ["wait a1", "wait l12", "f6-g7"])
    BadLine(scene, refusals=refusals)
    driver.key_down("escape")
    assert scene.client.pending and CELL["g7"] in scene.board.animation.figures
    driver.wait_until(lambda: not scene.client.pending)
    assert (driver.match.moves[2:], scene.controller.drag.selected) == (moves, selected)


@pytest.mark.parametrize(("target", "reason"), [("c4", "is rock"), ("k2", "too far"), ("l12", "cannot get in range")])
def test_an_illegal_drop_costs_nothing_and_says_why(driver, target, reason):
    scene = driver.play(SKIRMISH)
    driver.drag(CELL["c6"], CELL[target])
    assert driver.match.moves == []
    assert reason in scene.stage.refusal


def test_an_enemy_can_be_selected_but_not_ordered(driver):
    scene = driver.play(SKIRMISH)
    driver.hover(CELL["l1"])
    plain = driver.pixels()
    driver.drag(CELL["f7"], CELL["g7"])
    driver.tap(CELL["f7"])
    driver.hover(CELL["l1"])
    assert (scene.controller.inspected, driver.match.moves) == (CELL["f7"], [])
    assert driver.pixels() != plain
    driver.key("escape")
    assert driver.pixels() == plain


def test_one_key_marks_exactly_the_threatened_cells(driver):
    scene = driver.play(field(["000000090"], {"i1": "soldier"}, {"a1": "guard"}))
    before = driver.picture()
    driver.key("t")
    after = driver.picture()

    def look(picture, cell):
        return pygame.image.tobytes(picture.subsurface(scene.controller.rect_of(cell)), "RGB")

    changed = [cell for cell in range(9) if look(before, cell) != look(after, cell)]
    assert list(cells_of(threatened_by(scene.client.rules, scene.client.view, scene.client.view.red))) == [
        0,
        1,
        2,
        3,
        4,
    ]
    assert changed == [0, 1, 2, 3, 4]


def test_height_numbers_can_be_hidden_and_stay_so(driver):
    scene = driver.play(SKIRMISH)
    top = scene.controller.rect_of(CELL["l1"])
    numbered = driver.pixels(top)
    driver.key("e")
    driver.play(SKIRMISH)
    assert driver.pixels(top) != numbered


def test_arrow_keys_keep_to_their_row_over_cliffs(driver):
    scene = driver.play(field(["000", "090", "000"], {"a2": "scout"}, {"c3": "guard"}))
    visited = []
    for key in ("n", "right", "right", "right"):
        driver.key(key)
        visited.append(scene.client.rules.terrain.grid.names[scene.controller.drag.cursor])
    assert visited == ["a2", "b2", "c2", "c2"]


def test_a_clicked_unit_hops_along_its_path(driver):
    scene = driver.play(SKIRMISH)
    figure = scene.board.animation.figures[CELL["f6"]]
    driver.tap(CELL["f6"])
    driver.tap(CELL["d6"])
    hops, passed = [], set()
    while scene.stage.shown_steps == 0:
        hops.append(figure.hop)
        passed.add(scene.board.relief.cell_at(scene.board.relief.to_pixels(figure.place)))
        driver.tick(1 / 30)
    assert max(hops) > 0.1
    assert passed == {CELL["f6"], CELL["e6"], CELL["d6"]}


def test_each_kind_of_blow_has_its_own_sounds(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(driver.app.audio, "play", lambda sound, loudness=1: heard[-1].add(sound))
    fights = [("soldier", "b1", "archer"), ("archer", "c1", "guard"), ("slinger", "c1", "guard")]
    for attacker, square, victim in [*fights, ("soldier", "b1", "guard"), ("soldier", "b1", "scout")]:
        heard.append(set())
        armies = {"a1": attacker}, {square: victim, "e1": "guard"}
        driver.play(field(["00000"], *armies, classes={"scout": {"hp": 1}}))
        driver.submit(f"a1x{square}")
        driver.settle(step=2)
    assert len({frozenset(sounds) for sounds in heard}) == 5


def test_a_class_that_has_run_out_cannot_be_lifted(driver):
    scene = driver.play(
        "high-ground/muster", ["deploy archer a1", "deploy guard a8", "deploy archer b1", "deploy guard b8"]
    )
    driver.tap("archer")
    assert (scene.controller.drag.selected, scene.stage.refusal) == (None, "Blue may take only 2 archers.")


@pytest.mark.parametrize("size", [(1, 4), (26, 4), (26, 26)])
def test_any_map_and_any_number_of_classes_can_be_drawn_and_drafted(driver, size):
    board = ["".join(str(x * y % 10) for x in range(size[0])) for y in range(size[1])]
    classes = {f"levy {number}": {"hp": 999, "attack": 1} for number in range(size[0] * 2)}
    scene = driver.play(field(board, {}, {}, draft={"units": 1}, classes=classes, points_to_win=99, shrine=["a2"]))
    driver.drag("levy 1", 0)
    driver.settle()
    driver.drag("scout", size[0] * size[1] - 1)
    driver.settle()
    assert (driver.match.moves[0], scene.controller.drafting) == ("deploy levy 1 a1", False)


def test_the_log_credits_points_to_a_player_by_name(driver):
    driver.app.change_settings(player_names=("Hawk",))
    scene = driver.play(field(["000"], {"a1": "guard"}, {"c1": "guard"}, shrine=["a1"]), ["wait a1", "wait c1"])
    assert [line.words for line in scene.log.lines()[:2]] == [
        "Round 2: Red goes first.",
        "Hawk holds the shrine 1 to 0, and scores.",
    ]


def test_effects_run_their_course_as_the_screen_passes_to_the_other_person(driver):
    scene = driver.play(field(["000"], {"a1": "guard"}, {"c1": "guard"}), ["wait a1", "wait c1"])
    driver.submit("wait c1")
    scene.effects.rise("-3", (50, 50), 20, (255, 255, 255), 5)
    driver.wait_until(lambda: scene.client.seat == 1)
    assert scene.effects.busy
