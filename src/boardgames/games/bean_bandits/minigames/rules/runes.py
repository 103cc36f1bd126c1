"""Rune Recall: watch the runes light up, then repeat them from memory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.rules.minigame import IDLE, Keys, Minigame, Player, ticks

Rune = tuple[int, int]
"""The direction in which it lies."""

RUNES: Final[tuple[Rune, ...]] = ((0, -1), (1, 0), (0, 1), (-1, 0))
LENGTHS: Final = (3, 5, 6, 8)
_BREATH: Final = ticks(1.2)
_FIRST_BREATH: Final = ticks(2)
BEAT: Final = ticks(0.6)
_LIT: Final = ticks(0.42)


class Spell(NamedTuple):
    """Its runes, and the ticks at which they start to show, answers open, and answers close."""

    runes: tuple[Rune, ...]
    shown_at: int
    opens_at: int
    closes_at: int


class RuneShown(Event, frozen=True):
    rune: Rune


class AnswersOpened(Event, frozen=True):
    pass


class Answered(Event, frozen=True):
    seat: Seat
    is_right: bool


@dataclass
class Attempt:
    right: int = 0
    has_slipped: bool = False


class Runes(Minigame):
    seconds = 38
    unit = "rune"

    def __init__(self, seats: Sequence[Seat], rng: Rng) -> None:
        super().__init__(seats, rng)
        self._spells: list[Spell] = []
        start = _FIRST_BREATH
        for length in LENGTHS:
            opens = start + length * BEAT
            closes = opens + ticks(2 + 0.5 * length)
            self._spells.append(Spell(tuple(rng.choice(RUNES) for _ in range(length)), start, opens, closes))
            start = closes + _BREATH
        self.number = 0
        """That of the spell in hand, from 0."""
        self.attempts = {seat: Attempt() for seat in seats}
        self._scores = dict.fromkeys(seats, 0)
        self._last = dict.fromkeys(seats, IDLE.direction)

    @property
    def spell(self) -> Spell:
        return self._spells[self.number]

    @property
    def lit(self) -> Rune | None:
        index, age = divmod(self.tick - self.spell.shown_at, BEAT)
        return self.spell.runes[index] if 0 <= index < len(self.spell.runes) and age < _LIT else None

    @property
    def is_open(self) -> bool:
        return self.spell.opens_at <= self.tick < self.spell.closes_at

    def may_answer(self, seat: Seat) -> bool:
        attempt = self.attempts[seat]
        return self.is_open and not attempt.has_slipped and attempt.right < len(self.spell.runes)

    def score(self, seat: Seat) -> int:
        return self._scores[seat]

    def bot(self, seat: Seat, clumsiness: float, rng: Rng) -> Player:
        return RuneBot(self, seat, 0.018 * clumsiness**1.7, rng)

    def _play(self, keys: Mapping[Seat, Keys]) -> list[Event]:
        events: list[Event] = []
        if self.number + 1 < len(LENGTHS) and self.tick == self._spells[self.number + 1].shown_at:
            self.number += 1
            self.attempts = {seat: Attempt() for seat in self.seats}
        if self.lit and (self.tick - self.spell.shown_at) % BEAT == 0:
            events.append(RuneShown(self.lit))
        if self.tick == self.spell.opens_at:
            events.append(AnswersOpened())
        for seat in self.seats:
            direction = keys[seat].direction
            # A diagonal is a finger rolling from one key to the next, so it says nothing yet.
            if not all(direction) and direction != self._last[seat]:
                self._last[seat] = direction
                if direction in RUNES and self.may_answer(seat):
                    events.append(self._answer(seat, direction))
        if self.is_open and not any(map(self.may_answer, self.seats)):  # There is nobody to wait for.
            self.tick = self.spell.closes_at
        return events

    def _answer(self, seat: Seat, rune: Rune) -> Answered:
        attempt = self.attempts[seat]
        is_right = rune == self.spell.runes[attempt.right]
        attempt.right += is_right
        attempt.has_slipped = not is_right
        self._scores[seat] += is_right
        return Answered(seat, is_right)


@dataclass
class RuneBot:
    """Repeats what was shown. Its chance of a slip on each rune is `forgetfulness` times the spell's length."""

    game: Runes
    seat: Seat
    forgetfulness: float
    rng: Rng
    wait: int = ticks(0.6)

    def __call__(self) -> Keys:
        self.wait -= self.game.may_answer(self.seat)
        if self.wait:
            return IDLE
        self.wait, runes = ticks(self.rng.uniform(0.3, 0.6)), self.game.spell.runes
        rune = runes[self.game.attempts[self.seat].right]
        if self.rng.random() < self.forgetfulness * len(runes):
            rune = self.rng.choice([other for other in RUNES if other != rune])
        return Keys(rune)
