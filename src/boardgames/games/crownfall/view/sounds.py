"""Card, wood and steel."""

from typing import Final

from boardgames.ui.audio.sounds import Tone, melody

DEAL: Final = (Tone("noise", 2400, 0.09, 0.14, to=5200, attack=0.03),)
SHUFFLE: Final = tuple(Tone("noise", 2600 + 260 * flick, 0.04, 0.14, delay=0.045 * flick) for flick in range(10))
DISCARD: Final = (Tone("noise", 3600, 0.14, 0.14, to=900, attack=0.02),)
TURN: Final = (Tone("triangle", 880, 0.03, 0.14, to=660),)
EXTRA_PLAY: Final = melody(523, 659, 784, gap=0.07, seconds=0.25, volume=0.14)

SLIDE: Final = (Tone("noise", 700, 0.2, 0.2, to=1500, attack=0.05), Tone("sine", 180, 0.16, 0.16, to=260))
GALLOP: Final = tuple(
    Tone("triangle", pitch, 0.05, 0.3, to=pitch / 2, delay=0.08 * hoof) for hoof, pitch in enumerate((520, 430, 600))
)
WIND: Final = (Tone("noise", 500, 0.45, 0.3, to=2600, attack=0.16),)
JAM: Final = (
    Tone("saw", 130, 0.22, 0.16, to=70),
    Tone("square", 138, 0.2, 0.08, to=75),
    Tone("noise", 1400, 0.06, 0.2),
)

TWANG: Final = (Tone("triangle", 330, 0.16, 0.22, to=196), Tone("noise", 5200, 0.14, 0.1, to=2400))
CLASH: Final = (Tone("noise", 6000, 0.05, 0.2), Tone("triangle", 1480, 0.28, 0.14), Tone("sine", 2210, 0.22, 0.09))
THUD: Final = (Tone("sine", 150, 0.2, 0.5, to=55), Tone("noise", 1500, 0.08, 0.24))
BLAST: Final = (Tone("noise", 1500, 0.7, 0.42, to=90), Tone("sine", 95, 0.55, 0.45, to=30))
SHATTER: Final = tuple(Tone("noise", 4200 - 900 * shard, 0.06, 0.16, delay=0.04 * shard) for shard in range(4))
CROWN_FALLS: Final = tuple(
    Tone("sine", 1320, 0.3, 0.2 - 0.04 * bounce, delay=at) for bounce, at in enumerate((0, 0.26, 0.43, 0.54))
)
