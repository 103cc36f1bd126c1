"""What a piece of a scene needs in order to be heard and seen. Every scene is one, and so is a game's stage."""

from typing import Protocol

from pygame import Rect

from boardgames.ui.audio.sounds import Sound
from boardgames.ui.drawing.effects import Effects


class Feedback(Protocol):
    effects: Effects

    @property
    def window_rect(self) -> Rect: ...

    def sound(self, sound: Sound, loudness: float = 1) -> None: ...
