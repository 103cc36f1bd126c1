"""Gamepads. Their buttons become the keyboard's keys, so a screen that works by keyboard works by gamepad."""

import math
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING, Final, NamedTuple

import pygame
from msgspec.structs import replace

from boardgames.ui.input import ARROWS, Input, Key, Plugged, Thumbs

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

_BUTTONS: Final = {
    pygame.CONTROLLER_BUTTON_A: Key("return"),
    pygame.CONTROLLER_BUTTON_B: Key("escape"),
    pygame.CONTROLLER_BUTTON_X: Key("n"),
    pygame.CONTROLLER_BUTTON_Y: Key("r"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Key("tab", shift=True),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Key("tab"),
    pygame.CONTROLLER_BUTTON_BACK: Key("h"),
    pygame.CONTROLLER_BUTTON_START: Key("escape"),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Key("up"),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Key("down"),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Key("left"),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Key("right"),
}
LEGEND: Final = {
    "Stick, D-pad": "Move the cursor or the focus",
    "A": "Confirm; the one key in minigames",
    "B": "Go back, or put a piece down",
    "X": "Next piece or target",
    "Y": "Turn a tile",
    "LB, RB": "Previous and next button",
    "LT": "Undo",
    "RT": "End the turn",
    "Back": "Hint",
    "Start": "Menu, or pause",
    "Right stick": "Scroll; sideways, zoom",
}


class _Lever(NamedTuple):
    """A stick, or a trigger, which has one axis and goes only one way."""

    across: int
    along: int | None
    keys: dict[tuple[int, int], Key]


_LEFT_STICK: Final = _Lever(
    pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY, {way: Key(name) for name, way in ARROWS.items()}
)
_LEVERS: Final = (
    _LEFT_STICK,
    _Lever(
        pygame.CONTROLLER_AXIS_RIGHTX,
        pygame.CONTROLLER_AXIS_RIGHTY,
        {(0, -1): Key("page up"), (0, 1): Key("page down"), (-1, 0): Key("-"), (1, 0): Key("+")},
    ),
    _Lever(pygame.CONTROLLER_AXIS_TRIGGERLEFT, None, {(1, 0): Key("z", ctrl=True)}),
    _Lever(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, None, {(1, 0): Key("e")}),
)
_FULL_TILT: Final = 32767
_PUSHED, _LET_GO = 0.55, 0.35
"""Shares of a full tilt. They differ, so that a trembling thumb is one press."""
_DIAGONAL: Final = math.sin(math.radians(22.5))
_REPEATING: Final = {*ARROWS, "tab", "page up", "page down"}
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.12


class Gamepad:
    def __init__(self, device: "Controller", number: int) -> None:
        self.device = device
        self.name = device.name
        self.number = number
        """From 1. In a minigame it drives the person with this number."""
        self._buttons: set[int] = set()
        self._axes: dict[int | None, float] = {}
        self._ways: dict[int, tuple[int, int]] = {}
        """Where each lever that is pushed points, by its first axis."""

    @property
    def keys(self) -> set[Key]:
        """Those that it is holding down."""
        levers = (lever.keys.get(self._ways.get(lever.across, (0, 0))) for lever in _LEVERS)
        return {key for key in (*map(_BUTTONS.get, self._buttons), *levers) if key}

    @property
    def thumbs(self) -> Thumbs:
        ways = [ARROWS[key.name] for key in map(_BUTTONS.get, self._buttons) if key and key.name in ARROWS]
        x, y = sum(way[0] for way in ways), sum(way[1] for way in ways)
        if not ways and (tilt := self._tilt(_LEFT_STICK)).length() > _LET_GO:
            x, y = ((part > _DIAGONAL) - (part < -_DIAGONAL) for part in tilt.normalize())
        return Thumbs(self.number, (x, y), pygame.CONTROLLER_BUTTON_A in self._buttons)

    def take(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            self._buttons.add(event.button)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._buttons.discard(event.button)
        else:
            self._axes[event.axis] = event.value / _FULL_TILT
            for lever in _LEVERS:
                self._follow(lever)

    def _tilt(self, lever: _Lever) -> pygame.Vector2:
        return pygame.Vector2(self._axes.get(lever.across, 0), self._axes.get(lever.along, 0))

    def _follow(self, lever: _Lever) -> None:
        """One way at a time, kept until it is let go, so that a slanting push is not two."""
        tilt = self._tilt(lever)
        if tilt.dot(self._ways.get(lever.across, (0, 0))) <= _LET_GO:
            way = max(ARROWS.values(), key=tilt.dot)
            self._ways[lever.across] = way if tilt.dot(way) > _PUSHED else (0, 0)


class Gamepads:
    def __init__(self) -> None:
        self._by_id: dict[int, Gamepad] = {}
        self._repeating: tuple[Gamepad, Key] | None = None
        self._until_repeat = 0.0

    @property
    def plugged(self) -> dict[int, Gamepad]:
        """By number."""
        return {gamepad.number: gamepad for gamepad in self._by_id.values()}

    def start(self) -> None:
        """Looking for devices takes time, so this waits for the first frame. Each then arrives as an event."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # The keyboard and mouse work without.
            controller.init()

    def renumber(self, old: int, new: int) -> None:
        """Any that has the new number gets the old one."""
        for gamepad in self._by_id.values():
            gamepad.number = {old: new, new: old}.get(gamepad.number, gamepad.number)

    def translate(self, event: pygame.Event) -> list[Input]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                return self._plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED if event.instance_id in self._by_id:
                gamepad, self._repeating = self._by_id.pop(event.instance_id), None
                gamepad.device.quit()
                return [Plugged(gamepad.number, False)]
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP | pygame.CONTROLLERAXISMOTION:
                return self._use(self._by_id[event.instance_id], event) if event.instance_id in self._by_id else []
            case pygame.WINDOWFOCUSLOST:
                self._repeating = None
        return []

    def repeat(self, seconds: float) -> Key | None:
        if self._repeating is None or self._repeating[1] not in self._repeating[0].keys:
            self._repeating = None
            return None
        self._until_repeat -= seconds
        if self._until_repeat > 0:
            return None
        self._until_repeat = _NEXT_REPEAT
        return replace(self._repeating[1], by_gamepad=True)

    def _plug(self, device_index: int) -> list[Input]:
        from pygame._sdl2 import controller

        try:
            device = controller.Controller(device_index)
            instance = device.as_joystick().get_instance_id()
        except (pygame.error, IndexError):  # It has gone again.
            return []
        if instance in self._by_id:
            return []
        number = next(number for number in count(1) if number not in self.plugged)
        self._by_id[instance] = Gamepad(device, number)
        return [Plugged(number, True)]

    def _use(self, gamepad: Gamepad, event: pygame.Event) -> list[Input]:
        keys, thumbs = gamepad.keys, gamepad.thumbs
        gamepad.take(event)
        inputs: list[Input] = [] if gamepad.thumbs == thumbs else [gamepad.thumbs]
        for key in gamepad.keys - keys:
            self._repeating, self._until_repeat = (gamepad, key) if key.name in _REPEATING else None, _FIRST_REPEAT
            inputs.append(replace(key, by_gamepad=True))
        return inputs
