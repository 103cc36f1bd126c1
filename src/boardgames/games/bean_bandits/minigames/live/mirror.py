"""One screen's side of a live minigame.

The host's frames are a round trip old. From each, the game is played forward again to the step on the screen, with
the keys that were pressed here and a guess that everyone else holds theirs. So one's own bean answers at once.
"""

from collections import deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Final

from msgspec.structs import astuple
from pymunk import Vec2d

from boardgames.engine.errors import BadContent
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.live.messages import COUNTDOWN, GAMES, LONGEST_LAG, Frame, Hands, checked
from boardgames.games.bean_bandits.minigames.rules.minigame import IDLE, TICK, Keys, ticks

_IN_HAND: Final = 3.0
"""Steps by which the picture trails the frames on average, so that a late one does not stop it."""
_MOST_IN_HAND: Final = 8.0
_EASE: Final = 0.82
"""How much of a correction is still to be made after each step."""
_JUMP: Final = 3
"""Anything further off has been moved on purpose."""
_SAME_EVENT: Final = 8
"""Steps within which the host's event is taken for one that was foreseen."""
_LARGEST: Final = 1000


class Mirror:
    def __init__(self, name: str, count: int, seats: Sequence[Seat], send: Callable[[Hands], object]) -> None:
        self.game = GAMES[name](range(1, count + 1), Rng("copy"))
        self.game.is_copy, self.game.guessed = True, set(self.game.seats) - set(seats)
        self.frame: Frame | None = None
        self.step = -COUNTDOWN
        """The one on the screen."""
        self.lead = 0.0
        """Seconds since then."""
        self._seats, self._send = seats, send
        self._pressed: dict[int, Mapping[Seat, Keys]] = {}
        self._guesses: dict[Seat, Keys] = {}
        self._slips: dict[Hashable, Vec2d] = {}
        """How far each mover is shown from where it is thought to be."""
        self._foreseen: deque[tuple[int, Hashable]] = deque(maxlen=60)
        self._in_hand = _IN_HAND

    def say_ready(self, seats: Sequence[Seat]) -> None:
        if self.frame:
            self._send(Hands(self.frame.attempt, ready=seats))

    def take(self, frames: Sequence[Frame]) -> list[Event]:
        """Gives the events that were not foreseen. Raises `BadContent`."""
        if not frames:
            return []
        game, frame, shown_step = self.game, frames[-1], self.step
        is_far_behind = frame.stage == "play" and frame.clock - frame.step > LONGEST_LAG
        if frame.tick > ticks(game.seconds) or is_far_behind:
            raise BadContent("a minigame's clock is wrong")
        events = [event for one in frames for event in self._news_in(one, frame.clock)]
        shown = {key: mover.position for key, mover in game.movers().items()} if self.frame else {}
        game.tick, self.frame = frame.tick, frame
        try:
            game.restore(checked(frame.seen, game.seen_type))
        except (ValueError, LookupError):
            raise BadContent("a minigame's picture does not fit it") from None
        self._guesses = {seat: Keys(way, held) for seat, (way, held, _) in frame.keys.items()}
        self._pressed = {step: keys for step, keys in self._pressed.items() if step > frame.step}
        self._slips = {}
        if frame.stage != "play":
            return events
        if not frame.clock - LONGEST_LAG <= self.step <= frame.clock:
            self.step = max(-COUNTDOWN, frame.clock - round(_IN_HAND))
        self.step = max(self.step, frame.step) if frame.step else self.step
        for step in range(frame.step + 1, self.step + 1):
            self._play(step)
        for key, mover in game.movers().items() if abs(self.step - shown_step) < _IN_HAND else ():
            if key in shown and (slip := shown[key] - mover.position).length < _JUMP:
                self._slips[key] = slip
        self._shift(1)
        return events

    def _news_in(self, frame: Frame, clock: int) -> list[Event]:
        news = []
        for step, data in frame.events:
            event = _sound(checked(data, self.game.told), self.game.seats)
            same = [one for one in self._foreseen if one[1] == _gist(event) and abs(one[0] - step) <= _SAME_EVENT]
            if same:
                self._foreseen.remove(same[0])
            elif clock - step <= 2 * LONGEST_LAG:
                news.append(event)
        return news

    def advance(self, seconds: float, read_keys: Callable[[], Mapping[Seat, Keys]]) -> list[Event]:
        """Keeps pace with the host's clock, and sends what is pressed at each step."""
        if not (frame := self.frame) or frame.stage != "play":
            return []
        spare = frame.clock - self.step - self.lead / TICK - self._in_hand
        self.lead += seconds * (1 + max(-0.1, min(0.3, 0.02 * spare)))
        self._in_hand = max(_IN_HAND, self._in_hand - 0.1 * seconds)
        events, first = [], max(1, self.step + 1)
        while self.lead >= TICK and self.step < frame.clock:
            self.lead -= TICK
            self.step += 1
            keys = read_keys()
            if self.step > 0:
                self._pressed[self.step] = keys
                self._shift(-1)
                events += self._play(self.step)
                self._slips = {key: slip * _EASE for key, slip in self._slips.items()}
                self._shift(1)
        if self.lead > TICK:
            self.lead, self._in_hand = TICK, min(_MOST_IN_HAND, self._in_hand + 0.25)
        self._foreseen.extend((self.step, _gist(event)) for event in events)
        if self._seats and (steps := range(first, self.step + 1)):
            sent: dict[Seat, Any] = {seat: [self._pressed[step][seat] for step in steps] for seat in self._seats}
            self._send(Hands(frame.attempt, step=first, keys=sent))
        return events

    def _play(self, step: int) -> list[Event]:
        return self.game.step({**self._guesses, **self._pressed.get(step, dict.fromkeys(self._seats, IDLE))})

    def _shift(self, way: int) -> None:
        for key, mover in self.game.movers().items() if self._slips else ():
            if slip := self._slips.get(key):
                mover.position += slip * way


def _gist(event: Event) -> Hashable:
    return type(event), getattr(event, "seat", None), getattr(event, "seats", None)


def _sound(event: Event, seats: Sequence[Seat]) -> Event:
    numbers = [number for value in astuple(event) for number in (value if isinstance(value, tuple) else [value])]
    named = {getattr(event, "seat", seats[0]), *getattr(event, "seats", ())}
    if len(numbers) > 10 or max(map(abs, numbers)) > _LARGEST or not named.issubset(seats):
        raise BadContent("a minigame's event does not fit it")
    return event
