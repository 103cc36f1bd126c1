"""Plays sounds. Without a device it stays silent."""

import threading
from importlib import import_module

import pygame

from boardgames.ui.audio.sounds import Sound


class Audio:
    def __init__(self) -> None:
        self.volume = 1.0
        self._silenced = False
        self._loading: threading.Thread | None = None
        self._made: dict[Sound, pygame.mixer.Sound] = {}

    def start(self) -> None:
        """Call after the first frame: opening the device and importing numpy would double the start-up time."""
        try:
            pygame.mixer.init(44100, -16, 2, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(24)
        self._loading = threading.Thread(target=import_module, args=["boardgames.ui.audio.synth"], name="audio")
        self._loading.start()

    def silence(self, silenced: bool) -> None:
        """Also cuts off what is sounding."""
        if silenced and not self._silenced and pygame.mixer.get_init():
            pygame.mixer.stop()
        self._silenced = silenced

    def play(self, sound: Sound, loudness: float = 1) -> None:
        if self.volume <= 0 or self._silenced:
            return
        if not self._loading or self._loading.is_alive() or not pygame.mixer.get_init():
            return
        if sound not in self._made:
            from boardgames.ui.audio.synth import samples

            self._made[sound] = pygame.mixer.Sound(buffer=samples(sound))
        if channel := self._made[sound].play():
            channel.set_volume(self.volume * min(1, loudness))
