"""A few bars for the end of a game."""

from typing import Final

from boardgames.ui.audio.music.instruments import BASS, CELESTA, CLARINET, CORNETT, HARP, HORN, PIANO
from boardgames.ui.audio.music.score import Part, Score, section
from boardgames.ui.audio.sounds import Sting

_WIN = section(
    "C F G | C",
    Part(CORNETT, "G4 C5 A4 C5 B4 D5 | E5 - .", 0.8),
    Part(HORN, "12 12 12 | 123 - .", 0.3, "C4"),
    Part(CELESTA, ". | C5 E5 G5 C6 - -", 0.6),
    Part(BASS, "R", 0.7, "F2"),
)
_LOSS = section(
    "Ab Fm G | Cm",
    Part(CLARINET, "Eb5 C5 Ab4 F4 G4 D4 | Eb4 - .", 0.7),
    Part(PIANO, "123 123 123 | 123 - .", 0.3, "F3"),
    Part(BASS, "R", 0.7, "F2"),
)
_DRAW = section(
    "F - Dm | Gsus4",
    Part(PIANO, "A4 C5 A4 | G4 - ."),
    Part(HARP, "1 2 3 2 3 2 | 123 - .", 0.4, "A3"),
    Part(BASS, "R", 0.6, "F2"),
)

STINGS: Final = {
    Sting.WIN: Score("C major", (3, 4), 168, (_WIN,), room=1.4),
    Sting.LOSS: Score("C minor", (3, 4), 132, (_LOSS,), room=1.4),
    Sting.DRAW: Score("C major", (3, 4), 168, (_DRAW,), room=1.4),
}
