"""Skol's Stare: sneak while he sleeps, and freeze before he looks."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Final

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.rules.minigame import Keys, Minigame, Player, ticks

PENALTY: Final = 120
PROGRESS_PER_PACE: Final = 6
_LIE_IN: Final = ticks(2)
"""Added to the first sleep, so that everyone gets going before anyone is caught."""


class Mood(Enum):
    """Each value is the shortest and longest time that the mood lasts. They come round in this order."""

    SLEEP = (1, 3)
    WARNING = (0.4, 0.4)
    STARE = (1, 2)


class MoodChanged(Event, frozen=True):
    mood: Mood


class Caught(Event, frozen=True):
    seat: Seat
    paces_lost: int


class Stare(Minigame):
    seconds = 20
    unit = "pace"

    def __init__(self, seats: Sequence[Seat], rng: Rng) -> None:
        super().__init__(seats, rng)
        self._moods = [Mood.SLEEP] * _LIE_IN
        while len(self._moods) <= ticks(self.seconds):
            for mood in Mood:
                self._moods += [mood] * ticks(rng.uniform(*mood.value))
        self.best_progress = sum(mood is not Mood.STARE for mood in self._moods[: ticks(self.seconds)])
        """That of a perfect run."""
        self.progress = dict.fromkeys(seats, 0)
        self.sneaking: set[Seat] = set()
        self.caught: set[Seat] = set()
        """During this stare."""

    @property
    def mood(self) -> Mood:
        """That of the coming tick, so that a player is judged by what was on the screen."""
        return self._moods[self.tick]

    def score(self, seat: Seat) -> int:
        return self.progress[seat] // PROGRESS_PER_PACE

    def bot(self, seat: Seat, clumsiness: float, rng: Rng) -> Player:
        return StareBot(self, 0.08 * clumsiness, rng)

    def _play(self, keys: Mapping[Seat, Keys]) -> list[Event]:
        mood = self._moods[self.tick - 1]
        holding = [seat for seat in self.seats if keys[seat].held]
        events: list[Event] = []
        for seat in holding:
            if mood is not Mood.STARE:
                self.progress[seat] += 1
            elif seat not in self.caught:
                events.append(self._catch(seat))
        self.sneaking = set() if mood is Mood.STARE else set(holding)
        if self.mood is not mood:
            self.caught.clear()
            events.append(MoodChanged(self.mood))
        return events

    def _catch(self, seat: Seat) -> Caught:
        before = self.score(seat)
        self.progress[seat] = max(0, self.progress[seat] - PENALTY)
        self.caught.add(seat)
        return Caught(seat, before - self.score(seat))


class StareBot:
    """Reacts to what Skol shows, after a delay that is sometimes too long."""

    def __init__(self, game: Stare, timing_error: float, rng: Rng) -> None:
        self._game = game
        self._timing_error = timing_error
        self._rng = rng
        self._wants_to_hold = False
        self._holding = False
        self._reacts_at = 0

    def __call__(self) -> Keys:
        asleep = self._game.mood is Mood.SLEEP
        if asleep != self._wants_to_hold:
            self._wants_to_hold = asleep
            self._reacts_at = self._game.tick + ticks(0.3 + self._rng.gauss(self._timing_error))
        if self._game.tick >= self._reacts_at:
            self._holding = self._wants_to_hold
        return Keys(held=self._holding)
