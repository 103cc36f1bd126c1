"""The minigames in which beans get in each other's way, as they are shared."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Annotated, Final

from msgspec import Meta, Struct
from pymunk import Vec2d

from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.live.shared import Angle, Disc, Length, Mover, Score, Shared, Speed, Tick
from boardgames.games.bean_bandits.minigames.rules.arena import Bumped
from boardgames.games.bean_bandits.minigames.rules.barrels import Barrels, Bounced, Dropped, Smashed
from boardgames.games.bean_bandits.minigames.rules.dash import COINS, RECHARGE, CoinTaken, Dash, Dashed
from boardgames.games.bean_bandits.minigames.rules.hockey import Hockey, Scored, Team
from boardgames.games.bean_bandits.minigames.rules.sumo import Fell, Sumo

_OUT_OF_SIGHT: Final = Vec2d(100, 100)


class SumoSeen(Struct, frozen=True):
    beans: Sequence[Disc | None]
    pushes: Sequence[tuple[Speed, Speed]]
    fell_at: dict[Seat, Tick]


class SharedSumo(Sumo, Shared[SumoSeen]):
    seen_type, told = SumoSeen, Bumped | Fell

    def seen(self, seats: Collection[Seat], ahead: int) -> SumoSeen:
        beans = [Disc.of(self.beans[seat]) if seat in self.beans else None for seat in self.seats]
        return SumoSeen(beans, self.in_order(self.pushes), self._fell_at)

    def restore(self, seen: SumoSeen) -> None:
        self.pushes = self.by_seat(Vec2d(*push) for push in seen.pushes)
        for seat, disc in self.by_seat(seen.beans).items():
            if disc:
                disc.put(self.beans[seat])
            elif seat in self.beans:
                self._fell_at[seat] = seen.fell_at[seat]
                self._arena.remove(seat)

    def movers(self) -> Mapping[Hashable, Mover]:
        return dict(self.beans.items())

    def _fall(self) -> list[Event]:
        return [] if self.is_copy else super()._fall()


class DashSeen(Struct, frozen=True):
    beans: Sequence[Disc]
    boulder: Disc
    arrows: Sequence[Angle]
    coins: Annotated[Sequence[tuple[Length, Length]], Meta(min_length=COINS, max_length=COINS)]
    charged_at: Sequence[Tick]
    scores: Sequence[Score]


class SharedDash(Dash, Shared[DashSeen]):
    seen_type, told = DashSeen, Bumped | Dashed | CoinTaken

    def seen(self, seats: Collection[Seat], ahead: int) -> DashSeen:
        beans, arrows = [Disc.of(bean) for bean in self.in_order(self.beans)], self.in_order(self.arrows)
        charged_at, scores = self.in_order(self._charged_at), self.in_order(self._scores)
        return DashSeen(beans, Disc.of(self.boulder), arrows, self.coins, charged_at, scores)

    def restore(self, seen: DashSeen) -> None:
        for seat, disc in self.by_seat(seen.beans).items():
            disc.put(self.beans[seat])
        seen.boulder.put(self.boulder)
        self.arrows, self.coins = self.by_seat(seen.arrows), [Vec2d(*coin) for coin in seen.coins]
        self._charged_at = self.by_seat(min(tick, self.tick + RECHARGE) for tick in seen.charged_at)
        self._scores = self.by_seat(seen.scores)

    def movers(self) -> Mapping[Hashable, Mover]:
        return dict([*self.beans.items(), ("boulder", self.boulder)])

    def _new_coin(self) -> Vec2d:
        return _OUT_OF_SIGHT if self.is_copy else super()._new_coin()


class HockeySeen(Struct, frozen=True):
    beans: Sequence[Disc]
    gem: Disc
    teams: Sequence[Team]
    goals: tuple[Score, Score]
    starts_at: Tick


class SharedHockey(Hockey, Shared[HockeySeen]):
    seen_type, told = HockeySeen, Bumped | Scored

    def seen(self, seats: Collection[Seat], ahead: int) -> HockeySeen:
        beans, goals = list(map(Disc.of, self.in_order(self.beans))), (self.goals[Team.SUN], self.goals[Team.MOON])
        return HockeySeen(beans, Disc.of(self.gem), self.in_order(self.teams), goals, self._starts_at)

    def restore(self, seen: HockeySeen) -> None:
        if sorted(seen.teams) != sorted(self.teams.values()):
            raise ValueError("the teams do not fit the rink")
        for seat, disc in self.by_seat(seen.beans).items():
            disc.put(self.beans[seat])
        seen.gem.put(self.gem)
        self.teams, self._starts_at = self.by_seat(seen.teams), seen.starts_at
        self.goals = dict(zip(Team, seen.goals, strict=True))

    def movers(self) -> Mapping[Hashable, Mover]:
        return dict([*self.beans.items(), ("gem", self.gem)])

    def _score_goals(self) -> list[Event]:
        return [] if self.is_copy else super()._score_goals()


class BarrelsSeen(Struct, frozen=True):
    thrower: Seat
    beans: Sequence[tuple[Length, Speed, Tick]]
    barrels: Annotated[Sequence[tuple[Disc, Tick, Score]], Meta(max_length=12)]
    hearts: Score
    loaded_at: Tick


class SharedBarrels(Barrels, Shared[BarrelsSeen]):
    seen_type, told = BarrelsSeen, Dropped | Bounced | Smashed

    def seen(self, seats: Collection[Seat], ahead: int) -> BarrelsSeen:
        beans = [(bean.x, bean.speed, bean.dazed_until) for bean in self.in_order(self.beans)]
        barrels = [(Disc.of(barrel.body), barrel.dropped_at, barrel.landings) for barrel in self.barrels]
        return BarrelsSeen(self.thrower, beans, barrels, self.hearts, self.loaded_at)

    def restore(self, seen: BarrelsSeen) -> None:
        if seen.thrower not in self.seats or seen.hearts > self.most_hearts:
            raise ValueError("there is no such thrower, or so many hearts")
        self.thrower, self.runners = seen.thrower, [seat for seat in self.seats if seat != seen.thrower]
        self.hearts, self.loaded_at = seen.hearts, seen.loaded_at
        for seat, values in self.by_seat(seen.beans).items():
            bean = self.beans[seat]
            bean.x, bean.speed, bean.dazed_until = values
        old = {barrel.dropped_at: barrel for barrel in self.barrels}
        for dropped_at, (disc, landings) in {tick: (disc, landings) for disc, tick, landings in seen.barrels}.items():
            barrel = old.pop(dropped_at, None) or self._new_barrel(dropped_at)
            barrel.landings = landings
            disc.put(barrel.body)
        for barrel in old.values():
            self._remove(barrel)

    def movers(self) -> Mapping[Hashable, Mover]:
        return dict(self.beans.items())

    def _can_be_hit(self, seat: Seat) -> bool:
        return seat not in self.guessed and super()._can_be_hit(seat)
