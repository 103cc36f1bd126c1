"""The theme: on tiptoe by torchlight, past the guardian, to the gems."""

from typing import Final

from boardgames.ui.audio.music.instruments import BASS, BASSOON, BLOCK, BRUSH, MARIMBA, PIZZICATO, VIBRAPHONE
from boardgames.ui.audio.music.score import Part, Score, section

_TIPTOE = """
    A4 . . C5 . . E5 . D#5 E5 . . | . . . C5 . A4 E4 . . . . . |
    D5 . . F5 . . A5 . G#5 A5 . . | . . . E5 . C5 A4 . . . . . |
"""
_NEARLY_CAUGHT = "F5 . . F5 . E5 F5 . . C5 . . | D5 . . D5 . C#5 D5 . . A4 . . | B4 D#5 F#5 A5 | G#5 E5 . ."
_AWAY = "F5 . . A5 . G5 F5 . . C5 . . | D5 . F5 Bb5 . . F5 . . D5 . . | C5 . A4 E5 . . B4 . G#4 E4 . . | A4 . A4 ."
_AWAY_CHORDS = "Am | Am | Dm | Am | F | Bb | Am E7 | Am"
_GUARDIAN = """
    D3 - - - - E3 F3 - - A3 - -  | D4 A3 F3 .  | C4 - - - - B3 A3 - - E3 - - | A3 - . .    |
    Bb3 - - - - C4 D4 - - F4 - - | D4 Bb3 F3 . | A3 C4 Eb4 C4                | B3 G#3 E3 .
"""
_PEEPING = ". | . | . | . . . . . . E5 . C5 A4 . . | . | . . . . . . . . . F5 . D5 | . | . . . . . . . . . G#4 . B4"
_GEMS = """
    G5 - - - - E5 G5 - - C6 - - | B5 - - - - G#5 E5 - - - - -  |
    A5 - - - - F5 A5 - - C6 - - | G5 - - - - E5 C5 - - - - -   |
    F5 - - - - D5 F5 - - A5 - - | G5 - F5 D5 - - B4 - - D5 - - | E5 G5 C6 -     | C#6 A5 E5 G5 |
    F5 - - - - D5 A5 - - - - -  | A5 - - - - F5 C6 - - - - -   | B5 A5 F#5 D#5  | E5 - . .
"""
_STROLL = """
    C3 E3 G2 C3 | E2 G#2 B2 E3 | F3 C3 A2 F2 | C3 G2 E2 C3 | D3 A2 F2 A2   | G2 B2 D3 G2  |
    C3 G2 C3 G2 | A2 C#3 E3 A2 | D3 A2 D3 A2 | F2 A2 C3 A2 | B2 F#2 D#3 B2 | E2 G#2 B2 E2
"""
_RUN = """
    A2 C3 E3 C3 | A2 E2 A2 C3 | D3 A2 F2 D2 | A2 C3 E3 A2 | F2 A2 C3 A2 | Bb2 D3 F3 Bb2 | A2 C3 E2 G#2 | A2 E2 A2 .
"""
_HELD_BREATH = "A4 . . C5 . . . . . . . . | . . . A4 . C5 Eb5 . . . . . | D5 . . F5 . . . . . . . . | E5 D5 B4 G#4"
_FOLLOWING = """
    A3 . . . | . . . . . . . . E3 A3 - C4 | D4 . . . | . . . . . . . . A3 C4 - E4 |
    C4 - A3 . | Bb3 - D4 . | C4 - B3 - | A3 . . .
"""

_CREEP = Part(BASS, "R - . . . . V - . . . . | R - . . . . V - . O - .", 0.62, "E2")
_OFFBEAT = Part(PIZZICATO, ". 123 . 123", 0.36, "G3")
_DRIP = Part(BLOCK, ". . . x . . . . . x . x | . x . x", 0.5, "E5")
_SHUFFLE = Part(BRUSH, "x . . x . x x . . x . x", 1.1, "E6")

THEME: Final = Score(
    "A minor",
    (12, 8),
    104,
    (
        section("Am | Am E7", Part(PIZZICATO, ". 123 . 123", 0.55, "G3"), _CREEP, _DRIP),
        section("Am | Am | Dm | Am | F | Dm | B7 | E7", Part(MARIMBA, _TIPTOE + _NEARLY_CAUGHT, 1.2), _OFFBEAT, _CREEP),
        section(_AWAY_CHORDS, Part(MARIMBA, _TIPTOE + _AWAY, 1.2), _OFFBEAT, _CREEP, _DRIP),
        section(
            "Dm | Dm | Am | Am | Bb | Bb | F7 | E7",
            Part(BASSOON, _GUARDIAN, 0.55),
            Part(MARIMBA, _PEEPING, 0.7),
            Part(PIZZICATO, ". 12 . 23", 0.32, "F4"),
            Part(BASS, "R . R .", 0.5, "D2"),
        ),
        section(
            "C | E7 | F | C | Dm | G7 | C | A7 | Dm | F | B7 | E7",
            Part(VIBRAPHONE, _GEMS, 0.55),
            Part(MARIMBA, ". . . 123 . . . . 123 . . .", 0.28, "A3"),
            Part(BASS, _STROLL, 0.45),
            _SHUFFLE,
        ),
        section("Am | F7 | Dm | E7", Part(PIZZICATO, _HELD_BREATH, 1.2), _CREEP, _DRIP),
        section(
            _AWAY_CHORDS,
            Part(MARIMBA, _TIPTOE + _AWAY, 1.2),
            Part(BASSOON, _FOLLOWING, 0.33),
            _OFFBEAT,
            Part(BASS, _RUN, 0.45),
            _SHUFFLE,
        ),
    ),
    room=1.6,
)
