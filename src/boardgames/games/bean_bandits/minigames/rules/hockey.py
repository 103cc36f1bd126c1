"""Gem Hockey: two teams barge a gem into each other's vault."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Final

from pymunk import Vec2d

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.rules.arena import BEAN_RADIUS, Arena, Bumped, heading
from boardgames.games.bean_bandits.minigames.rules.minigame import (
    IDLE,
    Keys,
    Minigame,
    Player,
    nearest_direction,
    ticks,
)

HALF_LENGTH: Final = 7.5
HALF_WIDTH: Final = 4.8
GOAL_DEPTH: Final = 1.3
GEM_RADIUS: Final = 0.55
_CORNER: Final = 1.4
_BOARDS: Final = 0.25
_MOUTH: Final = 3.2
_LONE_MOUTH: Final = 1.2
"""Half the width of the goal that one bean keeps against two."""
_FORCE: Final = 24
_LONE_FORCE: Final = 30
_GRIP: Final = 3.2
_GEM_MASS: Final = 0.35
_KICK: Final = 7
"""Speed that any touch adds to the gem, so that it squirts out of a scrum."""
_FASTEST_GEM: Final = 14
_FIRST_FACE_OFF: Final = ticks(2)
_FACE_OFF: Final = ticks(0.8)


class Team(IntEnum):
    """Each value is the way that the team shoots."""

    SUN = 1
    MOON = -1


class Scored(Event, frozen=True):
    team: Team
    at: Vec2d


class Hockey(Minigame):
    seconds = 30
    unit = "goal"

    def __init__(self, seats: Sequence[Seat], rng: Rng) -> None:
        super().__init__(seats, rng)
        self.teams = {seat: list(Team)[index % 2] for index, seat in enumerate(rng.shuffled(seats))}
        self.goals = dict.fromkeys(Team, 0)
        self._arena = Arena(seats, rng, speed_kept=0.7, restitution=0.85)
        self._arena.add_outline(self.outline(_BOARDS), _BOARDS)
        self.beans = self._arena.beans
        self.gem = self._arena.add_disc(Vec2d.zero(), GEM_RADIUS, _GEM_MASS)
        self._face_off(_FIRST_FACE_OFF)

    @property
    def is_facing_off(self) -> bool:
        """Beans may move, but only in their own half and clear of the gem."""
        return self.tick < self._starts_at

    def members(self, team: Team) -> list[Seat]:
        return [seat for seat in self.seats if self.teams[seat] is team]

    def is_outnumbered(self, team: Team) -> bool:
        return 2 * len(self.members(team)) < len(self.seats)

    def mouth(self, team: Team) -> float:
        """Half the width of the goal that a team keeps."""
        return _LONE_MOUTH if self.is_outnumbered(team) else _MOUTH

    def outline(self, margin: float = 0) -> list[Vec2d]:
        """The rink and its goals. The corners are cut off, so that the gem cannot lodge in one."""
        end, side, corners = HALF_LENGTH + margin, HALF_WIDTH + margin, []
        for team in Team:
            post = self.mouth(team) + margin
            half = [(end - _CORNER, side), (end, side - _CORNER), (end, post), (end + GOAL_DEPTH, post)]
            corners += [Vec2d(x, y) * -team for x, y in half + [(x, -y) for x, y in reversed(half)]]
        return corners

    def role(self, seat: Seat) -> str:
        return "Sun: shoot right" if self.teams[seat] is Team.SUN else "Moon: shoot left"

    def score(self, seat: Seat) -> int:
        return self.goals[self.teams[seat]]

    def bot(self, seat: Seat, clumsiness: float, rng: Rng) -> Player:
        return HockeyBot(self, seat, clumsiness, rng)

    def _play(self, keys: Mapping[Seat, Keys]) -> list[Event]:
        for seat, bean in self.beans.items():
            force = _LONE_FORCE if self.is_outnumbered(self.teams[seat]) else _FORCE
            bean.force = Vec2d(*keys[seat].direction).normalized() * force - bean.velocity * _GRIP
        events = self._arena.step()
        for event in events:
            if isinstance(event, Bumped) and len(event.seats) == 1:
                self._kick(self.beans[event.seats[0]].position)
        if self.is_facing_off:
            self._hold_back()
        if self.gem.velocity.length > _FASTEST_GEM:
            self.gem.velocity = self.gem.velocity.scale_to_length(_FASTEST_GEM)
        return events + self._score_goals()

    def _score_goals(self) -> list[Event]:
        events: list[Event] = []
        for team in Team:
            if self.gem.position.x * team > HALF_LENGTH + GEM_RADIUS / 2:
                self.goals[team] += 1
                events.append(Scored(team, self.gem.position))
                self._face_off(_FACE_OFF)
        return events

    def _kick(self, bean: Vec2d) -> None:
        away = self.gem.position - bean
        if away.length < GEM_RADIUS + BEAN_RADIUS + 0.05:
            self.gem.velocity += away.normalized() * _KICK

    def _hold_back(self) -> None:
        for seat, bean in self.beans.items():
            if bean.position.x * self.teams[seat] > -2.5:
                bean.position, bean.velocity = (-2.5 * self.teams[seat], bean.position.y), (0, bean.velocity.y)

    def _face_off(self, wait: int) -> None:
        self._starts_at = self.tick + wait
        self.gem.position, self.gem.velocity = (0, self.rng.uniform(-2, 2)), (0, 0)
        for team in Team:
            for index, seat in enumerate(self.members(team)):
                self.beans[seat].position, self.beans[seat].velocity = (-team * (3.5 + 2.5 * index), 0), (0, 0)


class HockeyBot:
    """Gets behind the gem and drives it past the keeper, or drops back while its partner is better placed."""

    def __init__(self, game: Hockey, seat: Seat, clumsiness: float, rng: Rng) -> None:
        self._game = game
        self._bean = game.beans[seat]
        self._team = game.teams[seat]
        self._clumsiness = clumsiness
        self._rng = rng
        self._keys = IDLE
        self._thinks_at = 0

    def __call__(self) -> Keys:
        if self._game.tick >= self._thinks_at:
            self._thinks_at = self._game.tick + ticks(0.16 * self._clumsiness * self._rng.uniform(0.7, 1.3))
            course = self._target() - self._bean.position - self._bean.velocity * 0.12
            self._keys = Keys(nearest_direction(course.angle_degrees + self._rng.gauss(12 * self._clumsiness)))
        return self._keys

    def _target(self) -> Vec2d:
        game, at = self._game, self._bean.position
        gem = game.gem.position + game.gem.velocity * min(0.35, at.get_distance(game.gem.position) / 10)
        goal = Vec2d(self._team * (HALF_LENGTH + GOAL_DEPTH), 0)
        keeper = min((game.beans[seat].position for seat in game.members(Team(-self._team))), key=goal.get_distance)
        open_side = 0.6 * game.mouth(Team(-self._team)) * (1 if gem.y > keeper.y else -1)
        shot = (goal + Vec2d(0, open_side) - gem).normalized()
        team = [game.beans[seat] for seat in game.members(self._team)]
        if min(team, key=lambda bean: bean.position.get_distance(gem - shot * 2)) is not self._bean:
            return (-goal).interpolate_to(gem, 0.35)
        off_line = (-shot).get_angle_degrees_between(at - gem)
        if abs(off_line) < 40:
            return gem - shot * GEM_RADIUS
        round_it = (at - gem).angle_degrees - max(-70, min(70, off_line))
        return gem + heading(round_it) * (GEM_RADIUS + BEAN_RADIUS + 0.5)
