import pygame

from tests.support.editing import cell, new_editor


def test_the_editor_offers_water_and_draws_it(driver):
    editor = new_editor(driver, "high-ground")

    def is_blue():
        driver.settle()
        red, green, blue, _ = pygame.transform.average_color(driver.picture(), editor.rect_of(cell(driver, "b3")))
        return blue > max(red, green)

    assert not is_blue()
    driver.click("Water at height 0")
    assert editor.draft.data["water"] is True and is_blue()
    driver.ctrl("z")
    assert not is_blue()
