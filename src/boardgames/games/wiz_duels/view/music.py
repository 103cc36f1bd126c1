"""The theme: two wizards in five time. The celesta casts, and the horn answers with its tune upside down."""

from typing import Final

from boardgames.ui.audio.music.instruments import BOWED_BASS, CELESTA, CHOIR, HARP, HORN, VIBRAPHONE
from boardgames.ui.audio.music.score import Part, Score, section

_SPELL = "B4 - D5 - F#5 - - - E5 D5 | G5 - - D5 B4 | E5 - G5 - B5 - - - A5 G5 | F#5 - - C#5 A#4 |"
_LEFT_OPEN = "B4 - D5 - F#5 - - - E5 F#5 | A5 - F#5 D5 F#5 | G5 - E5 C5 E5 | C#5 - - - ."
_SEALED = "B4 - D5 - F#5 - - - G5 A5 | B5 - G5 D5 G5 | E5 - C5 C#5 A#4 | B4 - - - ."
_COUNTERSPELL = """
    F#4 - D4 - B3 - - - C#4 D4 | B3 - - D4 G4  | G4 - E4 - B3 - - - D4 E4 | C#4 - - E4 A4 |
    A4 - F#4 - D4 - - - E4 F#4 | G4 - B4 G4 D4 | E4 - G4 F#4 A#3          | B3 - - - .
"""
_THRUSTS = """
    D5 G5 A5 B5 D6 - B5 - . .  | . | A4 D5 E5 F#5 A5 - F#5 - . . | . |
    B4 E5 F#5 G5 B5 - G5 - . . | . | F#5 - B5 C#6 B5             | A#5 - - - .
"""
_PARRIES = ". | Bb4 - G4 D4 - | . | F4 - D4 Bb3 - | . | G4 - E4 C4 E4 | F#4 | - - - C#4 ."
_RUNES = """
    A4 - - D5 F#5  | G#5 - - E5 - | F#5 - - D5 A4 | B4 - - - .    |
    A4 - - C#5 F#5 | G5 - - D5 B4 | E5 - - G5 E5  | C#5 - - A#4 .
"""
_UNDER_THE_SPELL = """
    F#4 - - D4 - | D4 - - G4 - | G4 - - E4 - | C#4 - - F#4 - | D4 - - F#4 - | G4 - - B4 - | G4 - - F#4 - | D4 - - - .
"""

_SWIRL = Part(HARP, "1 2 3 4 5 3 1 3 4 2", 0.28, "D3")
_STEPS = Part(HARP, "1 3 4 23 .", 0.34, "D3")
_MIST = Part(CHOIR, "123", 0.11, "F#3")
_GROUND = Part(BOWED_BASS, "R", 0.24, "D2")

THEME: Final = Score(
    "B minor",
    (5, 4),
    116,
    (
        section("Bm | G/B", Part(HARP, "1 2 3 4 5 6 5 4 3 2", 0.42, "D3"), _MIST, _GROUND),
        section("Bm | G | Em | F# | Bm | D | C | F#", Part(CELESTA, _SPELL + _LEFT_OPEN, 0.8), _STEPS, _MIST, _GROUND),
        section(
            "Bm | G | Em | A | D | G | Em - - F# - | Bm",
            Part(HORN, _COUNTERSPELL, 0.6),
            Part(HARP, "1 3 4 23 .", 0.26, "A4"),
            _GROUND,
        ),
        section(
            "G | Gm | D | Bb | Em | C | F#sus4 | F#",
            Part(CELESTA, _THRUSTS, 0.7),
            Part(HORN, _PARRIES, 0.55),
            _SWIRL,
            Part(BOWED_BASS, "R - - R -", 0.28, "D2"),
        ),
        section(
            "D | E/D | D | E/D | F#m | G | Em | F#7",
            Part(VIBRAPHONE, _RUNES, 0.7),
            Part(CHOIR, "1234", 0.14, "F#3"),
            Part(HARP, ". 3 4 . .", 0.25, "A3"),
            _GROUND,
        ),
        section(
            "Bm | G | Em | F# | Bm | G | C - - F# - | Bm",
            Part(CELESTA, _SPELL + _SEALED, 0.8),
            Part(HORN, _UNDER_THE_SPELL, 0.27),
            _SWIRL,
            _MIST,
            _GROUND,
        ),
    ),
    room=2.6,
)
