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

CLINK: Final = (Tone("sine", 1760, 0.12, 0.16), Tone("sine", 2640, 0.07, 0.08))
GOAL: Final = (Tone("saw", 233, 0.6, 0.13), Tone("saw", 349, 0.6, 0.11), Tone("noise", 1500, 0.9, 0.1, attack=0.2))

HEAVE: Final = (Tone("triangle", 180, 0.14, 0.2, to=300),)
THUD: Final = (Tone("sine", 150, 0.1, 0.35, to=80), Tone("square", 310, 0.03, 0.05))
SPLINTER: Final = (Tone("noise", 2200, 0.2, 0.18, to=500), Tone("square", 170, 0.06, 0.08))
OUCH: Final = (Tone("square", 620, 0.25, 0.14, to=210), *SPLINTER)

FLAP: Final = (Tone("noise", 500, 0.09, 0.12, to=1100, attack=0.02),)
SQUEAK: Final = (Tone("sine", 2100, 0.14, 0.1, to=1300), Tone("noise", 600, 0.18, 0.25, to=200))

YOUR_GO: Final = melody(784, 1047, gap=0.07, seconds=0.18, volume=0.14)
ETCH: Final = (Tone("triangle", 700, 0.06, 0.15),)
FIZZLE: Final = (Tone("saw", 300, 0.3, 0.12, to=90), Tone("noise", 3500, 0.25, 0.08, to=600))


def pin(number: int) -> Sound:
    """A semitone higher for each pin."""
    return Tone("noise", 5000, 0.02, 0.14), Tone("triangle", 440 * 2 ** (min(number, 24) / 12), 0.16, 0.2)


def rune(number: int) -> Sound:
    """A chime for each of the four, so that a spell is also a tune."""
    pitch = (659, 523, 330, 392)[number]
    return Tone("sine", pitch, 0.5, 0.26), Tone("sine", pitch * 3, 0.25, 0.05)
