import pytest

from boardgames.engine.errors import BadContent
from boardgames.engine.tutorial import check_tutorial
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.view.podium import PodiumScene
from boardgames.screens.library.setup import start_tutorial
from tests.support.matches import level_of
from tests.support.pupil import gestures


def test_the_tutorial_plays_a_minigame_and_keeps_to_its_script_when_that_is_lost(driver):
    start_tutorial(driver.app, GAME)
    scene, match = driver.scene, driver.match
    assert 6 in gestures(driver, step=2)
    driver.key("return")
    driver.click("ready")
    driver.wait_until(lambda: isinstance(driver.scene, PodiumScene), step=2)
    assert (driver.scene.ranking, scene.client.status.lesson) == (((2,), (1,)), 6)
    driver.settle()
    driver.click("Continue")
    driver.settle(2)
    assert (driver.scene, scene.client.status.lesson, match.moves[-1]) == (scene, 7, "rank 1 2")


@pytest.mark.parametrize(
    ("lesson", "problem"),
    [({"practise": "sumoo"}, 'unknown minigame "sumoo"'), ({"practise": "sumo", "play": ["order 1 2 3 4"]}, "its own")],
)
def test_a_bad_practice_is_named(lesson, problem):
    with pytest.raises(BadContent, match=problem):
        check_tutorial(GAME, level_of({"game": "bean-bandits", "tutorial": [{"say": "Go.", **lesson}]}))
