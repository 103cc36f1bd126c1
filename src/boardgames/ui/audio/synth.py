"""From a sound's recipe to samples."""

import numpy as np
from numpy.random import default_rng
from numpy.typing import NDArray

from boardgames.ui.audio.sounds import Recipe, Tone

RATE = 44100


def samples(sound: Recipe) -> bytes:
    """Stereo, signed 16-bit."""
    parts = [(round(tone.delay * RATE), _tone(tone)) for tone in sound]
    mixed = np.zeros(max(start + len(part) for start, part in parts))
    for start, part in parts:
        mixed[start : start + len(part)] += part
    mono = (np.tanh(mixed) * 32767).astype(np.int16)  # tanh rounds off a loud chord instead of clipping it.
    return np.repeat(mono, 2).tobytes()


def _tone(tone: Tone) -> NDArray[np.float64]:
    count = max(2, round(tone.seconds * RATE))
    share = np.linspace(0, 1, count)
    cycles = np.cumsum(tone.pitch * ((tone.to or tone.pitch) / tone.pitch) ** share) / RATE
    envelope = np.minimum(1, share * tone.seconds / max(tone.attack, 1e-4)) * (1 - share) ** 2.5
    return np.asarray(_wave(tone.wave, cycles) * envelope * tone.volume)


def _wave(kind: str, cycles: NDArray[np.float64]) -> NDArray[np.float64]:
    if kind == "noise":
        knots = default_rng(0).uniform(-1, 1, int(cycles[-1]) + 2)
        return np.asarray(np.interp(cycles, np.arange(len(knots)), knots))
    # A few harmonics of each shape: all of them would sound harsh.
    harmonics = {
        "sine": {1: 1.0},
        "triangle": {1: 0.85, 3: -0.1, 5: 0.035},
        "square": {1: 0.8, 3: 0.27, 5: 0.14, 7: 0.07},
        "saw": {1: 0.6, 2: 0.3, 3: 0.2, 4: 0.12, 5: 0.07},
    }[kind]
    turn = (2 * np.pi * (cycles - np.floor(cycles))).astype(np.float32)  # Far quicker, and a frame is waiting.
    return np.asarray(sum(level * np.sin(number * turn) for number, level in harmonics.items()), np.float64)
