"""What each place plays: the player's own files, or else its theme."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from boardgames.storage.music import HOME, OwnMusic
from boardgames.storage.store import Store
from boardgames.ui.audio.music import home_theme
from boardgames.ui.audio.music.score import Score, notes_of
from boardgames.ui.audio.music.theme_cache import ThemeCache


class Playlist(NamedTuple):
    files: tuple[Path, ...] = ()
    theme_seconds: float = 0
    """0 for the player's own."""


class Playlists:
    """Whatever reads the disk or waits is done on one thread, in the order asked."""

    def __init__(self, store: Store) -> None:
        self._catalog, self._notices = store.catalog, store.writer.notices
        self._own = OwnMusic(store.music_folder, store.catalog)
        self._cache = ThemeCache(store.folder / "cache" / "music")
        self._themes: dict[str, tuple[str, Score]] = {}
        self._thread = ThreadPoolExecutor(1, "music")

    def find(self, place: str) -> Future[Playlist]:
        return self._thread.submit(self._find, place)

    def refuse(self, path: Path) -> None:
        self._thread.submit(self._own.refuse, path)

    def close(self) -> None:
        self._cache.interrupt()
        self._thread.shutdown(cancel_futures=True)
        self._cache.close()

    def _find(self, place: str) -> Playlist:
        if files := self._own.files_for(place):
            return Playlist(files)
        if place not in self._themes:
            self._themes[place] = self._theme_of(place)
        name, score = self._themes[place]
        path = self._cache.file_of(name, score)
        return Playlist((path,), score.seconds) if path else Playlist()

    def _theme_of(self, place: str) -> tuple[str, Score]:
        game = self._catalog.get(place)
        if game and game.music:
            try:
                notes_of(score := game.music.load())
                return place, score
            except Exception as error:  # A plug-in's mistake is no reason to end the game.
                self._notices.append(f"The music of {game.title} cannot be played: {error}")
        return HOME, home_theme.THEME
