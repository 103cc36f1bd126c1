"""What Laser Chess sounds like."""

from typing import Final

from boardgames.ui.audio.sounds import Tone, melody

STEP: Final = (Tone("noise", 900, 0.05, 0.2), Tone("noise", 700, 0.06, 0.2, delay=0.11), Tone("sine", 150, 0.07, 0.2))
JETS: Final = (Tone("noise", 1200, 0.34, 0.2, to=4200, attack=0.08), Tone("sine", 220, 0.3, 0.1, to=520))
TREADS: Final = (Tone("saw", 62, 0.3, 0.26, to=84, attack=0.04), Tone("noise", 420, 0.28, 0.16, attack=0.04))
HOVER: Final = (Tone("triangle", 420, 0.2, 0.13, to=330, attack=0.04), Tone("sine", 846, 0.2, 0.05, to=650))
STOMP: Final = (Tone("sine", 96, 0.24, 0.5, to=44, delay=0.17), Tone("noise", 500, 0.12, 0.22, delay=0.17))
SERVO: Final = (Tone("square", 150, 0.22, 0.09, to=230, attack=0.03), Tone("sine", 700, 0.06, 0.1, delay=0.2))

LIGHT_SHOT: Final = (Tone("saw", 1700, 0.2, 0.18, to=320),)
HEAVY_SHOT: Final = (Tone("saw", 820, 0.32, 0.24, to=90), Tone("noise", 2200, 0.16, 0.16, to=400))
MACHINE_SHOT: Final = (Tone("square", 1100, 0.2, 0.13, to=480), Tone("square", 1170, 0.2, 0.09, to=440))
SHOCKWAVE: Final = (Tone("sine", 170, 0.4, 0.5, to=40), Tone("noise", 3600, 0.3, 0.2, to=300))

HIT: Final = (Tone("noise", 3800, 0.09, 0.24, to=900), Tone("triangle", 310, 0.12, 0.22, to=170))
EXPLOSION: Final = (Tone("noise", 1900, 0.6, 0.42, to=110), Tone("sine", 110, 0.5, 0.45, to=32))
BLAST: Final = (*EXPLOSION, Tone("sine", 70, 0.8, 0.5, to=26, delay=0.04), Tone("noise", 700, 0.9, 0.25, to=80))
SHOVE: Final = (Tone("square", 130, 0.08, 0.16, to=80), Tone("noise", 800, 0.22, 0.2, to=300, attack=0.03))
CRASH: Final = (Tone("sine", 120, 0.16, 0.5, to=55), Tone("triangle", 470, 0.2, 0.14), Tone("noise", 2600, 0.07, 0.22))
FALL: Final = (Tone("sine", 900, 0.5, 0.16, to=140), Tone("noise", 300, 0.25, 0.22, delay=0.5))
GLINT: Final = (Tone("sine", 2300, 0.14, 0.09), Tone("sine", 3450, 0.1, 0.05))

SPARKS: Final = (
    Tone("saw", 110, 0.24, 0.16),
    Tone("noise", 5200, 0.05, 0.18),
    Tone("noise", 4400, 0.06, 0.16, delay=0.1),
)
REPAIR: Final = melody(587, 740, 988, gap=0.06, seconds=0.2, volume=0.12)
ARRIVAL: Final = (Tone("sine", 1400, 0.34, 0.12, to=260, attack=0.06), Tone("sine", 110, 0.18, 0.4, to=60, delay=0.3))
RUMBLE: Final = (Tone("saw", 48, 0.5, 0.28, to=62, attack=0.06), Tone("noise", 360, 0.5, 0.24, attack=0.08))
