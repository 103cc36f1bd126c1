"""What Bean Bandits sounds like."""

from typing import Final

from boardgames.ui.audio.sounds import Tone, melody

STEP: Final = (Tone("sine", 260, 0.07, 0.2, to=170), Tone("noise", 1100, 0.04, 0.1))
FLIP: Final = (Tone("noise", 900, 0.22, 0.16, to=4200, attack=0.08),)
TURN: Final = (Tone("noise", 520, 0.13, 0.22, to=760, attack=0.02), Tone("triangle", 150, 0.1, 0.1))
LAY: Final = (Tone("sine", 130, 0.2, 0.45, to=58), Tone("noise", 1000, 0.1, 0.2, to=300))
SPRING: Final = (Tone("triangle", 180, 0.28, 0.22, to=720),)
WARP: Final = (Tone("sine", 300, 0.3, 0.16, to=1500), Tone("sine", 1500, 0.3, 0.1, to=450, delay=0.12))

GEM: Final = melody(1047, 1319, 1568, 2093, gap=0.06, seconds=0.4, volume=0.14)
BAG_FULL: Final = (Tone("triangle", 330, 0.12, 0.25, to=200), Tone("sine", 200, 0.22, 0.25, to=420, delay=0.1))
STASH: Final = (Tone("sine", 160, 0.12, 0.3, to=90), *melody(1568, 1175, 2093, gap=0.05, seconds=0.3, volume=0.12))
TRAP: Final = (
    Tone("noise", 7000, 0.16, 0.26, to=2000),
    Tone("square", 1250, 0.1, 0.08, to=1700),
    Tone("saw", 300, 0.4, 0.18, to=70, delay=0.08),
)
GEM_LOST: Final = melody(1319, 1047, 784, 587, gap=0.09, seconds=0.25, volume=0.13)
SNEAK: Final = melody(196, 233, 262, gap=0.09, seconds=0.1, volume=0.2)
THEFT: Final = (Tone("sine", 420, 0.25, 0.2, to=1700), *melody(1175, 1568, gap=0.2, seconds=0.3, volume=0.12))
CAUGHT: Final = (Tone("noise", 2600, 0.06, 0.28), Tone("triangle", 260, 0.3, 0.22, to=150, delay=0.06))
QUAKE: Final = (Tone("noise", 160, 1.3, 0.7, to=60, attack=0.2), Tone("saw", 46, 1.2, 0.3, to=30, attack=0.15))
CRUMBLE: Final = (Tone("noise", 1800, 0.45, 0.32, to=200),)
ESCAPE: Final = melody(392, 494, 587, 784, 988, 1175, gap=0.09, seconds=0.3, volume=0.16)
CURSE: Final = tuple(Tone("saw", pitch, 1.6, 0.14, to=pitch * 0.7, attack=0.3) for pitch in (73, 104, 147))
ROUND: Final = melody(294, 440, gap=0.12, seconds=0.5, volume=0.14)
