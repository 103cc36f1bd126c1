"""The notation, the synthesiser, and every theme and sting by measurement."""

import numpy as np
import pytest

from boardgames.games import CATALOG
from boardgames.storage.settings import Settings
from boardgames.ui.audio import sounds
from boardgames.ui.audio.music.instruments import FLUTE, PIANO
from boardgames.ui.audio.music.score import Part, Score, notes_of, section
from boardgames.ui.audio.music.stings import STINGS
from boardgames.ui.audio.music.synthesiser import LOUDNESS, RATE, render, tone
from boardgames.ui.audio.player import gain_of
from tests.support import listening
from tests.support.listening import THEMES, decibels


def waltz(chords, *lines):
    return Score("C major", (3, 4), 90, (section(chords, *(Part(PIANO, line) for line in lines)),), room=0.5)


def test_a_tune_holds_rests_and_shares_its_bar():
    notes = [(round(3 * n.start, 3), round(3 * n.end, 3), n.pitch) for n in notes_of(waltz("C | F", "C4 . F5 | - Bb3"))]
    assert notes == [(0, 1, 60), (2, 4.5, 77), (4.5, 6, 58)]


def test_a_figure_follows_the_chords():
    assert [note.pitch for note in notes_of(waltz("C | G7/B", "R V 23"))] == [48, 55, 52, 55, 59, 50, 53, 55]
    assert [note.pitch for note in notes_of(waltz("C - F", "O"))] == [60, 65]


@pytest.mark.parametrize(
    ("chords", "line", "named"),
    [("C", "H4", "H4"), ("Cmaj", "C4", "Cmaj"), ("C", "1 2 3 2 1", "3/4"), ("C | C | C", "R | V", "2 bars")],
)
def test_a_slip_of_the_pen_is_named(chords, line, named):
    with pytest.raises(ValueError, match=named):
        notes_of(waltz(chords, line))


def test_the_measures_find_what_they_look_for():
    assert listening.clashes(waltz("C", "C4 F4 C5")) and listening.clashes(waltz("C", "C4 D#4 E4"))
    assert listening.cents_off(tone(FLUTE, 69, 0.6), 68.8) == pytest.approx(20, abs=1)
    assert listening.unrepeated_seconds(waltz("|".join(["C|F|G|C"] * 12), "R 2 3")) == 8
    sine = np.tile(np.sin(np.arange(10 * RATE + 5) * 2 * np.pi * 1000 / RATE), (2, 1)) / 10
    assert listening.loudness(listening.momentary(sine)) == pytest.approx(-20, abs=0.2)
    assert decibels(listening.clicks(sine)[0]) > -30 and decibels(listening.clicks(sine)[99:-99].max()) < -100


def test_each_place_has_its_own_key_metre_tempo_and_lead():
    assert set(THEMES) == {"home", *CATALOG}
    traits = [(one.key, one.metre, one.tempo, one.sections[1].parts[0].instrument) for one in THEMES.values()]
    assert all(len(set(trait)) == len(THEMES) for trait in zip(*traits, strict=True))


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_is_long_and_its_notes_fit(name):
    score = THEMES[name]
    assert listening.unrepeated_seconds(score) >= 90 and listening.seconds_of_tune(score) >= 60
    assert listening.clashes(score) == []
    assert listening.worst_pitch(score) < 2


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_is_soft_even_and_loops_without_a_seam(name):
    samples = render(THEMES[name])
    assert samples.shape == (2, round(THEMES[name].seconds * RATE))
    assert decibels(np.abs(samples).max()) < -3
    power = listening.momentary(samples)
    assert listening.loudness(power) == pytest.approx(LOUDNESS, abs=0.5)
    assert listening.lufs(power.max()) < LOUDNESS + 6
    assert decibels(listening.clicks(samples).max()) < -70  # The seam among the rest.
    assert listening.seam_dip(samples) < 12
    assert listening.treble(samples) < -35


def test_the_end_rings_on_over_the_start():
    score = waltz("C", ". . C5")
    assert np.abs(render(score)[:, : RATE // 10]).max() > 0.01
    assert np.abs(render(score, loops=False)[:, : RATE // 10]).max() < 0.0001


def test_a_rendered_tune_has_its_pitches_at_their_times():
    left = render(waltz("F", "A4 C5 F5"), loops=False)[0]
    for beat, pitch in enumerate((69, 72, 77)):
        assert abs(listening.cents_off(left[round((beat + 0.2) * RATE / 1.5) :][: RATE // 2], pitch)) < 3


@pytest.mark.parametrize("score", STINGS.values(), ids=[sting.name for sting in STINGS])
def test_a_sting_is_short_in_tune_and_dies_away(score):
    samples = render(score, loops=False)
    assert 2 < samples.shape[1] / RATE < 4 and decibels(np.abs(samples).max()) < -3
    assert decibels(np.abs(samples[:, [0, -1]]).max()) < -60
    assert listening.clashes(score) == [] and listening.worst_pitch(score) < 2


def test_music_starts_under_the_effects():
    music = LOUDNESS + decibels(gain_of(Settings().music_volume))
    assert all(music < listening.effect_loudness(one) - 1 for one in (sounds.PLACE, sounds.REFUSE, sounds.YOUR_TURN))
