"""Spin Dash: launch yourself along a turning arrow to collect coins."""

from collections.abc import Mapping, Sequence
from typing import Final

from pymunk import Body, Vec2d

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
_AIM_ERROR: Final = 10
_USUAL_SPEED: Final = 4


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
        return DashBot(self, seat, clumsiness, rng)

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
    """Presses as its arrow sweeps over a coin, a little early or late.

    A hasty dash goes for the nearest coin. A careful one spoils no slide that is about to score, and goes for the coin
    that it would reach soonest. The less clumsy the bot, the more of its dashes are careful.
    """

    def __init__(self, game: Dash, seat: Seat, clumsiness: float, rng: Rng) -> None:
        self._game = game
        self._bean = game.beans[seat]
        self._seat = seat
        self._clumsiness = clumsiness
        self._rng = rng
        self._gaps: dict[Vec2d, float] = {}
        self._plan_next_dash()

    def __call__(self) -> Keys:
        before, self._gaps = self._gaps, {coin: self._gap(coin) for coin in self._game.coins}
        passing = [coin for coin, gap in self._gaps.items() if -90 < gap <= 0 < before.get(coin, 0) < 90]
        if not passing or self._game.charge(self._seat) < 1 or not self._wants(passing):
            return IDLE
        self._plan_next_dash()
        return PRESS

    def _plan_next_dash(self) -> None:
        self._error = self._rng.gauss(_AIM_ERROR * self._clumsiness)
        self._is_hasty = self._rng.random() < self._clumsiness - 0.5

    def _gap(self, coin: Vec2d) -> float:
        aim = (coin - self._bean.position).angle_degrees + self._error
        # Half a tick early, so that the press falls on the nearest tick rather than the next.
        return turn_between(self._game.arrows[self._seat], aim) - ARROW_SPEED * TICK / 2

    def _wants(self, passing: Sequence[Vec2d]) -> bool:
        coins = self._game.coins
        if self._is_hasty:
            return min(coins, key=self._bean.position.get_distance) in passing
        if any(_slides_onto(self._bean, coin, 0.4) for coin in coins):
            return False
        return min(coins, key=lambda coin: self._seconds_to(coin, coin in passing)) in passing

    def _seconds_to(self, coin: Vec2d, is_aimed_at: bool) -> float:
        at = self._bean.position
        seconds = (0 if is_aimed_at else self._gaps[coin] % 360 / ARROW_SPEED) + at.get_distance(coin) / _USUAL_SPEED
        is_lost = any(_slides_onto(bean, coin, 0.6) for bean in self._game.beans.values() if bean is not self._bean)
        is_blocked = _distance_from_path(self._game.boulder.position, at, coin) < BOULDER_RADIUS + 0.3
        return seconds + 2 * is_lost + 2 * is_blocked


def _slides_onto(bean: Body, coin: Vec2d, seconds: float) -> bool:
    return _distance_from_path(coin, bean.position, bean.position + bean.velocity * seconds) < COIN_REACH


def _distance_from_path(point: Vec2d, start: Vec2d, end: Vec2d) -> float:
    way, length = (end - start).normalized_and_length()
    return point.get_distance(start + way * max(0, min(length, (point - start).dot(way))))
