"""The host's side of a live minigame.

Its clock runs freely, and screens show the deal as far as that. The game itself follows a little behind: each step
waits for the keys that were pressed while a screen showed it, so lag costs nobody a pin or a pace.
"""

import math
from collections.abc import Collection, Sequence
from typing import Final, Literal

from boardgames.engine.hosting.live import Gate, LiveContests, Places
from boardgames.engine.level import HUMAN
from boardgames.engine.rng import Rng, fresh_seed
from boardgames.engine.rules import Move, Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.entrants import places_by_seat, ranked
from boardgames.games.bean_bandits.minigames.kinds import KINDS, SEAT_COUNTS
from boardgames.games.bean_bandits.minigames.live.messages import COUNTDOWN, GAMES, LONGEST_LAG, Frame, Hands, checked
from boardgames.games.bean_bandits.minigames.rules.contest import clumsiness_of
from boardgames.games.bean_bandits.minigames.rules.minigame import IDLE, TICK, Keys, Player, ticks
from boardgames.games.bean_bandits.notation import rank_move

PATIENCE: Final = 20
"""Seconds for which the card waits for the rest, once somebody is ready."""
_SHORTEST_LAG: Final = 4
"""A watcher's picture needs a few steps in hand too."""
_SILENCE: Final = ticks(1)
"""After this long without keys, a bot stands in."""
_FRAME_EVERY: Final = 2


class Bout:
    def __init__(self, name: str, players: Sequence[str], seed: int) -> None:
        seats = range(1, len(players) + 1)
        self.game = GAMES[name](seats, Rng.one_way(seed, name))
        self.places: Places | None = None
        self.attempt = fresh_seed()
        self.clock, self.step = -COUNTDOWN, 0
        self._players, self._seed = players, seed
        self._stage: Literal["card", "play", "over"] = "card"
        self._gate = Gate(PATIENCE)
        self._bots: dict[Seat, Player] = {}
        self._coming: dict[Seat, dict[int, Keys]] = {seat: {} for seat in seats}
        self._played = dict.fromkeys(seats, IDLE)
        self._heard_at = dict.fromkeys(seats, 0)
        self._playing: set[Seat] = set()
        self._events: list[tuple[int, Event]] = []
        self._lead, self._framed = 0.0, self.clock
        self._card: object = None

    def hear(self, seats: Collection[Seat], data: object) -> None:
        hands = checked(data, Hands)
        if hands.attempt != self.attempt:
            return
        self._gate.ready.update(seat for seat in hands.ready if seat in seats)
        for seat in hands.keys.keys() & seats:
            for step, sent in enumerate(hands.keys[seat], start=hands.step):
                if step <= self.clock:
                    self._note(seat, step, Keys(*sent))

    def _note(self, seat: Seat, step: int, keys: Keys) -> None:
        """Keys that come too late count for the next step instead."""
        coming, self._heard_at[seat] = self._coming[seat], self.clock
        if step <= self.step:
            step = self.step + 1
            keys = keys._replace(pressed=keys.pressed or coming.get(step, IDLE).pressed)
        coming[step] = keys

    def advance(self, seconds: float, present: Collection[Seat], awaited: Collection[Seat]) -> bool:
        if self._stage == "over":
            return False
        self._playing = {seat for seat in present if self.clock - self._heard_at[seat] < _SILENCE}
        if self._stage == "card":
            if self._gate.opens(seconds, awaited):
                self._stage = "play"
            old, self._card = self._card, (self._stage, len(self._gate.ready), self._starts_in, self._playing)
            return old != self._card
        # A host that was held up takes the game on from there, or nobody would have seen those steps.
        passed, self._lead = divmod(self._lead + min(seconds, LONGEST_LAG * TICK / 2), TICK)
        self.clock += int(passed)
        if self.clock - self._framed < _FRAME_EVERY:
            return False
        self._framed, self._events = self.clock, []
        while self._is_due() and not self.game.over:
            self._play_step()
        if self.game.over:
            self._stage, self.places = "over", places_by_seat(self.game.ranking())
        return True

    def _is_due(self) -> bool:
        lag = self.clock - self.step
        has_keys = all(self.step + 1 in self._coming[seat] for seat in self._playing)
        return lag > LONGEST_LAG or (lag > _SHORTEST_LAG and has_keys)

    def _play_step(self) -> None:
        self.step += 1
        for seat, coming in self._coming.items():
            keys = coming.pop(self.step, None)
            if seat in self._playing:
                self._bots.pop(seat, None)
                self._played[seat] = keys or self._played[seat]._replace(pressed=False)
            else:
                self._played[seat] = (self._bots.get(seat) or self._new_bot(seat))()
        self._events += [(self.step, one) for one in self.game.step(self._played) if isinstance(one, self.game.told)]

    def _new_bot(self, seat: Seat) -> Player:
        rng = Rng.one_way(self._seed, "bot", seat, self.step)
        self._bots[seat] = self.game.bot(seat, clumsiness_of(self._players[seat - 1]), rng)
        return self._bots[seat]

    @property
    def _starts_in(self) -> int:
        return math.ceil(self._gate.seconds_left)

    def frame(self, seats: Collection[Seat]) -> Frame:
        game, people = self.game, {seat for seat, player in enumerate(self._players, start=1) if player == HUMAN}
        return Frame(
            attempt=self.attempt,
            stage=self._stage,
            ready=frozenset(self._gate.ready),
            starts_in=self._starts_in,
            stood_in=frozenset(people - self._playing),
            clock=self._framed,
            step=self.step,
            tick=game.tick,
            keys={} if game.has_secret_keys else dict(self._played),
            seen=game.seen(seats, max(0, self._framed - self.step)),
            events=self._events,
        )


def _move(places: Places) -> Move:
    return rank_move(ranked({seat: -place for seat, place in enumerate(places, start=1)}))


LIVE: Final = LiveContests(
    lambda state: state.minigames_played[-1],
    Bout,
    _move,
    dict.fromkeys(KINDS, SEAT_COUNTS),
    {name: kind.title for name, kind in KINDS.items()},
)
