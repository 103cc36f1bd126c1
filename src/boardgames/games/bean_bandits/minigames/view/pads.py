"""People's hands: from keys, the mouse and gamepads to what a minigame reads on each tick."""

from collections.abc import Iterable, Sequence
from typing import Final

from pygame import Vector2

from boardgames.engine.rules import Seat
from boardgames.games.bean_bandits.minigames.entrants import Entrant
from boardgames.games.bean_bandits.minigames.rules.minigame import Keys, nearest_direction
from boardgames.storage.key_bindings import ARROW_KEYS, Cluster, KeyBindings
from boardgames.ui.app import App
from boardgames.ui.input import LEFT, NOWHERE, Blur, Input, Key, KeyUp, Motion, Plugged, Press, Release, Thumbs

MOUSE: Final = "mouse"
_BUTTON: Final = "gamepad"
_DEAD_ZONE: Final = 6
"""Pixels. A pointer this close to the bean points nowhere."""


class Pad:
    """One person's hands. The first also has the mouse, and one alone has every gamepad, the arrows and Space too."""

    def __init__(self, person: int, keys: Cluster, plugged: Iterable[int], *, alone: bool) -> None:
        self._person, self._is_alone = person, alone
        self.clusters = [keys, ARROW_KEYS] if alone and set(keys).isdisjoint(ARROW_KEYS) else [keys]
        self.has_mouse = person == 1
        self.gamepads = set(filter(self.is_driven_by, plugged))
        self.single_keys = [cluster.up for cluster in self.clusters] + ["space"] * (alone and "space" not in keys)
        self.held: set[str] = set()
        self._tapped: set[str] = set()
        """Pressed since the last tick, so that a tap between two ticks still counts."""
        self._pointer = NOWHERE
        self._stick = self._flick = (0, 0)

    @property
    def is_using_gamepad(self) -> bool:
        return _BUTTON in self.held or any(self._stick)

    def is_driven_by(self, gamepad: int) -> bool:
        return self._is_alone or gamepad == self._person

    def has_key(self, place: str) -> bool:
        return any(place in cluster for cluster in self.clusters)

    def handle(self, event: Input) -> None:
        match event:
            case Key(place=place, by_gamepad=False):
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
            case Thumbs(gamepad, direction, held) if self.is_driven_by(gamepad):
                self._stick, self._flick = direction, direction if any(direction) else self._flick
                self._press(_BUTTON) if held else self.held.discard(_BUTTON)
            case Plugged(gamepad, is_in) if self.is_driven_by(gamepad):
                self.gamepads.add(gamepad) if is_in else self.gamepads.discard(gamepad)
                self.held.discard(_BUTTON)
                self._stick = (0, 0)
            case Blur():
                self.held.clear()
                self._stick = (0, 0)

    def forget_taps(self) -> None:
        self._tapped, self._flick = set(), (0, 0)

    def read(self, bean: Vector2) -> Keys:
        """Takes one tick's input. The mouse steers from `bean`, a place on the screen."""
        tapped, down = self._tapped, self.held | self._tapped
        thumb = self._stick if any(self._stick) else self._flick
        self.forget_taps()
        single = {MOUSE, _BUTTON, *self.single_keys}
        return Keys(
            thumb if any(thumb) else self._direction(down, bean),
            held=bool(single & down),
            pressed=bool(single & tapped),
        )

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


def pads_for(entrants: Sequence[Entrant], app: App | None = None) -> dict[Seat, Pad]:
    """Keys go by the count of people, whatever their seats. Without an app, they are the defaults."""
    seats = sorted(entrant.seat for entrant in entrants if entrant.is_human)
    keys, plugged = (app.store.keys.value, app.gamepads.plugged) if app else (KeyBindings(), {})
    return {
        seat: Pad(person, keys.cluster(person), plugged, alone=len(seats) == 1)
        for person, seat in enumerate(seats, start=1)
    }
