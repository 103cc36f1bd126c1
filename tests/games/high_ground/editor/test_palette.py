import pygame

from boardgames.engine.editing.fields import patched
from boardgames.games.high_ground.editor.palette import EDITING, UNITS
from tests.games.high_ground.maps import field
from tests.support.editing import cell, new_editor, paint
from tests.support.matches import level_of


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


def test_terrain_is_painted_over_the_heights(driver):
    editor = new_editor(driver, "high-ground")
    paint(driver, "Height 2", "b1")
    bare = driver.pixels(editor.rect_of(cell(driver, "b1")))
    paint(driver, "Forest", "b1")
    assert (editor.draft.data["board"][-1][:5], editor.draft.data["ground"][-1][:5]) == ("0 2 0", ". f .")
    assert driver.pixels(editor.rect_of(cell(driver, "b1"))) != bare
    driver.ctrl("z")
    assert not editor.draft.data.get("ground")


def test_a_wound_is_read_and_written_with_its_unit():
    level = EDITING.filled(level_of(field(["000"], {"a1": "guard"}, {"c1": "guard"}, hp={"a1": 5})))
    moved = EDITING.read(level).swapped(UNITS, 0, 1)
    assert EDITING.write(level, moved)["hp"] == {"b1": 5}
    [health] = [trait for trait in EDITING.traits(level, moved.at(UNITS, 1)) if trait.label == "Health"]
    assert EDITING.write(level, moved.put(1, health.change(health.values[-1])))["hp"] == {}


def test_the_forms_set_the_floor_the_budget_and_a_classs_traits():
    data = field(["000"] * 4, {}, {}, draft={"units": 2})
    for title, label, value in (
        ("Look", "Floor", "winter"),
        ("Rules", "Budget", 7),
        ("Guard", "Cost", 5),
        ("Guard", "Stops passers", True),
        ("Scout", "In the draft", False),
        ("Forest", "Cover", 2),
    ):
        groups = {group.title: group.fields for group in EDITING.options(level_of(data))}
        data = patched(data, next(row for row in groups[title] if row.label == label).change(value), {})
    level = level_of(data)
    assert (level.floor, level.draft.budget, level.terrain_kinds["f"].cover) == ("winter", 7, 2)
    assert (level.classes["guard"].cost, level.classes["guard"].stops) == (5, True)
    assert set(level.classes) - set(level.draft.classes) == {"scout"}
