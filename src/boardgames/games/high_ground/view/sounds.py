"""The sounds of The High Ground."""

from typing import Final

from boardgames.ui.audio.sounds import Sound, Tone, melody

SWING: Final = (Tone("noise", 1500, 0.16, 0.2, to=5200, attack=0.06),)
CLASH: Final = (
    Tone("noise", 6000, 0.07, 0.22),
    Tone("sine", 150, 0.14, 0.4, to=70),
    Tone("triangle", 1480, 0.22, 0.1),
    Tone("sine", 2210, 0.16, 0.06),
)
BOWSTRING: Final = (Tone("saw", 230, 0.14, 0.22, to=150), Tone("noise", 7000, 0.3, 0.08, to=2500, attack=0.08))
ARROW_HIT: Final = (Tone("noise", 3200, 0.04, 0.3), Tone("triangle", 420, 0.13, 0.25, to=180))
WHIRL: Final = tuple(Tone("noise", 700, 0.12, 0.2, to=2000, delay=0.1 * turn, attack=0.05) for turn in range(3))
STONE_HIT: Final = (Tone("sine", 260, 0.12, 0.45, to=80), Tone("noise", 1100, 0.1, 0.3))
PARRY: Final = (Tone("triangle", 990, 0.1, 0.14), Tone("triangle", 1320, 0.18, 0.14, delay=0.06))
FALL: Final = (Tone("triangle", 294, 0.4, 0.22, to=98), Tone("noise", 500, 0.3, 0.3, to=150, delay=0.22))
POINT: Final = melody(659, 880, 1319, gap=0.09, seconds=0.7, volume=0.14)
HORN: Final = (Tone("saw", 196, 0.2, 0.12, attack=0.04), Tone("saw", 294, 0.45, 0.12, delay=0.15, attack=0.04))
BUTT: Final = (Tone("sine", 110, 0.2, 0.5, to=55), Tone("noise", 800, 0.09, 0.3), Tone("triangle", 330, 0.08, 0.15))
SCRAPE: Final = (Tone("noise", 900, 0.22, 0.2, to=400, attack=0.03),)
PLUNGE: Final = (Tone("sine", 880, 0.3, 0.12, to=260),)
THUD: Final = (Tone("sine", 90, 0.24, 0.5, to=45), Tone("noise", 420, 0.18, 0.3))
RUSTLE: Final = (Tone("noise", 5200, 0.2, 0.12, to=3000, attack=0.04),)
MEND: Final = melody(523, 659, 784, 1047, gap=0.06, seconds=0.4, volume=0.11)
BUBBLE: Final = tuple(Tone("sine", 500 + 170 * at, 0.08, 0.15, to=900 + 200 * at, delay=0.07 * at) for at in range(3))
CRACKLE: Final = (
    Tone("noise", 600, 0.4, 0.22, to=1800, attack=0.08),
    *(Tone("noise", 6500, 0.02, 0.18, delay=delay) for delay in (0.05, 0.16, 0.21, 0.33)),
)
RUMBLE: Final = (Tone("noise", 240, 0.6, 0.35, to=110, attack=0.1), Tone("sine", 62, 0.55, 0.3, attack=0.08))
CHIME: Final = melody(1319, 988, 1175, 1568, gap=0.11, seconds=0.8, volume=0.1)
DRUMS: Final = tuple(Tone("sine", 150, 0.13, 0.4, to=75, delay=delay) for delay in (0, 0.12, 0.24))


def footstep(height: int) -> Sound:
    """Higher ground rings higher."""
    pitch = 170 * 2 ** (height / 6)
    return Tone("sine", pitch, 0.07, 0.24, to=pitch * 0.7), Tone("noise", 1400, 0.03, 0.07)
