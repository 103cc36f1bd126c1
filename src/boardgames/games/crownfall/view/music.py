"""The theme: a pavane at court, with a herald's call and a turn for the lute."""

from typing import Final

from boardgames.ui.audio.music.instruments import BOWED_BASS, CORNETT, DRUM, LUTE, RECORDER, VIOL
from boardgames.ui.audio.music.score import Part, Score, section

_CHORDS = "Gm | F | Bb | F | Gm | C | Gm | D | Gm | F | Bb | Dm | C | Gm | Dsus4 D | G"
_PAVANE = """
    D5 - G5 D5         | C5 - - Bb4 A4 - C5 - | D5 - F5 - D5 C5 Bb4 -   | C5 - - .  |
    Bb4 - D5 G5        | E5 - - D5 C5 - E5 -  | D5 - Bb4 - G4 A4 Bb4 G4 | A4 - - .  |
    D5 - G5 D5         | C5 - - Bb4 A4 - C5 - | D5 - F5 - Bb5 - A5 G5   | A5 - F5 . |
    G5 - - F5 E5 - C5 - | D5 - - C5 Bb4 - G4 - | A4 G4 F#4 A4           | G4 - - .
"""
_UNDER_THE_PAVANE = """
    G3 Bb3 | A3 F4 | F4 - - D4 | F4 C4 | D4 Bb3 | C4 G4 | G4 D4 | F#4 D4 |
    Bb3 D4 | F4 C4 | Bb3 D4    | F4 D4 | E4 G4  | G4 D4 | D4    | B3 - - .
"""
_HERALD = """
    F4 - F4 F4 Bb4 - F4 - | D5 - Bb4 .           | G4 - G4 G4 Bb4 - Eb5 - | D5 - - .    |
    C5 - C5 C5 A4 - F4 -  | Bb4 - - A4 G4 - D4 - | E4 G4 C5 Bb4           | A4 - - .    |
    F4 - F4 F4 Bb4 - D5 - | Eb5 - Bb4 G4         | C5 - - Bb4 G4 - Eb4 -  | F#4 A4 D4 .
"""
_DIVISIONS = """
    D4 E4 F4 G4 A4 - F4 A4   | G4 F4 E4 D4 E4 - C4 -  | D4 E4 F4 G4 A4 - D5 -     | C5 - A4 G4 A4 - E4 - |
    F4 G4 Bb4 C5 D5 - Bb4 D5 | C5 Bb4 A4 G4 A4 - F4 - | G4 A4 Bb4 C5 D5 C5 Bb4 G4 | A4 F#4 D4 .
"""

_STRUM = Part(LUTE, "123 - 23 23", 0.26, "F3")
_PICKING = Part(LUTE, "1 3 2 3 4 3 2 3", 0.32, "D3")
_GROUND = Part(BOWED_BASS, "R - - - | R - R -", 0.25, "F2")
_TABOR = Part(DRUM, "x - x x", 0.5, "G2")

THEME: Final = Score(
    "G dorian",
    (2, 2),
    58,
    (
        section("Gm | F | Gm | Dsus4 D", Part(LUTE, "1 2 3 4 5 4 3 2", 0.6, "F3"), _GROUND, _TABOR),
        section(_CHORDS, Part(RECORDER, _PAVANE, 0.55), _STRUM, _GROUND),
        section(
            "Bb | Bb | Eb | Bb | F | Gm | C | F | Bb | Eb | Cm | D",
            Part(CORNETT, _HERALD, 0.55),
            Part(VIOL, "12 - 12 .", 0.17, "F3"),
            _GROUND,
            Part(DRUM, "x - x x x - x - | x - x x", 0.55, "G2"),
        ),
        section(
            "Dm | C | Dm | Am | Bb | F | Gm | D",
            Part(LUTE, _DIVISIONS, 0.7),
            Part(VIOL, "12", 0.14, "E3"),
            Part(LUTE, "R V", 0.45, "F2"),
        ),
        section(_CHORDS, Part(RECORDER, _PAVANE, 0.55), Part(VIOL, _UNDER_THE_PAVANE, 0.25), _PICKING, _GROUND, _TABOR),
    ),
    room=1.7,
)
