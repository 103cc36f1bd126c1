"""Home: a slow waltz for an evening round the table."""

from typing import Final

from boardgames.ui.audio.music.instruments import BASS, CELESTA, CLARINET, GUITAR, PIANO, STRINGS
from boardgames.ui.audio.music.score import Part, Score, section

_CHORDS = "F | Am | Bb | F | Gm | Dm | Gm | C | F | Am | Bb | Dm | Gm | C7 | F | F"
_TUNE = """
    A4 - - G4 A4 C5  | E5 - C5  | D5 - - C5 Bb4 D5 | C5 - A4 |
    Bb4 - - A4 G4 Bb4 | A4 F4 D4 | G4 - - A4 Bb4 D5 | C5 - G4 |
    A4 - - G4 A4 C5  | E5 - C5  | D5 - - E5 F5 G5  | A5 - F5 |
    G5 - - F5 D5 Bb4 | G4 C5 E5 | F5 - -           | - . .
"""
_UNDER_THE_TUNE = """
    C4 - - | C4 - E4 | F4 - -   | F4 - C4 | D4 - -   | D4 - A3  | Bb3 - D4 | E4 - - |
    F4 - - | E4 - A4 | Bb4 - F4 | F4 - A4 | Bb4 - G4 | E4 - Bb4 | A4 - -   | - . .
"""
_MINOR_TUNE = """
    . . F4 G4 A4 D5  | Bb4 - -   | . . E4 F4 G4 C5  | A4 - -  |
    . . D4 E4 F4 Bb4 | G4 Bb4 D5 | C#5 - - D5 E5 -  | A4 - .  |
    . . F4 G4 A4 D5  | B4 - D5   | F5 - - D5 Bb4 D5 | C5 - F4 |
    G4 - - A4 Bb4 -  | D5 - F5   | F5 - -           | E5 - .
"""
_MUSIC_BOX = "F5 - D5 | F5 - Db5 | C5 F5 A5 | A5 - - | Bb5 - G5 | A5 - E5 | F5 D5 F5 | G5 - ."

_WALTZ = Part(GUITAR, ". 123 123", 0.23, "F3")
_RIPPLE = Part(GUITAR, "1 2 3 4 3 2", 0.3, "E3")
_BASS = Part(BASS, "R - - | R - V", 0.55, "E2")
_GLOW = Part(STRINGS, "123", 0.1, "F3")

THEME: Final = Score(
    "F major",
    (3, 4),
    90,
    (
        section("F | Bb/F | F | C7", Part(PIANO, ". | . | . C5 A4 | G4 - .", 0.6), _RIPPLE, _BASS),
        section(_CHORDS, Part(PIANO, _TUNE, 0.66), _WALTZ, _BASS),
        section(
            "Dm | Gm | C | F | Bb | Gm | A | A7 | Dm | G | Bb | F/A | Gm | Bb | Csus4 | C",
            Part(CLARINET, _MINOR_TUNE, 0.48),
            _RIPPLE,
            _BASS,
        ),
        section(
            "Bb | Bbm | F/A | Dm | Gm | Am | Bb | C7",
            Part(CELESTA, _MUSIC_BOX, 0.65),
            Part(PIANO, ". 2 3", 0.3, "A3"),
            Part(STRINGS, "123", 0.14, "F3"),
            Part(BASS, "R", 0.45, "E2"),
        ),
        section(_CHORDS, Part(PIANO, _TUNE, 0.66), Part(CLARINET, _UNDER_THE_TUNE, 0.24), _WALTZ, _GLOW, _BASS),
    ),
)
