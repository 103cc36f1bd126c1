"""From a score to sound. As a process, it takes a pickled score on standard input and writes a WAV file that loops."""

import io
import os
import pickle
import sys
import wave
from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from boardgames.ui.audio.music.instruments import Instrument
from boardgames.ui.audio.music.score import Score, notes_of

Samples = NDArray[np.float32]

RATE: Final = 22050
"""Nothing here is bright enough to need more."""
LOUDNESS: Final = -23
"""Of every score, in LUFS."""
_MELLOW: Final = 3000
"""Hertz. Partials fall away above this, and stop at twice this."""
_BLOCK: Final = 1 << 18


def render(score: Score, *, loops: bool = True) -> Samples:
    """Left and right, from -1 to 1. If it loops, what still rings at the end sounds over its start."""
    dry, sent = _perform(score)
    mixed = dry + _reverberated(sent, score.room)
    if loops:
        length = round(score.seconds * RATE)
        for start in range(length, mixed.shape[1], length):
            ringing = mixed[:, start : start + length]
            mixed[:, : ringing.shape[1]] += ringing
        mixed = mixed[:, :length]
    else:
        level = np.abs(mixed).max(axis=0)
        mixed = mixed[:, : np.flatnonzero(level > level.max() / 1000)[-1]]
    mixed *= min(10 ** ((LOUDNESS - _loudness(mixed)) / 20), 0.9 / np.abs(mixed).max())
    return mixed


def wav_of(samples: Samples) -> bytes:
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((2, 2, RATE, 0, "NONE", ""))
        writer.writeframes(np.rint(samples.T * 32767).astype(np.int16).tobytes())
    return file.getvalue()


def tone(instrument: Instrument, pitch: int, seconds: float) -> Samples:
    """One note, held that long and then let go. All instruments have about the same power."""
    time = np.arange(round((seconds + instrument.release) * RATE), dtype=np.float32) / RATE
    hertz = 440 * 2 ** ((pitch - 69) / 12)
    cycles = np.arange(len(time)) * (hertz / RATE)  # In double precision, or a long note would hiss.
    if instrument.vibrato:
        cents = instrument.vibrato * _ramp((time - 0.15) / 0.5) * np.sin(2 * np.pi * 5.2 * time)
        cycles += np.cumsum(cents) * (np.log(2) / 1200 * hertz / RATE)
    swell, fading = _ramp(time / instrument.attack), _ramp((time[-1] - time) / instrument.release) ** 2
    sound = np.zeros_like(time)
    for multiple, strength in instrument.partials:
        if hertz * multiple < 2 * _MELLOW:
            turns = cycles * multiple
            partial = np.sin((turns - np.floor(turns)).astype(np.float32) * (2 * np.pi))
            if instrument.chorus:  # Two more tones, as far flat as sharp, sound as one that beats.
                beating = hertz * multiple * instrument.chorus * np.log(2) / 1200
                partial *= 1 + 0.3 * np.cos(time * float(2 * np.pi * beating) + pitch * multiple)
            if instrument.decay:
                partial *= np.exp(np.maximum(-30, time * (-(multiple**0.8) / instrument.decay)))
            elif multiple > 1:  # A blown note brightens as it swells.
                partial *= swell * fading
            sound += partial * (strength / (1 + (hertz * multiple / _MELLOW) ** 4))
    if instrument.breath:
        dying = np.exp(np.maximum(-30, -time / (instrument.decay / 2 or 0.5)))
        sound += _noise(len(time), min(2 * hertz, _MELLOW), pitch) * dying * (0.25 * instrument.breath)
    power = sum(strength**2 for _, strength in instrument.partials)
    return np.asarray(sound * swell * fading / max(1, power**0.5), np.float32)


def _ramp(share: NDArray[np.floating]) -> Samples:
    """From 0 to 1 with no corner, since a corner clicks."""
    share = np.clip(share, 0, 1)
    return np.asarray(share * share * (3 - 2 * share), np.float32)


def _noise(count: int, hertz: float, seed: int) -> Samples:
    """About an octave wide, with a power of 1."""
    size = 1 << count.bit_length()
    pitches = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1)
    octaves = np.log2(pitches / hertz)
    phases = np.random.default_rng(seed).uniform(0, 2 * np.pi, len(octaves))
    noise = np.fft.irfft(np.exp(1j * phases - 2 * octaves**2 - (pitches / (1.5 * _MELLOW)) ** 4))
    return np.asarray(noise[:count] / noise.std(), np.float32)


def _perform(score: Score) -> tuple[Samples, Samples]:
    """What reaches each ear directly, and what goes to the room."""
    notes, bar, played = notes_of(score), score.bar_seconds, cache(tone)
    echo_after = 0.75 * 60 / score.tempo
    ringing = echo_after + max(note.part.instrument.release for note in notes) + score.room + 0.1
    dry = np.zeros((2, round((score.seconds + ringing) * RATE)), np.float32)
    sent = np.zeros(dry.shape[1], np.float32)

    def add(sound: Samples, seconds: float, pan: float, wet: float) -> None:
        span = slice(start := round(seconds * RATE), start + len(sound))
        dry[0, span] += sound * ((1 - pan) / 2) ** 0.5
        dry[1, span] += sound * ((1 + pan) / 2) ** 0.5
        sent[span] += sound * wet

    hand = np.random.default_rng(0)  # No player is quite even.
    for note in notes:
        instrument, beat = note.part.instrument, round(note.start % 1 * score.beats, 3)
        held = (note.end - note.start) * bar
        if not instrument.decay:  # A breath before the next note.
            held = max(held / 2, held - instrument.release / 3)
        stress = 1 if beat == 0 else 0.9 if beat.is_integer() else 0.8
        phrasing = 1 - 0.1 * np.cos(note.start * np.pi / 2)  # Each four bars swell and sink.
        strength = float(note.part.volume * stress * phrasing * hand.uniform(0.94, 1.06))
        sound = played(instrument, note.pitch, round(held, 3)) * strength
        seconds = note.start * bar + hand.uniform(0, 0.01)
        add(sound, seconds, instrument.pan, instrument.wet)
        if instrument.echo:
            add(sound * instrument.echo, seconds + echo_after, -instrument.pan, instrument.wet)
    return dry, sent


def _reverberated(sound: Samples, seconds: float) -> Samples:
    """The room's answer to a click is noise that dies away, different at each ear, and darker as it goes."""
    time = np.arange(round(seconds * RATE)) / RATE
    answer = np.zeros((2, len(time)))
    for ear in range(2):
        for band, hertz in enumerate((250, 500, 1000, 2000, 4000)):
            lasts = seconds * min(1, (700 / hertz) ** 0.5)
            answer[ear] += _noise(len(time), hertz, 5 * ear + band) * 0.001 ** (time / lasts) * (hertz / 1000) ** 0.4
    answer *= _ramp((time - 0.015) / 0.03)
    answer *= 0.4 / np.sqrt(np.sum(answer**2, axis=1, keepdims=True))

    size = min(_BLOCK, 1 << len(sound).bit_length())
    size = max(size, 2 << len(time).bit_length())
    response, step = np.fft.rfft(answer, size).astype(np.complex64), size - len(time)
    wet = np.zeros((2, len(sound) + size), np.float32)
    for start in range(0, len(sound), step):
        wet[:, start : start + size] += np.fft.irfft(np.fft.rfft(sound[start : start + step], size) * response)
    return wet[:, : len(sound)]


def _loudness(samples: Samples) -> float:
    """Near enough ITU-R BS.1770's: power, with the lowest notes counting less and the highest more."""
    size = 4096
    blocks = samples[:, : samples.shape[1] // size * size].reshape(2, -1, size)
    powers = np.sum(np.abs(np.fft.rfft(blocks)) ** 2, axis=0) * 2 / size**2
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    heard = np.sum(powers * (hertz**2 / (hertz**2 + 38**2)) ** 2 * (1 + 1.51 * hertz**4 / (hertz**4 + 1680**4)), axis=1)
    return float(10 * np.log10(heard[heard > heard.mean() / 10].mean()) - 0.691)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(5)  # The window and the bots come first.
    sys.stdout.buffer.write(wav_of(render(pickle.load(sys.stdin.buffer))))
