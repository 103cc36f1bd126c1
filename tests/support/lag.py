"""A live minigame on a simulated clock, with a bot at each screen and a slow line between."""

from collections import deque

from msgspec import json

from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.minigames.live.bout import Bout
from boardgames.games.bean_bandits.minigames.live.messages import GAMES, Frame, checked
from boardgames.games.bean_bandits.minigames.live.mirror import Mirror
from boardgames.games.bean_bandits.minigames.rules.minigame import TICK


class Pipe:
    """One way of a TCP connection: each message is late by its own amount, and none overtakes."""

    def __init__(self, delay, jitter, rng):
        self.now, self.texts = 0.0, []
        self._delay, self._jitter, self._rng, self._queue = delay, jitter, rng, deque()

    def send(self, data):
        self.texts.append(json.encode(data))
        self._queue.append((self.now + self._delay + self._rng.uniform(-1, 1) * self._jitter, self.texts[-1]))

    def take(self, now):
        self.now, arrived = now, []
        while self._queue and self._queue[0][0] <= now:
            arrived.append(json.decode(self._queue.popleft()[1]))
        return arrived


class Screen:
    """Its bot sees only its mirror, as a person would."""

    def __init__(self, name, count, seats, seed, round_trip=0.1, jitter=0.02):
        self.up, self.down = (Pipe(round_trip / 2, jitter, Rng(seed, way, *seats)) for way in ("up", "down"))
        self.seats, self.mirror = seats, Mirror(name, count, seats, self.up.send)
        self.is_connected, self.events, self.pressed = True, [], {}
        self._seed, self._bots = seed, {}

    def keys(self):
        if self.mirror.step < 1:
            return {}
        self._bots = self._bots or {seat: own_bot(self.mirror.game, seat, self._seed) for seat in self.seats}
        self.pressed[self.mirror.step] = {seat: bot() for seat, bot in self._bots.items()}
        return self.pressed[self.mirror.step]

    def update(self, now):
        frames = [checked(data, Frame) for data in self.down.take(now)]
        self.events += self.mirror.take(frames)
        if frames and frames[-1].stage == "card":
            self.mirror.say_ready(self.seats)
        self.events += self.mirror.advance(TICK, self.keys)


class Table:
    def __init__(self, name, players, seed, screens=None, **line):
        screens = screens or [(seat,) for seat, player in enumerate(players, start=1) if player == "human"]
        self.bout, self.now = Bout(name, players, seed), 0.0
        self.bout.attempt = 1
        self.screens = [Screen(name, len(players), seats, seed, **line) for seats in screens]

    def tick(self):
        self.now += TICK
        screens = [screen for screen in self.screens if screen.is_connected]
        for screen in screens:
            for data in screen.up.take(self.now):
                self.bout.hear(screen.seats, data)
        present = [seat for screen in screens for seat in screen.seats]
        has_frame = self.bout.advance(TICK, present, present)
        for screen in screens:
            screen.down.now = self.now
            if has_frame:
                screen.down.send(self.bout.frame(screen.seats))
            screen.update(self.now)

    def play_to(self, step):
        while self.bout.step < step and not self.bout.places:
            self.tick()
        return self.bout.game

    def play_out(self):
        self.play_to(10_000)
        for _ in range(60):
            self.tick()
        return self.bout.game


def own_bot(game, seat, seed):
    return game.bot(seat, 1, Rng.one_way(seed, "bot", seat, 1))


def on_the_host(name, count, seed):
    """The same deal and the same `normal` bots as at a `Table`, all inside the game with no lag at all."""
    game = GAMES[name](range(1, count + 1), Rng.one_way(seed, name))
    bots = {seat: own_bot(game, seat, seed) for seat in game.seats}
    while not game.over:
        game.step({seat: bot() for seat, bot in bots.items()})
    return game


def points(name, game, seat):
    """The score, but in Barrel Drop the hearts that a thrower took count as those that a runner kept do."""
    return game.most_hearts - game.hearts if name == "barrels" and seat == game.thrower else game.score(seat)


_ODD = (
    None,
    True,
    -1,
    0,
    1,
    3,
    5,
    39,
    -39,
    149,
    999,
    3000,
    2**70,
    0.5,
    1e300,
    "",
    "play",
    "over",
    [],
    {},
    [[]],
    {"9": 1},
)


def spoil(data, rng):
    """JSON with one part of it changed, dropped or doubled."""
    if not (data and isinstance(data, list | dict)) or rng.random() < 0.08:
        return rng.choice(_ODD)
    copy = data.copy()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if isinstance(copy, dict) and "seen" in copy and rng.random() < 0.6:
        key = rng.choice(["seen", "seen", "events"])
    if (luck := rng.random()) < 0.06:
        del copy[key]
    elif luck < 0.12 and isinstance(copy, list):
        copy.append(copy[key])
    else:
        copy[key] = spoil(copy[key], rng)
    return copy
