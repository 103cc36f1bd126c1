"""People's hands: from keys and the mouse to what a minigame reads on each tick."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from pygame import Vector2

from boardgames.engine.rules import Seat
from boardgames.games.bean_bandits.minigames.entrants import Entrant
from boardgames.games.bean_bandits.minigames.rules.minigame import Keys, nearest_direction
from boardgames.ui.input import LEFT, NOWHERE, Blur, Input, Key, KeyUp, Motion, Press, Release


class Cluster(NamedTuple):
    """Four keys, by their places on a US keyboard. `up` is also the single key."""

    up: str
    left: str
    down: str
    right: str


CLUSTERS: Final = {
    1: Cluster(*"wasd"),
    2: Cluster("up", "left", "down", "right"),
    3: Cluster(*"ijkl"),
    4: Cluster(*"tfgh"),
}
MOUSE: Final = "mouse"
_DEAD_ZONE: Final = 6
"""Pixels. A pointer this close to the bean points nowhere."""


class Pad:
    def __init__(self, seat: Seat, *, alone: bool, has_mouse: bool) -> None:
        self.clusters = list(dict.fromkeys([CLUSTERS[seat], CLUSTERS[2]])) if alone else [CLUSTERS[seat]]
        self.has_mouse = has_mouse
        self.single_keys = [cluster.up for cluster in self.clusters] + ["space"] * alone
        self.held: set[str] = set()
        self._tapped: set[str] = set()
        """Pressed since the last tick, so that a tap between two ticks still counts."""
        self._pointer = NOWHERE

    def handle(self, event: Input) -> None:
        match event:
            case Key(place=place):
                self._press(place)
            case KeyUp(place):
                self.held.discard(place)
            case Press(pos, button) if button == LEFT and self.has_mouse:
                self._pointer = pos
                self._press(MOUSE)
            case Release(_, button) if button == LEFT:
                self.held.discard(MOUSE)
            case Motion(pos):
                self._pointer = pos
            case Blur():
                self.held.clear()

    def forget_taps(self) -> None:
        self._tapped = set()

    def read(self, bean: Vector2) -> Keys:
        """Takes one tick's input. The mouse steers from `bean`, a place on the screen."""
        tapped, down = self._tapped, self.held | self._tapped
        self.forget_taps()
        single = {MOUSE, *self.single_keys}
        return Keys(self._direction(down, bean), held=bool(single & down), pressed=bool(single & tapped))

    def _press(self, place: str) -> None:
        if place not in self.held:  # A held arrow key repeats.
            self._tapped.add(place)
        self.held.add(place)

    def _direction(self, down: set[str], bean: Vector2) -> tuple[int, int]:
        if MOUSE in down:
            distance, angle = (self._pointer - bean).as_polar()
            return nearest_direction(angle) if distance > _DEAD_ZONE else (0, 0)
        north, west, south, east = (not down.isdisjoint(places) for places in zip(*self.clusters, strict=True))
        return east - west, south - north


def pads_for(entrants: Sequence[Entrant]) -> dict[Seat, Pad]:
    """The first person also has the mouse, and a person alone has the arrows and the space bar too."""
    people = sorted(entrant.seat for entrant in entrants if entrant.is_human)
    return {seat: Pad(seat, alone=len(people) == 1, has_mouse=seat == people[0]) for seat in people}
