"""The minigames in which each bean plays against the same deal, as they are shared."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Annotated, Final

from msgspec import Meta, Struct

from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.live.shared import Angle, Length, Mover, Score, Shared, Speed, Tick
from boardgames.games.bean_bandits.minigames.rules.bats import GATES, SPEED, Bats, Crashed, Flapped, Gate, GemCaught
from boardgames.games.bean_bandits.minigames.rules.lockpick import Lock, Lockpick, Missed, Picked
from boardgames.games.bean_bandits.minigames.rules.minigame import IDLE, TICK, Keys, ticks
from boardgames.games.bean_bandits.minigames.rules.runes import BEAT, LENGTHS, RUNES, Answered, Attempt, Runes
from boardgames.games.bean_bandits.minigames.rules.stare import Caught, Mood, Stare

_MOODS: Final = tuple(Mood)
_LONGEST_RUN: Final = ticks(16)
"""Of any deal. That of this one would tell how long Skol is going to stare."""
_IN_SIGHT: Final = 11
"""How far ahead of the first rider a rock comes into the picture."""
_Index = Annotated[int, Meta(ge=0, le=3)]


class StareSeen(Struct, frozen=True):
    moods: Annotated[Sequence[_Index], Meta(max_length=100)]
    """From this tick on."""
    progress: Sequence[Tick]
    sneaking: frozenset[Seat]
    caught: frozenset[Seat]


class SharedStare(Stare, Shared[StareSeen]):
    seen_type, told = StareSeen, Caught

    def seen(self, seats: Collection[Seat], ahead: int) -> StareSeen:
        moods = [
            _MOODS.index(mood) for mood in self._moods[self.tick : min(self.tick + ahead, ticks(self.seconds)) + 1]
        ]
        return StareSeen(moods, self.in_order(self.progress), frozenset(self.sneaking), frozenset(self.caught))

    def restore(self, seen: StareSeen) -> None:
        self._moods[self.tick : self.tick + len(seen.moods)] = [_MOODS[index] for index in seen.moods]
        self.progress, self.best_progress = self.by_seat(seen.progress), _LONGEST_RUN
        self.sneaking, self.caught = set(self.seats) & seen.sneaking, set(self.seats) & seen.caught

    def _play(self, keys: Mapping[Seat, Keys]) -> list[Event]:
        """A rival stays where the host last saw them, since they may have let go just in time."""
        sneaking = self.sneaking.intersection(self.guessed)
        events = super()._play({**keys, **dict.fromkeys(self.guessed, IDLE)})
        self.sneaking |= sneaking
        return events


class LockpickSeen(Struct, frozen=True):
    locks: Sequence[tuple[Angle, Angle, Score, Tick]]


class SharedLockpick(Lockpick, Shared[LockpickSeen]):
    seen_type, told = LockpickSeen, Picked | Missed

    def seen(self, seats: Collection[Seat], ahead: int) -> LockpickSeen:
        return LockpickSeen([(one.needle, one.notch, one.score, one.jammed_for) for one in self.in_order(self.locks)])

    def restore(self, seen: LockpickSeen) -> None:
        for seat, values in self.by_seat(seen.locks).items():
            lock = self.locks[seat]
            lock.needle, lock.notch, lock.score, lock.jammed_for = values
            lock.has_notch = True

    def _move_notch(self, lock: Lock) -> None:
        if self.is_copy:
            lock.has_notch = False
        else:
            super()._move_notch(lock)


class RiderSeen(Struct, frozen=True, array_like=True):
    x: Length
    y: Length
    fall: Speed
    is_climbing: bool
    has_started: bool
    gems: Score
    next_gate: Score
    caught: frozenset[int]


class BatsSeen(Struct, frozen=True):
    gates: Annotated[Sequence[tuple[Length, Length, Length]], Meta(max_length=GATES)]
    riders: Sequence[RiderSeen]


class SharedBats(Bats, Shared[BatsSeen]):
    seen_type, told = BatsSeen, Flapped | GemCaught | Crashed

    def seen(self, seats: Collection[Seat], ahead: int) -> BatsSeen:
        reach = self.riders[self.seats[0]].x + ahead * SPEED * TICK + _IN_SIGHT
        riders = [
            RiderSeen(r.x, r.y, r.fall, r.is_climbing, r.has_started, r.gems, r.next_gate, frozenset(r.caught))
            for r in self.in_order(self.riders)
        ]
        return BatsSeen([gate for gate in self.gates if gate.x <= reach], riders)

    def restore(self, seen: BatsSeen) -> None:
        self.gates = [Gate(*gate) for gate in seen.gates]
        for seat, told in self.by_seat(seen.riders).items():
            rider = self.riders[seat]
            rider.x, rider.y, rider.fall, rider.gems = told.x, told.y, told.fall, told.gems
            rider.is_climbing, rider.has_started = told.is_climbing, told.has_started
            rider.next_gate, rider.caught = told.next_gate, set(told.caught)

    def movers(self) -> Mapping[Hashable, Mover]:
        return dict(self.riders.items())

    def _pass_gate(self, seat: Seat) -> list[Event]:
        return [] if seat in self.guessed else super()._pass_gate(seat)


class RunesSeen(Struct, frozen=True):
    shown: Annotated[Sequence[_Index], Meta(max_length=sum(LENGTHS))]
    """Every rune that has lit up."""
    number: Annotated[int, Meta(ge=0, lt=len(LENGTHS))]
    attempts: Sequence[tuple[Score, bool]]
    scores: Sequence[Score]
    last: dict[Seat, tuple[int, int]]
    """The keys of that screen's own seats."""


class SharedRunes(Runes, Shared[RunesSeen]):
    seen_type, told = RunesSeen, Answered
    has_secret_keys = True

    def seen(self, seats: Collection[Seat], ahead: int) -> RunesSeen:
        shown = [
            RUNES.index(rune)
            for spell in self._spells
            for index, rune in enumerate(spell.runes)
            if spell.shown_at + index * BEAT <= self.tick + ahead
        ]
        attempts = [(attempt.right, attempt.has_slipped) for attempt in self.in_order(self.attempts)]
        last = {seat: self._last[seat] for seat in seats}
        return RunesSeen(shown, self.number, attempts, self.in_order(self._scores), last)

    def restore(self, seen: RunesSeen) -> None:
        shown = (RUNES[index] for index in seen.shown)
        self._spells = [one._replace(runes=tuple(next(shown, rune) for rune in one.runes)) for one in self._spells]
        self.number, self._scores = seen.number, self.by_seat(seen.scores)
        self.attempts = self.by_seat(Attempt(*attempt) for attempt in seen.attempts)
        self._last |= seen.last
