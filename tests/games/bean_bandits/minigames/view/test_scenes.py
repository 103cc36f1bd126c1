import pygame
import pytest

from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.entrants import Entrant
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.minigames.rules.contest import Contest
from boardgames.games.bean_bandits.minigames.rules.minigame import turn_between
from boardgames.games.bean_bandits.minigames.rules.stare import Mood
from boardgames.games.bean_bandits.minigames.rules.sumo import PLATFORM_RADIUS, ROPED
from boardgames.games.bean_bandits.minigames.view.podium import PodiumScene
from boardgames.games.bean_bandits.minigames.view.practice import PracticeScene
from boardgames.games.bean_bandits.minigames.view.scene import MinigameScene, Phase
from boardgames.screens.home import Home

ALONE = ("human", "easy")
ONE_KEY = {1: "w", 2: "up", 3: "i", 4: "t"}
"""By person, not by seat."""


def entrants(players):
    return [Entrant(seat, f"Bean {seat}", player) for seat, player in enumerate(players, start=1)]


@pytest.fixture
def told():
    """All that the scene tells its caller."""
    return []


@pytest.fixture
def opened(driver, told):
    def open_(name, players=ALONE):
        return driver.open(MinigameScene(name, entrants(players), Rng(1), told.append, lambda: told.append("left")))

    return open_


@pytest.fixture
def started(driver, opened):
    def start(name, players=ALONE):
        scene = opened(name, players)
        driver.key("return")
        for person in range(2, players.count("human") + 1):
            driver.key(ONE_KEY[person])
        driver.tick(3)
        return scene

    return start


def reach_podium(driver, step=0.7):
    driver.wait_until(lambda: isinstance(driver.scene, PodiumScene), step=step)


def test_it_waits_for_ready_and_then_counts_three_seconds(driver, opened):
    scene = opened("dash")
    driver.settle()
    frames = driver.app.frames_drawn
    driver.wait(30, step=1)
    assert (scene.phase, driver.app.frames_drawn) == (Phase.CARD, frames)
    driver.click("ready")
    driver.tick(2.9)
    assert (scene.phase, scene.game.tick) == (Phase.COUNTDOWN, 0)
    driver.tick(0.1)
    assert scene.phase is Phase.PLAY


def test_each_person_readies_up_at_the_start_and_after_a_pause(driver, opened):
    scene = opened("dash", ("human", "human", "easy", "human"))
    for waiting in (Phase.CARD, Phase.PAUSED):
        driver.key("return", "return", ONE_KEY[2], ONE_KEY[2], ONE_KEY[4])
        driver.wait(5, step=1)
        assert (scene.phase, scene.ready) == (waiting, {1, 2})
        driver.key(ONE_KEY[3])
        assert scene.phase is Phase.COUNTDOWN
        driver.key("escape")


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize(("size", "step"), [((960, 540), 0.23), ((540, 800), 0.9)])
def test_any_frame_rate_plays_the_same_game_as_no_window(driver, started, told, name, size, step):
    players = ("easy", "human", "hard")
    driver.resize(size)
    scene = started(name, players)
    reach_podium(driver, step)
    unseen = Contest(name, entrants(players), Rng(1))
    assert told == [unseen.play_out()]
    assert scene.game.results() == unseen.game.results()
    driver.settle()
    driver.click("Continue")
    assert isinstance(driver.scene, Home)
    assert len(told) == 1


@pytest.mark.parametrize(("seat", "keys"), [(1, "w a s d"), (2, "up left down right"), (3, "i j k l"), (4, "t f g h")])
def test_each_seat_has_its_own_direction_keys(driver, started, seat, keys):
    game = started("sumo", ["human"] * 4).game
    for key, push in zip(keys.split(), [(0, -1), (-1, 0), (0, 1), (1, 0)], strict=True):
        driver.key_down(key)
        assert game.pushes == {**dict.fromkeys(game.seats, (0, 0)), seat: push}
        driver.key_up(key)


@pytest.mark.parametrize(("seat", "key"), [(1, "w"), (2, "up"), (3, "i"), (4, "t")])
def test_each_seat_has_its_own_single_key(driver, started, seat, key):
    game = started("stare", ["human"] * 4).game
    driver.key_down(key)
    assert game.sneaking == {seat}
    driver.key_up(key)
    assert game.sneaking == set()


def test_keys_are_found_by_their_place_on_any_layout(driver, started):
    game = started("stare").game
    driver.post(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_W, mod=0)
    assert game.sneaking >= {1}


def test_the_mouse_pushes_towards_the_pointer_while_held(driver, started):
    scene = started("sumo", ("easy", "easy", "human"))
    driver.press(scene.view.position(3) + pygame.Vector2(60, 12))
    assert scene.game.pushes[3] == (1, 0)
    driver.move(scene.view.position(3) + pygame.Vector2(-50, -60))
    assert scene.game.pushes[3] == pytest.approx((-(0.5**0.5),) * 2)
    driver.release((0, 0))
    assert scene.game.pushes[3] == (0, 0)


@pytest.mark.parametrize("hand", ["mouse", "w", "up", "space"])
def test_a_person_alone_can_pick_a_lock_with(driver, started, hand):
    lock = started("lockpick").game.locks[1]
    driver.tick((turn_between(lock.needle, lock.notch) % 360) / lock.speed)
    driver.click_at((100, 100)) if hand == "mouse" else driver.key(hand)
    assert lock.score == 1


def test_a_click_on_a_rune_stone_answers_with_it(driver, started):
    scene = started("runes")
    driver.wait_until(lambda: scene.game.is_open, step=0.5)
    for rune in scene.game.spell.runes:
        driver.click_at(scene.view.steers_from(1) + pygame.Vector2(rune) * 2.6 * scene.view.scale)
        driver.tick(0.1)
    assert scene.game.score(1) == 3


def test_a_tap_between_two_ticks_counts(driver, started):
    game = started("dash").game
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(100, 100), button=1))
    driver.release((100, 100))
    assert game.charge(1) == 0


def test_neither_a_tap_in_the_countdown_nor_a_repeating_key_is_a_press(driver, opened):
    lock = opened("lockpick").game.locks[1]
    driver.key("return", "space")
    driver.key_down("up")
    driver.tick(3)
    driver.key_down("up")
    assert lock.needle != 270
    assert not lock.jammed_for


def test_a_careful_mouse_player_wins_skols_stare(driver, started, told):
    game = started("stare").game
    while not game.over:
        (driver.press if game.mood is Mood.SLEEP else driver.release)((100, 100))
        driver.tick(0.25)
    assert told == [((1,), (2,))]


@pytest.mark.parametrize("pause", [lambda d: d.lose_focus(), lambda d: d.key("escape"), lambda d: d.click("Pause")])
def test_a_pause_stops_the_clock_and_ends_in_a_countdown(driver, started, pause):
    scene = started("lockpick")
    pause(driver)
    tick = scene.game.tick
    driver.wait(30, step=1)
    driver.click("resume")
    driver.tick(2.9)
    assert scene.game.tick == tick
    driver.wait(0.3, step=0.1)
    assert scene.game.tick > tick
    assert not scene.game.locks[1].jammed_for


def test_losing_the_focus_lets_go_of_every_key(driver, started):
    game = started("sumo").game
    driver.key_down("d")
    driver.press((100, 100))
    driver.lose_focus()
    driver.key("return")
    driver.tick(3)
    driver.tick()
    assert game.pushes[1] == (0, 0)


def test_leaving_by_keyboard_gives_no_ranking(driver, started, told):
    started("dash")
    driver.key("escape", "tab", "return")
    assert isinstance(driver.scene, Home)
    assert told == ["left"]


def test_bots_alone_start_and_close_by_themselves(driver, opened, told):
    opened("sumo", ("easy", "random"))
    driver.wait_until(lambda: isinstance(driver.scene, Home), step=1)
    assert told == [Contest("sumo", entrants(("easy", "random")), Rng(1)).play_out()]


def test_the_rest_can_be_skipped_once_every_person_is_out(driver, started, told):
    game = started("sumo", ("human", "hard", "hard")).game
    assert "Skip" not in driver.labels()
    game.tick, game.beans[1].position = ROPED, (9, 0)
    driver.tick()
    driver.click("Skip")
    assert driver.scene.ranking == told[0]
    assert told[0][-1] == (1,)


def test_hammering_on_does_not_dismiss_the_podium(driver, started):
    started("lockpick")
    reach_podium(driver, step=2)
    driver.key("space", "w")
    driver.click_at((100, 100))
    driver.settle()
    assert isinstance(driver.scene, PodiumScene)


@pytest.mark.parametrize(
    ("ranking", "headline"),
    [
        (((2,), (1, 3)), "Bean 2 wins!"),
        (((1, 3), (2,)), "Bean 1 and Bean 3 win!"),
        (((1, 2, 3),), "Everyone ties!"),
    ],
)
def test_a_podium_of_bots_passes_by_itself(driver, ranking, headline):
    bots, results = entrants(["easy"] * 3), dict.fromkeys((1, 2, 3), "4 coins")
    podium = driver.open(PodiumScene("dash", bots, ranking, results, on_continue=lambda: driver.scene.close()))
    assert podium.headline() == headline
    driver.wait(3.5, step=0.5)
    assert isinstance(driver.scene, Home)


def test_practice_seats_players_and_plays_again(driver):
    practice = driver.open(PracticeScene(GAME))
    driver.click("Seat 2: previous")
    for _ in range(3):
        driver.click("Seat 4: next")
    driver.click("lockpick")
    first = driver.scene
    assert [(entrant.seat, entrant.player) for entrant in first.entrants] == [(1, "human"), (2, "easy"), (3, "normal")]
    driver.click("ready")
    reach_podium(driver, step=2)
    driver.click("Again")
    assert driver.scene is not first
    assert (driver.scene.entrants, driver.scene.phase) == (first.entrants, Phase.CARD)
    driver.key("escape")
    assert driver.scene is practice


def test_a_platform_that_was_worn_down_looks_like_one_cut_to_size(driver, started):
    view = started("sumo", ("hard", "hard")).view
    driver.wait(2, step=0.1)
    assert view.game.radius < PLATFORM_RADIUS

    def picture():
        canvas = driver.app.canvas.on(pygame.Surface(driver.app.canvas.rect.size))
        view.draw(canvas)
        return pygame.image.tobytes(canvas.surface, "RGB")

    worn = picture()
    view.layout(driver.app.canvas)
    assert picture() == worn
