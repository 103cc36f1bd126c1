"""The theme: a pulse on a steel deck. The squad's tune, the machines' answer, and the beams."""

from typing import Final

from boardgames.ui.audio.music.instruments import BEAM, BRUSH, DRUM, HUM, MACHINE, PULSE, SYNTH_BASS
from boardgames.ui.audio.music.score import Part, Score, section

_CHORDS = "Cm | Cm | Ab | Eb | Fm | Cm | Ab | Gsus4 G | Cm | Cm | Ab | Eb | Fm | Ab Bb | Cm | Cm"
_SQUAD = """
    C5 - - G4 - - C5 D5    | Eb5 - - - - - D5 C5   | Eb5 - - C5 - - Ab4 - | Bb4 - - . |
    Ab4 - - F4 - - Ab4 Bb4 | C5 - - Eb5 - - G5 -   | F5 - - Eb5 - - C5 -  | D5 - B4 . |
    C5 - - G4 - - C5 D5    | Eb5 - - - - - F5 G5   | Ab5 - - Eb5 - - C5 - | G5 - - .  |
    F5 - - C5 - - F5 G5    | Ab5 Eb5 F5 D5         | C5                   | - . . .
"""
_UNDER_THE_SQUAD = """
    . | . G3 C4 Eb4 | C4 - - . | . Eb4 G4 Eb4 | C4 - - . | Eb4 - C4 - | C4 - Eb4 - | D4 - - G3 |
    . | . G3 C4 Eb4 | C4 - - . | . Bb3 Eb4 G4 | Ab4 - F4 - | Eb4 - D4 F4 | Eb4 | . G4 Eb4 C4
"""
_MACHINES = """
    F4 F4 . F4 Ab4 . G4 F4     | Ab4 - F4 . | F4 F4 . F4 C5 . Bb4 Ab4 | Db5 - Ab4 . |
    Bb4 Bb4 . Bb4 Db5 . C5 Bb4 | F5 - Db5 . | D5 D5 . D5 B4 . G4 .    | D5 - - .
"""
_BEAMS = """
    C5 - Eb5 Ab5 | F5 - - D5 | Bb4 - D5 G5       | Eb5 - - C5 | C5 - Eb5 Ab5 | Bb5 - F5 Ab5 |
    G5           | - - . .   | Ab5 - - G5 F5 - - - | Eb5 - - C5 | D5 - C5 -    | B4 - - .
"""

_SCANNER = Part(PULSE, "1 2 3 1 2 3 4 2", 0.42, "G3")
_ENGINE = Part(SYNTH_BASS, "R . R R . R O R", 0.6, "C2")
_DECK = Part(HUM, "123", 0.11, "F3")
_THUD = Part(DRUM, "x . x .", 0.65, "C2")
_TICK = Part(BRUSH, ". x . x . x . x", 1.3, "F6")

THEME: Final = Score(
    "C minor",
    (4, 4),
    108,
    (
        section("Cm | Cm | Ab | Bb", Part(PULSE, "1 2 3 4 5 4 3 2", 0.6, "G3"), _ENGINE, _DECK),
        section(_CHORDS, Part(BEAM, _SQUAD, 0.62), _SCANNER, _ENGINE, _DECK, _THUD),
        section(
            "Fm | Db | Fm | Db | Bbm | Db | G | G",
            Part(MACHINE, _MACHINES, 0.85, octaves=-1),
            Part(PULSE, ". | . . . . 3 2 1 .", 0.4, "C5"),
            Part(SYNTH_BASS, "R R R R R R R R", 0.55, "C2"),
            Part(DRUM, "x x x x", 0.6, "C2"),
            _TICK,
        ),
        section(
            "Ab | Bb | Gm | Cm | Ab | Bb | Eb | Eb | Fm | Ab | Gsus4 | G",
            Part(BEAM, _BEAMS, 0.55),
            Part(HUM, "1234", 0.14, "F3"),
            Part(PULSE, "1 . 3 . 2 . 4 .", 0.3, "C4"),
            Part(SYNTH_BASS, "R - - R - - O -", 0.55, "C2"),
        ),
        section(
            _CHORDS,
            Part(BEAM, _SQUAD, 0.62),
            Part(MACHINE, _UNDER_THE_SQUAD, 0.36),
            _SCANNER,
            _ENGINE,
            _DECK,
            _THUD,
            _TICK,
        ),
    ),
    room=1.5,
)
