"""The theme: a climb through grass, rock and snow, and the view from the top."""

from typing import Final

from boardgames.ui.audio.music.instruments import BASS, BELL, BOWED_BASS, DRUM, DULCIMER, FLUTE, HORN, STRINGS
from boardgames.ui.audio.music.score import Part, Score, section

_CHORDS = "D | D | G | D | Bm | G | Em | A | D | D | G | Bm | C | G A | D | D"
_GRASS = """
    D5 - E5 F#5 - A5 | A5 - - F#5 - D5  | G5 - A5 B5 - G5     | A5 - - - - .   |
    F#5 - E5 D5 - B4 | D5 - E5 G5 - D5  | E5 - F#5 G5 F#5 E5  | E5 - - - - .   |
    D5 - E5 F#5 - A5 | A5 - - D6 - A5   | B5 - A5 G5 - B5     | F#5 - - D5 - . |
    E5 - G5 E5 D5 C5 | B4 - D5 C#5 - E5 | D5                  | - .
"""
_UNDER_THE_GRASS = """
    F#4 | D4 F#4 | D4 G4 | F#4 | D4 F#4 | G4 B3 | B3 E4 | C#4 | D4 | F#4 | G4 D4 | D4 F#4 | G4 E4 | D4 E4 | F#4 | - .
"""
_ROCK = """
    B3 F#4 | F#4 - E4 D4 E4 F#4 | E4 A3            | C#4 - D4 E4 - . |
    D4 G4  | F#4 - E4 D4 - F#4  | G4 - F#4 E4 - D4 | C#4 - - - - .   |
    B3 F#4 | B4 - A4 F#4 G4 F#4 | E4 A4            | A4 - G4 F#4 - . |
    G4 B4  | B4 - A4 G4 - E4    | D4 E4            | C#4 - - - - .
"""
_SNOW = "A5 C6 | G5 | B5 G5 | A5 | A5 F5 | E5 G5 | F5 D5 | F5 | G5 Bb5 | F5 D5 | E5 D5 | C#5"

_BROOK = Part(DULCIMER, "1 2 3 4 3 2", 0.26, "F#3")
_STRIDE = Part(BASS, "R - | R V", 0.5, "D2")
_SKY = Part(STRINGS, "123", 0.1, "F#3")
_MARCH = Part(DRUM, "x - x x - - | x - - x x x", 0.48, "D2")

THEME: Final = Score(
    "D major",
    (6, 8),
    68,
    (
        section("D | C/D | G/D | D", Part(HORN, "D4 A4 | G4 | D4 - G4 B4 - G4 | A4 - - - - .", 0.4), _BROOK, _STRIDE),
        section(_CHORDS, Part(FLUTE, _GRASS, 0.55, octaves=-1), Part(DULCIMER, "1 . 2 3 . 2", 0.3, "D3"), _STRIDE),
        section(
            "Bm | Bm | A | A | G | D | Em | F#m | Bm | Bm | A | D | G | Em | Asus4 | A",
            Part(HORN, _ROCK, 0.55),
            Part(DULCIMER, ". . 1 23 . .", 0.22, "A4"),
            Part(BOWED_BASS, "R R", 0.28, "D2"),
            _MARCH,
        ),
        section(
            "F | C | G | D | F | C | Bb | Bb | Gm | Bb | Asus4 | A",
            Part(BELL, _SNOW, 0.6),
            Part(STRINGS, "1234", 0.14, "A3"),
            Part(BOWED_BASS, "R", 0.18, "F2"),
        ),
        section(_CHORDS, Part(FLUTE, _GRASS, 0.5), Part(HORN, _UNDER_THE_GRASS, 0.25), _BROOK, _SKY, _STRIDE, _MARCH),
    ),
    room=2.2,
)
