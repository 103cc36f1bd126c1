import pygame
import pytest

from boardgames.ui.scene import Scene
from boardgames.ui.widgets.buttons import Action, button
from boardgames.ui.widgets.text_field import text_field
from tests.support.editing import new_editor

CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


class Sheet(Scene):
    def __init__(self, value, height=36, longest=400):
        super().__init__()
        self.value, self.longest, self.rect = value, longest, pygame.Rect(100, 100, 300, height)

    def draw(self, canvas):
        text_field(canvas, self.rect, "Words", self.value, lambda value: setattr(self, "value", value), self.longest)
        button(canvas, pygame.Rect(100, 300, 100, 40), Action("Other", lambda: None))

    @property
    def selected(self):
        return self.value[slice(*self.controls.caret.span)]

    def after(self, words):
        """The place on the first line where these words end."""
        canvas = self.app.canvas
        return self.rect.x + canvas.px(11) + canvas.text_width(words), self.rect.y + 14


@pytest.fixture(params=[36, 80], ids=["one line", "wrapped"])
def sheet(driver, request):
    return driver.open(Sheet("one grün three", request.param))


def test_a_click_places_the_caret_and_a_drag_selects(driver, sheet):
    driver.click_at(sheet.after("one"))
    driver.type("!")
    assert sheet.value == "one! grün three"
    driver.drag_between(sheet.after("one! grün"), sheet.after("on"))
    assert sheet.selected == "e! grün"
    driver.key("delete")
    assert sheet.value == "on three"


def test_shift_and_a_click_extends_the_selection(driver, sheet):
    driver.click_at(sheet.after("one "))
    pygame.key.set_mods(SHIFT)
    driver.click_at(sheet.after("one grün th"))
    pygame.key.set_mods(0)
    assert sheet.selected == "grün th"


@pytest.mark.parametrize("before", ["one ", "one gr", "one grün"])
def test_two_clicks_select_a_word_and_three_everything(driver, sheet, before):
    driver.click_quickly(sheet.after(before))
    assert sheet.selected == "grün"
    driver.click_quickly(sheet.after(before), times=3)
    assert sheet.selected == sheet.value


def test_keys_move_select_and_erase_by_letters_and_words(driver, sheet):
    driver.key("tab")
    assert sheet.selected == sheet.value
    driver.key("right")
    driver.key("left", mod=CTRL)
    driver.key("left", mod=CTRL | SHIFT)
    driver.key("left", mod=SHIFT)
    assert sheet.selected == " grün "
    driver.type("-")
    driver.ctrl("delete")
    assert sheet.value == "one-"
    driver.type("two")
    driver.ctrl("backspace")
    driver.key("home", "backspace", "right")
    driver.key("end", mod=SHIFT)
    assert (sheet.value, sheet.selected) == ("one-", "ne-")


@pytest.mark.parametrize("mod", [CTRL, pygame.KMOD_LGUI])
def test_cut_copy_and_paste(driver, sheet, mod):
    driver.click_quickly(sheet.after("one gr"))
    driver.key("x", mod=mod)
    assert (sheet.value, pygame.scrap.get_text()) == ("one  three", "grün")
    driver.key("c", "v", "v", "a", "c", mod=mod)
    assert sheet.value == pygame.scrap.get_text() == "one grüngrün three"


def test_what_is_pasted_becomes_one_line_within_the_limit(driver):
    sheet = driver.open(Sheet("<>", longest=8))
    pygame.scrap.put_text("a\r\nb\tc" + "d" * 100_000)
    driver.key("tab", "home", "right")
    driver.ctrl("v")
    assert sheet.value == "<a b cd>"


def test_the_caret_stays_in_sight_and_goes_up_and_down(driver, sheet):
    driver.key("tab")
    driver.type("many words " * 30)
    for key in ("end", "home"):
        driver.key(key)
        assert sheet.rect.contains(sheet.controls.caret.rect)
    driver.key("down")
    if sheet.rect.h == 80:
        assert sheet.controls.caret.at > 10
        driver.key("up")
        assert sheet.controls.caret.at == 0
    else:
        assert sheet.controls.focus == "Other"


def test_a_composed_word_shows_but_counts_only_once_it_is_chosen(driver, sheet):
    driver.key("tab", "end")
    before = driver.pixels(sheet.rect)
    driver.post(pygame.TEXTEDITING, text="ni", start=2, length=0)
    driver.key("backspace", "return")  # These are the input method's.
    assert (sheet.value, sheet.controls.focus) == ("one grün three", "Words")
    assert driver.pixels(sheet.rect) != before
    driver.type("你")
    driver.key("return")
    assert (sheet.value, sheet.controls.focus) == ("one grün three你", None)


def test_text_input_is_on_only_in_a_field(driver, sheet, monkeypatch):
    calls, places = [], []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    driver.click("Other")
    assert calls == []
    driver.click("Words")
    assert calls == ["on"] and sheet.rect.contains(places[-1])
    driver.key("tab")
    assert calls == ["on", "off"]
    driver.click("Words")
    sheet.close()
    driver.tick()
    assert calls == ["on", "off", "on", "off"]


def test_a_number_can_be_copied_and_pasted(driver):
    editor = new_editor(driver, "laser-chess")
    number = next(control for control in editor.controls.declared if control.edit and control.adjust)
    editor.controls.focus = number.identity
    driver.ctrl("c")
    wanted = str(int(pygame.scrap.get_text()) + 1)
    pygame.scrap.put_text(f" {wanted}\n")
    driver.ctrl("v")
    pygame.scrap.put_text("other")
    driver.ctrl("c")
    assert pygame.scrap.get_text() == wanted
