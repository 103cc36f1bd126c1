"""Does whatever a tutorial or a hint highlights, through posted input."""

from boardgames.ui.match.tutorial_director import TutorialDirector


def follow(driver, route):
    """The gesture that an arrow asks for, or the main button if there is no arrow."""
    if not route:
        driver.click(driver.scene.main_action().label)
    elif len(route) == 1:
        driver.wheel(1, driver.at(route[0]))  # A ringed room that is not yet turned the right way.
    elif driver.scene.match.game.id == "crownfall" and len(route) == 3:
        driver.drag(*route[:2])
        driver.hover(route[2])
        driver.tap(route[2])
    else:
        driver.drag(route[0], route[-1])


def obey(driver):
    """One gesture of the tutorial on the screen."""
    coach = driver.scene.director
    if not coach.awaits_action:
        driver.click("Next")
    elif coach.tutorial.lesson.button:
        driver.click(coach.tutorial.lesson.button)
    else:
        routes = coach.routes()  # A player takes a chain of arrows in one drag.
        follow(driver, (routes[0][0], routes[-1][-1]) if len(routes) > 1 else next(iter(routes), ()))


def gestures(driver, step=0.5):
    """Plays the tutorial through, yielding the number of the step before each gesture."""
    scene = driver.scene
    for _ in range(100):
        driver.settle(step)
        if not isinstance(scene.director, TutorialDirector):
            return
        yield scene.director.tutorial.index
        obey(driver)
        assert not scene.refusal
    raise AssertionError("the tutorial does not end")
