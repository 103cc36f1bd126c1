"""Gamepads made of posted events. No device is opened."""

import pygame
from pygame._sdl2 import controller

_NAMES = {
    "lb": "leftshoulder",
    "rb": "rightshoulder",
    **{way: f"dpad_{way}" for way in ("up", "left", "down", "right")},
}


class _Device:
    name = "Test pad"

    def __init__(self, device_index):
        self._instance = device_index + 100

    def as_joystick(self):
        return self

    def get_instance_id(self):
        return self._instance

    def quit(self):
        pass


class PostedGamepad:
    def __init__(self, driver, monkeypatch, device_index=0):
        monkeypatch.setattr(controller, "Controller", _Device)
        self._driver, self._index = driver, device_index
        self.plug()

    def plug(self):
        self._driver.post(pygame.CONTROLLERDEVICEADDED, device_index=self._index)

    def unplug(self):
        self._post(pygame.CONTROLLERDEVICEREMOVED)

    def press(self, *names):
        for name in names:
            self.hold(name)
            self.let_go(name)

    def hold(self, name):
        self._post(pygame.CONTROLLERBUTTONDOWN, button=_button(name))

    def let_go(self, name):
        self._post(pygame.CONTROLLERBUTTONUP, button=_button(name))

    def tilt(self, x, y, stick="left"):
        self._axis(f"{stick}x", x)
        self._axis(f"{stick}y", y)

    def pull(self, side):
        for share in (0.6, 1, 0):
            self._axis(f"trigger{side}", share)

    def choose(self, name):
        """With RB to a control, and then A."""
        driver = self._driver
        for _ in range(len(driver.labels()) + 1):
            if driver.scene.controls.focus == driver.control(name).identity:
                self.press("a")
                return
            self.press("rb")
        raise AssertionError(f"RB never reaches {name}")

    def _axis(self, name, share):
        axis = getattr(pygame, f"CONTROLLER_AXIS_{name.upper()}")
        self._post(pygame.CONTROLLERAXISMOTION, axis=axis, value=round(share * 32767))

    def _post(self, kind, **attributes):
        self._driver.post(kind, instance_id=self._index + 100, **attributes)


def _button(name):
    return getattr(pygame, f"CONTROLLER_BUTTON_{_NAMES.get(name, name).upper()}")
