"""The minigames' sounds."""

from typing import Final

from boardgames.ui.audio.sounds import Sound, Tone, melody

READY: Final = melody(587, 784, gap=0.06, seconds=0.14, volume=0.14)
COUNT: Final = (Tone("triangle", 440, 0.16, 0.22),)
GO: Final = (Tone("triangle", 880, 0.4, 0.22), Tone("triangle", 587, 0.4, 0.12))
LAST_SECONDS: Final = (Tone("sine", 990, 0.05, 0.14),)
GONG: Final = (Tone("sine", 147, 1.1, 0.35), Tone("triangle", 221, 0.9, 0.16), Tone("sine", 407, 0.6, 0.08))
FANFARE: Final = melody(523, 659, 784, 1047, gap=0.09, seconds=0.45, volume=0.16)

BUMP: Final = (Tone("sine", 240, 0.12, 0.45, to=90), Tone("noise", 1400, 0.04, 0.15))
FALL: Final = (Tone("sine", 900, 0.6, 0.18, to=140), Tone("noise", 700, 0.4, 0.2, to=200, delay=0.6))
SNAP: Final = (Tone("noise", 4200, 0.06, 0.25), Tone("saw", 320, 0.3, 0.16, to=70))
WHOOSH: Final = (Tone("noise", 900, 0.18, 0.16, to=3200, attack=0.03),)
COIN: Final = (Tone("square", 988, 0.07, 0.09), Tone("square", 1319, 0.25, 0.09, delay=0.06))

SNORE: Final = (Tone("saw", 62, 0.7, 0.2, to=84, attack=0.25),)
STIR: Final = (Tone("square", 330, 0.16, 0.2, to=700), Tone("square", 700, 0.12, 0.14, delay=0.17))
GLARE: Final = (Tone("saw", 110, 0.7, 0.22, to=82), Tone("saw", 117, 0.7, 0.18, to=87))
ZAP: Final = (Tone("saw", 1100, 0.3, 0.18, to=120), Tone("noise", 2600, 0.15, 0.12))
TIPTOE: Final = (Tone("sine", 520, 0.04, 0.08, to=430),)

JAM: Final = (Tone("square", 120, 0.14, 0.18, to=80), Tone("noise", 900, 0.08, 0.16))


def pin(number: int) -> Sound:
    """A semitone higher for each pin."""
    return Tone("noise", 5000, 0.02, 0.14), Tone("triangle", 440 * 2 ** (min(number, 24) / 12), 0.16, 0.2)
