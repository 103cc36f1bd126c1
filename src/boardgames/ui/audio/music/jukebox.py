"""Streams the music of wherever the player is, and fades from one to the next."""

import os
from concurrent.futures import Future
from itertools import count
from pathlib import Path
from typing import Final

import pygame
from pygame.mixer import music as stream

from boardgames.storage.files import stamp
from boardgames.storage.music import FORMATS, HOME
from boardgames.storage.store import Store
from boardgames.ui.audio.music.playlists import Playlist, Playlists

_FADE_IN, _FADE_OUT, _DUCK = 2.0, 0.7, 0.15
"""Seconds."""
_LONGEST_STEP: Final = 1 / 30
"""A fade that jumped after a slow frame would click."""
_LOOK_EVERY: Final = 2.0
_OWN_GAIN: Final = 0.3
"""Recordings are usually much louder than the themes."""
_QUIETEST: Final = 1 / 128
"""Any less is silence to the mixer."""


class Jukebox:
    def __init__(self, store: Store) -> None:
        self._notices = store.writer.notices
        self._playlists = Playlists(store)
        self._place = ""
        self._finding: Future[Playlist] | None = None
        self._until_look = 0.0
        self._wanted = self._playlist = Playlist()
        self.playing: Path | None = None
        self._left_at: dict[Path, int] = {}
        """A theme goes on from where it was left, in whole seconds, which is how SDL seeks in a WAV file."""
        self._last_played: dict[Path, int] = {}
        self._turns = count()
        self._level = 0.0
        """Of the fade, from 0 to 1."""
        self._hushed_for = 0.0
        self._is_paused = False
        self.is_fading = False

    def update(self, seconds: float, game_id: str, volume: float) -> None:
        """At a volume of 0 it pauses, and does nothing else."""
        if self._is_paused != (volume <= 0):
            self._is_paused, self._level, self.is_fading = volume <= 0, 0.0, False
            stream.set_volume(0)
            stream.pause() if self._is_paused else stream.unpause()
        if self._is_paused:
            return
        self._look(seconds, game_id or HOME)
        self._hushed_for -= seconds
        if self._wanted != self._playlist:
            self._change()
        elif self.playing and not stream.get_busy():
            # A file by itself loops, so it ends only if there is nothing in it.
            self._play_next() if len(self._playlist.files) > 1 else self._refuse(self.playing)
        self._fade(min(seconds, _LONGEST_STEP), volume)

    def hush(self, seconds: float) -> None:
        """Makes way for a sting, which is in a key of its own."""
        self._hushed_for = seconds

    def close(self) -> None:
        if pygame.mixer.get_init():
            stream.unload()
        self._playlists.close()

    def _look(self, seconds: float, place: str) -> None:
        self._until_look -= seconds
        if self._finding and self._finding.done():
            if place == self._place:
                self._wanted = self._finding.result()
            self._finding = None
        if not self._finding and (place != self._place or self._until_look <= 0):
            self._place, self._until_look = place, _LOOK_EVERY
            self._finding = self._playlists.find(place)

    def _change(self) -> None:
        old, new = self._playlist, self._wanted
        if self.playing in new.files and min(len(old.files), len(new.files)) > 1:
            self._playlist = new  # Only its neighbours have changed.
        elif self._level == 0:
            if self.playing and old.theme_seconds:
                position = self._left_at.get(self.playing, 0) + stream.get_pos() / 1000
                self._left_at[self.playing] = int(position % old.theme_seconds)
            self._playlist = new
            self._play_next()

    def _play_next(self) -> None:
        files, self.playing = self._playlist.files, None
        stream.unload()
        if not files:
            return
        path = min(files, key=lambda file: self._last_played.get(file, -1))
        self._last_played[path] = next(self._turns)
        try:
            # As bytes, any name will do. With a hint that names no format, the content decides, not the ending.
            stream.load(os.fsencode(path), "any")
            stream.play(-1 if len(files) == 1 else 0, self._left_at.get(path, 0))
            self.playing = path
        except (pygame.error, OSError):
            self._left_at.pop(path, None)
            self._refuse(path)

    def _refuse(self, path: Path) -> None:
        if not self._playlist.theme_seconds:
            if stamp(path):  # One that has been taken away needs no notice.
                name = os.fsencode(path.name).decode(errors="replace")
                self._notices.append(f'"{name}" in the music folder cannot be played. It is damaged, or not {FORMATS}.')
            self._playlists.refuse(path)
            self._until_look = 0
        self._wanted = self._playlist = Playlist()
        self.playing = self._finding = None

    def _fade(self, seconds: float, volume: float) -> None:
        if self._hushed_for > 0:
            change = -seconds / _DUCK
        else:
            change = seconds / _FADE_IN if self._wanted == self._playlist else -seconds / _FADE_OUT
        self._level = min(1, max(0, self._level + change)) if self.playing else 0
        self.is_fading = 0 < self._level < 1
        gain = max(_QUIETEST, volume * (1 if self._playlist.theme_seconds else _OWN_GAIN))
        stream.set_volume(gain * self._level**2)
