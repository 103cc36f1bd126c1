"""Plays sounds and music. Without a device it stays silent."""

import io
import threading
from importlib import import_module
from typing import TYPE_CHECKING

import pygame

from boardgames.storage.store import Store
from boardgames.ui.audio.sounds import Sound, Sting

if TYPE_CHECKING:
    from boardgames.ui.audio.music.jukebox import Jukebox


def gain_of(percent: int) -> float:
    """Curved, since the ear hears ratios."""
    return float((percent / 100) ** 1.5)


class Audio:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._silenced = False
        self._loading: threading.Thread | None = None
        self._made: dict[Sound, pygame.mixer.Sound] = {}
        self.jukebox: Jukebox | None = None

    def start(self) -> None:
        """Call after the first frame: opening the device and importing numpy would double the start-up time."""
        try:
            pygame.mixer.init(44100, -16, 2, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(24)
        self._loading = threading.Thread(target=self._load, args=[pygame.mixer.get_driver()], name="audio")
        self._loading.start()

    def _load(self, driver: str) -> None:
        import_module("boardgames.ui.audio.synth")
        if driver == "dummy":  # Nobody can hear it, so nothing long is synthesised.
            return
        from boardgames.ui.audio.music.jukebox import Jukebox
        from boardgames.ui.audio.music.stings import STINGS
        from boardgames.ui.audio.music.synthesiser import render, wav_of

        for sting, score in STINGS.items():
            self._made[sting] = pygame.mixer.Sound(io.BytesIO(wav_of(render(score, loops=False))))
        self.jukebox = Jukebox(self._store)

    @property
    def is_fading(self) -> bool:
        """While it is, `update` must come in every frame."""
        return bool(self.jukebox and self.jukebox.is_fading)

    def update(self, seconds: float, game_id: str, silenced: bool) -> None:
        """With no game, Home's music plays. Being `silenced` also cuts off what is sounding."""
        if silenced and not self._silenced and pygame.mixer.get_init():
            pygame.mixer.stop()
        self._silenced = silenced
        if self.jukebox:
            self.jukebox.update(seconds, game_id, 0 if silenced else gain_of(self._store.settings.music_volume))

    def play(self, sound: Sound, loudness: float = 1) -> None:
        volume = gain_of(self._store.settings.volume)
        if volume <= 0 or self._silenced:
            return
        if not self._loading or self._loading.is_alive() or not pygame.mixer.get_init():
            return
        if isinstance(sound, Sting):
            if not self.jukebox:
                return
            for sting in Sting:
                self._made[sting].fadeout(100)
            self.jukebox.hush(self._made[sound].get_length() - 0.5)
        elif sound not in self._made:
            from boardgames.ui.audio.synth import samples

            self._made[sound] = pygame.mixer.Sound(buffer=samples(sound))
        if channel := self._made[sound].play():
            channel.set_volume(volume * min(1, loudness))

    def close(self) -> None:
        if self._loading:
            self._loading.join()
        if self.jukebox:
            self.jukebox.close()
