"""Text, animation, sound and layout."""

from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from boardgames.games import CATALOG
from boardgames.ui.audio import sounds
from boardgames.ui.audio.synth import RATE, samples
from boardgames.ui.drawing import sprites, text, theme
from boardgames.ui.drawing.layout import columns
from boardgames.ui.drawing.tween import Timeline, linear, together, tween

AWKWARD = ["", "\0", "\u200b", "\ud800", "a\nb\x1b[0m", "Дуэль", "決闘", "مبارزة", "🎲", "W" * 5000]


@pytest.mark.parametrize("words", AWKWARD, ids=lambda words: ascii(words[:8]))
@pytest.mark.parametrize("style", [theme.BODY, theme.TITLE])
def test_any_text_stays_inside_its_rect(driver, words, style):
    surface = pygame.Surface((400, 300), pygame.SRCALPHA)
    canvas, rect = driver.app.canvas.on(surface), pygame.Rect(100, 100, 150, 80)
    canvas.text(words, rect, style)
    canvas.paragraph(words, rect, style)
    inked = surface.get_bounding_rect()
    assert not inked or rect.inflate(4, 4).contains(inked)


def test_wrapping_keeps_every_letter(driver):
    words = "levels/laser-chess/a-very-long-name.json: board row 3 has 7 squares"
    lines = text.wrap(words, "regular", 16, 120)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert max(text.width_of(line, "regular", 16) for line in lines) <= 120


def test_wrapping_leaves_no_short_word_alone_on_the_last_line(driver):
    width = text.width_of("Tank hits the drone for", "regular", 16)
    assert text.wrap("Tank hits the drone for 2.", "regular", 16, width) == ("Tank hits the drone", "for 2.")
    assert text.wrap("Tank hits\n2.", "regular", 16, width) == ("Tank hits", "2.")


def contrast(first, second):
    def luminance(colour):
        linear_parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in np.array(colour) / 255]
        return np.dot(linear_parts, [0.2126, 0.7152, 0.0722])

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def test_text_has_enough_contrast():
    accents = [game.accent for game in CATALOG.values()]
    for ink in (theme.TEXT, theme.MUTED, theme.GOLD, theme.GOOD, theme.BAD, *accents):
        assert all(contrast(ink, ground) >= 4.5 for ground in (theme.TABLE, theme.PANEL, theme.WELL, theme.RAISED))
    assert all(contrast(theme.INK, accent) >= 4.5 for accent in accents)


@pytest.mark.parametrize("name", ["broken.svg", "broken.png", "missing.svg"])
def test_a_bad_picture_gets_a_stand_in(driver, tmp_path, name):
    for broken in ("broken.svg", "broken.png"):
        (tmp_path / broken).write_text("not a picture")
    shown, stand_in = (sprites.load(sprite, (40, 40)) for sprite in (tmp_path / name, sprites.UNKNOWN))
    assert pygame.image.tobytes(shown, "RGBA") == pygame.image.tobytes(stand_in, "RGBA")


def test_columns_fill_their_rect_exactly():
    parts = columns(pygame.Rect(10, 0, 103, 5), 3, gap=4)
    assert (parts[0].left, parts[-1].right) == (10, 113)
    assert [parts[1].left - parts[0].right, parts[2].left - parts[1].right] == [4, 4]


def test_scripts_run_in_order_and_end_exactly():
    thing, timeline = SimpleNamespace(x=0.0, y=0.0), Timeline()

    def script(end):
        yield together(tween(thing, 1, linear, x=end), tween(thing, 0.5, linear, y=end))

    timeline.add(script(10))
    timeline.add(script(0))
    timeline.update(0.25)
    assert (thing.x, thing.y) == (2.5, 5)
    timeline.update(1.25)
    assert (thing.x, thing.y) == (5, 0)
    timeline.update(9)
    assert (thing.x, timeline.busy) == (0, False)


def test_with_reduced_motion_a_piece_arrives_at_once_but_takes_its_time():
    thing, timeline = SimpleNamespace(place=pygame.Vector2()), Timeline()
    timeline.add(iter([tween(thing, 1, place=pygame.Vector2(3, 4))]))
    timeline.update(0.1, reduced_motion=True)
    assert (thing.place, timeline.busy) == ((3, 4), True)


def test_a_tone_has_its_pitch_and_fades_to_silence():
    wave = np.frombuffer(samples((sounds.Tone("sine", 440, 1),)), np.int16)[::2]
    assert len(wave) == RATE
    assert np.abs(np.fft.rfft(wave)).argmax() == 440
    assert wave[0] == wave[-1] == 0


def test_without_a_device_there_is_silence(monkeypatch, driver):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    audio = driver.app.audio
    audio.start()
    audio.play(sounds.WIN)
    driver.wait(1)
    assert pygame.mixer.get_init() is None


def test_nothing_is_drawn_while_nothing_happens(driver):
    driver.play("laser-chess")
    driver.wait(1)
    frames = driver.app.frames_drawn
    driver.wait(3)
    assert driver.app.frames_drawn == frames


def test_a_dozing_window_answers_input_at_once_and_keeps_its_timers(driver):
    driver.app.notify("Hello")
    driver.wait(2, step=1 / 60)
    driver.click("Settings")
    assert "Sounds" in driver.labels()
    driver.wait(1.2, step=1 / 60)
    assert not driver.app.notices.waiting
