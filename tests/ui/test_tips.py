"""A tip is for whoever points at something, and not for a pointer that was left behind."""

import boardgames.ui.app


def test_no_tip_follows_a_click_or_a_new_screen_until_the_pointer_moves_on(driver, monkeypatch):
    tips = []
    monkeypatch.setattr(boardgames.ui.app, "tooltip", lambda canvas, words, rect: tips.append(words))
    driver.play("laser-chess/easy", players=["human", "classic"])
    x, y = driver.control("Danger").rect.center
    driver.click("Danger")
    driver.move((x + 2, y))
    driver.wait(0.8, step=0.2)
    driver.key("escape", "escape")
    driver.wait(0.8, step=0.2)
    assert tips == []
    driver.move((x + 20, y))
    driver.wait(0.8, step=0.2)
    assert set(tips) == {driver.control("Danger").tip}
