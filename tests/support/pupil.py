"""Does whatever a tutorial or a hint highlights, through posted input."""

import pygame

from boardgames.ui.match.hint import Shown
from boardgames.ui.match.parts import Controller
from boardgames.ui.match.tutorial_director import TutorialDirector


def main_action(driver):
    return next((action for action in driver.scene.controller.actions() if action.primary), None)


def ask_for_the_move(driver):
    """Past the hint's first step, where it has one."""
    for _ in range(2):
        if driver.scene.hint.shown is not Shown.MOVE:
            driver.key("h")
            driver.settle(step=2)
    assert driver.scene.hint.shown is Shown.MOVE


def gesture_towards(driver, move, impatient=False):
    """The next gesture that a move needs. With no move, whatever the screen waits for, such as a roll."""
    scene = driver.scene
    if move:
        scene.controller.pointed_out(move)
    route = next(iter(scene.controller.arrows_of(scene.client.view, move)), ()) if move else ()
    places = [driver.at(spot) for spot in route]
    if move is None and (default := next((c for c in scene.controls.declared if c.default and c.enabled), None)):
        driver.click_at(default.rect.center)
    elif move and scene.client.game.id == "high-ground" and scene.client.rules.verb(move) == "wait":
        driver.tap(*route)
        driver.click("Wait")
    elif move and type(scene.controller).arrows_of is Controller.arrows_of:
        driver.submit(move)  # This game does not say which gesture makes a move.
    else:
        follow(driver, route)
    if impatient and scene.client.pending:
        for _ in range(2):  # All in one frame, before any answer can come.
            for kind, place in zip(
                (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP), places[:1] + places[-1:], strict=False
            ):
                pygame.event.post(pygame.Event(kind, pos=place, button=1))
        driver.key("e")


def follow(driver, route):
    """The gesture that an arrow asks for, or the main button if there is no arrow."""
    if not route:
        driver.click(main_action(driver).label)
        if "End turn anyway" in driver.labels():
            driver.click("End turn anyway")
    elif len(route) == 1 and driver.scene.client.game.id == "bean-bandits" and isinstance(route[0], int):
        driver.wheel(1, driver.at(route[0]))  # A ringed room that is not yet turned the right way.
    elif len(route) == 1:
        driver.tap(route[0])
    elif driver.scene.client.game.id == "crownfall" and len(route) == 3:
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
        if coach.lesson.practise:
            driver.click("leave")
    elif coach.lesson.button:
        driver.click(coach.lesson.button_key)
    else:
        routes = coach.routes()  # A player takes a chain of arrows in one drag.
        follow(
            driver, (routes[0][0], routes[-1][-1]) if len(routes) > 1 and len(routes[0]) > 1 else next(iter(routes), ())
        )


def gestures(driver, step=0.5):
    """Plays the tutorial through, yielding the number of the step before each gesture."""
    scene = driver.scene
    for _ in range(100):
        driver.settle(step)
        if not isinstance(scene.director, TutorialDirector):
            return
        yield scene.client.status.lesson
        obey(driver)
        assert not scene.stage.refusal
    raise AssertionError("the tutorial does not end")
