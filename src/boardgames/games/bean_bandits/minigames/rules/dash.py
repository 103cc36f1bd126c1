"""Spin Dash: launch yourself along a turning arrow to collect coins."""

from collections.abc import Mapping, Sequence
from typing import Final

from pymunk import Vec2d

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.rules.arena import Arena, heading
from boardgames.games.bean_bandits.minigames.rules.minigame import (
    IDLE,
    PRESS,
    TICK,
    Keys,
    Minigame,
    Player,
    ticks,
    turn_between,
)

ROOM_HALF_WIDTH: Final = 6
BOULDER_RADIUS: Final = 1
BOULDER_MASS: Final = 3
ARROW_SPEED: Final = 240
DASH_SPEED: Final = 7
RECHARGE: Final = ticks(0.5)
COINS: Final = 5
COIN_FIELD_HALF_WIDTH: Final = 5
COIN_CLEARANCE: Final = 2
COIN_REACH: Final = 0.9
_WITHIN_A_DASH: Final = 6


class Dashed(Event, frozen=True):
    seat: Seat


class CoinTaken(Event, frozen=True):
    coin: int
    at: Vec2d
    seats: tuple[Seat, ...]


class Dash(Minigame):
    seconds = 20
    unit = "coin"

    def __init__(self, seats: Sequence[Seat], rng: Rng) -> None:
        super().__init__(seats, rng)
        self._arena = Arena(seats, rng, speed_kept=0.3, restitution=0.81)
        self._arena.add_walls(ROOM_HALF_WIDTH)
        self.boulder = self._arena.add_disc(Vec2d.zero(), BOULDER_RADIUS, BOULDER_MASS)
        self.beans = self._arena.beans
        self.arrows = {seat: (-bean.position).angle_degrees % 360 for seat, bean in self.beans.items()}
        self.coins = [self._new_coin() for _ in range(COINS)]
        self._charged_at = dict.fromkeys(seats, 0)
        self._scores = dict.fromkeys(seats, 0)

    def score(self, seat: Seat) -> int:
        return self._scores[seat]

    def charge(self, seat: Seat) -> float:
        """From 0 just after a dash to 1 when the next is allowed."""
        return min(1, 1 - (self._charged_at[seat] - self.tick) / RECHARGE)

    def bot(self, seat: Seat, clumsiness: float, rng: Rng) -> Player:
        return DashBot(self, seat, 10 * clumsiness, rng, looks_around=clumsiness < 1)

    def _play(self, keys: Mapping[Seat, Keys]) -> list[Event]:
        events: list[Event] = []
        for seat, bean in self.beans.items():
            if keys[seat].pressed and self.tick >= self._charged_at[seat]:
                bean.velocity = heading(self.arrows[seat]) * DASH_SPEED
                self._charged_at[seat] = self.tick + RECHARGE
                events.append(Dashed(seat))
            self.arrows[seat] = (self.arrows[seat] + ARROW_SPEED * TICK) % 360
        return events + self._arena.step() + self._take_coins()

    def _take_coins(self) -> list[Event]:
        events: list[Event] = []
        positions = {seat: bean.position for seat, bean in self.beans.items()}
        for index, coin in enumerate(self.coins):
            takers = tuple(seat for seat, at in positions.items() if at.get_distance(coin) <= COIN_REACH)
            for seat in takers:
                self._scores[seat] += 1
            if takers:
                self.coins[index] = self._new_coin()
                events.append(CoinTaken(index, coin, takers))
        return events

    def _new_coin(self) -> Vec2d:
        # Four beans rule out at most half of the field, so this ends quickly.
        while True:
            coin = Vec2d(self.rng.uniform(-1, 1), self.rng.uniform(-1, 1)) * COIN_FIELD_HALF_WIDTH
            if all(bean.position.get_distance(coin) >= COIN_CLEARANCE for bean in self.beans.values()):
                return coin


class DashBot:
    """Presses as its arrow sweeps over the nearest coin, a little early or late.

    One that `looks_around` takes any coin within a dash, and never spoils a slide that is about to score.
    """

    def __init__(self, game: Dash, seat: Seat, aim_error: float, rng: Rng, *, looks_around: bool) -> None:
        self._game = game
        self._seat = seat
        self._aim_error = aim_error
        self._rng = rng
        self._looks_around = looks_around
        self._error = rng.gauss(aim_error)
        self._gaps: dict[Vec2d, float] = {}

    def __call__(self) -> Keys:
        before, self._gaps = self._gaps, {coin: self._gap(coin) for coin in self._wanted()}
        passing = any(-90 < gap <= 0 < before.get(coin, 0) < 90 for coin, gap in self._gaps.items())
        if not passing or self._game.charge(self._seat) < 1 or (self._looks_around and self._is_about_to_score()):
            return IDLE
        self._error = self._rng.gauss(self._aim_error)
        return PRESS

    def _wanted(self) -> list[Vec2d]:
        distance = self._game.beans[self._seat].position.get_distance
        nearest, *others = sorted(self._game.coins, key=distance)
        return [nearest, *(coin for coin in others if self._looks_around and distance(coin) < _WITHIN_A_DASH)]

    def _gap(self, coin: Vec2d) -> float:
        aim = (coin - self._game.beans[self._seat].position).angle_degrees + self._error
        # Half a tick early, so that the press falls on the nearest tick rather than the next.
        return turn_between(self._game.arrows[self._seat], aim) - ARROW_SPEED * TICK / 2

    def _is_about_to_score(self) -> bool:
        bean = self._game.beans[self._seat]
        slide = [bean.position + bean.velocity * share for share in (0.1, 0.25, 0.4)]
        return any(point.get_distance(coin) < COIN_REACH for point in slide for coin in self._game.coins)
