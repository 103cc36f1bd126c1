"""What Wiz-Duels sounds like."""

from typing import Final

from boardgames.ui.audio.sounds import Tone, melody

MUFFLED_ROLL: Final = tuple(
    Tone("noise", 1300, 0.04, 0.26 - delay * 0.4, delay=delay, attack=0.001) for delay in (0, 0.07, 0.12, 0.23, 0.38)
)
SEAL: Final = melody(330, 494, gap=0.05, seconds=0.2, volume=0.14)
CURTAIN: Final = (Tone("noise", 900, 0.3, 0.16, to=2400, attack=0.1),)
DIVIDER_UP: Final = (Tone("saw", 55, 0.6, 0.16, to=110, attack=0.1), *melody(392, 587, 784, gap=0.13, volume=0.1))
DIVIDER_DOWN: Final = (Tone("sine", 120, 0.2, 0.45, to=55), Tone("noise", 700, 0.08, 0.2))
SPELL: Final = (Tone("noise", 700, 0.32, 0.22, to=3600, attack=0.08), Tone("sine", 260, 0.3, 0.12, to=700))
CAST: Final = melody(523, 659, 880, 1175, gap=0.06, seconds=0.35, volume=0.1)
WARD: Final = (Tone("sine", 880, 0.45, 0.18), Tone("sine", 1327, 0.35, 0.1), Tone("noise", 2600, 0.07, 0.14))
SHATTER: Final = (
    Tone("noise", 9000, 0.22, 0.24, to=3000),
    Tone("sine", 130, 0.16, 0.35, to=60),
    *(Tone("sine", pitch, 0.12, 0.07, delay=0.035 * index) for index, pitch in enumerate((2637, 3322, 2217, 3951))),
)
SUDDEN_DEATH: Final = melody(220, 233, 220, 330, gap=0.16, seconds=0.5)
