"""Sounds as recipes, and the ones that every screen shares. `audio` turns them into samples."""

from enum import Enum, auto
from typing import Final, Literal, NamedTuple

Wave = Literal["sine", "triangle", "square", "saw", "noise"]


class Tone(NamedTuple):
    """A note that swells over `attack` seconds and dies away. For noise, the pitch is its brightness."""

    wave: Wave
    pitch: float
    seconds: float
    volume: float = 0.3
    to: float | None = None
    """A pitch to glide to."""
    delay: float = 0
    attack: float = 0.004


class Sting(Enum):
    """A few bars of music, in `music/stings.py`. The theme makes way for it."""

    WIN = auto()
    LOSS = auto()
    DRAW = auto()


Recipe = tuple[Tone, ...]
Sound = Recipe | Sting


def melody(*pitches: float, gap: float = 0.1, seconds: float = 0.3, volume: float = 0.2) -> Recipe:
    return tuple(Tone("triangle", pitch, seconds, volume, delay=index * gap) for index, pitch in enumerate(pitches))


CLICK: Final = (Tone("sine", 620, 0.05, 0.2, to=480), Tone("noise", 3000, 0.015, 0.06))
LIFT: Final = (Tone("sine", 360, 0.08, 0.2, to=560),)
PLACE: Final = (Tone("sine", 210, 0.11, 0.4, to=110), Tone("noise", 1800, 0.035, 0.14))
REFUSE: Final = (Tone("triangle", 196, 0.1, 0.25), Tone("triangle", 156, 0.16, 0.25, delay=0.09))
UNDO: Final = (Tone("sine", 520, 0.13, 0.2, to=300),)
REDO: Final = (Tone("sine", 300, 0.13, 0.2, to=520),)
GAIN: Final = melody(659, 988, gap=0.06, seconds=0.2, volume=0.14)
YOUR_TURN: Final = melody(523, 784, gap=0.08, seconds=0.22, volume=0.12)
WIN: Final = Sting.WIN
LOSE: Final = Sting.LOSS
DRAW: Final = Sting.DRAW
