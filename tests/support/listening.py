"""Measures music, in place of an ear. It shares no arithmetic with the synthesiser."""

from itertools import combinations

import numpy as np

from boardgames.games import CATALOG
from boardgames.storage.settings import Settings
from boardgames.ui.audio import synth
from boardgames.ui.audio.music import home_theme
from boardgames.ui.audio.music.score import chords_of, notes_of, pitch_of
from boardgames.ui.audio.music.synthesiser import RATE, tone
from boardgames.ui.audio.player import gain_of

THEMES = {"home": home_theme.THEME} | {game.id: game.music.load() for game in CATALOG.values() if game.music}

_SCALES = {"major": (0, 2, 4, 5, 7, 9, 11), "minor": (0, 2, 3, 5, 7, 8, 10), "dorian": (0, 2, 3, 5, 7, 9, 10)}
_K_WEIGHTING = (  # The two filters of ITU-R BS.1770, at 48 kHz.
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)
_PASSING = 0.36
"""Seconds. A dissonance no longer than this is heard as a step on the way."""


def decibels(ratio):
    return float(20 * np.log10(max(ratio, 1e-9)))


def spectra(samples, rate):
    """The frequencies, and the power at each in every tenth of a second."""
    size = rate // 10
    samples = np.pad(samples, ((0, 0), (0, -samples.shape[1] % size)))
    power = np.abs(np.fft.rfft(samples.reshape(2, -1, size))) ** 2
    return np.fft.rfftfreq(size, 1 / rate), power.sum(axis=0) * 2 / size**2


def momentary(samples, rate=RATE):
    """The K-weighted power of each 0.4 s."""
    hertz, power = spectra(samples, rate)
    z = np.exp(2j * np.pi * hertz / 48000)
    weight = np.prod([np.abs(np.polyval(b, z) / np.polyval(a, z)) ** 2 for b, a in _K_WEIGHTING], axis=0)
    return np.convolve((power * weight).sum(axis=1), np.ones(4) / 4)


def lufs(power):
    return 10 * np.log10(power) - 0.691


def loudness(power):
    """Of the whole, given its `momentary` power."""
    return float(lufs(power[power > power.mean() / 10].mean()))


def effect_loudness(recipe):
    """Its loudest 0.4 s, at the usual volume."""
    samples = np.frombuffer(synth.samples(recipe), np.int16).reshape(-1, 2).T / 32768 * gain_of(Settings().volume)
    return float(lufs(momentary(samples, synth.RATE).max()))


def seam_dip(samples):
    """By how many decibels the second round the seam is quieter than the whole."""
    return decibels(samples.std() / np.hstack([samples[:, -RATE // 2 :], samples[:, : RATE // 2]]).std())


def treble(samples):
    """The share of the power that is above 4 kHz, in decibels."""
    size = 2048
    blocks = samples[:, : samples.shape[1] // size * size].reshape(-1, size) * np.hanning(size).astype(np.float32)
    power = (np.abs(np.fft.rfft(blocks)) ** 2).sum(axis=0)
    return decibels(np.sqrt(power[4000 * size // RATE :].sum() / power.sum()))


def clicks(samples):
    """At each sample of a loop, the size of a jump that would leave as much above 8 kHz, where no instrument plays."""
    jumps = np.concatenate([samples[:, -8:], samples, samples[:, :8]], axis=1)
    difference = np.poly([1] * 16).astype(np.float32) / 6435  # The sixteenth, scaled so that a step of 1 gives 1.
    return np.maximum(*(np.abs(np.correlate(ear, difference)) for ear in jumps))


def cents_off(sound, pitch, rate=RATE):
    """From the middle of the power within a semitone, or infinity if there is little there."""
    power = np.abs(np.fft.rfft(sound * np.hanning(len(sound)), size := 2 << len(sound).bit_length())) ** 2
    hertz = np.fft.rfftfreq(size, 1 / rate)
    wanted = 440 * 2 ** ((pitch - 69) / 12)
    near = np.abs(hertz - wanted) < max(0.06 * wanted, 3 * rate / len(sound))
    if power[near].sum() < power.sum() / 10:
        return np.inf
    return float(1200 * np.log2(np.average(hertz[near], weights=power[near]) / wanted))


def pitched(score):
    return [note for note in notes_of(score) if not note.part.instrument.is_drum]


def worst_pitch(score):
    """In cents, over every pitch that each of its instruments plays."""
    played = {(note.part.instrument, note.pitch) for note in pitched(score)}
    return max(abs(cents_off(tone(instrument, pitch, 0.6), pitch)) for instrument, pitch in played)


def clashes(score):
    """Notes that are wrong for their chord, and pairs that grind on a semitone, each with its bar."""
    tonic, mode = score.key.split()
    scale = {(pitch_of(f"{tonic}4") + step) % 12 for step in _SCALES[mode]}
    notes, chords, found = sorted(pitched(score), key=lambda note: note.start), chords_of(score), []

    def together(one, other):
        return (min(one.end, other.end) - max(one.start, other.start)) * score.bar_seconds

    for index, note in enumerate(notes):
        for chord in chords:
            if together(note, chord) > 1e-6 and note.pitch % 12 not in (*chord.tones, chord.bass):
                following = next((later for later in notes[index + 1 :] if later.part == note.part), note)
                steps_on = abs(following.pitch - note.pitch) in (1, 2)
                grinds = note.pitch % 12 not in scale or (note.pitch - 1) % 12 in chord.tones
                is_long = together(note, chord) > _PASSING or note.start <= chord.start
                if (grinds and is_long) or ((grinds or is_long) and not steps_on):
                    found.append(f"bar {note.start + 1:.2f}: {note.pitch} is outside its chord")
    for bar in range(int(chords[-1].end)):
        for one, other in combinations([note for note in notes if note.start < bar + 1 and note.end > bar], 2):
            if abs(one.pitch - other.pitch) in (1, 13, 25) and together(one, other) > _PASSING:
                found.append(f"bar {bar + 1}: {one.pitch} against {other.pitch}")
    return found


def bars_of(score, tune_only=False):
    """What is played in each bar, and by what. For the tune, only its pitches and their times."""
    bars, tunes = [set() for _ in range(round(score.seconds / score.bar_seconds))], [s.parts[0] for s in score.sections]
    for note in notes_of(score):
        if not tune_only:
            bars[int(note.start)].add((round(note.start % 1, 3), note.pitch, note.part.instrument))
        elif note.part in tunes:
            bars[int(note.start)].add((round(note.start % 1, 3), note.pitch % 12))
    return [frozenset(bar) for bar in bars]


def unrepeated_seconds(score):
    """Its length, less every four bars that have been played just so before."""
    bars = bars_of(score)
    phrases = [tuple(bars[first : first + 4]) for first in range(len(bars) - 3)]
    again = {first + bar for first, phrase in enumerate(phrases) if phrase in phrases[:first] for bar in range(4)}
    return (len(bars) - len(again)) * score.bar_seconds


def seconds_of_tune(score):
    """Counting each bar of the tune once, whatever plays it and in whichever octave."""
    return len(set(bars_of(score, tune_only=True))) * score.bar_seconds
