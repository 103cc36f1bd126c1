import pygame
import pytest

from boardgames.engine.grid import grid_of
from boardgames.engine.hosting.messages import Play, Report
from boardgames.games.bean_bandits.dungeon import spell
from boardgames.games.bean_bandits.minigames.view.podium import PodiumScene
from boardgames.games.bean_bandits.minigames.view.scene import MinigameScene
from boardgames.games.bean_bandits.notation import argument, doors_move
from boardgames.games.bean_bandits.state import Phase
from boardgames.games.bean_bandits.view.walks import prizes
from boardgames.screens.home import Home
from boardgames.ui.match.session import Session
from tests.games.bean_bandits.positions import NO_DECK
from tests.support.bad_line import BadLine
from tests.support.full_redraw import stale_parts
from tests.support.matches import match_of

SQUARE = grid_of(10, 10).by_name
TWO = ["human", "human"]
SKIP = {"minigames": "skip"}
ROLLED = ["order 1 2", "roll 4"]
CORNER = [*ROLLED, "step e7", "draw corner"]
ROUND_ONE = ["order 1 2", "roll 1", "end", "roll 1", "end"]
SPECIALS_ONLY = {"game": "bean-bandits", "deck": NO_DECK, "minigames": []}


def start(driver, moves, level="bean-bandits", players=TWO, **details):
    return driver.play(level, moves, players, **details)


def animate(scene, *moves):
    """Any seat's moves, shown one by one."""
    scene.host._changed([scene.session.match.play(move) for move in moves])
    scene.exchange()


def is_drawn_as_it_stands(scene):
    state, picture = scene.session.match.state, scene.board.picture
    hauls = [(token.bag, token.stash) for token in picture.bandits.values()]
    return (
        picture.tiles == state.tiles
        and list(picture.standing.values()) == [bandit.at for bandit in state.bandits]
        and hauls == [(bandit.bag, bandit.stash) for bandit in state.bandits]
        and not picture.props
    )


@pytest.mark.parametrize("how", ["button", "key", "die"])
def test_the_die_waits_for_its_thrower(driver, how):
    scene = start(driver, ["order 2 1"])
    assert scene.session.match.moves == ["order 2 1"]
    {
        "button": lambda: driver.click("Roll"),
        "key": lambda: driver.key("space"),
        "die": lambda: driver.click_at(scene.controller.dice.rect_of(0).center),
    }[how]()
    driver.wait_until(lambda: scene.controller.dice.dice[0].lock == 1, step=0.05)
    assert scene.session.match.moves[1:] == [f"roll {scene.controller.dice.dice[0].number}"]


def test_a_drag_to_a_far_room_previews_and_walks_the_shortest_path(driver):
    scene = start(driver, [*ROLLED, "step e7", "draw hall"])
    driver.drag(SQUARE["e7"], SQUARE["f6"], release=False)
    assert scene.controller.prompt() == "2 steps to f6."
    driver.release(driver.at(SQUARE["f6"]))
    driver.settle()
    assert scene.session.match.moves[-2:] == ["step e6", "step f6"]
    assert is_drawn_as_it_stands(scene)


def test_reaching_for_the_bandit_too_soon_rolls_the_die_and_leaves_the_view_alone(driver):
    scene = start(driver, ["order 1 2"])
    driver.drag(SQUARE["e6"], SQUARE["e7"])
    driver.settle()
    assert [move.split()[0] for move in scene.session.match.moves] == ["order", "roll"]
    assert not scene.board.camera.steered


def test_a_click_on_a_target_shows_the_way_and_a_second_takes_it(driver):
    scene = start(driver, ROLLED)
    driver.tap(SQUARE["f6"])
    assert (scene.session.match.moves, scene.controller.prompt()) == (ROLLED, "1 step to f6.")
    driver.tap(SQUARE["f6"])
    assert scene.session.match.moves == [*ROLLED, "step f6"]


def test_rooms_with_a_gem_to_steal_or_stash_are_picked_out(driver):
    scene = start(driver, ["order 2 1", "roll 1", "step f4", "draw treasure", "roll 6"], SPECIALS_ONLY)
    assert prizes(scene.controller.walks) == (SQUARE["f4"],)
    driver.force("step f6", "step f5", "step f4", "roll 6")
    assert prizes(scene.controller.walks) == (SQUARE["e6"],)


def test_the_prompt_warns_of_a_rival_who_is_about_to_win(driver):
    moves = ["order 2 1", "roll 1", "step f4", "draw treasure", "roll 6"]
    scene = start(driver, moves, SPECIALS_ONLY | {"gems_to_win": 1})
    assert scene.controller.prompt() == "Navy has enough gems to win. Steal one before they get home!"


def test_doors_that_meet_a_wall_or_the_edge_are_dead(driver):
    level = {"game": "bean-bandits", "board": ["." * 10] * 9 + ["12" + "." * 8]}
    scene = start(driver, [*ROLLED, "step a2", "draw hall", "step a1", "step b1", "step b2", "draw cross"], level)
    dead = {
        name: spell(scene.client.rules.dungeon.dead_doors(scene.client.view.tiles, SQUARE[name]))
        for name in ("a1", "a2", "b2")
    }
    assert dead == {"a1": "SW", "a2": "", "b2": "W"}


@pytest.mark.parametrize(
    "moves", [CORNER, [*ROLLED, "step e5", "step d5", "draw hall", "step e5", "step e6", "step d6", "draw t"]]
)
def test_the_rotation_bar_hides_no_room_next_to_the_drawn_one(driver, moves):
    scene = start(driver, moves)
    bar = next(control.rect for control in scene.controls.declared if control.identity == "rotations")
    cell = scene.controller.rotation.room.cell
    beside = [there for there in scene.client.rules.dungeon.neighbours(cell) if there in scene.client.view.tiles]
    assert bar.collidelist([scene.controller.rect_of(there) for there in (cell, *beside)]) == -1


def test_a_roll_is_logged_in_its_bandits_colour(driver):
    scene = start(driver, ["order 2 1", "roll 3"])
    assert scene.log.lines()[0] == ("Navy rolls 3, gets 1 free step, and may walk 4 rooms.", (104, 178, 255))


def test_a_path_warns_of_a_trap_and_stops_there(driver):
    scene = start(driver, [*ROLLED, "step f6", "step f7", "draw trap", "roll 4"], SPECIALS_ONLY)
    driver.drag(SQUARE["f5"], SQUARE["f8"], release=False)
    assert scene.controller.prompt() == "3 steps, but the trap on f7 will end your turn."
    driver.release(driver.at(SQUARE["f8"]))
    driver.settle()
    assert scene.session.match.moves[-2:] == ["step f6", "step f7"]


@pytest.mark.parametrize(
    ("square", "reason"), [("c6", "No door leads to c6 yet."), ("f4", "It is 3 steps to f4, and you have 2.")]
)
def test_an_illegal_drop_says_why(driver, square, reason):
    scene = start(driver, ["order 1 2", "roll 1"])
    driver.drag(SQUARE["e6"], SQUARE[square])
    assert scene.stage.refusal == reason
    assert len(scene.session.match.steps) == 2


def test_a_walk_goes_on_after_a_failed_theft_and_stops_after_a_good_one(driver):
    moves = ["order 2 1", "roll 1", "step e5", "step e4", "draw treasure", "roll 1", "end"]
    moves += ["roll 1", "step e5", "end", "roll 6"]
    ends = set()
    for seed in range(4):
        scene = start(driver, moves, SPECIALS_ONLY, seed=seed)
        driver.drag(SQUARE["e6"], SQUARE["e4"])
        driver.settle()
        ends.add((scene.client.view.bandit.bag, scene.client.view.bandit.at))
    assert ends == {(0, SQUARE["e4"]), (1, SQUARE["e5"])}


@pytest.mark.parametrize("how", ["wheel", "right click", "key", "arrow", "chip"])
def test_a_drawn_room_turns_to_its_valid_rotations_and_is_confirmed(driver, how):
    scene = start(driver, CORNER)
    assert spell(scene.controller.rotation.room.doors) == "ES"
    {
        "wheel": lambda: driver.wheel(-1, driver.at(SQUARE["e7"])),
        "right click": lambda: driver.click_at(driver.at(SQUARE["e7"]), 3),
        "key": lambda: driver.key("r"),
        "arrow": lambda: driver.click("Turn left"),
        "chip": lambda: driver.click("Doors SW"),
    }[how]()
    assert scene.session.match.moves == CORNER
    driver.tap(SQUARE["e7"])
    assert scene.session.match.moves[-1] == "doors SW"


def test_an_invalid_rotation_is_refused(driver):
    scene = start(driver, CORNER)
    driver.click("Doors NE")
    assert (scene.stage.refusal, spell(scene.controller.rotation.room.doors)) == (
        "One door must face your bandit on e6.",
        "ES",
    )


def test_the_keyboard_alone_walks_and_ends_the_turn(driver):
    scene = start(driver, ROLLED)
    driver.key("right", "return", "right", "return")
    driver.settle()
    driver.key("down", "return", "e")
    assert scene.session.match.moves[2:] == ["step f6", "step f5", "end"]


def test_undo_takes_back_a_step_but_not_a_draw(driver):
    scene = start(driver, [*CORNER, "doors ES", "step e6"])
    for _ in range(3):
        driver.ctrl("z")
    assert scene.session.match.moves == CORNER
    assert scene.controller.rotation


def test_the_view_pans_zooms_and_fits_again(driver):
    scene = start(driver, ROLLED)
    framed = scene.controller.rect_of(SQUARE["e6"])
    driver.wheel(-2, driver.at(SQUARE["e6"]))
    driver.settle()
    assert scene.controller.rect_of(SQUARE["e6"]).w < framed.w
    assert driver.at(SQUARE["e6"]) == pytest.approx(framed.center, abs=3)
    x, y = driver.at(SQUARE["d7"])
    driver.drag_between((x, y), (x + 90, y + 40))
    assert driver.at(SQUARE["d7"]) == pytest.approx((x + 90, y + 40), abs=1)
    driver.drag(SQUARE["e6"], SQUARE["f6"])
    driver.key("0")
    driver.settle()
    assert (scene.session.match.moves[2:], scene.controller.rect_of(SQUARE["e6"])) == (["step f6"], framed)


def test_decorations_vary_with_the_cell_and_give_away_no_seed(driver):
    def look(square, seed):
        scene = start(driver, [*ROLLED, "step e7", "draw cross", "step e6", "step d6", "draw cross"], seed=seed)
        cell = SQUARE[square]
        return pygame.image.tobytes(scene.board.picture.room(scene.client.view.tiles[cell], 60, cell), "RGB")

    assert look("e7", 1) == look("e7", 2) != look("d6", 1)


def test_a_walk_is_one_request_and_a_carried_bandit_is_not_seen_on_the_way(driver):
    scene = start(driver, [*ROLLED, "step e7", "draw hall"])
    line, seen_in = BadLine(scene, refusals=0), set()
    driver.drag(SQUARE["e7"], SQUARE["f6"])
    for _ in range(40):
        driver.tick()
        seen_in.add(scene.board.picture.standing[1])
    assert line.requests == [Play(4, 1, ("step e6", "step f6"))]
    assert seen_in == {SQUARE["e7"], SQUARE["f6"]}


def test_one_click_skips_the_bots_turns(driver):
    scene = start(driver, ["order 2 3 4 1"], players=["human", *["normal"] * 3], settle=False)
    driver.click_at(scene.board.camera.area.center)
    driver.wait(2, step=1 / 60)
    assert scene.controller.dice.is_offered
    assert is_drawn_as_it_stands(scene)


def test_a_minigame_is_played_ranked_and_started_again_if_left(driver):
    scene = start(driver, [*ROUND_ONE, "minigame lockpick"], players=["human", "hard"], settle=False)
    assert isinstance(driver.scene, MinigameScene)
    driver.key("return")
    driver.wait(5, step=0.5)
    driver.app.navigator.home()

    scene = start(driver, scene.session.match.moves, players=["human", "hard"], settle=False)
    assert (driver.scene.name, driver.scene.phase.name) == ("lockpick", "CARD")
    driver.key("return")
    driver.wait_until(lambda: isinstance(driver.scene, PodiumScene), step=1)
    assert scene.session.match.moves[-1] == "rank 2 1"
    driver.click("Continue")
    driver.settle()
    assert (driver.scene, scene.client.view.lanterns) == (scene, (2,))


def test_a_resumed_minigame_is_dealt_as_before_whatever_the_seed(driver):
    def notch(moves, seed):
        start(driver, [*moves, "minigame lockpick"], settle=False, seed=seed)
        return driver.scene.game.locks[1].notch

    assert notch(ROUND_ONE, 1) == notch(ROUND_ONE, 2) != notch([*ROUND_ONE[:3], "roll 2", "end"], 1)


@pytest.mark.parametrize("stays_on_podium", [True, False])
def test_a_finished_minigame_is_reported_until_the_host_has_it_and_never_restarts(driver, stays_on_podium):
    scene = start(driver, [*ROUND_ONE, "minigame lockpick"], players=["human", "hard"], settle=False)
    line, minigame = BadLine(scene, refusals=1), driver.scene
    driver.key("return")
    driver.wait_until(lambda: isinstance(driver.scene, PodiumScene), step=1)
    if not stays_on_podium:
        driver.click("Continue")
    on_top, lost = driver.scene, line.lost
    driver.wait_until(lambda: line.lost >= lost + 3 or driver.scene is not on_top)
    assert (driver.scene, scene.session.match.moves[-1]) == (on_top, "minigame lockpick")
    line.refusals = 0
    driver.wait(4, step=0.1)
    assert driver.scene is on_top and (on_top is scene) != (minigame in driver.app.stack)
    assert (line.requests, line.host_s_refusals) == ([Report(6, "rank 2 1")], [])
    assert scene.session.match.moves[6] == "rank 2 1"
    assert scene.board.interludes.podium_age == 0


@pytest.mark.parametrize("returns_to", ["", "Back to editor"])
def test_leaving_a_minigame_leaves_the_game(driver, returns_to):
    beneath = start(driver, ROLLED)
    match = match_of("bean-bandits", [*ROUND_ONE, "minigame sumo"], TWO)
    driver.app.navigator.play(Session(match, returns_to=returns_to))
    driver.tick()
    driver.click("Leave")
    assert driver.scene is beneath if returns_to else isinstance(driver.scene, Home)
    assert match.moves[-1] == "minigame sumo"


def test_a_tutorial_takes_its_ranking_from_its_script(driver):
    lessons = [{"say": "One.", "then": [*ROUND_ONE, "minigame sumo"]}, {"say": "Two.", "play": ["rank 2 1"]}]
    level = {
        "game": "bean-bandits",
        "board": ["." * 10] * 9 + ["12" + "." * 8],
        "tutorial": [*lessons, {"say": "Three."}],
    }
    scene = start(driver, [], level, players=TWO)
    for _ in lessons:
        driver.click("Next")
        driver.settle()
    assert (driver.scene, scene.client.view.order[:2]) == (scene, (2, 1))


def test_words_go_on_rising_as_the_screen_passes_to_the_next_person(driver):
    moves = [*ROLLED, "step e7", "draw treasure", "roll 1", "end", "roll 1"]
    scene = start(driver, moves, SPECIALS_ONLY)
    driver.drag(SQUARE["e7"], SQUARE["e6"])
    driver.wait_until(lambda: scene.stage.caught_up, step=0.02)
    driver.key("e")
    assert scene.client.seat == 2 and scene.effects.busy


def test_skipped_minigames_are_ranked_by_chance(driver):
    scene = start(driver, ROUND_ONE, options=SKIP)
    assert (driver.scene, scene.client.view.round) == (scene, 2)


def test_a_replay_shows_the_podium_and_plays_no_minigame(driver):
    match = match_of("bean-bandits", [*ROUND_ONE, "minigame sumo", "rank 1=2"], TWO)
    driver.app.navigator.play(Session(match, watching=True))
    scene = driver.scene
    driver.wait_until(lambda: scene.board.interludes.podium_age > 1, step=0.3, limit=200)
    assert driver.scene is scene


def test_a_quake_a_full_bag_a_lost_gem_and_the_curse_all_play_out(driver):
    level = SPECIALS_ONLY | {"board": ["....", "....", ".###", "12##"], "bag": 1, "traps": 1, "max_rounds": 3}
    scene = start(driver, ["order 1 2", "roll 1"], level)
    moves = "step a2, draw treasure, roll 1, end, roll 1, step a3, draw treasure, roll 1, end, roll 1, step b3"
    animate(scene, *f"{moves}, draw trap, roll 1, end".split(", "))
    driver.wait_until(lambda: scene.stage.caught_up, step=0.12)
    assert is_drawn_as_it_stands(scene)
    log = " ".join(line.words for line in scene.log.lines())
    assert all(words in log for words in ("A quake", "no room for the gem", "returns to a2", "curse of Skol"))


def test_a_whole_game_through_posted_input(driver):
    scene = start(driver, [], players=["human", "easy"], seed=4, options=SKIP)
    match = scene.session.match
    while match.outcome is None:
        played = len(match.steps)
        move = match.question("hard").answer()[0] if match.to_move else "roll"
        if move == "roll":
            driver.click("Roll")
        elif move == "end":
            driver.click("End turn")
        elif match.state.phase is Phase.ROTATE:
            while doors_move(scene.controller.rotation.room.doors) != move:
                driver.key("r")
            driver.click("Confirm")
        else:
            driver.drag(match.state.bandit.at, SQUARE[argument(move)])
        assert match.moves[played].startswith(move)
        driver.settle(step=4)
        assert is_drawn_as_it_stands(scene)
    assert "escaped" in match.outcome.reason
    assert driver.scene is not scene


def test_the_kept_floor_is_the_floor_as_it_now_is(driver):
    scene = start(driver, [*CORNER, "doors ES"])
    for moves in (["step f7", "draw cross"], ["step f6"]):
        animate(scene, *moves)
        driver.wait(2, step=0.2)
    assert not stale_parts(driver.app)


def test_end_turn_is_plain_while_there_are_steps_to_take(driver):
    end_turn = start(driver, ROLLED).controller.actions()[-1]
    assert (end_turn.key, end_turn.primary, end_turn.enabled, end_turn.quiet) == ("end-turn", True, True, True)
