import json
import re

import pytest

from boardgames.engine.errors import BadContent
from boardgames.games import CATALOG
from boardgames.screens.library.setup import remember, start_tutorial
from boardgames.screens.match.result import ResultScreen
from boardgames.storage.settings import Setup
from boardgames.ui.match.game_director import GameDirector
from boardgames.ui.match.tutorial_director import TutorialDirector
from tests.support.matches import level_of, match_of, script_of
from tests.support.pupil import gestures, obey

every_game = pytest.mark.parametrize("game_id", CATALOG)
LASER = CATALOG["laser-chess"]


def square(driver, name):
    return driver.scene.teacher.spots_named(name)[0]


def go_to_step(driver, index):
    assert index in gestures(driver)


def own_tutorial(home, *steps):
    path = home / "levels" / "mine.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        json.dumps(
            {
                "game": "laser-chess",
                "board": level_of("laser-chess/tutorial").board,
                "deployment": "free",
                "tutorial": steps,
            }
        )
    )
    return path


def test_the_main_button_is_bright_only_when_the_lesson_wants_it(driver):
    director = driver.play("crownfall/tutorial-2").director
    assert director.routes() and [action.quiet for action in director.actions() if action.primary] == [True]
    next(_ for _ in gestures(driver, step=2) if director.awaits_action and not director.routes())
    assert [(action.quiet, action.enabled) for action in director.actions() if action.primary] == [(False, True)]


def test_a_lesson_that_wants_the_turn_ended_says_so_in_the_panel(driver):
    director = driver.play("laser-chess/tutorial").director
    next(_ for _ in gestures(driver, step=2) if director.awaits_action and not director.routes())
    assert director.advice() == "Press End turn."


@every_game
def test_a_new_player_wins_the_tutorial_by_following_its_highlights(driver, game_id):
    driver.click(("Play", game_id))
    driver.click("Tutorial")
    match = driver.match
    assert set(gestures(driver, step=2)) == set(range(len(match.level.tutorial)))
    assert match.moves == script_of(match.level)
    assert match.outcome.winners == (1,)
    assert isinstance(driver.scene, ResultScreen)
    statistics = driver.app.store.statistics
    assert statistics.mark(f"{game_id}/tutorial") != "none"
    assert (statistics.tally(game_id).played, statistics.dice(game_id)) == (0, {})

    taught = [match.source]
    while "Next lesson" in driver.labels():
        driver.key("return")
        match = driver.match
        taught.append(match.source)
        assert set(gestures(driver, step=2)) == set(range(len(match.level.tutorial)))
        assert match.outcome.winners == (1,)
    library = driver.app.store.library
    assert taught == [file.name for file in library.files(game_id) if library.read(file.path).tutorial]
    has_campaign = driver.app.store.campaigns.current(game_id)
    assert driver.control("Campaign" if has_campaign else "Play a game").default
    driver.click("Play a game")
    game = CATALOG[game_id]
    assert driver.match.source == f"{game_id}/{game.suggested_level or game.levels[0]}"
    assert len(driver.app.stack) == 2 + bool(driver.match.level.briefing)


@every_game
def test_a_tutorial_is_short_and_ends_with_winning_and_losing(game_id):
    sentences = [lesson.say for lesson in level_of(f"{game_id}/tutorial").tutorial]
    assert all(len(re.findall(r"[.!?]( |$)", sentence)) == 1 for sentence in sentences)
    assert len(" ".join(sentences).split()) < 220
    assert all(word in " ".join(sentences[-2:]) for word in ("win", "lose"))


def test_the_tutorials_machine_plays_as_the_real_one_does():
    level = level_of("laser-chess/tutorial")
    match = match_of("laser-chess/tutorial", players=["human", "classic"])
    for lesson in level.tutorial:
        match.replay(lesson.play)
        match.advance()
    assert match.moves == script_of(level)
    assert all(kind in " ".join(lesson.say for lesson in level.tutorial) for kind in level.pieces)


def test_the_tutorial_is_offered_until_the_player_answers(driver):
    driver.click(("Play", "laser-chess"))
    driver.key("escape")
    driver.click(("Play", "laser-chess"))
    assert "Tutorial" in driver.labels()
    driver.click("Start")
    assert driver.match.source == "laser-chess/easy"
    driver.app.navigator.home()
    driver.click(("Play", "laser-chess"))
    assert "Tutorial" not in driver.labels()
    driver.key("return")
    assert driver.match.source == "laser-chess/easy"


def test_a_level_opened_directly_offers_nothing(driver):
    driver.app.navigator.open_file(driver.app.store.library.find("laser-chess"))
    assert isinstance(driver.scene.director, GameDirector)


def test_only_the_highlighted_move_is_taken(driver):
    scene = driver.play("laser-chess/tutorial")
    driver.drag(square(driver, "d2"), square(driver, "d3"))
    assert (scene.session.match.moves, scene.stage.refusal) == ([], "Press Next first.")
    driver.key("return")
    driver.drag(square(driver, "d2"), square(driver, "e2"))
    driver.key("e", "h")
    assert (scene.session.match.moves, scene.session.match.hints) == ([], 0)
    assert "yellow" in scene.stage.refusal
    obey(driver)
    driver.ctrl("z")
    assert scene.session.match.moves == ["d2-d3"]


def test_the_dice_wait_for_their_step(driver):
    start_tutorial(driver.app, CATALOG["wiz-duels"])
    go_to_step(driver, 3)
    scene, played = driver.scene, driver.match.moves
    driver.click_at(scene.board.layout.tray.center)
    driver.settle()
    assert scene.session.match.moves == played
    assert set(gestures(driver, step=2))
    assert scene.session.match.outcome.winners == (1,)


@pytest.mark.parametrize("index", [1, 7, 9])
def test_a_tutorial_survives_continue(driver, index):
    start_tutorial(driver.app, LASER)
    go_to_step(driver, index)
    driver.app.navigator.home()
    driver.tick()
    driver.click(("Continue", "laser-chess"))
    assert next(gestures(driver)) == index
    assert list(gestures(driver))[-1] == len(level_of("laser-chess/tutorial").tutorial) - 1


@pytest.mark.parametrize("saved", ["0", "99", "-1", "soon"])
def test_a_step_number_that_the_moves_belie_is_ignored(driver, saved):
    scene = driver.play("laser-chess/tutorial", ["d2-d3", "d3xg6"], options={"tutorial-step": saved})
    assert scene.client.status.awaited == ("f1-g2",)


def test_a_record_that_left_the_script_is_an_ordinary_game(driver):
    assert isinstance(driver.play("laser-chess/tutorial", ["d2-e2"]).director, GameDirector)


def test_restart_begins_the_tutorial_again(driver):
    start_tutorial(driver.app, LASER)
    go_to_step(driver, 1)
    driver.click("Menu")
    driver.click("Restart")
    assert driver.scene.client.status.lesson == 0


def test_skipping_starts_a_game_and_leaves_no_save(driver):
    start_tutorial(driver.app, LASER)
    go_to_step(driver, 2)
    driver.click("Skip")
    assert driver.match.source == "laser-chess/easy"
    assert "Tutorial" not in [saved.level_name for saved in driver.app.store.saves.all()]


def test_a_tutorial_ignores_the_remembered_set_up(driver):
    game = CATALOG["crownfall"]
    setup = Setup(level="crownfall/siege", players=("hard", "hard"))
    remember(driver.app.store, game, setup)
    start_tutorial(driver.app, game)
    assert isinstance(driver.scene.director, TutorialDirector)
    assert driver.app.store.settings.setups[game.id] == setup


def test_a_players_own_tutorial_hands_over_to_a_real_game(driver, home):
    driver.app.navigator.open_file(own_tutorial(home, {"say": "Go.", "look": ["D2"], "play": ["D2 - D3"]}))
    scene = driver.scene
    assert list(gestures(driver)) == [0]
    driver.click("End turn")
    driver.settle()
    assert scene.session.match.rules.round(scene.session.match.state) == 2


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"say": "Go.", "play": ["d2-d5"]}, r'entry 2\.play: "d2-d5" cannot be played here: the grunt on d2 cannot'),
        ({"say": "Go.", "then": ["fly"]}, r"entry 2\.then: .*write a move as"),
        ({"say": "Go.", "look": ["z9"]}, r'entry 2\.look: there is no "z9"'),
        ({"say": " "}, r"entry 2\.say: is empty"),
        ({"play": []}, r'entry 2: the key "say" is missing'),
    ],
)
def test_a_broken_tutorial_names_its_step(driver, home, step, message):
    with pytest.raises(BadContent, match=rf"mine\.json:\d+:\d+: tutorial {message}"):
        driver.app.store.library.read(own_tutorial(home, {"say": "Hello."}, step))
