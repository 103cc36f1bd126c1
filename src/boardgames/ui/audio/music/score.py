"""How music is written down, and the notes that it stands for.

A line of music is bars between `|`. The words of a bar share its time equally: `-` holds and `.` rests.

    Chords   `F | Gm7 | Csus4 C | F/A`
    A tune   `A4 - - G4 A4 C5 | E5 - C5`, where C4 is middle C
    A figure `R 2 3 | 123 - V`, which follows the chords

In a figure, 1, 2, 3... are the chord's notes counted up from the part's `low`, and may be struck together. `R` is the
chord's bass, `O` the octave of that, `V` the fifth, and `x` is `low` itself, for a drum.
A line repeats to fill its section.
"""

import re
from collections.abc import Iterator
from itertools import cycle, islice
from typing import Final, NamedTuple

from boardgames.ui.audio.music.instruments import Instrument

_LETTERS: Final = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_QUALITIES: Final = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "sus4": (0, 5, 7)}
_NOTE: Final = re.compile(r"([A-G][#b]?)(\d)")
_CHORD: Final = re.compile(rf"([A-G][#b]?)({'|'.join(_QUALITIES)})(?:/([A-G][#b]?))?")


class Part(NamedTuple):
    instrument: Instrument
    line: str
    volume: float = 1
    low: str = "C3"
    """The lowest note that a figure may take."""
    octaves: int = 0
    """Moves it up or down."""


class Section(NamedTuple):
    chords: str
    parts: tuple[Part, ...]
    """Whichever has the tune comes first."""


class Score(NamedTuple):
    key: str
    metre: tuple[int, int]
    tempo: float
    """Beats a minute. In 6/8 and 12/8, a beat is three eighths."""
    sections: tuple[Section, ...]
    room: float = 1.8
    """Seconds that the reverberation lasts."""

    @property
    def beats(self) -> int:
        count, unit = self.metre
        return count // 3 if unit == 8 and count % 3 == 0 else count

    @property
    def bar_seconds(self) -> float:
        return self.beats * 60 / self.tempo

    @property
    def seconds(self) -> float:
        return sum(_bars_in(section) for section in self.sections) * self.bar_seconds


class Chord(NamedTuple):
    """Times are in bars, and pitches in semitones above C."""

    start: float
    end: float
    tones: tuple[int, ...]
    """The root, the third, the fifth, and any seventh."""
    bass: int


class Note(NamedTuple):
    """Times are in bars. Middle C is 60."""

    start: float
    end: float
    pitch: int
    part: Part


def section(chords: str, *parts: Part) -> Section:
    return Section(chords, parts)


def chords_of(score: Score) -> list[Chord]:
    return [chord for first, section in _placed(score) for chord in _chords(score, section, first)]


def notes_of(score: Score) -> list[Note]:
    """Raises `ValueError` for a slip of the pen."""
    notes = []
    for first, section in _placed(score):
        chords = _chords(score, section, first)
        for part in section.parts:
            for start, end, word in _words(score, part.line, first, _bars_in(section)):
                notes += [
                    n._replace(pitch=n.pitch + 12 * part.octaves) for n in _struck(word, start, end, part, chords)
                ]
    return notes


def pitch_of(name: str) -> int:
    if not (found := _NOTE.fullmatch(name)):
        raise ValueError(f"{name!r} is not a note")
    return _semitones(found[1]) + 12 * (int(found[2]) + 1)


def _semitones(name: str) -> int:
    return _LETTERS[name[0]] + name.count("#") - name.count("b")


def _bars_in(section: Section) -> int:
    return section.chords.count("|") + 1


def _placed(score: Score) -> Iterator[tuple[int, Section]]:
    first = 0
    for section in score.sections:
        yield first, section
        first += _bars_in(section)


def _words(score: Score, line: str, first: int, count: int) -> list[tuple[float, float, str]]:
    """Each with its start and its end, without the rests."""
    bars = [bar.split() for bar in line.split("|")]
    if count % len(bars):
        raise ValueError(f"{len(bars)} bars do not fill a section of {count}: {line}")
    words: list[tuple[float, float, str]] = []
    for number, bar in enumerate(islice(cycle(bars), count), first):
        if not bar or (score.metre[0] * 16 // score.metre[1]) % len(bar):
            raise ValueError(f"{' '.join(bar)!r} is not a bar of {score.metre[0]}/{score.metre[1]}")
        for index, word in enumerate(bar):
            start, end = number + index / len(bar), number + (index + 1) / len(bar)
            if word == "-" and words:
                start, _, word = words.pop()
            words.append((start, end, word))
    return [word for word in words if word[2] != "."]


def _chords(score: Score, section: Section, first: int) -> list[Chord]:
    chords = []
    for start, end, word in _words(score, section.chords, first, _bars_in(section)):
        if not (found := _CHORD.fullmatch(word)):
            raise ValueError(f"{word!r} is not a chord")
        tones = tuple((_semitones(found[1]) + step) % 12 for step in _QUALITIES[found[2]])
        chords.append(Chord(start, end, tones, _semitones(found[3] or found[1]) % 12))
    return chords


def _struck(word: str, start: float, end: float, part: Part, chords: list[Chord]) -> Iterator[Note]:
    """A figure's note that is held into another chord moves with it."""
    if not re.fullmatch("[1-9ROV]+", word):
        yield Note(start, end, pitch_of(part.low if word == "x" else word), part)
        return
    low = pitch_of(part.low)
    for chord in chords:
        if chord.start < end and start < chord.end:
            bass = low + (chord.bass - low) % 12
            pitches = {"R": bass, "O": bass + 12, "V": low + (chord.tones[2] - low) % 12}
            pitches |= zip("123456789", (p for p in range(low, low + 36) if p % 12 in chord.tones), strict=False)
            yield from (Note(max(start, chord.start), min(end, chord.end), pitches[sign], part) for sign in word)
